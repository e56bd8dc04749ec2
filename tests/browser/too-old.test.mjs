// An engine that lacks a feature gets advice in place of the app. The old engines are this one, with features removed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { openApp, sizes } from "../support/browser.mjs";
import { wordsIn } from "../support/languages.mjs";
import { root } from "../support/paths.mjs";

const withoutStyle = (word) => `const { supports } = CSS; CSS.supports = (q) => !q.includes("${word}") && supports(q)`;
const BROWSER = "delete window.__TAURI_INTERNALS__";

test("without a feature that it needs, the app says what to update and does not start", async (t) => {
  const { page, core } = await openApp(t, { size: sizes.smallPhone });
  await page.locator(".home").waitFor();
  const asked = [];
  core.ask = (command) => new Promise(() => asked.push(command));
  const removals = [
    ["delete Array.prototype.findLast", /Update WebKitGTK/],
    ["delete Array.prototype.toSorted", /Update WebKitGTK/],
    ["delete HTMLDialogElement.prototype.showModal", /Update WebKitGTK/],
    [withoutStyle("color-mix"), /Update WebKitGTK/],
    [withoutStyle(":has"), /Update WebKitGTK/],
    [`${BROWSER}; WebAssembly.validate = () => false`, /Update Chrome to version 111/],
    [`${BROWSER}; window.Worker = class { terminate() {} }`, /Update Chrome to version 111/],
    [`${BROWSER}; delete window.WebAssembly`, /switched off/],
  ];
  for (const [index, [removal, advice]] of removals.entries()) {
    await page.addInitScript(`if (location.search === "?${index}") { ${removal} }`);
    await page.goto(new URL(`?${index}`, page.url()).href);
    assert.match(await page.locator("#app main").innerText(), advice, removal);
  }
  assert.deepEqual(asked, []);
});

test("a browser with every feature passes, and the native app needs no WebAssembly", async (t) => {
  const { page } = await openApp(t);
  await page.addInitScript(`if (location.search === "?native") delete window.WebAssembly; else ${BROWSER}`);
  await page.goto(new URL("?native", page.url()).href);
  await page.locator(".home").waitFor();
  // This build has no core for a browser, so the check runs alone.
  await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.goto(new URL("?browser", page.url()).href);
  assert.equal(await page.locator("html").getAttribute("data-too-old"), null);
});

/** Runs the built script in an engine that has no features at all. Gives its advice, and the page's root element. */
function runOn(host, navigator) {
  const made = [];
  const element = () => ({ style: {}, setAttribute() {}, appendChild: (child) => (made.push(child), child) });
  const document = { documentElement: element(), head: element(), createElement: element, getElementById: element };
  const globals = { window: host === "app" ? { __TAURI_INTERNALS__: {} } : {}, document, navigator };
  const run = (file) => runInNewContext(readFileSync(join(root, "ui/dist", file), "utf8"), globals);
  run("too-old.js");
  run(made[0].src);
  made[0].onload();
  return { advice: made.at(-1).textContent, html: document.documentElement };
}

test("the advice is in the device's language", () => {
  const { advice, html } = runOn("browser", { userAgent: "Firefox/115.0", languages: ["cop", "ar-EG", "en"] });
  assert.deepEqual([html.lang, html.dir], ["ar", "rtl"]);
  assert.ok(advice.endsWith(wordsIn("ar")("too-old.reopen", "Then open Senet again.")), advice);
  assert.equal(runOn("browser", { userAgent: "", language: "cop" }).html.lang, "en");
});

test("the advice names what this device has to update", () => {
  const adviceFor = (host, userAgent, maxTouchPoints = 0) =>
    runOn(host, { userAgent, maxTouchPoints, language: "en" }).advice;
  const [mac, chrome] = ["(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15", "Chrome/96.0 Safari/537.36"];
  for (const [expected, ...device] of [
    ["Android System WebView", "app", `(Linux; Android 8.0.0; wv) ${chrome}`],
    ["Update Chrome", "browser", `(Linux; Android 8.0.0) ${chrome}`],
    ["Samsung Internet", "browser", `(Linux; Android 9) SamsungBrowser/17.0 ${chrome}`],
    ["iOS", "browser", "(iPhone; CPU iPhone OS 15_8 like Mac OS X) CriOS/120.0"],
    ["iPadOS", "browser", mac, 5],
    ["Update Safari", "browser", mac],
    ["macOS", "app", mac],
    ["WebView2", "app", `(Windows NT 10.0) ${chrome} Edg/96.0`],
    ["Update Edge", "browser", `(Windows NT 10.0) ${chrome} Edg/96.0`],
    ["Update Firefox", "browser", "(X11; Linux x86_64; rv:115.0) Gecko/20100101 Firefox/115.0"],
  ]) {
    assert.match(adviceFor(...device), new RegExp(expected));
  }
});
