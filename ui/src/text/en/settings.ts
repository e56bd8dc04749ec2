import type { Speed, Theme } from "../../platform";

export const text = {
  title: "Settings",

  pace: "Pace",
  speed: "Speed",
  speedHint: "How quickly the sticks fall, the pieces slide and the computer moves. A tap cuts any wait short.",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" } satisfies Record<Speed, string>,
  autoThrow: "Automatic throws",
  autoThrowHint: "The sticks are thrown for you.",
  autoForcedMoves: "Automatic forced moves",
  autoForcedMovesHint: "When you have only one move, it is made for you.",
  autoExtraThrows: "Extra throws too",
  autoExtraThrowsHint: "While forced moves are automatic, so is a throw that you earn.",
  confirmMoves: "Confirm each move",
  confirmMovesHint: "Choose a piece, then tap where it lands. Otherwise one tap moves it.",

  look: "Look and sound",
  theme: "Theme",
  themes: { system: "Like my device", light: "Light", dark: "Dark" } satisfies Record<Theme, string>,
  sound: "Sound",
  vibration: "Vibration",
  vibrationHint: "A short buzz for throws and hits.",
  squareNumbers: "Square numbers",

  help: "Help in a game",
  teaching: "Teaching mode",
  teachingHint: "A short card explains each rule, the first time that it matters.",
  moveMarks: "Move marks",
  moveMarksHint: "Show which pieces can move, where they would land, and the last move.",
  winBar: "Win-chance bar",
  winBarHint: "Shows who is ahead.",
  mistakeWarning: "Warn before a big mistake",
  mistakeWarningHint: "You can always make the move anyway.",

  quick: "Quick games",
  name: "Your name",
  level: "The computer’s level",
  levelHint: "For “Play” and “Short game” on the first screen.",

  about: "About",
  version: (version: string) => `Senet ${version}`,
  promise: "No account, no adverts, no tracking and no network. The computer never knows the next throw.",
  content: "The lessons, questions and history pages are model-written, and name their sources.",
  licences: "Licences",
  licenceOf: {
    app: "Senet",
    font: "The signs: Noto Sans Egyptian Hieroglyphs",
    arabic: "The Arabic letters: Noto Sans Arabic and Noto Naskh Arabic",
  },
  libraries: "Libraries",
};
