import { number } from "..";

export const text = {
  title: "Step through",
  rules: "Rules",
  export: "Export",
  start: "The start",
  setOut: "The pieces are set out.",
  place: (turn: number, turns: number) => `Throw ${number(turn)} of ${number(turns)}`,
  slider: "Place in the game",
  first: "To the start",
  previous: "One throw back",
  next: "One throw on",
  last: "To the end",
};
