import { deferred } from "../../components/deferred";
import type { MehenParts } from "../../platform";
import type { Cover } from "../../play/kit";
import { names } from "../../text/en/names";

const Picture = deferred(async () => ({ default: (await import("./board/Picture")).Picture }));

export const cover: Cover<MehenParts> = {
  name: () => names.rules.mehen,
  rulesName: () => names.rules.mehen,
  standIn: ({ sides }, seat) => (sides[seat] ? names.colours[sides[seat]] : undefined),
  Picture: ({ game }) => <Picture board={game.board} />,
};
