// The web app as a phone meets it: a first visit, a whole game, a kill, and no network.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startCore } from "../support/core.mjs";
import { board, openQuick, reachPendingThrow, serveSite, startPhone, tapUntil } from "../support/site.mjs";

const long = { timeout: 300_000 };
const weights = (site) => site.sent.filter(({ name }) => name.endsWith(".bin")).map(({ name }) => name);

test("a whole game is played by touch, and reviewed", long, async (t) => {
  const app = await openQuick(await startPhone(t, await serveSite(t)));
  await app.button("Short game").tap();
  await tapUntil(app, app.button("Rematch"));
  const [finished] = (await app.call("list_games", { open: false, offset: 0 })).games;
  assert.ok(finished.summary.winner);
  await app.button(/^Review/).tap();
  await app.button("Full analysis").tap();
  await app.page.getByText("Luck").first().waitFor();
});

test(
  "killed with a throw pending, it resumes that board with the server gone, and all of it works",
  long,
  async (t) => {
    const site = await serveSite(t);
    const phone = await startPhone(t, site);
    const first = await openQuick(phone);
    await first.offlineReady();
    await first.page.evaluate(() => navigator.serviceWorker.ready);
    // Chromium writes its list of service workers out in its own time, so the first visit ends in order.
    await phone.context.close();

    const again = await startPhone(t, site, { profile: phone.profile });
    const app = await again.open();
    await reachPendingThrow(app);
    const [before, game] = [await board(app), await app.call("open_game", { id: 1 })];
    await again.kill();
    site.stop();

    const offline = await (await startPhone(t, site, { profile: phone.profile })).open();
    await offline.button("Continue").tap();
    await offline
      .button(/can move/)
      .first()
      .waitFor();
    assert.deepEqual(await board(offline), before);
    assert.deepEqual(await offline.call("open_game", { id: 1 }), game);

    // Neither these screens nor this opponent were opened while there was a network.
    const players = [null, "master"].map((computer) => ({ name: "", computer }));
    const bell = await offline.call("new_game", { rules: { base: "bell" }, players });
    await offline.playOn(bell, ({ throws }) => throws > 30);
    for (const screen of ["history", "mehen", "puzzles", "stats", "lesson", "licences"]) {
      await offline.page.goto(`${site.url}#/${screen}`);
      await offline.page.locator(`[data-screen=${screen}] main`).waitFor();
      assert.equal(await offline.page.getByRole("alert").count(), 0, screen);
    }
  },
);

test("a first visit shows its progress, and a download that fails can be tried again", long, async (t) => {
  const site = await serveSite(t);
  site.hold = (name) => name.endsWith(".xz") && "fail";
  const app = await (await startPhone(t, site)).open();
  await app.page.getByRole("heading", { name: "Senet could not be downloaded" }).waitFor();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.hold = (name) => name.endsWith(".xz") && released;
  await app.button("Try again").tap();
  await app.page.getByRole("progressbar", { name: "Getting Senet ready" }).waitFor();
  release();
  await app.button("Play").waitFor();
});

test("each command that thinks fetches the one network that it needs, or says that it cannot", long, async (t) => {
  const site = await serveSite(t);
  const app = await (await startPhone(t, site, { serviceWorkers: "block" })).open();
  assert.deepEqual(weights(site), []);
  const native = startCore();
  t.after(() => native.close());
  const players = ["Ann", "Bo"].map((name) => ({ name, computer: null }));
  const over = await native.playOn(await native.call("new_game", { rules: { base: "kendall" }, players }));
  await app.call("restore", await native.call("back_up"));
  const { id, revision } = await app.call("open_game", { id: over.id });
  const open = await app.playOn(await app.call("quick_game"), (game) => game.choices?.moves.length > 1);
  const at = { id: open.id, revision: open.revision };
  const exercise = { type: "puzzle", key: (await app.call("list_puzzles")).puzzles[0].key };
  const commands = {
    review_game: { id, revision },
    grade_next_game: {},
    hint: at,
    win_chance: at,
    check_play: { ...at, play: open.choices.moves[0].play },
    exercise_answer: { exercise },
  };

  // A new worker has no weights.
  site.hold = (name) => name.endsWith(".bin") && "fail";
  await app.page.reload();
  await app.button("Play").waitFor();
  for (const [command, args] of Object.entries(commands)) {
    await assert.rejects(app.call(command, args), /weights-needed/, command);
  }
  site.hold = undefined;
  for (const [command, args] of Object.entries(commands)) await app.call(command, args);
  assert.ok(weights(site).every((name) => /kendall|standard/.test(name)));
});

test(
  "Twenty Squares and Mehen are played against the computer, with weights that come when needed",
  long,
  async (t) => {
    const site = await serveSite(t);
    const app = await (await startPhone(t, site, { serviceWorkers: "block" })).open();
    const players = [null, "hard"].map((computer) => ({ name: "", computer }));
    const setups = { twenty: { rules: { base: "ur" } }, mehen: { marbles: 2, spaces: 20 } };
    for (const [kind, setup] of Object.entries(setups)) {
      const game = await app.call("start_game", { kind, setup: { players, ...setup } });
      assert.notEqual((await app.playOn(game)).points, null);
    }
    assert.deepEqual(
      weights(site).map((name) => /\/([a-z]+)/.exec(name)[1]),
      ["ur", "mehen"],
    );
  },
);
