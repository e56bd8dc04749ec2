import { and, number, percent } from "..";
import type { Decider, Help, TurningCause } from "../../platform";
import type { Who } from "./board";
import { chance, signed } from "./coach";

/** A loss below this is not worth a figure. */
const LEAST_LOSS = 0.0005;

const verdict: Record<Decider, (winner: Who) => string> = {
  both: ({ you, name }) =>
    you ? "You won, with better throws and better moves." : `${name} won, with better throws and better moves.`,
  luck: ({ you, name }) => (you ? "You won, with the better throws." : `${name} won, with the better throws.`),
  skill: ({ you, name }) => (you ? "You won, with the better moves." : `${name} won, with the better moves.`),
  neither: ({ you, name }) => (you ? "You won." : `${name} won.`),
};

const turning: Record<TurningCause, (who: Who, value: number) => string> = {
  "lucky-throw": ({ you, name }, value) => (you ? `You threw a lucky ${value}` : `${name} threw a lucky ${value}`),
  "unlucky-throw": ({ you, name }, value) =>
    you ? `You threw an unlucky ${value}` : `${name} threw an unlucky ${value}`,
  mistake: ({ you, name }) => (you ? "You missed a much better move" : `${name} missed a much better move`),
  "wrong-answer": ({ you, name }) => (you ? "You lost a throw to a question" : `${name} lost a throw to a question`),
  "lead-for-good": ({ you, name }) => (you ? "You took the lead for good" : `${name} took the lead for good`),
};

export const text = {
  title: "Review",
  working: "The coach is going through the game…",
  empty: "Nobody has moved yet, so there is nothing to review.",
  verdict,
  drawn: "The game was a draw.",
  open: "This game is not over yet.",

  whose: "Whose moves to show",
  bestMove: ({ you, name }: Who) => (you ? "Your best move" : `${name}’s best move`),
  lesson: "One thing to learn",
  played: ({ you, name }: Who, play: string) => (you ? `You played “${play}”.` : `${name} played “${play}”.`),
  asPlayed: (play: string) => `Played: ${play}`,
  chanceAfter: "Chance of winning",
  noLesson: "Not one slip. Well played!",
  nothingToShow: "No move made much difference in this game.",
  onToLesson: "What to learn",
  full: "Full analysis",

  graph: ({ you, name }: Who) => (you ? "Your chance of winning" : `${name}'s chance of winning`),
  graphValue: (place: string, chance: number) => `${place}: ${percent(chance)}`,
  place: (throwNumber: number) => `Turn ${number(throwNumber)}`,
  end: "The end",
  now: "Now",
  previous: "Previous turn",
  next: "Next turn",
  nextFault: "Next slip",
  chance: ({ you, name }: Who, before: number, after: number) =>
    you
      ? `Your chance went from ${percent(before)} to ${percent(after)}.`
      : `${name}'s chance went from ${percent(before)} to ${percent(after)}.`,
  lucky: "That was a lucky throw.",
  unlucky: "That was an unlucky throw.",
  noChoice: "No choice",
  cost: (loss: number) => `That lowered the chance of winning by ${chance(loss)}.`,
  better: (play: string) => `Better: ${play}`,
  hair: (play: string) => `The coach would play “${play}”, but it is very close.`,
  showBetter: "Show better moves",
  showBetterHint: "Turn it off to find them yourself with “Try again”.",
  retry: "Try again",
  backToReview: "Back to review",

  luckAndSkill: "Luck and skill",
  luckShare: (share: number) => `Luck ${percent(share)}`,
  skillShare: (share: number) => `Skill ${percent(share)}`,
  shares: "How much of the gap between the players came from their throws, and how much from their moves.",
  measure: "What is measured",
  luck: "Luck of the throws",
  loss: "Given away in moves",
  forfeited: "Lost to questions",
  lossEach: "Given away per decision",
  decisions: "Decisions",
  units:
    "Each figure is a chance of winning, added up over the game, so it can pass 100%. Luck is how much better or worse the throws were than the average throw. A draw counts as half a win.",
  bands: (slip: number, mistake: number, big: number) =>
    `Under these rules a slip lowers the chance of winning by more than ${chance(slip)}, a mistake by more than ${chance(mistake)}, and a big mistake by more than ${chance(big)}.`,
  helpUsed: (kinds: readonly string[]) => `Help used in this game: ${and(kinds)}.`,
  help: {
    undo: "undo",
    hint: "hints",
    "win-bar": "the win chance",
    warning: "warnings",
    unspecified: "some that its record does not name",
  } satisfies Record<Help, string>,

  turningPoints: "Key moments",
  turning,
  swing: (throwNumber: number, size: number) => `Turn ${number(throwNumber)} · ${signed(size)}`,

  moves: "Moves",
  which: "Which moves to list",
  faults: (count: number) => `Slips and mistakes (${number(count)})`,
  all: (count: number) => `All decisions (${number(count)})`,
  noFaults: "Neither side slipped. Well played!",
  move: ({ name }: Who, play: string) => `${name}: ${play}`,
  moveDetail: (throwNumber: number, loss: number) =>
    loss >= LEAST_LOSS ? `Turn ${number(throwNumber)} · ${signed(-loss)}` : `Turn ${number(throwNumber)}`,
};
