/** What a game gives the frame. Each has a cover and a kit in its own folder, and a line in `games/index.ts`. */
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { SignName } from "../components/Glyph";
import type { DiceName, GameParts, GameSummary, GameUpdate, GameView, TurnView } from "../platform";
import type { Who } from "../text/en/board";
import type { Addon, Marks, Square } from "./addon";
import type { BaseAnimator } from "./animator";
import type { Cast } from "./cast";
import type { Shortcuts } from "./shortcuts";
import type { Thrown } from "./Sticks";

/** The frame handles every game through these, and leaves boards, events and choices to the game's kit. */
export type Summary = GameSummary<GameParts>;
export type View = GameView<GameParts>;
export type Turn = TurnView<GameParts>;
export type Update = GameUpdate<GameParts>;

/** What lists of games show. The first screen loads every cover, so keep it small. */
export interface Cover<G extends GameParts = GameParts> {
  name: () => string;
  rulesName: (game: G["details"]) => string;
  /** The name of a seat that has none, in place of "Computer" or "Player 2". */
  standIn?: (game: GameSummary<G>, seat: number) => string | undefined;
  Picture: ComponentType<{ game: GameSummary<G> }>;
}

/** All else that it takes to play a game and to step through it. */
export interface Kit<G extends GameParts = GameParts> extends Cover<G> {
  /** Chooses the screen's layout: a long board for two, or a round one for up to six. */
  shape: "long" | "round";
  dice: (game: G["details"]) => DiceName;
  /** Makes the playable board of one open game. */
  table: (game: GameView<G>, link: TableLink<G>) => Table<G>;
  /** The board after a turn, or with none as it is set out. It is only looked at. */
  Still: ComponentType<{ game: GameView<G>; cast: Cast<G>; turn?: TurnView<G> }>;
  /** A side's piece, to stand beside its player's name. */
  Piece: ComponentType<{ game: G["details"]; side: G["side"]; winning?: boolean }>;
  /** What a side's pieces are called, under a person's name. */
  sideName?: (game: G["details"], side: G["side"]) => string;
  /** A side's score so far, in a game that keeps one as it goes. */
  Tally?: ComponentType<{ board: G["board"]; side: G["side"] }>;
  RulesSheet: ComponentType<{ game: G["details"]; onClose: () => void }>;
  /** The score, in the result. */
  Outcome?: ComponentType<{ game: GameView<G>; cast: Cast<G> }>;
  /** How to win, in a line and in a picture. */
  aim: (game: GameView<G>) => string;
  AimPicture: ComponentType<{ game: GameView<G> }>;
  /** Why a game that was played to its end is over. */
  whyItEnded: (game: GameView<G>, cast: Cast<G>) => string;
  /** Something good to say of how far a side got, to the person who lost with it. */
  comfort?: (game: GameView<G>, side: G["side"]) => string | undefined;
  /** The figure on each side of the winner's piece. */
  resultSign?: (game: GameView<G>) => SignName | undefined;
  addons: readonly Addon<G>[];
  keys: () => readonly { keys: readonly string[]; does: string }[];

  /** The sentences of a turn: its throw, and then its events. */
  narrateTurn: (turn: Omit<TurnView<G>, "kind" | "play" | "board">, cast: Cast<G>) => string[];
  /** A turn's line in the move list, which shows its throw already. A `brief` one has room for a few words. */
  listTurn: (turn: TurnView<G>, cast: Cast<G>, brief: boolean) => string;
  /** The second status line before the first throw. */
  opening?: (game: GameView<G>) => string;
  /** What to say in place of "Your turn to throw." */
  askForThrow?: (game: GameView<G>, who: Who) => string | undefined;
  /** The play, if these choices leave nothing to decide. */
  forcedPlay: (choices: G["choices"]) => string | undefined;
  /** Whether a turn left nothing to look at, so that an automatic throw may follow at once. */
  isDull?: (turn: TurnView<G>) => boolean;
}

export interface TableLink<G extends GameParts> {
  /** It changes once in a game that opens with a throw-off. */
  cast: () => Cast<G>;
  /** A person has chosen a whole play. */
  onPlay: (play: string) => void;
}

/** One open game's board. The functions that give a value read signals, so a component that calls them follows it. */
export interface Table<G extends GameParts = GameParts> {
  /** Acts out the core's events. */
  animator: BaseAnimator & {
    /** The game is won, and the loser's remaining moves are being counted. */
    playingOut?: ReadonlySignal<boolean>;
    /** Resolves to false if the events were cut short. */
    play: (events: readonly G["event"][], board: G["board"]) => Promise<boolean>;
  };
  /** Turns taps into a play. Its remark answers the last tap. */
  picker: { remark: ReadonlySignal<{ tone: string; text: string } | undefined>; cancel: () => unknown };
  /** Sets out a view's pieces and its last move, with no events. */
  show: (game: GameView<G>, marks: { thrown?: Thrown; story: readonly string[] }) => void;
  /** Offers a view's choices, or none. */
  offer: (game?: GameView<G>) => void;
  /** The decision on offer. Each is a new object. */
  offered: () => object | undefined;
  /** What the status line asks for while a decision is on offer. */
  prompt: (game: GameView<G>, who: Who) => string | undefined;
  /** Part of a play is on the board and not yet sent, so Undo takes back only that. */
  isDrafting?: () => boolean;
  /** The main button while a decision is on offer. It is disabled if it has no `press`. */
  mainAction?: () => { label: string; press?: () => void } | undefined;
  /** Previews the next play, or the previous, and leads the focus to it. */
  step: (by: 1 | -1) => void;
  focusChoice: () => void;
  /** The game's own keys. `ask` asks about a square. */
  shortcuts?: (ask: (square: Square) => void) => Shortcuts;
  /** What a square is and does, and whether a piece stands on it. */
  describeSquare?: (square: Square) => { text: string; occupied: boolean };
  /** The position in words, as paragraphs. */
  describePosition: (game: GameView<G>) => string[];
  /** `onSquare` reports a tap that was no part of choosing a play. */
  Board: ComponentType<{ game: GameView<G>; marks: Required<Marks>; onSquare: (square: Square) => void }>;
  /** The buttons that come and go with a decision. */
  Aside: ComponentType;
}
