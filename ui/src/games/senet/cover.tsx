import type { SenetParts } from "../../platform";
import { BoardPicture } from "../../play/board/BoardPicture";
import type { Cover } from "../../play/kit";
import { names } from "../../text/en/names";
import { plainSurface } from "./board/surface";
import { rulesName } from "./rules/name";

export const cover: Cover<SenetParts> = {
  name: () => names.senet,
  rulesName,
  standIn: ({ ruleSet, players }, seat) => (ruleSet.rules.questions && players[seat]?.computer ? names.tut : undefined),
  Picture: ({ game }) => <BoardPicture board={game.board} surface={plainSurface(game.ruleSet.facts.look)} />,
};
