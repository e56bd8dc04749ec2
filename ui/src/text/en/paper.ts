import { number } from "..";
import type { ClaimKind } from "../../platform";

const signs: Record<number, string> = {
  15: "The ankh, the sign for life",
  26: "The sign for good, three times",
  27: "Ripples of water",
  28: "Three birds",
  29: "Two seated men",
  30: "A falcon, the bird of Horus",
};

export const text = {
  title: "Pages to print",
  rules: "Rules",
  pages: "Pages",
  page: {
    board: "Board and pieces",
    sticks: "Make the sticks",
    card: "Rule card",
    worksheet: "Worksheet",
    answers: "Answers",
  },
  preview: (page: string) => `A picture of the page: ${page}`,
  hint: "Each is one page in black and white, on A4 or Letter paper.",
  print: "Print, or save as PDF",
  cannotPrint:
    "The phone app cannot print. Open Senet in this phone’s browser, or on a computer, and print from there.",
  foot: (rules: string) => `Senet, the game of ancient Egypt. Rules: ${rules}.`,

  boardHint: "Cut along the dashed lines. Glue the board and the pieces to card, and they will last.",
  boardPath: "Follow the numbers and the arrows. The path turns twice, like a snake.",
  cones: (count: number) => `Cones: you need ${number(count)}.`,
  reels: (count: number) => `Reels: you need ${number(count)}.`,
  spares: "There is one of each to spare.",

  sticksIntro: "The Egyptians threw four sticks where we roll a die. Each stick has a light side and a dark side.",
  ofWood: "From lolly sticks",
  ofWoodSteps: [
    "Take four flat wooden sticks.",
    "Colour one side of each stick dark, and leave the other side light.",
    "Hold all four together, and drop them on the table.",
  ],
  ofPaper: "Or from this page",
  ofPaperSteps: [
    "Cut out the four strips along the dashed lines.",
    "Fold each along its middle, around a strip of card.",
    "Glue it shut, with the dark side on one face and the light side on the other.",
  ],
  counting: "Count the light sides",
  counts: (value: number) => `counts ${number(value)}`,
  otherThrow: "These rules throw something else: see the rule card. The sticks serve most other rules.",

  worksheetTitle: "The houses of Senet",
  answersTitle: "The houses of Senet: answers",
  name: "Name:",
  worksheetIntro: "Some squares of a Senet board have a sign, and are called houses.",
  numbering: "1. Follow the path from square 1. Write its number on each square that has a sign.",
  matching: "2. What does each sign show? Write its letter in the box.",
  letters: ["A", "B", "C", "D", "E", "F"],
  signs,
  doing: "3. Read the rule card. What happens on each of these squares?",
  square: (square: number) => `Square ${number(square)}`,
  knowing: "4. No rule book survives. Tick how we know each of these.",
  claims: {
    signs: "Some ancient boards have signs on their last squares.",
    rules: "The rules on our rule card.",
    luck: "Square 26 was lucky, and square 27 was a danger.",
  },
  ways: {
    evidence: "Objects show it",
    interpretation: "Scholars think so",
    modern: "Made up in modern times",
  } satisfies Record<ClaimKind, string>,
};
