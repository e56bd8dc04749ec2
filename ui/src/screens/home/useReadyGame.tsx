import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadKit } from "../../games";
import { call, type GameKind, type SavedGame } from "../../platform";
import type { View } from "../../play/kit";
import { shown } from "../../state/router";

interface ReadyGame {
  view: View;
  /** Draw it anywhere: it is never seen. */
  rehearsal: VNode;
}

async function prepare(id: number, kind: GameKind): Promise<ReadyGame> {
  await new Promise(requestAnimationFrame);
  const parts = [import("../../play/Rehearsal"), loadKit(kind), call("load_game", { id })] as const;
  const [{ Rehearsal }, kit, view] = await Promise.all(parts);
  return { view, rehearsal: <Rehearsal kit={kit} view={view} /> };
}

/** At launch, gets a game ready to open while the player looks at the first screen. */
export function useReadyGame({ id, summary: { kind } }: SavedGame): ReadyGame | undefined {
  const [ready, setReady] = useState<ReadyGame>();
  useLayoutEffect(() => {
    // Whatever fails here fails again, and is reported, when the game is opened.
    if (shown.peek()?.first && kind !== "unreadable") prepare(id, kind).then(setReady, () => undefined);
  }, []);
  return ready?.view.id === id ? ready : undefined;
}
