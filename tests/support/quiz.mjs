// Games against Tut, for tests.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { entriesOf } from "./languages.mjs";
import { root } from "./paths.mjs";

/** The right answer to each built-in question, by the question's text. The core never tells it beforehand. */
export const rightAnswers = new Map(
  [...readFileSync(join(root, "content/questions.toml"), "utf8").matchAll(/^text = "(.*)"\r?\nright = "(.*)"/gm)].map(
    ([, text, right]) => [text, right],
  ),
);

const translated = new Map();

/** The right answer to a question that is asked in this language. */
export function rightAnswerIn(language, question) {
  if (!translated.has(language)) translated.set(language, entriesOf(language, "content"));
  const entries = translated.get(language);
  const asked = entries.find(({ msgctxt, msgstr }) => msgstr === question && msgctxt.startsWith("question."));
  const right = entries.find(({ msgctxt }) => msgctxt === asked?.msgctxt.replace(/text$/, "right"));
  // A question may be in English still, and an answer that is a bare number has no entry.
  return right?.msgstr ?? rightAnswers.get(asked?.msgid ?? question);
}

/** Starts the shortest game against Tut. */
export function newTutGame(core) {
  const players = [
    { name: "", computer: null },
    { name: "", computer: "easy" },
  ];
  return core.call("new_game", { rules: { base: "tut", pieces: 2 }, players });
}
