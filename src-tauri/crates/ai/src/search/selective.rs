//! The search of master and the coach: expectimax that looks furthest down the likeliest lines. Round by round, it
//! opens ever less likely positions, and gives up on the plays that trail.

use senet_engine::GameTree;

use super::lines::Lines;
use super::{RankedIn, glance, sorted};
use crate::evaluator::{Evaluator, log_odds};

/// Only this many of a decision's plays are searched. A throw that is split can have over a hundred.
const MOST_CONTENDERS: usize = 12;
/// The probability at which a position is opened is 1 in the first round, and shrinks by this in each.
const SHRINK: f32 = 0.8;
const MOST_ROUNDS: usize = 50;
/// Even a clearly best play is searched this long, for a good figure.
const LEAST_ROUNDS: usize = 9;
/// The runner-up is searched no further once its log-odds trail by this, times the root of the round's probability. The
/// play after it has half that margin, the next a third, and so on.
const MARGIN: f32 = 0.07;
/// A search that is cut short has put right only part of the evaluator's error, since that changes slowly along a
/// line. So each play's trend over the last rounds is carried on, by this share of it.
const TREND: f32 = 0.5;
const TREND_ROUNDS: usize = 9;

/// As [`glance`], after looking at about `budget` positions, or fewer if the best play is clear. Work is counted, never
/// timed, so that a slow device plays as well as a fast one.
///
/// Looking ahead takes one side's loss for the other's gain. With more than two sides that is false, so the plays are
/// then ranked by the evaluator alone.
pub fn search<R: GameTree>(
    rules: &R,
    position: &R::Position,
    throw: u8,
    evaluator: &mut dyn Evaluator<R::Position>,
    budget: usize,
) -> Vec<RankedIn<R>> {
    let mut ranked = glance(rules, position, throw, evaluator);
    let Some(side) = R::turn(position).filter(|_| rules.sides().len() == 2 && !ranked.is_empty()) else {
        return ranked;
    };
    let mut lines = Lines::new(rules, side, evaluator, budget);
    let nodes: Vec<usize> =
        ranked.iter().take(MOST_CONTENDERS).map(|play| lines.node(play.position, play.win)).collect();
    let mut contenders: Vec<usize> = (0..nodes.len()).collect();
    let (mut rounds, mut least) = (Vec::new(), 1.0);
    while rounds.len() < if contenders.len() > 1 { MOST_ROUNDS } else { LEAST_ROUNDS } && !lines.is_spent() {
        lines.grow(contenders.iter().map(|&play| nodes[play]), least);
        let wins: Vec<f32> = nodes.iter().map(|&node| lines.win(node)).collect();
        revise(&mut ranked, &contenders, |play| wins[play]);
        contenders.sort_by(|&a, &b| wins[b].total_cmp(&wins[a]));
        let lag = |place: usize| log_odds(ranked[contenders[0]].win) - log_odds(ranked[contenders[place]].win);
        let beaten = (1..contenders.len()).find(|&place| lag(place) > MARGIN * least.sqrt() / place as f32);
        contenders.truncate(beaten.unwrap_or(usize::MAX));
        rounds.push(wins);
        least *= SHRINK;
    }
    if let Some([earlier, .., last]) = rounds.last_chunk::<{ TREND_ROUNDS + 1 }>().filter(|_| lines.is_spent()) {
        revise(&mut ranked, &contenders, |play| last[play] + TREND * (last[play] - earlier[play]));
    }
    sorted(ranked)
}

/// Gives the contenders their new chances. The other plays stay as far behind the best as they were, so that all the
/// figures can be compared.
fn revise<R: GameTree>(ranked: &mut [RankedIn<R>], contenders: &[usize], win: impl Fn(usize) -> f32) {
    let best = |win: &dyn Fn(usize) -> f32| contenders.iter().map(|&play| win(play)).fold(0.0, f32::max).min(1.0);
    let (before, after) = (best(&|play| ranked[play].win), best(&win));
    for (index, play) in ranked.iter_mut().enumerate() {
        play.win = if contenders.contains(&index) { win(index) } else { after - (before - play.win) }.clamp(0.0, 1.0);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use senet_rules::{Preset, State};

    use super::*;

    /// It knows nothing, and notes what it is asked.
    #[derive(Default)]
    struct Ignorant(Vec<State>);

    impl Evaluator<State> for Ignorant {
        fn evaluate(&mut self, _: &State, positions: &[State], chances: &mut Vec<f32>) {
            chances.extend(positions.iter().map(|_| 0.5));
            self.0.extend(positions);
        }
    }

    #[test]
    fn it_keeps_to_its_budget_and_judges_no_position_twice() {
        let (rules, mut evaluator) = (Preset::Standard.rules(), Ignorant::default());
        let plays = search(&rules, &rules.first_state(), 1, &mut evaluator, 2000).len();
        let asked = &evaluator.0[plays..];
        assert!(plays == 5 && (500..2050).contains(&asked.len()), "{}", asked.len());
        assert_eq!(asked.iter().collect::<HashSet<_>>().len(), asked.len());
    }

    #[test]
    fn it_follows_a_loop_to_the_end() {
        // The cones need a 1 (1 in 4) before the reels throw a 2 (3 in 8), and every other throw is a pass.
        let (rules, mut evaluator) = (Preset::KendallFive.rules(), Ignorant::default());
        let mut lines = Lines::new(&rules, senet_rules::Side::Cones, &mut evaluator, 100);
        let start = lines.node(rules.read_state("c=30 r=29 turn=c").unwrap(), 0.5);
        (0..MOST_ROUNDS).for_each(|_| lines.grow([start].into_iter(), 0.1));
        assert!((lines.win(start) - 8.0 / 17.0).abs() < 1e-6);
    }
}
