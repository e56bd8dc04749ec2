import { signal } from "@preact/signals";
import { call } from "../../platform";
import { language } from "../../text/language";
import { cutter, type Stretch } from "./spellings";

const glossary = signal<{ tag: string; cut: (sentence: string) => Stretch[] }>();
let askedIn: string | undefined;

/** The glossary is an extra: until it has come, or if it fails to, sentences stay plain. */
function load(tag: string): void {
  askedIn = tag;
  call("glossary", {}).then(
    (entries) => askedIn === tag && (glossary.value = { tag, cut: cutter(entries) }),
    () => undefined,
  );
}

/** Cuts a sentence at its hard words. Each counts once, and not at all if one of the `earlier` sentences has it. */
export function stretches(sentence: string, earlier: readonly string[]): Stretch[] {
  const { tag } = language.value;
  if (askedIn !== tag) load(tag);
  if (glossary.value?.tag !== tag) return [{ text: sentence }];
  const { cut } = glossary.value;
  const met = new Set(earlier.flatMap((text) => cut(text)).map(({ entry }) => entry));
  return cut(sentence).map(({ text, entry }) => {
    if (met.has(entry)) return { text };
    met.add(entry);
    return { text, entry };
  });
}
