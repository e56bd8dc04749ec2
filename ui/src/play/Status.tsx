import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../state/announce";
import { board } from "../text/en/board";
import { text } from "../text/en/game";
import { computerActs, throwIsDue, throwsAgain } from "./cast";
import type { Session } from "./session";

/** "You win!", "Ada wins!" or a draw. */
export function outcome({ game: { value: game }, cast }: Session): string {
  return game.winner ? board.events.won(cast.seat(game.winner)) : text.draw;
}

/** Whose turn it is, and what to do. */
function headline(session: Session): string {
  const { kit, table } = session;
  const game = session.game.value;
  if (table.animator.playingOut?.value) return text.status.playOut;
  if (game.toAct === null) return outcome(session);
  const who = session.cast.seat(game.toAct);
  if (session.busy.value || who.computer) return text.status.turn(who);
  if (!throwIsDue(game)) {
    return table.prompt(game, who) ?? (game.questionDue ? text.status.question : text.status.turn(who));
  }
  if (game.realSticks) return text.status.enterThrow(who);
  if (throwsAgain(game)) return text.status.throwAgain(who);
  return kit.askForThrow?.(game, who) ?? text.status.throw(who);
}

interface StatusProps {
  session: Session;
  /** What was said of the square last asked about. */
  answer?: string;
  /** A card or a failure lies over it. */
  covered: boolean;
}

/** The status line, and under it the answer to the last tap, or else what has just happened. */
export function Status({ session, answer, covered }: StatusProps): VNode {
  const { kit, table } = session;
  const game = session.game.value;
  const line = headline(session);
  const remark = table.picker.remark.value;
  const said = remark?.tone === "prompt" ? undefined : remark;
  // The headline already says who throws again, and who has won.
  const recent = table.animator.story.value.filter((sentence) => sentence !== line).slice(-3);
  const opening = (game.throws === 0 && kit.opening?.(game)) || "";
  const detail = answer ?? said?.text ?? (recent.length > 0 ? board.sentences(recent) : opening);

  // Events announce themselves; this adds what a person should do next.
  const waitsForPerson = !session.busy.value && game.toAct !== null && !computerActs(game);
  useLayoutEffect(() => void (waitsForPerson && announce(line)), [game, waitsForPerson]);

  // Only very large text overflows, and then the keyboard must be able to scroll it.
  const area = useRef<HTMLDivElement>(null);
  const [overflows, setOverflows] = useState(false);
  useEffect(() => {
    if (area.current) setOverflows(area.current.scrollHeight > area.current.clientHeight + 1);
  }, [line, detail]);

  return (
    <div ref={area} class="game-status" data-covered={covered} tabIndex={overflows ? 0 : -1} data-autofocus>
      <p class="game-headline">{line}</p>
      <p class="game-detail" data-tone={answer ? "preview" : said?.tone}>
        {detail}
      </p>
    </div>
  );
}
