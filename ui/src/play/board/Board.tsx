import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board as Position, Choice, Place, Side } from "../../platform";
import { settings } from "../../state/settings";
import { tempo } from "../pace";
import { previewOn } from "../preview";
import { Animator, type Move } from "./animator";
import { type Arrow, Arrows, arrowsFor } from "./Arrows";
import { Box } from "./Box";
import { isAt } from "./geometry";
import { focusPlace, followDrag, spotAfterKey, spotOf } from "./input";
import { Landings } from "./Landings";
import type { Cast } from "./narration";
import { describeMove, type Picker } from "./picker";
import { Pieces } from "./Pieces";
import { DrawerButton, type Marks, SquareButton } from "./Places";
import type { Spot, Surface } from "./surface";
import "./board.css";
import "./marks.css";

export interface BoardProps {
  surface: Surface;
  /** A position, whose pieces slide when it changes; or an animator, which brings its own marks too. */
  pieces: Position | Animator;
  /** Whose the pieces are, for their names. */
  cast?: Cast;
  /** Lets the user move. */
  picker?: Picker;
  /** Squares to light up. */
  lit?: readonly (number | Spot)[];
  arrows?: readonly Arrow[];
  /** The moves to mark as the last. */
  last?: readonly Move[];
  /** Whose path is meant by marks that name no side. By default it is the picker's side, or else the cones. */
  side?: Side;
  /** Shows or hides the squares' numbers, whatever the setting. */
  numbers?: boolean;
  /** A tap that was no part of choosing a move. `side` is given for a place that is one side's alone. */
  onSquare?: (place: Place, side?: Side) => void;
}

/**
 * The inlaid box, its pieces and its buttons. It fills its parent, which must have a height of its own, and stands
 * upright when that is taller than wide.
 */
export function Board(props: BoardProps): VNode {
  const { surface, pieces, cast, picker, onSquare } = props;
  const animator = pieces instanceof Animator ? pieces : undefined;
  const scene = { surface, cast, board: pieces instanceof Animator ? pieces.board.value : pieces };
  const root = useRef<HTMLDivElement>(null);
  const [tabStop, setTabStop] = useState<Spot>({ place: 1, side: "cones" });
  const [dragging, setDragging] = useState(false);
  const box = useMemo(() => <Box surface={surface} />, [surface]);

  const [choices, chosen, remark] = [picker?.choices.value, picker?.chosen.value, picker?.remark.value];
  const shown = picker?.shown.value;
  const moveAt = (spot?: Spot): Choice | undefined =>
    spot && picker?.reaches(spot) ? picker.moveFrom(spot.place) : undefined;
  const side = props.side ?? choices?.side ?? "cones";
  const notes = (props.lit ?? []).map((lit) => (typeof lit === "number" ? { place: lit, side } : lit));
  const faults = [...(remark?.lit ?? []), ...(animator?.lit.value ?? [])];
  const last = props.last ?? animator?.last.value ?? [];
  const marks = (part: Spot): Marks => {
    const isMovers = (place?: Place): boolean => place !== undefined && isAt(part, { place, side: choices?.side });
    const among = (spots: readonly Spot[]): boolean => spots.some((spot) => isAt(part, spot));
    const isLast = (end: "from" | "to"): boolean =>
      among(last.map((move) => ({ place: move[end], side: move.side ?? side })));
    const move = moveAt(part);
    return {
      offer: isMovers(chosen?.to) ? "moveHere" : move && "canMove",
      preview: move && describeMove(move),
      landing: isMovers(shown?.to),
      chosen: isMovers(chosen?.from),
      lit: among(faults) ? "fault" : among(notes) ? "note" : undefined,
      last: (["to", "from"] as const).find(isLast),
      tabStop: isAt(part, tabStop),
    };
  };

  // Tab enters the board on a piece that can move.
  useLayoutEffect(() => {
    const first = choices?.moves[0];
    if (first && !root.current?.contains(document.activeElement)) setTabStop({ place: first.from, side: choices.side });
  }, [choices]);

  // A press moves the stop ahead of the focus, so that the tap which ends it draws the board only once.
  const moveTabStop = ({ target }: Event): void => {
    const spot = spotOf(target as Element);
    if (spot && (spot.place !== tabStop.place || spot.side !== tabStop.side)) setTabStop(spot);
  };

  const suggested = (props.arrows ?? []).filter(({ tone = "hint" }) => tone === "hint");
  useLayoutEffect(() => picker?.follow(suggested), [picker?.decision.value, JSON.stringify(suggested)]);

  const previews = previewOn(
    (event) => moveAt(spotOf(event.target as Element)),
    (move) => picker?.preview(move),
  );

  const onClick = (event: MouseEvent): void => {
    const spot = spotOf(event.target as Element);
    if (!spot) return;
    if (!picker?.tap(spot)) return onSquare?.(spot.place, spot.side);
    // From the keyboard, choosing a piece leads to its target, so that a second Enter plays the move.
    const target = picker.chosen.peek();
    if (event.detail === 0 && target && isAt(spot, { place: target.from, side: choices?.side })) {
      focusPlace(root.current, target.to, choices?.side);
    }
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!root.current || event.altKey || event.ctrlKey || event.metaKey) return;
    const ends: Record<string, Spot> = {
      Home: { place: 1, side },
      End: { place: surface.cells.at(-1)?.place ?? 1, side },
    };
    const spot = ends[event.key] ?? spotAfterKey(root.current, event.target as Element, event.key);
    if (spot) focusPlace(root.current, spot.place, spot.side);
    else if (event.key !== "Escape" || !picker?.cancel()) return;
    else if (chosen) focusPlace(root.current, chosen.from, choices?.side);
    event.preventDefault();
  };

  return (
    <div class="board-stage">
      <div
        ref={root}
        class="board"
        data-squares
        data-playable={Boolean(picker)}
        data-top-drawers={surface.drawers.some((drawer) => drawer.top)}
        role="group"
        aria-label={surface.name}
        style={{ "--tempo": String(animator?.tempo ?? tempo()), "--columns": String(surface.columns) }}
        onClick={onClick}
        onKeyDown={onKeyDown}
        {...previews}
        onFocusIn={(event) => {
          moveTabStop(event);
          previews.onFocusIn(event);
        }}
        onPointerDown={(event) => {
          moveTabStop(event);
          previews.onPointerDown(event);
          if (picker) followDrag(event.currentTarget, event, picker, setDragging);
        }}
      >
        <div class="board-body" />
        {box}
        {surface.decoration}
        {surface.cells.map((cell, index) => (
          <SquareButton
            key={index}
            scene={scene}
            cell={cell}
            marks={marks(cell)}
            numbered={props.numbers ?? settings.value.squareNumbers}
          />
        ))}
        {surface.drawers.map((drawer, index) => (
          <DrawerButton key={`drawer${index}`} scene={scene} drawer={drawer} marks={marks(drawer)} />
        ))}
        <Pieces surface={surface} pieces={pieces} picker={picker} dragging={dragging} />
        {choices && !shown && <Landings surface={surface} choices={choices} />}
        <Arrows surface={surface} side={side} arrows={shown ? arrowsFor(shown.events) : (props.arrows ?? [])} />
      </div>
    </div>
  );
}
