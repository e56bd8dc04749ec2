/** Builds the languages into the app: `virtual:translations` lists them, and each part of one is a file of its own. */
import { normalizePath, type Plugin } from "vite";
import type { Sentence } from "./catalogue.ts";
import { contentMessages } from "./content.ts";
import { CATALOGUES, DIRECTION, NAME, sentences, withLookups } from "./interface.ts";
import { current, languages, pathOf, readFile } from "./po.ts";
import { review } from "./review.ts";
import { tooOldWords } from "./too-old.ts";

const LIST = "virtual:translations";

/** As data and not as modules, since a browser never again tries a module that once failed to arrive. */
const FETCH = `async function texts(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(url + ": " + response.status);
  return response.json();
}`;

function interfaceIn(language: string, all: Sentence[]): (string | undefined)[] {
  const { broken } = review(language, "ui", all, readFile(pathOf(language, "ui")));
  if (broken.length > 0) throw new Error([`${pathOf(language, "ui")} is broken:`, ...broken].join("\n"));
  const texts = current(language, "ui", all);
  return all.map(({ id }) => texts[id]);
}

/** The code of the list. `emit` adds a file to the build, and gives the code for its address. */
function list(all: Sentence[], emit: (name: string, texts: object) => string): string {
  const content = contentMessages();
  const entries = languages().map((tag) => {
    const { [NAME.id]: name = tag, [DIRECTION.id]: direction = "ltr" } = current(tag, "ui", [NAME, DIRECTION]);
    return `"${tag}": {
      name: ${JSON.stringify(name)},
      direction: "${direction}",
      ui: () => texts(${emit(`ui-${tag}.json`, interfaceIn(tag, all))}),
      content: () => texts(${emit(`content-${tag}.json`, current(tag, "content", content))}),
    }`;
  });
  return `${FETCH}\nexport const translations = { ${entries.join(", ")} };`;
}

export function translating(): Plugin {
  let all: Sentence[] = [];
  return {
    name: "senet-translating",
    enforce: "pre",
    buildStart: () => void (all = sentences()),
    resolveId: (id) => (id === LIST ? `\0${LIST}` : null),
    load(id) {
      if (id !== `\0${LIST}`) return null;
      return list(all, (name, texts) => {
        return `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source: JSON.stringify(texts) })}`;
      });
    },
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "too-old-words.js", source: tooOldWords(all) });
    },
    transform: (code, path) => (path.startsWith(normalizePath(CATALOGUES)) ? withLookups(path, code, all) : null),
  };
}
