import { and, or, plural } from "..";
import type { Reason } from "../../platform";

/** Why a move is not allowed, for a child to read. Each takes the squares at fault. */
export const refusals: Record<Reason, (squares: readonly number[]) => string> = {
  "no-piece": (squares) =>
    squares.length > 0 ? `You have no piece on ${and(squares)}.` : "You have no piece waiting to come in.",
  "wrong-distance": (squares) =>
    squares.length > 0
      ? `A piece moves exactly as far as the throw. This one lands on ${and(squares)}.`
      : "A piece moves exactly as far as the throw. This one goes off the board.",
  "own-piece": (squares) => `Your own piece is on ${and(squares)}, and a square holds only one.`,
  pair: (squares) => `The pieces on ${and(squares)} stand side by side, so they guard each other.`,
  block: (squares) => `The pieces on ${and(squares)} make a wall. You cannot get past it.`,
  safe: (squares) => `The piece on ${and(squares)} is on a safe square. You cannot land on it.`,
  "rival-at-home": (squares) => `The piece on ${and(squares)} is home. Nobody can bump it now.`,
  "at-home": (squares) => `The piece on ${and(squares)} is home. It stays there for good.`,
  "no-bumping": (squares) => `Tut may not bump, so he cannot land on the piece on ${and(squares)}.`,
  "row-one-bar": (squares) =>
    plural(squares.length, {
      one: `No piece can go off until your piece on ${and(squares)} leaves the first row.`,
      other: `No piece can go off until your pieces on ${and(squares)} leave the first row.`,
    }),
  "too-far-to-go-off": (squares) => `A piece must reach square ${and(squares)} or beyond before it can go off.`,
  "must-stop": (squares) => `Every piece must stop on ${and(squares)}. This throw would jump past it.`,
  "exact-throw": (squares) => `The piece on ${and(squares)} needs the exact throw to go off.`,
  "past-first-square": (squares) => `That is too far. No piece can go past square ${and(squares)}.`,
  "entry-throw": (squares) => `A new piece can only come in on square ${or(squares)}, with that very throw.`,
  "opening-piece": (squares) => `The cones have to start with their front piece, on ${and(squares)}.`,
  "must-go-forward": (squares) =>
    squares.length > 0
      ? `You cannot go back while you can go forward. Try the piece on ${or(squares)}.`
      : "You cannot go back while you can go forward.",
  "no-backward": (squares) => `The piece on ${and(squares)} is not allowed to go backward.`,
  "must-play": (squares) =>
    squares.length > 0
      ? `When you can move, you must. Try the piece on ${or(squares)}.`
      : "When you can move, you must. Bring in a waiting piece.",
  "cannot-stay": (squares) =>
    squares.length > 0
      ? `You cannot stay, because the piece on ${or(squares)} can move.`
      : "You cannot stay, because a waiting piece can come in.",
  "no-remainder": (squares) => `The throw is all used up, so the piece on ${and(squares)} cannot move too.`,
  "row-two-bar": (squares) =>
    plural(squares.length, {
      one: `No piece can go off until your piece on ${and(squares)} reaches the last row.`,
      other: `No piece can go off until your pieces on ${and(squares)} reach the last row.`,
    }),
  "still-waiting": () => "No piece can go off while one of yours waits to come in.",
  "not-freed": (squares) => `This piece must wait its turn. The one on ${and(squares)} has to move first.`,
  occupied: (squares) => `There is a piece on ${and(squares)}, and this move needs an empty square.`,
  "in-water": (squares) => `Your piece on ${and(squares)} is in the water. No other can move until it is out.`,
  "needs-four": (squares) => `The piece on ${and(squares)} is in the water. Only a 4 takes it out.`,
  held: (squares) => `Your piece on ${and(squares)} has come back from the water, so it must move first.`,
  "water-barred": (squares) => `No piece can land in the water while square ${and(squares)} is taken.`,
  "must-leave-safe": (squares) => `A piece on a safe square must move when it can. Try the one on ${or(squares)}.`,
  "new-piece-first": (squares) => `Your new piece, on ${and(squares)}, must move first.`,
  "already-moved": (squares) => `The piece on ${and(squares)} has had its share of this throw. Move another.`,
  "rest-unplayable": (squares) => `If the piece on ${and(squares)} went that far, no other could use the rest.`,
  "split-unfinished": () => "The whole throw must be used.",
  "one-way": (squares) => `The piece on ${and(squares)} must go the same way as the others did.`,
  "past-second-square": (squares) => `That is too far. No piece can go back past square ${and(squares)}.`,
  "lost-turn": () => "A 5 on the die loses the turn.",
  "not-saved": () => "You have not saved that throw.",
  "must-save": () => "Make all your throws first, and then move.",
  "choose-in-water": (squares) => `Your piece on ${and(squares)} is in the water. Try for a 4, or give up.`,
  "not-in-water": () => "You have no piece in the water.",
  "threw-zero": () => "No stick shows its light side, so nothing can move.",
};
