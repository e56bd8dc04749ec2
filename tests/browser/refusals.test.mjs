// Every refusal that the engine can give has a sentence, and it names the squares at fault.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { runnerImport } from "vite";

import { root } from "../support/paths.mjs";

// A Rust test keeps this file equal to the engine's types.
const generated = readFileSync(join(root, "ui/src/platform/generated.ts"), "utf8");
const reasons = /^export type Reason = (.*);$/m.exec(generated)[1].split(" | ").map(JSON.parse);

// All that a catalogue asks of the page's language.
const english = {
  name: "english",
  load: (path) => (path.endsWith("/text/language.ts") ? 'export const locale = () => "en-GB";' : null),
};
const options = { configFile: false, plugins: [english] };
const { refusals } = (await runnerImport(join(root, "ui/src/text/en/refusals.ts"), options)).module;

/** No square is to blame for these. */
const BLAMELESS = [
  "threw-zero",
  "lost-turn",
  "still-waiting",
  "split-unfinished",
  "not-saved",
  "must-save",
  "not-in-water",
];

test("every reason has a sentence of its own, which names each square at fault", () => {
  assert.ok(reasons.includes("pair"));
  assert.deepEqual(Object.keys(refusals).sort(), reasons.toSorted());
  for (const squares of [[17], [13, 14], [21, 22, 23]]) {
    const sentences = reasons.map((reason) => refusals[reason](squares));
    assert.equal(new Set(sentences).size, reasons.length);
    for (const sentence of sentences) {
      assert.match(sentence, /^[A-Z].*[.!]$/);
      if (BLAMELESS.some((reason) => sentence === refusals[reason](squares))) continue;
      for (const square of squares) assert.match(sentence, new RegExp(`\\b${square}\\b`));
    }
  }
});

test("a refusal about a waiting piece or going off, which has no square, is still a whole sentence", () => {
  for (const reason of ["no-piece", "wrong-distance", "must-go-forward", "must-play", "cannot-stay"]) {
    assert.doesNotMatch(refusals[reason]([]), / [.,]| {2}/);
  }
});
