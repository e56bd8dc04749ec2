import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { IconButton, type IconName } from "../components";
import { useAnnounceAtRest } from "../state/announce";
import { topSheet } from "../state/focus";
import { readingKey } from "../state/keys";
import { board } from "../text/en/board";
import { text } from "../text/en/replay";
import { castOf } from "./cast";
import type { Kit, Turn, View } from "./kit";
import { Players } from "./Players";
import { Sticks } from "./Sticks";
import "./replay.css";

interface StepperProps {
  kit: Kit;
  game: View;
  turns: readonly Turn[];
  /** How many turns have been made on the board that is shown. */
  made: number;
  setMade: (made: number) => void;
}

/** A game, one throw at a time. */
export function Stepper({ kit, game, turns, made, setMade }: StepperProps): VNode {
  const cast = castOf(kit, game);
  const turn = turns[made - 1];
  // A turn that plays a saved throw has none of its own.
  const throws = turns.filter(({ thrown }) => thrown);
  const thrown = throws.filter(({ number }) => turn && number <= turn.number);
  const last = thrown.at(-1);
  const place = turn ? text.place(thrown.length, throws.length) : text.start;
  const story = turn ? kit.narrateTurn(turn, cast) : [text.setOut];
  useAnnounceAtRest(made, story);

  const steps: { name: IconName & keyof typeof text; key: string; to: number }[] = [
    { name: "first", key: "Home", to: 0 },
    { name: "previous", key: "ArrowLeft", to: Math.max(0, made - 1) },
    { name: "next", key: "ArrowRight", to: Math.min(turns.length, made + 1) },
    { name: "last", key: "End", to: turns.length },
  ];

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const step = steps.find(({ key }) => key === readingKey(event));
      // The board and the slider have their own use for these keys.
      const taken = event.defaultPrevented || (event.target as Element).matches("input") || topSheet();
      if (step && !taken && !event.altKey) setMade(step.to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="replay" data-shape={kit.shape}>
      <Players kit={kit} game={game} board={turn?.board ?? game.startBoard} current={turn?.seat} />
      <div class="replay-board">
        <kit.Still game={game} cast={cast} turn={turn} />
      </div>
      <div class="replay-panel">
        <div class="replay-sticks">
          <Sticks
            device={kit.dice(game)}
            thrown={last && { value: last.throw, number: last.number }}
            spent={last !== turn}
          />
        </div>
        <div class="replay-story" role="group" aria-label={place} tabIndex={0}>
          <h2 class="eyebrow">{place}</h2>
          <p>{board.sentences(story)}</p>
        </div>
        <div class="replay-controls">
          <input
            type="range"
            aria-label={text.slider}
            aria-valuetext={place}
            max={turns.length}
            value={made}
            onInput={(event) => setMade(event.currentTarget.valueAsNumber)}
          />
          {steps.map(({ name, to }) => (
            <IconButton
              key={name}
              icon={name}
              label={text[name]}
              variant={name === "next" ? "primary" : "secondary"}
              aria-disabled={to === made}
              onClick={() => setMade(to)}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
