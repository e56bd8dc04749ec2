// Games for the coach's tests. Those with real sticks have fixed throws, so they are the same every time.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { wholePlay } from "./core.mjs";
import { root } from "./paths.mjs";

const THROWS = [2, 1, 3, 2, 4, 3, 2, 1, 3, 2, 1];
const person = (name) => ({ name, computer: null });

const isOver = (game) => game.phase.type === "over";
/** The move that lands in the water, when there is another to choose. */
export const wetMove = ({ choices }) => choices?.moves.length > 1 && choices.moves.find((move) => move.to === 27);

/** Plays on until `reached`. People always move their front piece. */
async function playOn(core, game, reached) {
  while (!reached(game)) {
    const at = { id: game.id, revision: game.revision };
    let update;
    if (game.choices) update = core.call("play", { ...at, play: wholePlay(game.choices, (moves) => moves.at(-1)) });
    else if (game.phase.type === "play") update = core.call("computer_play", at);
    else if (game.realSticks) update = core.call("enter_throw", { ...at, value: THROWS[game.throws % THROWS.length] });
    else update = core.call("throw", at);
    ({ game } = await update);
  }
  return game;
}

/** A short game between Ann and Ben. */
export async function fixedGame(core, reached = isOver) {
  const players = [person("Ann"), person("Ben")];
  const game = await core.call("new_game", { rules: { base: "standard", pieces: 3 }, players, realSticks: true });
  return playOn(core, game, reached);
}

/** A finished short game against the computer. */
export async function gameAgainst(core, computer, base = "standard") {
  const players = [person(""), { name: "", computer }];
  return playOn(core, await core.call("new_game", { rules: { base, pieces: 3 }, players }), isOver);
}

/** Taps out a play, such as `29-off 20-22` or `9-13 with 4`, on the board. */
export async function tapPlay(page, play) {
  const steps = [...play.matchAll(/(\w+)-(\d+|off)/g)];
  const saved = / with (\d)/.exec(play)?.[1];
  for (const [, from, to] of steps) {
    await page.locator("[data-offer]").first().waitFor();
    const amount = page.locator(`[data-amount="${saved ?? Math.abs((Number(to) || 31) - from)}"]`);
    if (await amount.count()) await amount.check();
    await page.locator(`[data-place="${from === "in" ? "waiting" : from}"][data-offer="canMove"]`).click();
  }
  if (steps.length === 0) await page.locator('[data-hook="stop"]').click();
}

/** The first built-in puzzle whose best play, and some other, are each one move between squares. */
export async function plainPuzzle(core) {
  const plain = (play) => /^\d+-\d+$/.test(play);
  // The answers come from the file, since a puzzle whose answer the core has shown cannot be solved.
  const lines = readFileSync(join(root, "content/puzzles.jsonl"), "utf8").split("\n");
  for (const [index, { key }] of (await core.call("list_puzzles", {})).puzzles.entries()) {
    const exercise = { type: "puzzle", key };
    const { best } = JSON.parse(lines[index]);
    const { choices } = await core.call("open_exercise", { exercise });
    const wrong = choices.moves.find(({ play }) => play !== best && plain(play))?.play;
    if (plain(best) && wrong) return { key, best, wrong };
  }
  throw new Error("no puzzle is a choice between plain moves");
}

/** Opens the analysis board at a position, by its address. */
export async function openAnalysis(page, rules, position, thrown, kind = "senet") {
  const at = JSON.stringify({ rules: { kind, options: { rules } }, position, throw: thrown });
  await page.goto(`${page.url().split("#")[0]}#/analysis/${encodeURIComponent(at)}`);
  await page.reload();
}
