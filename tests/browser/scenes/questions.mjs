// A teacher's own questions.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { fileData } from "../../support/core.mjs";
import { root } from "../../support/paths.mjs";
import { newTutGame } from "../../support/quiz.mjs";

const HEADINGS = "Question,Right answer,Wrong answer 1,Wrong answer 2,Explanation,Level,Source,Notes";
const CLASS_FILE = `${HEADINGS}
Which river did our class make a model of?,The Nile,The Thames,The Seine,We built it in week two.,easy,Class 5's project,
What did we write on?,Papyrus,Slate,,,,,
Which museum did we visit?,,The zoo,,,,,
Who came with us?,Ms Okafor,A mummy,,,medium,,`;

async function visit(page, address, ready) {
  await page.goto(`${page.url().split("#")[0]}#/${address}`);
  await page.reload();
  await page.locator(ready).first().waitFor();
}

const questions = ({ page }) => visit(page, "questions", ".questions-ways");
const addSet = (core, text = CLASS_FILE) => core.call("import_question_set", { file: fileData(text), name: "Class 5" });

const preview = (name, content, ready) => async (app) => {
  await questions(app);
  app.files.toPick.push({ ...fileData(content), name });
  await app.page.locator('[data-questions="import"]').click();
  await app.page.locator(ready).first().waitFor();
};

const sample = (name) => preview(name, readFileSync(join(root, "tests/data/questions", name)), ".questions-entry");

async function set({ page, core }) {
  await visit(page, `questions/${(await addSet(core)).set}`, ".questions-entry");
}

const sheet = (opener) => async (app) => {
  await set(app);
  await app.page.locator(`[data-questions="${opener}"]`).click();
  await app.page.locator("dialog[open]").waitFor();
};

export const scenes = {
  questions,
  "questions-sets": async (app) => (await addSet(app.core), questions(app)),
  "questions-set": set,
  "questions-editor": sheet("add"),
  "questions-delete-set": sheet("delete"),
  "questions-paste": ({ page }) => visit(page, "import-questions", "textarea"),
  "questions-preview": async (app) => {
    await addSet(app.core, `${HEADINGS}\nWhat did we write on?,Paper,Slate`);
    await preview("Class 5.csv", CLASS_FILE, ".questions-entry")(app);
  },
  "questions-workbook": sample("term.xlsx"),
  "questions-code-page": sample("arabic-windows-1256.csv"),
  "questions-columns": preview(
    "Quiz.csv",
    "Domanda;A;B;Soluzione\nQuale fiume attraversa l’Egitto?;Il Nilo;Il Danubio;A\nChi trovò la tomba?;Petrie;Carter;B",
    ".questions-columns",
  ),
  "tut-revival-sets": async ({ page, core }) => {
    await addSet(core);
    await visit(page, `game/${(await newTutGame(core)).id}`, ".tut-revival select");
  },
};
