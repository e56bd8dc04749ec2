//! What the computer must know of a game to play it. Ranking and the levels are written once, over that.

use senet_engine::{GameTree, Status};

use crate::evaluator::{Evaluator, chance_for, outcome};
use crate::search::{RankedIn, glance, search};
use crate::{Strength, temptation};

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// The evaluator's view of each play, with no search: microseconds. For playing out many games.
    Glance,
    /// The first eighth of master's search: a few milliseconds. The coach's, for hints and whole games alike.
    Quick,
    /// Master's search: tens of milliseconds.
    Full,
}

/// The rules of a game that the computer plays: Senet, Mehen or Twenty Squares.
///
/// ```
/// use senet_ai::{Playable, Strength};
/// use senet_engine::GameTree;
///
/// let rules = senet_twenty::Variant::Ur.rules();
/// let position = rules.read_position("c=5,9 r=2,6 turn=c")?;
/// assert_eq!(rules.choose(&position, 3, Strength::Master, 0).to_string(), "5-8");
/// # Ok::<(), senet_rules::PositionError>(())
/// ```
pub trait Playable: GameTree {
    /// Judges positions for a decision of `side`. With more than two sides, it takes all the others as one.
    fn evaluator(&self, side: Self::Side) -> Box<dyn Evaluator<Self::Position> + '_>;

    /// The name of the weights that a browser must still fetch before anything here can be called.
    fn missing_weights(&self) -> Option<&'static str>;

    /// The plays of a throw with honest win chances, best first. The list is empty only when the game is over or the
    /// throw is impossible.
    // Each game writes this as one call of the shared search. A default would be compiled in the caller's crate,
    // which a debug build does not optimise.
    fn analyse(&self, position: &Self::Position, throw: u8, depth: Depth) -> Vec<RankedIn<Self>>;

    /// How much a play appeals to a beginner at first sight. Hitting a rival counts about 1.
    fn appeal(&self, before: &Self::Position, side: Self::Side, play: &RankedIn<Self>) -> f32;

    /// How much more the weakest play appeals to the gentle level than the best, when it is ahead. It is set so that
    /// random play wins about two games in five.
    fn ease(&self) -> f32;

    /// Whether even a child would think a play silly, among all those of its throw.
    fn looks_absurd(&self, _play: Self::Play, _all: &[RankedIn<Self>]) -> bool {
        false
    }

    /// The plays of a throw: the one that a level makes, then the rest, best first.
    ///
    /// Each `win` is an honest estimate, so below master the first play may not have the highest. `noise` decides where
    /// those levels go wrong: pass a fresh value for each move, and the same value to get the same play again.
    fn rank(
        &self,
        position: &Self::Position,
        throw: u8,
        level: impl Into<Strength>,
        noise: u64,
    ) -> Vec<RankedIn<Self>> {
        let level = level.into();
        if level == Strength::Master {
            return self.analyse(position, throw, Depth::Full);
        }
        let mut ranked = self.analyse(position, throw, Depth::Glance);
        let (Some(side), Some(best)) = (Self::turn(position), ranked.first()) else { return ranked };
        // Nobody overlooks the play that wins the game.
        if Self::status(&best.position) != Status::Won(side) {
            let choice = temptation::pick(self, position, side, &ranked, level, noise);
            ranked[..=choice].rotate_right(1);
        }
        ranked
    }

    /// The first play of [`Playable::rank`], or a pass when the game is over. A forced play takes no thought.
    fn choose(&self, position: &Self::Position, throw: u8, level: impl Into<Strength>, noise: u64) -> Self::Play {
        match self.legal_plays(position, throw)[..] {
            [] => Self::PASS,
            [(only, _)] => only,
            _ => self.rank(position, throw, level, noise)[0].play,
        }
    }
}

/// A side's chance before the next throw, in a game of two sides.
pub(crate) fn win_chance<R: Playable>(rules: &R, position: &R::Position, side: R::Side, depth: Depth) -> f32 {
    outcome::<R>(position, side).unwrap_or_else(|| {
        let (dice, best) = (rules.dice_at(position), |throw| rules.analyse(position, throw, depth)[0].win);
        let sum: f32 = dice.odds().iter().map(|&(throw, ways)| f32::from(ways) * best(throw)).sum();
        chance_for::<R>(side, position, sum / f32::from(dice.ways()))
    })
}

/// [`Playable::analyse`], for any game.
pub(crate) fn analyse<R: Playable>(rules: &R, position: &R::Position, throw: u8, depth: Depth) -> Vec<RankedIn<R>> {
    let Some(side) = R::turn(position) else { return Vec::new() };
    let evaluator = &mut *rules.evaluator(side);
    match depth {
        Depth::Glance => glance(rules, position, throw, evaluator),
        Depth::Quick => search(rules, position, throw, evaluator, 2_000),
        Depth::Full => search(rules, position, throw, evaluator, 24_000),
    }
}
