// A teacher's whole lesson, on her laptop and two tablets.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { sizes } from "../support/browser.mjs";
import { fileData } from "../support/core.mjs";
import { root } from "../support/paths.mjs";
import { openStill } from "../support/scenes.mjs";

const NAMES = ["Amira", "Ben", "Chloé", ...Array.from({ length: 25 }, (_, index) => `Pupil ${index + 4}`)];
const QUIZ = fileData(readFileSync(join(root, "tests/data/questions/kahoot.xlsx")), "Our farm.xlsx");
const RIGHT = /^(An ox|3|True)$/;

const textOf = ({ base64 }) => Buffer.from(base64, "base64").toString();

/** Plays against Tut until `count` questions are answered. `knows` is given all that the question's sheet says. */
async function answerTut({ page, button, settle }, count, knows) {
  await button("Play against Tut").click();
  await page.locator('[data-tut="begin"]').click();
  for (let answered = 0; answered < count;) {
    await settle();
    const sheet = page.locator(".tut-sheet");
    const move = page.getByRole("button", { name: /can move/ }).first();
    if (await sheet.count()) {
      const isRight = knows(await sheet.textContent());
      await sheet
        .locator("button.quiz-answer", isRight ? { hasText: RIGHT } : { hasNotText: RIGHT })
        .first()
        .click();
      await page.locator('[data-tut="continue"]').click();
      answered++;
    } else if (await move.count()) await move.click();
  }
}

async function lessonOn(t, handOut, [me, partner], count, knows) {
  const tablet = await openStill(t, { size: { ...sizes.tablet, touch: false }, hash: "#/tablet" });
  const { page, core, button, files, settle } = tablet;
  files.toPick.push(handOut);
  await button("Open the hand-out").click();
  await page.getByLabel("Who is here?").selectOption({ label: me });
  await settle();
  if (partner) await page.getByLabel("With a partner").selectOption({ label: partner });
  await settle();
  await answerTut(tablet, count, knows);
  const [game] = (await core.call("list_games", { open: true, offset: 0 })).games;
  assert.equal(game.summary.players[0].name, partner ? `${me} & ${partner}` : me);
  await page.evaluate(() => (location.hash = "#/tablet"));
  await button("Hand in").click();
  await page.getByText("The hand-in is saved.").waitFor();
  return files.saved[0];
}

test("a quiz in Excel and 28 names go out to two tablets, and the teacher sees who learned what", async (t) => {
  const { page, core, button, files } = await openStill(t, { hash: "#/teachers" });
  files.toPick.push(QUIZ);
  for (const name of ["Your own questions", "Import a file", "Import 3 questions"]) await button(name).click();
  await button("Undo the import").waitFor();
  await button("Back").click();
  await button("Your class").click();
  await button("New class").click();
  await page.getByLabel("The class’s name").fill("4B");
  await page.getByLabel("Pupils", { exact: true }).fill(NAMES.join("\r\n"));
  await button("Save").click();
  await page.getByText("28 pupils were added.").waitFor();
  await button("Hand out").click();
  await button("Save the hand-out").click();
  await page.getByText("The hand-out is saved.").first().waitFor();
  const handOut = files.saved.pop();
  assert.ok(textOf(handOut).length < 10_000);

  const handIns = [
    await lessonOn(t, handOut, ["Amira", "Ben"], 6, (said) => said.includes("Amira, this") || !said.includes("plough")),
    await lessonOn(t, handOut, ["Chloé"], 3, (said) => !said.includes("plough")),
  ];
  files.toPick.push(handIns[0], fileData("Sand", "holiday.txt"), handIns[1], handIns[0]);
  await button("Open hand-ins").click();
  const main = page.locator("main");
  for (const line of ["3 files were opened.", "1 file held nothing new.", "holiday.txt was not opened."])
    await main.getByText(line).waitFor();
  const missed = page.locator(".class-missed");
  await missed.waitFor();
  assert.match(await missed.innerText(), /^Missed by 2 of 3\s+Which animal.*\s+Right: An ox\s+Usual mistake: A /);
  assert.equal(await page.locator("tbody tr").count(), 28);

  await button("Export results").click();
  await page.getByText("The results are saved.").first().waitFor();
  assert.deepEqual(textOf(files.saved.pop()).split(/\r?\n/).slice(0, 5), [
    "\uFEFFPupil,Questions known,Questions answered,Lessons finished,Which animal pulled a plough in our model farm?,How many rows has the board that we made?,Our scribes wrote with reed pens.",
    "Amira,3,3,0,Right,Right,Right",
    "Ben,2,3,0,Missed,Right,Right",
    "Chloé,2,3,0,Missed,Right,Right",
    "Pupil 4,0,0,0,,,",
  ]);

  await button("Remove the class").click();
  await page.locator('dialog [data-hook="confirm"]').click();
  await page.getByText("Paste your pupils’ names.").waitFor();
  assert.equal((await core.call("learn_map", {})).learners.length, 1);
});
