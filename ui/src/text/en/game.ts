import { plural } from "..";
import type { ScoreReason } from "../../platform";
import type { Who } from "./board";

const scoreParts: Record<ScoreReason, (count: number) => string> = {
  win: () => "For the win",
  "rivals-in-row-three": (count) =>
    plural(count, { one: "1 rival piece in the last row", other: `${count} rival pieces in the last row` }),
  "rivals-in-row-two": (count) =>
    plural(count, { one: "1 rival piece in the middle row", other: `${count} rival pieces in the middle row` }),
  "rivals-in-row-one": (count) =>
    plural(count, { one: "1 rival piece in the first row", other: `${count} rival pieces in the first row` }),
  "pieces-off": (count) => plural(count, { one: "1 piece taken off", other: `${count} pieces taken off` }),
  "rivals-further-back": (count) =>
    plural(count, { one: "1 rival piece further back", other: `${count} rival pieces further back` }),
  "first-home": () => "First to reach square 1",
  "play-out-moves": (count) =>
    plural(count, { one: "1 move that the rival still needed", other: `${count} moves that the rival still needed` }),
};

export const text = {
  cannotOpen: "This game could not be opened",
  throw: "Throw",
  stay: "Stay",
  decline: "Let it go",
  skip: "Skip",
  result: "Result",
  menu: "Menu",
  players: "Players",
  counts: "What the sticks show",
  allDark: "all dark",
  count: (value: number) => `Count ${value}`,

  status: {
    turn: ({ you, name }: Who) => (you ? "Your turn." : `${name}'s turn.`),
    throwOff: ({ you, name }: Who) => (you ? "Throw a 1 to go first." : `${name}, throw a 1 to go first.`),
    throwOffRule: "Take turns to throw. The first to get a 1 begins.",
    throw: ({ you, name }: Who) => (you ? "Your turn to throw." : `${name}, your turn to throw.`),
    throwAgain: ({ you, name }: Who) => (you ? "Throw again!" : `${name}, throw again!`),
    enterThrow: ({ name }: Who) => `${name}, throw and enter the count.`,
    move: ({ you, name }: Who, by: number) =>
      you ? `Choose a piece to move by ${by}.` : `${name}, choose a piece to move by ${by}.`,
    back: ({ you, name }: Who, by: number) =>
      you ? `You must move a piece back by ${by}.` : `${name}, move a piece back by ${by}.`,
    moveOrStay: ({ you, name }: Who, by: number) =>
      you ? `Move a piece by ${by}, or stay.` : `${name}, move by ${by}, or stay.`,
    backOrStay: ({ you, name }: Who, by: number) =>
      you ? `Move a piece back by ${by}, or stay.` : `${name}, move back by ${by}, or stay.`,
    enter: ({ you, name }: Who) => (you ? "Bring in a waiting piece." : `${name}, bring in a waiting piece.`),
    land: "Now choose where it lands.",
    landOff: "Now choose the drawer to go off.",
    remainder: (left: number) => `Use the ${left} left over, or let it go.`,
    question: "Answer the question to move.",
    playOut: "Counting the loser's last moves…",
  },

  throwFirst: "Throw first, then move.",
  notYours: "That piece is not yours.",

  recent: "Last moves",
  /** The notes for a turn, where there is no room for its sentences. */
  notes: {
    swapped: "swap",
    bumped: "bump",
    washed: "into the water",
    sank: "into the water",
    captured: "capture",
    tries: "tries for a 4",
    saved: "saved",
    dropped: "dropped",
    hit: "hit",
    drowned: "rival into the water",
    "gave-up": "gives up",
    stranded: "back to waiting",
    used: (value: number) => `with the ${value}`,
    "won-throw-off": "goes first",
    "claimed-homes": "takes the odd squares",
    "came-home": "home",
    passed: "no move",
    stayed: "stays",
    forfeited: "throw lost",
    stalemated: "stuck",
    drawn: "a draw",
    missedThrowOff: "needs a 1",
  },
  noMoves: "No moves yet.",
  throwOf: (value: number) => `A throw of ${value}`,
  missedThrowOff: ({ you, name }: Who) => (you ? "You needed a 1 to go first." : `${name} needed a 1 to go first.`),

  menuItems: {
    rules: "Rules",
    moves: "Moves",
    position: "Read out the position",
    export: "Export",
    settings: "Settings",
    keys: "Keyboard shortcuts",
  },
  undoFinished: {
    title: "Undo a finished game?",
    warning: "The last move is taken back, and the game has no result until it is finished again.",
    keep: "Keep the result",
    undo: "Undo the move",
    warningResigned: "The game goes on from where it was given up.",
    undoResigned: "Play on",
  },
  alwaysSaved: "Every throw and move is saved. You can leave at any time.",
  position: "The position",
  keys: [
    { keys: ["T"], does: "Throw" },
    { keys: ["Arrows"], does: "Go from square to square" },
    { keys: ["Enter", "Space"], does: "Move the piece" },
    { keys: ["N", "P"], does: "Try the next or previous move" },
    { keys: ["Esc"], does: "Cut a wait short, or put the piece down" },
    { keys: ["S"], does: "Stay, or let the rest of a throw go" },
    { keys: ["U", "Ctrl+Z"], does: "Undo" },
    { keys: ["1 to 6"], does: "Enter a throw of real sticks, or pick how far to move" },
    { keys: ["I"], does: "Ask about this square" },
    { keys: ["R"], does: "Read out the position" },
    { keys: ["L"], does: "List the moves" },
    { keys: ["?"], does: "Show these shortcuts" },
  ],
  keysWait: "Only Esc acts while the sticks are falling.",

  draw: "It is a draw.",
  scored: ({ you, name }: Who, points: number) =>
    you
      ? plural(points, { one: "You score 1 point", other: `You score ${points} points` })
      : plural(points, { one: `${name} scores 1 point`, other: `${name} scores ${points} points` }),
  scoreParts,
  rematch: "Rematch",
  nextGame: "Next game",
  replay: "Step through",
  home: "Home",
  seriesScore: (score: number) => `Series score: ${score}`,
  series: {
    firstTo: (points: number) => plural(points, { one: "First to 1 point", other: `First to ${points} points` }),
    bestOf: (games: number) => `Best of ${games}`,
    won: ({ you, name }: Who) => (you ? "You win the series!" : `${name} wins the series!`),
    drawn: "The series is a draw.",
  },
};
