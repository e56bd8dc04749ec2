const PLAIN = "aceinosuyACEINOSUY";
const ACCENTED = "áçéíñöšüýÅÇÉÎÑÖŠÜÝ";

/**
 * The pseudo-language, for `?lang=pseudo`: text that shows without brackets is in no catalogue. It accents a sentence,
 * and doubles some vowels to make it about a third longer.
 */
export function pseudo(sentence: string): string {
  const longer = sentence.replace(/[aeiou]/g, "$&$&");
  return `⟦${longer.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter)}⟧`;
}
