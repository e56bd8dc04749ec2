import type { HouseRules, NewGame, PublishedRules, RuleOptions, RuleSet as SetName, RuleSets } from "../../../platform";
import { lastSeating, type Seating, twoSeats, WIN_GOALS } from "../../../play/setup";
import { sameName } from "../../../state/names";
import { names } from "../../../text/en/names";

export type RuleSet = PublishedRules | HouseRules;

export const isHouse = (set: RuleSet): set is HouseRules => "id" in set;
/** A published set goes by its name, and house rules by their id. */
export const keyOf = (set: RuleSet): SetName | number => (isHouse(set) ? set.id : set.choice.base);
export const nameOf = (set: RuleSet): string => (isHouse(set) ? set.name : names.rules[set.choice.base]);
export const allSets = (sets: RuleSets): RuleSet[] => [...sets.published, ...sets.house];

export interface Draft extends Seating {
  set: SetName | number;
  options: Pick<RuleOptions, "pieces" | "device" | "offNeeds" | "trap">;
}

/** Picks a set. A whole game against Tut asks many questions, so its short game comes first. */
export function pick(set: RuleSet): Partial<Draft> {
  const short = !isHouse(set) && set.rules.questions;
  return { set: keyOf(set), options: short ? { pieces: set.lengths[0]?.pieces } : {} };
}

/** The choices of the last game that was set up here, or else the usual ones. */
export function firstDraft(sets: RuleSets | undefined, last: NewGame | null): Draft {
  const house = sets?.house.find((set) => sameName(set.name, last?.rulesName ?? ""));
  const published = last?.rulesName === undefined ? last?.rules : undefined;
  return {
    set: house?.id ?? published?.base ?? "standard",
    options: {
      pieces: published?.pieces,
      device: published?.device,
      offNeeds: published?.offNeeds,
      trap: published?.trap,
    },
    ...lastSeating(last),
  };
}

/** The scores that a series may run to: a few games' worth under each way of scoring. */
export function goalsOf(set: RuleSet): readonly number[] {
  const rows = [5, 10, 15, 25, 50];
  return { win: WIN_GOALS, rows, "each-row": rows, "pieces-off": rows, homes: [25, 50, 75, 100, 200] }[
    set.facts.points
  ];
}

export function choiceOf(draft: Draft, set: RuleSet): RuleOptions {
  return isHouse(set) ? set.choice : { base: set.choice.base, ...draft.options };
}

export function toNewGame(draft: Draft, set: RuleSet): NewGame {
  const seating: Seating = set.rules.questions ? { ...draft, opponent: "computer", starter: 0 } : draft;
  return {
    rules: choiceOf(draft, set),
    rulesName: isHouse(set) ? set.name : undefined,
    ...twoSeats(seating, goalsOf(set)),
  };
}
