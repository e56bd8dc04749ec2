import assert from "node:assert/strict";
import { test } from "node:test";

import { wordsIn } from "../support/languages.mjs";
import { openWindow, until } from "../support/window.mjs";

const ar = wordsIn("ar");

test("Arabic, its font and its lessons load in the installed app, and outlast a restart", async (t) => {
  const app = await openWindow(t);
  await app.click("Language");
  await app.click("العربية");
  await app.waitFor(ar("home.learn", "Learn"));
  await until("the choice to be kept", async () => (await app.invoke("start", {})).ok.settings.language === "ar");
  await app.kill();
  await app.launch();
  await app.click(ar("home.learn", "Learn"));
  const title = ar("lesson.sticks.title", "The sticks");
  await until("the first lesson", async () => (await app.textOf("main"))?.includes(title));
  assert.equal(await app.evaluate(() => document.dir), "rtl");
  const isArabicLoaded = () =>
    [...document.fonts].some(({ family, status }) => /Arabic/.test(family) && status === "loaded");
  await until("the Arabic font", () => app.evaluate(isArabicLoaded));
});
