// A language costs nothing until it is used, and needs no network once the app has been kept.
import assert from "node:assert/strict";
import { test } from "node:test";

import { wordsIn } from "../support/languages.mjs";
import { serveSite, startPhone } from "../support/site.mjs";

const [ar, de] = [wordsIn("ar"), wordsIn("de")];

test("the page fetches only the language in use, and any can be chosen offline", { timeout: 300_000 }, async (t) => {
  const site = await serveSite(t);
  const { page, button, offlineReady } = await (await startPhone(t, site)).open();
  /** The languages whose texts or fonts the page itself has asked for since it loaded. */
  async function fetched() {
    const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const languageOf = (name) =>
      /\/(?:ui|content)-(\w\w)-/.exec(name)?.[1] ?? (/\/(sans|naskh)-/.test(name) ? "ar" : []);
    return [...new Set(names.flatMap(languageOf))];
  }
  await button("Play").waitFor();
  assert.deepEqual(await fetched(), []);
  await offlineReady();
  site.stop();

  await button("Language").click();
  await button("العربية").click();
  await button(ar("home.learn", "Learn")).click();
  await page.getByText(ar("lesson.sticks.title", "The sticks")).first().waitFor();
  assert.deepEqual(await fetched(), ["ar"]);
  assert.equal(await page.evaluate(async () => (await document.fonts.load('1em "Senet Arabic"', "س")).length), 1);

  await button(ar("common.back", "Back")).click();
  await button(ar("languages.title", "Language")).click();
  await button("Deutsch").click();
  await button(de("home.learn", "Learn")).click();
  await page.getByText(de("lesson.sticks.title", "The sticks")).first().waitFor();
  await page.reload();
  await page.getByText(de("lesson.sticks.title", "The sticks")).first().waitFor();
  assert.deepEqual(await fetched(), ["de"]);
});
