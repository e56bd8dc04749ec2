import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { GameView, MehenParts, TurnView } from "../../platform";
import { type Cast, seatIndex } from "../../play/cast";
import type { Kit, Table, TableLink } from "../../play/kit";
import { board } from "../../text/en/board";
import { text } from "../../text/en/mehen";
import { AimPicture } from "./board/AimPicture";
import { Animator, moveIn } from "./board/animator";
import { Choices, focusChoice } from "./board/Choices";
import { Picker } from "./board/picker";
import { Snake } from "./board/Snake";
import { Token } from "./board/Token";
import { describePosition, narrate } from "./board/words";
import { cover } from "./cover";
import { Outcome, whyItEnded } from "./Outcome";
import { RulesSheet } from "./RulesSheet";
import { Tally } from "./Tally";

type View = GameView<MehenParts>;

function table(opened: View, link: TableLink<MehenParts>): Table<MehenParts> {
  const cast = link.cast().side;
  const animator = new Animator(opened.board, cast, opened.realSticks);
  const picker = new Picker(animator, link.onPlay);
  return {
    animator,
    picker,
    show: (game, marks) => animator.show(game.board, { ...marks, last: moveIn(game.lastMove?.events) }),
    offer: (game) => picker.offer(game?.choices, game?.phase.type === "play" ? game.phase.colour : undefined),
    offered: () => picker.offered.value,
    prompt({ choices, pendingThrow }, who) {
      if (!choices || pendingThrow === null) return undefined;
      if (choices.plays.length === 1) return text.status.onlyMove(who, pendingThrow);
      return picker.chosen.value ? text.status.confirm : text.status.choose(who, pendingThrow);
    },
    mainAction() {
      const { ready } = picker;
      return picker.offered.value && { label: text.move, press: ready && (() => picker.make(ready)) };
    },
    step: (by) => picker.step(by) && focusChoice(picker),
    focusChoice: () => focusChoice(picker),
    describePosition: (game) => describePosition(game.board, cast),
    Board: () => <Snake animator={animator} picker={picker} />,
    Aside: () => <Choices picker={picker} cast={cast} />,
  };
}

function Still({ game, cast, turn }: { game: View; cast: Cast<MehenParts>; turn?: TurnView<MehenParts> }): VNode {
  const animator = useMemo(() => new Animator(game.startBoard, cast.side), []);
  useLayoutEffect(() => animator.show(turn?.board ?? game.startBoard, { last: moveIn(turn?.events) }), [turn]);
  return <Snake animator={animator} numbered />;
}

export default {
  ...cover,
  shape: "round",
  dice: () => "sticks-five",
  table,
  Still,
  Piece: ({ side, winning }) => <Token colour={side} lion={winning} />,
  Tally,
  RulesSheet,
  Outcome,
  whyItEnded,
  aim: () => text.status.aim,
  AimPicture,
  addons: [() => import("../../features/journey/Addon")],
  keys: () => text.keys,
  narrateTurn: (turn, cast) => [
    board.events.threw(cast.seat(turn.seat), turn.throw),
    ...turn.events.map((event) => narrate(event, cast.side)),
  ],
  listTurn: ({ events }, cast) =>
    board.sentences(events.filter((event) => event.type !== "throws-again").map((event) => narrate(event, cast.side))),
  opening: () => text.status.aim,
  askForThrow({ board, toAct }, who) {
    const marbles = toAct && board.seats[seatIndex(toAct)]?.marbles;
    return marbles?.every((spot) => spot.type === "waiting") ? text.status.start(who) : undefined;
  },
  forcedPlay: ({ plays: [only, other] }) => (other ? undefined : only?.play),
  // A game opens with many throws that cannot be played.
  isDull: ({ play }) => play === "pass",
} satisfies Kit<MehenParts>;
