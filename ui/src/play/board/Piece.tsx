import type { ComponentChildren, VNode } from "preact";
import type { Side } from "../../platform";
import { type Lit, type Look, type PieceArt, pieceArt } from "./look";
import "./piece.css";

const CONE = "M45 27C43 44 33 60 25 74c-3 8 11 13 25 13s28-5 25-13C67 60 57 44 55 27z";
const REEL_FOOT = "M20 69v6c0 7 14 12 30 12s30-5 30-12v-6c0-7-14-11-30-11s-30 4-30 11z";
const REEL_WAIST = "M30 42c10 7 10 18 1 26 4 8 34 8 38 0-9-8-9-19 1-26z";
const REEL_HEAD = "M20 32v6c0 7 14 12 30 12s30-5 30-12v-6z";

/** One rounded part: its colour, then the light that falls on it. */
export function Turned({ d, light }: Lit & { d: string }): VNode {
  return (
    <>
      <path class="piece-body" d={d} />
      <path class="piece-light" d={d} fill={light} />
    </>
  );
}

function Cone({ light }: Lit): VNode {
  return (
    <>
      <Turned d={CONE} light={light} />
      <path class="piece-trim" d="M30.5 65c9 7 30 7 39 0M34 58.5c8 5.5 24 5.5 32 0" />
      <path class="piece-gleam" d="M46.5 35c-1 7-3 13-5.5 19" />
      <Turned d="M50 10a9.5 9.5 0 1 0 .01 0z" light={light} />
      <path class="piece-trim" d="M44 29.5c3 2.5 9 2.5 12 0" />
      <circle class="piece-spark" cx="46.5" cy="16" r="2.2" />
    </>
  );
}

/** A reel's body. Its children are its ornament. */
export function Spool({ light, children }: Lit & { children: ComponentChildren }): VNode {
  return (
    <>
      <Turned d={REEL_FOOT} light={light} />
      <Turned d={REEL_WAIST} light={light} />
      <Turned d={REEL_HEAD} light={light} />
      <ellipse class="piece-top" cx="50" cy="32" rx="30" ry="11.5" />
      {children}
    </>
  );
}

function Reel({ light }: Lit): VNode {
  return (
    <Spool light={light}>
      <path class="piece-trim" d="M21.5 71c3 6 15 9.5 28.5 9.5S75.5 77 78.5 71" />
      <ellipse class="piece-trim" cx="50" cy="32" rx="19" ry="6.5" />
      <ellipse class="piece-gold" cx="50" cy="32" rx="5.5" ry="2.4" />
    </Spool>
  );
}

export const OWN_PIECES: PieceArt = { cones: Cone, reels: Reel };

function Pyramid(): VNode {
  return (
    <>
      <path class="piece-top" d="M50 14 14 73l44 14z" />
      <path class="piece-body" d="M50 14l8 73 29-19z" />
      <path class="piece-shade" d="M50 14l8 73 29-19z" />
      <path class="piece-course" d="M31 45l23 8 15.5-10M22.5 59 56 70l22-14.5" />
      <path class="piece-gold piece-cap" d="M50 14 38.5 33l14 4.5 9.5-6z" />
    </>
  );
}

interface PieceProps {
  side: Side;
  look?: Look;
  /** In place of the set that is in use. */
  art?: PieceArt;
  class?: string;
}

/** A cone or a reel, as ornament, in a square of 1em. */
export function Piece({ side, look = "classic", art, class: extra = "" }: PieceProps): VNode {
  const Shape = side === "cones" && look === "tut" ? Pyramid : (art ?? pieceArt.value ?? OWN_PIECES)[side];
  return (
    <svg class={`piece ${extra}`} data-side={side} data-look={look} viewBox="0 0 100 100" aria-hidden="true">
      <ellipse class="piece-shadow" cx="54" cy="81" rx="33" ry="11" />
      <Shape light="url(#piece-light)" />
    </svg>
  );
}
