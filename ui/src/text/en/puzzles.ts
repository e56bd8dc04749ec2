import { ago, number } from "..";
import type { Difficulty } from "../../platform";

export const text = {
  title: "Puzzles",
  lead: "Each puzzle has one move that is clearly the best. Can you find it?",
  solvedOf: (solved: number, all: number) => `${number(solved)} of ${number(all)} solved`,
  next: "Next puzzle",
  puzzle: (index: number) => `Puzzle ${number(index)}`,
  titled: (rules: string, index: number) => `${rules} ${number(index)}`,
  difficulty: { easy: "Easy", medium: "Medium", hard: "Hard" } satisfies Record<Difficulty, string>,
  solved: "Solved",
  shown: "Answer seen",
  shownHint: "You saw the answer. Try it again another day.",
  daily: "Puzzle of the day",
  dailyDetail: (rules: string, difficulty: string) => `${rules} · ${difficulty}`,
  mistakes: "From your own games",
  mistake: (index: number) => `Second try ${number(index)}`,
  mistakeDetail: (rules: string, time: number) => `${rules} · ${ago(time)}`,
  noMistakes: "When you finish a game, the moves that cost you most come here for a second try.",
};
