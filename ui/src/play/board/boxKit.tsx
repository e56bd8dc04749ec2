/** The kit of any game that is played on the box with cones and reels. Such a game need only bring its surface. */
import type { ComponentType, VNode } from "preact";
import type { Choices, Event, GameParts, TurnView } from "../../platform";
import { board } from "../../text/en/board";
import { text } from "../../text/en/game";
import type { Addon, AddonProps } from "../addon";
import type { Cast } from "../cast";
import type { Cover, Kit } from "../kit";
import { movesIn } from "./animator";
import { AimPicture } from "./AimPicture";
import { arrowsFor } from "./Arrows";
import { Board } from "./Board";
import { boxTable } from "./boxTable";
import { forcedPlay } from "./decision";
import { comfort, whyItEnded } from "./ending";
import { sideName } from "./names";
import { moveName, narrate, narrateTurn } from "./narration";
import { Piece } from "./Piece";
import type { Surface } from "./surface";

export type BoxParts = Extract<GameParts, { choices: Choices }>;
export type BoxAddonProps<G extends BoxParts = BoxParts> = AddonProps<G> & { surface: Surface };
export type BoxKit<G extends BoxParts = BoxParts> = Kit<G> & { surface: (game: G["details"]) => Surface };

/** What differs between the games on the box. */
type BoxGame<G extends BoxParts> = Cover<G> &
  Pick<BoxKit<G>, "surface" | "dice" | "aim" | "RulesSheet" | "Outcome" | "resultSign" | "opening" | "askForThrow"> & {
    addons: readonly (Addon<G, { surface: Surface }> | Addon<BoxParts, { surface: Surface }>)[];
    keys?: Kit["keys"];
  };

export function isBoxKit(kit: object): kit is BoxKit {
  return "surface" in kit;
}

function note(event: Event): string[] {
  switch (event.type) {
    case "moved":
      return [moveName(event)];
    case "used":
      return [text.notes.used(event.value)];
    case "sent":
      return [text.notes[event.cause]];
    case "threw":
    case "throws-again":
    case "won":
    case "stalled":
    case "afterlife":
      return [];
    default:
      return [text.notes[event.type]];
  }
}

/** The only turn without events is a miss in a throw-off. */
function listTurn({ seat, events }: TurnView<BoxParts>, cast: Cast<BoxParts>, brief: boolean): string {
  if (events.length === 0) return brief ? text.notes.missedThrowOff : text.missedThrowOff(cast.seat(seat));
  if (brief) return board.label(events.flatMap(note));
  return board.sentences(events.filter((event) => event.type !== "throws-again").map((event) => narrate(event, cast)));
}

/** The games on the box differ only in their details, which the kit hands to the game's own functions unread. */
export function boxKit<G extends BoxParts>(own: BoxGame<G>): BoxKit<G> {
  return build(own as unknown as BoxGame<BoxParts>) as unknown as BoxKit<G>;
}

function build(own: BoxGame<BoxParts>): BoxKit {
  const { surface } = own;
  const withSurface = (Inner: ComponentType<BoxAddonProps>): ComponentType<AddonProps<BoxParts>> =>
    function BoxAddon(props: AddonProps<BoxParts>): VNode {
      return <Inner {...props} surface={surface(props.game)} />;
    };
  return {
    keys: () => text.keys,
    ...own,
    shape: "long",
    addons: own.addons.map((load) => async () => ({ default: withSurface((await load()).default) })),
    table: (game, link) => boxTable(surface(game), game, link),
    Still: ({ game, cast, turn }) => (
      <Board
        surface={surface(game)}
        cast={cast}
        pieces={turn?.board ?? game.startBoard}
        last={movesIn(turn?.events ?? [])}
        arrows={arrowsFor(turn?.events ?? [])}
      />
    ),
    AimPicture: ({ game }) => {
      const side = game.sides[game.players.findIndex((player) => !player.computer)] ?? "cones";
      return <AimPicture surface={surface(game)} board={game.startBoard} side={side} />;
    },
    whyItEnded,
    comfort,
    Piece: ({ game, side }) => <Piece side={side} look={surface(game).look} />,
    sideName: (game, side) => sideName(side, surface(game).look),
    narrateTurn,
    listTurn,
    forcedPlay,
  };
}
