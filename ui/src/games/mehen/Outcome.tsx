import type { VNode } from "preact";
import { TableHead } from "../../components/TableHead";
import type { GameView, MehenColour, MehenParts } from "../../platform";
import { type Cast, castOf } from "../../play/cast";
import { board } from "../../text/en/board";
import { text } from "../../text/en/mehen";
import { names } from "../../text/en/names";
import { Medal } from "./board/Token";
import { cover } from "./cover";
import "./sheets.css";

type View = GameView<MehenParts>;

export function whyItEnded({ ending, board: { seats }, winner }: View, cast: Cast<MehenParts>): string {
  const ranOut = (colour: MehenColour): string => {
    const marbles = seats.find((seat) => seat.colour === colour)?.marbles ?? [];
    const home = marbles.filter((spot) => spot.type === "home").length;
    return text.result.ended[home === marbles.length ? "home" : home === 0 ? "eaten" : "both"](cast.side(colour));
  };
  return board.sentences([
    ...(ending?.ranOut.map(ranOut) ?? []),
    ...(ending?.tied && winner ? [text.result.tie(cast.seat(winner))] : []),
  ]);
}

/** Who will have which colour in the next game. Computers with no name are known only by their colours. */
function nextColours(game: View): string | undefined {
  const players = game.rematchPlayers ?? [];
  const next = castOf(cover, { ...game, players });
  const told = game.board.seats.flatMap(({ colour }, seat) =>
    players[seat]?.name || next.side(colour).you ? text.result.plays(next.side(colour), names.colours[colour]) : [],
  );
  return board.sentences([text.result.rematch, ...told]);
}

/** Everyone's score, and what a rematch changes. */
export function Outcome({ game, cast }: { game: View; cast: Cast<MehenParts> }): VNode {
  const seats = game.board.seats.toSorted((a, b) => a.place - b.place);
  return (
    <>
      <table class="mehen-scores">
        <TableHead columns={text.result.columns} />
        <tbody>
          {seats.map(({ colour, home, ate, score }) => (
            <tr key={colour}>
              <th scope="row">
                <span>
                  <Medal colour={colour} />
                  <bdi>{cast.side(colour).name}</bdi>
                </span>
              </th>
              <td>{home}</td>
              <td>{ate}</td>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="game-result-line small mehen-rematch">{nextColours(game)}</p>
    </>
  );
}
