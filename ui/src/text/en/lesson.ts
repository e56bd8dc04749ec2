import { number, plural } from "..";
import type { RuleSet } from "../../platform";

export const text = {
  stepsDone: (done: number, all: number) => `${number(done)} of ${number(all)} steps done`,
  restart: "Start this lesson again",
  hint: "Hint",
  showMe: "Show me",
  next: "Next",
  toAnswers: "To the answers",
  tone: { right: "Right!", wrong: "Not quite.", hint: "Hint" },

  watch: "Watch",
  throw: "Throw",
  pass: "Pass",
  tapThrow: "Tap Throw.",
  tapPiece: (distance: number) => `Tap a piece to move it by ${number(distance)}.`,
  tapTarget: "Tap that square to move.",
  tapOff: "Tap the drawer marked Off.",
  noMove: "There is no move. Tap your piece to see why.",
  advice: {
    water: "Careful! One move lands in the water. Look where each line ends.",
    swap: "You can swap with a reel! Which cone lands on it?",
    off: "A cone can go off the board!",
  },
  rules: {
    standard: "Standard rules",
    johnstone: "Johnstone’s rules",
    kendall: "Kendall in short",
    "kendall-five": "Kendall Five",
    bell: "Bell’s race",
    neely: "Neely’s rules",
    tut: "Tut’s rules",
    "kendall-full": "Kendall Full",
    jequier: "Jéquier’s rules",
    piccione: "Piccione’s rules",
    "bell-capture": "Bell Capture",
  } satisfies Record<RuleSet, string>,

  sign: (square: number) => `The sign on square ${number(square)}`,
  sticks: (light: number, dark: number) => `Four sticks: ${number(light)} light and ${number(dark)} dark`,
  ways: (ways: number) => plural(ways, { one: "1 way", other: `${number(ways)} ways` }),
  odds: (value: number, ways: number, all: number) => `A ${number(value)}: ${number(ways)} in ${number(all)}`,

  /** By the number of stars. */
  praise: ["You did it!", "Well done!", "Perfect!"],
  noSlips: "Not a single slip.",
  moreStars: "Do it again with no slips to win every star.",
  readyToPlay: "You know how to play Senet. Try a short game, or meet the special houses.",
  chapterDone: (chapter: string) => `You have finished “${chapter}”!`,
  again: "Again",
  allLessons: "All lessons",
  nextLesson: "Next lesson",
  play: "Play a game",
  playGame: (game: string) => `Play ${game}`,
};
