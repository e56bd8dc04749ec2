import type { Sentences } from "..";
import type { CoachError } from "../../platform";

export const text = {
  "no-decision": "There is no move to choose there.",
} satisfies Sentences<CoachError>;
