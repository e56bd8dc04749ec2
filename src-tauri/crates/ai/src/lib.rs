//! The computer player and the coach.
//!
//! Every function here depends on its arguments alone. None is shown a game's seed or a future throw, and nothing
//! runs between calls. [`Playable`] and [`coach::Coached`] serve every game; the free functions take Senet alone.
//!
//! ```
//! use senet_ai::{Level, choose};
//! use senet_rules::Preset;
//!
//! let rules = Preset::Standard.rules();
//! let position = rules.read_position("c=20,25 r=12,14 turn=c")?;
//! // 25-27 would land in the water.
//! assert_eq!(choose(&rules, &position, 2, Level::Master, 0).to_string(), "20-22");
//! # Ok::<(), senet_rules::PositionError>(())
//! ```

pub mod coach;
mod evaluator;
mod level;
mod mehen;
mod network;
mod playable;
mod search;
mod senet;
mod small_network;
mod temptation;
mod twenty;
mod weights;

pub use evaluator::Evaluator;
pub use level::{Level, LevelError, Strength};
pub use playable::{Depth, Playable};
pub use search::{Ranked, RankedIn};
pub use senet::{analyse, baseline, choose, error, rank, win_chance};

/// The parts that training and measuring need. They are no promise, and change with the networks.
#[doc(hidden)]
pub mod internals {
    pub use crate::evaluator::{Replies, Reply, best, chance_for, outcome};
    pub use crate::network::*;
    pub use crate::search::{glance, search};
    pub use crate::small_network::{Encoded, MOST_SIDES, SmallNetwork, Units};
    pub use crate::weights::supply_weights;
}
