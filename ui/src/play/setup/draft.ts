/** The choices that every game's set-up shares, and how they are kept. */
import { type Signal, signal } from "@preact/signals";
import { call, type GameKind, type GameParts, type Level, type NewGame, type Player } from "../../platform";
import type { AnyStartGame, SeriesGoal, SettingsChange } from "../../platform";
import { friendNumber, sameName, unnamedFriend } from "../../state/names";
import type { navigate } from "../../state/router";
import { settings } from "../../state/settings";
import { learners } from "../../state/start";
import { started } from "../../state/unplayed";

export type Change<Draft> = (change: Partial<Draft>) => void;

/** What has been changed in each game's set-up. It outlasts the screen, so that looking at another loses nothing. */
const changes: Signal<Partial<Record<GameKind, object>>> = signal({});

/** A set-up's choices: the `first` ones, with whatever has been changed since a game was last started. */
export function useDraft<Draft extends object>(kind: GameKind, first: Draft): [Draft, Change<Draft>] {
  const change: Change<Draft> = (change) => {
    changes.value = { ...changes.peek(), [kind]: { ...changes.peek()[kind], ...change } };
  };
  return [{ ...first, ...changes.value[kind] }, change];
}

/** Starts a game and opens it, by `navigate` or `replace`. */
export async function startGame(start: AnyStartGame, go: typeof navigate): Promise<void> {
  const view = started(await call("start_game", start));
  go("game", { id: view.id, view });
}

export function forgetDraft(kind: GameKind): void {
  changes.value = { ...changes.peek(), [kind]: undefined };
}

/** Choices that do not apply are kept, so that looking at another option loses nothing. */
export interface SeriesDraft {
  series: "single" | "best-of" | "first-to";
  games: number;
  points?: number;
}

export interface Seating extends SeriesDraft {
  opponent: "computer" | "friend";
  level: Level;
  names: [string, string];
  starter: 0 | 1;
  realSticks: boolean;
}

export function lastSeries(goal?: SeriesGoal): SeriesDraft {
  return {
    series: goal?.type ?? "single",
    games: goal?.type === "best-of" ? goal.games : 3,
    points: goal?.type === "first-to" ? goal.points : undefined,
  };
}

/** A player's name, unless it is one that `twoSeats` filled in. */
function typedName(player?: Player): string {
  return !player || friendNumber(player.name) ? "" : player.name;
}

/** People's names, with those of the current learner and any partner first, and none of them twice. */
export function withLearners(names: readonly string[]): string[] {
  const present = learners.value;
  return names.map((name, index) => present[index] || (present.some((other) => sameName(other, name)) ? "" : name));
}

/** The two seats of the last game that was set up, or else the usual ones. */
export function lastSeating(last: NewGame<GameParts> | null): Seating {
  const { level, playerName, friendStarts } = settings.value;
  const players: readonly Player[] = last?.players ?? [];
  const people = players.filter((player) => !player.computer);
  const [first = "", second = ""] = people.map(typedName);
  const friends = people.length > 1;
  // A set-up that was kept in the order of play may have the owner of the device second.
  const turned = friends && playerName !== "" && sameName(second, playerName);
  const [you = "", friend = ""] = withLearners(turned ? [second, first] : [first || playerName, second]);
  return {
    opponent: friends ? "friend" : "computer",
    level: players.find((player) => player.computer)?.computer ?? level,
    names: [you, friend],
    starter: (friends ? friendStarts !== turned : players[0]?.computer) ? 1 : 0,
    realSticks: last?.realSticks ?? false,
    ...lastSeries(last?.series),
  };
}

/** The settings that keep a set-up. Two friends are kept as the form names them, whoever threw first. */
export function keptSetup({ setup }: AnyStartGame, saveAs: string, seating?: Seating): SettingsChange {
  const players: readonly Player[] = setup.players;
  if (!seating || players.some((player) => player.computer)) return { [saveAs]: setup };
  const friendStarts = seating.starter === 1;
  return { [saveAs]: { ...setup, players: friendStarts ? players.toReversed() : players }, friendStarts };
}

/** The scores that a series may run to, where each win scores 1. */
export const WIN_GOALS: readonly number[] = [2, 3, 5, 7, 10];

export const pointsOf = ({ points }: SeriesDraft, goals: readonly number[]): number =>
  goals.find((goal) => goal === points) ?? goals[1] ?? 1;

export function seriesOf(draft: SeriesDraft, goals = WIN_GOALS): SeriesGoal | undefined {
  if (draft.series === "best-of") return { type: "best-of", games: draft.games };
  return draft.series === "first-to" ? { type: "first-to", points: pointsOf(draft, goals) } : undefined;
}

/** The part of a new game that a `Seating` decides. */
export function twoSeats(
  draft: Seating,
  goals?: readonly number[],
): { players: [Player, Player]; realSticks: boolean; series?: SeriesGoal } {
  const friend = draft.opponent === "friend";
  // A player with no name is known by the seat, and a rematch changes the seats, so friends always get names.
  const person = (index: 0 | 1): Player => ({
    name: draft.names[index].trim() || (friend ? unnamedFriend(index === 0 ? 1 : 2) : ""),
    computer: null,
  });
  const [you, rival] = [person(0), friend ? person(1) : { name: "", computer: draft.level }];
  return {
    players: draft.starter === 1 ? [rival, you] : [you, rival],
    realSticks: draft.realSticks && friend,
    series: seriesOf(draft, goals),
  };
}
