import { and, number } from "..";
import type { Who } from "./board";

const score = (scores: readonly number[]): string => scores.map((points) => number(points)).join("–");

/** A game in a few words, for the first screen and the saved games. */
export const text = {
  versus: (first: string, second: string) => `${first} against ${second}`,
  /** Who plays a game of three or more. */
  several: (players: readonly string[]) => `${and(players)}`,
  turn: ({ you, name }: Who) => (you ? "Your turn" : `${name}’s turn`),
  won: ({ you, name }: Who) => (you ? "You won" : `${name} won`),
  resigned: ({ you, name }: Who) => (you ? "You resigned" : `${name} resigned`),
  drawn: "A draw",
  unreadable: "A damaged game",
  unreadableStatus: "It cannot be opened",
  line: (line: number, lines: number) => `Version ${number(line)} of ${number(lines)}`,
  parted: (throws: number) => (throws === 0 ? "Differs from the start" : `Differs from throw ${number(throws)} on`),
  bestOf: (game: number, games: number, scores: readonly number[]) =>
    `Game ${number(game)}, best of ${number(games)}: ${score(scores)}`,
  firstTo: (game: number, points: number, scores: readonly number[]) =>
    `Game ${number(game)}, first to ${number(points)}: ${score(scores)}`,
};
