/** What a language's files still need. */
import { contentFaults } from "./fairness.ts";
import { DIRECTION } from "./interface.ts";
import { faults } from "./placeholders.ts";
import { isCurrent, type Part, type Translation } from "./po.ts";
import type { Source } from "./source.ts";

export interface Review {
  /** These two show in English. */
  missing: string[];
  outdated: string[];
  /** These would show wrongly, so nothing is built until they are mended. */
  broken: string[];
}

/** A translation is held to the English that it was made from, so that an edit of the English breaks none. */
export function review(language: string, part: Part, sources: Source[], all: Map<string, Translation>): Review {
  const ids = (of: Source[]): string[] => of.map(({ id }) => id);
  const broken = [...all].flatMap(([id, { english, text, fuzzy }]) => {
    if (part !== "ui" || fuzzy) return [];
    const isDirection = id !== DIRECTION.id || text === "ltr" || text === "rtl";
    return (isDirection ? faults(language, english, text) : ["it must be ltr or rtl"]).map((why) => `${id}: ${why}`);
  });
  if (part === "content") {
    const shown = sources.filter((source) => isCurrent(source, all.get(source.id)));
    broken.push(...contentFaults(Object.fromEntries(shown.map(({ id }) => [id, all.get(id)?.text]))));
  }
  return {
    missing: ids(sources.filter(({ id }) => !all.has(id))),
    outdated: ids(sources.filter((source) => all.has(source.id) && !isCurrent(source, all.get(source.id)))),
    broken,
  };
}
