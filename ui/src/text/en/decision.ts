import { and, number, or, plural } from "..";
import type { Who } from "./board";

type Numbers = readonly number[];

/** The choices that are not a piece: a saved throw, a part of a split throw, and what to do in the water. */
export const text = {
  caption: { saved: "Saved", split: "Move by" },
  group: { saved: "The saved throw to play", split: "How far the next piece moves" },
  amount: (by: number) => `Move by ${number(by)}`,
  saved: (by: number, count: number) =>
    plural(count, { one: `Move by ${number(by)}`, other: `Move by ${number(by)}, saved ${number(count)} times` }),
  unplayable: "No piece can use it now.",
  times: (count: number) => `×${number(count)}`,
  savedThrows: (throws: Numbers) =>
    plural(throws.length, { one: `The saved throw is ${and(throws)}.`, other: `The saved throws are ${and(throws)}.` }),
  left: (left: number) => `You have ${left} left to share out.`,
  couldMove: (amounts: Numbers) => `It can move by ${or(amounts)}.`,

  inWater: "In the water",
  try: "Try for a 4",
  giveUp: "Give up",
  drop: "Drop it",

  ask: {
    saved: ({ you, name }: Who, by: number) =>
      you ? `Move by ${by}, or pick another saved throw.` : `${name}, move by ${by}, or pick another throw.`,
    split: ({ you, name }: Who, by: number) =>
      you ? `Move a piece by ${by}, or split the throw.` : `${name}, move by ${by}, or split the throw.`,
    part: (by: number, left: number, rest = left - by) => `Move a piece by ${by}. Others will share the last ${rest}.`,
    rest: (left: number) => `Now move another piece by the last ${left}.`,
    restOrPart: (left: number) => `Move another piece by ${left}, or split again.`,
    enterOrMove: ({ you, name }: Who) =>
      you ? "Bring a piece in, or move one by 1." : `${name}, bring a piece in, or move one by 1.`,
    another: (by: number) => `No piece can move by ${by}. Pick another number.`,
    offOrDrop: ({ you, name }: Who, by: number) =>
      you ? `Take a piece off, or drop the ${by}.` : `${name}, take a piece off, or drop the ${by}.`,
    offOrBack: ({ you, name }: Who, by: number) =>
      you ? `Take a piece off, or move one back by ${by}.` : `${name}, go off, or move back by ${by}.`,
    water: ({ you, name }: Who) =>
      you ? "You are in the water! Try for a 4, or give up." : `${name}, try for a 4, or give up.`,
    giveUp: ({ you, name }: Who) =>
      you ? "You cannot go off yet, so you must give up." : `${name} cannot go off yet, and must give up.`,
  },
  throwForFour: ({ you, name }: Who) => (you ? "Throw a 4 to get out!" : `${name}, throw a 4 to get out!`),
  waterOdds: (to: number) => `Only a 4 takes the piece off. Giving up sends it to ${to}.`,

  task: {
    saved: (throws: Numbers) =>
      plural(throws.length, {
        one: `You have a ${and(throws)} left to play.`,
        other: `You have saved ${and(throws)}.`,
      }),
    water: "You are in the water. Try for a 4, or give up?",
  },
};
