// The way from the English catalogues to the translators' files, and the checks on what comes back.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { readCatalogue } from "../ui/translating/catalogue.ts";
import { withLookups } from "../ui/translating/interface.ts";
import { english } from "../ui/translating/parts.ts";
import { faults } from "../ui/translating/placeholders.ts";
import { languages, pathOf, readFile, updateFile } from "../ui/translating/po.ts";
import { review } from "../ui/translating/review.ts";
import { root, temporaryFolder } from "./support/paths.mjs";

const SAMPLE = `
const sides = { cones: "Cones" };
export const text = {
  /** On a button. */
  play: "Play",
  sides,
  praise: ["Good!", "Perfect!"],
  threw: ({ you, name }, value) => (you ? \`You threw \${value}.\` : \`\${name} threw \${value}.\`),
  whose: (side) => (side === "cones" ? "" : "Theirs"),
  on: (squares) => plural(squares.length, { one: \`One is on \${and(squares)}.\`, other: \`\${squares.length} are.\` }),
  limit: (most) => \`Use \${number(most)} at most.\`,
};`;

test("each sentence of a catalogue becomes a message, and nothing else does", () => {
  const found = readCatalogue("game", SAMPLE);
  assert.deepEqual(Object.fromEntries(found.map(({ id, english }) => [id, english])), {
    "game.sides.cones": "Cones",
    "game.play": "Play",
    "game.praise.1": "Good!",
    "game.praise.2": "Perfect!",
    "game.threw#1": "You threw {value}.",
    "game.threw#2": "{name} threw {value}.",
    "game.whose": "Theirs",
    "game.on": "{count, plural, one {One is on {squares}.} other {# are.}}",
    "game.limit": "Use {most, number} at most.",
  });
  assert.equal(found[1].note, "On a button.");
});

test("a sentence that could not be translated is refused, with its line", () => {
  const read = (code) => () => readCatalogue("game", `\n${code}`);
  assert.throws(read('const title = "Senet";'), /game\.ts:2: text must be in an object or a function/);
  assert.throws(read("const t = { a: (n) => `To ${n + 1}` };"), /give this value a name/);
  assert.throws(read("const t = { a: (n) => `${and(n)} or ${or(n)}` };"), /both be called \{n\}/);
});

test("the built catalogue looks a sentence up each time that it is read", () => {
  const code = withLookups("game.ts", SAMPLE, readCatalogue("game", SAMPLE)).replace(/import .*?;|export /g, "");
  const asked = [];
  const say = (...sentence) => `${asked.push(sentence)}`;
  const text = new Function("say", `${code} return text;`)(say);
  assert.deepEqual([text.play, text.play, text.praise, text.threw({ name: "Bo" }, 3)], ["1", "2", ["3", "4"], "5"]);
  assert.deepEqual(asked.at(-1), [5, "Bo threw 3.", { name: "Bo", value: 3 }]);
});

test("a broken placeholder or plural is named", () => {
  const stars = "{n, plural, one {1 star} other {# stars}}";
  const cases = [
    ["fr", "{name} wins", "{nom} gagne", ["it leaves out {name}", "the English has no {nom}"]],
    ["fr", "Line {n}", "l'{n}", ["it leaves out {n}"]],
    ["fr", stars, "des étoiles", ["it leaves out {n}"]],
    ["de", stars, "{n, plural, one {#} few {#} other {#}}", ["this language has no plural form “few”"]],
    ["ar", stars, "{n, plural, zero {#} one {#} two {#} few {#} other {#}}", ["its plural lacks the form “many”"]],
    ["es", "{n, number} a side", "{n, plural, one {# ficha} other {# fichas}}", []],
    ["de", "{n, plural, one {It is on {at}} other {They are on {at}}}", "Auf {at}", []],
  ];
  for (const [language, source, made, expected] of cases) assert.deepEqual(faults(language, source, made), expected);
  assert.match(faults("fr", "{name} wins", "{name gagne")[0], /no well-formed message/);
});

test("an edit of the English outdates a translation, keeps it for the translator, and breaks nothing", () => {
  const path = join(temporaryFolder(), "ui.po");
  const before = [{ id: "won", english: 'Well done, "{name}"!' }];
  updateFile(path, "fr", "ui", before);
  assert.deepEqual(review("fr", "ui", before, readFile(path)), { missing: ["won"], outdated: [], broken: [] });
  writeFileSync(path, readFileSync(path, "utf8").replace(/msgstr ""\s*$/, 'msgstr "Bravo, {name} !"\n'));
  assert.deepEqual(review("fr", "ui", before, readFile(path)), { missing: [], outdated: [], broken: [] });

  const after = [{ id: "won", english: "{winner} wins!" }];
  const outdated = { missing: [], outdated: ["won"], broken: [] };
  assert.deepEqual(review("fr", "ui", after, readFile(path)), outdated);
  for (const time of ["once", "again"]) {
    updateFile(path, "fr", "ui", after);
    assert.deepEqual(review("fr", "ui", after, readFile(path)), outdated, time);
    const { english, text, fuzzy } = readFile(path).get("won");
    assert.deepEqual([english, text, fuzzy], [before[0].english, "Bravo, {name} !", true]);
  }
});

test("a PO file reads the same however an editor saved it, or names its fault", () => {
  const path = join(temporaryFolder(), "ui.po");
  const file = (charset) =>
    `msgid ""\nmsgstr "Content-Type: text/plain; charset=${charset}\\n"\n\nmsgctxt "a"\nmsgid "Rules"\nmsgstr ""\n"Règles"\n`;
  const saved = (bytes) => (writeFileSync(path, bytes), readFile(path).get("a").text);
  const utf8 = file("utf-8");
  for (const bytes of [utf8, `\ufeff${utf8}`, utf8.replaceAll("\n", "\r\n"), utf8.normalize("NFD")]) {
    assert.equal(saved(bytes), "Règles");
  }
  assert.equal(saved(Buffer.from(file("iso-8859-1"), "latin1")), "Règles");
  assert.throws(() => saved(Buffer.from(utf8, "latin1")), /ui\.po.*UTF-8/);
  assert.throws(() => saved(Buffer.from(`\ufeff${utf8}`, "utf16le")), /ui\.po/);
  assert.throws(() => saved(`${utf8}\nmsgctxt "a"\nmsgid "Rules"\nmsgstr "Lois"\n`), /ui\.po/);
});

test("every id is used once, the English is well-formed, and no translation is broken", () => {
  for (const [part, sources] of english()) {
    assert.equal(new Set(sources.map(({ id }) => id)).size, sources.length, part);
    if (part === "ui") for (const { id, english } of sources) assert.deepEqual(faults("en", english, english), [], id);
    for (const language of languages()) {
      assert.deepEqual(review(language, part, sources, readFile(pathOf(language, part))).broken, [], language);
    }
  }
});

/** Where a module reads from a catalogue as it loads, and so would keep the words of the language before. */
function earlyReads(name, code) {
  const file = ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
  const catalogues = file.statements
    .filter((statement) => ts.isImportDeclaration(statement) && statement.moduleSpecifier.text.includes("text/en/"))
    .flatMap(({ importClause }) => importClause.namedBindings.elements.map(({ name }) => name.text));
  const found = [];
  (function visit(node) {
    if (ts.isFunctionLike(node) || ts.isImportDeclaration(node) || ts.isTypeNode(node)) return;
    const isRead = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
    if (isRead && catalogues.includes(node.expression.getText())) found.push(`${name}: ${node.parent.getText()}`);
    ts.forEachChild(node, visit);
  })(file);
  return found;
}

test("no module keeps a catalogue's words from when it was loaded", () => {
  const kept = 'import { text } from "../text/en/a"; const late = () => text.b, early = text.a;';
  assert.deepEqual(earlyReads("a.ts", kept), ["a.ts: early = text.a"]);
  const folder = join(root, "ui/src");
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  assert.deepEqual(
    files.flatMap((name) => earlyReads(name, readFileSync(join(folder, name), "utf8"))),
    [],
  );
});
