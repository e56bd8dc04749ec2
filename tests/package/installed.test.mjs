// The installed .deb, as scripts/test-package runs it: as root, with no network, from a home folder of its own.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { temporaryFolder } from "../support/paths.mjs";
import { binary, openWindow, until } from "../support/window.mjs";
import { playToTheEnd, playUntil, QUICK, SMALL, squares, stored } from "../window/play.mjs";

const run = (command, ...args) => execFileSync(command, args, { encoding: "utf8" });

/** With no `SENET_DATA_DIR`, as a player has it. */
const openInstalled = (t, options) => openWindow(t, { folder: "", ...options });

test("with no network, a game is played, resumed, kept through a reinstall and finished", async (t) => {
  assert.deepEqual(Object.keys(networkInterfaces()), ["lo"]);
  const home = temporaryFolder();
  const app = await openInstalled(t, { home });
  assert.ok((await app.invoke("change_settings", QUICK)).ok);
  await app.kill();
  await app.launch();
  await app.resize(SMALL);
  await app.click("Play");
  const choosing = async () => (await app.names(/can move/)).length > 1 && !(await app.find(/move here/));
  await playUntil(app, async () => (await choosing()) && (await stored(app)).throws > 12);
  const state = async () => ({ squares: await squares(app), game: await stored(app) });
  const before = await state();
  assert.equal(before.squares.length, 30);
  assert.ok(existsSync(join(home, ".local/share/games.senet.board/senet.db")));

  const resume = async () => {
    await app.launch();
    await app.resize(SMALL);
    await app.click("Continue");
    await app.waitFor(/can move/);
    assert.deepEqual(await state(), before);
  };
  await app.kill();
  await resume();

  await app.kill();
  run("dpkg", "--purge", "senet");
  assert.ok(!existsSync(binary));
  run("dpkg", "--install", process.env.SENET_DEB);
  await resume();

  await playToTheEnd(app);
  assert.equal((await stored(app)).phase.type, "over");
});

test("the desktop knows the app, and opens a .senet file in its running window", async (t) => {
  assert.equal(run("desktop-file-validate", "/usr/share/applications/Senet.desktop"), "");
  const metadata = "/usr/share/metainfo/games.senet.board.metainfo.xml";
  const { stdout: report } = spawnSync("appstreamcli", ["validate", "--no-net", metadata], { encoding: "utf8" });
  assert.match(report, /Validation/);
  // Newer versions ask for a homepage, and the project has none.
  assert.doesNotMatch(report, /^[EW]: (?!.*url-homepage-missing)/m);
  assert.match(run("appstreamcli", "get", "--no-cache", "games.senet.board"), /Name: Senet/);
  for (const size of [32, 48, 128, 512]) {
    assert.ok(existsSync(`/usr/share/icons/hicolor/${size}x${size}/apps/senet.png`));
  }

  const record = join(temporaryFolder(), "from a friend.senet");
  writeFileSync(record, "Rules: kendall\n2: 13-15\n5: 14-19\n");
  assert.match(run("gio", "info", "--attributes=standard::content-type", record), /application\/x-senet/);
  const app = await openInstalled(t);
  execFileSync("gio", ["open", record], { env: app.desktop.env, stdio: "ignore" });
  const game = await until("the record's game", () => stored(app));
  assert.equal(game.position, "c=1,3,5,7,9,11,15 r=2,4,6,8,10,12,19 turn=c");
});

test("the Licences screen lists the libraries that the package's notices do", async (t) => {
  const notices = readFileSync("/usr/share/doc/senet/NOTICES.txt", "utf8");
  const libraries = notices.match(/(?<=^={78}\n).*?(?= \()/gm);
  const ownAndFonts = ["Senet", "Noto Sans Egyptian Hieroglyphs", "Noto Sans Arabic and Noto Naskh Arabic"];
  assert.deepEqual(libraries.splice(0, ownAndFonts.length), ownAndFonts);
  for (const name of ["SQLite", "preact", "tauri", "rusqlite"]) {
    assert.ok(libraries.some((library) => library.startsWith(`${name} `)));
  }

  const app = await openInstalled(t);
  await app.click("Settings");
  await app.click("Licences");
  await app.click(/^SQLite/);
  await app.waitForText(/SIL Open Font License[^]*May you do good and not evil/);
  const shown = await app.evaluate(() => [...document.querySelectorAll("summary b")].map((name) => name.textContent));
  assert.deepEqual(shown, libraries);
});
