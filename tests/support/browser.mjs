// The built UI in Chromium, which is Android's web view, against the real core and under the app's own CSP.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { startCore } from "./core.mjs";
import { program, root } from "./paths.mjs";

export const sizes = {
  laptop: { width: 1280, height: 800 },
  projector: { width: 1920, height: 1080 },
  monitor: { width: 2560, height: 1440 },
  tablet: { width: 820, height: 1180, touch: true },
  phone: { width: 390, height: 844, touch: true },
  smallPhone: { width: 360, height: 640, touch: true },
  phoneOnItsSide: { width: 844, height: 390, touch: true },
};

// Every request to it is answered from ui/dist by the route below, so nothing listens there.
const ORIGIN = "http://tauri.localhost";
const CSP = JSON.parse(readFileSync(join(root, "tauri.conf.json"), "utf8")).app.security.csp;

// The headless shell starts a page in half the time.
export const chromiumPath = () => program("chromium-headless-shell", "google-chrome", "chromium", "chromium-browser");

let browser;
let openApps = 0;

/**
 * Opens the app. Pass a test's `t` to have it closed afterwards, which also fails the test on any page error.
 *
 * - `settings` are changed, and `prepare(core)` is run, before the page loads.
 * - With `blank`, the page is at the app's address but empty, until it is reloaded.
 * - `context` holds more options for Playwright, such as `colorScheme`.
 * - The native dialogs are the one thing that Chromium lacks: push what the player would pick to `files.toPick`, and
 *   find what was saved in `files.saved`.
 * - `device` lists what the shell was asked for: "awake", "asleep", "throw", "hit", "full-screen", "window" and "print".
 * - A test that expects page errors takes them out of `errors`.
 */
export async function openApp(t, options = {}) {
  const { size = sizes.laptop, settings, prepare, folder, hash = "", blank = false, context = {} } = options;
  openApps++;
  browser ??= chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu"] });
  const core = startCore(folder);
  const { touch = false, ...viewport } = size;
  const page = await (
    await browser
  ).newPage({ viewport, hasTouch: touch, isMobile: touch, locale: "en-GB", ...context });
  const files = { toPick: [], saved: [], opened: [] };
  const device = [];
  const errors = [];
  const close = async () => {
    await page.context().close();
    await core.close();
    if (--openApps === 0) {
      const closing = browser;
      browser = undefined;
      await (await closing).close();
    }
    if (errors.length > 0) throw new Error(`the page reported errors:\n${errors.join("\n")}`);
  };
  t?.after(close);

  page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.route("**/*", (route) => {
    const url = new URL(route.request().url());
    const path = join(root, "ui/dist", url.pathname === "/" ? "index.html" : url.pathname);
    if (url.origin === ORIGIN && existsSync(path))
      return route.fulfill({ path, headers: { "Content-Security-Policy": CSP } });
    return url.pathname === "/favicon.ico" ? route.fulfill({ status: 204 }) : route.abort();
  });
  await page.exposeFunction("askCore", (command, args) => {
    if (command === "pick_file") return { ok: files.toPick.shift() ?? null };
    if (command === "pick_files") return { ok: files.toPick.splice(0) };
    if (command === "save_file") return { ok: files.saved.push(args.file) > 0 };
    if (command === "take_opened_file") return { ok: files.opened.shift() ?? null };
    if (command === "keep_awake" || command === "vibrate") {
      device.push(args.kind ?? (args.on ? "awake" : "asleep"));
      return { ok: null };
    }
    if (command === "can_print") return { ok: true };
    if (command === "full_screen" || command === "print_page") {
      device.push(command === "print_page" ? "print" : args.on ? "full-screen" : "window");
      return { ok: null };
    }
    return core.ask(command, args);
  });
  await page.addInitScript(() => {
    window.__TAURI_INTERNALS__ = {
      async invoke(command, args) {
        const { ok, error } = await window.askCore(command, JSON.parse(JSON.stringify(args)));
        if (error) throw error;
        return ok;
      },
    };
  });

  if (settings) await core.call("change_settings", settings);
  await prepare?.(core);
  if (blank) await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: "" }), { times: 1 });
  await page.goto(`${ORIGIN}/${hash}`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  return { page, core, files, device, errors, button, close };
}
