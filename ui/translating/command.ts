/** `scripts/translations`. */
import { english } from "./parts.ts";
import { languages, pathOf, readFile, updateFile } from "./po.ts";
import { review } from "./review.ts";

const USAGE = `usage: scripts/translations [update] [LANGUAGE...]
Lists the translations that are missing, outdated or broken, and fails if any is broken.
"update" brings the files in step with the English instead, and starts those of a new language.`;

function isTag(word: string): boolean {
  try {
    return Intl.PluralRules.supportedLocalesOf(word)[0] === word && word !== "en";
  } catch {
    return false;
  }
}

/** Gives the exit status. */
function main(words: readonly string[]): number {
  const updating = words[0] === "update";
  const named = words.slice(updating ? 1 : 0);
  if (named.includes("--help") || named.includes("-h")) return (console.log(USAGE), 0);
  const unknown = named.find((word) => (updating ? !isTag(word) : !languages().includes(word)));
  if (unknown) {
    const problem = updating ? "is no tag of a language to translate into, such as it or pt-BR" : "has no translations";
    return (console.error(`error: “${unknown}” ${problem}\n${USAGE}`), 2);
  }

  const parts = english();
  let status = 0;
  for (const language of named.length > 0 ? named : languages()) {
    for (const [part, sources] of parts) {
      const path = pathOf(language, part);
      if (updating) updateFile(path, language, part, sources);
      const found = review(language, part, sources, readFile(path));
      const done = sources.length - found.missing.length - found.outdated.length;
      console.log(`translations/${language}/${part}.po: ${done} of ${sources.length} translated`);
      if (updating) continue;
      for (const kind of ["missing", "outdated", "broken"] as const) {
        for (const line of found[kind]) console.log(`  ${kind}: ${line}`);
      }
      if (found.broken.length > 0) status = 1;
    }
  }
  return status;
}

// A reader such as `head` may stop early.
process.stdout.on("error", () => {});
process.exitCode = main(process.argv.slice(2));
