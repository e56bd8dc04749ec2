// The screens around the game: the first screen, a new game, saved games, records and settings.
import { fileData } from "../../support/core.mjs";

const RECORD = "Rules: kendall-five\nCones: Ann\nReels: Ben\n\ncones 2: 9-11\nreels 3: 10-13\ncones 3: 11-14";
const person = (name) => ({ name, computer: null });
const computer = { name: "", computer: "medium" };

async function visit(page, screen, params) {
  await page.goto(`${page.url().split("#")[0]}#${screen}/${JSON.stringify(params ?? {})}`);
  await page.reload();
  await page.locator("main h1").waitFor();
}

const tap = (page, hook) => page.locator(`[data-hook="${hook}"]`).click();

async function newGame({ page }) {
  await visit(page, "new-game");
  await page.locator('[data-hook="read"]').waitFor();
}

/** The list of sets is a sheet on a small screen, and part of the page on a large one. */
async function ruleList(app) {
  await newGame(app);
  if (await app.page.locator('[data-hook="choose"]').isVisible()) await tap(app.page, "choose");
  await app.page.locator(".set-list").waitFor();
}

async function savedGames({ page, core }) {
  await core.call("new_game", { rules: { base: "tut", pieces: 2 }, players: [person(""), computer] });
  const series = { type: "best-of", games: 5 };
  await core.call("new_game", { rules: { base: "johnstone", pieces: 7 }, players: [computer, person("")], series });
  await core.call("quick_game", {});
  await core.importRecord(RECORD);
  await visit(page, "saved");
  await page.locator(".saved-card").first().waitFor();
}

async function savedActions(app) {
  await savedGames(app);
  await app.page.locator(".saved-card > .button").first().click();
}

async function importing({ page, files }, record) {
  await visit(page, "import");
  files.toPick.push(fileData(record, "game.senet"));
  await page.locator(".tile").click();
  await page.locator(".notice").first().waitFor();
}

const thenSheet = (scene, hook, content) => async (app) => {
  await scene(app);
  await tap(app.page, hook);
  await app.page.locator(`dialog ${content}`).first().waitFor();
};

export const scenes = {
  home: ({ page }) => visit(page, "home"),
  "home-returning": async ({ page, core }) => {
    await core.call("quick_game", {});
    await visit(page, "home");
  },
  "new-game": newGame,
  "new-game-friends": async (app) => {
    const rules = { base: "johnstone", pieces: 6 };
    const lastNewGame = { rules, players: [person(""), person("")], series: { type: "first-to", points: 3 } };
    await app.core.call("change_settings", { lastNewGame });
    await newGame(app);
  },
  "rule-sets": ruleList,
  rules: thenSheet(newGame, "read", ".rules-topics"),
  compare: thenSheet(newGame, "compare", "table"),
  "house-rules": async (app) => {
    await ruleList(app);
    await app.page.locator(".set-add").click();
    // With the stop on 26, the core has a mend to tell of.
    await app.page.locator(".house-rules .section .segment input").last().check();
    await app.page.locator('[data-hook="more-end"] summary').click();
    await app.page.locator(".house-rules .notice").waitFor();
  },
  "saved-empty": async ({ page }) => {
    await visit(page, "saved");
    await page.locator(".saved-empty").waitFor();
  },
  saved: savedGames,
  "saved-actions": savedActions,
  "saved-rename": thenSheet(savedActions, "rename", "input"),
  "saved-deleted": async (app) => {
    await savedActions(app);
    await tap(app.page, "delete");
    await app.page.locator(".toast").waitFor();
  },
  "saved-deleted-list": async (app) => {
    await savedGames(app);
    for (const id of [1, 2, 4]) await app.core.call("delete_game", { id });
    await app.page.locator(".saved-bar input").last().check();
    await app.page.locator(".saved-footer").first().waitFor();
  },
  export: thenSheet(savedActions, "export", "pre"),
  "import-refused": (app) => importing(app, `${RECORD}\nreels 2: 2-4`),
  "import-done": (app) => importing(app, `Date: 3/4/2024\n${RECORD}`),
  "import-known": async (app) => {
    await app.core.importRecord(RECORD);
    await importing(app, RECORD);
  },
  replay: async ({ page, core }) => {
    await visit(page, "replay", { id: await core.importRecord(RECORD) });
    await page.locator(".replay-controls .button-primary").click();
  },
  settings: ({ page }) => visit(page, "settings"),
  "no-such-page": ({ page }) => visit(page, "nowhere"),
  licences: ({ page }) => visit(page, "licences"),
};
