import { useLayoutEffect, useRef } from "preact/hooks";
import { openSheets } from "../components/Sheet";
import { keyOf } from "../state/keys";
import { hurry } from "../state/taps";

/** What each key does, by the name that `keyOf` gives it. */
export type Shortcuts = Record<string, (() => unknown) | undefined>;

function shortcutFor(event: KeyboardEvent, keys: Shortcuts): Shortcuts[string] {
  const key = keyOf(event);
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey) return undefined;
  if (command) return key === "z" ? keys.u : undefined;
  // Space and Enter throw, as T does, unless they would press a control.
  if (key === " " || key === "enter") {
    return document.activeElement?.matches("button, a, input, select, textarea") ? undefined : keys.t;
  }
  return Object.hasOwn(keys, key) ? keys[key] : undefined;
}

/** A game's keys, which work while no sheet is open and the sticks are not `falling`. Escape cuts a wait short. */
export function useShortcuts(falling: () => boolean | undefined, keys: Shortcuts): void {
  const latest = useRef({ falling, keys });
  latest.current = { falling, keys };
  useLayoutEffect(() => {
    const done = new AbortController();
    const guard = (event: KeyboardEvent): void => {
      const systemKey = event.altKey || (event.metaKey && keyOf(event) !== "z");
      const leaves = event.key === "Tab" || systemKey || /^F\d/.test(event.key);
      if (event.key === "Escape" && openSheets.peek().length === 0 && hurry()) return event.stopPropagation();
      const held = event.repeat && !event.key.startsWith("Arrow");
      if (leaves || openSheets.peek().length > 0 || !(held || latest.current.falling())) return;
      // Neither an impatient key nor one held down may choose a move that the player has not seen.
      event.preventDefault();
      event.stopPropagation();
    };
    const press = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || openSheets.peek().length > 0) return;
      const shortcut = shortcutFor(event, latest.current.keys);
      if (shortcut) event.preventDefault();
      shortcut?.();
    };
    addEventListener("keydown", guard, { capture: true, signal: done.signal });
    addEventListener("keydown", press, { signal: done.signal });
    return () => done.abort();
  }, []);
}

/**
 * Leads the focus to whatever is next to do: among the `choices` through `focusChoice`, or else to Throw. It stays on
 * a card, and on the button that a closing sheet gave it to.
 */
export function useFocusLead(choices: unknown, throwing: boolean, focusChoice: () => void): void {
  const covered = openSheets.value.length > 0;
  const wasCovered = useRef(false);
  useLayoutEffect(() => {
    const keeps = wasCovered.current ? ".game-cards *, .game-menu-button, .game-tools *" : ".game-cards *";
    wasCovered.current = covered;
    if (covered || document.activeElement?.matches(keeps)) return;
    if (choices) focusChoice();
    else if (throwing) document.querySelector<HTMLElement>("[data-main]")?.focus({ preventScroll: true });
  }, [choices, throwing, covered]);
}
