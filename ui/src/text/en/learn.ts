import { number, plural } from "..";

export const text = {
  title: "Learn",
  progress: "Lessons finished",
  stars: (stars: number) => plural(stars, { one: "1 star", other: `${number(stars)} stars` }),
  starsOf: (stars: number, most: number) => `${number(stars)} of ${number(most)} stars`,
  doneOf: (done: number, all: number) => `${number(done)} of ${number(all)}`,
  startHere: "Start here",
  upNext: "Up next",
  start: "Start",
  carryOn: "Carry on",
  underWay: "Started",
  allDone: "You have finished every lesson!",
  more: "More to explore",
  history: "History",
  historyDetail: "The finds, the players and the guesses",
  questions: "Tut’s questions",
  questionsDetail: "For teachers: add your own",
  setThrows: "In lessons, the throws are set in advance. In a game, they are pure luck.",

  who: "Who is learning?",
  shareHint: "Everyone who shares this device can keep their own stars.",
  guest: "Guest",
  current: "Learning",
  record: (lessons: number, stars: number, answers: number) =>
    `Lessons: ${number(lessons)} · Stars: ${number(stars)} · Answers: ${number(answers)}`,
  add: "Add a learner",
  edit: (name: string) => `Rename or delete ${name}`,
  nameTitle: "Name this learner",
  name: "Name",
  deleteTitle: "Delete this learner?",
  deleteWarning: (name: string) => `The stars and progress of ${name} will be gone for good. Saved games stay.`,
};
