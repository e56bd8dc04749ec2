// Each shared check passes a sound screen, and finds a fault that is planted in it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { sizes } from "../support/browser.mjs";
import { checksOn } from "../support/checks/index.mjs";
import { setDeviceLanguage } from "../support/languages.mjs";
import { openStill } from "../support/scenes.mjs";
import { openGame } from "./positions.mjs";

const hidden = "overflow: hidden; white-space: nowrap";

/** The check, what it must report, and the style that causes it. */
const STYLES = [
  ["axe", /^color-contrast/, ".game-headline { color: var(--gold) }"],
  ["layout", /^cut off/, `.game-headline { width: 40px; ${hidden} }`],
  ["layout", /^shortened/, `.game-headline { width: 40px; text-overflow: ellipsis; ${hidden} }`],
  ["layout", /^spills out/, ".game-headline { height: 4px; background: white }"],
  ["layout", /is broken/, ".game-headline { width: 30px }"],
  ["layout", /^overlap/, ".game-status > * { grid-area: 1 / 1; align-self: start !important }"],
  ["layout", /^overflows sideways/, ".game-headline { width: 900px }"],
  ["layout", /^scrolls in a game/, ".game-headline { height: 900px }"],
  ["layout", /^too low to scroll in/, ".game-status { height: 20px }"],
  ["layout", /^off the screen/, ".game-back { translate: -20px }"],
  ["layout", /^under 44 px/, ".game-back { scale: 0.97 }"],
  ["layout", /^covered/, ".game::after { content: ''; position: fixed; inset: 0 }"],
  ["focus", /^no mark of the focus/, ".game-back { outline: none }"],
  ["focus", /^focus out of sight/, ".game-back { translate: -200px }"],
];

const ARABIC_STYLES = [
  [/^letters spaced apart/, "#app .game-headline { letter-spacing: 1px !important }"],
  [/^slanted/, "#app .game-headline { font-style: italic !important }"],
  [/^not in the app's own font/, ".game-headline { font-family: serif }"],
  [/^dots or tails cut off/, ".game-headline { line-height: 0.7; overflow: hidden }"],
  [/^flipped/, "[dir=rtl] .game-board { scale: -1 1 }"],
];

test("the shared checks can fail", async (t) => {
  const { page, core, settle } = await openStill(t, { size: sizes.smallPhone, hash: "?lang=pseudo" });
  await core.call("change_settings", { teaching: false });
  await openGame(page, await core.importRecord("Rules: kendall-five\ncones 3: ?"));
  await settle();
  const check = await checksOn(page);
  const finds = async (name, fault) => {
    const found = await check[name]();
    assert.ok(
      found.some((one) => fault.test(one)),
      `${fault} is not among ${JSON.stringify(found)}`,
    );
  };
  const plant = (css) =>
    page.evaluate((css) => {
      window.planted ??= new CSSStyleSheet();
      window.planted.replaceSync(css);
      document.adoptedStyleSheets = [window.planted];
    }, css);

  for (const name of ["catalogues", "layout", "axe", "focus"]) assert.deepEqual(await check[name](), [], name);

  for (const [name, fault, css] of STYLES) {
    await plant(css);
    await finds(name, fault);
  }

  // A fault that only large text brings out.
  const snug = (width) => plant(`.game-headline { width: ${width}; font-size: 0.7rem; ${hidden} }`);
  await snug("max-content");
  await check.layout();
  await snug(`${(await page.locator(".game-headline").boundingBox()).width}px`);
  assert.deepEqual(await check.layout(), []);
  await check.scaleText(2);
  assert.match(String(await check.layout({ roomy: false })), /cut off: p.game-headline/);
  await check.scaleText(1);
  await plant("");

  await page.evaluate(() => document.activeElement.blur());
  await finds("focus", /^the focus is lost/);
  await page.locator(".game-back").evaluate((back) => {
    back.ariaLabel = "Go back";
    back.after("Stray words", document.createElement("button"), document.createElement("input"));
    back.parentElement.querySelector("input").style.fontSize = "14px";
  });
  await finds("catalogues", /^in no catalogue/);
  await finds("catalogues", /^aria-label in no catalogue/);
  await finds("axe", /^button-name/);
  await finds("layout", /^a phone would zoom in/);

  await finds("arabic", /^the page runs left to right/);
  await check.restorePseudo();
  await setDeviceLanguage(page, "ar");
  await settle();
  const headline = (words) =>
    page.locator(".game-headline").evaluate((line, words) => (line.textContent = words), words);
  await headline("دورك");
  assert.deepEqual(await check.arabic(), []);
  for (const [fault, css] of ARABIC_STYLES) {
    await plant(css);
    await finds("arabic", fault);
  }
  await plant("");
  await headline("رميت ٣");
  await finds("arabic", /^another kind of digit/);
});
