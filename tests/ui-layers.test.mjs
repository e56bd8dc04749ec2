// The UI's imports point one way, as docs/contributors/interface.md describes.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";

import ts from "typescript";

import { root } from "./support/paths.mjs";

/** From the top down. A folder may use those in later rows, and others in its own row if that makes no cycle. */
const LAYERS = [
  ["."],
  ["screens"],
  ["games"],
  ["features"],
  ["play"],
  ["components", "sound", "state", "text"],
  ["assets", "platform", "styles"],
];
/** These serve every game, so none may name one. */
const SHARED = ["features", "play", "components", "sound", "state"];

const top = (folder) => folder.split("/")[0];
const layerOf = (folder) => LAYERS.findIndex((row) => row.includes(top(folder)));
const gameOf = (folder) => (top(folder) === "games" ? folder.split("/")[1] : undefined);
/** `text/en` and `platform/web` are parts of their parents. */
const folderOf = (file) => (["text", "platform"].includes(top(file)) ? top(file) : posix.dirname(file));

/** Each `[file, folder that it imports from]`, type imports and dynamic imports included. */
function* imports(sources) {
  for (const [file, source] of sources) {
    for (const { fileName } of ts.preProcessFile(source).importedFiles) {
      const path = posix.join(posix.dirname(file), fileName);
      if (!fileName.startsWith(".") || path.startsWith("..")) continue;
      const index = [".ts", ".tsx"].map((end) => `${path}/index${end}`).find((name) => sources.has(name));
      yield [file, folderOf(index ?? path)];
    }
  }
}

function* cycles(uses, trail, done) {
  const folder = trail.at(-1);
  if (done.has(folder)) return;
  for (const next of uses.get(folder) ?? []) {
    if (trail.includes(next)) yield [...trail.slice(trail.indexOf(next)), next];
    else yield* cycles(uses, [...trail, next], done);
  }
  done.add(folder);
}

/** `sources` maps each file's path under ui/src to its text. */
function* faults(sources) {
  const uses = new Map();
  for (const [file, to] of imports(sources)) {
    const from = folderOf(file);
    if (layerOf(to) < layerOf(from)) yield `${file} imports from a higher layer: ${to}`;
    else if (gameOf(from) && top(to) === "games" && gameOf(to) !== gameOf(from)) yield `${file} leaves its game: ${to}`;
    else if (from !== to) uses.set(from, new Set(uses.get(from)).add(to));
  }
  const done = new Set();
  for (const folder of uses.keys()) {
    for (const cycle of cycles(uses, [folder], done)) yield `a cycle: ${cycle.join(" > ")}`;
  }
  const games = new Set([...sources.keys()].map((file) => gameOf(folderOf(file))).filter(Boolean));
  for (const [file, source] of sources) {
    if (layerOf(folderOf(file)) < 0) yield `${file} is in no layer`;
    const code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "").toLowerCase();
    const named = [...games].find((game) => code.includes(game));
    if (named && SHARED.includes(top(file))) yield `${file} names a game: ${named}`;
  }
}

test("the UI's layers point one way, with no cycle, and nothing shared names a game", () => {
  const source = join(root, "ui/src");
  const files = readdirSync(source, { recursive: true }).filter((file) => /\.(tsx?|css)$/.test(file));
  const sources = new Map(files.map((file) => [file.replaceAll("\\", "/"), readFileSync(join(source, file), "utf8")]));
  assert.ok([...imports(sources)].length > 500);
  assert.deepEqual([...faults(sources)], []);
});

test("each kind of fault is found", () => {
  const planted = {
    "play/Game.tsx": 'const kit = () => import("../features/coach/Coach");',
    "play/replay.css": ".replay:has(.mehen-snake) {}",
    "games/mehen/kit.ts": 'import type { Cast } from "../senet/cast";',
    "screens/home/index.tsx": 'import { Card } from "../saved";',
    "screens/saved/index.tsx": 'export { Hero } from "../home/Hero";',
    "helpers/misc.ts": "",
  };
  assert.deepEqual(
    [...faults(new Map(Object.entries(planted)))],
    [
      "play/Game.tsx imports from a higher layer: features/coach",
      "games/mehen/kit.ts leaves its game: games/senet",
      "a cycle: screens/home > screens/saved > screens/home",
      "play/replay.css names a game: mehen",
      "helpers/misc.ts is in no layer",
    ],
  );
});
