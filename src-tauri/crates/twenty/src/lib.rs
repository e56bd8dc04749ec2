//! The rules of Twenty Squares, the game on the back of many Senet boxes. No I/O, and no randomness.
//!
//! It is played with Senet's cones and reels, so it has Senet's positions, plays, events, choices and refusals. Each
//! side numbers the squares along its own path. `docs/players/twenty.md` states the rules.
//!
//! ```
//! use senet_engine::{Action, Engine, GameTree};
//! use senet_twenty::{Game, Variant};
//!
//! let rules = Variant::Ur.rules();
//! let mut game = Game::from_position(rules, rules.read_position("c=w,3 r=3,6 turn=c")?);
//! game.act(Action::Throw(3))?;
//! game.act(Action::Play("3-6".parse()?))?;
//! assert_eq!(game.position().to_string(), "c=w,6 r=w,3 turn=r");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod game;
mod layout;
mod moves;
mod rules;

pub use game::Game;
pub use layout::Cell;
pub use rules::{Rules, RulesError, Variant};
