import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, IconButton, Loaded, Page, Tile } from "../../components";
import { Face } from "../../features/journey/faces";
import { Speech } from "../../features/journey/Speech";
import { call, type JourneyMap, type MapStop } from "../../platform";
import { loadJourney, stopTitle } from "../../state/journey";
import { useLoad } from "../../state/load";
import { navigate } from "../../state/router";
import { isolate, number } from "../../text";
import { text as home } from "../../text/en/home";
import { text } from "../../text/en/journey";
import { text as puzzles } from "../../text/en/puzzles";
import { Learners } from "../learn/Learners";
import { Landmark } from "./landmarks";
import { River } from "./River";
import "./map.css";

function Station({ stop, index, state }: { stop: MapStop; index: number; state?: "won" | "next" }): VNode {
  return (
    <li class="map-stop" data-state={state} data-stop={stop.id}>
      <Landmark of={stop.id} />
      <button
        type="button"
        aria-current={state === "next" ? "step" : undefined}
        onClick={() => navigate("stop", { id: stop.id })}
      >
        <span class="map-face">
          <Face of={stop.id} mood={state === "won" ? "pleased" : "calm"} />
          <span class="map-number">{state === "won" ? <Icon name="check" /> : number(index + 1)}</span>
        </span>
        <span class="map-plate" dir="auto" translate={false}>
          <strong>{stop.title}</strong>
          <span>{stop.when}</span>
        </span>
        <span class="visually-hidden">{state === "won" && text.won}</span>
      </button>
    </li>
  );
}

function Chart({ stops, progress }: JourneyMap): VNode {
  const list = useRef<HTMLOListElement>(null);
  const next = stops.findIndex(({ id }) => id === progress.next);
  useLayoutEffect(() => {
    if (next > 0) list.current?.children[next]?.scrollIntoView({ block: "nearest" });
  }, [next]);
  return (
    <div class="map" dir="ltr">
      <ol ref={list} aria-label={text.map}>
        {stops.map((stop, index) => (
          <Station
            key={stop.id}
            stop={stop}
            index={index}
            state={progress.stops[index]?.won ? "won" : index === next ? "next" : undefined}
          />
        ))}
      </ol>
      <River list={list} reached={next < 0 ? stops.length : next} />
    </div>
  );
}

function Travellers({ onChange, onClose }: { onChange: () => void; onClose: () => void }): VNode | null {
  const { data, error, reload } = useLoad(() => call("learn_map", {}));
  if (error !== undefined) throw error;
  const changed = (): void => [reload, onChange].forEach((refresh) => refresh());
  return data ? <Learners map={data} onChange={changed} onClose={onClose} /> : null;
}

export default function Journey(): VNode {
  const load = useLoad(loadJourney);
  const [choosing, setChoosing] = useState(false);
  const progress = load.data?.progress;
  const [won, all] = [progress?.stops.filter((stop) => stop.won).length ?? 0, progress?.stops.length ?? 0];
  const next = progress?.stops.find(({ id }) => id === progress.next);
  const openDaily = (): void => navigate("daily-puzzle");
  const footer = progress && (
    <Button
      variant="primary"
      large

      onClick={next ? () => navigate("stop", { id: next.id }) : openDaily}
    >
      {next ? text.nextStop(stopTitle(next)) : puzzles.daily}
    </Button>
  );
  const actions = (
    <IconButton icon="people" label={text.who} aria-haspopup="dialog" onClick={() => setChoosing(true)} />
  );
  const line = !next ? text.tut.done : won === 0 ? text.tut.first : text.tut.onward(won, all);
  return (
    <Page
      title={progress?.name ? home.journeyOf(isolate(progress.name)) : text.title}
      width="wide"
      class="journey"
      actions={actions}
      footer={footer}
    >
      <Loaded from={load}>
        {(map) => (
          <>
            <div class="journey-top">
              <Speech face={{ of: "tut", mood: next ? "calm" : "pleased" }} line={line} />
              <Tile
                icon="trophy"
                title={text.prizes}
                detail={text.prizesWon(won, all)}
                onClick={() => navigate("prizes")}
              />
              <Tile icon="puzzle" title={puzzles.daily} onClick={openDaily} />
            </div>
            <Chart {...map} />
          </>
        )}
      </Loaded>
      {choosing && <Travellers onChange={load.reload} onClose={() => setChoosing(false)} />}
    </Page>
  );
}
