// The content in every language: fair questions, a translation for every text that is shown, and the glossary's words.
import assert from "node:assert/strict";
import { test } from "node:test";

import { tsImport } from "tsx/esm/api";

import { startCore } from "./support/core.mjs";
import { newTutGame } from "./support/quiz.mjs";

const load = (path) => tsImport(`../ui/${path}.ts`, import.meta.url);
const { chapters, questions } = await load("translating/content-files");
const { contentMessages } = await load("translating/content");
const { contentFaults } = await load("translating/fairness");
const { cutter, inOrder } = await load("src/features/glossary/spellings");

const messages = contentMessages();
const english = Object.fromEntries(messages.map(({ id, english }) => [id, english]));

test("the English gives no question away, and each text has an id of its own", () => {
  assert.deepEqual(contentFaults(english), []);
  assert.equal(Object.keys(english).length, messages.length);

  // Words that give an answer away without spelling it.
  const telltales = { scribes: "wrote", "tut-games": "Tutankhamun’s Senet", "tut-job": "became king" };
  for (const [id, telltale] of Object.entries(telltales)) {
    const { level } = questions().find((question) => question.id === id);
    const others = questions().filter((other) => other.id !== id && other.level === level);
    assert.deepEqual(
      others.filter(({ text }) => text.includes(telltale)),
      [],
    );
  }
  // A quiz about the past makes this a tempting guess.
  const hasModern = (answer) => /\bmodern\b/i.test(answer);
  const offers = questions().filter(({ right, wrong }) => [right, ...Object.values(wrong)].some(hasModern));
  assert.ok(offers.filter(({ wrong }) => !Object.values(wrong).some(hasModern)).length * 2 <= offers.length);
});

test("the size of a number gives nothing away", () => {
  const names = `none one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty`.split(/\s+/);
  const valueOf = (word) => (names.includes(word) ? names.indexOf(word) : parseInt(word));
  const number = (answer) => answer.toLowerCase().replaceAll(",", "").split(/\W+/).map(valueOf).find(Number.isInteger);
  const byRank = [0, 0, 0, 0];
  for (const question of questions()) {
    const [right, ...wrong] = [question.right, ...Object.values(question.wrong)].map(number);
    if ([right, ...wrong].includes(undefined) || wrong.includes(right)) continue;
    byRank[wrong.filter((other) => other < right).length]++;
  }
  const all = byRank.reduce((sum, wins) => sum + wins);
  assert.ok(all >= 20 && byRank.every((wins) => wins * 6 > all && wins * 3 < all), String(byRank));
});

test("each way for a translation to be unfair is found, and a missing text is none", () => {
  const rights = (change) =>
    messages.filter(({ id }) => /^question.*right$/.test(id)).map(({ id }) => [id, change(english[id])]);
  const padded = Object.fromEntries(rights((text) => `${text}, verily and without any doubt`));
  for (const [changes, fault] of [
    [padded, /the longest answer is right/],
    [padded, /“verily” is in no wrong answer/],
    [{ "question.senet-squares.text": "How many squares has the passing game?" }, /the answer to senet-meaning/],
    [{ "question.senet-meaning.wrong.a": "passing" }, /two answers are the same/],
    [{ "lesson.sticks.throw.say": "x".repeat(131) }, /131 characters/],
    [{ "lesson.odds.commonest.answer.one.wrong": "A 1 comes 5 times in 16." }, /its figures must be/],
  ]) {
    assert.match(contentFaults({ ...english, ...changes }).join("\n"), fault);
  }
  assert.deepEqual(contentFaults({ ...english, ...padded, "question.nile.text": undefined }), []);
});

test("the core shows each text by the id that translators have for it, and no other English", async (t) => {
  const core = startCore();
  t.after(() => core.close());
  await core.call("use_translation", { texts: Object.fromEntries(messages.map(({ id }) => [id, `<${id}>`])) });

  const shown = [await core.call("history"), await core.call("glossary"), (await core.call("journey")).stops];
  shown.push(await core.call("learn_map"));
  for (const { id, step: steps } of chapters().flatMap(({ lesson }) => lesson)) {
    let view = await core.call("open_lesson", { id });
    const answer = async (answer) => {
      shown.push(view, await core.call("answer_lesson", { at: view.at, answer }));
      view = shown.at(-1).then;
      return shown.at(-1).verdict;
    };
    for (const { answers = [], tap } of steps) {
      for (const [choose, { wrong }] of answers.entries()) if (wrong) await answer({ choose });
      if (tap) await answer({ tap: 0 });
      while ((await answer(view.step.task === "read" ? "read" : "show-me")) !== "right");
    }
  }
  const { game } = await core.call("throw", (({ id, revision }) => ({ id, revision }))(await newTutGame(core)));
  const at = { id: game.id, revision: game.revision };
  shown.push(await core.call("ask_question", at), (await core.call("answer_question", { ...at, answer: 0 })).answered);

  const strings = new Set();
  JSON.stringify(shown, (_, value) => (typeof value === "string" && strings.add(value), value));
  const sentences = new Set(Object.values(english).filter((text) => /^\p{Lu}/u.test(text)));
  assert.deepEqual(
    [...strings].filter((text) => sentences.has(text)),
    [],
  );
  // One question stands for them all, and one wrong tap for the wrong plays.
  const unseen = messages.filter(({ id }) => !strings.has(`<${id}>`));
  assert.deepEqual(
    unseen.filter(({ id }) => !/^(question|source|file)\.|^lesson(\.[^.]+){2}\.wrong$/.test(id)),
    [],
  );
  assert.equal([...strings].filter((text) => /^<question\..*\.(text|explanation)>/.test(text)).length, 2);
  assert.ok(strings.has("<lesson.path.bend.wrong>") && strings.has("<source.piccione>"));
});

test("a hard word is found with Arabic's prefixes and vowel marks, and in a German compound", () => {
  const entries = [["تميمة"], ["رع"], ["الدولة الحديثة"], ["Schrein", "*schrein"], ["Pharao", "Pharaonen*"], ["ankh"]];
  const cut = cutter(entries.map(([word, ...forms]) => ({ word, forms })));
  const found = (sentence) => cut(sentence).flatMap(({ text, entry }) => (entry ? `${text}=${entry.word}` : []));
  assert.deepEqual(found("وبالتميمة لِلتَّمِيمَةِ تميمتان"), ["وبالتميمة=تميمة", "لِلتَّمِيمَةِ=تميمة"]);
  assert.deepEqual(found("فرع أسرع رَع للدولة الحديثة"), ["رَع=رع", "للدولة الحديثة=الدولة الحديثة"]);
  assert.deepEqual(found("Goldschrein, Schreiner, Pharaonengrab"), ["Goldschrein=Schrein", "Pharaonengrab=Pharao"]);
  assert.deepEqual(found("Ankh, l’ankh, Pepi-ankh"), ["Ankh=ankh", "ankh=ankh"]);
});

test("the glossary is sorted as each language's dictionaries are", () => {
  const sorted = (locale, words) =>
    inOrder(
      words.map((word) => ({ word })),
      locale,
    ).map(({ word }) => word);
  assert.deepEqual(sorted("fr", ["faïence", "ébène", "Dynastie"]), ["Dynastie", "ébène", "faïence"]);
  assert.deepEqual(sorted("ar", ["النوبة", "تميمة", "أبيدوس"]), ["أبيدوس", "تميمة", "النوبة"]);
});

test("a worker that is started again is given the translation before anything else", async (t) => {
  const workers = [];
  globalThis.Worker = class {
    commands = [];
    constructor() {
      workers.push(this);
    }
    postMessage = ({ command }) => command && this.commands.push(command);
    terminate() {}
  };
  t.after(() => delete globalThis.Worker);
  const { CoreLink } = await load("src/platform/web/core-link");
  const link = new CoreLink({ mayOpen: Promise.resolve() });
  const translated = link.call("use_translation", { texts: {} });
  workers[0].onmessage({ data: { type: "answer", id: 1, answer: "{}" } });
  await translated;
  void link.call("history", {});
  workers[0].onmessage({ data: { type: "crashed" } });
  assert.deepEqual(
    workers.map(({ commands }) => commands.join()),
    Array(2).fill("use_translation,history"),
  );
});
