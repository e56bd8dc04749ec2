import type { Sentences } from "..";
import type { ClassError } from "../../platform";

export const text = {
  "no-pupils": "There are no names yet. Type or paste them, one on each line.",
  "names-in-one-line": "That looks like several names in one line. Put each name on a line of its own.",
  "no-results": "There is nothing to hand in yet. Choose your name, then do a lesson or answer Tut’s questions.",
  "other-kind": "That file is not a hand-out or a hand-in.",
  "cut-short": "The end of that file is missing. Copy it here again.",
  damaged: "That file is damaged. Copy it here again, or make a new one.",
  newer: "That file was made by a newer Senet. Update Senet on this device, then open it again.",
} satisfies Sentences<ClassError>;
