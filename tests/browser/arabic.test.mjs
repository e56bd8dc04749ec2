// A lesson, a game and a game against Tut, on a phone that is set to Arabic.
// They click, since taps this quick and this close would be taken for double taps.
import assert from "node:assert/strict";
import { test } from "node:test";

import { sizes } from "../support/browser.mjs";
import { checksOn } from "../support/checks/index.mjs";
import { QUICK } from "../support/core.mjs";
import { entriesOf, wordsIn } from "../support/languages.mjs";
import { newTutGame, rightAnswerIn } from "../support/quiz.mjs";
import { openStill } from "../support/scenes.mjs";
import { control, move } from "./lessons.mjs";

const say = wordsIn("ar");
const ARABIC = /\p{Script=Arabic}/u;

/** Egypt's own locale writes other digits than the board has. */
async function open(t, { settings, ...options } = {}) {
  const context = { locale: "ar-EG" };
  const app = await openStill(t, { size: sizes.phone, settings: { ...QUICK, ...settings }, context, ...options });
  const check = await checksOn(app.page);
  return { ...app, assertSound: async () => assert.deepEqual(await check.arabic(), []) };
}

test("a lesson in Arabic, whose stars are there in every language", async (t) => {
  const { page, core, button, assertSound } = await open(t);
  await button(say("home.learn", "Learn")).click();
  await button(say("learn.start", "Start")).click();
  await page.getByRole("heading", { name: say("lesson.sticks.title", "The sticks"), exact: true }).waitFor();
  const next = async () => {
    await control(page, "next").waitFor();
    await assertSound();
    await control(page, "next").click();
    await page.locator('[data-verdict="right"]').waitFor({ state: "detached" });
  };
  const two = entriesOf("ar", "content").find(
    ({ msgctxt, msgid }) => msgctxt.startsWith("lesson.sticks.") && msgid === "2 squares",
  );

  await control(page, "throw").click();
  await move(page, 1, 4);
  await next();
  await button(two?.msgstr ?? "2 squares").click();
  await next();
  await control(page, "throw").click();
  await move(page, 4, 10);
  await next();

  await page.locator("[data-won=true]").nth(2).waitFor();
  const [{ id, stars }] = (await core.call("learn_map")).chapters[0].lessons;
  assert.deepEqual([id, stars], ["sticks", 3]);
});

function endOfARace(core) {
  const players = [
    { name: "Léa", computer: null },
    { name: "", computer: "easy" },
  ];
  const setup = { players, rules: { base: "standard", pieces: 3 }, position: "c=19,21,23 r=18,20,22 turn=c" };
  return core.call("start_game", { kind: "senet", setup });
}

test("a game in Arabic: the page is mirrored and the board is not, and its record is the usual one", async (t) => {
  const { page, core, button, assertSound } = await open(t, { settings: { autoThrow: true }, prepare: endOfARace });
  await button(say("home.continue", "Continue")).click();
  const [offer, result] = [page.locator('[data-busy=false] [data-offer="canMove"]'), page.locator(".game-result")];
  await offer.first().waitFor();

  const back = await button(say("common.back", "Back")).boundingBox();
  assert.ok(back.x > sizes.phone.width / 2);
  assert.equal(await page.locator(".game-back .icon").evaluate((icon) => getComputedStyle(icon).scale), "-1 1");
  assert.match(await offer.first().getAttribute("aria-label"), ARABIC);
  await assertSound();
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map((f) => `${f.family} ${f.status}`),
  );
  assert.ok(
    fonts.some((font) => /Senet Arabic"? loaded/.test(font)),
    String(fonts),
  );

  for (;;) {
    await result.or(offer).first().waitFor();
    if (await result.isVisible()) break;
    await offer.last().click();
  }
  await assertSound();
  assert.match(await result.getByRole("heading").first().textContent(), ARABIC);
  const [{ id }] = (await core.call("list_games", { open: false, offset: 0 })).games;
  const record = Buffer.from((await core.call("export_game", { id })).base64, "base64").toString();
  assert.match(record, /Léa/);
  assert.doesNotMatch(record, ARABIC);
});

test("a game against Tut in Arabic, in which every right answer is taken as right", async (t) => {
  const { page, button, assertSound } = await open(t, {
    settings: { autoThrow: true },
    prepare: newTutGame,
    hash: "#/game/1",
  });
  await page.locator('[data-tut="begin"]').click();

  const asked = [];
  const [question, result] = [page.locator(".quiz-question"), page.locator(".game-result")];
  for (;;) {
    await result.or(question).waitFor();
    if (await result.isVisible()) break;
    asked.push(await question.textContent());
    await assertSound();
    await button(rightAnswerIn("ar", asked.at(-1))).click();
    await button(say("quiz.makeMove", "Make my move")).click();
    await page.locator('[data-offer="canMove"]').first().click();
  }
  assert.match(asked.join(), ARABIC);
  assert.equal(new Set(asked).size, asked.length);
});
