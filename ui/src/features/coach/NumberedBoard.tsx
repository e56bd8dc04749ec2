import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Board, type BoardProps } from "../../play/board/Board";
import { at } from "../../play/board/geometry";
import "./numbered-board.css";

/** The coach names plays by their squares, so here the numbers are large, and no piece covers them. */
export function NumberedBoard({ surface, ...props }: Omit<BoardProps, "numbers">): VNode {
  const numbered = useMemo(() => {
    const numbers = surface.cells.map((cell, index) => (
      <span key={index} class="board-ornament large-number" style={at(cell)} aria-hidden="true">
        <span>{cell.place}</span>
      </span>
    ));
    return { ...surface, decoration: [surface.decoration, numbers] };
  }, [surface, surface.name]);
  return <Board {...props} surface={numbered} numbers={false} />;
}
