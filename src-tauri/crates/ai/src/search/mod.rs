//! Ranking the plays of a throw: at a glance, by plain expectimax, or by the selective search of master and the coach.

mod expectimax;
mod lines;
mod selective;

use senet_engine::GameTree;
use senet_rules::{Play, Position};

pub(crate) use self::expectimax::expectimax;
pub use self::selective::search;
use crate::evaluator::{Evaluator, Replies};

/// A legal play and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ranked {
    pub play: Play,
    /// The position that it leads to.
    pub position: Position,
    /// The mover's chance of winning from there, from 0 to 1. A draw counts as half a win.
    pub win: f32,
}

/// As [`Ranked`], for any game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedIn<R: GameTree> {
    pub play: R::Play,
    pub position: R::Position,
    pub win: f32,
}

impl<R: GameTree<Play = Play, Position: Into<Position>>> From<RankedIn<R>> for Ranked {
    fn from(RankedIn { play, position, win }: RankedIn<R>) -> Ranked {
        Ranked { play, position: position.into(), win }
    }
}

/// The plays of a throw as the evaluator judges them, best first. The list is empty only when the game is over or the
/// throw is impossible.
pub fn glance<R: GameTree>(
    rules: &R,
    position: &R::Position,
    throw: u8,
    evaluator: &mut dyn Evaluator<R::Position>,
) -> Vec<RankedIn<R>> {
    let Some(side) = R::turn(position) else { return Vec::new() };
    let mut replies = Replies::default();
    replies.fill_throws(rules, position, side, [(throw, 1.0)], evaluator);
    let plays = rules.legal_plays(position, throw).into_iter().zip(replies.of(throw));
    sorted(plays.map(|((play, position), reply)| RankedIn { play, position, win: reply.win }).collect())
}

/// Best first. Among equals a play that ends the game leads, so that a certain win is never put off.
fn sorted<R: GameTree>(mut ranked: Vec<RankedIn<R>>) -> Vec<RankedIn<R>> {
    let is_open = |play: &RankedIn<R>| R::turn(&play.position).is_some();
    ranked.sort_by(|a, b| b.win.total_cmp(&a.win).then(is_open(a).cmp(&is_open(b))));
    ranked
}
