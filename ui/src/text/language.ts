/** The language that the catalogues speak. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { translations } from "virtual:translations";
import { translateContent } from "../platform";
import { pseudo } from "./pseudo";
import type { Translate, Values } from "./translator";

export interface Language {
  tag: string;
  /** Its own name for itself. */
  name: string;
  direction: "ltr" | "rtl";
}

const ENGLISH: Language = { tag: "en", name: "English", direction: "ltr" };

export const languages: readonly Language[] = [
  ENGLISH,
  ...Object.entries(translations).map(([tag, { name, direction }]) => ({ tag, name, direction })),
];

/** The language that a tag asks for, if the app has it: French for "fr-CA". */
export function languageOf(tag: string): Language | undefined {
  const named = (wanted: string): Language | undefined => languages.find((known) => known.tag === wanted);
  return named(tag) ?? named(tag.replace(/[-_].*/, ""));
}

const asked = new URLSearchParams(location.search).get("lang");

/** The language that the page's `?lang=` forces. */
export const askedLanguage: string | undefined = asked ? (languageOf(asked) ?? ENGLISH).tag : undefined;

/** The first of the device's languages that the app has. */
export function deviceLanguage(): string {
  return (navigator.languages.map(languageOf).find(Boolean) ?? ENGLISH).tag;
}

/** The device's own variety of a language, with the digits that the board and the records have. */
function localeOf(tag: string): string {
  const options = { numberingSystem: "latn" };
  try {
    return new Intl.Locale(navigator.languages.find((own) => own.startsWith(`${tag}-`)) ?? tag, options).toString();
  } catch {
    // Linux can report a locale, such as "en-US@posix", that is no language tag.
    return new Intl.Locale(tag, options).toString();
  }
}

interface Voice {
  locale: string;
  translate: Translate;
}

const english: Voice = { locale: localeOf("en"), translate: (_, text) => (asked === "pseudo" ? pseudo(text) : text) };
const voices = new Map([[ENGLISH.tag, english]]);
const inUse = signal(ENGLISH);
let wanted = ENGLISH;
let content: Record<string, string> = {};
let borrowed: string | undefined;

export const language: ReadonlySignal<Language> = inUse;

const voice = (): Voice => voices.get(borrowed ?? inUse.value.tag) ?? english;

/** How numbers, lists and dates are written. */
export const locale = (): string => voice().locale;

/** The build passes each sentence of a catalogue through this: see `ui/translating/interface.ts`. */
export function say(sentence: number, english: string, values?: Values): string {
  return voice().translate(sentence, english, values);
}

/** A text of the content, for what the core gave before it had the language. */
export const inContent = (id: string, english: string): string => (inUse.value !== ENGLISH && content[id]) || english;

/** Fetches a language's sentences, and leaves the language in use as it is. */
export async function fetchLanguage(tag: string): Promise<void> {
  const translation = translations[tag];
  if (!translation || voices.has(tag)) return;
  // In this order, so that a lost connection fails the download that can be tried again.
  const texts = await translation.ui();
  const { translator } = await import("./translator");
  const locale = localeOf(tag);
  voices.set(tag, { locale, translate: translator(locale, translation.direction, texts) });
}

/** Changes the language, once its sentences are here. Of calls that overlap, the last one counts. */
export async function loadLanguage(tag: string): Promise<void> {
  const next = (wanted = languageOf(tag) ?? ENGLISH);
  const [texts = {}] = await Promise.all([translations[next.tag]?.content(), fetchLanguage(next.tag)]);
  if (next !== wanted) return;
  if (next !== inUse.peek()) translateContent((content = texts));
  Object.assign(document.documentElement, { lang: next.tag, dir: next.direction });
  inUse.value = next;
}

/** Reads from the catalogues in another language, which must have been fetched. */
export function inLanguage<T>(tag: string, read: () => T): T {
  borrowed = tag;
  try {
    return read();
  } finally {
    borrowed = undefined;
  }
}
