/** Events, plays and places as sentences, for the status line, the move list and screen readers. */
import type { MehenBoard, MehenColour, MehenEvent, MehenReason, MehenSpot } from "../../../platform";
import { board as common, type Who } from "../../../text/en/board";
import { type MoveKind, text } from "../../../text/en/mehen-board";
import { text as errors } from "../../../text/en/mehen-errors";
import { crowds, type Group, groupsOf } from "./crowd";
import type { Place } from "./geometry";

export type Moved = Extract<MehenEvent, { type: "moved" }>;

/** Who plays a colour. */
export type Cast = (colour: MehenColour) => Who;

export const explain = (reason: MehenReason): string => errors.refused({ type: "refused", reason });

const spaceOf = (spot: MehenSpot): number => ("space" in spot ? spot.space : 0);

const tollOf = (owed: number): "paid" | "owingOne" | "owingTwo" =>
  owed === 0 ? "paid" : owed === 1 ? "owingOne" : "owingTwo";

/** Which sentence suits a move, and the spaces that it names. */
export function gist({ piece, from, to }: Pick<Moved, "piece" | "from" | "to">): [MoveKind, number, number] {
  const kind = (): MoveKind => {
    if (piece.type === "lion") return to.type === "head" ? "lionToHead" : to.type === "home" ? "lionRetires" : "lion";
    if (to.type === "head") return from.type !== "head" ? "toHead" : to.owed > 0 ? "toll" : "lastToll";
    if (to.type === "in") return from.type === "waiting" ? "enter" : "inward";
    return to.type === "home" ? "home" : from.type === "head" ? "fromHead" : "outward";
  };
  return [kind(), spaceOf(from), spaceOf(to)];
}

export function narrate(event: MehenEvent, cast: Cast): string {
  const who = cast(event.colour);
  switch (event.type) {
    case "threw":
      return common.events.threw(who, event.value);
    case "moved": {
      const [kind, from, to] = gist(event);
      return text.moved[kind](who, from, to);
    }
    case "ate":
      return text.ate(cast(event.rival));
    case "lion-freed":
      return text.lionFreed(who);
    case "passed":
      return common.events.passed(who);
    case "throws-again":
      return common.events.throwsAgain.throw(who);
    case "won":
      return common.events.won(who);
  }
}

/** What a play would do. */
export function foretell(events: readonly MehenEvent[]): string {
  const meals = events.filter((event) => event.type === "ate").length;
  const sentences = events.flatMap((event) => {
    if (event.type === "moved") {
      const [kind, , to] = gist(event);
      return [text.preview[kind](to), ...(meals > 0 ? [text.willEat(meals)] : [])];
    }
    return event.type === "lion-freed" ? text.willFreeLion : event.type === "won" ? text.willEnd : [];
  });
  return common.sentences(sentences);
}

export function groupName({ colour, lion, spot, keys }: Group, cast: Cast): string {
  const who = cast(colour);
  if (lion) return text.lion[spot.type === "in" || spot.type === "out" ? spot.type : "still"](who);
  if (spot.type === "head") return text.marbles[tollOf(spot.owed)](who, keys.length);
  return text.marbles[spot.type === "in" || spot.type === "out" ? spot.type : "still"](who, keys.length);
}

export const placeTitle = (place: Place): string =>
  typeof place === "number" ? text.space(place) : text.places[place];

/** The name of a place's button. */
export function placeName(
  place: Place,
  groups: readonly Group[],
  cast: Cast,
  canMove: (group: Group) => boolean,
  isTarget: boolean,
): string {
  const facts = groups.flatMap((group) => [groupName(group, cast), ...(canMove(group) ? [common.canMove] : [])]);
  return common.label([
    placeTitle(place),
    ...(facts[0] ? facts : [common.empty]),
    ...(isTarget ? [common.moveHere] : []),
  ]);
}

export function describePlace(place: Place, groups: readonly Group[], cast: Cast): string {
  const names = groups.map((group) => groupName(group, cast));
  return names.length > 0 ? text.holds(placeTitle(place), names) : text.isEmpty(placeTitle(place));
}

/** The name of a board that is only looked at: what each place holds. */
export function describeBoard(board: MehenBoard, cast: Cast): string {
  return common.sentences([...crowds(board)].map(([place, groups]) => describePlace(place, groups, cast)));
}

/** One paragraph for each player. */
export function describePosition(board: MehenBoard, cast: Cast): string[] {
  const groups = groupsOf(board);
  const where = ({ lion, spot, keys }: Group): string => {
    if (lion) return text.position.lion[spot.type === "eaten" ? "home" : spot.type](spaceOf(spot));
    const state = spot.type === "head" ? tollOf(spot.owed) : spot.type === "asleep" ? "waiting" : spot.type;
    return text.position.marbles[state](keys.length, spaceOf(spot));
  };
  return board.seats.map(({ colour, score }) =>
    common.sentences([
      text.position.player(cast(colour), score),
      ...groups.filter((group) => group.colour === colour).map(where),
    ]),
  );
}
