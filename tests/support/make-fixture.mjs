// Writes a fixture of today's formats: `node tests/support/make-fixture.mjs tests/data/formats/NAME`.
// Run it when a format gains a version. A fixture that was released is never changed or made again.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { skipTo } from "../browser/lessons.mjs";
import { fixedGame, gameAgainst, plainPuzzle } from "./coach.mjs";
import { fileData, playOn as playWhole, startCore } from "./core.mjs";
import { winStops } from "./journey.mjs";
import { newTutGame } from "./quiz.mjs";

const folder = process.argv[2];
mkdirSync(dirname(folder), { recursive: true });
mkdirSync(folder);
const core = startCore();
const at = ({ id, revision }) => ({ id, revision });
const players = ["Zoë", "نفرتاري"].map((name) => ({ name, computer: null }));

async function playOn(game, throws, prefix = "") {
  while (game.throws < throws || !game.choices) {
    const play = (game.choices?.moves ?? game.choices?.plays)?.[0].play;
    ({ game } = await core.call(prefix + (play ? "play" : "throw"), play ? { ...at(game), play } : at(game)));
  }
  return game;
}

await core.call("change_settings", { theme: "dark", speed: "fast", language: "fr", playerName: "Zoë" });
const choice = { base: "kendall", pieces: 4, device: "knucklebone", pairs: true, safe: [15, 30] };
await core.call("save_house_rules", { name: "Gran’s", choice });
await fixedGame(core);
await gameAgainst(core, "easy");
while ((await core.call("grade_next_game")) > 0);
const series = { type: "best-of", games: 3 };
await playOn(await core.call("new_game", { rules: choice, rulesName: "Gran’s", players, series }), 20);
for (const base of ["standard", "johnstone", "kendall-five", "bell", "neely"]) {
  const { id } = await playOn(await core.call("new_game", { rules: { base }, players }), 20);
  await core.call("rename_game", { id, title: `A game of ${base}` });
}
await core.importRecord("Rules: kendall\nDate: 2026-12-25\n2: 13-15\n5: 14-19");
const { game: tut } = await core.call("throw", at(await newTutGame(core)));
await core.call("ask_question", at(tut));
await core.call("answer_question", { ...at(tut), answer: 0 });
// A second device plays one game on differently, and has the same learner and house rules under other identifiers.
const other = startCore();
await other.call("add_learner", { name: "Ani" });
await other.call("delete_learner", { id: 1 });
await other.call("save_house_rules", { name: "Gran’s", choice });
const kendall = await core.call("new_game", { rules: { base: "kendall" }, players });
const shared = await core.playOn(kendall, ({ choices }) => choices?.moves.length > 1);
await core.call("rename_game", { id: shared.id, title: "On two devices" });
await other.call("restore", await core.call("back_up"));
const early = await other.call("back_up");
await core.call("play", { ...at(shared), play: shared.choices.moves[0].play });
await other.call("play", {
  ...at(await other.call("open_game", { id: shared.id })),
  play: shared.choices.moves[1].play,
});
await core.call("add_learner", { name: "Ani" });
await core.call("choose_learner", { id: 1 });
for (const backup of [early, await other.call("back_up")]) await core.call("restore", backup);
await other.close();
const mehen = await playOn(await core.call("mehen_new_game", { players, marbles: 3, spaces: 20 }), 20, "mehen_");

await skipTo(core, "sticks");
await skipTo(core, "swaps", 1);
await core.call("tip_seen", { topic: "water" });
await core.call("choose_learner", { id: 2 });
await skipTo(core, "path");
await core.call(
  "import_questions",
  fileData("Question,Right answer,Wrong answer\nWhat is our school's mascot?,An ibis,A cat\n"),
);
const { key, best } = await plainPuzzle(core);
await core.call("try_exercise", { exercise: { type: "puzzle", key }, play: best });

const start = (rules, more) => core.call("start_game", { kind: "senet", setup: { rules, players, ...more } });
const later = [];
for (const base of ["kendall-full", "jequier", "piccione", "bell-capture"]) {
  later.push(await playWhole(core.call, await start({ base }), (game) => game.throws >= 20 && game.choices));
}
const resigned = await start({ base: "standard", hit: "wait" }, { position: "c=21,23 r=20,22 turn=c" });
await core.call("resign", { ...at(resigned), seat: "first" });
await winStops(core, 2);

const set = await core.call("save_question_set", { id: null, name: "Our museum" });
await core.call("import_question_set", {
  file: fileData("Question,Right answer,Wrong answer\nWhich room?,Two,Ten\n"),
  name: "Our museum",
});
await core.call("add_pupils", { class: "4B", names: "Ani\nTutu" });
const handOut = await core.call("hand_out", { class: "4B", set, settings: { sound: false } });
await core.call("open_class_file", handOut);
const { game: quizzed } = await core.call("throw", at(await newTutGame(core)));
await core.call("ask_question", at(quizzed));
await core.call("answer_question", { ...at(quizzed), answer: 0 });
writeFileSync(join(folder, "hand-out.senet-class"), handOut.base64, "base64");
writeFileSync(join(folder, "hand-in.senet-class"), (await core.call("hand_in", { class: "4B" })).base64, "base64");

// What every later version must still answer, from the database and from the backup alike.
const answers = [];
const keep = async (command, args = {}, part = (answer) => answer) =>
  answers.push({ command, args, answer: part(await core.call(command, args)) });
// A set's facts hold measured lengths, which change with its network.
const lasting = (game) => ({
  ...game,
  revision: undefined,
  ruleSet: game.ruleSet && { ...game.ruleSet, facts: undefined },
});
await keep("start", {}, ({ settings }) => ({ settings }));
await keep("rule_sets", {}, ({ house }) => ({ house: house.map((set) => ({ ...set, facts: undefined })) }));
await keep("statistics", {}, ({ results, throws }) => ({ results, throws }));
for (let id = 1; id < mehen.id; id++) await keep("open_game", { id }, lasting);
await keep("mehen_open_game", { id: mehen.id }, lasting);
for (const { id } of [...later, resigned]) await keep("load_game", { id }, lasting);
await keep("class_results", { class: "4B" }, ({ pupils, questions }) => ({
  pupils,
  questions: questions.map(({ marks }) => ({ marks })),
}));

writeFileSync(join(folder, "answers.jsonl"), answers.map((answer) => JSON.stringify(answer) + "\n").join(""));
writeFileSync(join(folder, "everything.senet-backup"), (await core.call("back_up")).base64, "base64");
await core.close();
copyFileSync(join(core.folder, "senet.db"), join(folder, "senet.db"));
