import { and, joined, number, percent, plural } from "..";
import type { Grade, Upside } from "../../platform";

/** What a reason is about: its squares, and the name of the play that it is compared with. */
export interface About {
  squares: readonly number[];
  other: string;
}

export type Upsides = { [T in Upside["type"]]: (merit: Extract<Upside, { type: T }> & About) => string };

/** A gain or loss of win chance, with digits enough that a small one does not read as nothing. Points are for scores. */
export function chance(share: number): string {
  const size = Math.abs(share) * 100;
  return percent(share, size >= 10 ? 0 : size >= 0.5 ? 1 : 2);
}

export const signed = (share: number): string => (share < 0 ? `−${chance(-share)}` : `+${chance(share)}`);

/** Stands for {throws} in the reasons for a move, always as the object of the verb. */
const throws = (ways: number, of: number): string =>
  plural(ways, { one: `1 throw in ${of}`, other: `${ways} throws in ${of}` });

/** Stands for {count} in the reasons for a move: no throws at all. */
const count = (ways: number): string => (ways === 0 ? "none" : number(ways));

/** Why a move is good. {other} is another move, as in “12 to 15”. No player is named: a review explains both sides. */
const upsides: Upsides = {
  wins: () => "It wins the game!",
  "avoids-water": ({ other }) => `It keeps clear of the water, where “${other}” falls in.`,
  "goes-off": ({ pieces }) =>
    plural(pieces, { one: "It takes a piece off the board.", other: `It takes ${pieces} pieces off the board.` }),
  swaps: ({ squares }) => `It lands on the rival on ${and(squares)}, and swaps it back.`,
  bumps: ({ squares }) => `It bumps the rival on ${and(squares)}, which must start again.`,
  "claims-homes": () => "It reaches square 1 first, and wins the odd squares.",
  "comes-home": ({ squares }) =>
    plural(squares.length, {
      one: `The piece on ${and(squares)} is then home for good.`,
      other: `The pieces on ${and(squares)} are then home for good.`,
    }),
  "throws-again": () => "It earns another throw.",
  enters: ({ squares }) => `It brings a new piece into the race, on ${and(squares)}.`,
  "makes-block": ({ squares }) => `It makes a block on ${and(squares)}, which no rival can pass.`,
  "keeps-block": ({ squares, other }) =>
    `It keeps the block on ${and(squares)}, while “${other}” takes a piece out of it.`,
  "makes-pair": ({ squares }) =>
    squares.length === 2
      ? `It makes a pair on ${and(squares)}, which no rival can land on.`
      : `It puts ${and(squares)} side by side, where no rival can land on them.`,
  "keeps-pair": ({ squares, other }) => `It keeps ${and(squares)} safe, side by side, while “${other}” splits them up.`,
  "reaches-safety": ({ squares }) => `It lands on ${and(squares)}, a safe square.`,
  "keeps-safety": ({ squares, other }) => `It leaves a piece safe on ${and(squares)}, while “${other}” moves it.`,
  "reaches-stop": () => "It lands right on 26, where every piece must stop.",
  "leaves-row-one": ({ left }) =>
    left === 0
      ? "It takes the last piece out of the first row, so pieces may go off."
      : "It takes a piece out of the first row. None can go off until all have left it.",
  escapes: ({ squares }) => `It takes the piece on ${and(squares)} out of the rival's reach.`,
  "fewer-risks": ({ ways, otherWays, of, other }) =>
    ways === 0
      ? `It leaves no throw that can send a piece back, where “${other}” leaves ${otherWays} in ${of}.`
      : `It leaves ${throws(ways, of)} that can send a piece back, where “${other}” leaves ${otherWays}.`,
  "fewer-drownings": ({ ways, otherWays, of, other }) =>
    ways === 0
      ? `It leaves no throw that forces a piece into the water, where “${other}” leaves ${otherWays} in ${of}.`
      : `It leaves ${throws(ways, of)} that would force a piece into the water, where “${other}” leaves ${otherWays}.`,
  "fewer-stuck": ({ ways, otherWays, of, other }) =>
    ways === 0
      ? `It leaves a way forward for every next throw, where “${other}” wastes ${otherWays} in ${of}.`
      : `It leaves ${throws(ways, of)} with no way forward, where “${other}” leaves ${otherWays}.`,
  "more-shots": ({ ways, otherWays, of, other }) =>
    `It lines up ${throws(ways, of)} to send a rival back, where “${other}” has ${count(otherWays)}.`,
  "more-exits": ({ ways, otherWays, of, other }) =>
    `It lines up ${throws(ways, of)} to take a piece off, where “${other}” has ${count(otherWays)}.`,
  "holds-up": ({ ways, otherWays, of, other }) =>
    `It holds the rival up on ${throws(ways, of)}, where “${other}” does on ${count(otherWays)}.`,
  traps: ({ ways, of, squares }) =>
    `It sets a trap: on ${throws(ways, of)}, the rival is stuck behind ${and(squares)} and loses.`,
  "goes-further": ({ by, other }) =>
    plural(by, {
      one: `It gets 1 square further in the race than “${other}”.`,
      other: `It gets ${by} squares further in the race than “${other}”.`,
    }),
  "stays-behind": ({ squares }) => `It leaves the piece on ${and(squares)} at the back, behind a rival.`,
  "moves-hindmost": ({ squares }) => `It brings up the piece at the back, from ${and(squares)}.`,
  "moves-foremost": ({ squares }) => `It runs on with the piece at the front, from ${and(squares)}.`,
  "looks-ahead": ({ other }) => `There is no simple reason. Looking ahead, it does at least as well as “${other}”.`,
  captures: ({ squares }) => `It captures the rival on ${and(squares)}, which is then out of the game.`,
  "sends-back": ({ squares, to }) => `It lands on the rival on ${and(squares)}, and sends it back to ${to}.`,
  sinks: ({ squares }) => `It lands on the rival on ${and(squares)}, and pushes it into the water.`,
  "reaches-row-three": ({ left }) =>
    left === 0
      ? "It brings the last piece into the third row, so pieces may go off."
      : "It brings a piece into the third row. None can go off until all are there.",
  "tries-for-four": () => "A 4 would take the piece off the board, and giving up would send it a long way back.",
  "leaves-water": ({ squares }) =>
    `A 4 is rare. Giving up puts the piece on ${and(squares)}, and gets you moving again.`,
  "keeps-throws-useful": ({ other }) =>
    `Each throw that is left can still move a piece forward. After “${other}”, one of them could not.`,
  "sets-up-hit": ({ squares }) =>
    plural(squares.length, {
      one: `A throw that is left can then hit the rival on ${and(squares)}.`,
      other: `It brings the rivals on ${and(squares)} within reach of the throws that are left.`,
    }),
  "fewer-captures": ({ ways, otherWays, of, other }) =>
    ways === 0
      ? `It leaves no throw that can capture a piece, where “${other}” leaves ${otherWays} in ${of}.`
      : `It leaves ${throws(ways, of)} that can capture a piece, where “${other}” leaves ${otherWays}.`,
  "more-extra-throws": ({ ways, otherWays, of, other }) =>
    `It lines up ${throws(ways, of)} to land on a square that earns another throw, where “${other}” has ${count(otherWays)}.`,
  "more-captures": ({ ways, otherWays, of, other }) =>
    `It lines up ${throws(ways, of)} to capture a rival, where “${other}” has ${count(otherWays)}.`,
};

export const coach = {
  play: {
    stay: "stay",
    try: "try for a 4",
    "give-up": "give up",
    drop: "drop the throw",
    save: "save the throw",
    pass: "pass",
    dropSaved: (value: number) => `drop the ${value}`,
    withSaved: (play: string, value: number) => `${play}, with the ${value}`,
    /** Joins the moves of one play, as in “26 to 28, then 12 to 14”. */
    steps: (steps: readonly string[]) => joined(steps, (earlier, next) => `${earlier}, then ${next}`),
  },
  upsides,
  grade: {
    best: "Best",
    good: "Good",
    slip: "Slip",
    mistake: "Mistake",
    "big-mistake": "Big mistake",
  } satisfies Record<Grade, string>,

  hint: "Hint",
  best: (play: string) => `Best move: ${play}`,
  onlyMove: "It is the only move.",
  close: (other: string) => `It is a close call: “${other}” is about as good.`,
  winsAfter: (chance: number) => `After it, the chance of winning is about ${percent(chance)}.`,
  more: "More about this hint",
  noted: "This game notes that a hint was used.",

  chance: (name: string, chance: number) => `${name}: ${percent(chance)} chance of winning`,
  noChance: "No chance of winning is known yet",

  warning: {
    title: "Are you sure?",
    cost: (play: string, loss: number) =>
      `There is a much better move than “${play}”. This one would lower your chance of winning by about ${chance(loss)}.`,
    think: "Think again",
    play: "Play it anyway",
  },
  unfinished: {
    title: "This game is not over",
    cost: "The coach will show you chances of winning and better moves. So the game will be marked as played with help.",
    agree: "Show me anyway",
  },
  showBar: "Show win chance",
  hideBar: "Hide win chance",
  review: "Review",
  analysisBoard: "Analysis board",
  analyse: "Analyse this position",

  exercise: {
    task: {
      cones: (value: number) => `You have the cones, and threw ${value}.`,
      reels: (value: number) => `You have the reels, and threw ${value}.`,
      pyramids: (value: number) => `You have the pyramids, and threw ${value}.`,
    },
    find: "Find the best move.",
    solved: "That's it!",
    followed: "That is the move.",
    shown: "You saw the answer first, so this one counts as shown, not solved.",
    good: "That is a good move.",
    nearly: (best: string) => `The coach would play “${best}”, but it is very close.`,
    wrong: "Not quite.",
    cost: (play: string, loss: number) => `“${play}” lowers the chance of winning by ${chance(loss)}.`,
    answer: "Show answer",
    playIt: "Now play it yourself.",
    rules: "Rules",
  },
  grading: (games: number) =>
    plural(games, { one: "Looking through one more game…", other: `Looking through ${number(games)} more games…` }),
};
