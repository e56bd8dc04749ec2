// The measurements of docs/contributors/performance.md. Run it through scripts/bench, which builds what it needs.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { openApp } from "../support/browser.mjs";
import { fileData, startCore } from "../support/core.mjs";
import { built, root, temporaryFolder } from "../support/paths.mjs";
import { openWindow, until } from "../support/window.mjs";
import { countWakeUps, firstPaint, playGames, tapUntil } from "./in-page.mjs";
import { motion } from "./motion.mjs";
import { memory, threadTimes, timeSince } from "./processes.mjs";
import { median, report } from "./report.mjs";
import { web } from "./web.mjs";

const APP = built("senet");
const EMPTY = built("examples/empty-window");
const ROUNDS = 9;
const REST = 20_000;

function reportRatio(what, ours, theirs, unit, most) {
  const digits = theirs < 10 ? 2 : 0;
  const ratio = ours / theirs;
  report(
    what,
    `${ours.toFixed(digits)} ${unit} against ${theirs.toFixed(digits)} ${unit}: ${ratio.toFixed(2)} times`,
    ratio,
    most,
  );
}

/** A data folder with `count` games against the computer: finished ones, and the last with a throw pending. */
async function folderWith(count) {
  const source = startCore();
  const play = async (done) => source.playOn(await source.call("quick_game"), done);
  for (let games = 0; games < 9; games++) await play((game) => game.phase.type === "over");
  await play((game) => game.throws > 40 && game.choices);
  const backup = JSON.parse(Buffer.from((await source.call("back_up")).base64, "base64"));
  await source.close();

  const open = backup.games.pop();
  const copy = (_, index) => ({
    ...backup.games[index % 9],
    uid: `copy ${index}`,
    updatedAt: open.updatedAt - (count - index) * 60_000,
  });
  const games = [...Array.from({ length: count - 1 }, copy), open];
  const core = startCore();
  await core.call("restore", fileData(JSON.stringify({ ...backup, games })));
  await core.close();
  return core.folder;
}

/** Launches a program, and gives the milliseconds from the start of its process to its first paint. */
async function launch(program, folder) {
  const [launcher, stamp] = ["launch", "stamp"].map((name) => join(temporaryFolder(), name));
  writeFileSync(launcher, `#!/bin/sh\ndate +%s%3N > '${stamp}'\nexec '${program}'\n`, { mode: 0o755 });
  const app = await openWindow(null, { program: launcher, folder, home });
  const began = Number(readFileSync(stamp, "utf8"));
  return { app, began, painted: (await app.evaluate(firstPaint)) - began };
}

/** One home folder for all launches, so that the font and shader caches are warm, as they are for a player. */
const home = temporaryFolder();

async function measureLaunch(program, folder) {
  const { app, began, painted } = await launch(program, folder);
  const figures = { launch: painted, painted };
  if (folder) figures.launch += await app.evaluate(tapUntil, "Continue", "[data-offer=canMove]");
  figures.unbroken = Date.now() - began;
  await sleep(1500);
  figures.memory = memory(app.pid);
  for (const [name, selector] of folder
    ? [
        ["Saved games", ".saved-card"],
        ["Statistics", "main table"],
      ]
    : []) {
    await app.click("Back");
    await app.waitFor(name);
    await sleep(500);
    figures[name] = await app.evaluate(tapUntil, name, selector);
    // The list opens on the games in progress, of which there is one; the others are a tap further on.
    if (name === "Saved games") figures[name] += await app.evaluate(tapUntil, "Finished", "li + li .saved-card");
  }
  await app.close();
  return figures;
}

const measurements = {
  async launch() {
    const cases = [[EMPTY], [APP, await folderWith(10)], [APP, await folderWith(10_000)]];
    const runs = cases.map(() => []);
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [index, [program, folder]] of cases.entries()) runs[index].push(await measureLaunch(program, folder));
    }
    // The first round warms the caches.
    const [empty, few, many] = runs.map((run) => (name) => median(run.slice(1).map((figures) => figures[name])));
    reportRatio(
      "Launch to a playable resumed board, against an empty window",
      few("launch"),
      empty("launch"),
      "ms",
      1.3,
    );
    console.log(`| Of that, to the first screen | ${few("painted").toFixed(0)} ms | | |`);
    const unbroken = `${few("unbroken").toFixed(0)} ms against ${empty("unbroken").toFixed(0)} ms`;
    console.log(`| The same by the driver's clock, with the wait between that screen and the tap | ${unbroken} | | |`);
    reportRatio("Memory in a game, against an empty window", few("memory"), empty("memory"), "MB", 1.3);
    for (const name of ["launch", "Saved games", "Statistics"]) {
      reportRatio(`With 10,000 games, against 10: ${name.toLowerCase()}`, many(name), few(name), "ms", 1.5);
    }
  },

  move() {
    const { move, commit } = JSON.parse(execFileSync(built("examples/move_time"), [temporaryFolder()]));
    reportRatio("A move, against one bare synced commit", move, commit, "ms", 2);
  },

  async rest() {
    const busy = async (app) => {
      await sleep(10_000);
      await app.evaluate(() => void (window.wakeUps = 0));
      const before = threadTimes(app.pid);
      await sleep(REST);
      const time = timeSince(app.pid, before);
      const wakeUps = await app.evaluate(
        () => window.wakeUps + document.getAnimations().filter((animation) => animation.playState === "running").length,
      );
      await app.close();
      return { time, wakeUps };
    };
    const empty = await busy((await launch(EMPTY)).app);
    const { app } = await launch(APP, await folderWith(10));
    await app.evaluate(countWakeUps);
    for (const name of ["Continue", /can move/]) await app.click(name);
    await app.waitFor("Throw");
    const ours = await busy(app);
    report("At rest in a game: timers, frames and animations in 20 s", ours.wakeUps, ours.wakeUps, 0);
    const figures = `${ours.time.toFixed(0)} ms against ${empty.time.toFixed(0)} ms`;
    report("At rest: ms of CPU in 20 s beyond an empty window's", figures, ours.time - empty.time, 20);
  },

  motion,

  async games() {
    const app = await openWindow(null, {
      program: APP,
      settings: { speed: "instant", teaching: false },
      size: { width: 360, height: 640 },
    });
    await app.click("Play");
    const after = async (games) => {
      await app.evaluate(playGames, games);
      await until(
        "the games to end",
        () => sleep(2000).then(() => app.evaluate(() => window.gamesLeft === 0)),
        games * 300_000,
      );
      await sleep(10_000);
      return memory(app.pid);
    };
    const five = await after(5);
    reportRatio("Memory after 50 games in a row, against after 5", await after(45), five, "MB", 1.1);
    await app.close();
  },

  async script() {
    const { page, button, close } = await openApp(null);
    await button("Play").click();
    await button("Throw").waitFor();
    await sleep(1000);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((entry) => new URL(entry.name).pathname),
    );
    await close();
    const scripts = [...new Set(loaded)].filter((path) => path.endsWith(".js"));
    const size =
      scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(root, "ui/dist", path))).length, 0) / 1000;
    report("KB of gzipped script up to the first board", `${size.toFixed(0)} KB in ${scripts.length} files`, size, 100);
  },

  web,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measurements);
const unknown = chosen.find((name) => !Object.hasOwn(measurements, name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". Choose from: ${Object.keys(measurements).join(", ")}`);
  process.exit(2);
}
console.log("| What | Measured | Target | |\n| --- | --- | --- | --- |");
for (const name of chosen) await measurements[name]();
