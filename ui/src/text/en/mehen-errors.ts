import { plural, sentence, type Sentences } from "..";
import type { MehenError, MehenReason } from "../../platform";

const reasons: Sentences<MehenReason> = {
  "entry-needs-one": "A marble needs a 1 to get on the snake.",
  "past-head": ({ needs }) => `A marble must land on the head exactly, and this one is ${needs} away.`,
  "toll-due": ({ owed }) =>
    plural(owed, {
      one: "The marble on the head must pay one more throw of 1.",
      other: `The marble on the head must first pay ${owed} throws of 1.`,
    }),
  home: "That marble is home already.",
  eaten: "That marble was eaten.",
  "lion-asleep": "A lion sleeps until one of its marbles is home.",
  "lion-retired": "That lion has finished its run.",
};

export const text = {
  seats: "Mehen is for 2 to 6 players.",
  marbles: "Each player has 2 to 6 marbles.",
  spaces: "The snake has 20 or 30 spaces.",
  over: "The game is over.",
  "throw-due": "Throw the sticks first.",
  "play-due": "Play this throw before the next.",
  "impossible-throw": ({ value }) => `The sticks count 1 to 5, not ${value}.`,
  "must-play": "A player who can move must.",
  "no-such-piece": "That player has no such piece there.",
  "wrong-distance": ({ play }) => `With this throw, that piece’s play is ${play}.`,
  refused: ({ reason }) => sentence(reasons, reason),
} satisfies Sentences<MehenError>;
