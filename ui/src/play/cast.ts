/** Who plays each seat and side, and what they are called. */
import type { ComponentType } from "preact";
import type { AnySeat, GameParts, GameSummary, Player } from "../platform";
import { friendNumber } from "../state/names";
import { isolate } from "../text";
import type { Who } from "../text/en/board";
import { names } from "../text/en/names";

const SEATS: readonly AnySeat[] = ["first", "second", "third", "fourth", "fifth", "sixth"];
/** A game from a later version may be for a stop that this one lacks. */
const rivals = (): Partial<Record<string, string>> => names.rivals;

/** A seat's place in a game's `players`, `sides` and scores. */
export const seatIndex = (seat: AnySeat): number => SEATS.indexOf(seat);
export const seatsOf = (game: { players: readonly Player[] }): AnySeat[] => SEATS.slice(0, game.players.length);

export interface Cast<G extends GameParts = GameParts> {
  seat: (seat: AnySeat) => Who;
  side: (side: G["side"]) => Who;
}

/** A character who sits in a seat. `Face` fills a round badge. */
export interface Rival {
  seat: AnySeat;
  name: string;
  Face: ComponentType;
}

/** The one person in a game against computers is "you". Anyone else without a name gets one that stands in for it. */
export function castOf<G extends GameParts>(
  { standIn }: { standIn?: (game: GameSummary<G>, seat: number) => string | undefined },
  game: GameSummary<G>,
  rival?: Rival,
): Cast<G> {
  const players: readonly Player[] = game.players;
  const alone = players.filter((player) => player.computer === null).length === 1;
  const who = (index: number): Who => {
    const computer = Boolean(players[index]?.computer);
    const you = alone && !computer;
    const character = computer && game.stop ? rivals()[game.stop] : undefined;
    const unnamed = you
      ? names.you
      : (character ?? standIn?.(game, index) ?? (computer ? names.computer : names.player(index + 1)));
    const name = rival && seatIndex(rival.seat) === index ? rival.name : players[index]?.name;
    const friend = friendNumber(name);
    return { you, computer, name: isolate(friend ? names.player(friend) : name || unnamed) };
  };
  return { seat: (seat) => who(seatIndex(seat)), side: (side) => who(Math.max(0, game.sides.indexOf(side))) };
}

export function computerActs({ toAct, players }: { toAct: AnySeat | null; players: readonly Player[] }): boolean {
  return toAct !== null && Boolean(players[seatIndex(toAct)]?.computer);
}

export function throwIsDue({ toAct, pendingThrow }: { toAct: AnySeat | null; pendingThrow: number | null }): boolean {
  return toAct !== null && pendingThrow === null;
}

/** The last turn earned the throw that is due. */
export function throwsAgain({ lastTurn }: { lastTurn: { events: readonly { type: string }[] } | null }): boolean {
  return Boolean(lastTurn?.events.some((event) => event.type === "throws-again"));
}
