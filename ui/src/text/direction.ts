/** The blocks that Unicode keeps for scripts written from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const isolated = (text: string): string => `\u2068${text}\u2069`;

/** A typed name, made ready for a sentence: a right-to-left one would otherwise reorder the words around it. */
export function isolate(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? isolated(name) : name;
}

/** The same for a sentence that itself runs from right to left, where it is the other names, and dates, that would. */
export function isolateLeftToRight(text: string): string {
  return /\p{L}|\d-\d/u.test(text) && !RIGHT_TO_LEFT.test(text) ? isolated(text) : text;
}
