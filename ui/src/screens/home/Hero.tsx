import type { VNode } from "preact";
import { HOUSE_SIGNS, Sign, type SignName } from "../../components/Glyph";
import { plainSurface } from "../../games/senet/board/surface";
import { cellAt } from "../../play/board/geometry";
import { Piece } from "../../play/board/Piece";
import type { Cell, Spot, Surface } from "../../play/board/surface";
import "./Hero.css";

/** One face of the box, with a game under way. It is ornament, and follows from no record. */
export interface Face {
  surface: Surface;
  /** From the back row to the front one. */
  pieces: readonly Required<Spot>[];
  /** What is drawn on a square that has a title, a hundred units across. */
  sign: (square: number) => VNode | undefined;
  /** The stretch of the outer rows that has panels in place of squares. */
  panels?: readonly [number, number];
}

const CONES = [3, 5, 12, 13, 21];

export const TOP: Face = {
  surface: plainSurface(),
  pieces: [2, 3, 5, 6, 9, 12, 13, 18, 21, 24].map((place) => ({
    place,
    side: CONES.includes(place) ? "cones" : "reels",
  })),
  sign: (square) => HOUSE_SIGNS[square] && <Sign {...HOUSE_SIGNS[square]} x={0} y={0} size={72} />,
};

const FRIEZE: readonly SignName[] = ["djed", "ankh", "djed", "ankh", "eye", "ankh", "djed", "ankh", "djed"];
const RIM = 0.32;

/** Where a point of the lid, measured in squares, is seen from the front and above, and how large things are there. */
function seen(u: number, v: number): { x: number; y: number; scale: number } {
  const scale = 1 / (1 + 0.052 * (3 + RIM - v));
  return { x: (u - 5) * 100 * scale, y: 1380 * (scale - 1), scale };
}

function patch(left: number, back: number, right: number, front: number): string {
  const corners = [seen(left, back), seen(right, back), seen(right, front), seen(left, front)];
  return corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

const lid = (margin: number): string => patch(-margin, -margin, 10 + margin, 3 + margin);

/** The lid is ten units long, however many squares a face has. */
const pitchOf = ({ surface }: Face): number => 10 / surface.columns;

function materialOf({ place, title, side }: Cell): string {
  if (title) return place === 27 ? "water" : "faience";
  return side ?? (place % 2 ? "ivory" : "bone");
}

function Ink({ face, cell }: { face: Face; cell: Cell }): VNode {
  const { x, y, scale } = seen(cell.u * pitchOf(face), cell.v);
  return (
    <g class="hero-ink" transform={`matrix(${scale} 0 ${(x / 1380) * scale * 0.7} ${scale * 0.66} ${x} ${y})`}>
      {face.sign(cell.place)}
    </g>
  );
}

/** The squares of one material, as one path, and their signs. */
function Squares({ face, material }: { face: Face; material: string }): VNode {
  const pitch = pitchOf(face);
  const cells = face.surface.cells.filter((cell) => materialOf(cell) === material);
  const outline = ({ u, v }: Cell): string =>
    `M${patch((u - 0.5) * pitch + 0.04, v - 0.45, (u + 0.5) * pitch - 0.04, v + 0.45)}z`;
  return (
    <g class={`hero-${material}`}>
      <path d={cells.map(outline).join("")} />
      {cells.map((cell, index) => cell.title && <Ink key={index} face={face} cell={cell} />)}
    </g>
  );
}

function Standing({ face, spot }: { face: Face; spot: Required<Spot> }): VNode {
  const { u = 0, v = 0 } = cellAt(face.surface, spot) ?? {};
  const { x, y, scale } = seen(u * pitchOf(face), v);
  const size = 112 * scale;
  return (
    <svg x={x - size / 2} y={y - size * 0.74} width={size} height={size} overflow="visible">
      <Piece side={spot.side} class="hero-piece" />
    </svg>
  );
}

function Stick({ light, place }: { light?: boolean; place: string }): VNode {
  return (
    <g class={light ? "hero-stick-light" : "hero-stick-dark"} transform={place}>
      <rect class="hero-cast" x="-124" y="-3" width="254" height="20" rx="10" />
      <rect class="hero-stick" x="-125" y="-10" width="250" height="20" rx="10" />
      <path d="M-98-9v18m8-18v18M98-9v18M90-9v18M-22-5l8 5-8 5M-4-5l8 5-8 5M14-5l8 5-8 5" />
    </g>
  );
}

/** The game box, as a museum would show it: on its stand, with the throwing sticks before it. */
export function Hero({ face }: { face: Face }): VNode {
  const [from, to] = face.panels?.map((u) => u * pitchOf(face)) ?? [];
  return (
    <svg class="hero" viewBox="-570 -285 1140 560" aria-hidden="true">
      <linearGradient id="hero-lid" x2="0.3" y2="1">
        <stop offset="0" class="wood" />
        <stop offset="1" class="wood-light" />
      </linearGradient>
      <linearGradient id="hero-front">
        <stop offset="0" class="wood-dark" />
        <stop offset="0.3" class="wood" />
        <stop offset="1" class="wood-dark" />
      </linearGradient>
      <linearGradient id="hero-sheen" x2="1" y2="0.2">
        <stop offset="0" stop-color="#fff" stop-opacity="0" />
        <stop offset="0.3" stop-color="#fff" stop-opacity="0.2" />
        <stop offset="0.6" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-opacity="0.14" />
      </linearGradient>
      <radialGradient id="hero-shadow">
        <stop offset="0.45" stop-color="#140800" stop-opacity="0.5" />
        <stop offset="1" stop-color="#140800" stop-opacity="0" />
      </radialGradient>

      <ellipse cy="150" rx="640" ry="62" fill="url(#hero-shadow)" />
      {[-1, 1].map((way) => (
        <g key={way} transform={`scale(${way} 1)`}>
          <path class="hero-leg" d="M440 120h74c0 14-16 18-14 30 12 2 16 8 14 14h-62c4-18-10-24-12-44z" />
          <rect class="hero-gold" x="450" y="163" width="66" height="9" rx="2" />
        </g>
      ))}
      <g class="hero-box">
        <path d="M-532 0H532V120q0 8-8 8H-524q-8 0-8-8z" fill="url(#hero-front)" />
        <rect class="hero-panel" x="-504" y="22" width="1008" height="84" rx="3" />
        <path class="hero-band" d="M-470 32v64M-482 32v64M470 32v64M482 32v64" />
        <g class="hero-frieze">
          {FRIEZE.map((sign, index) => (
            <Sign key={index} sign={sign} x={(index - 4) * 100} y={64} size={sign === "eye" ? 80 : 62} />
          ))}
        </g>

        <polygon points={lid(RIM)} fill="url(#hero-lid)" class="hero-edge" />
        <polygon points={lid(RIM / 2)} class="hero-groove" />
        <polygon points={lid(RIM / 2)} class="hero-beads" />
        <polygon points={lid(0.03)} class="hero-bed" />
        {[...new Set(face.surface.cells.map(materialOf))].map((material) => (
          <Squares key={material} face={face} material={material} />
        ))}
        {from &&
          to &&
          [0, 2].map((v) => (
            <polygon key={v} class="hero-panel" points={patch(from + 0.1, v + 0.12, to - 0.1, v + 0.88)} />
          ))}
        <polygon points={lid(RIM)} fill="url(#hero-sheen)" />
        {face.pieces.map((spot) => (
          <Standing key={spot.place} face={face} spot={spot} />
        ))}
      </g>

      <Stick light place="translate(-440 214) rotate(-4)" />
      <Stick place="translate(-425 246) rotate(3)" />
      <Stick light place="translate(428 210) rotate(2)" />
      <Stick light place="translate(440 244) rotate(-5)" />
    </svg>
  );
}
