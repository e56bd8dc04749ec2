// The work of scripts/screenshots: a picture of each scene in each view, and contact sheets of them.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { openApp, sizes } from "./browser.mjs";
import { checksOn } from "./checks/index.mjs";
import { root } from "./paths.mjs";
import { inLanguage, scenes, withScene } from "./scenes.mjs";

const THEMES = ["light", "dark"];
const VIEWS = {
  phone: { size: sizes.phone, themes: THEMES },
  laptop: { size: sizes.laptop, themes: THEMES },
  small: { size: sizes.smallPhone },
  side: { size: sizes.phoneOnItsSide },
  tablet: { size: sizes.tablet },
  projector: { size: sizes.projector },
  monitor: { size: sizes.monitor },
  "large-text": { size: sizes.smallPhone, textScale: 2 },
  "forced-colours": { size: sizes.laptop, themes: THEMES, forcedColors: "active" },
};

const isLanguage = (word) => ["en", "pseudo"].includes(word) || existsSync(join(root, "translations", word, "ui.po"));
const words = process.argv.slice(2);
const orElse = (named, usual) => (named.length > 0 ? named : usual);
const languages = orElse(words.filter(isLanguage), ["en"]);
const asked = orElse(
  words.filter((word) => !isLanguage(word)),
  ["phone", "laptop"],
);
const unknown = asked.find((view) => !Object.hasOwn(VIEWS, view));
if (unknown) {
  console.error(`error: there is no view or language "${unknown}". The views are: ${Object.keys(VIEWS).join(", ")}`);
  process.exit(2);
}

const folder = join(root, "screenshots");
const themesOf = (view, language) => (language === "en" && VIEWS[view].themes) || ["light"];
const fileOf = (scene, view, theme, language) => `${language}/${scene}.${view}.${theme}.png`;

async function shootViews({ page, settle }, scene, language) {
  await page.mouse.move(0, 0);
  const { scaleText } = await checksOn(page);
  for (const view of asked) {
    const { size, textScale = 1, forcedColors = "none" } = VIEWS[view];
    await page.setViewportSize({ width: size.width, height: size.height });
    await scaleText(textScale);
    for (const theme of themesOf(view, language)) {
      await page.emulateMedia({ colorScheme: theme, forcedColors });
      await settle();
      await page.screenshot({ path: join(folder, fileOf(scene, view, theme, language)) });
    }
  }
}

async function shoot([scene, reach]) {
  if (languages.includes("en")) await withScene(reach, "en", (app) => shootViews(app, scene, "en"));
  const others = languages.filter((language) => language !== "en" && language !== "pseudo");
  if (others.length === 0 && !languages.includes("pseudo")) return;
  await withScene(reach, "pseudo", async (app) => {
    if (languages.includes("pseudo")) await shootViews(app, scene, "pseudo");
    for (const language of others)
      await inLanguage(app, reach, language, (shown) => shootViews(shown, scene, language));
  });
}

const STYLE = `<style>
  body { margin: 8px; background: #555; color: white; font: 14px sans-serif }
  section { display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: 8px }
  figure { margin: 0 } img { display: block; width: 100% }
</style>`;
const columnsOf = (view) => (VIEWS[view].size.width > VIEWS[view].size.height ? 4 : 8);

function section(view, shots, source) {
  const figure = ({ scene, file }) => `<figure>${scene}<a href="${file}"><img src="${source(file)}"></a></figure>`;
  return `<section style="--columns: ${columnsOf(view)}">${shots.map(figure).join("")}</section>`;
}

const shotsOf = (view, language) =>
  scenes.flatMap(([scene]) =>
    themesOf(view, language).map((theme) => ({ scene, file: fileOf(scene, view, theme, language) })),
  );

async function contactSheets(page, view, language) {
  const inline = (file) => `data:image/png;base64,${readFileSync(join(folder, file), "base64")}`;
  const shots = shotsOf(view, language);
  for (let number = 1; shots.length > 0; number++) {
    await page.setContent(STYLE + section(view, shots.splice(0, 16), inline));
    await page.screenshot({ path: join(folder, `${language}-${view}-${number}.png`), fullPage: true });
  }
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
// This page also keeps the browser running between scenes.
const { page, close } = await openApp(null, { size: { width: 2400, height: 400 } });
await page.goto("about:blank");

const queue = [...scenes];
async function work() {
  while (queue.length > 0) await shoot(queue.shift());
}
await Promise.all([work(), work()]);

const parts = languages.flatMap((language) => asked.map((view) => [view, language]));
for (const part of parts) await contactSheets(page, ...part);
const sections = parts.map(
  ([view, language]) => `<h1>${view}, ${language}</h1>${section(view, shotsOf(view, language), (file) => file)}`,
);
writeFileSync(join(folder, "index.html"), `<!doctype html><title>Senet's screens</title>${STYLE}${sections.join("")}`);
await close();
console.log(`${scenes.length} scenes: ${join(folder, "index.html")}`);
