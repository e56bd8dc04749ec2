/** Which language is spoken: the one that was chosen, or else the device's. */
import { batch, computed, effect, signal } from "@preact/signals";
import { browser } from "../platform";
import { text } from "../text/en/languages";
import {
  askedLanguage,
  deviceLanguage,
  type Language,
  language,
  languageOf,
  languages,
  loadLanguage,
} from "../text/language";
import { gallery } from "./gallery";
import { changeSettings, settings } from "./settings";
import { currentToast, dismissToast, toast } from "./toast";

/** A language that is not kept: the one that the page's `?lang=` names, or a gallery visitor's. */
const forNow = signal(askedLanguage);

/** How often the player has changed the language. Each time, the screen on show is mounted afresh. */
export const languageChanges = signal(0);

/** A gallery's plan, like the setting, may name a language that this version lacks. */
export const knownLanguages = (tags: readonly string[]): Language[] => tags.flatMap((tag) => languageOf(tag) ?? []);

export const languagesOnOffer = computed(() => (gallery.value ? knownLanguages(gallery.value.languages) : languages));

const kept = computed(
  () => knownLanguages([...(gallery.value?.languages ?? []), settings.value.language ?? ""])[0]?.tag,
);

/** A browser shows its launch screen before the core can tell the setting, so it keeps a copy under this key. */
const COPY = "language";

function withCopy<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return browser && use(localStorage);
  } catch {
    // A browser may refuse its storage. The launch screen then speaks the device's language.
    return undefined;
  }
}

/** Loads the language that the settings are likely to name. If it fails, `followLanguage` will say so. */
export function guessLanguage(): Promise<void> {
  const tag = forNow.peek() ?? withCopy((storage) => storage.getItem(COPY)) ?? deviceLanguage();
  return loadLanguage(tag).catch(() => {});
}

/** From now on the language follows the settings and the device. Resolves once it does, or has failed to and said so. */
export function followLanguage(): Promise<void> {
  const device = signal(deviceLanguage());
  addEventListener("languagechange", () =>
    batch(() => {
      device.value = deviceLanguage();
      forNow.value = undefined;
    }),
  );
  const wanted = computed(() => forNow.value ?? kept.value ?? device.value);
  effect(() => withCopy((storage) => (kept.value ? storage.setItem(COPY, kept.value) : storage.removeItem(COPY))));
  return new Promise((resolve) => {
    wanted.subscribe((tag) => resolve(loadLanguage(tag).catch(() => toast(text.failed, { tone: "error" }))));
  });
}

/** Changes the language and keeps the choice. If it cannot be fetched, this says so and resolves to false. */
export async function chooseLanguage(tag: string): Promise<boolean> {
  const isChange = tag !== language.peek().tag;
  if (currentToast.peek()?.message === text.failed) dismissToast();
  try {
    await loadLanguage(tag);
  } catch {
    toast(text.failed, { tone: "error" });
    return false;
  }
  batch(() => {
    if (isChange) languageChanges.value++;
    forNow.value = gallery.peek() ? tag : undefined;
    if (!gallery.peek()) void changeSettings({ language: tag });
  });
  return true;
}

export function forgetVisitorsLanguage(): void {
  forNow.value = undefined;
}
