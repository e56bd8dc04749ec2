import { plural } from "..";
import type { Who } from "./board";

export const text = {
  history: "History",
  move: "Move",
  points: (points: number) => plural(points, { one: "1 point", other: `${points} points` }),
  marbleCounts: (waiting: number, running: number, home: number, eaten: number) =>
    `Marbles: ${waiting} waiting, ${running} on the snake, ${home} home, ${eaten} eaten`,

  setup: {
    about: "The snake game, for two to six. Race your marbles to the head and home again, then set your lion loose!",
    modern: "The board is ancient, but no rules survive. These rules are modern.",
    rules: "Rules",
    lessons: "Learn",
    players: "Players",
    seats: "Number of players",
    playedBy: (colour: string) => `${colour} is played by`,
    person: "A person",
    computer: (level: string) => `Computer: ${level}`,
    nameOf: (colour: string) => `${colour}’s name`,
    name: "Name",
    nobody: "Give at least one seat to a person.",
    points: "Everyone keeps the points that they score in each game.",
    game: "The game",
    marbles: "Marbles each",
    snake: "Snake",
    short: (spaces: number) => `Short: ${spaces} spaces`,
    long: (spaces: number) => `Long: ${spaces} spaces`,
  },

  status: {
    aim: "Race your marbles to the snake’s head, and home again.",
    start: ({ you, name }: Who) => (you ? "Throw a 1 to start." : `${name}, throw a 1 to start.`),
    choose: ({ you, name }: Who, thrown: number) =>
      you ? `Choose a piece for your ${thrown}.` : `${name}, choose a piece for your ${thrown}.`,
    onlyMove: ({ you, name }: Who, thrown: number) => (you ? `Play your ${thrown}.` : `${name}, play your ${thrown}.`),
    confirm: "Move it, or try another piece.",
    tapPiece: "Tap a piece in a green ring.",
  },

  result: {
    ended: {
      home: ({ you, name }: Who) =>
        you
          ? "The game ended because all your marbles are home."
          : `The game ended because all ${name}’s marbles are home.`,
      eaten: ({ you, name }: Who) =>
        you
          ? "The game ended because all your marbles were eaten."
          : `The game ended because all ${name}’s marbles were eaten.`,
      both: ({ you, name }: Who) =>
        you
          ? "The game ended because all your marbles are home or eaten."
          : `The game ended because all ${name}’s marbles are home or eaten.`,
    },
    rematch: "Next game, everyone changes colour, so that someone else starts.",
    plays: ({ you, name }: Who, colour: string) => (you ? `You will be ${colour}.` : `${name} will be ${colour}.`),
    tie: ({ you, name }: Who) =>
      you
        ? "The scores are level, but you had a marble home first."
        : `The scores are level, but ${name} had a marble home first.`,
    columns: ["Player", "Marbles home", "Lion’s catch", "Points"],
  },

  rules: {
    title: "The rules of Mehen",
    modern:
      "These rules are modern, since no ancient ones survive. The main ideas are Timothy Kendall’s, from 2007, and we chose all the details.",
    parts: {
      aim: {
        title: "In, and out again",
        body: "Race your marbles from the tail to the head, and back home. Any number of pieces can share a space.",
      },
      sticks: {
        title: "The sticks",
        body: "Count the light sides. All dark counts 5. If you can move, you must. Play a 1, 4 or 5, and you throw again.",
      },
      inward: {
        title: "Going in",
        body: "A marble needs a 1 to get on space 1. It must reach the head with an exact throw.",
      },
      toll: {
        title: "The toll",
        body: "On the head, each marble pays two throws of 1, one at a time. Its strokes show how many it still owes.",
      },
      outward: {
        title: "Coming out",
        body: "A marble that has paid wears a golden collar, and runs back. It is home once it passes space 1. It does not need an exact throw.",
      },
      lion: {
        title: "Your lion",
        body: "Your first marble home frees your lion. A throw can then move it instead, twice as far. It runs in, spends one step turning on the head, runs out, and is finished once it passes space 1.",
      },
      eating: {
        title: "Lions eat",
        body: "When your lion lands on other players’ marbles, it eats them all! Marbles on the head are safe. Nothing happens to a marble that lands on a lion.",
      },
      end: {
        title: "Who wins",
        body: "As soon as all of one player’s marbles are home or eaten, the game is over. Each marble that you got home is a point, and so is each one that your lion ate. The most points wins. In a tie, the winner is the one who got a marble home sooner.",
      },
    },
  },

  keys: [
    { keys: ["T"], does: "Throw" },
    { keys: ["N", "P"], does: "Try the next or previous move" },
    { keys: ["Enter", "Space"], does: "Move the piece" },
    { keys: ["Arrows"], does: "On the board, go along the snake" },
    { keys: ["Esc"], does: "Cut a wait short, or put the piece down" },
    { keys: ["U", "Ctrl+Z"], does: "Undo" },
    { keys: ["1 to 5"], does: "Enter a throw of real sticks" },
    { keys: ["R"], does: "Read out the position" },
    { keys: ["L"], does: "List the moves" },
    { keys: ["?"], does: "Show these shortcuts" },
  ],
};
