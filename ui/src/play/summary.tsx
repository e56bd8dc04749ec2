import type { VNode } from "preact";
import type { AnySeat } from "../platform";
import { isolate } from "../text";
import { names } from "../text/en/names";
import { text } from "../text/en/summary";
import { castOf, seatIndex, seatsOf } from "./cast";
import type { Cover, Summary } from "./kit";

/** A saved game, ready to show in a list. */
export interface Described {
  players: string;
  rules?: string;
  status: string;
  series?: string;
  picture: VNode;
}

/** A series' game number, goal and score, with the scores in the order of `seats`. */
export function seriesLine({ series }: Summary, seats: readonly AnySeat[]): string | undefined {
  if (!series) return undefined;
  const { goal, number, wins, points } = series;
  const scores = seats.map((seat) => (goal.type === "best-of" ? wins : points)[seatIndex(seat)] ?? 0);
  return goal.type === "best-of" ? text.bestOf(number, goal.games, scores) : text.firstTo(number, goal.points, scores);
}

export function describeSummary(cover: Cover, game: Summary): Described {
  const { toAct, winner, resigned } = game;
  const cast = castOf(cover, game);
  const seats = seatsOf(game).sort((a, b) => Number(cast.seat(b).you) - Number(cast.seat(a).you));
  // In a list of games, a computer's level tells more than the word "Computer".
  const named = seats.map((seat) => {
    const [{ name }, level] = [cast.seat(seat), game.players[seatIndex(seat)]?.computer];
    return level && name === isolate(names.computer) ? names.level[level] : name;
  });
  const [first = "", second = "", third] = named;
  const result = resigned ? text.resigned(cast.seat(resigned)) : winner ? text.won(cast.seat(winner)) : text.drawn;
  return {
    players: third ? text.several(named) : text.versus(first, second),
    rules: cover.rulesName(game),
    status: toAct ? text.turn(cast.seat(toAct)) : result,
    series: seriesLine(game, seats),
    picture: <cover.Picture game={game} />,
  };
}
