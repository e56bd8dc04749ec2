import { number, plural } from "..";
import type { Who } from "./board";

/** The end of a game. */
export const text = {
  why: {
    off: ({ you, name }: Who) =>
      you ? "You got all your pieces off the board first." : `${name} got every piece off the board first.`,
    homes: ({ you, name }: Who) =>
      you ? "You got all your pieces home first." : `${name} got every piece home first.`,
    most: ({ you, name }: Who) =>
      you ? "You got more pieces off the board." : `${name} got more pieces off the board.`,
    stuck: "Neither side can move any more.",
    level: "Both sides got the same number of pieces off the board.",
    resigned: ({ you, name }: Who) => (you ? "You resigned." : `${name} resigned.`),
  },
  comfort: {
    close: "So close! You had only one piece left.",
    off: (off: number, all: number) => `You got ${number(off)} of your ${number(all)} pieces off. Well played!`,
    luck: "Every game starts afresh. The sticks may be kinder next time.",
  },
  lasted: (throws: number) =>
    plural(throws, { one: "The game took 1 throw.", other: `The game took ${number(throws)} throws.` }),
  stepUp: (level: string) => `Try the next level: ${level}`,

  resign: {
    open: "Resign",
    title: "Give up this game?",
    warning: "The game ends here, and counts as a loss. To play on later instead, just leave: it is saved.",
    warningForAll: "The game ends here for everyone, and whoever resigns has lost it.",
    keep: "Keep playing",
    confirm: ({ you, name }: Who) => (you ? "I resign" : `${name} resigns`),
  },
  finishRace: "Finish the race",
};
