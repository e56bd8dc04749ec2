// Every screen and sheet, as the files in tests/browser/scenes reach them.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { openApp } from "./browser.mjs";
import { leftBehind, setDeviceLanguage } from "./languages.mjs";
import { root } from "./paths.mjs";

const folder = join(root, "tests/browser/scenes");
const files = await Promise.all(readdirSync(folder).map((name) => import(pathToFileURL(join(folder, name)))));
const all = files.flatMap((file) => Object.entries(file.scenes));

/** `[name, reach]` of each scene; with SENET_SCENES set, of those whose names match that regular expression. */
export const scenes = all.filter(([name]) => new RegExp(process.env.SENET_SCENES ?? "").test(name));
export const isEveryScene = scenes.length === all.length;
if (scenes.length === 0) throw new Error(`no scene matches ${process.env.SENET_SCENES}`);

/** Whether the page changes during the next two frames, or has an animation to finish. */
async function stirs() {
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  const ending = document.getAnimations().filter((one) => one.effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled([document.fonts.ready, ...ending.map((one) => one.finished)]);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  observer.disconnect();
  return changed || document.querySelector("[data-busy=true]") !== null;
}

/**
 * As `openApp`, with no pauses or motion, and with `settle()`, which resolves once the page awaits nothing from the
 * core or its files and has stopped changing.
 */
export async function openStill(t, { settings, context, ...options } = {}) {
  const app = await openApp(t, {
    settings: {
      speed: "instant",
      sound: false,
      autoForcedMoves: false,
      autoThrowOffered: true,
      introduced: ["senet", "mehen", "twenty"],
      ...settings,
    },
    context: { reducedMotion: "reduce", ...context },
    ...options,
  });
  const { page, core } = app;
  const pending = new Set();
  let begun = 0;
  const follow = (promise) => {
    const done = () => pending.delete(promise);
    begun++;
    pending.add(promise);
    promise.then(done, done);
    return promise;
  };
  const { ask } = core;
  core.ask = (...command) => follow(ask(...command));
  const loading = new Map();
  page.on("request", (request) => follow(new Promise((resolve) => loading.set(request, resolve))));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => loading.get(request)?.());
  // A reload drops the requests of the old page without a word.
  page.on("domcontentloaded", () => loading.forEach((resolve) => resolve()));

  async function settle() {
    for (;;) {
      await Promise.allSettled(pending);
      const before = begun;
      if (!(await page.evaluate(stirs)) && begun === before && pending.size === 0) return;
    }
  }
  if (!options.blank) await page.locator("main").waitFor();
  return { ...app, settle };
}

/** Reaches a scene in a language, or in "pseudo", and calls `use` with the app. A scene loads the page itself. */
export async function withScene(reach, language, use) {
  const app = await openStill(null, { hash: `?lang=${language}`, blank: true });
  try {
    await reach(app);
    await app.settle();
    await use(app);
  } finally {
    await app.close();
  }
}

/**
 * Calls `use` with the same scene in another language. Reaching a scene is the slow part, so `app`, which has reached it
 * in the pseudo-language, is switched in place; only a scene that holds on to earlier text is reached again.
 */
export async function inLanguage(app, reach, language, use) {
  await setDeviceLanguage(app.page, language);
  await app.settle();
  app.holdsText ||= (await leftBehind(app.page, language)).length > 0;
  await (app.holdsText ? withScene(reach, language, use) : use(app));
}

/** Keeps the one browser running between apps, until the function that it resolves to is called. */
export async function keepBrowser() {
  const { page, close } = await openApp(null);
  await page.goto("about:blank");
  return close;
}
