import { deferred } from "../../components/deferred";
import type { TwentyParts } from "../../platform";
import type { Cover } from "../../play/kit";
import { names } from "../../text/en/names";

/** How many pieces a side has in a short game. */
export const SHORT_PIECES = 3;

export const cover: Cover<TwentyParts> = {
  name: () => names.rules.twenty,
  rulesName: ({ base }) => names.rules[base],
  Picture: deferred(() => import("./Picture")),
};
