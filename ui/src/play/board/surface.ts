/** One face of the game box. It is all that the board needs to know of a game that is played with cones and reels. */
import type { ComponentChildren } from "preact";
import type { Board, Place, Side } from "../../platform";
import type { Look } from "./look";

/**
 * Measured in squares from the corner of the top row: `u` runs along the rows and `v` across them. CSS lays `u` across
 * a wide board and down an upright one, so no script needs to know which way the device is held.
 */
export interface Point {
  u: number;
  v: number;
}

/** A place on a side's path. Where each side has its own square 3 or its own drawer, `side` tells them apart. */
export interface Spot {
  place: Place;
  side?: Side;
}

/** What a square is made of. A side's own squares have its colour. */
export type Inlay = "ivory" | "faience" | "water" | "gold" | Side;

/** A square, at its centre. It has a `side` only if the other side's path does not cross it. */
export interface Cell extends Spot, Point {
  place: number;
  inlay: Inlay;
  /** "House of Water" or "rosette". A square with a title stands out in small pictures. */
  title?: string;
}

/** A drawer for the pieces that are not on the board. Without a `side` it holds those of both. */
export interface Drawer extends Spot {
  place: Exclude<Place, number>;
  /** The waiting drawer has this name where no piece comes out of it again. */
  name?: "captured";
  /** The stretch of `u` that it takes. */
  start: number;
  length: number;
  /** It slides out beside the top row, and not the bottom one. */
  top?: boolean;
  /** Its label is at its far end. */
  labelLast: boolean;
}

/** A golden pointer on the rim, where pieces come in or go off. `toward` is a step of one square. */
export interface Door {
  at: Point;
  toward: Point;
}

export interface Surface {
  /** The board's accessible name. */
  name: string;
  look: Look;
  /** Its length in squares. There are always three rows. */
  columns: number;
  /** In the order of their numbers. */
  cells: readonly Cell[];
  drawers: readonly Drawer[];
  doors: readonly Door[];
  /** The pieces run from the last square down to the first. */
  reversed: boolean;
  /** What is painted on a square. */
  ornament: (cell: Cell, board: Board) => ComponentChildren;
  /** What fills the parts of the face that have no squares. */
  decoration?: ComponentChildren;
  /** What a square is and does under the rules in play, as sentences. */
  describeSquare: (square: number) => string;
}

/**
 * Makes `build` give the same surface for equal arguments, so that a board draws its box only once. It outlasts a change
 * of language, so its words must be getters.
 */
export function remembered<Args extends unknown[]>(build: (...args: Args) => Surface): (...args: Args) => Surface {
  const built = new Map<string, Surface>();
  return (...args) => {
    const key = JSON.stringify(args);
    const surface = built.get(key) ?? build(...args);
    built.set(key, surface);
    return surface;
  };
}
