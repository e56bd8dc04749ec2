import { and, plural } from "..";
import type { Who } from "./board";

export type MoveKind =
  | "enter"
  | "inward"
  | "toHead"
  | "toll"
  | "lastToll"
  | "fromHead"
  | "outward"
  | "home"
  | "lion"
  | "lionToHead"
  | "lionRetires";

const moved: Record<MoveKind, (who: Who, from: number, to: number) => string> = {
  enter: ({ you, name }) => (you ? "You put a marble on the snake." : `${name} put a marble on the snake.`),
  inward: ({ you, name }, from, to) =>
    you ? `You moved in from ${from} to ${to}.` : `${name} moved in from ${from} to ${to}.`,
  toHead: ({ you, name }) => (you ? "You reached the head!" : `${name} reached the head!`),
  toll: ({ you, name }) => (you ? "You paid half of the toll." : `${name} paid half of the toll.`),
  lastToll: ({ you, name }) => (you ? "You paid the rest of the toll." : `${name} paid the rest of the toll.`),
  fromHead: ({ you, name }, _, to) => (you ? `You left the head for ${to}.` : `${name} left the head for ${to}.`),
  outward: ({ you, name }, from, to) =>
    you ? `You moved out from ${from} to ${to}.` : `${name} moved out from ${from} to ${to}.`,
  home: ({ you, name }) => (you ? "You brought a marble home!" : `${name} brought a marble home!`),
  lion: ({ you, name }, _, to) => (you ? `Your lion ran to ${to}.` : `${name}'s lion ran to ${to}.`),
  lionToHead: ({ you, name }) => (you ? "Your lion ran to the head." : `${name}'s lion ran to the head.`),
  lionRetires: ({ you, name }) => (you ? "Your lion finished its run." : `${name}'s lion finished its run.`),
};

const preview: Record<MoveKind, (to: number) => string> = {
  enter: () => "This marble gets on the snake, on 1.",
  inward: (to) => `This marble goes in to ${to}.`,
  toHead: () => "This marble reaches the head, where no lion can eat it.",
  toll: () => "This marble pays half of its toll.",
  lastToll: () => "This marble pays the rest of its toll, and is free to leave.",
  fromHead: (to) => `This marble leaves the head, and lands on ${to}.`,
  outward: (to) => `This marble comes out to ${to}.`,
  home: () => "This marble gets home, for a point!",
  lion: (to) => `The lion runs double, to ${to}.`,
  lionToHead: () => "The lion runs to the head, where it cannot eat.",
  lionRetires: () => "The lion leaves the snake for good.",
};

/** These must fit a small button. */
const short: Record<MoveKind, (from: number, to: number) => string> = {
  enter: () => "Enter",
  inward: (from, to) => `${from}→${to}`,
  toHead: () => "Head",
  toll: () => "Pay half",
  lastToll: () => "Pay rest",
  fromHead: (_, to) => `To ${to}`,
  outward: (from, to) => `${from}→${to}`,
  home: (from) => `${from}→Home`,
  lion: (_, to) => `To ${to}`,
  lionToHead: () => "Head",
  lionRetires: () => "Leave",
};

export const text = {
  name: "Mehen board",
  choices: "Your moves",
  space: (space: number) => `Space ${space}`,
  places: { start: "The start", head: "The head", home: "Home" },
  marbles: {
    in: ({ you, name }: Who, count: number) =>
      you
        ? plural(count, { one: "your marble going in", other: `your ${count} marbles going in` })
        : plural(count, { one: `${name}'s marble going in`, other: `${name}'s ${count} marbles going in` }),
    out: ({ you, name }: Who, count: number) =>
      you
        ? plural(count, { one: "your marble coming out", other: `your ${count} marbles coming out` })
        : plural(count, { one: `${name}'s marble coming out`, other: `${name}'s ${count} marbles coming out` }),
    still: ({ you, name }: Who, count: number) =>
      you
        ? plural(count, { one: "your marble", other: `your ${count} marbles` })
        : plural(count, { one: `${name}'s marble`, other: `${name}'s ${count} marbles` }),
    owingTwo: ({ you, name }: Who, count: number) =>
      you
        ? plural(count, {
            one: "your marble owing two throws of 1",
            other: `your ${count} marbles owing two throws of 1`,
          })
        : plural(count, {
            one: `${name}'s marble owing two throws of 1`,
            other: `${name}'s ${count} marbles owing two throws of 1`,
          }),
    owingOne: ({ you, name }: Who, count: number) =>
      you
        ? plural(count, {
            one: "your marble owing one throw of 1",
            other: `your ${count} marbles owing one throw of 1`,
          })
        : plural(count, {
            one: `${name}'s marble owing one throw of 1`,
            other: `${name}'s ${count} marbles owing one throw of 1`,
          }),
    paid: ({ you, name }: Who, count: number) =>
      you
        ? plural(count, { one: "your marble with the toll paid", other: `your ${count} marbles with the toll paid` })
        : plural(count, {
            one: `${name}'s marble with the toll paid`,
            other: `${name}'s ${count} marbles with the toll paid`,
          }),
  },
  lion: {
    in: ({ you, name }: Who) => (you ? "your lion going in" : `${name}'s lion going in`),
    out: ({ you, name }: Who) => (you ? "your lion coming out" : `${name}'s lion coming out`),
    still: ({ you, name }: Who) => (you ? "your lion" : `${name}'s lion`),
  },
  holds: (place: string, pieces: readonly string[]) => `${place} has ${and(pieces)}.`,
  isEmpty: (place: string) => `${place} is empty.`,

  moved,
  ate: ({ you, name }: Who) => (you ? "It ate your marble!" : `It ate ${name}'s marble!`),
  lionFreed: ({ you, name }: Who) => (you ? "Your lion is free!" : `${name}'s lion is free!`),
  preview,
  willEat: (count: number) => plural(count, { one: "It eats a marble!", other: `It eats ${count} marbles!` }),
  willFreeLion: "That frees your lion.",
  tapAgain: "Tap it again to do that.",
  willEnd: "That ends the game.",
  short,

  position: {
    player: ({ you, name }: Who, score: number) =>
      you
        ? plural(score, { one: "You have 1 point.", other: `You have ${score} points.` })
        : plural(score, { one: `${name} has 1 point.`, other: `${name} has ${score} points.` }),
    marbles: {
      waiting: (count: number) =>
        plural(count, { one: "One marble is waiting.", other: `${count} marbles are waiting.` }),
      in: (count: number, space: number) =>
        plural(count, {
          one: `One marble is on ${space}, going in.`,
          other: `${count} marbles are on ${space}, going in.`,
        }),
      owingTwo: (count: number) =>
        plural(count, {
          one: "One marble is on the head, owing two throws of 1.",
          other: `${count} marbles are on the head, owing two throws of 1.`,
        }),
      owingOne: (count: number) =>
        plural(count, {
          one: "One marble is on the head, owing one throw of 1.",
          other: `${count} marbles are on the head, owing one throw of 1.`,
        }),
      paid: (count: number) =>
        plural(count, {
          one: "One marble is on the head, free to leave.",
          other: `${count} marbles are on the head, free to leave.`,
        }),
      out: (count: number, space: number) =>
        plural(count, {
          one: `One marble is on ${space}, coming out.`,
          other: `${count} marbles are on ${space}, coming out.`,
        }),
      home: (count: number) => plural(count, { one: "One marble is home.", other: `${count} marbles are home.` }),
      eaten: (count: number) => plural(count, { one: "One marble was eaten.", other: `${count} marbles were eaten.` }),
    },
    lion: {
      asleep: () => "The lion is asleep.",
      waiting: () => "The lion is ready to run.",
      in: (space: number) => `The lion is on ${space}, going in.`,
      head: () => "The lion is on the head.",
      out: (space: number) => `The lion is on ${space}, coming out.`,
      home: () => "The lion has finished its run.",
    },
  },
};
