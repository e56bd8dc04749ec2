// The checks that run inside the page. Each returns its faults as sentences. `index.mjs` loads this file.
window.checks = (() => {
  /** Rounding, and the ink of a line that is set tighter than its font. */
  const SLACK = 1.5;
  const TARGET = 44;
  const CONTROLS = "button, a[href], input, select, textarea, summary, [role=slider], [role=button]";
  const FIELDS = "input:not([type=radio], [type=checkbox], [type=range]), select, textarea";
  const SPOKEN = ["aria-label", "aria-valuetext", "aria-description", "title", "placeholder", "alt"];

  const style = (element, part) => getComputedStyle(element, part);
  const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  /** Only a table of data may be wider than the screen. */
  const scrollsSideways = (element) => element.hasAttribute("data-scrolls-sideways");
  const isData = (element) => !element.translate || element.closest("bdi") !== null;

  function* lineage(element) {
    for (let at = element; at; at = at.parentElement) {
      yield at;
      if (at.matches("dialog")) return;
    }
  }

  function name(element) {
    const near = element.closest("[class]") ?? element;
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `${near.localName}.${[...near.classList].slice(-1)} "${words}"`;
  }

  /** Laid out for the eye, not only for screen readers. */
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: !element.matches("input") }) &&
    ![...lineage(element)].some((at) => style(at).clipPath === "inset(50%)");

  function texts(area) {
    const walker = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) found.push(walker.currentNode);
    return found;
  }

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** The lines of a text, without the empty room that a font keeps above and below its letters. */
  const linesOf = (node) =>
    rectsOf(node).map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.22, width, height * 0.6));

  /** A word in two scripts has two boxes even on one line. */
  const isOnTwoLines = (rects) => rects.some(({ top }) => top > rects[0].top + rects[0].height / 2);

  const outX = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const outY = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;
  function common(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  /** What shows of a rectangle in `element`, and whether some of it is where no scrolling can reach. */
  function clip(rect, element) {
    let [reach, shown, cut, shortened] = [rect, rect, false, false];
    for (const at of lineage(element)) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, display, maskImage } = style(at);
      const box = at.getBoundingClientRect();
      // A list that fades away is an excerpt, and is meant to end somewhere.
      if (maskImage !== "none" && outY(reach, box)) return { shown: common(shown, box) };
      if (overflowX === "visible" || display === "inline") continue;
      const lost = (outX(reach, box) && !scrollsSideways(at)) || (outY(reach, box) && !scrolls(overflowY));
      if (lost && (textOverflow === "ellipsis" || webkitLineClamp !== "none")) shortened = true;
      else cut ||= lost || (scrolls(overflowY) && reach.top < box.top - at.scrollTop - SLACK);
      if (shortened && common(reach, box).width * common(reach, box).height === 0)
        return { shown: new DOMRect(), shortened, cut };
      reach = scrolls(overflowY) ? box : common(reach, box);
      shown = common(shown, box);
    }
    return { shown, shortened, cut: cut || outX(reach, viewport()) || outY(reach, viewport()) };
  }
  const viewport = () => new DOMRect(0, 0, innerWidth, innerHeight);

  /** The nearest box that is drawn around an element. */
  const frameOf = (element) =>
    [...lineage(element)].find((at) => {
      const { backgroundColor, borderLeftWidth, borderRightWidth, overflowX, position } = style(at);
      const drawn =
        backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(borderLeftWidth) * parseFloat(borderRightWidth);
      return drawn || overflowX !== "visible" || position === "absolute";
    });

  function* textFaults(area, { roomy }) {
    const lines = [];
    for (const node of texts(area)) {
      const element = node.parentElement;
      if (element.closest("svg, select, textarea, .glyph") || !isSeen(element)) continue;
      const frame = frameOf(element);
      for (const line of linesOf(node)) {
        const { shown, cut, shortened } = clip(line, element);
        const box = frame.getBoundingClientRect();
        if (cut) yield `cut off: ${name(element)}`;
        else if (shortened && roomy && !isData(element)) yield `shortened: ${name(element)}`;
        else if (style(frame).overflowX === "visible" && (outX(line, box) || outY(line, box)))
          yield `spills out of its box: ${name(element)}`;
        // These lie over the rest on purpose, on a ground of their own.
        if (!element.closest(".toast, .game-opening")) lines.push({ element, shown });
      }
      if (!roomy || isData(element) || rectsOf(node).length < 2) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu))
        if (isOnTwoLines(rectsOf(node, index, index + word.length))) yield `"${word}" is broken: ${name(element)}`;
    }
    for (const [index, a] of lines.entries())
      for (const b of lines.slice(0, index)) {
        const { width, height } = common(a.shown, b.shown);
        if (a.element !== b.element && Math.min(width, height) > SLACK)
          yield `overlap: ${name(a.element)} and ${name(b.element)}`;
      }
  }

  /** Whether a finger on the middle of what shows of a control would reach it. */
  function isReached(control) {
    // A link that wraps has a box on each line, and other words between them.
    const [box = control.getBoundingClientRect()] = control.getClientRects();
    const { x, y, width, height } = common(clip(box, control).shown, viewport());
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return width * height > 0 && hit !== null && (control.closest("label") ?? control).contains(hit);
  }

  /** Nothing overflows sideways, is cut off or overlaps. `roomy` text, of the usual size, must fit outright. */
  function* layout({ roomy }) {
    const area = topLayer();
    const inGame = document.querySelector("main.game") !== null;
    yield* textFaults(area, { roomy });
    for (const element of area.querySelectorAll("*")) {
      const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
      if ((scrollWidth <= clientWidth + 1 && scrollHeight <= clientHeight + 1) || !isSeen(element)) continue;
      const { overflowX, overflowY } = style(element);
      if (scrollWidth > clientWidth + 1 && (scrolls(overflowX) || scrolls(overflowY)) && !scrollsSideways(element))
        yield `overflows sideways: ${name(element)}`;
      if (scrollHeight <= clientHeight + 1 || !scrolls(overflowY)) continue;
      if (clientHeight < TARGET) yield `too low to scroll in: ${name(element)}`;
      if (inGame && roomy && !element.closest("dialog")) yield `scrolls in a game: ${name(element)}`;
    }
    for (const control of [...area.querySelectorAll(CONTROLS)].filter(isSeen)) {
      const box = control.getBoundingClientRect();
      if (clip(box, control.parentElement).cut) yield `off the screen: ${name(control)}`;
      if (control.matches(FIELDS) && parseFloat(style(control).fontSize) < 16)
        yield `a phone would zoom in on it: ${name(control)}`;
      // A link in a sentence is as high as its line, which WCAG allows.
      if (!inGame || control.matches("p a")) continue;
      if (Math.min(box.width, box.height) < TARGET - 0.01) yield `under ${TARGET} px: ${name(control)}`;
      if (roomy && !control.closest("dialog") && !control.disabled && !isReached(control))
        yield `covered: ${name(control)}`;
    }
  }

  /** How an element and those that draw for it look, in the ways that can mark the focus. */
  const look = (element) =>
    [element, element.nextElementSibling, element.parentElement, ...element.querySelectorAll("*")]
      .filter((one) => one?.checkVisibility({ opacityProperty: true }))
      .flatMap((one) => [style(one), style(one, "::before"), style(one, "::after")])
      .map((one) => [one.outlineStyle, one.boxShadow, one.textDecorationLine, one.stroke].join())
      .join();

  /** Something holds the focus, and every stop of the Tab key shows it. A key must have been pressed before. */
  async function focus(heldBefore) {
    const faults = heldBefore ? [] : ["the focus is lost"];
    for (const stop of topLayer().querySelectorAll(`${CONTROLS}, [tabindex]`)) {
      if (stop.tabIndex < 0 || stop.disabled || stop.closest("[inert]")) continue;
      if (!stop.checkVisibility({ visibilityProperty: true })) continue;
      document.activeElement.blur();
      const before = look(stop);
      stop.focus();
      await Promise.resolve();
      if (look(stop) === before) faults.push(`no mark of the focus: ${name(stop)}`);
      if (stop.matches(CONTROLS) && !isReached(stop)) faults.push(`focus out of sight: ${name(stop)}`);
    }
    return faults;
  }

  const holdsFocus = () => topLayer().contains(document.activeElement) && !document.activeElement.disabled;

  /** In the pseudo-language, words outside ⟦brackets⟧ are in no catalogue. */
  function* catalogues() {
    // The engine itself words a list of numbers.
    const stray = (words) => /\p{L}{2}/u.test(words.replace(/⟦.*⟧|(?<=\d,?) (and|or) (?=\d)/gs, ""));
    const area = document.getElementById("app");
    for (const { data, parentElement } of texts(area))
      if (stray(data) && !isData(parentElement) && !parentElement.closest(".glyph, time, .announcer, :not(:lang(en))"))
        yield `in no catalogue: ${name(parentElement)}`;
    for (const element of area.querySelectorAll("*"))
      for (const attribute of SPOKEN)
        if (stray(element.getAttribute(attribute) ?? "") && !isData(element))
          yield `${attribute} in no catalogue: ${name(element)}`;
  }

  const disguised = new Map();
  const plain = (words) =>
    words.replace(/⟦.*⟧/gs, (sentence) =>
      sentence
        .replace(/([áéíöü])\1/g, "$1")
        .normalize("NFD")
        .replace(/[⟦⟧\p{Mn}]/gu, ""),
    );

  /** Turns the pseudo-language into the English that it was made from, so that a scene is reached once. */
  function setEnglish() {
    const labels = [...document.querySelectorAll("[aria-label]")].map((one) => one.getAttributeNode("aria-label"));
    for (const node of [...texts(document.body), ...labels]) {
      const from = node.nodeValue;
      if (from.includes("⟦")) disguised.set(node, { from, to: (node.nodeValue = plain(from)) });
    }
  }

  /** Puts back what the app wrote. */
  function setPseudo() {
    disguised.forEach(({ from, to }, node) => node.nodeValue === to && (node.nodeValue = from));
    disguised.clear();
  }

  /** How far along its board or map each square, piece and landmark lies. */
  const lieOfBoards = () =>
    [...document.querySelectorAll(".board, .mehen-snake, .aim-picture, .map")].flatMap((board) => {
      const { left, width } = board.getBoundingClientRect();
      const parts = [...board.querySelectorAll("[data-place], [data-at], .piece, .landmark")];
      return parts
        .filter((part) => part.checkVisibility())
        .map((part) => {
          const box = part.getBoundingClientRect();
          return { board, along: (box.left + box.width / 2 - left) / width };
        });
    });

  const pen = document.createElement("canvas").getContext("2d");

  /** Whether a box cuts into the letters of its first or last line, which in Arabic turns one letter into another. */
  function losesInk(node) {
    const { fontWeight, fontSize, fontFamily } = style(node.parentElement);
    const box = [...lineage(node.parentElement)].find((at) => style(at).overflowY !== "visible");
    // A box with lines to scroll to may end anywhere.
    if (!box || (style(box).overflowY !== "hidden" && box.scrollHeight - box.clientHeight > parseFloat(fontSize)))
      return false;
    const { top, bottom } = box.getBoundingClientRect();
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    return [...node.data.matchAll(/\p{Script=Arabic}+/gu)].some(({ 0: word, index }) => {
      const [rect] = rectsOf(node, index, index + word.length);
      const ink = pen.measureText(word);
      const baseline = rect?.top + ink.fontBoundingBoxAscent;
      if (!(top < baseline && baseline < bottom)) return false;
      return baseline - ink.actualBoundingBoxAscent < top - 1 || baseline + ink.actualBoundingBoxDescent > bottom + 1;
    });
  }

  /** The page runs right to left but its boards do not, letters stay joined and upright, and digits are 0 to 9. */
  function* arabic() {
    const area = document.getElementById("app");
    if (style(area).direction !== "rtl") yield "the page runs left to right";
    for (const node of texts(area)) {
      const { data, parentElement: element } = node;
      if (!/\p{Script=Arabic}/u.test(data)) continue;
      const { letterSpacing, fontStyle, fontFamily } = style(element);
      if (letterSpacing !== "normal") yield `letters spaced apart: ${name(element)}`;
      if (fontStyle !== "normal") yield `slanted: ${name(element)}`;
      if (!fontFamily.includes("Senet")) yield `not in the app's own font: ${name(element)}`;
      if (isSeen(element) && losesInk(node)) yield `dots or tails cut off: ${name(element)}`;
      if (/[٠-٩۰-۹]/.test(data)) yield `another kind of digit: ${name(element)}`;
    }
    const [direction, turned] = [document.dir, lieOfBoards()];
    document.dir = "ltr";
    const plain = lieOfBoards();
    document.dir = direction;
    for (const [index, { board, along }] of turned.entries())
      if (Math.abs(along - plain[index].along) > 0.02) yield `flipped: ${name(board)}`;
  }

  return { layout, focus, holdsFocus, catalogues, arabic, setEnglish, setPseudo };
})();
