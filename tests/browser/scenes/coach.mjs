// Hints, the warning, the review, puzzles and statistics.
import { fixedGame, gameAgainst, plainPuzzle, tapPlay, wetMove } from "../../support/coach.mjs";

async function visit(page, screen, params) {
  await page.goto(`${page.url().split("#")[0]}#${screen}/${JSON.stringify(params ?? {})}`);
  await page.reload();
}

const tap = (page, hook) => page.locator(`[data-hook="${hook}"]`).click();

async function atTheWater({ page, core }) {
  await core.call("change_settings", { winBar: true, mistakeWarning: true, teaching: false });
  const game = await fixedGame(core, wetMove);
  await visit(page, "game", { id: game.id });
  await page.locator('.win-bar[data-known="true"]').waitFor();
  return game;
}

async function hint(app) {
  await atTheWater(app);
  await tap(app.page, "hint");
  await app.page.locator(".hint-card").waitFor();
}

async function review({ page, core }) {
  await visit(page, "review", { id: (await fixedGame(core)).id });
  await page.locator('.highlight[data-topic="best"]').waitFor();
}

async function lesson(app) {
  await review(app);
  await tap(app.page, "lesson");
  await app.page.locator('.highlight[data-topic="lesson"][data-shown="true"]').waitFor();
}

async function puzzle({ page, core }, play, stage) {
  const found = await plainPuzzle(core);
  await core.call("change_settings", { speed: "instant" });
  await visit(page, "puzzle", { name: found.key });
  if (play) await tapPlay(page, found[play]);
  await page.locator(`.exercise[data-stage="${stage}"]`).waitFor();
}

export const scenes = {
  hint,
  "hint-reasons": async (app) => {
    await hint(app);
    await tap(app.page, "hint-more");
    await app.page.locator("dialog[open]").waitFor();
  },
  "mistake-warning": async (app) => {
    await tapPlay(app.page, wetMove(await atTheWater(app)).play);
    await app.page.locator("dialog[open]").waitFor();
  },
  review,
  "review-lesson": lesson,
  "review-full": async (app) => {
    await lesson(app);
    await tap(app.page, "full");
    await app.page.locator(".review-better").waitFor();
  },
  "review-unfinished": async ({ page, core }) => {
    await visit(page, "review", { id: (await fixedGame(core, wetMove)).id });
    await page.locator("dialog[open]").waitFor();
  },
  "review-retry": async (app) => {
    await lesson(app);
    await tap(app.page, "retry");
    await tap(app.page, "answer");
    await app.page.locator('.exercise[data-stage="shown"]').waitFor();
  },
  puzzles: async ({ page, core }) => {
    await fixedGame(core);
    const { key, best } = await plainPuzzle(core);
    await core.call("try_exercise", { exercise: { type: "puzzle", key }, play: best });
    await visit(page, "puzzles");
    await page.locator(".puzzle-mistakes .puzzle-tile").first().waitFor();
  },
  puzzle: (app) => puzzle(app, undefined, "asking"),
  "puzzle-wrong": (app) => puzzle(app, "wrong", "wrong"),
  "puzzle-solved": (app) => puzzle(app, "best", "right"),
  "stats-empty": async ({ page }) => {
    await visit(page, "stats");
    await page.locator(".notice").waitFor();
  },
  stats: async ({ page, core }) => {
    await gameAgainst(core, "beginner");
    await gameAgainst(core, "easy");
    await gameAgainst(core, "beginner", "kendall");
    await visit(page, "stats");
    await page.locator(".stats-losses .chart-dot").nth(2).waitFor();
  },
};
