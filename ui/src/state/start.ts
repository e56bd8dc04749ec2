import { computed, signal } from "@preact/signals";
import { call, type Commands, type Notice, type SavedGame, translateContent } from "../platform";
import { language } from "../text/language";
import { gallery } from "./gallery";
import { journey } from "./journey";
import { receiveSettings, settings } from "./settings";

export const version = signal("");
/** The game that "Continue" resumes. */
export const lastGame = signal<SavedGame | null>(null);
/** The names of the current learner and any partner. The first is empty for a guest. */
export const learners = signal<readonly string[]>([]);
/** What a new game calls the person at the device. */
export const yourName = computed(() => learners.value[0] || settings.value.playerName);
/** The core gives each notice once, so they are kept here until they are dismissed. */
export const notices = signal<readonly Notice[]>([]);

type Offers = Commands["games_on_offer"]["result"];
const offered = signal<Offers>();
/** Each game's levels and rules, and whether the coach knows it. No screen opens until they have loaded. */
export const offers = computed(() => offered.value as Offers);

type Start = Commands["start"]["result"];

export function receiveFirstAnswers([start, games]: [Start, Offers]): void {
  offered.value = games;
  receiveStart(start);
}

/** Asks the core again for what the first screen shows, and for the settings. */
export async function refreshStart(): Promise<void> {
  receiveStart(await call("start", {}));
}

function receiveStart(start: Start): void {
  // An installed app's core outlives a reload of the page.
  if (start.isTranslated && language.peek().tag === "en") translateContent({});
  receiveSettings(start.settings);
  version.value = start.version;
  lastGame.value = start.lastGame;
  learners.value = start.learners;
  gallery.value = start.gallery;
  journey.value = start.journey;
  notices.value = [...notices.value, ...start.notices];
}
