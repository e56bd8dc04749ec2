import { and, number, plural } from "..";
import type { ChangeKind, Restored, Settings } from "../../platform";

export const text = {
  title: "Your data",
  hint: "Everything is saved as you go, on this device alone. A backup is one file, with your games, learners, progress, questions, house rules and settings.",
  backUp: "Back up everything",
  backedUp: "The backup is saved.",
  restore: "Restore a backup",
  restoreHint: "Restoring joins a backup with what is here. You see what it will do first, and can undo it.",
  nothingNew: "Everything in that backup is here already.",

  previewTitle: "Restore this backup?",
  adds: "It adds",
  changes: "It changes",
  /** The lines under “It adds” or “It changes”. */
  change: {
    "game-added": (count) => plural(count, { one: "1 game", other: `${number(count)} games` }),
    "game-parted": (count) =>
      plural(count, {
        one: "1 game that was played on differently. Both versions are kept",
        other: `${number(count)} games that were played on differently. Each version is kept`,
      }),
    "game-undeleted": (count) =>
      plural(count, { one: "1 game that was deleted here", other: `${number(count)} games that were deleted here` }),
    "game-continued": (count) =>
      plural(count, {
        one: "1 game, to where it was played further",
        other: `${number(count)} games, to where they were played further`,
      }),
    "game-details": (count) =>
      plural(count, { one: "1 game’s name or details", other: `${number(count)} games’ names or details` }),
    "game-mended": (count) =>
      plural(count, { one: "1 damaged game, to a good copy", other: `${number(count)} damaged games, to good copies` }),
    "game-joined": (count) =>
      plural(count, {
        one: "1 game, into the version that goes further",
        other: `${number(count)} games, into the versions that go further`,
      }),
    "learner-added": (count) => plural(count, { one: "1 learner", other: `${number(count)} learners` }),
    "learner-renamed": (count) => plural(count, { one: "1 learner’s name", other: `${number(count)} learners’ names` }),
    "learner-moved": (count) =>
      plural(count, { one: "1 learner’s class", other: `${number(count)} learners’ classes` }),
    "learner-joined": (count) =>
      plural(count, {
        one: "1 learner who is here twice, into one",
        other: `${number(count)} learners who are here twice, into one each`,
      }),
    "lesson-progress": (count) =>
      plural(count, { one: "Progress in 1 lesson", other: `Progress in ${number(count)} lessons` }),
    "stop-won": (count) =>
      plural(count, { one: "1 win on the journey", other: `${number(count)} wins on the journey` }),
    "finds-chosen": (count) =>
      plural(count, { one: "1 learner’s choice of prizes", other: `${number(count)} learners’ choices of prizes` }),
    "house-rules-added": (count) =>
      plural(count, { one: "1 set of house rules", other: `${number(count)} sets of house rules` }),
    "house-rules-changed": (count) =>
      plural(count, { one: "1 set of house rules", other: `${number(count)} sets of house rules` }),
    "question-set-added": (count) =>
      plural(count, { one: "1 set of questions", other: `${number(count)} sets of questions` }),
    "question-set-renamed": (count) =>
      plural(count, { one: "1 name of a set of questions", other: `${number(count)} names of sets of questions` }),
    "question-added": (count) => plural(count, { one: "1 question", other: `${number(count)} questions` }),
    "question-changed": (count) => plural(count, { one: "1 question", other: `${number(count)} questions` }),
    "question-progress": (count) =>
      plural(count, { one: "Progress in 1 question", other: `Progress in ${number(count)} questions` }),
    answer: (count) => plural(count, { one: "1 answer to Tut", other: `${number(count)} answers to Tut` }),
    "puzzle-solved": (count) => plural(count, { one: "1 solved puzzle", other: `${number(count)} solved puzzles` }),
    setting: (count) => plural(count, { one: "1 setting", other: `${number(count)} settings` }),
    "first-defaults": () => "The first version’s way to play, with two taps for a move",
  } satisfies Record<ChangeKind, (count: number) => string>,
  /** The last in a list of names, as in “Ann, Ben and 3 more”. */
  names: (names: readonly string[], more: number) => and(more > 0 ? [...names, `${number(more)} more`] : names),
  setting: {
    speed: "Speed",
    autoThrow: "Automatic throws",
    autoForcedMoves: "Automatic forced moves",
    autoExtraThrows: "Automatic extra throws",
    autoThrowOffered: "The offer of automatic throws",
    confirmMoves: "Confirm each move",
    moveMarks: "Move marks",
    introduced: "Games already introduced",
    friendStarts: "Who throws first",
    sound: "Sound",
    vibration: "Vibration",
    squareNumbers: "Square numbers",
    theme: "Theme",
    language: "Language",
    teaching: "Teaching mode",
    winBar: "Win-chance bar",
    mistakeWarning: "Mistake warning",
    level: "The computer’s level",
    playerName: "Your name",
    lastNewGame: "The last game’s choices",
    lastMehenGame: "The last Mehen game’s choices",
    lastTwentyGame: "The last Twenty Squares game’s choices",
    lessonOfferDismissed: "The offer of lessons",
    questionLevel: "The level of Tut’s questions",
    questionSet: "The set of questions that Tut asks",
  } satisfies Record<keyof Settings, string>,
  previewHint: "No move that was played here is lost, and you can undo this afterwards.",
  confirm: "Restore",

  restored: "The backup is restored.",
  restoredCount: {
    games: (count) => `Games: ${number(count)}`,
    houseRules: (count) => `House rules: ${number(count)}`,
    learning: (count) => `Learners and lessons: ${number(count)}`,
    questions: (count) => `Questions and answers: ${number(count)}`,
    puzzles: (count) => `Puzzles: ${number(count)}`,
    settings: (count) => `Settings: ${number(count)}`,
  } satisfies Record<keyof Restored, (count: number) => string>,
  lastRestore: (file: string, when: string) => `“${file}” was restored on ${when}.`,
  undo: "Undo the restore",
  undoTitle: "Undo the restore?",
  /** The button that says yes to `undoTitle`. It must not read as "Cancel". */
  undoConfirm: "Undo",
  undoHint:
    "What the backup added is taken away, and what it changed is put back. Anything that you have played or changed since then stays.",
  undoFileHint: (file: string) => `To get it all back, you would need “${file}” again.`,
  undone: (kept: number) =>
    kept === 0
      ? "The restore is undone."
      : "The restore is undone. What you played or changed since then is still here.",
};
