import { number, or } from "..";
import type { Backward, Device, OffNeeds } from "../../platform";

export const text = {
  newTitle: "Make house rules",
  editTitle: "Edit house rules",
  name: "Name",
  namePlaceholder: "Grandma’s set",
  keptHint: "Games that are under way keep the rules that they began with.",
  base: "Start from",
  baseHint: "Your own answers stay. The other answers, and the score, follow this set.",
  reset: "Clear my answers",

  leaflet: "What does your leaflet say?",
  pieces: "How many pieces has each side?",
  device: "What do you throw?",
  devices: {
    "sticks-five": "Sticks; all dark counts 5",
    "sticks-six": "Sticks; all dark counts 6",
    die: "A die",
    knucklebone: "A knucklebone",
  } satisfies Record<Device, string>,
  again: "Which throws earn another?",
  hit: "What happens to a piece that is hit?",
  hits: {
    swap: "The two swap places",
    rebirth: "It goes to 15",
    "lowest-empty": "It goes to the lowest empty square",
    wait: "It waits to enter again",
  },
  waterHolds: "What happens in the water, on 27?",
  holds: { no: "The piece goes back at once", yes: "The piece stays, to try for a 4" },
  stop: "Must every piece stop on 26?",
  stops: { open: "No", stop: "Yes" },

  more: { throws: "More about throws", moves: "More about moving", end: "More about the last squares" },
  changed: (count: number) => `${number(count)} changed`,

  throwOff: "Throw to see who starts",
  throwOffHint: "The first to throw a 1 takes the reels, and begins.",
  fiveLosesTurn: "A 5 on the die loses the turn",
  fiveLosesTurnHint: "Otherwise a 5 is rolled again.",
  savesThrows: "Save throws",
  savesThrowsHint: "Make all your throws first, then play them in any order.",
  againAfterPass: "Throw again after a pass",
  againAfterPassHint: "A throw earns another even if it cannot be played.",

  pairs: "Pairs",
  pairsHint: "Two in a row cannot be landed on.",
  blocks: "Blocks",
  blocksHint: "Three in a row cannot be passed.",
  backward: "If no piece can go forward",
  backwards: {
    none: "You pass",
    any: "Any piece goes back",
    "last-three": "A piece on 28 to 30 goes back",
    "before-water": "A piece on 26 or below goes back",
  } satisfies Record<Backward, string>,
  safe: "Safe squares",
  stay: "Staying put",
  stayHint: "A piece on a safe square never has to move.",

  water: "If a piece is sent to 15, and it is taken",
  waters: { "lowest-empty": "It goes to the lowest empty square", "highest-below": "It goes just before 15" },
  waterBarred: "No water while 15 is taken",
  waterBarredHint: "No piece may land on 27 until 15 is empty.",
  goingOff: "A piece may go off",
  offNeeds: {
    nothing: "At any time",
    "past-row-one": "When all are past the first row",
    "row-three": "When all are in the last row",
  } satisfies Record<OffNeeds, string>,
  exactExits: "Exact throw to go off",
  exactExitsHint: "A throw that is too big cannot take a piece off.",
  anyThrowLeaves30: "Any throw leaves 30",
  anyThrowLeaves30Hint: "A piece on the last square needs no exact throw.",
  remainders: "Leftover throws",
  remaindersHint: "After going off, what is left of the throw may move another piece.",

  noStayOn: (squares: readonly number[]) =>
    `With these rules a piece may not stay on ${or(squares)}. It could shut its rival in for ever, and the game would never end.`,
  drawAfter: (throws: number) =>
    `Some mixes of rules can go round and round. So that yours must end, it is a draw after ${number(throws)} throws with no piece going off.`,
  saved: (name: string) => `“${name}” is saved.`,
  deleted: (name: string) => `“${name}” is deleted.`,
};
