import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Segmented, Select, Sheet } from "../../components";
import type { AnyStartGame, Player, Side } from "../../platform";
import { sideName } from "../../play/board";
import { SIDES } from "../../play/board/geometry";
import { startGame } from "../../play/setup/draft";
import { useAction } from "../../state/load";
import { unnamedFriend } from "../../state/names";
import { navigate } from "../../state/router";
import { settings } from "../../state/settings";
import { offers, yourName } from "../../state/start";
import { text } from "../../text/en/analysis";
import { names } from "../../text/en/names";
import { text as newGame } from "../../text/en/new-game";
import type { Studied } from "./study";

/** Starts a saved game at the position on the board. */
export function PlayOnSheet({ study, kit, ruleChoices, setUp, onClose }: Studied & { onClose: () => void }): VNode {
  const isFixed = ruleChoices.hasFixedSeats?.(setUp) ?? false;
  const [own, setOwn] = useState<Side | "both">(isFixed ? "cones" : setUp.draft.turn);
  const [level, setLevel] = useState(settings.value.level);
  const run = useAction();
  const { kind, options } = study.rules;

  function playerOf(side: Side, seat: number): Player {
    if (own === "both") return { name: unnamedFriend(seat === 0 ? 1 : 2), computer: null };
    return side === own ? { name: yourName.value, computer: null } : { name: "", computer: level };
  }

  const start = { kind, setup: { ...options, players: SIDES.map(playerOf), position: setUp.text } } as AnyStartGame;
  const sides = SIDES.map((value) => ({ value, label: sideName(value, kit.surface(setUp).look) }));
  const levels = offers.value[kind].levels.map((value) => ({ value, label: names.level[value] }));
  const footer = (
    <Button variant="primary" data-autofocus onClick={() => run(() => startGame(start, navigate))}>
      {newGame.start}
    </Button>
  );
  return (
    <Sheet title={text.playOnTitle} onClose={onClose} footer={footer}>
      {!isFixed && (
        <Segmented
          label={text.youPlay}
          options={[...sides, { value: "both" as const, label: text.both }]}
          value={own}
          onChange={setOwn}
        />
      )}
      {own !== "both" && <Select label={text.level} options={levels} value={level} onChange={setLevel} />}
      <p class="muted small">{text.playOnHint}</p>
    </Sheet>
  );
}
