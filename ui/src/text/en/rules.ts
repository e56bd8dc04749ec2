import { and, number, or, plural } from "..";
import type { Hit, Points, RuleSet } from "../../platform";

type Numbers = readonly number[];

export const text = {
  title: "Rules",
  titleOf: (name: string) => `Rules: ${name}`,
  ourReading: "Our reading.",
  legend:
    "Nobody knows how the Egyptians played Senet, so every set of rules is a modern reconstruction. Where a set leaves a gap, or says two different things, we had to choose. † marks our choices.",
  source: {
    standard: "These rules are common on the web, and have no named author.",
    johnstone: "These rules follow Ian Johnstone’s text in Ancient Egypt magazine, 2012.",
    kendall:
      "These rules follow a short, second-hand summary of Timothy Kendall’s game. Kendall Full is much closer to his rule book.",
    "kendall-five": "These are the rules of one computer project, which plays them under Kendall’s name.",
    bell: "These rules follow a summary that credits R. C. Bell. We have not checked it against his book.",
    neely: "These rules put P. S. Neely’s computer game into other words.",
    tut: "These rules are a quiz game in the style of a museum’s.",
    "kendall-full":
      "These rules follow the Ludii project’s summary of Timothy Kendall’s boxed game of 1978 or 1979, with one rule from Jim Loy’s web page. We have not seen Kendall’s own rule book.",
    jequier:
      "These rules follow the Ludii project’s summary of Gustave Jéquier’s game of 1930. We have not seen Jéquier’s own text.",
    piccione:
      "These rules follow the Ludii project’s summary of Peter Piccione’s “King Tut’s Game” of 1977. We have not seen Piccione’s own rule book.",
    "bell-capture":
      "These rules follow the Ludii project’s summary of R. C. Bell’s game of 1979. We have not seen Bell’s own book.",
  } satisfies Record<RuleSet, string>,
  changed: "Some rules were changed for this game.",
  topic: {
    aim: "The aim",
    start: "The start",
    throws: "Throwing",
    moves: "Moving",
    rivals: "Meeting a rival",
    houses: "Special squares",
    end: "Finishing",
    score: "The score",
  },

  aimOff: (pieces: number) => `Be the first to take all ${number(pieces)} of your pieces off the board.`,
  aimMostOff: "Take more pieces off the end of the board than your rival does.",
  pathOff: "The path runs from square 1 to square 30, turning at the end of each row.",
  aimHomes: (pieces: number) => `Be the first to bring all ${number(pieces)} of your pieces home.`,
  pathHomes: "The path runs backward, from square 30 down to square 1. No piece goes off.",
  sidesTut: "You have the cones, drawn as pyramids. Tut has the reels.",

  startWaiting: "Every piece starts off the board, waiting to enter.",
  startOnBoard: (last: number) => `The pieces stand on squares 1 to ${last}: cones on the odd ones, reels on the even.`,
  firstFree: "The source’s “starting square”, 15, is just the first free square after the pieces.",
  conesFirst: "The cones throw first.",
  throwOff: (from: number, to = from + 1) =>
    `Take turns to throw. The first to get a 1 plays the reels, moves from ${from} to ${to}, and throws again.`,
  throwOffForTurn: (from: number, to = from + 1) =>
    `Take turns to throw. The first to get a 1 plays the reels, moves from ${from} to ${to}, and has the first turn.`,
  conesOpening: (square: number) => `The cones have to start with their piece on ${square}.`,
  conesOpeningUnless: "If that cone has been hit, or cannot go forward, the cones choose freely.",
  inOrder: (square: number, next = square - 1) =>
    `A piece that has never moved must wait until the one that started just ahead of it has. So ${square} is freed first, then ${next}.`,

  sticks: "Throw four sticks, and count the light sides that land up.",
  highThrow: (value: number) => `No light side up counts ${value}.`,
  dice: {
    die: "Roll a six-sided die. If it shows 5, roll again. Each of the other numbers has the same chance.",
    "die-six": "Roll a six-sided die. If it shows 5, you lose your turn.",
    "die-four": "Roll a four-sided die, which counts 1 to 4.",
  },
  knucklebone: "Throw a knucklebone, which shows 1, 2, 3 or 4.",
  knuckleboneOdds: "In ten throws, 2 and 3 come up about four times each, and 1 and 4 once each.",
  again: (throws: Numbers) => `After a ${or(throws)}, you throw again.`,
  save: (throws: Numbers) =>
    `Begin your turn with all its throws: save each ${or(throws)} and throw again, until you get another number.`,
  spend: "Then play your throws one at a time, in any order. Each moves one piece, all the way.",
  spendUntil: "Your turn ends when no throw that is left can be played.",
  againSix: "The 6 stands in for the source’s 5, so it too earns another throw.",
  neverAgain: "No throw earns another.",
  againAfterPass: "You throw again even if you could not play that throw.",
  againLucky: (squares: Numbers) => `You also throw again after landing on ${or(squares)}.`,
  againLuckyBackward: "That holds even if the piece got there by going backward.",
  againAfterOff: "You also throw again after taking a piece off.",
  againOnce: "Even if two of these happen together, you get just one extra throw.",
  questions: "Before each of your moves, Tut asks you a question.",
  wrongAnswer: "A wrong answer loses that throw.",

  move: "Move one piece along the path, as many squares as you threw. It may not land on a piece of yours.",
  split: "Move one piece by the throw, or split the throw among several. They all go the same way.",
  splitHow: "The whole throw must be used. The pieces move one after another, and each moves only once.",
  splitEnter: "With a 1, you may bring a waiting piece in on square 1 instead. You then throw again.",
  splitNewPiece:
    "That next play must go forward, and begin with the new piece. If it cannot, the piece goes back to waiting and your turn ends.",
  splitBackward:
    "If you can neither go forward nor bring a piece in, you must play backward, but never from 28, 29 or 30.",
  splitBackwardLimit: "No piece goes back past square 2.",
  enterFromEnd: "Or enter a waiting piece: a 1 puts it on 30, a 2 on 29, and so on to 26.",
  enterAny: "Or enter a waiting piece: a 1 puts it on square 1, a 2 on square 2, and so on.",
  enterOn: (throws: Numbers) => `A waiting piece enters only on a ${or(throws)}, on the square of that number.`,
  notPastFirst: "No piece moves past square 1.",
  mustPlay: "If you can play, you must. If you cannot, you pass.",
  passEndsTurn: "A pass always ends your turn. You get no extra throw, whatever you threw.",
  backward: {
    none: "No piece is ever made to go backward.",
    any: "If you have no way forward or off, you must move a piece backward by the number that you threw. It can land on a rival, or be stopped, just as when it goes forward.",
    "last-three":
      "If you have no way forward or off, you must move backward from 28, 29 or 30, by the number that you threw. No other piece goes backward.",
    "before-water":
      "If you have no way forward or off, you must move backward from 26 or lower, by the number that you threw. A piece that is past the water never does.",
  },
  backwardEachThrow:
    "A throw that cannot be played forward must take a piece on 26 or lower backward. It can swap with a rival, or be stopped by a pair, just as when it goes forward.",
  backwardToEmpty:
    "If no piece can go forward, you must move one backward by the number that you threw, to an empty square.",
  backwardLimits: "Going off counts as going forward. No piece goes back past a block, or past square 1.",
  blocksBackward: "A block stops a piece that is going backward, too.",

  hit: {
    swap: "Land on a rival, and the two swap places.",
    rebirth: "Land on a rival, and it is sent to square 15.",
    "lowest-empty": "Land on a rival, and it is sent back to the first empty square, counting from 1.",
    wait: "Land on a rival, and it is bumped off the board, to wait and enter again.",
    "cones-bump": "Land on one of Tut’s pieces, and it is bumped off the board, to wait and enter again.",
    capture: "Land on a rival, and it is captured: it is out of the game for good.",
    never: "No piece may land on another, and no piece blocks the way past.",
  } satisfies Record<Hit, string>,
  hitCountedAfter: "The square that your piece has just left counts as empty.",
  drowning: "A rival that you land on at 28, 29 or 30 does not swap. It is pushed into the water, on 27.",
  safeWhileDrowning: "While a piece is in the water, the pieces on 27 to 30 are safe.",
  tutMayNotLand: "Tut cannot bump you, so he can never land where one of your pieces stands.",
  pairs: "Two pieces of one side, next to each other on the path, make a pair. Neither can be landed on.",
  blocks: "Three or more in a row make a block. The other side can neither pass it nor land on it.",
  noBlocks: "There are no blocks: you may pass any number of pieces.",
  noShelter: "There are no pairs and no blocks.",

  noHouses: "No square is special.",
  noSafe: "No square is safe.",
  safe: (squares: Numbers) =>
    plural(squares.length, {
      one: `Square ${and(squares)} is safe: nobody can land on a piece there.`,
      other: `Squares ${and(squares)} are safe: nobody can land on a piece there.`,
    }),
  stay: "You are never forced to move a piece off a safe square.",
  stayOn: (squares: Numbers) => `You are never forced to move a piece off ${or(squares)}.`,
  noStayOn: (squares: Numbers) =>
    `A piece may not stay on ${or(squares)}. It could shut its rival in for ever, and the game would never end.`,
  mustLeaveSafe: "If any of your pieces on those squares can move, you must move one of them.",
  stayWhen: "When only such pieces can move, you may stay, which is a pass.",
  waterRebirth: "A piece that lands in the water, on 27, goes back to 15.",
  waterLowest: "If 15 is taken, it goes to the first empty square, counting from 1.",
  waterHighest: "If 15 is taken, it goes to the nearest empty square before 15.",
  waterWaiting: "A piece that lands in the water, on 27, goes back to waiting.",
  waterRestarts: "A piece that lands in the water, on 27, goes back to the first empty square, counting from 1.",
  waterBarred: "No piece may land in the water while 15 is taken.",
  waterHolds: "A piece that lands in the water, on 27, stays there. Until it is out, its side moves no other piece.",
  waterSavedFour: "A 4 that is left in that same turn can take it off the board.",
  waterTry:
    "If you start your turn in the water, you may try one throw. A 4 takes the piece off the board, and you start a fresh turn. Any other throw ends your turn.",
  waterGiveUp: "Or you may give up: the piece goes back to 15, and that is your whole turn.",
  held: "A piece that was given up is held: it must make your next move.",
  heldUntil: "It is also set free if it is swapped, or if another of your pieces is pushed into the water.",
  pairsFail: "While you have a piece in the water or held, your pairs do not protect you.",
  stop: "Every piece must stop on 26. It cannot jump over that square.",
  trap: "With the trap, a piece that would overshoot 26 falls into the water.",
  trapWhen: "That counts as a move forward, and is allowed only while the water is empty.",
  stopSwap: "A swap may still carry a piece beyond 26.",
  fromStop: "From 26, a 1 lands in the water. A 2, 3 or 4 lands on 28, 29 or 30, and a 5 takes the piece off.",
  fromStopNoFive: "From 26, a 1 lands in the water. A 2, 3 or 4 lands on 28, 29 or 30.",
  claim:
    "Whoever reaches square 1 first must fill the odd squares, from 1 to 19. Their rival must fill the even ones, from 2 to 20.",
  home: "Fill your squares in order, starting with the lowest. A piece on one of them is home once your pieces stand on all the ones before it.",
  homeSafe: "A piece at home cannot be bumped.",
  homeStill: "A piece at home cannot move.",

  offOpen: "A piece goes off on any throw that takes it beyond square 30.",
  offExact: "To go off, a piece needs the exact number that takes it one step past square 30.",
  offStop:
    "From the last three squares, the only way forward is off. You need exactly a 3 from 28, a 2 from 29, or a 1 from 30.",
  offFromLastFive: "A piece must reach 26 or beyond before it can go off.",
  offFrom30: "From square 30, any throw takes a piece off.",
  offStopAnyFrom30:
    "From the last three squares, the only way forward is off. You need exactly a 3 from 28, or a 2 from 29. From 30, any throw will do.",
  offNeeds: {
    "past-row-one": "No piece goes off while its side still has one in the first row.",
    "row-three": "No piece goes off while its side still has one in the first two rows.",
  },
  offNotWhileWaiting: "Nor does one go off while another waits to enter.",
  offIsOptional: "You are never forced to take a piece off.",
  dropThrow:
    "If going off is all that a throw can do forward, you may go backward instead. If you cannot do that either, you may drop the throw.",
  nothingLeftOver: "What is left of a throw after going off is lost, and no piece may stay put to avoid a move.",
  untilEmpty: "Play goes on until the board is empty. A side with no piece left has no more turns.",
  remainder: "If some of the throw is left after going off, you may use it on one other piece.",
  remainderHow:
    "That piece must go forward by all that is left, and it may go off too. Only the number that you threw can earn another throw, never the part left over.",
  stalemate: (squares: Numbers) =>
    `You lose if you have no move, and your throw would take a piece of yours onto a rival on ${or(squares)}.`,
  stalemateOnly: "That holds even on a 6. If you cannot play for any other reason, you only pass.",
  afterlife: "When someone wins by taking their last piece off, every piece enters the afterlife, even the loser’s.",
  winHomes: "The first side with every piece home wins, even on its rival’s move.",
  draw: "If no throw would let either side play, the game is a draw.",
  drawAfter: (throws: number) => `If ${number(throws)} throws pass with no piece going off, the game is a draw.`,

  score: {
    win: "These rules keep no score, so in a series each win counts 1.",
    rows: "The winner scores 1 for each rival piece in the last row, and 3 for each in the first two rows.",
    "each-row":
      "The winner scores 1 for each rival piece in the last row, 2 for each in the middle row, and 3 for each in the first.",
    homes:
      "Reaching square 1 first scores 5. The winner scores 10. Then the loser’s pieces are brought home, and every move that this takes gives the winner 1 more.",
    "pieces-off": "Each piece that goes off scores 1, and the higher score wins. A capture scores nothing.",
  } satisfies Record<Points, string>,
  equalScores: "If the scores are equal, the game is a draw.",
  playOut:
    "The app makes those moves. It takes the lowest piece that can move, and brings in a waiting one only when none can. Passes do not count.",
};
