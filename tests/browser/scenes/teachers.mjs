// The teachers' doors, a class, the pages to print, and gallery mode.
import { classAfterALesson } from "../../support/class.mjs";
import { enterPin, EVERY_ACTIVITY, openGallery } from "../../support/gallery.mjs";

async function visit(page, screen, shown) {
  await page.goto(`${page.url().split("#")[0]}#/${screen}`);
  await page.reload();
  await page.locator(shown).first().waitFor();
}

async function invitation({ page, core }, activities, languages) {
  await openGallery(core, activities, languages);
  await page.reload();
  await page
    .locator(".gallery-touch")
    .nth((languages?.length ?? 1) - 1)
    .waitFor();
}

/** A visit that starts in the language that the scene is wanted in. */
async function visitInTwoLanguages(app) {
  const language = new URL(app.page.url()).searchParams.get("lang").replace("pseudo", "en");
  await invitation(app, EVERY_ACTIVITY, [language, language === "fr" ? "en" : "fr"]);
  await app.page.locator(".gallery-touch").first().click();
}

export const scenes = {
  teachers: ({ page }) => visit(page, "teachers", ".tile"),
  "class-new": async ({ page }) => {
    await visit(page, "class", ".class-head");
    await page.locator('[data-hook="new"]').click();
  },
  "class-hand-out": async ({ page, core }) => {
    await core.call("add_pupils", { class: "4B", names: "Amira\nBen\nChloé" });
    await visit(page, "class", ".class-head");
    await page.locator('[data-hook="hand-out"]').click();
    await page.locator("dialog select").waitFor();
  },
  "class-results": async ({ page, core }) => {
    await classAfterALesson(core);
    await visit(page, "class", ".class-grid");
  },
  "class-tablet": async ({ page, core }) => {
    await core.call("add_pupils", { class: "4B", names: "Amira\nBen\nChloé" });
    await core.call("choose_learner", { id: 2 });
    await visit(page, "tablet", "select");
  },
  paper: ({ page }) => visit(page, "paper", ".leaf"),
  "gallery-setup": async ({ page }) => {
    await visit(page, "gallery", ".switch");
    await page.locator('.segment:has([lang="fr"]) input').check();
  },
  "gallery-invitation": (app) => invitation(app, undefined, ["ar", "en"]),
  "gallery-five-languages": (app) => invitation(app, undefined, ["en", "ar", "fr", "de", "es"]),
  "gallery-game": async (app) => {
    await visitInTwoLanguages(app);
    await app.page.locator(".gallery-activities button").first().click();
    await app.page.locator(".board").waitFor();
  },
  "gallery-menu": visitInTwoLanguages,
  "gallery-pin": async (app) => {
    await invitation(app);
    await app.page.locator(".gallery-lock").click();
    await enterPin(app.page, "1111");
    await app.page.locator(".pin .notice").waitFor();
  },
};
