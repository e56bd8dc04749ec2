/** The board's buttons: its squares and its drawers. */
import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { Glyph } from "../../components/Glyph";
import { board as text } from "../../text/en/board";
import { at, turnAt } from "./geometry";
import { placeName, type Scene, sideOn } from "./names";
import type { Cell, Drawer } from "./surface";

/** How a place is marked. */
export interface Marks {
  offer?: "canMove" | "moveHere";
  /** What the move from here would do. */
  preview?: string;
  chosen: boolean;
  /** The move that is drawn in full lands here. */
  landing: boolean;
  lit?: "note" | "fault";
  last?: "from" | "to";
  /** The one button of the board that Tab stops on. */
  tabStop: boolean;
}

function attributes(scene: Scene, part: Cell | Drawer, marks: Marks, previewId: string) {
  return {
    type: "button",
    tabIndex: marks.tabStop ? 0 : -1,
    "aria-label": placeName(scene, part, marks.offer),
    "aria-pressed": marks.offer === "canMove" ? marks.chosen : undefined,
    "aria-describedby": marks.preview && previewId,
    "data-landing": marks.landing || undefined,
    "data-place": part.place,
    "data-side": part.side,
    "data-offer": marks.offer,
    "data-lit": marks.lit,
    "data-last": marks.last,
  } as const;
}

/** A screen reader says it after the button's name, so the move is known before it is made. */
function Preview({ id, marks }: { id: string; marks: Marks }): VNode | null {
  return marks.preview ? (
    <span id={id} hidden>
      {marks.preview}
    </span>
  ) : null;
}

interface SquareProps {
  scene: Scene;
  cell: Cell;
  marks: Marks;
  numbered: boolean;
}

export function SquareButton({ scene, cell, marks, numbered }: SquareProps): VNode {
  const { surface, board } = scene;
  const id = useId();
  const own = attributes(scene, cell, marks, id);
  const draw = (turn = turnAt(surface, cell)): VNode => (
    <button
      {...own}
      class="square"
      style={at(cell)}
      data-odd={cell.place % 2 === 1}
      data-taken={sideOn(board, cell.place, cell.side) !== undefined}
      data-inlay={cell.inlay}
      data-turn={turn && `${turn.v < 0 ? "top" : "bottom"}-${turn.u < 0 ? "left" : "right"}`}
    >
      <span class="square-face">
        {surface.ornament(cell, board)}
        {marks.last && <span class="square-last" />}
        <span class="square-mark" />
        {numbered && <span class="square-number">{cell.place}</span>}
      </span>
      <Preview id={id} marks={marks} />
    </button>
  );
  // The board is drawn many times in a turn, and few of its squares change.
  return useMemo(draw, [surface, cell, board, numbered, marks.preview, ...Object.values(own)]);
}

const DRAWER_SIGNS = { waiting: "legs", off: "horizon", captured: "hand" } as const;

export function DrawerButton({ scene, drawer, marks }: { scene: Scene; drawer: Drawer; marks: Marks }): VNode {
  const id = useId();
  const name = drawer.name ?? drawer.place;
  return (
    <button
      {...attributes(scene, drawer, marks, id)}
      class="drawer"
      style={{ "--start": String(drawer.start), "--length": String(drawer.length) }}
      data-top={Boolean(drawer.top)}
    >
      <span class="drawer-face">
        <span class="drawer-well" data-label-last={drawer.labelLast}>
          <span class="drawer-label">
            <Glyph sign={DRAWER_SIGNS[name]} />
            {text.drawerLabels[name]}
          </span>
        </span>
      </span>
      <Preview id={id} marks={marks} />
    </button>
  );
}
