import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../components";
import { announce } from "../state/announce";
import { useAwake } from "../state/device";
import { errorText } from "../state/errors";
import { useLoad } from "../state/load";
import { back } from "../state/router";
import { settings } from "../state/settings";
import { useTitle } from "../state/title";
import { common } from "../text/en/common";
import { text } from "../text/en/game";
import { MainAction, Throws } from "./Actions";
import type { Marks } from "./addon";
import { Addons } from "./Addons";
import { useAsking } from "./asking";
import { useAutomaticPlay } from "./automatic";
import { seatsOf } from "./cast";
import type { Kit, View } from "./kit";
import { Moves } from "./Moves";
import { Offers } from "./Offers";
import { Opening } from "./Opening";
import { Players } from "./Players";
import { Session } from "./session";
import type { SheetName } from "./Sheets";
import { useFocusLead, useShortcuts } from "./shortcuts";
import { Slots } from "./slots";
import { Status } from "./Status";
import { seriesLine } from "./summary";
import { UndoQuestion } from "./UndoQuestion";
import "./game.css";
import "./layout.css";
import "./layout-round.css";

/** How many turns the panel of last moves has room for. */
const RECENT_TURNS = { long: 4, round: 12 };

/** Whether the answer to a tap is newer than any card. On a phone the two share a place, and the newer one has it. */
function useAnswerIsNewer(answer: object | undefined, cardsRaised: number): boolean {
  const last = useRef({ answer, cardsRaised, newer: false }).current;
  if (answer !== last.answer) last.newer = answer !== undefined;
  if (cardsRaised > last.cardsRaised) last.newer = false;
  return Object.assign(last, { answer, cardsRaised }).newer;
}

/** The screen on which every game is played. */
export function Game({ kit, view }: { kit: Kit; view: View }): VNode {
  const session = useMemo(() => new Session(kit, view), []);
  const slots = useMemo(() => new Slots(), []);
  const marks = useSignal<Readonly<Record<number, Marks | undefined>>>({});
  const [sheet, open] = useState<SheetName>();
  const [asked, ask] = useAsking(session);
  const { data: sheets } = useLoad(async () => (sheet ? import("./Sheets") : undefined), [sheet === undefined]);

  const { table } = session;
  const [game, failure] = [session.game.value, session.failure.value];
  const title = game.title ?? kit.rulesName(game);
  const over = game.toAct === null;
  const cardIsUp = Boolean(slots.filled.value.card) || failure !== undefined;
  // While a question is due, its card has the only way on.
  const answered = useAnswerIsNewer(asked ?? table.picker.remark.value, slots.raised.value) && !game.questionDue;
  const marked = Object.values(marks.value);
  const lit = [...(asked ? [asked.square] : []), ...marked.flatMap((own) => own?.lit ?? [])];
  const arrows = marked.flatMap((own) => own?.arrows ?? []);
  const counts = game.realSticks ? game.odds.map(([value]) => value) : [];
  // The board follows its own signals, and is the most work to draw.
  const board = useMemo(
    () => <table.Board game={game} marks={{ lit, arrows }} onSquare={(square) => ask(square, "tap")} />,
    [game, JSON.stringify([lit, arrows])],
  );

  useTitle(title);
  useAwake();
  useLayoutEffect(() => () => session.close(), []);
  useEffect(() => void session.loadTurns(), []);
  useLayoutEffect(() => open(over ? "result" : undefined), [over]);
  const waiting = useAutomaticPlay(session);
  useFocusLead(table.offered(), session.canThrow, table.focusChoice);
  // The list that players see is the kit's `keys`.
  useShortcuts(() => table.animator.thrown.peek()?.falling, {
    t: () => session.canThrow && !game.realSticks && session.throw(),
    u: () => session.canUndo && session.undo(),
    n: () => table.step(1),
    p: () => table.step(-1),
    r: () => table.describePosition(game).forEach(announce),
    l: () => open("moves"),
    "?": () => open("keys"),
    escape: () => table.picker.cancel(),
    ...Object.fromEntries(counts.map((value) => [value, () => session.canThrow && session.enterThrow(value)])),
    ...table.shortcuts?.((square) => ask(square, "key")),
  });

  return (
    <main
      class={`game game-${kit.shape}`}
      data-busy={session.busy.value}
      data-waiting={waiting}
      data-move-marks={settings.value.moveMarks}
    >
      <IconButton class="game-back" icon="back" label={common.back} onClick={back} />
      <div class="game-title">
        <h1>{title}</h1>
      </div>
      {game.series && <p class="game-series-line">{seriesLine(game, seatsOf(game))}</p>}
      <Players kit={kit} game={game} board={game.board} current={game.toAct} rival={session.rival.value} />
      <IconButton class="game-menu-button" icon="menu" label={text.menu} onClick={() => open("menu")} />
      <Status session={session} answer={asked?.answer} covered={failure !== undefined || (cardIsUp && !answered)} />
      <div class="game-recent" data-covered={cardIsUp}>
        <h2 class="eyebrow">{text.recent}</h2>
        <Moves session={session} last={RECENT_TURNS[kit.shape]} />
      </div>
      <div class="game-cards" data-covered={answered} hidden={failure !== undefined}>
        <slots.Outlet name="card" />
      </div>
      {failure && (
        <div class="game-failure">
          <p role="alert">{errorText(failure.error)}</p>
          <Button onClick={failure.retry}>{common.tryAgain}</Button>
        </div>
      )}
      <slots.Outlet name="bar" />
      <div class="game-board">{board}</div>
      <Opening session={session} />
      <Throws session={session} />
      <div class="game-aside">
        {table.animator.playingOut?.value && <Button onClick={() => session.skip()}>{text.skip}</Button>}
        <table.Aside />
      </div>
      <MainAction session={session} onResult={() => open("result")} />
      <div class="game-tools">
        <IconButton icon="undo" label={common.undo} disabled={!session.canUndo} onClick={() => session.undo()} />
        <slots.Outlet name="tool" />
      </div>
      <Addons session={session} slots={slots} marks={marks} asked={asked} />
      <Offers session={session} slots={slots} />
      <UndoQuestion session={session} />
      {sheet && sheets && !session.askingToUndo.value && (
        <sheets.default name={sheet} title={title} session={session} slots={slots} open={open} />
      )}
    </main>
  );
}
