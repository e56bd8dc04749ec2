import type { Sentences } from "..";
import type { BackupError } from "../../platform";

export const text = {
  empty: "That file is empty, so nothing was restored. Copy the backup here again.",
  "other-kind": "That file is not a Senet backup. Choose one that “Back up everything” made.",
  "cut-short": "The end of that backup is missing, so nothing was restored. Copy it here again, or make a new one.",
  garbled: "That backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
  "bad-entry": ({ part }) =>
    ({
      settings: "A setting in that backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
      "house-rules":
        "A set of house rules in that backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
      games: "A game in that backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
      learners:
        "A learner’s progress in that backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
      questions:
        "A question in that backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
      puzzles:
        "A solved puzzle in that backup is damaged, so nothing was restored. Copy it here again, or make a new one.",
    })[part],
} satisfies Sentences<BackupError>;
