// The translations as tests need them, and the app's change from one language to another.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { po } from "gettext-parser";

import { root } from "./paths.mjs";

/** `{ msgctxt, msgid, msgstr }` of each finished entry. */
export function entriesOf(tag, part) {
  const path = join(root, "translations", tag, `${part}.po`);
  const contexts = existsSync(path) ? Object.values(po.parse(readFileSync(path)).translations) : [];
  return contexts
    .flatMap(Object.values)
    .filter(({ msgid, msgstr, comments }) => msgid && msgstr[0] && !comments?.flag?.includes("fuzzy"))
    .map(({ msgctxt, msgid, msgstr }) => ({ msgctxt, msgid, msgstr: msgstr[0].normalize() }));
}

/** Gives the text with this id and this English, as the app shows it: in English, until it is translated. */
export function wordsIn(tag) {
  const all = [...entriesOf(tag, "ui"), ...entriesOf(tag, "content")];
  return (id, english) => all.find(({ msgctxt, msgid }) => msgctxt === id && msgid === english)?.msgstr ?? english;
}

/** Changes the device's language, which the app follows with its sheets and all else left open. */
export function setDeviceLanguage(page, tag) {
  return page.evaluate((tag) => {
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, tag);
}

const contentIn = new Map();

/** The texts that show on a page which was in the pseudo-language, and did not follow it into `tag`. */
export function leftBehind(page, tag) {
  if (!contentIn.has(tag)) {
    // A shorter text, such as "The Nile", may as well be what a test typed.
    const changed = entriesOf(tag, "content").filter(({ msgid, msgstr }) => msgid !== msgstr && / .* /.test(msgid));
    contentIn.set(
      tag,
      changed.map(({ msgid }) => msgid),
    );
  }
  return page.evaluate((content) => {
    const english = new Set(content);
    const elements = [...document.querySelectorAll("#app *:not(.announcer, .announcer *)")];
    const words = elements.flatMap((one) => [
      one.ariaLabel ?? "",
      ...[...one.childNodes].map((node) => node.data ?? ""),
    ]);
    return [
      ...words.filter((text) => text.includes("⟦")),
      ...[...words, ...elements.map((one) => one.textContent)].filter((text) => english.has(text.trim())),
    ];
  }, contentIn.get(tag));
}
