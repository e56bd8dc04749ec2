/**
 * Gathers the first screen into one file, and the first board into another. A web view takes about a millisecond over
 * each file, restyles the page for each style sheet, and small files compress badly.
 */
import { normalizePath, type Rolldown } from "vite";

/** Each takes with it all that it imports, unless an earlier group has that. */
const GROUPS = {
  launch: ["main.tsx", "screens/home/index.tsx"],
  play: ["screens/game.tsx", "play/Rehearsal.tsx", "games/senet/kit.tsx"],
};

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: Object.entries(GROUPS).map(([name, files]) => ({
    name,
    test: (path) => files.some((file) => normalizePath(path).endsWith(`/ui/src/${file}`)),
  })),
};
