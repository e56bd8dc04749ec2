import { signal } from "@preact/signals";
import { call, type ChosenFinds, type JourneyMap, type JourneyProgress, type StopId } from "../platform";
import { inContent } from "../text/language";

/** The current learner's journey. It comes with the settings, so no screen opens without it. */
export const journey = signal<JourneyProgress>();

export const stopTitle = ({ id, title }: { id: StopId; title: string }): string =>
  inContent(`journey.${id}.title`, title);

/** The last game that was open ended in a win over the computer. */
export const justWon = signal(false);

export async function loadJourney(): Promise<JourneyMap> {
  const map = await call("journey", {});
  journey.value = map.progress;
  return map;
}

/** Changes the board or the pieces that every game is played with. */
export async function chooseFinds(change: Partial<ChosenFinds>): Promise<void> {
  journey.value = await call("choose_finds", { board: null, pieces: null, ...journey.peek()?.finds, ...change });
}
