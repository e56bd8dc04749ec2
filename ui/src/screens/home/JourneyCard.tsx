import type { VNode } from "preact";
import { Tile } from "../../components";
import { Portrait } from "../../features/quiz/Portrait";
import type { JourneyProgress } from "../../platform";
import { justWon, stopTitle } from "../../state/journey";
import { navigate } from "../../state/router";
import { isolate } from "../../text";
import { text } from "../../text/en/home";

/** Tut, with where the learner is on the journey and whom they meet next. */
export function JourneyCard({ name, stops, next: nextId }: JourneyProgress): VNode {
  const next = stops.find(({ id }) => id === nextId);
  const won = stops.filter((stop) => stop.won).length;
  const step = justWon.value ? text.nextAfterWin : won === 0 ? text.firstStop : text.nextStop;
  const detail = (
    <>
      {next ? step(stopTitle(next)) : text.journeyDone}
      <span class="home-beads" role="img" aria-label={text.stopsWon(won, stops.length)}>
        {stops.map((stop) => (
          <span key={stop.id} data-state={stop.won ? "won" : stop === next ? "next" : undefined} />
        ))}
      </span>
    </>
  );
  return (
    <Tile
      class="home-journey"
      title={name ? text.journeyOf(isolate(name)) : text.journey}
      detail={detail}
      art={<Portrait mood={justWon.value || !next ? "pleased" : "calm"} />}
      onClick={() => navigate("journey")}
    />
  );
}
