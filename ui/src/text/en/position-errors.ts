import { number, type Sentences } from "..";
import type { PositionError } from "../../platform";

/** By the field of position text that is at fault. Any other is about saved throws. */
const misfits: Record<string, string | undefined> = {
  "held=":
    "A held piece stands on square 15 or before it. A side has one at most, and only under rules that hold a piece after the water.",
  "unmoved=":
    "Pieces that have never moved stand as they were set out, in one line from square 1, under rules that free them in order.",
  "captured=":
    "A side’s captured pieces and its others come to more than these rules have, or these rules capture none.",
};

/** The words of position text, such as `turn=`, are the same in every language. */
export const text = {
  unreadable: ({ about }) => `“${about}” cannot be read. A position looks like “c=1,3 r=2,4 turn=c”.`,
  missing: ({ about }) => `The position needs “${about}”. It should look like “c=1,3 r=2,4 turn=c”.`,
  repeated: ({ about }) => `The position gives “${about}” twice.`,
  "no-such-square": ({ about }) => `There is no square ${about}. Squares run from 1 to 30.`,
  "past-last-square": ({ about }) => `There is no square ${about.square}. Squares run from 1 to ${number(about.last)}.`,
  "shared-square": ({ about }) => `Two pieces cannot share square ${number(about)}.`,
  "too-many-pieces": ({ about: { side, most } }) =>
    side === "cones"
      ? `There are too many cones. These rules have ${number(most)}.`
      : `There are too many reels. These rules have ${number(most)}.`,
  "too-few-pieces": ({ about: { side, pieces } }) =>
    side === "cones"
      ? `All ${number(pieces)} cones are needed, because none goes off under these rules.`
      : `All ${number(pieces)} reels are needed, because none goes off under these rules.`,
  "in-the-water": "No piece can rest in the water on square 27 under these rules.",
  "no-waiting": "No piece waits to enter under these rules.",
  "no-opening": "These rules have no fixed first move, or the game is past it.",
  "already-won": ({ about }) =>
    about === "cones"
      ? "The cones have no piece left to move, so they have already won."
      : "The reels have no piece left to move, so they have already won.",
  "not-won": ({ about }) =>
    about === "cones"
      ? "The cones are named as the winner, but have not finished."
      : "The reels are named as the winner, but have not finished.",
  "no-draws": "These rules have no draws.",
  "does-not-fit": ({ about }) =>
    misfits[about] ?? "The saved throws do not fit these rules, or this moment of the turn.",
  "on-first-square": "A piece stands on square 1 only when it has just entered and its side throws next.",
  "wrong-result": "This game ends when the board is empty. The side with more pieces off then wins.",
} satisfies Sentences<PositionError>;
