// The first screen, the way between screens, and the settings.
import assert from "node:assert/strict";
import { writeFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openApp, sizes } from "../support/browser.mjs";
import { fileData } from "../support/core.mjs";
import { temporaryFolder } from "../support/paths.mjs";

const heading = (page, name) => page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
const openGames = async (core) => (await core.call("list_games", { open: true, offset: 0 })).games;
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test("Play starts one game at once, even on a double tap, and Continue resumes it", async (t) => {
  const { page, core, button } = await openApp(t, { size: sizes.smallPhone });
  await button("Play").waitFor();
  assert.equal(await button("Continue").count(), 0);
  await button("Play").evaluate((play) => [play.click(), play.click()]);
  await button("Throw").waitFor();
  const [game, ...others] = await openGames(core);
  assert.deepEqual([game.summary.base, game.summary.players[1].computer, others], ["standard", "gentle", []]);

  await core.call("throw", { id: game.id, revision: 1 });
  await page.goBack();
  await button("Continue").waitFor();
  for (const name of [/play/i, /continue/i]) assert.equal(await page.getByRole("button", { name }).count(), 1);
  await button("Continue").click();
  await page.locator(".game").waitFor();
  assert.equal((await openGames(core)).length, 1);

  await page.goBack();
  await button("Short game").click();
  await button("Throw").waitFor();
  assert.deepEqual((await openGames(core)).map((game) => game.summary.ruleSet.rules.pieces).sort(), [3, 5]);
});

test(
  "a game that is started and left unplayed is gone, and Continue keeps the one under way",
  { timeout: 60_000 },
  async (t) => {
    const prepare = (core) => core.importRecord("Title: Under way\nRules: kendall\n2: 13-15");
    const { page, core, button } = await openApp(t, { prepare });
    const count = async () => (await openGames(core)).length;
    for (const taps of [["Play"], ["New game", "Start"], ["Mehen", "Start"]]) {
      for (const name of taps) await button(name).click();
      await button("Throw").waitFor();
      assert.equal(await count(), 2);
      await page.goBack();
      await page.locator(".home-continue", { hasText: "Under way" }).waitFor();
      while ((await count()) > 1);
    }

    // The page is lost with the stray game on it, as when a phone kills the app.
    await button("Play").click();
    await button("Throw").waitFor();
    await page.goto(page.url().split("#")[0]);
    await page.locator(".home-continue", { hasText: "Under way" }).waitFor();
    await button("Saved games").click();
    await button("Under way").waitFor();
    assert.equal(await count(), 1);
  },
);

test("Back closes a sheet and then leaves the screen, and the focus is never lost", async (t) => {
  const { page, button } = await openApp(t);
  await button("New game").press("Enter");
  await heading(page, "New game");
  assert.equal(await focused(page), "New game");

  for (const close of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await button("Compare").press("Enter");
    await page.getByRole("dialog").waitFor();
    assert.equal(await focused(page), "Compare rules");
    await close();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal(await focused(page), "Compare");
  }
  await page.goBack();
  await heading(page, "Senet");
  assert.equal(await focused(page), "Senet");
});

test("settings apply at once, outlast a restart, and travel in a backup", async (t) => {
  const { page, core, files, button } = await openApp(t, { hash: "#settings" });
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.locator('html[data-theme="dark"]').waitFor();
  await page.getByRole("radio", { name: "Fast" }).check();
  await page.getByRole("radio", { name: "Master" }).check();
  await page.getByLabel("Your name").pressSequentially("A B");
  const before = (await core.call("start")).settings;
  // From the last, since one switch hides the next.
  for (const control of (await page.getByRole("switch").all()).reverse()) await control.click();

  const flags = [
    "autoExtraThrows",
    "confirmMoves",
    "moveMarks",
    "autoThrow",
    "autoForcedMoves",
    "sound",
    "squareNumbers",
    "teaching",
    "winBar",
    "mistakeWarning",
  ];
  const flipped = Object.fromEntries(flags.map((flag) => [flag, !before[flag]]));
  const expected = { ...before, ...flipped, theme: "dark", speed: "fast", level: "master", playerName: "A B" };
  // Changes are saved in order, so the last one tells when all are.
  while ((await core.call("start")).settings.autoThrow === before.autoThrow);
  assert.deepEqual((await core.call("start")).settings, expected);
  await core.call("quick_game", {});
  await button("Back up everything").click();
  await page.locator(".toast", { hasText: "The backup is saved." }).waitFor();
  await page.reload();
  await heading(page, "Settings");
  await page.locator('html[data-theme="dark"]').waitFor();

  const other = await openApp(t, { hash: "#settings" });
  other.files.toPick.push(fileData("not a backup"), files.saved[0], files.saved[0]);
  for (const [answer, asks] of [[/not a Senet backup/], [/Games: 1/, true], [/here already/]]) {
    await other.button("Restore a backup").click();
    if (asks) await other.button("Restore").click();
    await other.page.locator(".notice", { hasText: answer }).waitFor();
  }
  await other.page.locator('html[data-theme="dark"]').waitFor();
});

test("a damaged database gets a notice that does not block Play", async (t) => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "senet.db"), "noise ".repeat(2000));
  const { page, button } = await openApp(t, { folder });
  await page.getByRole("alert").filter({ hasText: "started afresh" }).waitFor();
  await button("Play").click();
  await button("Throw").waitFor();
});

test("a data folder that cannot be used is explained, and the app starts once the cause is gone", async (t) => {
  const folder = join(temporaryFolder(), "data");
  writeFileSync(folder, "a file, where the folder should be");
  const { page, button } = await openApp(t, { folder });
  await heading(page, "Senet cannot open its saved games");
  rmSync(folder);
  await button("Try again").click();
  await button("Play").waitFor();
});
