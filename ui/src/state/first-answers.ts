/** The launch's questions to the core. `main.tsx` imports this first, so the core works while the other modules load. */
import { call } from "../platform";

/** `public/too-old.js` has run by now, and may have put its advice in the app's place. */
const isTooOld = document.documentElement.hasAttribute("data-too-old");

/** Missing if the app must not start. */
export const firstAnswers = isTooOld ? undefined : Promise.all([call("start", {}), call("games_on_offer", {})]);
