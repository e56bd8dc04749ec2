/** The words of `public/too-old.js` in every language, as a script that the oldest engines can run. */
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import type { Sentence } from "./catalogue.ts";
import { DIRECTION } from "./interface.ts";
import { current, languages } from "./po.ts";

const PREFIX = "too-old.";

const plain = (message: string): string =>
  parse(message, { ignoreTag: true })
    .filter(isLiteralElement)
    .map(({ value }) => value)
    .join("");

export function tooOldWords(all: readonly Sentence[]): string {
  const own = all.filter(({ id }) => id.startsWith(PREFIX));
  const wordsIn = (language: string): object => {
    const texts = current(language, "ui", [DIRECTION, ...own]);
    const sentences = own.map(({ id, english }) => [id.slice(PREFIX.length), plain(texts[id] ?? english)]);
    return { direction: texts[DIRECTION.id] ?? DIRECTION.english, ...Object.fromEntries(sentences) };
  };
  const words = Object.fromEntries(["en", ...languages()].map((language) => [language, wordsIn(language)]));
  return `window.tooOldWords = ${JSON.stringify(words)};\n`;
}
