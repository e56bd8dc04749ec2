import { number, plural, type Sentences } from "..";
import type { QuestionFault, QuestionPart } from "../../platform";

const tooLong = (part: QuestionPart, most: number): string =>
  ({
    text: `The question is longer than ${number(most)} characters.`,
    right: `The right answer is longer than ${number(most)} characters.`,
    wrong: `A wrong answer is longer than ${number(most)} characters.`,
    explanation: `The explanation is longer than ${number(most)} characters.`,
    source: `The source is longer than ${number(most)} characters.`,
  })[part];

export const text = {
  title: "Questions for Tut",
  intro: (builtIn: number) =>
    `Tut knows ${number(builtIn)} questions. Add a set of your own, and he will ask those first, or those alone.`,
  add: "Add questions",
  import: "Import a file",
  importHint: "Excel, OpenDocument or CSV. Kahoot, Blooket and Wayground sheets work too.",
  paste: "Paste cells",
  pasteHint: "Copy the rows in your spreadsheet.",
  write: "Write your own",
  writeHint: "Start a set, and type its questions.",
  template: "Save a template",
  saved: "The file is saved.",

  sets: "Your sets",
  count: (n: number) => plural(n, { one: "One question", other: `${number(n)} questions` }),
  importAdded: (n: number, set: string) =>
    plural(n, {
      one: `The last import added one question to “${set}”.`,
      other: `The last import added ${number(n)} questions to “${set}”.`,
    }),
  importReplaced: (n: number, set: string) =>
    plural(n, {
      one: `The last import changed one question in “${set}”.`,
      other: `The last import changed ${number(n)} questions in “${set}”.`,
    }),
  undoImport: "Undo the import",
  importUndone: "The import is undone.",

  newSet: "A new set",
  setName: "Name of the set",
  rename: "Rename",
  export: "Export",
  deleteSetTitle: "Delete this set?",
  deleteSetWarning: (count: number) =>
    plural(count, {
      one: "This also deletes its question, and cannot be undone.",
      other: `This also deletes its ${number(count)} questions, and cannot be undone.`,
    }),
  none: "This set has no questions yet.",
  wrongAnswer: "Wrong answer",
  showing: (first: number, last: number, all: number) => `${number(first)} to ${number(last)} of ${number(all)}`,
  earlier: "Earlier questions",
  later: "Later questions",
  editOne: (question: string) => `Edit “${question}”`,
  deleteOne: (question: string) => `Delete “${question}”`,
  deleted: "The question is deleted.",

  editor: {
    add: "Add a question",
    edit: "Edit the question",
    text: "Question",
    wrong: (place: number) => `Wrong answer ${number(place)}`,
    explanation: "Explanation",
    explanationHint: "Tut says this after the answer. It may stay empty.",
    level: "Level",
    bothLevels: "Both",
    more: "Add a source",
    source: "Source",
    kind: "How we know",
    noKind: "Not said",
    saved: "The question is saved.",
  },

  faults: {
    "no-text": "It has no question.",
    "no-right-answer": "It has no right answer.",
    "no-wrong-answer": "It has no wrong answer.",
    "too-many-answers": ({ most }) => `It has more than ${number(most)} wrong answers.`,
    "same-answer": ({ answer }) => `The answer “${answer}” is there twice.`,
    "too-long": ({ part, most }) => tooLong(part, most),
    "unknown-level": ({ value }) => `“${value}” is not a level. Write easy or hard, or leave it empty.`,
    "unknown-kind": ({ value }) =>
      `“${value}” is not a kind. Write evidence, interpretation or modern, or leave it empty.`,
    "stray-cell": ({ value }) =>
      `“${value}” is under no heading. If a cell has a comma or a semicolon in it, put quotation marks around that cell.`,
    "split-cell": ({ start, rest }) =>
      `“${start}” and “${rest}” look like one cell, cut in two. Put quotation marks around each cell in this row.`,
    "unreadable-cell": ({ cell }) =>
      `Cell ${cell} holds an error, or a date or number that cannot be shown as it looks there. Type it again, with an apostrophe (') in front.`,
    "no-such-option": ({ value }) => `The right answer is given as “${value}”, which is none of its options.`,
    "several-right": ({ value }) => `“${value}” marks more than one answer as right. Tut’s questions have only one.`,
    "unclear-key": ({ value }) =>
      `“${value}” could be the place of one option or the words of another. Choose “Change the columns”, and say which.`,
    "keys-from-zero": "Some right answers are given as 0, so the numbers are unclear. Number the options from 1.",
    "above-headings": "It is above the headings. Move it below them.",
    repeated: ({ first }) => `Line ${number(first)} has the same question and answers.`,
    "built-in": "Tut already has this question, with other answers. Word yours differently.",
    "in-set": "The set has this question already, with the same answers.",
  } satisfies Sentences<QuestionFault>,
};
