import { and, number } from "..";
import type { TwentyVariant } from "../../platform";

export const text = {
  boardName: "Twenty Squares board",
  rosette: "rosette",
  squares: {
    own: "Each side has its own, so nobody is bumped here.",
    ownRosette: "It is a rosette: landing here earns another throw.",
    shared: "Both sides pass here, so a piece can be bumped.",
    sharedRosette: "It is a rosette: a piece here is safe, and landing here earns another throw.",
    last: "From here, a 1 takes a piece off.",
  },
  opening: "Race every piece along your own row, up the middle, and off the board.",

  setup: {
    modern: "Both boards are ancient: the older is that of the Royal Game of Ur. These rules are modern.",
    board: "Board",
    boards: { twenty: "Egyptian", ur: "Ur" } satisfies Record<TwentyVariant, string>,
    like: {
      twenty: "One long chase.",
      ur: "Older, with a safe finish.",
    } satisfies Record<TwentyVariant, string>,
    more: "Series and real sticks",
    sticksNeedFriend: "To throw real sticks, play against a friend.",
    rules: "Rules",
    lessons: "Learn",
    history: "History",
  },

  rules: {
    legend:
      "No Egyptian rules for this game survive. These are Irving Finkel’s simple, modern rules for the Royal Game of Ur, which we use on the Egyptian board too. † marks what we chose ourselves.",
    aim: (pieces: number) => `Be the first to take all your pieces off the board. Each side has ${number(pieces)}.`,
    path: "Your pieces go along your own row from 1 to 4, and then up the middle row, which both sides share.",
    pathBack: (first: number) => `On ${number(first)} they turn back into your own row.`,
    waiting: "Every piece starts off the board, waiting to come in.",
    first: "The cones throw first.",
    sticks: "Count the light sides of the four sticks: 0 to 4. A 2 is the most common throw.",
    pass: "If you throw 0, or have no move, you pass.",
    must: "If you can move, you must.",
    enter: "A waiting piece comes in on the square whose number you threw.",
    move: "Or move one piece forward by your throw. It can jump any piece, but cannot land on one of your own.",
    bump: "Land on a rival in the middle row, and it is bumped: it goes back to waiting.",
    rosettes: (squares: readonly number[]) => `The flowers on ${and(squares)} are rosettes.`,
    again: "Land on a rosette, and you throw again.",
    safe: "A piece on a rosette is safe: no rival can land on it.",
    off: (last: number) => `A piece goes off with the exact throw that takes it one step past ${number(last)}.`,
    noAgain: "Going off earns no extra throw.",
    series: "In a series, each win scores 1.",
  },
};
