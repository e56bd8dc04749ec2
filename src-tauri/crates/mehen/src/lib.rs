//! The rules of Mehen, the snake game, and its computer player. No I/O, and no randomness but from a given seed.
//!
//! No ancient rules survive: these are modern, and `docs/players/mehen.md` states them.
//!
//! ```
//! use senet_mehen::{Action, Game};
//!
//! let mut game = Game::from_position("spaces=20 red=w,17 blue=w,w turn=red".parse()?);
//! game.apply(Action::Throw(3))?;
//! game.apply(Action::Play("17-head".parse()?))?;
//! assert_eq!(game.position().to_string(), "spaces=20 red=w,head2 blue=w,w turn=blue");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod engine;
mod error;
mod event;
mod game;
mod piece;
mod play;
mod position;
mod position_text;
mod rules;
mod strategy;

pub use choices::{Choice, Choices};
pub use error::{MehenError, Reason, Refusal};
pub use event::Event;
pub use game::{Action, Game, Phase, Turn};
pub use piece::{Colour, Piece, Spot};
pub use play::{Play, TextError};
pub use position::{Board, Position, Standing};
pub use rules::{DEVICE, Rules};
pub use strategy::Strategy;
