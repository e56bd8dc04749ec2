import { number, percent, plural } from "..";

export const text = {
  title: "Analysis",
  readRules: "Read the rules",

  setUp: "Set up",
  guide: "Tap a square to put a piece there. Tap a piece to take it off.",
  inHand: "Put down",
  rules: "Rules",
  turn: "Whose turn",
  clear: "Clear",
  start: "Reset",
  more: "More…",
  analyse: "Analyse",
  lifted: (square: number) => `Square ${number(square)} is now empty.`,
  put: {
    cones: (square: number) => `A cone is now on square ${number(square)}.`,
    reels: (square: number) => `A reel is now on square ${number(square)}.`,
    pyramids: (square: number) => `A pyramid is now on square ${number(square)}.`,
  },
  nowOff: (pieces: number) =>
    plural(pieces, {
      one: "One piece of that side is now off.",
      other: `${number(pieces)} pieces of that side are now off.`,
    }),

  partsTitle: "The rest of the position",
  reserve: {
    waiting: { cones: "Cones waiting", reels: "Reels waiting", pyramids: "Pyramids waiting" },
    captured: { cones: "Cones captured", reels: "Reels captured", pyramids: "Pyramids captured" },
  },
  restAreOff: "Any other piece that is not on the board has gone off.",
  none: "None",
  saved: {
    title: "Saved throws",
    none: "No throw is saved.",
    list: (values: string) => `Saved throws: ${values}`,
    add: (value: number) => `Save a ${number(value)}`,
    throwing: "Still throwing",
  },
  held: { cones: "Held cone", reels: "Held reel" },
  heldHint: "A piece that gave up in the water must make its side’s next move. Choose its square.",
  unmoved: "Never moved: from square 1 up to",
  unmovedHint: "Each of these pieces waits until the one ahead of it has moved.",

  asText: "The position as text",
  position: "Position",
  textHint:
    "“c=” lists the cones’ squares, and “r=” the reels’. A “w” is a waiting piece, and “turn=” says who throws.",
  use: "Use this position",
  copied: "The position is copied.",
  copyByHand: "The position is selected. Copy it with your device’s own Copy command.",

  toThrow: { cones: "Cones to throw", reels: "Reels to throw", pyramids: "Pyramids to throw" },
  toMove: { cones: "Cones to move", reels: "Reels to move", pyramids: "Pyramids to move" },
  won: { cones: "The cones have won", reels: "The reels have won", pyramids: "The pyramids have won" },
  drawn: "A draw",
  throw: "Throw",
  chances: "Chance of winning",
  pickThrow: "Pick a throw to see its moves.",
  plays: "The moves, best first, each with its chance of winning",
  ranked: (count: number, best: string, win: number) =>
    plural(count, {
      one: `The only move is “${best}”, with a ${percent(win, 1)} chance of winning.`,
      other: `The best of ${number(count)} moves is “${best}”, with a ${percent(win, 1)} chance of winning.`,
    }),
  why: (best: string) => `Why “${best}”?`,
  make: "Play it",

  playOn: "Play on",
  playOnTitle: "Play a game from here",
  youPlay: "You play",
  both: "Both",
  level: "The computer’s level",
  playOnHint: "The game throws its own sticks, and is saved like any other. Its result is left out of your statistics.",
};
