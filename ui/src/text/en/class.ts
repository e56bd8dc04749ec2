import { and, number, plural } from "..";
import type { AnswerMark } from "../../platform";

const pupils = (count: number): string => plural(count, { one: "1 pupil", other: `${number(count)} pupils` });

export const text = {
  title: "Your class",
  intro:
    "Paste your pupils’ names. Then one small file takes the names and your questions to every tablet, and each tablet hands its results back.",
  which: "Class",
  noClass: "Learners in no class",
  guest: "Guest",
  pupils,
  newClass: "New class",
  className: "The class’s name",
  names: "Pupils",
  namesHint: "One name on each line. You can paste them from a spreadsheet.",
  addPupils: "Add pupils",
  added: (count: number) =>
    count === 0
      ? "They are all in the class already."
      : plural(count, { one: "1 pupil was added.", other: `${number(count)} pupils were added.` }),
  numbered: (names: readonly string[]) => `Some names were taken, so these have a number: ${and(names)}.`,
  more: "Change the class",
  remove: "Remove the class",
  removeWarning: (name: string) =>
    `The pupils of ${name} will be gone from this device for good, with their stars and answers. Your questions and saved games stay. Export the results first if you want to keep them.`,

  handOut: "Hand out",
  handOutHint: "The file holds the names, the questions and these settings. Send it to each tablet in your usual way.",
  set: "Question set",
  tutsOwn: "Tut’s own questions",
  saveHandOut: "Save the hand-out",
  handedOut: "The hand-out is saved. Open it on each tablet.",
  collect: "Open hand-ins",
  opened: (count: number) => plural(count, { one: "1 file was opened.", other: `${number(count)} files were opened.` }),
  nothingNew: (count: number) =>
    plural(count, { one: "1 file held nothing new.", other: `${number(count)} files held nothing new.` }),
  notOpened: (file: string) => `${file} was not opened.`,
  export: "Export results",
  exported: "The results are saved.",

  noResults: "No results yet. They appear here when you open the hand-ins, or when pupils use this device.",
  mostMissed: "Missed most",
  missedBy: (missed: number, all: number) => `Missed by ${number(missed)} of ${number(all)}`,
  rightAnswer: (answer: string) => `Right: ${answer}`,
  commonWrong: (answer: string) => `Usual mistake: ${answer}`,
  unknownQuestion: "A question that is not on this device",
  byPupil: "Pupil by pupil",
  views: { questions: "Questions", lessons: "Lessons" },
  pupil: "Pupil",
  known: "Questions known",
  answered: "Questions answered",
  finished: "Lessons finished",
  score: (known: number, answered: number) => `${number(known)} of ${number(answered)}`,
  marks: { right: "Right", learned: "Right after a miss", missed: "Missed" } satisfies Record<AnswerMark, string>,
  stars: (stars: number) => plural(stars, { one: "1 star", other: `${number(stars)} stars` }),
  starsIn: (lesson: string) => `Stars: ${lesson}`,

  tablet: "On a pupil’s tablet",
  first: "1. Get the class",
  openHandOut: "Open the hand-out",
  second: "2. Choose your names",
  you: "Who is here?",
  chooseName: "Choose your name",
  partner: "With a partner",
  partnerHint: "Partners take turns at Tut’s questions.",
  alone: "No partner",
  playTut: "Play against Tut",
  lessons: "Lessons",
  third: "3. At the end",
  handIn: "Hand in",
  handInHint: "Makes a file with only your results, for your teacher.",
  handedIn: "The hand-in is saved. Send it to your teacher.",
};
