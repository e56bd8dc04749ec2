// The shared checks, over every scene. Each is reached in the pseudo-language, and then resized and translated in place.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { sizes } from "../support/browser.mjs";
import { checksOn } from "../support/checks/index.mjs";
import { root } from "../support/paths.mjs";
import { inLanguage, isEveryScene, keepBrowser, scenes, withScene } from "../support/scenes.mjs";

/** Long words and large text are tried where there is least room, and in the laptop's own layout. */
const TIGHT = ["laptop", "phoneOnItsSide", "smallPhone"];

const screensSeen = new Set();

async function resize({ page, settle }, size) {
  await page.setViewportSize({ width: sizes[size].width, height: sizes[size].height });
  await settle();
}

async function checkEnglish(app, note) {
  const check = await checksOn(app.page);
  note("pseudo-language", await check.catalogues());
  for (const size of ["laptop", "monitor", "tablet", "phone", "phoneOnItsSide", "smallPhone"]) {
    await resize(app, size);
    if (TIGHT.includes(size)) {
      await check.scaleText(2);
      await app.settle();
      note(`${size} at 200%`, await check.layout({ roomy: false }));
      await check.scaleText(1);
      await app.settle();
    }
    note(size, await check.layout());
    if (size === "laptop") note("light", await check.axe());
  }
  await check.restorePseudo();
}

async function checkTranslated(app, language, note) {
  const check = await checksOn(app.page);
  for (const size of TIGHT) {
    await resize(app, size);
    note(`${size} in ${language}`, await check.layout());
  }
  if (language !== "ar") return;
  note("ar", await check.arabic());
  await app.page.emulateMedia({ colorScheme: "dark" });
  note("dark, in ar", await check.axe());
  note("keyboard, in ar", await check.focus());
}

async function checkScene(reach) {
  const faults = new Map();
  const note = (where, found) => found.forEach((fault) => faults.set(fault, [...(faults.get(fault) ?? []), where]));

  await withScene(reach, "pseudo", async (app) => {
    screensSeen.add(await app.page.locator("#app").getAttribute("data-screen"));
    await checkEnglish(app, note);
    for (const language of ["de", "ar"]) {
      await inLanguage(app, reach, language, (shown) => checkTranslated(shown, language, note));
    }
  });

  const report = [...faults].map(([fault, where]) => `${fault} (${where.join(", ")})`);
  if (report.length > 0) assert.fail(report.join("\n"));
}

test("every scene suits every size, theme, language and way of input", { concurrency: 2 }, async (t) => {
  t.after(await keepBrowser());
  await Promise.all(scenes.map(([name, reach]) => t.test(name, { timeout: 180_000 }, () => checkScene(reach))));
});

test("every screen has a scene", { skip: !isEveryScene }, () => {
  const table = readFileSync(join(root, "ui/src/screens/table.ts"), "utf8");
  const screens = [...table.matchAll(/([\w-]+)"?: screen\(/g)].map(([, name]) => name);
  // An address that names no screen has a page too.
  assert.deepEqual([...screensSeen].sort(), ["", ...screens].sort());
});
