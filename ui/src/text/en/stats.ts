import { date, number, percent, plural } from "..";
import type { DiceName, Fit, Thrower, ThrowSource } from "../../platform";

/** Losses a decision are small, so they always have two digits. */
const chance = (share: number): string => percent(share, 2);

export const text = {
  title: "Statistics",
  empty: "Finish a game, and your results and throws will show here.",
  game: "Game",
  ruleSet: "Rule set",
  allRules: "All rule sets",

  results: "Results against the computer",
  noResults: "You have not finished a game against the computer yet.",
  level: "Level",
  played: "Played",
  won: "Won",
  share: "Share won",
  drawn: (games: number) => plural(games, { one: "One game was a draw.", other: `${number(games)} games were draws.` }),
  helped: (games: number) =>
    plural(games, {
      one: "One win had help, such as a hint or an undo.",
      other: `${number(games)} wins had help, such as a hint or an undo.`,
    }),
  betweenPeople: (games: number) =>
    plural(games, {
      one: "One game between people is not counted here.",
      other: `${number(games)} games between people are not counted here.`,
    }),
  imported: (games: number) =>
    plural(games, {
      one: "One imported game counts only for its throws.",
      other: `${number(games)} imported games count only for their throws.`,
    }),
  fromPosition: (games: number) =>
    plural(games, {
      one: "One game that began part-way counts only for its throws.",
      other: `${number(games)} games that began part-way count only for their throws.`,
    }),

  loss: "How well you choose",
  lossLead: "The chance of winning that you give away in an average decision, game by game. Lower is better.",
  lossGraph: "Chance of winning given away a decision",
  /** In a language that is written from right to left, the graph is mirrored: the newest game is on the left. */
  lossKey: (games: number) =>
    `Each dot is a game, the newest on the right. The line is the average of the last ${games}.`,
  lossOf: (time: number, rules: string, level: string, loss: number) =>
    `${date(time)}, ${rules}, against ${level}: ${chance(loss)} a decision.`,
  chance,
  noLosses: "Finish a game against the computer to start this graph.",

  throws: "Are the throws fair?",
  throwsLead:
    "Every throw of your finished games, beside the true odds. The computer uses the same sticks, and never sees a throw early.",
  source: {
    app: "Thrown by the app",
    "by-hand": "Entered by hand",
    imported: "From imported games",
  } satisfies Record<ThrowSource, string>,
  device: {
    "sticks-five": "Sticks, with a high throw of 5",
    "sticks-six": "Sticks, with a high throw of 6",
    "sticks-zero": "Sticks, which can count 0",
    die: "The die",
    "die-six": "The die, with its 5",
    "die-four": "The four-sided die",
    knucklebone: "The knucklebone",
  } satisfies Record<DiceName, string>,
  thrower: { person: "You", computer: "Computer", cones: "Cones", reels: "Reels" } satisfies Record<Thrower, string>,
  value: "Throw",
  odds: "True odds",
  seen: (share: number, count: number) => `${percent(share, 1)} (${number(count)})`,
  total: "Throws",
  fitRow: "Fair?",
  fit: { "too-few": "Too few to tell", usual: "Looks fair", unusual: "Unusual" } satisfies Record<Fit, string>,
  marks: "The mark on each bar is the true odds. Even fair throws look unusual one time in a hundred.",
};
