import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MainAction, Throws } from "./Actions";
import type { Kit, View } from "./kit";
import { Players } from "./Players";
import { Session } from "./session";

const ignore = (): void => undefined;

/**
 * Lays a game out unseen, and removes it before the next frame. That leaves its code compiled, its styles matched and
 * its fonts found, which is most of the work of opening it. It sends no command and says nothing.
 */
export function Rehearsal({ kit, view }: { kit: Kit; view: View }): VNode | null {
  const session = useMemo(() => new Session(kit, view), []);
  const stage = useRef<HTMLDivElement>(null);
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    stage.current?.getBoundingClientRect();
    setOver(true);
  }, []);
  if (over) return null;
  const title = kit.rulesName(view);
  return (
    <div ref={stage} class={`game game-${kit.shape} game-rehearsal`}>
      <div class="game-title">
        <h1>{title}</h1>
      </div>
      <Players kit={kit} game={view} board={view.board} current={view.toAct} />
      <div class="game-status">
        <p class="game-headline">{title}</p>
        <p class="game-detail">{title}</p>
      </div>
      <div class="game-board">
        <session.table.Board game={view} marks={{ lit: [], arrows: [] }} onSquare={ignore} />
      </div>
      <Throws session={session} />
      <MainAction session={session} onResult={ignore} />
    </div>
  );
}
