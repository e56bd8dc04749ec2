/** How the glossary's words are spelt and sorted, in any language. */
import type { GlossaryWord } from "../../platform";

/** Arabic's vowel marks may be written or left out, on any letter. */
const VOWELS = "[\\u064B-\\u0652\\u0670]*";
/** Arabic joins "and", "with", "for" and "the" to the word that follows. "For the" drops a letter. */
const WITH_ARTICLE = "[وف]?(?:[بك]?ال|لل)";
const JOINED = `(?:${WITH_ARTICLE}|[وف]?[بكل]?)`;
/** With more than these, a word of two letters would be found in many a common one. */
const JOINED_TO_SHORT = `(?:${WITH_ARTICLE}|و?ل?)`;
/** A hyphen joins a word to a name: Hesy-Ra is not Ra. */
const WORD = "[\\p{L}\\p{M}-]";

const withoutArticle = (word: string): string => word.replace(/^ال(?=..)/, "");
const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** A spelling as a pattern. A sentence may give it a capital, and a `*` stands for the rest of a compound. */
function patternOf(spelling: string): string {
  const word = spelling.replaceAll("*", "").replace(new RegExp(VOWELS, "g"), "");
  const start = spelling.startsWith("*") ? `${WORD}*` : "";
  const end = spelling.endsWith("*") ? `${WORD}*` : "";
  if (!/\p{Script=Arabic}/u.test(word)) {
    return start + escaped(word).replace(/^\p{L}/u, (first) => `(?:${first}|${first.toUpperCase()})`) + end;
  }
  const joined = word !== withoutArticle(word) ? WITH_ARTICLE : word.length > 2 ? JOINED : JOINED_TO_SHORT;
  const vowelled = (joined + withoutArticle(escaped(word))).replace(/\[\p{L}+\]|\p{L}/gu, `(?:$&${VOWELS})`);
  return start + vowelled + end;
}

/** A stretch of a sentence. It has an `entry` if it is a hard word. */
export interface Stretch {
  text: string;
  entry?: GlossaryWord;
}

/** Gives a function that cuts a sentence at every hard word. Where two spellings fit, the longer wins. */
export function cutter(entries: readonly GlossaryWord[]): (sentence: string) => Stretch[] {
  const spellings = entries
    .flatMap((entry) => [...new Set([entry.word, ...entry.forms])].map((spelling) => ({ spelling, entry })))
    .filter(({ spelling }) => /\p{L}/u.test(spelling))
    .sort((a, b) => b.spelling.length - a.spelling.length);
  const any = spellings.map(({ spelling }) => `(${patternOf(spelling)})`).join("|");
  const pattern = new RegExp(`(?<!${WORD})(?:${any})(?!${WORD})`, "gu");
  return (sentence) => {
    const stretches: Stretch[] = [];
    let end = 0;
    for (const { 0: text, index, ...groups } of sentence.matchAll(pattern)) {
      const entry = spellings.find((_, place) => groups[place + 1] !== undefined)?.entry;
      stretches.push({ text: sentence.slice(end, index) }, { text, entry });
      end = index + text.length;
    }
    return [...stretches, { text: sentence.slice(end) }];
  };
}

/** As a dictionary of the language has them. */
export function inOrder(entries: readonly GlossaryWord[], locale: string): GlossaryWord[] {
  const collator = new Intl.Collator(locale);
  return entries.toSorted((a, b) => collator.compare(withoutArticle(a.word), withoutArticle(b.word)));
}
