//! Whoever can be measured: a level, or one of the yardsticks.

use std::fmt;
use std::str::FromStr;

use senet_ai::coach::Coached;
use senet_ai::internals::{Network, NetworkEvaluator, glance};
use senet_ai::{Depth, RankedIn, Strength};
use senet_rules::{Rules, State};

use crate::train::read_weights;
use crate::{LabError, Result};

/// The rules of a game on which players can be measured: Senet or Twenty Squares.
pub trait Measurable: Coached<Position: From<State> + Into<State>> {
    /// Weight files and wrong answers are Senet's alone.
    fn as_senet(&self) -> Option<&Rules> {
        None
    }

    /// The plays of a throw, as a weight file ranks them.
    fn rank_by(&self, _network: &Network, _position: &Self::Position, _throw: u8) -> Option<Vec<RankedIn<Self>>> {
        None
    }
}

impl Measurable for Rules {
    fn as_senet(&self) -> Option<&Rules> {
        Some(self)
    }

    fn rank_by(&self, network: &Network, state: &State, throw: u8) -> Option<Vec<RankedIn<Rules>>> {
        Some(glance(self, state, throw, &mut NetworkEvaluator::new(network, self)))
    }
}

impl Measurable for senet_twenty::Rules {}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Contender {
    Level(Strength),
    /// Any legal play, each as likely as the next.
    Random,
    /// Plain expectimax over a rule of thumb.
    Expectimax,
    /// The network with no search and no slips.
    Network,
    /// The network with the short search of a game's review.
    Review,
    /// Weights from a file, with no search and no slips.
    Weights(&'static Network),
}

impl Contender {
    pub fn can_play(self, rules: &impl Measurable) -> bool {
        rules.as_senet().is_some() || !matches!(self, Contender::Weights(_))
    }

    /// The plays of a throw, with this player's choice first.
    ///
    /// # Panics
    /// Unless [`Contender::can_play`].
    pub fn rank<R: Measurable>(self, rules: &R, position: &R::Position, throw: u8, noise: u64) -> Vec<RankedIn<R>> {
        match self {
            Contender::Level(level) => rules.rank(position, throw, level, noise),
            Contender::Expectimax => rules.baseline(position, throw),
            Contender::Network => rules.analyse(position, throw, Depth::Glance),
            Contender::Review => rules.analyse(position, throw, Depth::Quick),
            Contender::Weights(network) => rules.rank_by(network, position, throw).expect("a weight file plays Senet"),
            Contender::Random => {
                let mut ranked = rules.analyse(position, throw, Depth::Glance);
                if let Some(choice) = noise.checked_rem(ranked.len() as u64) {
                    ranked[..=choice as usize].rotate_right(1);
                }
                ranked
            }
        }
    }

    /// The position after this player's play. A forced play takes no thought.
    pub fn play<R: Measurable>(self, rules: &R, position: &R::Position, throw: u8, noise: u64) -> R::Position {
        match rules.legal_plays(position, throw)[..] {
            [] => *position,
            [(_, only)] => only,
            _ => self.rank(rules, position, throw, noise)[0].position,
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Contender::Level(level) => level.name(),
            Contender::Random => "random",
            Contender::Expectimax => "expectimax",
            Contender::Network => "network",
            Contender::Review => "review",
            Contender::Weights(_) => "weights",
        })
    }
}

impl FromStr for Contender {
    type Err = LabError;

    /// A name, or the path of a weight file, which stays in memory for the rest of the run.
    fn from_str(text: &str) -> Result<Contender> {
        if text.ends_with(".bin") {
            return Ok(Contender::Weights(Box::leak(Box::new(read_weights(text.as_ref())?))));
        }
        let mut yardsticks =
            [Contender::Random, Contender::Expectimax, Contender::Network, Contender::Review].into_iter();
        let yardstick = yardsticks.find(|player| player.to_string().eq_ignore_ascii_case(text.trim()));
        yardstick.or(text.parse().ok().map(Contender::Level)).ok_or(LabError::UnknownPlayer)
    }
}
