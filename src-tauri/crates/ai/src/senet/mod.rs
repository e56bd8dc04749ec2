//! What the computer knows of Senet, and the functions that take Senet's rules alone.

mod facts;
pub(crate) mod heuristic;
mod instinct;
mod merit;
mod puzzle;
mod stalling;

use senet_rules::{Play, Position, Rules, Side, State};

use self::facts::lands_in_water;
use self::heuristic::Heuristic;
pub use self::puzzle::{Difficulty, Puzzle, SetPuzzle};
use crate::coach::{Advice, Bands, Coached, Judgement, Merit, Ranking, Upside};
use crate::network::{Family, NetworkEvaluator};
use crate::search::expectimax;
use crate::weights::Weights;
use crate::{Depth, Evaluator, Level, Playable, Ranked, RankedIn, playable};

/// In points, as is the next. It is measured over many mixes; docs/contributors/strength.md has the method.
const HOUSE_NETWORK_ERROR: f32 = 1.7;
/// A cautious guess for a set that nobody has measured, so that the coach faults only a plainly bad play.
const UNMEASURED_ERROR: f32 = 5.0;
const UNMEASURED_EASE: f32 = 2.0;

impl Playable for Rules {
    fn missing_weights(&self) -> Option<&'static str> {
        Weights::named(Family::of(self).file()).missing()
    }

    fn evaluator(&self, _: Side) -> Box<dyn Evaluator<State> + '_> {
        Box::new(NetworkEvaluator::built_in(self))
    }

    fn analyse(&self, position: &State, throw: u8, depth: Depth) -> Vec<RankedIn<Rules>> {
        let mut ranked = playable::analyse(self, position, throw, depth);
        // The basic networks have not been seen to stall.
        if let Some(side) = position.turn().filter(|_| !Family::of(self).is_basic()) {
            stalling::demote(self, side, &mut ranked);
        }
        ranked
    }

    fn appeal(&self, before: &State, side: Side, play: &RankedIn<Rules>) -> f32 {
        instinct::appeal(self, before, side, play)
    }

    /// House rules take that of the set that they start from. A game with fewer pieces has more luck, and needs less.
    fn ease(&self) -> f32 {
        let set = self.set().description();
        let size = f32::from(self.pieces) / f32::from(set.rules.pieces);
        set.calibration.map_or(UNMEASURED_EASE, |calibration| calibration.ease) * size * size
    }

    fn looks_absurd(&self, play: Play, all: &[RankedIn<Rules>]) -> bool {
        instinct::looks_absurd(self, play, all)
    }
}

impl Coached for Rules {
    fn error(&self) -> f32 {
        let points = match (Family::of(self), self.set().description().calibration) {
            (Family::House, _) => HOUSE_NETWORK_ERROR,
            (_, Some(calibration)) => calibration.error,
            (_, None) => UNMEASURED_ERROR,
        };
        points / 100.0
    }

    /// House rules take the losses of the set that they start from.
    fn bands(&self) -> Bands {
        let losses = self.set().description().calibration.map_or([0.0; 3], |calibration| calibration.losses);
        Bands::from_losses(losses, self.error())
    }

    fn baseline(&self, position: &State, throw: u8) -> Vec<RankedIn<Rules>> {
        expectimax(self, position, throw, &mut Heuristic(self))
    }

    fn merits(&self, position: &State, throw: u8, play: Play, other: Play) -> Vec<Merit> {
        merit::merits(self, position, throw, play, other)
    }

    fn position_after(&self, position: &State, throw: u8, play: Play) -> Option<State> {
        self.every_play(position, throw).into_iter().find(|&(legal, _)| legal == play).map(|(_, after)| after)
    }

    fn warning(&self, position: &State, throw: u8, best: Play, worse: Play) -> Option<Merit> {
        let merits = lands_in_water(self, worse).then(|| merit::merits(self, position, throw, best, worse))?;
        merits.into_iter().find(|merit| merit.upside == Upside::AvoidsWater)
    }
}

impl Bands {
    /// As [`Coached::bands`].
    pub fn of(rules: &Rules) -> Bands {
        rules.bands()
    }
}

/// As [`Playable::analyse`].
pub fn analyse(rules: &Rules, position: &Position, throw: u8, depth: Depth) -> Vec<Ranked> {
    rules.analyse(&State::from(*position), throw, depth).into_iter().map(Ranked::from).collect()
}

/// As [`Playable::rank`].
pub fn rank(rules: &Rules, position: &Position, throw: u8, level: Level, noise: u64) -> Vec<Ranked> {
    rules.rank(&State::from(*position), throw, level, noise).into_iter().map(Ranked::from).collect()
}

/// As [`Playable::choose`].
pub fn choose(rules: &Rules, position: &Position, throw: u8, level: Level, noise: u64) -> Play {
    rules.choose(&State::from(*position), throw, level, noise)
}

/// As [`Coached::win_chance`].
pub fn win_chance(rules: &Rules, position: &Position, side: Side, depth: Depth) -> f32 {
    rules.win_chance(&State::from(*position), side, depth)
}

/// As [`Coached::error`].
pub fn error(rules: &Rules) -> f32 {
    rules.error()
}

/// As [`Coached::baseline`].
pub fn baseline(rules: &Rules, position: &Position, throw: u8) -> Vec<Ranked> {
    rules.baseline(&State::from(*position), throw).into_iter().map(Ranked::from).collect()
}

/// As [`Coached::merits`].
pub fn merits(rules: &Rules, position: &Position, throw: u8, play: Play, other: Play) -> Vec<Merit> {
    rules.merits(&State::from(*position), throw, play, other)
}

/// As [`Coached::advise`].
pub fn advise(rules: &Rules, position: &Position, throw: u8) -> Option<Advice> {
    rules.advise(&State::from(*position), throw)
}

/// As [`Ranking::judge`], at any depth. The coach's own is [`Depth::Quick`].
pub fn judge(rules: &Rules, position: &Position, throw: u8, play: Play, depth: Depth) -> Option<Judgement> {
    Ranking::at_depth(rules, &State::from(*position), throw, depth).judge(play)
}
