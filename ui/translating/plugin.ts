/** Builds the languages into the app: `virtual:translations` lists them, and each part of one is a file of its own. */
import { normalizePath, type Plugin } from "vite";
import type { Sentence } from "./catalogue.ts";
import { contentMessages } from "./content.ts";
import { CATALOGUES, DIRECTION, NAME, sentences, withLookups } from "./interface.ts";
import { current, languages, pathOf, read } from "./po.ts";
import { review } from "./review.ts";

const LIST = "virtual:translations";
const PART = /^\0virtual:translations\/(ui|content)-(.+)$/;

function list(): string {
  const entries = languages().map((tag) => {
    const { [NAME.id]: name = tag, [DIRECTION.id]: direction = "ltr" } = current(tag, "ui", [NAME, DIRECTION]);
    const parts = ["ui", "content"].map((part) => `${part}: () => import("${LIST}/${part}-${tag}").then(text)`);
    return `"${tag}": { name: ${JSON.stringify(name)}, direction: "${direction}", ${parts.join(", ")} }`;
  });
  return `const text = (part) => part.default; export const translations = { ${entries.join(", ")} };`;
}

function interfaceIn(language: string, all: Sentence[]): (string | undefined)[] {
  const { broken } = review(language, "ui", all, read(language, "ui"));
  if (broken.length > 0) throw new Error([`${pathOf(language, "ui")} is broken:`, ...broken].join("\n"));
  const texts = current(language, "ui", all);
  return all.map(({ id }) => texts[id]);
}

export function translating(): Plugin {
  let all: Sentence[] = [];
  return {
    name: "senet-translating",
    enforce: "pre",
    buildStart: () => void (all = sentences()),
    resolveId: (id) => (id.startsWith(LIST) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${LIST}`) return list();
      const [, part, language] = PART.exec(id) ?? [];
      if (!language) return null;
      const texts = part === "ui" ? interfaceIn(language, all) : current(language, "content", contentMessages());
      // Engines read JSON faster than the same value as code.
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(texts))});`;
    },
    transform: (code, path) => (path.startsWith(normalizePath(CATALOGUES)) ? withLookups(path, code, all) : null),
  };
}
