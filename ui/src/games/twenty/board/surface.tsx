/** The underside of the box: twenty squares, with a row for each side and one that they share. */
import type { VNode } from "preact";
import { Glyph, type SignName } from "../../../components/Glyph";
import type { Side, TwentyCell } from "../../../platform";
import { at, RIM, SIDES } from "../../../play/board/geometry";
import { type Cell, type Door, type Drawer, remembered, type Surface } from "../../../play/board/surface";
import { board } from "../../../text/en/board";
import { text } from "../../../text/en/twenty";
import { Rosette } from "./Rosette";
import "./ornament.css";

const DRAWER_LENGTH = 3.95;
/** The signs on a long panel, from each end to its middle. A short one has only the eyes. */
const FRIEZE: readonly SignName[] = ["djed", "ankh", "eye", "ankh"];

function toCell({ row, column, square, side, rosette }: TwentyCell): Cell {
  return {
    place: square,
    side: side ?? undefined,
    u: column + 0.5,
    v: row + 0.5,
    inlay: rosette ? "faience" : (side ?? "ivory"),
    get title() {
      return rosette ? text.rosette : undefined;
    },
  };
}

/** Each side has its own two drawers, beside its own row. */
function drawers(side: Side, columns: number): Drawer[] {
  const common = { side, top: side === "reels", length: DRAWER_LENGTH, labelLast: true };
  return [
    { ...common, place: "waiting", start: 0 },
    { ...common, place: "off", start: columns - DRAWER_LENGTH },
  ];
}

/** A door on the nearest stretch of the rim, which leads out (1) or in (-1). */
function doorAt({ u, v }: Cell, way: 1 | -1): Door {
  const out = { u: v === 1.5 ? 1 : 0, v: v - 1.5 };
  const reach = 0.5 + RIM / 2;
  return { at: { u: u + out.u * reach, v: v + out.v * reach }, toward: { u: out.u * way, v: out.v * way } };
}

/** The two panels that take the place of the squares which the outer rows lack. */
function Panels({ columns }: { columns: readonly number[] }): VNode {
  const [start = 0, { length }] = [columns[0], columns];
  return (
    <>
      <svg class="board-art" viewBox="0 0 100 100" aria-hidden="true">
        <g class="board-turn">
          {[0, 206].map((top) => (
            <g key={top}>
              <rect class="twenty-panel" x={start * 100 + 6} y={top + 1} width={length * 100 - 9} height="92" rx="4" />
              <rect
                class="twenty-frame"
                x={start * 100 + 16}
                y={top + 11}
                width={length * 100 - 29}
                height="72"
                rx="2"
              />
            </g>
          ))}
        </g>
      </svg>
      {[0.47, 2.53].flatMap((v) =>
        columns.map((column, index) => (
          <span key={`${column} ${v}`} class="board-ornament twenty-frieze" style={at({ u: column + 0.515, v })}>
            <Glyph sign={FRIEZE[Math.min(index, length - 1 - index) + (length < 4 ? 2 : 0)] ?? "ankh"} />
          </span>
        )),
      )}
    </>
  );
}

function describeSquare(cells: readonly Cell[], square: number): string {
  const cell = cells.find(({ place }) => place === square);
  const kind = cell?.side ? (cell.title ? "ownRosette" : "own") : cell?.title ? "sharedRosette" : "shared";
  const last = square === cells.at(-1)?.place;
  return board.sentences([board.isSquare(square), text.squares[kind], ...(last ? [text.squares.last] : [])]);
}

export const twentySurface = remembered((squares: readonly TwentyCell[]): Surface => {
  const cells = squares.map(toCell);
  const middle = squares.filter(({ side }) => !side).map(({ column }) => column);
  const bare = middle.filter((column) => !squares.some((square) => square.side && square.column === column));
  const ends = (place?: number): Cell[] => cells.filter((cell) => cell.place === place);
  return {
    get name() {
      return text.boardName;
    },
    look: "classic",
    columns: middle.length,
    cells,
    drawers: SIDES.flatMap((side) => drawers(side, middle.length)),
    doors: [...ends(1).map((cell) => doorAt(cell, -1)), ...ends(cells.at(-1)?.place).map((cell) => doorAt(cell, 1))],
    reversed: false,
    ornament: (cell) => cell.title && <Rosette class="square-rosette" />,
    decoration: <Panels columns={bare} />,
    describeSquare: (square) => describeSquare(cells, square),
  };
});
