// Choosing a language: on the first screen, in a game, and in the gallery.
import assert from "node:assert/strict";
import { test } from "node:test";

import { sizes } from "../support/browser.mjs";
import { QUICK } from "../support/core.mjs";
import { enterPin, PIN } from "../support/gallery.mjs";
import { leftBehind, wordsIn } from "../support/languages.mjs";
import { openStill } from "../support/scenes.mjs";
import { openFrom } from "./positions.mjs";

const [ar, fr] = [wordsIn("ar"), wordsIn("fr")];
const speaks = (page, tag) => page.locator(`html[lang="${tag}"]`).waitFor();

test("the device's language is the default; a choice is kept, and one that cannot be fetched changes nothing", async (t) => {
  const { page, core, button, errors, settle } = await openStill(t, { context: { locale: "fr-CA" } });
  await button(fr("home.play", "Play")).waitFor();
  await button(fr("languages.title", "Language")).click();

  await page.route("**/*-ar-*", (route) => route.abort());
  await button("العربية").click();
  await page.locator("dialog .toast-error").waitFor();
  assert.equal(await button("Français").getAttribute("aria-pressed"), "true");
  assert.equal((await core.call("start", {})).settings.language, null);
  assert.ok(errors.splice(0).every((error) => /Failed to load resource/.test(error)));

  await page.unroute("**/*-ar-*");
  await button("العربية").click();
  await button(ar("home.play", "Play")).waitFor();
  await settle();
  assert.equal(await page.locator("dialog, .toast").count(), 0);
  await page.reload();
  await page.locator('html[lang="ar"][dir="rtl"] .home').waitFor();
});

test("a change in mid-game keeps the throw, and leaves no English on any screen that was open before", async (t) => {
  // In the pseudo-language, English that is left behind stands out from what has no translation yet.
  const app = await openStill(t, { size: sizes.phone, settings: QUICK, hash: "?lang=pseudo" });
  const { page, button, settle } = app;
  const id = await openFrom(app, "standard", "c=5,9 r=2,12 turn=c", "3: ?");
  async function tour(look) {
    for (const screen of [
      "learn",
      "journey",
      "history/mehen",
      "new-game",
      "mehen",
      "saved",
      "stats",
      "paper",
      "settings",
      `game/${id}`,
    ]) {
      await page.evaluate((screen) => (location.hash = `#/${screen}`), screen);
      await settle();
      await look?.(screen);
    }
  }
  await tour();

  await page.locator(".game-menu-button").click();
  await page.locator('[data-item="language"]').click();
  await button("العربية").click();
  await speaks(page, "ar");
  await settle();
  assert.deepEqual(await leftBehind(page, "ar"), []);
  await page.locator('[data-place="9"][data-offer]').click();
  await settle();
  assert.deepEqual((await app.core.call("open_game", { id })).board.cones.squares, [5, 12]);
  await tour(async (screen) => assert.deepEqual(await leftBehind(page, "ar"), [], screen));
});

test("a gallery invites in its languages together, a visitor switches with one tap, and the next starts afresh", async (t) => {
  const { page, core, button, settle } = await openStill(t, { hash: "#/gallery" });
  await page.getByRole("checkbox", { name: "العربية" }).check();
  await page.getByRole("radio", { name: "العربية" }).check();
  await button("Start gallery mode").click();
  await enterPin(page, PIN);
  await enterPin(page, PIN);

  await button(ar("gallery.touch", "Touch to play")).and(page.locator('[lang="ar"]')).waitFor();
  await speaks(page, "ar");
  await page.locator('.gallery-touch[lang="en"]').click();
  await button("A quick game").click();
  await page.locator(".board").waitFor();
  assert.deepEqual(await page.locator(".languages button").allTextContents(), ["العربية", "English"]);
  await button("العربية").click();
  await button(ar("game.menu", "Menu")).waitFor();
  await button("English").click();
  await button("Back").click();
  await button("I have finished").click();
  await speaks(page, "ar");
  await settle();

  await page.locator(".gallery-lock").click();
  await enterPin(page, PIN);
  await button("Play").waitFor();
  assert.equal((await core.call("start", {})).settings.language, null);
});
