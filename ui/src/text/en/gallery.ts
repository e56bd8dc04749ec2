import { number, plural } from "..";
import type { Activity } from "../../platform";

export const text = {
  title: "Gallery mode",
  intro:
    "For a touch screen that is left alone. Every visitor starts afresh, and none can reach your games, settings or files.",
  offer: "What visitors can do",
  wait: "Make ready for the next visitor after",
  waitHint: "The time with no touch. The screen asks first.",
  minutes: (count: number) => plural(count, { one: `${number(count)} minute`, other: `${number(count)} minutes` }),
  languages: "Languages on offer",
  languagesHint: "Visitors change between them with one tap.",
  firstLanguage: "Each visit starts in",
  startHint: "Visitors get your theme and sound. To leave, touch the lock in the corner and give the PIN.",
  start: "Start gallery mode",
  choosePin: "Choose a PIN",
  choosePinHint: "Four to eight digits.",
  repeatPin: "Enter the PIN again",
  forgotten: "If you forget it, close and open Senet five times within five minutes. Then any PIN will do.",
  pinsDiffer: "The two PINs differ. Choose one again.",
  leave: "Leave gallery mode",
  leaveHint: "For staff. Enter the PIN.",
  digitsEntered: (count: number) =>
    plural(count, { one: `${number(count)} digit entered`, other: `${number(count)} digits entered` }),
  erase: "Erase a digit",
  confirm: "OK",

  tagline: "The game that Egypt played for 3,000 years",
  touch: "Touch to play",
  choose: "What would you like to do?",
  finished: "I have finished",
  stillThere: "Are you still there?",
  startsAfresh: "In a moment, the screen starts afresh for the next visitor.",
  stay: "Yes, keep going",

  activities: {
    "quick-game": "A quick game",
    "two-players": "Two players",
    "whole-game": "A whole game",
    tut: "Play against Tut",
    twenty: "Twenty Squares",
    mehen: "Mehen",
    lesson: "Learn to play",
    puzzle: "A puzzle",
    history: "The story of Senet",
  } satisfies Record<Activity, string>,
  details: {
    "quick-game": "You against the computer, in about three minutes.",
    "two-players": "A quick game with someone beside you.",
    "whole-game": "Five pieces each, against the computer.",
    tut: "Answer the boy king’s questions to move.",
    twenty: "The game on the back of the box.",
    mehen: "Race around the coiled snake.",
    lesson: "Throw the sticks, one step at a time.",
    puzzle: "Can you find the best move?",
    history: "Who played it, and how we know.",
  } satisfies Record<Activity, string>,
};
