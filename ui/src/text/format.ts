import { locale } from "./language";

/** Intl's formatters are slow to make, so each is made when it is first needed in a locale. */
function lazy<T>(make: (locale: string) => T): () => T {
  const made: Record<string, T> = {};
  return () => (made[locale()] ??= make(locale()));
}

const numbers = lazy((locale) => new Intl.NumberFormat(locale));
const allOf = lazy((locale) => new Intl.ListFormat(locale, { type: "conjunction" }));
const oneOf = lazy((locale) => new Intl.ListFormat(locale, { type: "disjunction" }));
const dates = lazy((locale) => new Intl.DateTimeFormat(locale, { dateStyle: "medium" }));
const relative = lazy((locale) => new Intl.RelativeTimeFormat(locale, { numeric: "auto" }));

type Items = readonly (string | number)[];

/** Picks the English sentence that suits a count. A translation has forms of its own. */
export function plural(count: number, forms: { one: string; other: string }): string {
  return count === 1 ? forms.one : forms.other;
}

/** "1,234"; with `digits`, exactly that many after the point. */
export function number(value: number, digits?: number): string {
  if (digits === undefined) return numbers().format(value);
  return value.toLocaleString(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** "42%" for 0.42. */
export function percent(share: number, digits = 0): string {
  return share.toLocaleString(locale(), { style: "percent", minimumFractionDigits: digits });
}

const words = (items: Items): string[] => items.map((item) => (typeof item === "number" ? number(item) : item));

/** "1, 4, and 6". */
export function and(items: Items): string {
  return allOf().format(words(items));
}

/** "1, 4, or 6". */
export function or(items: Items): string {
  return oneOf().format(words(items));
}

/** Strings phrases together, two at a time. */
export function joined(phrases: readonly string[], join: (earlier: string, next: string) => string): string {
  return phrases.slice(1).reduce(join, phrases[0] ?? "");
}

/** The day of a time in milliseconds since 1970. */
export function date(time: number): string {
  return dates().format(time);
}

/** The day and the minute of a time in milliseconds since 1970. */
export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** "5 minutes ago" or "yesterday", and the date for anything older than a week. */
export function ago(time: number, now: number = Date.now()): string {
  const minutes = Math.max(0, Math.floor((now - time) / 60_000));
  if (minutes < 1) return relative().format(0, "second");
  if (minutes < 60) return relative().format(-minutes, "minute");
  if (minutes < 24 * 60) return relative().format(-Math.floor(minutes / 60), "hour");
  const midnight = (moment: number): number => new Date(moment).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(time)) / 86_400_000);
  return days < 7 ? relative().format(-days, "day") : date(time);
}

/** "1 MB" for 1,048,576 bytes. */
export function fileSize(bytes: number): string {
  const [size, unit] = bytes < 2 ** 20 ? [bytes / 2 ** 10, "kilobyte"] : [bytes / 2 ** 20, "megabyte"];
  return size.toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}
