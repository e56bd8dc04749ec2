// The display stays on in a game, lesson or puzzle, and throws and hits vibrate.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, sizes } from "../support/browser.mjs";
import { QUICK as settings } from "../support/core.mjs";
import { move } from "./lessons.mjs";

/** Stands in for the browser's own wake lock and vibrator. */
function watchDevice() {
  Object.assign(window, { locks: 0, patterns: [] });
  navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  navigator.vibrate = (pattern) => window.patterns.push(pattern);
}

test("the display stays on while a game, lesson or puzzle is in use", async (t) => {
  const { page, core, device, button } = await openApp(t, { settings });
  await page.clock.install();
  await page.evaluate(watchDevice);
  const expected = [];
  async function becomes(state) {
    expected.push(state);
    await page.waitForFunction((locks) => window.locks === locks, state === "awake" ? 1 : 0);
    assert.deepEqual(device, expected);
  }
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);

  await button("Play").click();
  await becomes("awake");
  for (let touch = 0; touch < 2; touch++) {
    await page.locator("h1").click();
    await page.clock.fastForward("04:00");
  }
  assert.deepEqual(device, expected);
  await page.clock.fastForward("01:01");
  await becomes("asleep");
  await page.keyboard.press("Shift");
  await becomes("awake");
  await setHidden(true);
  await becomes("asleep");
  await setHidden(false);
  await becomes("awake");
  await page.goBack();
  await becomes("asleep");

  const players = ["Ann", "Ben"].map((name) => ({ name, computer: null }));
  const mehen = await core.call("mehen_new_game", { players, marbles: 2, spaces: 20 });
  const [puzzle] = (await core.call("list_puzzles")).puzzles;
  for (const address of [`#/mehen/${mehen.id}`, "#/lesson/sticks", `#/puzzle/${puzzle.key}`]) {
    await page.goto(new URL(address, page.url()).href);
    await becomes("awake");
    await page.goBack();
    await becomes("asleep");
  }
});

test("a hit and a throw vibrate until the setting is off, which a laptop does not show", async (t) => {
  const prepare = (core) => core.importRecord("Rules: kendall-five\nCones: Ann\nReels: Ben\n\ncones 3: ?");
  const { page, device, button } = await openApp(t, { size: sizes.phone, settings, prepare, hash: "#/game/1" });
  const vibrations = () => device.filter((asked) => asked === "hit" || asked === "throw");
  await page.evaluate(watchDevice);
  await move(page, 7, 10);
  await button("Throw").tap();
  await page.waitForFunction(() => window.patterns.length === 2);
  assert.deepEqual(vibrations(), ["hit", "throw"]);

  await page.goto(new URL("#/settings", page.url()).href);
  await page.getByRole("switch", { name: "Vibration" }).uncheck();
  await page.goto(new URL("#/", page.url()).href);
  await page.evaluate(() => document.querySelector("#announcer").replaceChildren());
  await button("Play").tap();
  await button("Throw").tap();
  await page
    .locator("#announcer p", { hasText: /threw \d/ })
    .first()
    .waitFor();
  assert.deepEqual([vibrations().length, await page.evaluate(() => window.patterns.length)], [2, 2]);

  const laptop = await openApp(t, { hash: "#/settings" });
  await laptop.page.getByRole("switch", { name: "Sound" }).waitFor();
  assert.equal(await laptop.page.getByRole("switch", { name: "Vibration" }).count(), 0);
});
