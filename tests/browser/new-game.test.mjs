// Setting up a game: the sets, their options, house rules, and the rules in words.
import assert from "node:assert/strict";
import { test } from "node:test";

import { openApp, sizes } from "../support/browser.mjs";
import { wordsIn } from "../support/languages.mjs";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function start({ core, button, page }) {
  await button("Start").click();
  await page.locator("main.game").waitFor();
  return core.call("open_game", { id: (await core.call("start")).lastGame.id });
}

/** The sentences of the rules sheet, with their daggers. */
async function readRules({ page, button }) {
  await button("Read the rules").click();
  await page.locator(".rules-topics").waitFor();
  const sentences = await page.locator(".rules-topics li, .rules-legend").allTextContents();
  await button("Close").click();
  return sentences.join("\n");
}

test("every choice reaches the game, and is offered again next time", async (t) => {
  const app = await openApp(t, { size: sizes.phone, hash: "#new-game" });
  const { page, button } = app;
  await button("Other rules").tap();
  await radio(page, "Johnstone").tap();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.getByRole("radiogroup", { name: "Pieces a side" }).getByRole("radio", { name: "7" }).check();
  await page.getByRole("radiogroup", { name: "No light side up counts" }).getByRole("radio", { name: "6" }).check();
  await radio(page, "A friend").check();
  await page.getByLabel("First player’s name").fill("Ann");
  await page.getByLabel("Second player’s name").fill("<b>Ben</b>");
  await radio(page, "<b>Ben</b>").check();
  await page.getByRole("switch", { name: "Throw by hand" }).click();
  await radio(page, "Best of").check();
  await page.getByRole("radiogroup", { name: "Games", exact: true }).getByRole("radio", { name: "5" }).check();

  const setup = ({ ruleSet, players, realSticks, series }) => [ruleSet.choice, players, realSticks, series.goal];
  const expected = [
    { base: "johnstone", pieces: 7, device: "sticks-six" },
    ["<b>Ben</b>", "Ann"].map((name) => ({ name, computer: null })),
    true,
    { type: "best-of", games: 5 },
  ];
  const first = await start(app);
  assert.deepEqual(setup(first), expected);
  await page.goBack();
  await button("New game").tap();
  assert.equal(await page.getByLabel("First player’s name").inputValue(), "Ann");
  const second = await start(app);
  assert.notEqual(second.id, first.id);
  assert.deepEqual(setup(second), expected);

  // Friends with no names get some, which follow them when a rematch changes the seats.
  await page.goBack();
  await button("New game").tap();
  for (const seat of ["First", "Second"]) await page.getByLabel(`${seat} player’s name`).fill("");
  assert.deepEqual(
    (await start(app)).players.map(({ name }) => name),
    ["Player 2", "Player 1"],
  );
  await page.goBack();
  await button("New game").tap();
  assert.equal(await page.getByLabel("First player’s name").inputValue(), "");
});

test("a friend with no name is stored alike in every language, and shown in the one in use", async (t) => {
  const players = ["Player 1", "Player 2"].map((name) => ({ name, computer: null }));
  const settings = { language: "de", lastNewGame: { rules: { base: "standard" }, players } };
  const { page, core, button } = await openApp(t, { hash: "#new-game", settings });
  await button(wordsIn("de")("new-game.start", "Start")).click();
  await page.locator(".game-player-name", { hasText: "Spieler 2" }).waitFor();
  assert.deepEqual((await core.call("start")).lastGame.summary.players, players);
});

test("Tut offers his short game first, and is always the computer", async (t) => {
  const app = await openApp(t, { hash: "#new-game" });
  await radio(app.page, "A friend").check();
  await radio(app.page, "Against Tut").check();
  const { ruleSet, players } = await start(app);
  assert.deepEqual(ruleSet.choice, { base: "tut", pieces: 2 });
  assert.deepEqual(
    players.map(({ computer }) => computer),
    [null, "gentle"],
  );
});

test("each set has its length and its own rules, with our readings marked", async (t) => {
  const app = await openApp(t, { hash: "#new-game" });
  const sets = {
    Standard: [
      /After a 1, 4 or 6, you throw again\.$/m,
      /first empty square, counting from 1\.†/,
      /^Squares 26, 28 and 29 are safe.*there\.$/m,
    ],
    Johnstone: [/^Squares 26, 28 and 29 are safe.*†$/m, /must reach 26 or beyond/],
    Kendall: [/all 7 of your pieces/, /No throw earns another\.†/, /must stop on 26/],
    "Kendall Five": [/move backward from 26 or lower/, /make a block/],
    Bell: [/from square 30 down/, /The winner scores 10/],
    Neely: [/enters only on a 4 or 6/, /afterlife/],
    "Kendall Full": [/save each 1, 4 or 5/, /you may try one throw.*†$/m, /From 30, any throw will do\.$/m],
    Piccione: [/split the throw among several/, /past square 2\.†/, /No piece may land on another/],
    Jéquier: [/9 is freed first, then 8\.$/m, /26, 28, 29 and 30 are safe.*†$/m, /2 for each in the middle row/],
    "Bell Capture": [/four-sided die/, /it is captured/, /scores are equal, the game is a draw\.†/],
    "Against Tut": [/A wrong answer loses that throw\.†/, /No square is special/],
  };
  for (const [name, sentences] of Object.entries(sets)) {
    await radio(app.page, name).check();
    assert.match(await app.page.locator(".set-choice:has(:checked)").textContent(), /\d+ minutes/);
    const rules = await readRules(app);
    for (const sentence of sentences) assert.match(rules, sentence);
    const isScholars = await app.page.getByRole("region", { name: "scholars" }).locator(":checked").count();
    assert.equal(/Ludii project’s summary/.test(rules), isScholars === 1, name);
  }
});

test("two sets stand side by side, with their differences marked", async (t) => {
  const { page, button } = await openApp(t, { hash: "#new-game" });
  await button("Compare").click();
  await page.getByLabel("First set").selectOption("Kendall");
  await page.getByLabel("Second set").selectOption("Kendall Five");
  await page.getByRole("columnheader", { name: "Kendall Five" }).waitFor();
  const marked = await page.getByRole("rowheader", { name: "Differs." }).allTextContents();
  assert.deepEqual(marked, ["Pieces a side", "Throw again after", "Pairs", "Blocks", "Backward moves"]);
});

test("house rules are checked, saved, read, edited, deleted, brought back and played", async (t) => {
  const app = await openApp(t, { hash: "#new-game" });
  const { page, core, button } = app;
  const sheet = page.getByRole("dialog");
  const box = (name) => sheet.getByRole("checkbox", { name, exact: true });
  await button("Make house rules").click();
  await sheet.getByLabel("What do you throw?").selectOption("A knucklebone");
  await box("6").waitFor({ state: "detached" });
  await box("2").check();
  await box("3").check();
  await sheet.getByRole("alert").filter({ hasText: "a turn would never end" }).waitFor();
  assert.equal(await button("Save").isDisabled(), true);
  await box("2").uncheck();
  await button("Save").click();
  await sheet.locator(".toast", { hasText: "Type a name first." }).waitFor();

  await sheet.getByLabel("Name", { exact: true }).fill("Gran’s");
  await radio(sheet, "4").check();
  await sheet.getByText("More about moving").click();
  await box("15").check();
  await sheet.getByRole("switch", { name: "Pairs" }).click();
  await sheet.getByLabel("If no piece can go forward").selectOption("You pass");
  await radio(sheet, "Yes").check();
  await sheet.locator(".notice", { hasText: "may not stay on 26" }).waitFor();
  await sheet.getByText("More about the last squares").click();
  await sheet.getByLabel("If a piece is sent to 15").selectOption({ index: 1 });
  await button("Save").click();
  await page.getByRole("radio", { name: "Gran’s", checked: true }).waitFor();
  const rules = await readRules(app);
  for (const sentence of [
    /knucklebone/,
    /After a 1, 3 or 4/,
    /15, 26, 28 and 29 are safe/,
    /must stop on 26/,
    /make a block/,
    /may not stay on 26.*†/,
  ])
    assert.match(rules, sentence);
  assert.doesNotMatch(rules, /make a pair|sticks|must move|left after going off/);

  await button("Edit").click();
  await sheet.getByText("More about moving").click();
  await sheet.getByRole("switch", { name: "Blocks" }).click();
  await button("Save").click();
  await sheet.waitFor({ state: "detached" });
  await button("Edit").click();
  await button("Delete").click();
  await radio(page, "Gran’s").waitFor({ state: "detached" });
  assert.deepEqual((await core.call("rule_sets")).house, []);
  await button("Undo").click();
  await page.getByRole("radio", { name: "Gran’s", checked: true }).waitFor();

  const game = await start(app);
  assert.equal(game.rulesName, "Gran’s");
  assert.deepEqual(game.ruleSet.choice, {
    base: "standard",
    pieces: 4,
    device: "knucklebone",
    again: [1, 3, 4],
    pairs: false,
    blocks: false,
    backward: "none",
    safe: [15, 26, 28, 29],
    lastHouses: "stop",
    water: "highest-below",
    noStayOn: [26, 28, 29],
  });
});

test("a leaflet's answers outlast a new starting set, need a name of their own, and stay chosen under another", async (t) => {
  const app = await openApp(t, { hash: "#new-game" });
  const { page, button } = app;
  const sheet = page.getByRole("dialog");
  const save = async (name) => {
    await sheet.getByLabel("Name", { exact: true }).fill(name);
    await button("Save").click();
  };
  await button("Make house rules").click();
  await sheet.getByLabel("What do you throw?").selectOption("A die");
  await sheet.getByLabel("a piece that is hit").selectOption("It waits to enter again");
  await sheet.getByLabel("in the water").selectOption({ index: 1 });
  await sheet.getByLabel("Start from").selectOption("Kendall Five");
  for (const fold of await sheet.locator("summary").all()) await fold.click();
  await sheet.getByLabel("A piece may go off").selectOption({ index: 2 });
  const switches = ["who starts", "loses the turn", "after a pass", "Save throws", "No water", "Any throw leaves 30"];
  for (const name of [...switches, "Exact throw", "Leftover", "26", "Staying put"]) {
    await sheet.getByRole(name === "26" ? "checkbox" : "switch", { name }).click();
  }
  await save(" kendall  FULL");
  await sheet.locator(".toast", { hasText: "one of the app’s own sets" }).waitFor();
  await save("Shop");
  await page.getByRole("radio", { name: "Shop", checked: true }).waitFor();

  assert.deepEqual((await start(app)).ruleSet.choice, {
    ...{ base: "kendall-five", device: "die", hit: "wait", waterHolds: true, offNeeds: "row-three" },
    ...{ throwOff: true, fiveLosesTurn: true, againAfterPass: true, savesThrows: true, waterBarred: true },
    ...{ anyThrowLeaves30: true, exactExits: false, remainders: true, safe: [26], stay: true, noStayOn: [26] },
  });
  await page.goBack();
  await button("New game").click();
  await button("Edit").click();
  await save("Museum shop");
  await sheet.waitFor({ state: "detached" });
  await page.reload();
  await page.getByRole("radio", { name: "Museum shop", checked: true }).waitFor();
});
