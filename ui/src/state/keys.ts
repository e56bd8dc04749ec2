/** What a key means, whatever the keyboard's layout and the direction of reading. */

/** Arabic-Indic digits, then their Persian forms. */
const DIGITS = "٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹";

/**
 * A key's name in lower case, with Latin letters and the digits 0 to 9. A Latin layout is taken at its word. Keyboards of
 * other alphabets have a Latin letter printed on each key too, in its QWERTY place.
 */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (key.length === 1 && DIGITS.includes(key)) return String(DIGITS.indexOf(key) % 10);
  if (key === "؟") return "?";
  // AZERTY has its digits under Shift.
  if (/^Digit\d$/.test(code) && !shiftKey && !/^[a-z]$/i.test(key)) return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && /^[^\p{ASCII}\p{Script=Latin}]/u.test(key)) return code.slice(-1).toLowerCase();
  return key.toLowerCase();
}

export const isRightToLeft = (): boolean => document.dir === "rtl";

const OPPOSITES: Record<string, string | undefined> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/** The key, for a control that is mirrored with the text: "ArrowRight" always means onward. The boards do not use it. */
export function readingKey({ key }: KeyboardEvent): string {
  return (isRightToLeft() && OPPOSITES[key]) || key;
}
