// Shortcuts, Tut's answers and the PIN, on Arabic and AZERTY keyboards.
import assert from "node:assert/strict";
import { test } from "node:test";

import { QUICK } from "../support/core.mjs";
import { openGallery } from "../support/gallery.mjs";
import { wordsIn } from "../support/languages.mjs";
import { newTutGame } from "../support/quiz.mjs";
import { openStill } from "../support/scenes.mjs";
import { friends, openGame } from "./positions.mjs";

const [CTRL, SHIFT] = [2, 8];

/** What each layout sends for the key that has this printed on it: the character, its place, and any modifier. */
const LAYOUTS = {
  Arabic: { 3: ["٣", "Digit3"], L: ["م", "KeyL"], "?": ["؟", "Slash", SHIFT], "Ctrl+Z": ["ئ", "KeyZ", CTRL] },
  AZERTY: { 3: ['"', "Digit3"], L: ["l", "KeyL"], "?": ["?", "KeyM", SHIFT], "Ctrl+Z": ["z", "KeyW", CTRL] },
};

/** Playwright's own keyboard is American. */
async function keyboardOf({ page, settle }) {
  const device = await page.context().newCDPSession(page);
  return async ([key, code, modifiers = 0]) => {
    for (const type of ["keyDown", "keyUp"])
      await device.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
    await settle();
  };
}

test("the shortcuts are the keys that the sheet names, on either keyboard", async (t) => {
  const app = await openStill(t, { settings: QUICK });
  const { page, core, settle } = app;
  const { id } = await core.call("new_game", { rules: { base: "kendall-five" }, players: friends, realSticks: true });
  await openGame(page, id);
  await settle();
  const press = await keyboardOf(app);
  const thrown = async () => (await core.call("open_game", { id })).throws;
  for (const [layout, keys] of Object.entries(LAYOUTS)) {
    await press(keys[3]);
    assert.equal((await core.call("open_game", { id })).pendingThrow, 3, layout);
    // On AZERTY this is Ctrl+W, in the place of QWERTY's Z.
    await press(["w", "KeyZ", CTRL]);
    assert.equal(await thrown(), 1, layout);
    await press(keys["Ctrl+Z"]);
    assert.equal(await thrown(), 0, layout);
    for (const [key, name] of Object.entries({ L: "Moves", "?": "Keyboard shortcuts" })) {
      await press(keys[key]);
      await page.getByRole("dialog", { name }).waitFor();
      await page.keyboard.press("Escape");
      await settle();
    }
  }

  await openGallery(core);
  await page.reload();
  await page.locator(".gallery-lock").click();
  for (const key of [
    ["٢", "Digit2"],
    ["'", "Digit4"],
    ["6", "Digit6", SHIFT],
    ["۸", "Numpad8"],
  ])
    await press(key);
  await page.locator('.pin [data-hook="confirm"]').click();
  await page.locator(".home").waitFor();
});

test("in Arabic, an answer's letter picks it, and the left arrow steps onward", async (t) => {
  const app = await openStill(t, { settings: QUICK, prepare: newTutGame, hash: "?lang=ar#/game/1" });
  const { page, core, settle } = app;
  const press = await keyboardOf(app);
  await page.locator('[data-tut="begin"]').click();
  await settle();
  await press(["ف", "KeyT"]);
  const second = await page.locator("button.quiz-answer").nth(1).textContent();
  // This key bears a Latin F too, which would be a sixth answer.
  await press([wordsIn("ar")("quiz.letters.2", "B"), "KeyF"]);
  const picked = page.locator('.quiz-answer[data-good="false"]');
  const shown = (await picked.count()) > 0 ? picked : page.locator('.quiz-answer[data-good="true"]');
  assert.equal(await shown.textContent(), second);

  const id = await core.importRecord("Rules: kendall-five\ncones 3: 7-10\nreels 3: ?");
  await page.evaluate((id) => (location.hash = `#/replay/${id}`), id);
  await page.locator(".replay").waitFor();
  await settle();
  await page.keyboard.press("Home");
  await settle();
  await page.keyboard.press("ArrowLeft");
  await settle();
  assert.equal(await page.getByRole("slider").inputValue(), "1");
});
