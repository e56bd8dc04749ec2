// How smoothly a game moves and how soon it answers a tap, in Chromium at a phone's size with the page slowed.
import { setTimeout as sleep } from "node:timers/promises";

import { openApp, sizes } from "../support/browser.mjs";
import { picker, withSeed } from "../support/first-game.mjs";
import { median, quantile, report } from "./report.mjs";

const SLOWER = 4;
const SEED = 1;
const TAPS = 40;
/** How long a finger stays down. */
const PRESS_MS = 80;
const LONG_FRAME = 33;

/** In the page: times each frame that begins with the sticks or a piece in motion. */
function timeFrames() {
  window.frameTimes = [];
  const motions = new Map();
  const count = (by, ...types) => {
    const note = ({ target }) => {
      if (target.matches(".thrown-thing, .token")) motions.set(target, (motions.get(target) ?? 0) + by);
    };
    for (const type of types) addEventListener(type, note);
  };
  count(1, "animationstart", "transitionrun");
  count(-1, "animationend", "animationcancel", "transitionend", "transitioncancel");
  let [moved, last] = [false, 0];
  requestAnimationFrame(function frame() {
    const now = performance.now();
    if (moved) window.frameTimes.push(now - last);
    [moved, last] = [[...motions].some(([thing, going]) => going > 0 && thing.isConnected), now];
    requestAnimationFrame(frame);
  });
}

/** In the page: has the browser time each tap until the next frame is shown, and counts those that this frame ignores. */
function timeTaps() {
  [window.tapTimes, window.unanswered] = [[], 0];
  new PerformanceObserver((list) => {
    window.tapTimes.push(...list.getEntriesByName("click").map((entry) => entry.duration));
  }).observe({ type: "event", durationThreshold: 16 });
  const check = () => document.querySelector(".game[data-busy=true]") || window.unanswered++;
  addEventListener("click", () => requestAnimationFrame(check), true);
}

/** In the page: once the game waits for the player, the middle of each thing that can be tapped. */
async function nextTargets() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 500));
    const targets = document.querySelectorAll("[data-waiting=false] :is([data-offer=canMove], [data-main]:enabled)");
    const boxes = [...targets].map((target) => target.getBoundingClientRect());
    if (boxes.length > 0) return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  }
}

export async function motion() {
  const prepare = async (core) => withSeed(core, await core.call("quick_game"), SEED);
  const { page, close } = await openApp(null, { size: sizes.phone, prepare });
  await page.locator(".home-continue button").tap();
  await page.evaluate(nextTargets);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWER });
  await page.evaluate(timeFrames);
  await page.evaluate(timeTaps);
  const pick = picker(SEED);
  for (let taps = 0; taps < TAPS; taps++) {
    const touchPoints = [pick(await page.evaluate(nextTargets))];
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(PRESS_MS);
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.evaluate(nextTargets);
  const [frames, taps, unanswered] = await page.evaluate(() => [window.frameTimes, window.tapTimes, window.unanswered]);
  await close();
  if (unanswered > 0) throw new Error(`the frame after ${unanswered} of the taps showed no answer`);

  const long = frames.filter((time) => time > LONG_FRAME).length;
  const share = (100 * long) / frames.length;
  const counted = `${share.toFixed(2)}% (${long} of ${frames.length})`;
  report(`Frames over ${LONG_FRAME} ms while sticks and pieces move, slowed: percentage`, counted, share, 1);
  const slow = quantile(taps, 0.95);
  const spread = `${slow.toFixed(0)} ms (median ${median(taps).toFixed(0)}, of ${taps.length})`;
  report("A tap to its first visible answer, slowed: 95th percentile, in ms", spread, slow, 100);
}
