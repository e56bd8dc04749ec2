//! What the computer knows of Twenty Squares.

mod inputs;
mod merit;

use std::sync::LazyLock;

use senet_rules::{Place, Play, Position, Side, Square};
use senet_twenty::{Rules, Variant};

use crate::coach::{Bands, Coached, Merit};
use crate::evaluator::race_chance;
use crate::search::expectimax;
use crate::small_network::SmallNetwork;
use crate::weights::Weights;
use crate::{Depth, Evaluator, Playable, RankedIn, playable};

const TWENTY_FILE: &str = "small/twenty";
const UR_FILE: &str = "small/ur";

static TWENTY: LazyLock<SmallNetwork> = LazyLock::new(|| SmallNetwork::built_in::<Rules>(TWENTY_FILE));
static UR: LazyLock<SmallNetwork> = LazyLock::new(|| SmallNetwork::built_in::<Rules>(UR_FILE));

impl Playable for Rules {
    fn missing_weights(&self) -> Option<&'static str> {
        Weights::named(if self.base() == Variant::Ur { UR_FILE } else { TWENTY_FILE }).missing()
    }

    fn evaluator(&self, side: Side) -> Box<dyn Evaluator + '_> {
        if self.base() == Variant::Ur { &UR } else { &TWENTY }.evaluator(*self, side)
    }

    fn analyse(&self, position: &Position, throw: u8, depth: Depth) -> Vec<RankedIn<Rules>> {
        playable::analyse(self, position, throw, depth)
    }

    /// A beginner bumps, takes a piece off, likes a rosette and pushes the front runner, with no thought of being
    /// bumped back.
    fn appeal(&self, before: &Position, side: Side, play: &RankedIn<Rules>) -> f32 {
        let Some(step) = play.play.steps().first() else { return 0.0 };
        let bumps = play.position.waiting[side.rival()] > before.waiting[side.rival()];
        let front = f32::from(step.from.square().map_or(0, Square::number)) / f32::from(self.last_square());
        let again = play.position.turn() == Some(side);
        f32::from(bumps) + 1.5 * f32::from(step.to == Place::Off) + 0.5 * f32::from(again) + 1.5 * front
    }

    fn ease(&self) -> f32 {
        if self.base() == Variant::Ur { 1.2 } else { 1.0 }
    }
}

// The figures are in points. docs/contributors/strength.md says how they are measured.
impl Coached for Rules {
    /// With few pieces, one play swings the game further, and is misjudged by more.
    fn error(&self) -> f32 {
        let points = match self.pieces() {
            ..=2 => 4.1,
            3 => 2.6,
            _ => 2.2,
        };
        points / 100.0
    }

    fn bands(&self) -> Bands {
        let losses = if self.base() == Variant::Ur { [1.00, 1.98, 3.46] } else { [1.11, 2.60, 4.37] };
        Bands::from_losses(losses, self.error())
    }

    fn baseline(&self, position: &Position, throw: u8) -> Vec<RankedIn<Rules>> {
        expectimax(self, position, throw, &mut Race(*self))
    }

    fn merits(&self, position: &Position, throw: u8, play: Play, other: Play) -> Vec<Merit> {
        merit::merits(*self, position, throw, play, other)
    }
}

/// The squares that a side's pieces have still to go.
#[inline]
fn distance_left(rules: Rules, position: &Position, side: Side) -> f32 {
    let gone: u8 = position.squares[side].iter().map(Square::number).sum();
    f32::from(position.left(side)) * f32::from(rules.last_square() + 1) - f32::from(gone)
}

/// The yardstick's rule of thumb, which sees only who is ahead.
struct Race(Rules);

impl Evaluator for Race {
    fn evaluate(&mut self, _: &Position, positions: &[Position], chances: &mut Vec<f32>) {
        chances.extend(positions.iter().map(|position| {
            let side = position.turn().unwrap_or(Side::Cones);
            race_chance(distance_left(self.0, position, side), distance_left(self.0, position, side.rival()))
        }));
    }
}
