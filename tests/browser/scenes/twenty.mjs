import { go, openStep } from "../lessons.mjs";
import { bump, crowded, finishedGame, openRecord } from "../twenty-positions.mjs";
import { preview } from "../positions.mjs";

const previewing = (record, from) => async (app) => {
  await openRecord(app, record);
  await preview(app.page.locator(`[data-place="${from}"][data-offer]`));
};

export const scenes = {
  "twenty-home": async ({ page }) => {
    await go(page, "home");
    await page.locator(".home-box").click();
    await page.locator("h1[data-long=true]").waitFor();
  },
  "twenty-setup": ({ page }) => go(page, "twenty"),
  "twenty-rules": async ({ page }) => {
    await go(page, "twenty");
    await page.locator('[data-hook="rules"]').click();
  },
  "twenty-rosette": previewing(crowded("twenty"), 2),
  "twenty-ur-bump": previewing(bump("ur"), 6),
  "twenty-review": async ({ page, core }) => {
    await go(page, "review", { id: (await finishedGame(core, "twenty")).id });
    await page.locator(".highlights").waitFor();
  },
  "twenty-lesson": (app) => openStep(app, "twenty-race", 1),
};
