// What must hold of the content in any language: no question gives itself away, texts fit, and odds stay true.
// A text that is missing or outdated is not looked at, so an edit of the English fails no translation.
import { chapters, questions } from "./content-files.ts";
import { contentMessages, LONGEST_BESIDE_A_BOARD } from "./content.ts";

type Texts = Partial<Record<string, string>>;

interface Asked {
  id: string;
  level: string;
  text: string;
  right: string;
  wrong: string[];
}

/** These answers are named all over a deck, so naming them points to nothing. */
const EVERYWHERE = ["Senet", "Egypt", "The Great Pyramid", "The Book of the Dead"];
const NUMBER = /\d|\b(none|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty)\b/i;

/** Arabic's vowel marks take no room, and may be left out. */
const bare = (text: string): string => text.replace(/\p{M}/gu, "");
const length = (text: string): number => Array.from(bare(text)).length;

function words(text: string): string[] {
  const all = bare(text.toLowerCase().replaceAll("’s", "")).match(/[\p{L}\d]+/gu) ?? [];
  return all.map((word) => word.replace(/^ال(?=..)/, ""));
}

/** The questions that are shown in the language: those that it has whole. */
function asked(texts: Texts): Asked[] {
  return questions().flatMap(({ id, level, text, right, wrong }) => {
    const parts = [["text", text], ["right", right], ...Object.entries(wrong).map(([key, it]) => [`wrong.${key}`, it])];
    const own = parts.flatMap(([part = "", it = ""]) =>
      /^\d+$/.test(it) ? it : (texts[`question.${id}.${part}`] ?? []),
    );
    const [ownText = "", ownRight = "", ...ownWrong] = own;
    return own.length === parts.length ? [{ id, level, text: ownText, right: ownRight, wrong: ownWrong }] : [];
  });
}

/** Always picking the longest answer, the second longest and so on must do little better than the 25% of chance. */
function byLength(all: Asked[]): string[] {
  return [...new Set(all.map(({ level }) => level))].flatMap((level) => {
    const deck = all.filter((question) => question.level === level);
    return ["longest", "second longest", "second shortest", "shortest"].flatMap((rank, place) => {
      const share = ({ right, wrong }: Asked): number => {
        const longer = wrong.filter((answer) => length(answer) > length(right)).length;
        const tied = wrong.filter((answer) => length(answer) === length(right)).length;
        return place >= longer && place <= longer + tied ? 1 / (tied + 1) : 0;
      };
      const wins = deck.reduce((sum, question) => sum + share(question), 0);
      if (wins < deck.length / 3) return [];
      const ids = deck.filter((question) => share(question) === 1).map(({ id }) => id);
      return `the ${rank} answer is right in ${wins.toFixed(1)} of ${deck.length} ${level} questions, and must be in under a third: ${ids.join(", ")}`;
    });
  });
}

function byWord(all: Asked[]): string[] {
  const inWrong = new Set(all.flatMap(({ wrong }) => wrong.flatMap(words)));
  const inRight = new Set(all.flatMap(({ right }) => words(right)));
  return [...inRight].flatMap((word) => {
    const ids = all.filter(({ right }) => words(right).includes(word)).map(({ id }) => id);
    return ids.length < 3 || inWrong.has(word)
      ? []
      : `“${word}” is in no wrong answer, and in the right one of ${ids.join(", ")}`;
  });
}

function byAnotherQuestion(all: Asked[]): string[] {
  const pointless = questions().filter(({ right }) => EVERYWHERE.includes(right) || NUMBER.test(right));
  const spaced = (words: string[]): string => ` ${words.join(" ")} `;
  const asks = all.map(({ id, level, text }) => ({ id, level, text: spaced(words(text)) }));
  return all.flatMap(({ id, level, right }) => {
    if (pointless.some((question) => question.id === id)) return [];
    // In any language, a short word at the start is likely to be an article.
    const telltale = words(right).filter((word, place, { length }) => place > 0 || length === 1 || word.length > 3);
    const others = asks.filter((other) => other.id !== id && other.level === level);
    return others
      .filter(({ text }) => text.includes(spaced(telltale)))
      .map((other) => `question.${other.id}.text: it has “${right}”, the answer to ${id}`);
  });
}

const twice = (all: Asked[]): string[] =>
  all
    .filter(({ right, wrong }) => new Set([right, ...wrong].map((it) => words(it).join())).size <= wrong.length)
    .map(({ id }) => `question.${id}: two answers are the same`);

function tooLong(texts: Texts): string[] {
  const steps = chapters().flatMap(({ lesson }) =>
    lesson.flatMap(({ id, step }) => step.map((it) => ({ lesson: id, ...it }))),
  );
  return steps
    .filter(({ board }) => board)
    .flatMap(({ lesson, id }) => ["say", "hint", "done", "wrong"].map((part) => `lesson.${lesson}.${id}.${part}`))
    .filter((id) => length(texts[id] ?? "") > LONGEST_BESIDE_A_BOARD)
    .map(
      (id) => `${id}: it has ${length(texts[id] ?? "")} characters, and ${LONGEST_BESIDE_A_BOARD} fit beside a board`,
    );
}

/** The core's tests hold the English odds to the engine. "Once" may be a word or a figure. */
function otherOdds(texts: Texts): string[] {
  const figures = (text: string): string =>
    [...new Set(text.match(/\d+/g))]
      .filter((it) => it !== "1")
      .sort()
      .join(", ");
  return contentMessages().flatMap(({ id, english }) => {
    const text = texts[id];
    const differs =
      text && id.startsWith("lesson.") && english.includes(" in 16") && figures(text) !== figures(english);
    return differs ? `${id}: it gives odds, so its figures must be the English ones: ${figures(english)}` : [];
  });
}

/** `texts` are a language's current ones, by their ids. */
export function contentFaults(texts: Texts): string[] {
  const all = asked(texts);
  // Part of a deck may lean one way by chance.
  const ofWholeDecks = all.length === questions().length ? [...byLength(all), ...byWord(all)] : [];
  return [...ofWholeDecks, ...byAnotherQuestion(all), ...twice(all), ...tooLong(texts), ...otherOdds(texts)];
}
