//! Plain expectimax, the yardstick of the networks: the mean over throws of the best play, in every line.

use foldhash::HashMap;
use senet_engine::GameTree;

use super::{RankedIn, glance, sorted};
use crate::evaluator::{Evaluator, Replies, chance_for, outcome};

/// How many throws it looks past the play itself.
const THROWS: u8 = 2;

/// As [`glance`], after looking ahead. The game has two sides.
pub(crate) fn expectimax<R: GameTree>(
    rules: &R,
    position: &R::Position,
    throw: u8,
    evaluator: &mut dyn Evaluator<R::Position>,
) -> Vec<RankedIn<R>> {
    let Some(side) = R::turn(position) else { return Vec::new() };
    let mut ranked = glance(rules, position, throw, evaluator);
    let mut tree = Tree { rules, evaluator, known: HashMap::default() };
    ranked.iter_mut().for_each(|play| play.win = tree.chance(&play.position, side, THROWS).clamp(0.0, 1.0));
    sorted(ranked)
}

struct Tree<'a, R: GameTree> {
    rules: &'a R,
    evaluator: &'a mut dyn Evaluator<R::Position>,
    /// The chance of the side that throws, by position and depth.
    known: HashMap<(R::Position, u8), f32>,
}

impl<R: GameTree> Tree<'_, R> {
    /// The chance of `side`, one or more throws on.
    fn chance(&mut self, position: &R::Position, side: R::Side, depth: u8) -> f32 {
        let Some(mover) = R::turn(position) else { return outcome::<R>(position, side).expect("the game is over") };
        if !self.known.contains_key(&(*position, depth)) {
            let (mut replies, mut mean) = (Replies::default(), 0.0);
            replies.fill(self.rules, position, mover, self.evaluator);
            for (odds, replies) in replies.by_throw() {
                let wins = replies
                    .iter()
                    .map(|reply| if depth == 1 { reply.win } else { self.chance(&reply.position, mover, depth - 1) });
                mean += odds * wins.fold(0.0, f32::max);
            }
            self.known.insert((*position, depth), mean);
        }
        chance_for::<R>(side, position, self.known[&(*position, depth)])
    }
}

#[cfg(test)]
mod tests {
    use senet_rules::{Preset, Rules, Side, State};

    use super::*;
    use crate::senet::heuristic::Heuristic;

    fn by_definition(rules: &Rules, position: &State, side: Side, depth: u8) -> f32 {
        let Some(mover) = position.turn() else { return outcome::<Rules>(position, side).unwrap() };
        let mut chances = Vec::new();
        if depth == 0 {
            Heuristic(rules).evaluate(position, &[*position], &mut chances);
        } else {
            chances.extend(rules.dice().odds().iter().map(|&(throw, ways)| {
                let plays = rules.legal_plays(position, throw).into_iter();
                let best = plays.map(|(_, after)| by_definition(rules, &after, mover, depth - 1)).fold(0.0, f32::max);
                best * f32::from(ways) / f32::from(rules.dice().ways())
            }));
        }
        chance_for::<Rules>(side, position, chances.iter().sum())
    }

    #[test]
    fn it_agrees_with_the_definition() {
        let endings = [(Preset::Standard, "c=22,28 r=19,24 turn=r".parse().unwrap())];
        for (set, position) in Preset::ALL.map(|set| (set, set.rules().first_state())).into_iter().chain(endings) {
            let rules = set.rules();
            let ranked = expectimax(&rules, &position, 4, &mut Heuristic(&rules));
            assert!(!ranked.is_empty());
            for play in ranked {
                let expected = by_definition(&rules, &play.position, position.turn().unwrap(), THROWS);
                assert!((play.win - expected).abs() < 1e-5, "{set} {}: {} for {expected}", play.play, play.win);
            }
        }
    }
}
