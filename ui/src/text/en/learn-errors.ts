import { number, type Sentences } from "..";
import type { LearnError } from "../../platform";

export const text = {
  "unfit-answer": () => "That does not answer this step. Please try again.",
  "too-many-learners": ({ most }) => `This device has room for ${number(most)} learners. Delete one to add another.`,
} satisfies Sentences<LearnError>;
