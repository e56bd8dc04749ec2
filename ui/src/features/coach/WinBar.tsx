import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { sideName } from "../../play/board";
import { call } from "../../platform";
import { useLoad } from "../../state/load";
import { coach } from "../../text/en/coach";
import type { BoxAddonProps } from "../../play/board/boxKit";

/** The two sides' chances, in their pieces' colours. The first seat comes first, as in the list of players. */
export function WinBar({ game, surface: { look }, Slot }: BoxAddonProps): VNode {
  const { id, revision } = game;
  const { data } = useLoad(() => call("win_chance", { id, revision }), [revision]);
  // In fast play an answer can be stale; the bar then waits for the next one where it is.
  const cones = useRef<number | null>(null);
  if (data !== undefined) cones.current = data;
  const side = game.sides[0] ?? "cones";
  const chance = cones.current === null ? undefined : side === "cones" ? cones.current : 1 - cones.current;
  const label = chance === undefined ? coach.noChance : coach.chance(sideName(side, look), chance);
  return (
    <Slot name="bar">
      <div class="win-bar mirrored" role="img" aria-label={label} title={label} data-known={chance !== undefined}>
        <div data-side={side === "cones" ? "reels" : "cones"} data-look={look} />
        <div data-side={side} data-look={look} style={{ transform: `translateX(${((chance ?? 0.5) - 1) * 100}%)` }} />
      </div>
    </Slot>
  );
}
