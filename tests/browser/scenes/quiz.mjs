// The game against Tut, and the history pages.
import { newTutGame, rightAnswerIn } from "../../support/quiz.mjs";

async function visit(page, screen, params, ready) {
  await page.goto(`${page.url().split("#")[0]}#${screen}/${JSON.stringify(params)}`);
  await page.reload();
  await page.locator(ready).first().waitFor();
}

async function revival({ page, core }) {
  await visit(page, "game", { id: (await newTutGame(core)).id }, ".tut-revival");
}

async function question(app) {
  await revival(app);
  await app.page.locator('[data-tut="begin"]').click();
  await app.page.locator("[data-main]").click();
  await app.page.locator("button.quiz-answer").first().waitFor();
}

const answered = (correctly) => async (app) => {
  await question(app);
  const language = await app.page.locator("html").getAttribute("lang");
  const right = rightAnswerIn(language, await app.page.locator(".quiz-question").textContent());
  const answers = app.page.locator("button.quiz-answer");
  await answers.nth((await answers.allTextContents()).findIndex((one) => (one === right) === correctly)).click();
  await app.page.locator('[data-tut="continue"]').waitFor();
};

async function putAside(app) {
  await question(app);
  await app.page.keyboard.press("Escape");
  await app.page.locator(".tut-waiting").waitFor();
}

async function recap(app) {
  await answered(false)(app);
  await app.page.locator('[data-tut="continue"]').click();
  await app.page.locator(".game-menu-button").click();
  await app.page.locator('[data-tut="recap"]').click();
  await app.page.locator(".quiz-missed").waitFor();
}

const historyPage =
  (id) =>
  ({ page }) =>
    visit(page, "history-page", { id }, ".history-part");

export const scenes = {
  "tut-revival": revival,
  "tut-question": question,
  "tut-right": answered(true),
  "tut-wrong": answered(false),
  "tut-waiting": putAside,
  "tut-recap": recap,
  history: ({ page }) => visit(page, "history", {}, ".history-pages"),
  "history-board": historyPage("board"),
  "history-mehen": historyPage("mehen"),
};
