/** The interface's English, and its catalogues rewritten to look each sentence up. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import MagicString from "magic-string";
import { readCatalogue, type Sentence } from "./catalogue.ts";
import type { Source } from "./source.ts";

export const CATALOGUES = join(import.meta.dirname, "../src/text/en");

/** What the list of languages shows before any of them is loaded. */
export const NAME: Source = {
  id: "language.name",
  english: "English",
  note: "Not the word “English”: your language’s own name for itself, as a list of languages shows it.",
};
export const DIRECTION: Source = {
  id: "language.direction",
  english: "ltr",
  note: "Write “ltr” if your language is written from left to right, and “rtl” if from right to left.",
};

/** Every sentence of the interface. The built app knows one by its place in this list, which is shorter than its id. */
export function sentences(): Sentence[] {
  const files = readdirSync(CATALOGUES).sort();
  return files.flatMap((file) => readCatalogue(basename(file, ".ts"), readFileSync(join(CATALOGUES, file), "utf8")));
}

export const interfaceMessages = (): Source[] => [NAME, DIRECTION, ...sentences()];

/** A catalogue's code, with each of its sentences passed through `say`, and each constant one read through a getter. */
export function withLookups(path: string, code: string, all: readonly Sentence[]): string {
  const edited = new MagicString(code).prepend('import { say } from "../language";');
  const constants = new Set<NonNullable<Sentence["constant"]>>();
  for (const [place, { node, values, constant }] of all.entries()) {
    if (node.getSourceFile().fileName !== basename(path)) continue;
    const named = [...values].map(([name, value]) => `${name}: ${value}`).join(", ");
    edited.appendRight(node.getStart(), `say(${place}, `).appendLeft(node.end, named ? `, { ${named} })` : ")");
    if (constant) constants.add(constant);
  }
  for (const constant of constants) {
    edited.overwrite(
      constant.getStart(),
      constant.initializer.getStart(),
      `get ${constant.name.getText()}() { return `,
    );
    edited.appendLeft(constant.end, " }");
  }
  return edited.toString();
}
