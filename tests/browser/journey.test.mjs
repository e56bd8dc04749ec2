// The journey: from the first screen to a stop, its lesson, a win, its prize and the next stop.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, sizes } from "../support/browser.mjs";
import { firstStopAt } from "../support/journey.mjs";
import { control, move } from "./lessons.mjs";

const settings = { speed: "instant", sound: false, teaching: false, autoForcedMoves: false };
const open = (t, prepare) => openApp(t, { size: sizes.smallPhone, settings, prepare });
const heading = (page, name) => page.getByRole("heading", { name, exact: true, level: 1 }).waitFor();
const coneColour = (page) =>
  page
    .locator('.piece[data-side="cones"] .piece-body')
    .first()
    .evaluate((body) => getComputedStyle(body).fill);

test("a win at a stop earns a prize, leads to the next stop, and shows on the first screen", async (t) => {
  const { page, button } = await open(t, (core) => firstStopAt(core, "c=30 r=14,16,18 turn=c"));
  const card = page.locator(".home-journey");
  await card.getByText("First stop: Hesy-Ra").waitFor();
  assert.match(await page.locator(".home-continue").textContent(), /You against .?Hesy-Ra/);
  assert.ok(await page.locator(".home").evaluate((home) => home.scrollHeight <= home.clientHeight));
  const ownColour = await coneColour(page);

  for (const name of ["Your journey", "Next stop: Hesy-Ra"]) await button(name).click();
  await page.locator(".speech", { hasText: "Make-believe" }).getByText("Welcome, traveller!").waitFor();
  await button("Carry on with the game").click();
  await page.locator(".game-player", { hasText: "Hesy-Ra" }).locator(".rival-face").waitFor();
  await page.getByRole("button", { name: /^Square 30, .*can move/ }).click();

  await page.locator(".game-result").getByText("Beaten by a newcomer!").waitFor();
  await page.locator(".button:focus", { hasText: "Next stop" }).waitFor();
  await page.locator(".prize-line", { hasText: "Blue glazed pieces" }).getByRole("button", { name: "Use it" }).click();
  await page.locator('html[data-pieces="glazed"]').waitFor();
  await button("Next stop: Queen Puabi").click();
  await heading(page, "Queen Puabi");
  await button("Back").click();
  await page.locator('[data-stop="hesy-ra"][data-state="won"]').waitFor();
  await button("Back").click();
  await card.getByText("You won! Next stop: Queen Puabi").waitFor();

  // The prize outlasts a launch, and serves another game, at a stop that is out of turn.
  await page.reload();
  await card.getByRole("img", { name: "1 of 10 stops won" }).waitFor();
  for (const name of ["Your journey", /^5 Hatshepsut/, "Start the game"]) await button(name).click();
  await page.locator(".game-player", { hasText: "Hatshepsut" }).waitFor();
  assert.notEqual(await coneColour(page), ownColour);
});

test("a stop's lesson leads back to it, and a loss offers a rematch and no prize", async (t) => {
  const { page, core, button } = await open(t);
  for (const name of ["Your journey", "Next stop: Hesy-Ra", "Take the lesson"]) await button(name).click();
  await control(page, "throw").click();
  await move(page, 1, 4);
  for (const press of [control(page, "next"), button("2 squares"), control(page, "next"), control(page, "throw")])
    await press.click();
  await move(page, 4, 10);
  await control(page, "next").click();
  await button("Back to the stop: Hesy-Ra").click();
  await page.locator(".tile", { hasText: "Lesson: The sticks" }).getByText("Done").waitFor();
  assert.equal(await button("Take the lesson").count(), 0);

  await firstStopAt(core, "c=11,13,15 r=30 turn=r");
  await page.reload();
  await button("Carry on with the game").click();
  await page.locator(".game-result").getByText("The sticks were kind to me.").waitFor();
  await page.locator(".button-primary", { hasText: "Rematch" }).waitFor();
  assert.equal(await page.locator(".prize-line").count(), 0);
});

test("a game outside the journey fetches no rival and no prize, and its win still cheers Tut", async (t) => {
  const record = "Rules: standard\nPosition: c=30 r=14,16 turn=c\nSecond computer: easy\n1";
  const { page, button } = await open(t, (core) => core.importRecord(record));
  await button("Continue").click();
  await page.getByRole("button", { name: /^Square 30, .*can move/ }).click();
  await button("Home").click();
  await page.getByText("You won! Next stop: Hesy-Ra").waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(fetched.some((url) => /\/play-/.test(url)));
  assert.deepEqual(
    fetched.filter((url) => /Finds|faces|Rival|Speech|Prize/.test(url)),
    [],
  );
});
