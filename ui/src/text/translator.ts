/** Looks sentences up and fills them in, with FormatJS. English needs neither, so this comes with the first translation. */
import { createIntl, createIntlCache } from "@formatjs/intl";
import { isolateLeftToRight } from "./direction";

export type Values = Record<string, string | number>;
export type Translate = (sentence: number, english: string, values?: Values) => string;

const isolated = (values: Values): Values =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "string" ? isolateLeftToRight(value) : value,
    ]),
  );

export function translator(locale: string, direction: "ltr" | "rtl", texts: readonly (string | null)[]): Translate {
  const messages = Object.fromEntries(texts.flatMap((text, sentence) => (text === null ? [] : [[sentence, text]])));
  const intl = createIntl({ locale, messages }, createIntlCache());
  return (sentence, english, values = {}) => {
    const turned = direction === "rtl";
    if (!(sentence in messages)) return turned ? isolateLeftToRight(english) : english;
    return intl.formatMessage({ id: String(sentence) }, turned ? isolated(values) : values, { ignoreTag: true });
  };
}
