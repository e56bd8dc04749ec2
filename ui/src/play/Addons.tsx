import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useFault } from "../state/faults";
import { useLoad } from "../state/load";
import { toast } from "../state/toast";
import { common } from "../text/en/common";
import type { AddonProps, Marks } from "./addon";
import type { Session } from "./session";
import type { Slots } from "./slots";

interface Host {
  session: Session;
  slots: Slots;
  /** Each add-on's marks, by its place in the kit's list. */
  marks: Signal<Readonly<Record<number, Marks | undefined>>>;
  asked?: AddonProps["asked"];
}

function Addon({ index, session, slots, marks, asked }: Host & { index: number }): VNode | null {
  const { data: loaded, error } = useLoad(async () => {
    // The board is drawn first.
    await new Promise(requestAnimationFrame);
    return session.kit.addons[index]?.();
  });
  // A fault in an add-on leaves the board playable, but the game may be waiting for it, as for a question.
  const failed = useFault() || error !== undefined;
  useLayoutEffect(() => {
    const action = { label: common.tryAgain, run: () => location.reload() };
    if (failed) toast(common.partBroken, { tone: "error", action });
  }, [failed]);
  const hooks = useMemo(
    (): Pick<AddonProps, "mark" | "apply" | "hold" | "beforePlay" | "present"> => ({
      mark: (own) => void (marks.value = { ...marks.peek(), [index]: own }),
      apply: (update) => session.apply(update),
      present: (rival) => session.seat(rival),
      hold: () => session.hold(),
      beforePlay: (check) => {
        session.checks.add(check);
        return () => void session.checks.delete(check);
      },
    }),
    [],
  );
  // The computer waits for the add-on's code, or a card about its first turn would be missed.
  const loading = !loaded && !failed;
  useLayoutEffect(() => (loading ? hooks.hold() : undefined), [loading]);
  if (failed || !loaded) return null;
  return (
    <loaded.default
      {...hooks}
      game={session.game.value}
      update={session.update.value}
      busy={session.busy.value}
      cast={session.cast}
      asked={asked}
      Slot={slots.Slot}
    />
  );
}

export function Addons(host: Host): VNode {
  // Marks go as a command begins, so that those set in answer to its update stay.
  useLayoutEffect(() => host.session.busy.subscribe((busy) => busy && (host.marks.value = {})), []);
  return (
    <>
      {host.session.kit.addons.map((_, index) => (
        <Addon key={index} index={index} {...host} />
      ))}
    </>
  );
}
