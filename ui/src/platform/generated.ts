// Generated from the Rust types by scripts/types. Do not edit.

export interface Commands {
  add_learner: { args: AddLearner; result: LearnMap };
  add_pupils: { args: AddPupils; result: PupilsAdded };
  added_questions: { args: ListQuestions; result: QuestionList };
  analyse_position: { args: AnalysePosition; result: Analysis };
  answer_lesson: { args: AnswerLesson; result: LessonUpdate };
  answer_question: { args: GiveAnswer; result: AnswerOutcome };
  answered_questions: { args: Id; result: Array<AnsweredQuestion> };
  ask_question: { args: At; result: QuestionView };
  ask_square: { args: AskSquare; result: SquareFacts };
  back_up: { args: Nothing; result: FileData };
  change_settings: { args: SettingsChange; result: Settings };
  check_play: { args: CheckPlay; result: Warning | null };
  check_rules: { args: RuleOptions; result: RulesView };
  choose_finds: { args: ChosenFinds; result: JourneyProgress };
  choose_learner: { args: Id; result: LearnMap };
  choose_partner: { args: ChoosePartner; result: LearnMap };
  class_results: { args: WhichClass; result: ClassResults };
  close_gallery: { args: CloseGallery; result: null };
  computer_play: { args: At; result: GameUpdate<SenetParts> };
  delete_added_questions: { args: Nothing; result: null };
  delete_game: { args: Id; result: null };
  delete_house_rules: { args: Id; result: null };
  delete_learner: { args: Id; result: LearnMap };
  delete_question: { args: Id; result: null };
  delete_question_set: { args: Id; result: null };
  drop_unplayed_game: { args: Id; result: boolean };
  enter_sticks: { args: EnterThrow; result: AnyGameUpdate };
  enter_throw: { args: EnterThrow; result: GameUpdate<SenetParts> };
  exercise_answer: { args: OpenExercise; result: Advice };
  export_game: { args: Id; result: FileData };
  export_questions: { args: ExportQuestions; result: FileData };
  finish_race: { args: At; result: AnyGameUpdate };
  gallery_plan: { args: Nothing; result: GalleryPlan };
  game_tip: { args: GameTip; result: Tip | null };
  game_turns: { args: Id; result: Array<TurnView<SenetParts>> };
  games_on_offer: { args: Nothing; result: GamesOnOffer };
  glossary: { args: Nothing; result: Array<GlossaryWord> };
  grade_next_game: { args: OfKind; result: number };
  hand_in: { args: WhichClass; result: FileData };
  hand_out: { args: HandOut; result: FileData };
  hint: { args: At; result: Advice };
  history: { args: Nothing; result: Array<HistoryPage> };
  import_game: { args: FileData; result: Imported };
  import_question_set: { args: ImportQuestions; result: QuestionImport };
  import_questions: { args: FileData; result: QuestionImport };
  is_decided: { args: At; result: boolean };
  journey: { args: Nothing; result: JourneyMap };
  last_restore: { args: Nothing; result: LastRestore | null };
  learn_map: { args: Nothing; result: LearnMap };
  list_deleted_games: { args: ListDeleted; result: DeletedPage };
  list_games: { args: ListGames; result: GamePage };
  list_puzzles: { args: Nothing; result: PuzzleList };
  list_turns: { args: Id; result: Array<AnyTurnView> };
  load_game: { args: Id; result: AnyGameView };
  make_play: { args: MakePlay; result: AnyGameUpdate };
  mehen_computer_play: { args: At; result: MehenUpdate };
  mehen_new_game: { args: NewGame<MehenParts>; result: MehenView };
  mehen_open_game: { args: Id; result: MehenView };
  mehen_play: { args: MakePlay; result: MehenUpdate };
  mehen_rematch: { args: At; result: MehenView };
  mehen_throw: { args: At; result: MehenUpdate };
  mehen_turns: { args: Id; result: MehenTurns };
  mehen_undo: { args: At; result: MehenView };
  new_game: { args: NewGame<SenetParts>; result: GameView<SenetParts> };
  next_visitor: { args: Nothing; result: null };
  open_class_file: { args: FileData; result: OpenedClassFile };
  open_exercise: { args: OpenExercise; result: AnyExercise };
  open_gallery: { args: OpenGallery; result: null };
  open_game: { args: Id; result: GameView<SenetParts> };
  open_lesson: { args: OpenLesson; result: LessonView };
  play: { args: MakePlay; result: GameUpdate<SenetParts> };
  play_again: { args: At; result: AnyGameView };
  play_for_computer: { args: At; result: AnyGameUpdate };
  play_in_position: { args: PlayInPosition; result: PlayedInPosition };
  play_stronger: { args: At; result: AnyGameView };
  position_in_game: { args: TurnOfGame; result: PositionInGame };
  preview_questions: { args: ImportQuestions; result: QuestionPreview };
  preview_restore: { args: FileData; result: Array<Change> };
  question_sets: { args: Nothing; result: QuestionSets };
  question_template: { args: Nothing; result: FileData };
  quick_game: { args: QuickGame; result: GameView<SenetParts> };
  rematch: { args: At; result: GameView<SenetParts> };
  remove_class: { args: WhichClass; result: null };
  rename_game: { args: RenameGame; result: null };
  rename_learner: { args: RenameLearner; result: LearnMap };
  resign: { args: Resign; result: AnyGameUpdate };
  restore: { args: FileData; result: Restored };
  results_file: { args: ResultsFile; result: FileData };
  review_game: { args: At; result: ReviewProgress };
  rule_sets: { args: Nothing; result: RuleSets };
  save_house_rules: { args: SaveHouseRules; result: HouseRules };
  save_question: { args: SaveQuestion; result: QuestionSaved };
  save_question_set: { args: SaveQuestionSet; result: number };
  set_up_position: { args: SetUpPosition; result: AnyPositionSetUp };
  start: { args: Nothing; result: Start };
  start_game: { args: AnyStartGame; result: AnyGameView };
  start_stop: { args: StartStop; result: AnyGameView };
  statistics: { args: OfKind; result: Statistics };
  study_is_help: { args: Id; result: boolean };
  take_back: { args: At; result: AnyGameView };
  throw: { args: At; result: GameUpdate<SenetParts> };
  throw_sticks: { args: At; result: AnyGameUpdate };
  tip_seen: { args: TipSeen; result: null };
  try_exercise: { args: TryExercise; result: ExerciseResult };
  undelete_game: { args: Id; result: null };
  undelete_question: { args: Id; result: null };
  undo: { args: At; result: GameView<SenetParts> };
  undo_question_import: { args: Nothing; result: null };
  undo_restore: { args: Nothing; result: RestoreUndone };
  use_translation: { args: Translation; result: null };
  win_chance: { args: At; result: number | null };
}

export type Activity = "quick-game" | "two-players" | "whole-game" | "tut" | "twenty" | "mehen" | "lesson" | "puzzle" | "history";

export type AddLearner = { name: string, };

export type AddPupils = { class: string,
/**
 * As they were typed or pasted.
 */
names: string, };

export type AddedQuestion = { id: number, set: number, question: Question, };

/**
 * A hint.
 */
export type Advice = { play: Play,
/**
 * The mover's chance of winning after it, from 0 to 1.
 */
win: number,
/**
 * One or two. None when there is no other play.
 */
merits: Array<Merit>,
/**
 * The next best play, if it is too close to be faulted.
 */
close: Play | null, };

/**
 * What earned another throw.
 */
export type AgainCause = "throw" | "square" | "off";

export type AnalysePosition = { rules: BoardRules, position: string,
/**
 * It is ignored where the side decides with no new throw.
 */
throw?: number, };

export type Analysis = {
/**
 * None once the game is over.
 */
side: Side | null, winner: Side | null,
/**
 * The cones' chance from 0 to 1, before any throw, or else after the best play.
 */
cones: number,
/**
 * The values that can be thrown here: none if the game is over, or the side decides with no new throw.
 */
throws: Array<number>,
/**
 * The throw that the plays are for: 0 for a decision with no new throw, and none until one is picked.
 */
throw: number | null, choices: Choices | null,
/**
 * Best first.
 */
plays: Array<Verdict>,
/**
 * Why the first play is better than the second.
 */
merits: Array<Merit>, };

export type AnswerLesson = { at: LessonPoint, answer: LessonAnswer, };

export type AnswerMark = "right" | "learned" | "missed";

export type AnswerOutcome = { answered: AnsweredQuestion,
/**
 * After a right answer the throw can be played. After a wrong one it has been lost.
 */
update: GameUpdate, };

export type AnsweredQuestion = { question: QuestionView,
/**
 * Places in `question.answers`.
 */
chosen: number, right: number,
/**
 * An added question may have an empty explanation, and no kind or source.
 */
explanation: string, kind: ClaimKind | null, source: Source | null, };

export type AnyExercise = Exercise<SenetParts> | Exercise<MehenParts> | Exercise<TwentyParts>;

export type AnyGameOffer = GameOffer<SenetParts> | GameOffer<MehenParts> | GameOffer<TwentyParts>;

export type AnyGameSummary = GameSummary<SenetParts> | GameSummary<MehenParts> | GameSummary<TwentyParts>;

export type AnyGameUpdate = GameUpdate<SenetParts> | GameUpdate<MehenParts> | GameUpdate<TwentyParts>;

export type AnyGameView = GameView<SenetParts> | GameView<MehenParts> | GameView<TwentyParts>;

export type AnyNewGame = NewGame<SenetParts> | NewGame<MehenParts> | NewGame<TwentyParts>;

export type AnyPositionSetUp = PositionSetUp<SenetParts> | PositionSetUp<MehenParts> | PositionSetUp<TwentyParts>;

export type AnyScene = Scene<SenetParts> | Scene<MehenParts> | Scene<TwentyParts>;

/**
 * A seat of a game with up to six. Lists by seat are in this order.
 */
export type AnySeat = "first" | "second" | "third" | "fourth" | "fifth" | "sixth";

export type AnySeriesView = SeriesView<SenetParts> | SeriesView<MehenParts> | SeriesView<TwentyParts>;

export type AnyStartGame = StartGame<SenetParts> | StartGame<MehenParts> | StartGame<TwentyParts>;

export type AnyTurnView = TurnView<SenetParts> | TurnView<MehenParts> | TurnView<TwentyParts>;

/**
 * A refused command has changed nothing. A `detail` is for a bug report, and is not translated.
 */
export type AppError = { "type": "unknown-command", name: string, } | { "type": "malformed", detail: string, } | { "type": "not-found" } | { "type": "stale" } | { "type": "not-your-turn" } | { "type": "nothing-to-undo" } | { "type": "not-over" } | { "type": "question-due" } | { "type": "wrong-throw-mode" } | { "type": "players" } | { "type": "series-goal", most: number, } | { "type": "empty-name" } | { "type": "name-taken" } | { "type": "text-too-long", most: number, } | { "type": "file-too-large", limit: number, } | { "type": "file", detail: string, } | { "type": "bad-backup", detail: string, } | { "type": "newer-backup" } | { "type": "unreadable-game", detail: string, } | { "type": "store", problem: StoreProblem, detail: string, } | { "type": "game", error: GameError, } | { "type": "rules", error: RulesError, } | { "type": "record", error: RecordError, } | { "type": "learn", error: LearnError, } | { "type": "quiz", error: QuizError, } | { "type": "coach", error: CoachError, } | { "type": "mehen", error: MehenError, } | { "type": "internal", detail: string, } | { "type": "game-too-long", most: number, } | { "type": "weights-needed", name: string, } | { "type": "backup", error: BackupError, } | { "type": "same-names" } | { "type": "position", error: PositionError, } | { "type": "name-published" } | { "type": "gallery", error: GalleryError, } | { "type": "class", error: ClassError, } | { "type": "already-over" } | { "type": "not-decided" };

export type AskSquare = { id: number, square: Square, };

/**
 * A game, as the caller last saw it. A command for any other revision is stale, so nothing is played twice.
 */
export type At = { id: number, revision: number, };

/**
 * Why a file cannot be restored.
 */
export type BackupError = { "type": "empty" } | { "type": "other-kind" } | { "type": "cut-short" } | { "type": "garbled" } | { "type": "bad-entry", part: BackupPart, };

export type BackupPart = "settings" | "house-rules" | "games" | "learners" | "questions" | "puzzles";

/**
 * Which pieces must go back when none can go forward.
 */
export type Backward = "none" | "any" | "last-three" | "before-water";

export type BadQuestionRow = {
/**
 * Where the row starts in the file, from 1.
 */
line: number,
/**
 * The row's first words. A spreadsheet numbers rows and not lines, so they help to find it.
 */
start: string, fault: QuestionFault, };

/**
 * A loss above each of these, as a win chance from 0 to 1, earns that grade.
 */
export type Bands = { slip: number, mistake: number, bigMistake: number, };

/**
 * All that a board shows of a state.
 */
export type Board = { cones: Pieces, reels: Pieces,
/**
 * The throws that the side to act has yet to play.
 */
saved?: Array<number>,
/**
 * The pieces that gave up in the water, and must make their sides' next moves.
 */
held?: Squares,
/**
 * The pieces that must wait for the one ahead of them to move.
 */
locked?: Squares,
/**
 * The pieces that are out of the game. They are not counted as off.
 */
captured?: BySide<number>, };

/**
 * The boards that the UI can draw.
 */
export type BoardFind = "shell" | "alabaster" | "rock" | "ebony" | "papyrus" | "faience";

/**
 * A game and its rules, as a set-up screen chooses them.
 */
export type BoardRules = { kind: GameKind, options: GameParts["options"], };

/**
 * One value for each side.
 */
export type BySide<T> = { cones: T, reels: T, };

export type Change = { kind: ChangeKind, count: number,
/**
 * The first few of those that have a name.
 */
names: Array<string>, };

export type ChangeKind = "game-added" | "game-parted" | "game-undeleted" | "game-continued" | "game-details" | "game-mended" | "game-joined" | "learner-added" | "learner-renamed" | "learner-moved" | "learner-joined" | "lesson-progress" | "stop-won" | "finds-chosen" | "house-rules-added" | "house-rules-changed" | "question-set-added" | "question-set-renamed" | "question-added" | "question-changed" | "question-progress" | "answer" | "puzzle-solved" | "setting" | "first-defaults";

export type CheckPlay = { id: number, revision: number, play: Play, };

/**
 * One move on offer.
 */
export type Choice = { from: Place, to: Place,
/**
 * The whole play, up to and including this move.
 */
play: Play,
/**
 * What this move does, for a preview.
 */
events: Array<Event>,
/**
 * The pieces after it.
 */
board: Board,
/**
 * The decision that follows, when a remainder can be used or a split goes on.
 */
then: Choices | null, };

/**
 * The next decision within a play: its first move, the next part of a split, or what to do with a remainder.
 */
export type Choices = { side: Side,
/**
 * The number that these moves play: the throw, a saved one, a part of a split, or a remainder.
 */
distance: number,
/**
 * At most one move from each place.
 */
moves: Array<Choice>,
/**
 * The play that makes no further move: `pass`, `stay`, `drop`, or the play so far with its remainder declined.
 */
stop: Play | null,
/**
 * Why the other moves are barred. Where the side must go backward, those refusals come before the forward ones.
 */
refusals: Array<Refusal>,
/**
 * The same decision with each other saved throw, or each other part of a split. This one has moves if any has.
 */
others?: Array<Choices>,
/**
 * The saved throws, with repeats.
 */
saved?: Array<number>,
/**
 * How much of a split throw is left to share out, this move included.
 */
split?: number, water?: WaterChoice, };

export type ChoosePartner = { id: number | null, };

/**
 * None is the app's own board, or its own pieces.
 */
export type ChosenFinds = { board: BoardFind | null, pieces: PiecesFind | null, };

/**
 * A claim as the UI shows it. In a data file its `source` is an id from `content/sources.toml`; it also reads back
 * from its own JSON.
 */
export type Claim = { text: string, kind: ClaimKind, source: Source, };

export type ClaimKind = "evidence" | "interpretation" | "modern";

export type ClassError = { "type": "no-pupils" } | { "type": "names-in-one-line" } | { "type": "no-results" } | { "type": "other-kind" } | { "type": "cut-short" } | { "type": "damaged" } | { "type": "newer" };

export type ClassResults = { pupils: Array<string>, lessons: Array<LessonResults>,
/**
 * The most missed first.
 */
questions: Array<QuestionResults>, };

export type CloseGallery = { pin: string, };

export type CoachError = { "type": "no-decision" };

/**
 * What a column holds.
 */
export type ColumnRole = "text" | "right" | "wrong" | "option" | "key" | "place" | "explanation" | "level" | "kind" | "source";

/**
 * What the winner was clearly ahead in.
 */
export type Decider = "luck" | "skill" | "both" | "neither";

export type DeletedGame = { keptUntil: number, id: number, title: string | null, updatedAt: number, summary: Summary,
/**
 * Only for a game that has other lines in the list.
 */
line: LineLabel | null, };

/**
 * Up to 20 games, the last deleted first.
 */
export type DeletedPage = { games: Array<DeletedGame>, more: boolean, };

/**
 * The thing that is thrown.
 */
export type Device = "sticks-five" | "sticks-six" | "die" | "knucklebone";

export type DiceName = "sticks-zero" | Thrown;

/**
 * How often the beginner level finds the play: mostly, now and then, or never.
 */
export type Difficulty = "easy" | "medium" | "hard";

export type EnterThrow = { id: number, revision: number, value: number, };

/**
 * One thing that happened. `side` is always the side whose piece or throw it concerns.
 */
export type Event = { "type": "threw", seat: Seat, side: Side | null, value: number, number: number, } | { "type": "won-throw-off", seat: Seat, } | { "type": "moved", side: Side, from: Place, to: Place, backward: boolean, remainder: boolean, } | { "type": "swapped", side: Side, from: Square, to: Square, } | { "type": "bumped", side: Side, from: Square, } | { "type": "washed", side: Side, to: Place, } | { "type": "claimed-homes", side: Side, } | { "type": "came-home", side: Side, squares: Squares, } | { "type": "passed", side: Side, refusals: Array<Refusal>, } | { "type": "stayed", side: Side, } | { "type": "forfeited", side: Side, } | { "type": "throws-again", side: Side, cause: AgainCause, } | { "type": "stalemated", side: Side, squares: Squares, } | { "type": "won", side: Side, } | { "type": "afterlife" } | { "type": "drawn" } | { "type": "stalled", throws: number, } | { "type": "saved", side: Side, value: number, } | { "type": "used", side: Side, value: number, } | { "type": "dropped", side: Side, value: number, } | { "type": "sank", side: Side, } | { "type": "tries", side: Side, } | { "type": "sent", side: Side, from: Square, to: Place, cause: SentCause, } | { "type": "captured", side: Side, from: Square, };

export type Exercise<G extends GameParts = SenetParts> = { kind: G["kind"], board: G["board"], choices: G["choices"], } & (G["details"]);

export type ExerciseName = { "type": "puzzle", key: string, } | { "type": "turn", id: number, number: number, };

export type ExerciseResult = {
/**
 * The play is the best, or too close to it to be faulted.
 */
solved: boolean, judgement: Judgement, advice: Advice, events: Array<Event>,
/**
 * The pieces afterwards.
 */
board: Board, };

export type ExportQuestions = {
/**
 * Without it, those of every set.
 */
set?: number, };

/**
 * A file's name and content.
 */
export type FileData = { name: string, base64: string, };

export type FileKind = "record" | "questions" | "backup" | "class" | "results";

export type Find = { "board": BoardFind } | { "pieces": PiecesFind };

/**
 * How counts fit the true odds, by Pearson's chi-squared test.
 */
export type Fit = "too-few" | "usual" | "unusual";

/**
 * How a record stands to the saved games. Of several that match, the first in this order counts.
 */
export type Found = "same" | "further" | "extended" | "nothing";

export type GalleryError = { "type": "no-activity" } | { "type": "idle-minutes", most: number, } | { "type": "pin-digits", least: number, most: number, } | { "type": "already-open" } | { "type": "wrong-pin" } | { "type": "too-many-tries" };

export type GalleryPlan = { activities: Array<Activity>,
/**
 * How long the screen waits with no touch before it makes ready for the next visitor.
 */
idleMinutes: number,
/**
 * The tags of the languages that a visitor can choose from, in the owner's order.
 */
languages: Array<string>, };

/**
 * Why an action does not fit the game.
 */
export type GameError = { "type": "over" } | { "type": "throw-due" } | { "type": "play-due" } | { "type": "impossible-throw", value: number, } | { "type": "no-question" } | { "type": "refused", refusal: Refusal, };

/**
 * The name of a game in the list. The default is the first.
 */
export type GameKind = keyof Games;

/**
 * The median throws of a game. A person against the computer lies between random play and good play.
 */
export type GameLength = { pieces: number, random: number, good: number, };

export type GameLoss = { id: number, finishedAt: number, base: VariantName, level: Level, decisions: number,
/**
 * The win chance given away a decision, from 0 to 1.
 */
loss: number, };

/**
 * What a game's set-up screen can offer.
 */
export type GameOffer<G extends GameParts = SenetParts> = { levels: Array<Level>,
/**
 * It has hints, a win chance, warnings and reviews.
 */
coached: boolean, rules: G["offer"], };

/**
 * Up to 20 games, the last played first.
 */
export type GamePage = { games: Array<SavedGame>, more: boolean, };

export type GameParts = Games[GameKind];

/**
 * Enough to show a game in a list.
 */
export type GameSummary<G extends GameParts = SenetParts> = { kind: G["kind"],
/**
 * By seat.
 */
players: G["players"],
/**
 * By seat. Unknown during a throw-off.
 */
sides: Array<G["side"] | null>, board: G["board"],
/**
 * None once the game is over.
 */
toAct: G["seat"] | null,
/**
 * The throw that waits for its play. It is 0 for a decision that comes with no throw.
 */
pendingThrow: number | null, throws: number,
/**
 * None in a game that is open, or drawn.
 */
winner: G["seat"] | null,
/**
 * Who gave the game up. Its board and its details then stay as they were.
 */
resigned?: AnySeat,
/**
 * By seat, once the game is over.
 */
points: Array<number> | null,
/**
 * The stop of the journey that it is played for.
 */
stop?: string, series: SeriesView<G> | null, help: Array<Help>,
/**
 * The text of the position that it began at, unless that was the usual start.
 */
startPosition?: string, } & (G["details"]);

export type GameTip = { id: number,
/**
 * How many turns have just been played.
 */
turns: number, };

/**
 * The game after a command, and how it got there.
 */
export type GameUpdate<G extends GameParts = SenetParts> = { game: GameView<G>, events: Array<G["event"]>,
/**
 * The turns that this command completed, for the end of the move list.
 */
turns: Array<TurnView<G>>, };

export type GameView<G extends GameParts = SenetParts> = { id: number, revision: number, title: string | null, realSticks: boolean,
/**
 * The position as text.
 */
position: string,
/**
 * Each value that can be thrown, with its number of equally likely ways.
 */
odds: Array<[number, number]>,
/**
 * The pieces before the first throw.
 */
startBoard: G["board"],
/**
 * The decision before a person, if there is one. A throw with no legal play has been passed already.
 */
choices: G["choices"] | null,
/**
 * A question must be answered before the pending throw can be played.
 */
questionDue: boolean, canUndo: boolean, lastTurn: TurnView<G> | null,
/**
 * The last turn in which a piece moved.
 */
lastMove: TurnView<G> | null,
/**
 * Once the game is over: who would have each seat in the next.
 */
rematchPlayers: G["players"] | null, kind: G["kind"],
/**
 * By seat.
 */
players: G["players"],
/**
 * By seat. Unknown during a throw-off.
 */
sides: Array<G["side"] | null>, board: G["board"],
/**
 * None once the game is over.
 */
toAct: G["seat"] | null,
/**
 * The throw that waits for its play. It is 0 for a decision that comes with no throw.
 */
pendingThrow: number | null, throws: number,
/**
 * None in a game that is open, or drawn.
 */
winner: G["seat"] | null,
/**
 * Who gave the game up. Its board and its details then stay as they were.
 */
resigned?: AnySeat,
/**
 * By seat, once the game is over.
 */
points: Array<number> | null,
/**
 * The stop of the journey that it is played for.
 */
stop?: string, series: SeriesView<G> | null, help: Array<Help>,
/**
 * The text of the position that it began at, unless that was the usual start.
 */
startPosition?: string, } & (G["details"]);

export type Games = { senet: SenetParts, mehen: MehenParts, twenty: TwentyParts };

export type GamesOnOffer = { [K in GameKind]: GameOffer<Games[K]> };

export type GiveAnswer = { id: number, revision: number,
/**
 * A place in the question's `answers`.
 */
answer: number, };

/**
 * The hieroglyphs that stand beside words, by their names in the UI.
 */
export type GlossarySign = "ankh" | "anubis" | "ba" | "board" | "crook" | "crown" | "eye" | "falcon" | "god" | "horizon" | "king" | "maat" | "mummy" | "nefer" | "obelisk" | "papyrus" | "ra" | "scarab" | "scribe" | "scroll" | "shrine" | "sun" | "sunBoat" | "thoth";

export type GlossaryWord = { id: string, word: string,
/**
 * Other spellings that open this entry, such as a plural. A `*` at either end stands for the rest of a compound.
 */
forms: Array<string>, sign: GlossarySign | null, means: string, claims: Array<Claim>, };

/**
 * From the best to the worst.
 */
export type Grade = "best" | "good" | "slip" | "mistake" | "big-mistake";

export type HandOut = { class: string,
/**
 * The id of a question set.
 */
set: number | null, settings: Partial<Settings>, };

export type Harm = "database" | "log" | "version" | "game";

/**
 * Help that a player had in a game.
 */
export type Help = "undo" | "hint" | "win-bar" | "warning" | "unspecified";

/**
 * Two plays of one throw, far enough apart for the worse to be a fault.
 */
export type Highlight = {
/**
 * An index into the review's moments.
 */
moment: number, better: Play, worse: Play,
/**
 * The mover's chance of winning after each, from 0 to 1.
 */
betterWin: number, worseWin: number,
/**
 * Why the one is better than the other.
 */
merits: Array<Merit>, };

/**
 * Either is missing from a game that has none worth showing.
 */
export type Highlights = {
/**
 * The side made the better play, and the worse was the next best.
 */
best: Highlight | null,
/**
 * The side made the worse play, and the better was the best.
 */
lesson: Highlight | null, };

export type HistoryDate = {
/**
 * Places it on the line. Years BC are negative.
 */
year: number, label: string, };

export type HistoryPage = { id: string, title: string,
/**
 * What the page is about. It states no fact, since only a claim may.
 */
summary: string, picture: HistoryPicture, parts: Array<HistoryPart>, };

export type HistoryPart = { title: string,
/**
 * Makes the part a stop on a timeline.
 */
when: HistoryDate | null, picture: HistoryPicture | null, claims: Array<Claim>, };

/**
 * The drawings that the UI has.
 */
export type HistoryPicture = "game-box" | "path" | "signs" | "lion" | "journey" | "weighing" | "nefertari" | "ani" | "sticks" | "knucklebones" | "tut" | "set-ups" | "mehen" | "sun-boat" | "hyena" | "twenty-box" | "ur-board" | "meir" | "game-text" | "drowning" | "last-squares" | "atum" | "horus" | "timeline" | "museum";

/**
 * What happens to a rival that is landed on. It succeeds [`Landing`].
 */
export type Hit = "swap" | "rebirth" | "lowest-empty" | "wait" | "cones-bump" | "capture" | "never";

export type HouseRules = { id: number, name: string,
/**
 * Later rules give `base`, `device`, `landing` and `scoring` values that their types lack: read `choice` and `facts`.
 */
rules: Rules, choice: RuleOptions, facts: RuleFacts, layout: Layout,
/**
 * The pieces as they are set out.
 */
board: Board,
/**
 * Each value that can be thrown, with its number of equally likely ways.
 */
odds: Array<[number, number]>, };

export type Id = { id: number, };

export type ImportQuestions = { file: FileData,
/**
 * The set's name. It is made if there is none. An empty name is the unnamed set's.
 */
name: string,
/**
 * A question that the set has with other answers is added beside it, and does not replace it.
 */
keepBoth?: boolean, hints?: QuestionFileHints, };

export type Imported = { game: SavedGame,
/**
 * What the record held that was left out, such as a date that could be read in two ways.
 */
notices: Array<RecordNotice>,
/**
 * Whether `game` was here before.
 */
found: Found, };

export type JourneyMap = { progress: JourneyProgress, stops: Array<MapStop>, };

/**
 * What the first screen shows of the journey.
 */
export type JourneyProgress = {
/**
 * The current learner's name. It is empty until they choose one.
 */
name: string, stops: Array<StopProgress>,
/**
 * The first stop that is not won.
 */
next: StopId | null, finds: ChosenFinds, };

/**
 * A play, measured against the best.
 */
export type Judgement = { grade: Grade,
/**
 * The win chance given away, from 0 to 1.
 */
loss: number, best: Play,
/**
 * Why `best` is better. None when the play is graded best.
 */
merits: Array<Merit>, };

/**
 * What happens to a rival that is landed on.
 */
export type Landing = "swap" | "bump" | "cones-bump";

/**
 * How pieces leave the board.
 */
export type LastHouses = "open" | "stop" | "exact";

/**
 * An import that can be undone.
 */
export type LastImport = { set: number, importedAt: number,
/**
 * How many questions an undo would take away, and how many it would put back as they were.
 */
added: number, replaced: number, };

/**
 * A restore that can be undone.
 */
export type LastRestore = { fileName: string, restoredAt: number, };

export type LastSetups = { lastNewGame: NewGame<SenetParts> | null, lastMehenGame: NewGame<MehenParts> | null, lastTwentyGame: NewGame<TwentyParts> | null };

/**
 * The fixed features of the board under a rule set.
 */
export type Layout = {
/**
 * The pieces run from 30 down to 1.
 */
reversed: boolean, hasWaiting: boolean, goesOff: boolean,
/**
 * The roles of square n, at index n - 1.
 */
roles: Array<Array<Role>>, };

export type LearnError = { "type": "unfit-answer" } | { "type": "too-many-learners", most: number, };

export type LearnMap = {
/**
 * The id of the learner whose map this is.
 */
learner: number, learners: Array<Learner>, chapters: Array<MapChapter>,
/**
 * The id of the lesson to do next. None once all are finished.
 */
next: string | null,
/**
 * The most stars that a lesson gives.
 */
mostStars: number, };

export type Learner = { id: number,
/**
 * Empty until the learner chooses one.
 */
name: string,
/**
 * How many lessons are finished, and their stars.
 */
lessons: number, stars: number,
/**
 * How many answers the learner has given to Tut.
 */
answers: number,
/**
 * Empty for a learner who is in none.
 */
class: string,
/**
 * Takes turns with the current learner at Tut's questions.
 */
isPartner: boolean, };

export type LessonAnswer = "read" | "show-me" | { "choose": number } | { "tap": number } | { "play": string };

/**
 * A picture for a step that has no board.
 */
export type LessonFigure = { "sign": number } | { "sticks": number } | { "odds": DiceName };

export type LessonFinish = { stars: number, mostStars: number,
/**
 * The chapter's title, if this was the last of its lessons to be finished.
 */
chapterDone: string | null,
/**
 * Of any game.
 */
next: LessonHeading | null,
/**
 * Of this lesson's game. None once there is no other to do.
 */
nextOfGame: LessonHeading | null, };

export type LessonHeading = {
/**
 * Progress is kept under it, so it never changes.
 */
id: string, title: string, summary: string, picture: LessonPicture,
/**
 * That of its chapter. A lesson file does not state it.
 */
game: GameKind,
/**
 * The rule set of Senet that it is about, if it is about one.
 */
rules: RuleSet | null,
/**
 * The teaching cards that link to it, and that a learner who has finished it is spared.
 */
teaches: Array<TipTopic>, };

/**
 * One of the UI's icons, or the sign of the house on a square.
 */
export type LessonPicture = "again" | "block" | "board" | "book" | "chart" | "eye" | "home" | "hourglass" | "off" | "pair" | "path" | "plus" | "pyramid" | "rosette" | "scales" | "scroll" | "snake" | "star" | "sticks" | "swap" | "trophy" | "undo" | "waves" | Square;

/**
 * A point in a lesson. An answer for any other than the learner's is stale, so nothing counts twice.
 */
export type LessonPoint = { lesson: string, step: number, plays: number, slips: number, };

export type LessonResults = { title: string,
/**
 * For each pupil; 0 until the lesson is finished.
 */
stars: Array<number>, };

/**
 * What the game's own part of the UI draws.
 */
export type LessonScene = AnyScene;

/**
 * A step as the learner sees it, without its solution.
 */
export type LessonStep = { task: LessonTask, say: string, hint: string | null, claims: Array<Claim>, figure: LessonFigure | null,
/**
 * For a chart: each throw, with its number of equally likely ways.
 */
odds: Array<[number, number]>, scene: LessonScene | null, lit: Array<number>, answers: Array<string>, };

/**
 * What a step asks of the learner.
 */
export type LessonTask = "read" | "choose" | "tap" | "play";

export type LessonUpdate = {
/**
 * The answer as it was given, or as it was shown.
 */
answer: LessonAnswer, verdict: LessonVerdict, say: string | null,
/**
 * What a play led to, be it right or wrong.
 */
scene: LessonScene | null,
/**
 * Where the learner is now: at the next step, or at this one with a wrong play taken back.
 */
then: LessonView, finish: LessonFinish | null, };

export type LessonVerdict = "right" | "wrong" | "going";

export type LessonView = { heading: LessonHeading, steps: number, at: LessonPoint, step: LessonStep, };

/**
 * How well the computer plays.
 */
export type Level = "gentle" | "beginner" | "easy" | "medium" | "hard" | "master";

/**
 * What tells a game from its other lines. It is the same on every device that has the same lines.
 */
export type LineLabel = {
/**
 * From 1.
 */
number: number, lines: number,
/**
 * How many throws it shares with the line that is most like it.
 */
sharedThrows: number, };

export type ListDeleted = { offset: number, };

export type ListGames = {
/**
 * Games with more to play, or finished ones.
 */
open: boolean, offset: number, };

export type ListQuestions = { offset: number,
/**
 * Without it, those of every set.
 */
set?: number, };

export type ListedPuzzle = { key: string, base: RuleSet, board: Board, side: Side | null, throw: number, solved: boolean,
/**
 * Its answer was shown today, so it cannot be solved until tomorrow.
 */
shown: boolean, source: PuzzleSource, };

export type MakeMehenPlay = MakePlay;

export type MakePlay = { id: number, revision: number, play: string, };

export type MapChapter = { id: string, title: string, summary: string, lessons: Array<MapLesson>, };

export type MapLesson = {
/**
 * 0 until it is finished.
 */
stars: number, underWay: boolean,
/**
 * Progress is kept under it, so it never changes.
 */
id: string, title: string, summary: string, picture: LessonPicture,
/**
 * That of its chapter. A lesson file does not state it.
 */
game: GameKind,
/**
 * The rule set of Senet that it is about, if it is about one.
 */
rules: RuleSet | null,
/**
 * The teaching cards that link to it, and that a learner who has finished it is spared.
 */
teaches: Array<TipTopic>, };

export type MapStop = { lesson: LessonHeading, lessonDone: boolean,
/**
 * The id of its unfinished game.
 */
underWay: number | null, id: StopId,
/**
 * Whom the learner meets.
 */
title: string, place: string, when: string, lines: RivalLines,
/**
 * What the rival's lines rest on.
 */
claims: Array<Claim>,
/**
 * The id of a history page.
 */
page: string, game: StopGame, prize: Prize, };

/**
 * A position as a screen shows it, by seat.
 */
export type MehenBoard = { spaces: number, seats: Array<MehenStanding>, };

export type MehenChoice = { play: MehenPlay, piece: MehenPiece, from: MehenSpot, to: MehenSpot,
/**
 * What would happen.
 */
events: Array<MehenEvent>, };

export type MehenChoices = {
/**
 * The marbles' from the last to the first, then the lion's. Empty if the throw must be passed.
 */
plays: Array<MehenChoice>, refusals: Array<MehenRefusal>, };

/**
 * A seat, named for one of the six colours of Egyptian painting. Seats are filled, and play, in this order.
 */
export type MehenColour = "red" | "blue" | "yellow" | "green" | "white" | "black";

export type MehenDetails = { rules: MehenRules, phase: MehenPhase, ending: MehenEnding | null, };

/**
 * Why a game ended, and how its winner was decided.
 */
export type MehenEnding = {
/**
 * Who has no marble left to run: all are home, or eaten.
 */
ranOut: Array<MehenColour>,
/**
 * The highest score was shared, so the first of those players to bring a marble home won.
 */
tied: boolean, };

export type MehenError = { "type": "seats" } | { "type": "marbles" } | { "type": "spaces" } | { "type": "over" } | { "type": "throw-due" } | { "type": "play-due" } | { "type": "impossible-throw", value: number, } | { "type": "must-play" } | { "type": "no-such-piece" } | { "type": "wrong-distance", play: MehenPlay, } | { "type": "refused", reason: MehenReason, };

export type MehenEvent = { "type": "threw", colour: MehenColour, value: number, number: number, } | { "type": "moved", colour: MehenColour, piece: MehenPiece, from: MehenSpot, to: MehenSpot, over: Array<MehenSpot>, } | { "type": "ate", colour: MehenColour, rival: MehenColour, piece: MehenPiece, space: number, } | { "type": "lion-freed", colour: MehenColour, } | { "type": "passed", colour: MehenColour, reason: MehenReason, } | { "type": "throws-again", colour: MehenColour, } | { "type": "won", colour: MehenColour, };

export type MehenOptions = {
/**
 * For each player: 2 to 6.
 */
marbles: number,
/**
 * 20 or 30.
 */
spaces: number, };

export type MehenParts = {
  kind: "mehen";
  seat: AnySeat;
  players: Array<Player>;
  side: MehenColour;
  play: MehenPlay;
  event: MehenEvent;
  board: MehenBoard;
  choices: MehenChoices;
  options: MehenOptions;
  details: MehenDetails;
  offer: null;
  scene: MehenSceneDetails;
};

/**
 * What the game waits for.
 */
export type MehenPhase = { "type": "throw", colour: MehenColour, } | { "type": "play", colour: MehenColour, throw: number, } | { "type": "over", winner: MehenColour, };

/**
 * One of a player's pieces. A marble keeps its `index` for the whole game.
 */
export type MehenPiece = { "type": "marble", index: number, } | { "type": "lion" };

/**
 * All that a player does with one throw. Marbles on the same spot are alike, so a play names no marble.
 */
export type MehenPlay = string;

/**
 * Why a piece cannot move on a throw.
 */
export type MehenReason = { "type": "entry-needs-one" } | { "type": "past-head", needs: number, } | { "type": "toll-due", owed: number, } | { "type": "home" } | { "type": "eaten" } | { "type": "lion-asleep" } | { "type": "lion-retired" };

/**
 * A piece that cannot move, and why.
 */
export type MehenRefusal = { piece: MehenPiece, at: MehenSpot, reason: MehenReason, };

/**
 * All that differs between games of Mehen. A value of this type has been checked.
 */
export type MehenRules = {
/**
 * 2 to 6.
 */
seats: number,
/**
 * For each player, 2 to 6.
 */
marbles: number,
/**
 * 20 or 30, the head included.
 */
spaces: number, };

export type MehenScene = Scene<MehenParts>;

/**
 * A position of Mehen holds its own rules, so a step and its scene need nothing more.
 */
export type MehenSceneDetails = object;

/**
 * Where a marble or a lion is. Spaces count from 1 at the tail; the last one is the head, which has no number here.
 */
export type MehenSpot = { "type": "asleep" } | { "type": "waiting" } | { "type": "in", space: number, } | { "type": "head", owed: number, } | { "type": "out", space: number, } | { "type": "home" } | { "type": "eaten", by: MehenColour, };

/**
 * One player's pieces and points.
 */
export type MehenStanding = { colour: MehenColour,
/**
 * By index.
 */
marbles: Array<MehenSpot>, lion: MehenSpot, home: number,
/**
 * The rival marbles that this player's lion has eaten.
 */
ate: number, score: number,
/**
 * From 1. Only players with no points share a place.
 */
place: number, };

export type MehenSummary = GameSummary<MehenParts>;

export type MehenTurn = MehenTurns[number];

export type MehenTurns = Array<TurnView<MehenParts> & { colour: MehenColour }>;

export type MehenUpdate = { game: MehenView, events: Array<MehenEvent>, turns: MehenTurns };

export type MehenView = GameView<MehenParts> & { lastTurn: MehenTurns[number] | null, lastMove: MehenTurns[number] | null };

/**
 * Something good that holds of a play, and does not hold, or holds less, of `other`.
 */
export type Merit = { upside: Upside,
/**
 * The squares that the upside is about.
 */
squares: Squares, other: Play, };

/**
 * One throw of a game, and what came of it. All figures are win chances, from 0 to 1.
 */
export type Moment = {
/**
 * The throw's number in the game, from 0.
 */
number: number, side: Side,
/**
 * The cones' chance before the throw.
 */
cones: number,
/**
 * What this throw was worth to its side, less the mean of all throws.
 */
luck: number,
/**
 * What its side lost by a wrong answer.
 */
forfeited: number,
/**
 * None when there was no choice.
 */
judgement: Judgement | null, };

export type NewGame<G extends GameParts = SenetParts> = {
/**
 * In the order of play, with a person among them.
 */
players: G["players"],
/**
 * The players are all people, who throw real sticks and enter the throws.
 */
realSticks?: boolean, series?: SeriesGoal,
/**
 * A position's text, to begin there with no throw-off. The players take the sides in order.
 */
position?: string, } & (G["options"]);

export type NewMehenGame = NewGame<MehenParts>;

/**
 * The arguments of a command that takes none.
 */
export type Nothing = Record<string, never>;

/**
 * Something that the player should be told, without being stopped.
 */
export type Notice = { "type": "recovered", keptAt: string, restoredFrom: number | null, } | { "type": "mended", harm: Harm, restoredFrom: number | null, complete: boolean, };

export type OfKind = {
/**
 * Left out, it is the first game in the list.
 */
kind?: GameKind, };

/**
 * Where all of a side's pieces must be before one goes off.
 */
export type OffNeeds = "nothing" | "past-row-one" | "row-three";

export type OpenExercise = { exercise: ExerciseName, };

export type OpenGallery = { plan: GalleryPlan, pin: string, };

export type OpenLesson = {
/**
 * Left out, it is the lesson that the map offers next.
 */
id?: string,
/**
 * With no `id`, the next lesson is taken from this game's alone.
 */
game?: GameKind,
/**
 * Gives up the attempt under way.
 */
restart?: boolean, };

export type OpenedClassFile = { isHandOut: boolean, class: string, pupils: Array<string>,
/**
 * Whether it held any pupil, question, lesson or answer that was not here yet.
 */
isNew: boolean, };

/**
 * One side's totals.
 */
export type Performance = { luck: number,
/**
 * Given away in plays.
 */
loss: number,
/**
 * Given away in wrong answers.
 */
forfeited: number, decisions: number,
/**
 * How many plays had each grade, from the best to the worst.
 */
grades: [number, number, number, number, number], };

/**
 * What the game waits for.
 */
export type Phase = { "type": "throw-off", seat: Seat, } | { "type": "throw", side: Side, } | { "type": "play", side: Side, throw: number, } | { "type": "play-out", side: Side, } | { "type": "over" };

/**
 * Where one side's pieces are.
 */
export type Pieces = { squares: Squares, waiting: number, off: number,
/**
 * The squares that this side must fill, in the race for homes.
 */
homes: Squares, atHome: Squares, };

/**
 * The sets of pieces that the UI can draw.
 */
export type PiecesFind = "glazed" | "leopards" | "lions" | "ivory";

/**
 * Where a piece can be.
 */
export type Place = "waiting" | "off" | Square;

/**
 * All that a side does with one throw.
 */
export type Play = string;

export type PlayInPosition = { rules: BoardRules, position: string, throw: number, play: string, };

export type PlayedInPosition = { events: Array<Event>, board: Board, position: string, };

/**
 * Whoever has a seat: a person, or the computer.
 */
export type Player = {
/**
 * Empty if none was given; the UI then supplies one.
 */
name: string,
/**
 * The computer's level, or none for a person.
 */
computer: Level | null, };

/**
 * What a game is worth. It succeeds [`Scoring`], which describes the first three.
 */
export type Points = "win" | "rows" | "homes" | "each-row" | "pieces-off";

/**
 * An open position, part by part.
 */
export type PositionDraft = { squares: BySide<Squares>, waiting: BySide<number>, captured: BySide<number>, turn: Side, saved: Array<number>,
/**
 * The saved throws are being played, and no more are thrown.
 */
spending: boolean, held: Squares,
/**
 * The last square of the unbroken line, from square 1, of pieces that have never moved. 0 for none.
 */
unmoved: number, };

/**
 * Why a text is no position, or why a rule set does not allow it.
 */
export type PositionError = { "type": "unreadable", "about": string } | { "type": "missing", "about": string } | { "type": "repeated", "about": string } | { "type": "no-such-square", "about": string } | { "type": "shared-square", "about": Square } | { "type": "too-many-pieces", "about": { side: Side, most: number, } } | { "type": "too-few-pieces", "about": { side: Side, pieces: number, } } | { "type": "in-the-water" } | { "type": "no-waiting" } | { "type": "no-opening" } | { "type": "already-won", "about": Side } | { "type": "not-won", "about": Side } | { "type": "past-last-square", "about": { square: string, last: number, } } | { "type": "no-draws" } | { "type": "does-not-fit", "about": string } | { "type": "on-first-square" } | { "type": "wrong-result" };

export type PositionInGame = { position: string,
/**
 * What was thrown there, if anything has been.
 */
throw: number | null, };

/**
 * Something that a position holds under some rules, beside the pieces on the board and whose turn it is.
 */
export type PositionPart = "waiting" | "captured" | "saved" | "held" | "unmoved";

export type PositionSetUp<G extends GameParts = SenetParts> = { kind: G["kind"], draft: PositionDraft,
/**
 * The parts of a draft that these rules have, beside the squares and the turn.
 */
parts: Array<PositionPart>,
/**
 * How many a side has.
 */
pieces: number, board: Board, text: string,
/**
 * Why the rules do not allow the draft.
 */
problem: PositionError | null, } & (G["details"]);

export type PositionSource = { "type": "start" } | { "type": "text", text: string, } | { "type": "draft", draft: PositionDraft, };

/**
 * The name of a published rule set.
 */
export type Preset = "standard" | "johnstone" | "kendall" | "kendall-five" | "bell" | "neely" | "tut";

export type PreviewedQuestion = { line: number, question: Question, effect: QuestionEffect, };

export type Prize = { find: Find, title: string,
/**
 * The object that it is drawn after.
 */
claim: Claim, };

export type PublishedRules = { takesHouseRules: boolean, leastPieces: number, mostPieces: number,
/**
 * The source itself offers more pieces, and a high throw of 6.
 */
hasOptions: boolean,
/**
 * What the source itself offers, besides other numbers of pieces.
 */
options: Array<SetOption>,
/**
 * The sizes on offer.
 */
lengths: Array<GameLength>,
/**
 * Later rules give `base`, `device`, `landing` and `scoring` values that their types lack: read `choice` and `facts`.
 */
rules: Rules, choice: RuleOptions, facts: RuleFacts, layout: Layout,
/**
 * The pieces as they are set out.
 */
board: Board,
/**
 * Each value that can be thrown, with its number of equally likely ways.
 */
odds: Array<[number, number]>, };

export type PupilsAdded = {
/**
 * As the class was already spelt, if it was here.
 */
class: string, added: number,
/**
 * The names that were given a number, since another pupil has them.
 */
numbered: Array<string>, };

export type PuzzleList = {
/**
 * Set by set, the easiest first.
 */
puzzles: Array<ListedPuzzle>,
/**
 * From the newest games first.
 */
mistakes: Array<ListedPuzzle>,
/**
 * The puzzle of the day, which is among `puzzles` too. It counts as solved only if that was today.
 */
daily: ListedPuzzle,
/**
 * Recent games that have not been searched for mistakes yet: see `grade_next_game`.
 */
ungraded: number, };

export type PuzzleSource = { "type": "built-in", difficulty: Difficulty, } | { "type": "mistake", finishedAt: number, loss: number, };

/**
 * A built-in question has every part. An added one may lack those after `wrong`.
 */
export type Question = { text: string, right: string, wrong: Array<string>, explanation: string,
/**
 * With none, it is asked at both levels.
 */
level: QuestionLevel | null, kind: ClaimKind | null, source: Source | null, };

export type QuestionEffect = { "type": "adds" } | { "type": "replaces", old: Question, } | { "type": "unchanged" } | { "type": "example" };

/**
 * Why a question is not taken.
 */
export type QuestionFault = { "type": "no-text" } | { "type": "no-right-answer" } | { "type": "no-wrong-answer" } | { "type": "too-many-answers", most: number, } | { "type": "same-answer", answer: string, } | { "type": "too-long", part: QuestionPart, most: number, } | { "type": "unknown-level", value: string, } | { "type": "unknown-kind", value: string, } | { "type": "stray-cell", value: string, } | { "type": "repeated", first: number, } | { "type": "built-in" } | { "type": "in-set" } | { "type": "split-cell", start: string, rest: string, } | { "type": "unreadable-cell", cell: string, } | { "type": "no-such-option", value: string, } | { "type": "several-right", value: string, } | { "type": "unclear-key", value: string, } | { "type": "keys-from-zero" } | { "type": "above-headings" };

export type QuestionFileColumn = { place: number,
/**
 * Its letter in a spreadsheet.
 */
name: string,
/**
 * How its first row starts, and the next few that hold anything.
 */
first: string, next: Array<string>, };

/**
 * What the teacher has said about a file. The rest is worked out.
 */
export type QuestionFileHints = {
/**
 * A place in the preview's `sheets`.
 */
sheet?: number,
/**
 * Such as "windows-1250".
 */
encoding?: string, layout?: QuestionLayout, };

/**
 * How a file was read.
 */
export type QuestionFileShape = {
/**
 * A workbook's sheets that may hold questions, and the place of the one that was read.
 */
sheets: Array<string>, sheet: number,
/**
 * The file does not say how its letters are encoded, so they may have been misread.
 */
hasCodePage: boolean,
/**
 * If the columns are unclear, this is only a suggestion.
 */
layout: QuestionLayout,
/**
 * Whether that has every part that a question needs.
 */
isWhole: boolean,
/**
 * Those that hold anything.
 */
columns: Array<QuestionFileColumn>, };

export type QuestionImport = { added: number,
/**
 * Questions that were here with other answers or details.
 */
updated: number, unchanged: number, refused: number,
/**
 * The first 100 rows that were refused.
 */
badRows: Array<BadQuestionRow>,
/**
 * The columns that were left out, each by its heading or else its letter.
 */
ignoredColumns: Array<string>,
/**
 * A workbook's other sheets that may hold questions.
 */
ignoredSheets: Array<string>,
/**
 * The file does not say how its letters are encoded, so they may have been misread.
 */
hasCodePage: boolean,
/**
 * The first 100 questions that were updated, as they were before.
 */
replaced: Array<Question>,
/**
 * None if the set is not there: there was nothing to make it for, or this is a preview.
 */
set: number | null, };

export type QuestionLayout = {
/**
 * Otherwise the table's first row is a question.
 */
hasHeadings: boolean,
/**
 * A column with no role is left out.
 */
columns: Array<ColumnRole | null>, };

export type QuestionLevel = "easy" | "hard";

export type QuestionList = {
/**
 * Up to `pageSize`, oldest first.
 */
questions: Array<AddedQuestion>,
/**
 * Where they start. An offset past the end gives the last page.
 */
offset: number, pageSize: number, added: number, builtIn: number,
/**
 * The size limit of a question file, in bytes.
 */
sizeLimit: number, };

/**
 * A part of a question that has a limit to its length.
 */
export type QuestionPart = "text" | "right" | "wrong" | "explanation" | "source";

export type QuestionPreview = { shape: QuestionFileShape,
/**
 * None while the columns are unclear. The teacher points at them, in `hints.layout`.
 */
report: QuestionImport | null,
/**
 * The first 2,000.
 */
questions: Array<PreviewedQuestion>, };

export type QuestionResults = {
/**
 * The question and its right answer. None if it is not on this device.
 */
words: [string, string] | null,
/**
 * For each pupil; none if it was not asked.
 */
marks: Array<AnswerMark | null>,
/**
 * How many pupils answered it, and how many of them ever missed it.
 */
answeredBy: number, missedBy: number,
/**
 * The wrong answer that was given most often.
 */
commonWrong: string | null, };

export type QuestionSaved = { "type": "saved", id: number, } | { "type": "refused", fault: QuestionFault, };

export type QuestionSet = { id: number,
/**
 * What the setting `questionSet` holds to choose it.
 */
uid: string,
/**
 * Empty for the set of questions that came with none.
 */
name: string, questions: number,
/**
 * Whether any of them is for one level only.
 */
hasLevels: boolean, };

export type QuestionSets = { sets: Array<QuestionSet>,
/**
 * The one that Tut asks from alone.
 */
inUse: number | null,
/**
 * How many questions Tut has of his own.
 */
builtIn: number, lastImport: LastImport | null, };

/**
 * A question that is waiting. Nothing in it tells which answer is right.
 */
export type QuestionView = { text: string, answers: Array<string>,
/**
 * The learner has missed it before.
 */
again: boolean,
/**
 * Whose question it is, while two learners take turns.
 */
learner?: string, };

export type QuickGame = {
/**
 * Three pieces a side.
 */
short?: boolean,
/**
 * For a player's first game: with no throw-off, it is known from the start whose pieces are whose.
 */
first?: boolean, };

export type QuizError = { "type": "no-question" } | { "type": "no-such-answer" } | { "type": "not-text" } | { "type": "no-headings" } | { "type": "double-heading", line: number, heading: string, } | { "type": "unclosed-quote", line: number, } | { "type": "no-rows" } | { "type": "unclear-columns" } | { "type": "other-headings", line: number, } | { "type": "workbook", error: WorkbookError, };

/**
 * Which way the pieces run, and to what end.
 */
export type Race = "off" | "homes";

/**
 * A point that some sources state and others leave open. Where it is left open it is our reading, and gets a †.
 */
export type Reading = "first-free" | "sticks" | "high-throw" | "never-again" | "again-six" | "backward-last-three" | "blocks-backward" | "not-past-first" | "no-shelter" | "safe-squares" | "no-safe" | "off-open";

/**
 * The rule that a play breaks. Each variant says what [`Refusal::squares`] holds for it.
 */
export type Reason = "no-piece" | "wrong-distance" | "own-piece" | "pair" | "block" | "safe" | "rival-at-home" | "at-home" | "no-bumping" | "row-one-bar" | "too-far-to-go-off" | "must-stop" | "exact-throw" | "past-first-square" | "entry-throw" | "opening-piece" | "must-go-forward" | "no-backward" | "must-play" | "cannot-stay" | "no-remainder" | "threw-zero" | "row-two-bar" | "still-waiting" | "not-freed" | "occupied" | "in-water" | "needs-four" | "held" | "water-barred" | "must-leave-safe" | "new-piece-first" | "already-moved" | "rest-unplayable" | "split-unfinished" | "one-way" | "past-second-square" | "lost-turn" | "not-saved" | "must-save" | "choose-in-water" | "not-in-water";

/**
 * `text`, `field` and `value` quote the record, cut to a short length.
 */
export type RecordCause = { "type": "too-large", limit: number, } | { "type": "too-many-turns", limit: number, } | { "type": "not-text" } | { "type": "empty" } | { "type": "no-rules" } | { "type": "unknown-version", version: string, } | { "type": "second-record" } | { "type": "unknown-field", field: string, } | { "type": "repeated-field", field: string, } | { "type": "bad-value", field: string, value: string, example: string, } | { "type": "rules", error: RulesError, } | { "type": "unreadable-turn", text: string, } | { "type": "missing-throw" } | { "type": "missing-play" } | { "type": "wrong-side", due: Side, } | { "type": "wrong-seat", due: Seat, } | { "type": "throw-off", play: Play, } | { "type": "play-out", play: Play, } | { "type": "game", error: GameError, } | { "type": "wrong-result", text: string, } | { "type": "unreadable-mehen-turn", text: string, } | { "type": "wrong-colour", due: MehenColour, } | { "type": "mehen", error: MehenError, } | { "type": "note-or-turn", text: string, } | { "type": "crowded-line", text: string, } | { "type": "unknown-level", level: string, } | { "type": "tut-seats" } | { "type": "computer-with-real-sticks" } | { "type": "position", error: PositionError, };

/**
 * A refused record. Nothing of it has been read.
 */
export type RecordError = {
/**
 * Counted from 1, as an editor does. Empty when the whole text is at fault.
 */
line: number | null, cause: RecordCause, };

/**
 * Something that was left out of a record whose game was read. Show it to the user.
 */
export type RecordNotice = { "type": "ambiguous-date", line: number, text: string, readings: [string, string], } | { "type": "unreadable-date", line: number, text: string, } | { "type": "text-after-result", line: number, } | { "type": "left-out", line: number, text: string, } | { "type": "other-result", line: number, text: string, };

/**
 * A refused play: the rule, the move that was tried, and the squares at fault.
 */
export type Refusal = { reason: Reason, from: Place | null, backward: boolean, squares: Squares, };

export type RenameGame = { id: number,
/**
 * An empty title removes it.
 */
title: string, };

export type RenameLearner = { id: number, name: string, };

export type Resign = { id: number, revision: number, seat: AnySeat, };

export type RestoreUndone = {
/**
 * How many of the restored things stay, because they were played or edited since.
 */
kept: number, };

/**
 * How many things of each kind were added or changed.
 */
export type Restored = { settings: number, houseRules: number, games: number,
/**
 * Learners, and their progress in lessons and on the journey.
 */
learning: number,
/**
 * Questions, and progress in them.
 */
questions: number, puzzles: number, };

export type ResultRow = { base: VariantName,
/**
 * With options or house rules.
 */
changed: boolean,
/**
 * Of several computer players, the strongest.
 */
level: Level, won: number,
/**
 * Those of `won` in which some help was used.
 */
wonWithHelp: number, lost: number, drawn: number, };

/**
 * The UI words the cells, in the teacher's language.
 */
export type ResultsFile = { class: string, rows: Array<Array<string>>, };

/**
 * A reviewed game. All figures are win chances, from 0 to 1.
 */
export type Review = { moments: Array<Moment>,
/**
 * The cones' chance after the last moment.
 */
cones: number, sides: BySide<Performance>,
/**
 * In the order of play.
 */
turningPoints: Array<TurningPoint>,
/**
 * None in a game that is open, or drawn.
 */
decider: Decider | null,
/**
 * Of the gap between the sides in luck and their gap in skill, the first one's share. It means something only
 * where `decider` names one of them, or both.
 */
luckShare: number, bands: Bands, };

export type ReviewProgress = { "type": "working", done: number, } | { "type": "done", review: Review, highlights: BySide<Highlights>, };

/**
 * All are make-believe.
 */
export type RivalLines = { hello: string, beaten: string, unbeaten: string, };

/**
 * What a square does under a rule set.
 */
export type Role = "entry" | "safe" | "lucky" | "stalemate" | "water" | "rebirth" | "stop" | "exact-exit" | "row-one" | "claim" | "home" | "row-two" | "any-exit" | "holds" | "water-barred" | "water-restarts" | "trap" | "takes-hits" | "capture" | "drowns" | "must-leave";

export type RuleChoice = RuleOptions;

/**
 * How the pieces come onto the board.
 */
export type RuleEntry = "on-board" | "any-throw" | "some-throws" | "after-hit";

/**
 * The settings as they work out together, house rules included.
 */
export type RuleFacts = { entry: RuleEntry, thrown: Thrown, hit: Hit, points: Points, offNeeds: OffNeeds, exactExits: boolean,
/**
 * By that rule, by the stop on 26, or because no throw is above 5.
 */
offOnlyFromLastFive: boolean,
/**
 * Staying needs a safe square.
 */
mayStay: boolean,
/**
 * The squares on which a piece never has to move.
 */
stayOn: Squares,
/**
 * An exact exit leaves no remainder.
 */
hasRemainders: boolean,
/**
 * That of the published set with as many pieces, if it was measured.
 */
length: GameLength | null, look: SetLook,
/**
 * The points of these rules that are our reading of their source.
 */
readings: Array<Reading>, };

/**
 * A published set, and the settings that differ from it. Unchecked until [`RuleOptions::rules`].
 *
 * ```
 * use senet_rules::{RuleSet, RuleOptions};
 *
 * let mut short = RuleOptions::from(RuleSet::Standard);
 * short.pieces = Some(3);
 * assert_eq!(short.rules()?.start().to_string(), "c=1,3,5 r=2,4,7 turn=r opening");
 * # Ok::<(), senet_rules::RulesError>(())
 * ```
 */
export type RuleOptions = { base: RuleSet, pieces?: number, device?: Device,
/**
 * Left out, it follows the device: its high throw earns another if the set's own does.
 */
again?: Throws, pairs?: boolean, blocks?: boolean, backward?: Backward, safe?: Squares, lastHouses?: LastHouses, water?: Water, hit?: Hit, offNeeds?: OffNeeds,
/**
 * Left out, exits are exact with the stop on 26 and not without it.
 */
exactExits?: boolean, anyThrowLeaves30?: boolean, waterHolds?: boolean, waterBarred?: boolean, savesThrows?: boolean,
/**
 * It matters only with the die.
 */
fiveLosesTurn?: boolean, againAfterPass?: boolean, throwOff?: boolean, remainders?: boolean, stay?: boolean,
/**
 * [`Rules::for_new_game`] sets it.
 */
noStayOn?: Squares,
/**
 * [`Rules::for_new_game`] sets it.
 */
drawAfter?: number,
/**
 * Only where the source offers it.
 */
trap?: boolean, };

/**
 * The name of a published rule set.
 */
export type RuleSet = "standard" | "johnstone" | "kendall" | "kendall-five" | "bell" | "neely" | "tut" | "kendall-full" | "jequier" | "piccione" | "bell-capture";

export type RuleSets = { published: Array<PublishedRules>, house: Array<HouseRules>,
/**
 * Each device, with the values that it can show.
 */
devices: Array<[Device, Throws]>, mayBeSafe: Squares, };

/**
 * Everything that decides play. Get one from [`RuleSet::rules`] or [`crate::RuleOptions::rules`].
 *
 * A stored game holds this whole value, so that a change to a preset never changes the game. The types of
 * `base`, `device`, `landing` and `scoring` are closed, so for later rules those hold only the nearest value: read
 * [`Rules::set`], [`Rules::thrown`], [`Rules::hit`] and [`Rules::points`].
 */
export type Rules = {
/**
 * The published set that this one is, or starts from. It names the rules, and decides nothing in play.
 */
base: Preset, race: Race, pieces: number, device: Device,
/**
 * The throws that earn another.
 */
again: Throws,
/**
 * A throw in `again` earns another even when it cannot be played.
 */
againAfterPass: boolean,
/**
 * Going off earns another throw.
 */
againAfterOff: boolean,
/**
 * Landing on one of these earns another throw.
 */
lucky: Squares,
/**
 * The throws on which a waiting piece enters. With none, the pieces start on the board.
 */
entry: Throws,
/**
 * A throw-off decides the sides, and each side's first move is fixed.
 */
opening: boolean, landing: Landing, pairs: boolean, blocks: boolean, backward: Backward, safe: Squares,
/**
 * A piece on a safe square never has to move.
 */
stay: boolean,
/**
 * With no legal play, a side loses if one of its pieces would have landed on a rival on one of these.
 */
stalemate: Squares, water: Water, lastHouses: LastHouses,
/**
 * A piece goes off only from 26 or beyond, however high the throw.
 */
offFromLastFive: boolean,
/**
 * No piece goes off while its side has one in row 1.
 */
rowOneBar: boolean,
/**
 * What is left of a throw after going off may move another piece.
 */
remainders: boolean, scoring: Scoring,
/**
 * The cones answer a question before each move, and lose the throw if they are wrong.
 */
questions: boolean,
/**
 * A win by going off shows all the pieces entering the afterlife.
 */
afterlife: boolean,
/**
 * After the throw-off and its move, the cones choose freely.
 */
freeOpening?: boolean,
/**
 * A piece that has never moved waits until the one that was set out just ahead of it has.
 */
inOrder?: boolean,
/**
 * A play shares the whole throw out among pieces. One that enters earns a throw, and must begin its play.
 */
splits?: boolean,
/**
 * A turn begins with all its throws, which are then played in any order.
 */
savesThrows?: boolean,
/**
 * The die's 5 is not thrown again, but ends the turn.
 */
fiveLosesTurn?: boolean,
/**
 * A backward move never lands on a rival.
 */
backwardToEmpty?: boolean,
/**
 * If a piece on a safe square can move, one of them must.
 */
mustLeaveSafe?: boolean,
/**
 * The safe squares that give no right to stay. See [`Rules::for_new_game`].
 */
noStayOn?: Squares,
/**
 * A piece stays on 27, and its side moves no other, until a 4 takes it off or the side gives up.
 */
waterHolds?: boolean,
/**
 * No piece lands on 27 while 15 is taken.
 */
waterBarred?: boolean,
/**
 * The water does not try 15 first.
 */
waterSkips15?: boolean,
/**
 * A rival that is landed on at 28 to 30 goes to 27. While a piece is on 27, those squares are safe.
 */
drowning?: boolean,
/**
 * A piece that gives up must make its side's next move. Until then, and in the water, the side's pairs fail.
 */
holdsReborn?: boolean,
/**
 * A move that overshoots the stop on 26 falls into the water, if that is empty.
 */
trap?: boolean,
/**
 * Past the stop on 26, any move that reaches or passes 31 goes off.
 */
looseExits?: boolean,
/**
 * A piece on 30 needs no exact throw.
 */
anyThrowLeaves30?: boolean,
/**
 * No piece goes off while its side has one in row 1 or 2.
 */
rowTwoBar?: boolean,
/**
 * If going off is a throw's only forward play, the side may go backward or, failing that, drop the throw.
 */
offIsOptional?: boolean,
/**
 * The game is a draw once this many throws pass with no piece going off. With 0 there is no such limit. See
 * [`Rules::for_new_game`].
 */
drawAfter?: number, };

/**
 * Why a choice of rules cannot be played.
 */
export type RulesError = { "type": "unknown-rules", name: string, } | { "type": "fixed-rules", base: Preset, } | { "type": "pieces", least: number, most: number, } | { "type": "endless-turn" } | { "type": "never-thrown", throw: number, } | { "type": "safe-squares", squares: Squares, } | { "type": "last-houses" } | { "type": "water" } | { "type": "not-an-option", base: RuleSet, } | { "type": "hit" };

export type RulesView = {
/**
 * Later rules give `base`, `device`, `landing` and `scoring` values that their types lack: read `choice` and `facts`.
 */
rules: Rules, choice: RuleOptions, facts: RuleFacts, layout: Layout,
/**
 * The pieces as they are set out.
 */
board: Board,
/**
 * Each value that can be thrown, with its number of equally likely ways.
 */
odds: Array<[number, number]>, };

export type SaveHouseRules = {
/**
 * Left out for a new set.
 */
id?: number, name: string, choice: RuleOptions, };

export type SaveQuestion = {
/**
 * None for a new question.
 */
id: number | null, set: number, question: Question, };

export type SaveQuestionSet = {
/**
 * None for a new set.
 */
id: number | null, name: string, };

export type SavedGame = { id: number, title: string | null, updatedAt: number, summary: Summary,
/**
 * Only for a game that has other lines in the list.
 */
line: LineLabel | null, };

/**
 * A step's board as the UI draws it.
 */
export type Scene<G extends GameParts = SenetParts> = { game: G["kind"],
/**
 * The pieces before the learner's last play, and the throw that it used.
 */
before: G["board"], used: number | null,
/**
 * That play, and the rivals' replies.
 */
events: Array<G["event"]>, board: G["board"],
/**
 * The learner's next throw, as its event.
 */
throw: G["event"] | null,
/**
 * That throw waits for a tap.
 */
byHand: boolean, choices: G["choices"] | null, } & (G["scene"]);

export type Score = { points: BySide<number>, parts: Array<ScorePart>, };

/**
 * One line of a score: `count` things of a kind, worth `points` in all.
 */
export type ScorePart = { side: Side, reason: ScoreReason, count: number, points: number, };

export type ScoreReason = "win" | "rivals-in-row-three" | "rivals-further-back" | "first-home" | "play-out-moves" | "rivals-in-row-two" | "rivals-in-row-one" | "pieces-off";

/**
 * What a win is worth.
 */
export type Scoring = "win" | "rows" | "homes";

/**
 * A player. The first seat throws first, and has the cones unless a throw-off decides otherwise.
 */
export type Seat = "first" | "second";

export type SenetDetails = { base: RuleSet,
/**
 * The name of the house rules, if they have one.
 */
rulesName: string | null, ruleSet: RulesView,
/**
 * Who has the cones. None until the throw-off is over.
 */
cones: Seat | null,
/**
 * Never `play-out`, which the core plays at once.
 */
phase: Phase, score: Score | null, };

export type SenetOptions = { rules: RuleOptions,
/**
 * The name of the house rules, if they have one.
 */
rulesName?: string, };

export type SenetParts = {
  kind: "senet";
  seat: Seat;
  players: [Player, Player];
  side: Side;
  play: Play;
  event: Event;
  board: Board;
  choices: Choices;
  options: SenetOptions;
  details: SenetDetails;
  offer: null;
  scene: SenetSceneDetails;
};

export type SenetScene = Scene<SenetParts>;

export type SenetSceneDetails = { base: RuleSet,
/**
 * The step is about these rules, so their name is shown.
 */
named: boolean, layout: Layout, device: Thrown, guided: boolean, arrows: Array<[Square, Square]>, };

export type SenetSummary = GameSummary<SenetParts>;

/**
 * Why a piece is moved with no throw to move it.
 */
export type SentCause = "hit" | "drowned" | "gave-up" | "stranded";

export type SeriesGoal = { "type": "first-to", points: number, } | { "type": "best-of", games: number, };

export type SeriesView<G extends GameParts = SenetParts> = {
/**
 * This game's number, from 1.
 */
number: number, over: boolean,
/**
 * None in a series that is still open, or drawn.
 */
winner: G["seat"] | null, goal: SeriesGoal,
/**
 * How many games are finished.
 */
played: number,
/**
 * By seat.
 */
points: Array<number>,
/**
 * By seat.
 */
wins: Array<number>, };

/**
 * How the source draws the board and the pieces.
 */
export type SetLook = "classic" | "neely" | "tut";

/**
 * A variant that a source offers.
 */
export type SetOption = "high-six" | "row-one-bar" | "trap";

export type SetUpPosition = { rules: BoardRules, source: PositionSource, };

export type Settings = { speed: Speed, autoThrow: boolean,
/**
 * A game has offered automatic throws, and need not again.
 */
autoThrowOffered: boolean, autoForcedMoves: boolean,
/**
 * An extra throw that a player has earned counts as a forced move.
 */
autoExtraThrows: boolean,
/**
 * A tap chooses a piece, and a second tap makes its move.
 */
confirmMoves: boolean, moveMarks: boolean, sound: boolean, vibration: boolean, squareNumbers: boolean, theme: Theme,
/**
 * A language's tag. None follows the device.
 */
language: string | null, teaching: boolean, winBar: boolean, mistakeWarning: boolean,
/**
 * The level of the opponent that "Play" gives.
 */
level: Level,
/**
 * The player's name in a game that "Play" starts.
 */
playerName: string,
/**
 * No screen reads it. It is kept for callers and backups that have it.
 */
lessonOfferDismissed: boolean,
/**
 * The games that have been introduced, with their aim, before a first throw.
 */
introduced: Array<GameKind>,
/**
 * In the last game that was set up for two people, the one who was named second threw first.
 */
friendStarts: boolean,
/**
 * Which of Tut's questions are asked.
 */
questionLevel: QuestionLevel,
/**
 * The uid of the set that Tut asks from alone.
 */
questionSet: string | null, } & (LastSetups);

export type SettingsChange = Partial<Settings>;

/**
 * One of the two sets of pieces.
 */
export type Side = "cones" | "reels";

export type Source = { name: string,
/**
 * A popular or hobby page, as against a museum, a scholar or a work of reference.
 */
popular: boolean, };

export type Speed = "slow" | "normal" | "fast" | "instant";

/**
 * A square, numbered 1 to 30 along the path.
 */
export type Square = number;

/**
 * What the game's rules and position add to a square's roles.
 */
export type SquareFacts = { square: Square,
/**
 * The one throw that takes a piece off from here, where only one does.
 */
exitThrow: number | null,
/**
 * What keeps the piece here from being landed on.
 */
guard: SquareGuard | null, lesson: LessonHeading | null, };

export type SquareGuard = "pair" | "block" | "home";

/**
 * A set of squares. It iterates in ascending order.
 */
export type Squares = Array<number>;

export type Start = { version: string, settings: Settings,
/**
 * The game that "Continue" resumes.
 */
lastGame: SavedGame | null,
/**
 * The names of the current learner and any partner, which a new game gives to its players. The first may be empty.
 */
learners: Array<string>,
/**
 * What visitors are offered, if the gallery is open.
 */
gallery: GalleryPlan | null, journey: JourneyProgress,
/**
 * The core has a translation, perhaps from before the page was loaded again.
 */
isTranslated: boolean,
/**
 * Each is given once.
 */
notices: Array<Notice>, };

export type StartGame<G extends GameParts = SenetParts> = { kind: G["kind"], setup: NewGame<G>, };

export type StartStop = { id: StopId, };

/**
 * Finished games of one kind that are not deleted.
 */
export type Statistics = {
/**
 * Games against the computer.
 */
results: Array<ResultRow>, betweenPeople: number,
/**
 * Imported games count for their throws alone.
 */
imported: number,
/**
 * So do games that began at a position.
 */
fromPosition: number,
/**
 * Recent games against the computer, the oldest first.
 */
losses: Array<GameLoss>,
/**
 * Recent games that are not in `losses` yet: see `grade_next_game`.
 */
ungraded: number, throws: Array<ThrowTable>, };

export type StopGame = { kind: GameKind, about: string,
/**
 * A test measures it.
 */
minutes: number, level: Level, };

/**
 * The UI has a face and a landmark for each. Wins are stored under these names, so they never change.
 */
export type StopId = "hesy-ra" | "puabi" | "serpent" | "meir" | "hatshepsut" | "tut" | "ani" | "nefertari" | "lion" | "carter";

export type StopProgress = { id: StopId,
/**
 * In English, since the first screen asks for it before it has a language.
 */
title: string, won: boolean, };

export type StoreProblem = "disk-full" | "read-only" | "locked" | "damaged" | "newer" | "foreign" | "disk";

export type Summary = { "kind": "unreadable" } | AnyGameSummary;

export type Theme = "system" | "light" | "dark";

export type ThrowRow = { thrower: Thrower,
/**
 * In the order of the table's `odds`.
 */
counts: Array<number>, fit: Fit, };

/**
 * Only the first says anything about the app's sticks.
 */
export type ThrowSource = "app" | "by-hand" | "imported";

/**
 * The throws of one device, from one source.
 */
export type ThrowTable = { source: ThrowSource, device: DiceName,
/**
 * Each value that can be thrown, with its true share.
 */
odds: Array<[number, number]>, rows: Array<ThrowRow>, };

/**
 * With no computer to play against, cones and reels are counted apart, and all other sides by who plays them.
 */
export type Thrower = "person" | "computer" | "cones" | "reels";

/**
 * What is thrown. It succeeds [`Device`].
 */
export type Thrown = "sticks-five" | "sticks-six" | "die" | "knucklebone" | "die-four" | "die-six";

/**
 * A set of throw values, each from 1 to 6.
 */
export type Throws = Array<number>;

export type Tip = { topic: TipTopic,
/**
 * The squares that it is about, in the order that its sentence needs.
 */
squares: Array<Square>, lesson: LessonHeading | null, };

export type TipSeen = { topic: TipTopic, };

/**
 * What a card can be about. Of several at once the first is shown, so the rare ones come first.
 */
export type TipTopic = "throw-off" | "opening" | "stalemate" | "claim" | "home" | "forfeit" | "lost-turn" | "trap" | "drowned" | "sank" | "gave-up" | "held" | "water-barred" | "water-restart" | "rebirth-taken" | "water-out" | "water" | "lucky" | "off-again" | "off-optional" | "new-piece" | "split" | "saved" | "remainder" | "stay" | "backward" | "block" | "row-one" | "row-two" | "still-waiting" | "not-freed" | "must-leave" | "too-far" | "must-stop" | "exact-throw" | "safe" | "no-bumping" | "no-landing" | "swap" | "bump" | "sent-back" | "captured" | "pair" | "off" | "off-scores" | "rebirth" | "happiness" | "three-truths" | "re-atum" | "horus" | "entry-throw" | "entry" | "pass" | "high-five" | "high-six" | "extra-throw";

/**
 * With no texts, all is in English. Nothing translated is ever stored.
 */
export type Translation = { texts: Record<string, string>, };

export type TryExercise = { exercise: ExerciseName, play: Play, };

export type TurnKind = "throw-off" | "play" | "forfeit" | "play-out";

export type TurnOfGame = { id: number,
/**
 * Counted from 0. One past the last is the game as it stands.
 */
turn: number, };

/**
 * One line of the move list.
 */
export type TurnView<G extends GameParts = SenetParts> = {
/**
 * The turn's number, from 0.
 */
number: number, kind: TurnKind, seat: G["seat"], side: G["side"] | null, throw: number,
/**
 * False for a decision that came with no throw, such as the play of a saved one.
 */
thrown: boolean, play: G["play"],
/**
 * What happened after the throw.
 */
events: Array<G["event"]>,
/**
 * The pieces afterwards.
 */
board: G["board"], };

export type TurningCause = "lucky-throw" | "unlucky-throw" | "mistake" | "wrong-answer" | "lead-for-good";

export type TurningPoint = {
/**
 * An index into the review's moments.
 */
moment: number, cause: TurningCause,
/**
 * The win chance gained or lost.
 */
size: number, };

/**
 * One of the board's twenty squares.
 */
export type TwentyCell = {
/**
 * 0 is the reels' row, 1 the middle row and 2 the cones' row.
 */
row: number,
/**
 * From 0, at the end where the paths join.
 */
column: number,
/**
 * Its number along the path.
 */
square: Square,
/**
 * The only side whose path it lies on. None in the middle row.
 */
side: Side | null, rosette: boolean, };

/**
 * The first seat always has the cones.
 */
export type TwentyDetails = { base: TwentyVariant, ruleSet: TwentyRulesView, phase: Phase, };

export type TwentyOffer = {
/**
 * Each board, with its usual number of pieces.
 */
variants: Array<TwentyRulesView>, leastPieces: number, mostPieces: number, };

export type TwentyOptions = { rules: { base: TwentyVariant, pieces?: number, }, };

export type TwentyParts = {
  kind: "twenty";
  seat: Seat;
  players: [Player, Player];
  side: Side;
  play: Play;
  event: Event;
  board: Board;
  choices: Choices;
  options: TwentyOptions;
  details: TwentyDetails;
  offer: TwentyOffer;
  scene: TwentySceneDetails;
};

/**
 * All that differs between games of Twenty Squares. A value of this type has been checked.
 */
export type TwentyRules = { base: TwentyVariant,
/**
 * For each side, 1 to 7.
 */
pieces: number, };

/**
 * The rules, with what the UI needs to draw and describe them.
 */
export type TwentyRulesView = { rules: TwentyRules, cells: Array<TwentyCell>, lastSquare: number,
/**
 * The pieces as they are set out.
 */
board: Board,
/**
 * Each value that can be thrown, with its number of equally likely ways.
 */
odds: Array<[number, number]>, };

export type TwentySceneDetails = { ruleSet: TwentyRulesView, guided: boolean, arrows: Array<[Square, Square]>, };

/**
 * Which board is played on.
 */
export type TwentyVariant = "twenty" | "ur";

/**
 * What a [`Merit`] says. A count of throws takes the board as the play leaves it, whoever throws next.
 */
export type Upside = { "type": "wins" } | { "type": "avoids-water" } | { "type": "goes-off", pieces: number, } | { "type": "swaps" } | { "type": "bumps" } | { "type": "claims-homes" } | { "type": "comes-home" } | { "type": "throws-again" } | { "type": "enters" } | { "type": "makes-block" } | { "type": "keeps-block" } | { "type": "makes-pair" } | { "type": "keeps-pair" } | { "type": "reaches-safety" } | { "type": "keeps-safety" } | { "type": "reaches-stop" } | { "type": "leaves-row-one", left: number, } | { "type": "escapes" } | { "type": "fewer-risks" } & Ways | { "type": "fewer-drownings" } & Ways | { "type": "fewer-stuck" } & Ways | { "type": "more-shots" } & Ways | { "type": "more-exits" } & Ways | { "type": "holds-up" } & Ways | { "type": "traps" } & Ways | { "type": "goes-further", by: number, } | { "type": "stays-behind" } | { "type": "moves-hindmost" } | { "type": "moves-foremost" } | { "type": "looks-ahead" } | { "type": "captures" } | { "type": "sends-back", to: number, } | { "type": "sinks" } | { "type": "reaches-row-three", left: number, } | { "type": "tries-for-four" } | { "type": "leaves-water" } | { "type": "keeps-throws-useful" } | { "type": "sets-up-hit" } | { "type": "fewer-captures" } & Ways | { "type": "more-captures" } & Ways | { "type": "more-extra-throws" } & Ways;

export type VariantName = "standard" | "johnstone" | "kendall" | "kendall-five" | "bell" | "neely" | "tut" | "kendall-full" | "jequier" | "piccione" | "bell-capture" | "mehen" | "twenty" | "ur";

/**
 * One play of a ranking.
 */
export type Verdict = { play: Play,
/**
 * The mover's chance of winning after it, from 0 to 1.
 */
win: number, grade: Grade, };

/**
 * A play is a big mistake. It does not give the best play away.
 */
export type Warning = {
/**
 * The win chance that it would give away, from 0 to 1.
 */
loss: number, };

/**
 * Where a piece goes from square 27.
 */
export type Water = "dry" | "lowest-empty" | "highest-below" | "waiting";

/**
 * The choice of a side that starts its turn in the water.
 */
export type WaterChoice = {
/**
 * None if even a 4 could not take the piece off.
 */
try: Play | null, giveUp: Choice, };

/**
 * A number of throws after this play and after the other, out of the device's equally likely ways.
 */
export type Ways = { ways: number, otherWays: number, of: number, };

export type WhichClass = { class: string, };

export type WorkbookError = { "type": "unreadable" } | { "type": "old-or-locked" } | { "type": "too-large-unpacked", limit: number, } | { "type": "too-many-cells", most: number, } | { "type": "too-many-sheets", most: number, };
