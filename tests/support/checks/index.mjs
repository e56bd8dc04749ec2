// The checks that every screen must pass. Each resolves to a list of faults, and `checks.test.mjs` shows it failing.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const IN_PAGE = readFileSync(join(import.meta.dirname, "in-page.js"), "utf8");
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

// axe-core cannot judge text on a gradient, so each gradient gives way to the colour in it that is worst for text.
const WORST_GROUNDS = `
  body { background: light-dark(var(--bg-edge), var(--bg-glow)) !important }
  .button-primary, .sheet-bar { background-image: none !important }`;

/** Here the ground of text is a drawing, whose colour no style sheet gives. */
const DRAWN = "svg, .glyph, .board, .sticks, .mehen-snake";

async function runAxe([only, css, drawn]) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  const { violations, incomplete } = await window.axe.run({
    runOnly: only,
    // A label and its name are translated apart, so an edit to the English of one would fail this until it is translated.
    rules: { "label-content-name-mismatch": { enabled: document.documentElement.lang === "en" } },
    resultTypes: ["violations", "incomplete"],
    elementRef: true,
    preload: false,
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ""}`),
  );

  // It also gives up on text under a clear overlay, so that is judged against the colours of the boxes around it.
  const { Color, flattenColors, getContrast } = window.axe.commons.color;
  const colour = (element, property) => new Color().parseString(getComputedStyle(element)[property]);
  const groundOf = (element) => {
    const own = colour(element, "backgroundColor");
    return own.alpha === 1 ? own : flattenColors(own, groundOf(element.parentElement));
  };
  for (const { element, target } of incomplete.find(({ id }) => id === "color-contrast")?.nodes ?? []) {
    if (element.closest(drawn)) continue;
    const ratio = getContrast(groundOf(element), colour(element, "color"));
    const needed = parseFloat(getComputedStyle(element).fontSize) >= 24 ? 3 : 4.5;
    if (ratio < needed) faults.push(`color-contrast: ${target} has ${ratio.toFixed(2)}`);
  }
  document.adoptedStyleSheets.pop();
  return faults;
}

/** The checks for the page as it is now loaded. */
export async function checksOn(page) {
  const device = await page.context().newCDPSession(page);
  const load = (expression) => device.send("Runtime.evaluate", { expression });
  await load(IN_PAGE);
  let axeLoaded;
  return {
    async axe() {
      await (axeLoaded ??= load(AXE));
      return page.evaluate(runAxe, [WCAG_22_AA, WORST_GROUNDS, DRAWN]);
    },
    catalogues: () => page.evaluate(() => [...window.checks.catalogues()]),
    restorePseudo: () => page.evaluate(() => window.checks.setPseudo()),
    arabic: () => page.evaluate(() => [...new Set(window.checks.arabic())]),
    /** It reads the pseudo-language as English. `roomy` is for text at its usual size. */
    layout: ({ roomy = true } = {}) =>
      page.evaluate((roomy) => {
        window.checks.setEnglish();
        return [...new Set(window.checks.layout({ roomy }))];
      }, roomy),
    async focus() {
      const held = await page.evaluate(() => window.checks.holdsFocus());
      await page.keyboard.press("Tab");
      return page.evaluate((held) => window.checks.focus(held), held);
    },
    /** Sets the size of text as a browser's own setting does, which media queries also see. */
    scaleText: (scale) => device.send("Page.setFontSizes", { fontSizes: { standard: 16 * scale, fixed: 13 * scale } }),
  };
}
