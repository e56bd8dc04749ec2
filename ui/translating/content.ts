// Every text that a player reads in content/. The core looks each one up by the id that it gets here.
import { chapters, fileWords, glossary, pages, questions, sources, stops } from "./content-files.ts";
import type { Claim, Question, Step } from "./content-files.ts";
import type { Source } from "./source.ts";

/** What fits above the board on a small phone. */
export const LONGEST_BESIDE_A_BOARD = 130;

/** Nothing for a text that is missing, or that is a bare number and so the same in every language. */
function message(id: string, english: string | undefined, ...notes: (string | false | undefined)[]): Source[] {
  if (english === undefined || /^\d+$/.test(english)) return [];
  const note = notes.filter(Boolean).join(" ");
  return [note ? { id, english, note } : { id, english }];
}

const titled = (at: string, { title, summary }: { title: string; summary: string }): Source[] => [
  ...message(`${at}.title`, title),
  ...message(`${at}.summary`, summary),
];

const KINDS = {
  evidence: "Evidence: state it plainly.",
  interpretation: "An interpretation: keep any “probably” or “may”.",
  modern: "About something modern.",
};

/** A claim goes by its source, and by its number if it is not the list's first from that source. */
function claims(at: string, list: Claim[] = []): Source[] {
  return list.flatMap(({ text, kind, source }, place) => {
    const number = list.slice(0, place + 1).filter((claim) => claim.source === source).length;
    return message(`${at}.claim.${source}${number > 1 ? `.${String(number)}` : ""}`, text, KINDS[kind]);
  });
}

function step(at: string, { say, hint, done, wrong, board, claims: facts, answers = [] }: Step): Source[] {
  const limit = board && `At most ${String(LONGEST_BESIDE_A_BOARD)} characters.`;
  return [
    ...message(`${at}.say`, say, limit),
    ...claims(at, facts),
    ...answers.flatMap((answer) => [
      ...message(`${at}.answer.${answer.id}`, answer.text, answer.wrong ? "A wrong answer." : "The right answer."),
      ...message(`${at}.answer.${answer.id}.wrong`, answer.wrong, `Said after the wrong answer “${answer.text}”.`),
    ]),
    ...message(`${at}.hint`, hint, limit),
    ...message(`${at}.done`, done, "Said after success.", limit),
    ...message(`${at}.wrong`, wrong, "Said after a wrong move or tap.", limit),
  ];
}

const lessonMessages = (): Source[] =>
  chapters().flatMap((chapter) => [
    ...titled(`chapter.${chapter.id}`, chapter),
    ...chapter.lesson.flatMap((lesson) => [
      ...titled(`lesson.${lesson.id}`, lesson),
      ...lesson.step.flatMap((each) => step(`lesson.${lesson.id}.${each.id}`, each)),
    ]),
  ]);

function question({ id, level, text, right, wrong, explanation }: Question): Source[] {
  const at = `question.${id}`;
  const hedge = explanation.kind === "interpretation" && "Keep “probably”.";
  return [
    ...message(`${at}.text`, text, `Level: ${level}. No word or ending may point to the answer, “${right}”.`, hedge),
    ...message(`${at}.right`, right, "The right answer. It must not stand out by its length or its grammar."),
    ...Object.entries(wrong).flatMap(([key, answer]) => message(`${at}.wrong.${key}`, answer, "A wrong answer.")),
    ...message(`${at}.explanation`, explanation.text, KINDS[explanation.kind]),
  ];
}

const historyMessages = (): Source[] =>
  pages().flatMap((page) => [
    ...titled(`history.${page.id}`, page),
    ...page.part.flatMap((part) => {
      const at = `history.${page.id}.${part.id}`;
      return [
        ...message(`${at}.title`, part.title),
        ...message(`${at}.when`, part.when?.label, "A date on the timeline. Keep it short."),
        ...claims(at, part.claims),
      ];
    }),
  ]);

const journeyMessages = (): Source[] =>
  stops().flatMap(({ id, title, place, when, lines, claims: facts, game, prize }) => [
    ...message(`journey.${id}.title`, title, "The rival’s name, on the map and beside the board. Keep it short."),
    ...message(`journey.${id}.place`, place),
    ...message(`journey.${id}.when`, when),
    ...message(`journey.${id}.hello`, lines.hello, `${title} greets the player, who may be a girl or a boy.`),
    ...message(`journey.${id}.beaten`, lines.beaten, `${title} has lost.`),
    ...message(`journey.${id}.unbeaten`, lines.unbeaten, `${title} has won.`),
    ...claims(`journey.${id}`, facts),
    ...message(`journey.${id}.game`, game.about),
    ...message(`journey.${id}.prize.title`, prize.title),
    ...message(`journey.${id}.prize.claim`, prize.claim.text, KINDS[prize.claim.kind]),
  ]);

const FORMS =
  "Every spelling that should get a dotted line in your texts, with commas between: plurals, cases and so on. " +
  "A * stands for the rest of a compound, as in “Pharaonen*” or “*schrein”. " +
  "Arabic vowel marks, and و ف ب ك ل ال before a word, are found without being listed.";
const SOUND = "Leave out how to say it, unless the word is hard to say in your language.";

const glossaryMessages = (): Source[] =>
  glossary().flatMap(({ id, word, forms = [], means, claims: facts }) => [
    ...message(`glossary.${id}.word`, word, "The glossary’s headword."),
    ...message(`glossary.${id}.forms`, [word, ...forms].join(", "), FORMS),
    ...message(`glossary.${id}.means`, means, means.includes("Say “") && SOUND),
    ...claims(`glossary.${id}`, facts),
  ]);

const sourceMessages = (): Source[] =>
  Object.entries(sources()).flatMap(([id, { name }]) =>
    message(`source.${id}`, name, "Keep titles in quotation marks, authors and numbers, so that it can be found."),
  );

const FILE_WORDS: Record<string, string> = {
  question: "The heading of the questions’ column.",
  right: "The heading of the right answers’ column.",
  wrong: "The heading of a column of wrong answers. A number may follow it.",
  answer: "A heading that is the right answer when alone, and one of the choices when a letter or number follows.",
  option: "The heading of one of the choices. A letter or number follows it.",
  explanation: "The heading of the explanations’ column.",
  level: "The heading of the column that says easy or hard.",
  kind: "The heading of the column that says evidence, interpretation or modern.",
  source: "The heading of the sources’ column.",
  both: "The level of a question that is both easy and hard.",
  true: "What a spreadsheet calls the truth value.",
  false: "What a spreadsheet calls the truth value.",
};
const FILE_LIST =
  "In a teacher’s file of questions. List, with commas between, what teachers would type: the app writes the first " +
  "and reads them all. No word may be in two lists.";

const fileMessages = (): Source[] =>
  Object.entries(fileWords()).flatMap(([id, words]) =>
    message(`file.${id}`, words.join(", "), FILE_WORDS[id], FILE_LIST),
  );

export const contentMessages = (): Source[] => [
  ...glossaryMessages(),
  ...lessonMessages(),
  ...historyMessages(),
  ...journeyMessages(),
  ...questions().flatMap(question),
  ...sourceMessages(),
  ...fileMessages(),
];
