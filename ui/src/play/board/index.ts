/**
 * The board's parts. None of them knows a rule: they draw what the core sends. A playable board is
 *
 *     const animator = useAnimator({ surface, board, cast: castFor("cones") });
 *     const picker = usePicker({ animator, onPlay: async (play) => {
 *       const answer = await call(…, { play });
 *       if (await animator.play(answer.events, answer.board)) picker.offer(answer.choices);
 *     } });
 *
 *     <Board surface={surface} pieces={animator} picker={picker} cast={castFor("cones")} />
 *     <PickerControls picker={picker} />
 *     <Sticks device={device} thrown={animator.thrown.value} />
 *
 * Show `picker.remark` (a preview or a refusal) and `animator.story` (what just happened) as text; both are already
 * announced. While `picker.choices.value?.stop` is set, offer a button for `picker.stop()`. To jump to another
 * position, call `animator.show(board)` and then `picker.offer(choices)`. A board that is only looked at needs neither:
 * `<Board surface={surface} pieces={board} />`.
 */
export { type Arrow, arrowsFor } from "./Arrows";
export { Board } from "./Board";
export { BoardPicture } from "./BoardPicture";
export { Glyph, HOUSE_SIGNS, Sign, type SignName } from "../../components/Glyph";
export { askBeyondPieces, stopLabel } from "./decision";
export { type Look, lookOf } from "./look";
export { shapeOf, sideName } from "./names";
export { type Cast, castFor, narrateTurn } from "./narration";
export { type Picker, type Remark, usePicker } from "./picker";
export { PickerControls } from "./PickerControls";
export { Piece } from "./Piece";
export type { Spot, Surface } from "./surface";
export { type Animator, type Move, movesIn, useAnimator } from "./animator";
export { Sticks, type Thrown } from "../Sticks";
