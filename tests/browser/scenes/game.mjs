import { withSeed } from "../../support/first-game.mjs";
import { friends, moveWith, openAt, openGame, playUntil, preview } from "../positions.mjs";

const standard = { base: "standard" };
const short = { base: "standard", pieces: 3 };
const midGame = (game) => game.throws > 20 && game.choices;
const place = (page, name) => page.locator(`[data-place="${name}"]`);

async function fresh({ page, core }, options) {
  await openGame(page, (await core.call("new_game", { rules: standard, players: friends, ...options })).id);
}

/** The first of the seeded games against the computer that this seat wins. */
async function ended({ page, core }, winner) {
  for (let seed = 1; ; seed++) {
    const game = await core.playOn(await withSeed(core, await core.call("quick_game", { short: true }), seed));
    if (game.winner !== winner) continue;
    await openGame(page, game.id);
    return page.locator(".game-result").waitFor();
  }
}

/** The menu's sheet of this name. */
const fromMenu = (item) => async (app) => {
  await openAt(app, standard, (game) => game.throws > 8 && game.choices);
  await app.page.locator(".game-menu-button").click();
  await app.page.locator(".game-menu").waitFor();
  if (item) await app.page.locator(`[data-item="${item}"]`).click();
};

export const scenes = {
  "game-start": (app) => fresh(app, { series: { type: "best-of", games: 3 } }),
  "game-real-sticks": (app) => fresh(app, { realSticks: true }),
  "game-preview": async (app) => {
    const game = await openAt(app, standard, (view) => midGame(view) && moveWith(view, "swapped"));
    await preview(place(app.page, moveWith(game, "swapped").from));
  },
  "game-landings": (app) => openAt(app, standard, (view) => moveWith(view, "swapped") && moveWith(view, "washed")),
  "game-refusal": async (app) => {
    const barred = (game) => game.choices?.refusals.find(({ reason }) => reason === "pair");
    await place(app.page, barred(await openAt(app, standard, barred)).from).click();
  },
  "game-stay": (app) => openAt(app, short, (game) => game.choices?.stop),
  "game-bell": (app) => openAt(app, { base: "bell" }, (game) => game.choices && game.board.cones.homes.length > 0),
  "game-neely": (app) => openAt(app, { base: "neely" }, midGame),
  "game-result": async ({ page, core }) => {
    await openGame(page, (await playUntil(core, short, (game) => game.phase.type === "over")).game.id);
    await page.locator(".game-result").waitFor();
  },
  "game-undo-finished": async (app) => {
    await scenes["game-result"](app);
    await app.page.keyboard.press("Escape");
    await app.page.locator(".game-tools > .button").first().click();
    await app.page.locator("dialog .button-danger").waitFor();
  },
  "game-opening": async ({ page, core }) => {
    await core.call("change_settings", { introduced: [] });
    await openGame(page, (await core.call("quick_game", { first: true })).id);
    await page.locator(".game-opening").waitFor();
  },
  "game-offer": async (app) => {
    await app.core.call("change_settings", { autoThrowOffered: false, teaching: false });
    await openAt(app, standard, midGame);
    await app.page.locator('[data-do="accept"]').waitFor();
  },
  "game-won": (app) => ended(app, "first"),
  "game-lost": (app) => ended(app, "second"),
  "game-resign": fromMenu("resign"),
  "game-menu": fromMenu(),
  "game-moves": fromMenu("moves"),
  "game-position": fromMenu("position"),
  "game-language": fromMenu("language"),
  "game-keys": fromMenu("keys"),
};
