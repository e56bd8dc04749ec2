import { and, joined, number, plural } from "..";
import type { AgainCause, DiceName, Role, SentCause } from "../../platform";

/** A player in a sentence: "you", or a name. */
export interface Who {
  you: boolean;
  name: string;
  /** Nobody sits in this seat to read what is said to it. */
  computer?: boolean;
}

const houses: Record<number, string> = {
  15: "House of Rebirth",
  26: "House of Happiness",
  27: "House of Water",
  28: "House of Three Truths",
  29: "House of Re-Atum",
  30: "House of Horus",
};

const roles: Record<Role, string> = {
  entry: "Waiting pieces can come in here.",
  safe: "A piece here is safe.",
  lucky: "Landing here earns another throw.",
  stalemate: "A rival whose only move would land on a piece here loses.",
  water: "A piece that lands here is washed back to 15.",
  "water-restarts": "A piece that lands here is washed back to the first empty square.",
  holds: "A piece that lands here stays, until a 4 takes it off or its side gives up.",
  "water-barred": "No piece may land here while 15 is taken.",
  rebirth: "The water carries pieces back here.",
  "takes-hits": "A piece that is hit is sent here.",
  stop: "Every piece must stop here.",
  trap: "A piece that would overshoot 26 falls in here.",
  drowns: "A piece that is hit here is pushed into the water.",
  capture: "A piece that is hit here is out of the game.",
  "must-leave": "A piece here must move when it can.",
  "any-exit": "Any throw takes a piece off from here.",
  "row-two": "A piece here keeps its side from going off.",
  "exact-exit": "A piece here needs the exact throw to go off.",
  "row-one": "A piece here keeps its side from going off.",
  claim: "The first piece here wins the odd squares.",
  home: "It is a home to fill.",
};

const devices: Record<DiceName, string> = {
  "sticks-zero": "The four sticks",
  "sticks-five": "The four sticks",
  "sticks-six": "The four sticks",
  die: "The die",
  "die-six": "The die",
  "die-four": "The four-sided die",
  knucklebone: "The knucklebone",
};

const sticksShow = (value: number): string =>
  value > 4 ? `No light side is up, which counts ${value}` : `The sticks show ${value}`;

const dieShows = (value: number): string => `The die shows ${value}`;

const showing: Record<DiceName, (value: number) => string> = {
  "sticks-zero": sticksShow,
  "sticks-five": sticksShow,
  "sticks-six": sticksShow,
  die: dieShows,
  "die-six": dieShows,
  "die-four": dieShows,
  knucklebone: (value) => `The knucklebone shows ${value}`,
};

const throwsAgain: Record<AgainCause, (who: Who) => string> = {
  throw: ({ you, name }) => (you ? "You get another throw." : `${name} gets another throw.`),
  square: ({ you, name }) => (you ? "That square gives you another throw." : `${name} earns another throw there.`),
  off: ({ you, name }) => (you ? "Going off gives you another throw." : `${name} earns another throw for that.`),
};

const sent: Record<Exclude<SentCause, "stranded">, (who: Who, to: number) => string> = {
  hit: ({ you, name }, to) => (you ? `Your piece was sent to ${to}.` : `${name}'s piece was sent to ${to}.`),
  drowned: ({ you, name }) =>
    you ? "Your piece was pushed into the water." : `${name}'s piece was pushed into the water.`,
  "gave-up": ({ you, name }, to) =>
    you ? `You gave up, and went back to ${to}.` : `${name} gave up, and went back to ${to}.`,
};

export const board = {
  name: "Senet board",
  /** Sets whole sentences one after another. */
  sentences: (sentences: readonly string[]) => sentences.join(" "),
  /** Adds a fact to a button's name, as in “Square 15, House of Rebirth, empty”. */
  label: (facts: readonly string[]) => joined(facts, (earlier, next) => `${earlier}, ${next}`),

  square: (square: number) => `Square ${square}`,
  houses,
  row: {
    cones: (who?: Who) => (who?.you ? "your row" : "the cones' row"),
    reels: (who?: Who) => (who?.you ? "your row" : "the reels' row"),
  },
  rivalsRow: "That side of the board is your rival's. Your pieces use your own row, and the middle one.",
  empty: "empty",
  atHome: "at home",
  held: "must move next",
  locked: "not free yet",
  canMove: "can move",
  moveHere: "move here",
  piece: {
    cones: (who?: Who) => (!who ? "cone" : who.you ? "your cone" : `${who.name}'s cone`),
    reels: (who?: Who) => (!who ? "reel" : who.you ? "your reel" : `${who.name}'s reel`),
    pyramids: (who?: Who) => (!who ? "pyramid" : who.you ? "your pyramid" : `${who.name}'s pyramid`),
  },
  count: {
    cones: (count: number) => plural(count, { one: "1 cone", other: `${count} cones` }),
    reels: (count: number) => plural(count, { one: "1 reel", other: `${count} reels` }),
    pyramids: (count: number) => plural(count, { one: "1 pyramid", other: `${count} pyramids` }),
  },
  sides: { cones: "Cones", reels: "Reels", pyramids: "Pyramids" },
  /** Read out by a screen reader. Each must hold the word that is written on its drawer, under drawerLabels. */
  drawers: { waiting: "Waiting pieces", off: "Off the board", captured: "Lost pieces" },
  aboutDrawers: {
    waiting: "Pieces wait here to come in.",
    off: "Pieces that have gone off the board rest here.",
    captured: "These pieces were captured, and are out of the game.",
  },
  drawerLabels: { waiting: "Waiting", off: "Off", captured: "Lost" },
  rival: "Your rival",
  playerOf: { cones: "The cone player", reels: "The reel player" },
  devices,
  showing,

  isSquare: (square: number) => `This is square ${square}.`,
  isHouse: (square: number, house: string) => `Square ${square} is the ${house}.`,
  roles,
  /** For the water, where another sentence says what it does. */
  isWater: "Watch out!",
  waterWaits: "A piece that lands here leaves the board, and must start again.",
  noRole: "Nothing special happens here under these rules.",

  position: {
    side: (pieces: string, who?: Who) =>
      !who ? `${pieces}.` : who.you ? `${pieces} are yours.` : `${pieces} are played by ${who.name}.`,
    on: (squares: readonly number[]) =>
      plural(squares.length, { one: `One is on ${and(squares)}.`, other: `They are on ${and(squares)}.` }),
    noneOn: "None is on the board.",
    home: (count: number) => plural(count, { one: "One is home.", other: `${count} are home.` }),
    waiting: (count: number) => plural(count, { one: "One is waiting.", other: `${count} are waiting.` }),
    off: (count: number) => plural(count, { one: "One is off.", other: `${count} are off.` }),
    captured: (count: number) => plural(count, { one: "One was captured.", other: `${count} were captured.` }),
    held: (square: number) => `The one on ${square} must move next.`,
    locked: (count: number) => plural(count, { one: "One is not free yet.", other: `${count} are not free yet.` }),
  },

  moveNames: {
    move: (from: number, to: number) => `${from} to ${to}`,
    enter: (to: number) => `in on ${to}`,
    off: (from: number) => `off from ${from}`,
  },

  remainder: (left: number) => `You have ${left} left over. Move another piece by ${left}, or let it go.`,
  undone: "That is taken back.",
  preview: {
    move: (to: number) => `This piece lands on ${to}.`,
    back: (to: number) => `This piece goes back to ${to}.`,
    enter: (to: number) => `This piece comes in on ${to}.`,
    off: "This piece goes off the board!",
    swap: (to: number) => `The rival there swaps to ${to}.`,
    bump: "The rival there is bumped off, and must start again.",
    send: (to: number) => `The rival there is sent to ${to}.`,
    drown: "The rival there is pushed into the water.",
    capture: "The rival there is captured!",
    sink: "That is the water! It will be stuck there.",
    water: (to: number) => `That is the water! It is washed back to ${to}.`,
    waterOut: "That is the water! It must start again.",
    again: "That square gives another throw!",
    claim: "It wins the odd squares for your side.",
    home: (squares: readonly number[]) =>
      plural(squares.length, {
        one: `The piece on ${and(squares)} will be home.`,
        other: `The pieces on ${and(squares)} will be home.`,
      }),
  },

  events: {
    threw: ({ you, name }: Who, value: number) => (you ? `You threw ${value}.` : `${name} threw ${value}.`),
    wonThrowOff: ({ you, name }: Who) =>
      you ? "You take the reels and go first." : `${name} takes the reels and goes first.`,
    moved: ({ you, name }: Who, from: number, to: number) =>
      you ? `You moved from ${from} to ${to}.` : `${name} moved from ${from} to ${to}.`,
    movedBack: ({ you, name }: Who, from: number, to: number) =>
      you ? `You had to go back from ${from} to ${to}.` : `${name} had to go back from ${from} to ${to}.`,
    entered: ({ you, name }: Who, to: number) =>
      you ? `You brought a piece in on ${to}.` : `${name} brought a piece in on ${to}.`,
    wentOff: ({ you, name }: Who, from: number) =>
      you ? `You took a piece off from ${from}.` : `${name} took a piece off from ${from}.`,
    swapped: ({ you, name }: Who, to: number) =>
      you ? `Your piece was swapped to ${to}.` : `${name}'s piece was swapped to ${to}.`,
    bumped: ({ you, name }: Who) =>
      you ? "Your piece was bumped, and must start again." : `${name}'s piece was bumped, and must start again.`,
    sent,
    stranded: "The new piece goes back to waiting.",
    captured: ({ you, name }: Who) => (you ? "Your piece was captured." : `${name}'s piece was captured.`),
    sank: "It is stuck in the water.",
    tries: ({ you, name }: Who) => (you ? "You try for a 4." : `${name} tries for a 4.`),
    saved: (value: number) => `The ${value} is saved.`,
    used: ({ you, name }: Who, value: number) => (you ? `You played the ${value}.` : `${name} played the ${value}.`),
    dropped: ({ you, name }: Who, value: number) =>
      you ? `You dropped the ${value}.` : `${name} dropped the ${value}.`,
    washed: (to: number) => `The water washed it back to ${to}.`,
    washedOut: "The water washed it away, so it must start again.",
    claimedHomes: ({ you, name }: Who) =>
      you ? "You reached 1 first, and take the odd squares." : `${name} reached 1 first, and takes the odd squares.`,
    cameHome: ({ you, name }: Who, squares: readonly number[]) =>
      you ? `You are home on ${and(squares)}.` : `${name} is home on ${and(squares)}.`,
    passed: ({ you, name }: Who) => (you ? "You cannot move." : `${name} cannot move.`),
    stayed: ({ you, name }: Who) => (you ? "You stayed where it is safe." : `${name} stayed where it is safe.`),
    forfeited: ({ you, name }: Who) => (you ? "You lose this throw." : `${name} loses this throw.`),
    throwsAgain,
    stalemated: ({ you, name }: Who, squares: readonly number[]) =>
      you
        ? `You are stuck behind the piece on ${and(squares)}, and lose.`
        : `${name} is stuck behind the piece on ${and(squares)}, and loses.`,
    won: ({ you, name, computer }: Who) => (you ? "You win!" : computer ? `${name} wins this time.` : `${name} wins!`),
    afterlife: "All the pieces of both sides enter the afterlife together.",
    stalled: (throws: number) => `No piece has gone off for ${number(throws)} throws.`,
    drawn: "The game is a draw.",
  },
};
