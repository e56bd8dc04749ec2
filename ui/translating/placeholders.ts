/** Whether a translated ICU message can stand in for its English. */
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

function* elements(message: readonly MessageFormatElement[]): Generator<MessageFormatElement> {
  for (const element of message) {
    yield element;
    if ("options" in element) for (const { value } of Object.values(element.options)) yield* elements(value);
  }
}

const read = (message: string): MessageFormatElement[] => [...elements(parse(message, { ignoreTag: true }))];

/** The placeholders of these kinds. */
const named = (all: MessageFormatElement[], ...kinds: TYPE[]): Set<string> =>
  new Set(all.flatMap((element) => (kinds.includes(element.type) && "value" in element ? [element.value] : [])));

/** The plural forms that a language uses for the whole numbers that a game meets. */
function formsOf(language: string): Set<string> {
  const rules = new Intl.PluralRules(language);
  return new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
}

/** What is wrong with a translation, in words for its translator. */
export function faults(language: string, english: string, translation: string): string[] {
  let made: MessageFormatElement[];
  try {
    made = read(translation);
  } catch (error) {
    return [`it is no well-formed message (${error instanceof Error ? error.message : String(error)})`];
  }
  const source = read(english);
  const kinds = [TYPE.argument, TYPE.number, TYPE.plural];
  const [offered, used] = [named(source, ...kinds), named(made, ...kinds)];
  const showsCount = source.some(({ type }) => type === TYPE.pound);
  // A count that only chooses between English forms may be of no use in another language.
  const needed = showsCount ? offered : named(source, TYPE.argument, TYPE.number);

  const found = [
    ...[...needed].filter((name) => !used.has(name)).map((name) => `it leaves out {${name}}`),
    ...[...used].filter((name) => !offered.has(name)).map((name) => `the English has no {${name}}`),
    ...[...named(made, TYPE.select, TYPE.date, TYPE.time)].map((name) => `{${name}} can be a number or a plural only`),
  ];
  for (const plural of made) {
    if (plural.type !== TYPE.plural) continue;
    const known: string[] = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const given = Object.keys(plural.options).filter((form) => !form.startsWith("="));
    for (const form of formsOf(language)) if (!given.includes(form)) found.push(`its plural lacks the form “${form}”`);
    for (const form of given) if (!known.includes(form)) found.push(`this language has no plural form “${form}”`);
  }
  return found;
}
