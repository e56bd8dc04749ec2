//! The record of a game of Mehen. `docs/players/mehen.md` has the format.
//!
//! ```
//! use senet_record::mehen;
//!
//! let text = b"Rules: mehen\nRed: Ann\nBlue: Ben\nAnn 1: in-1\nAnn 3";
//! assert!(mehen::is_record(text));
//! let (record, _notices) = mehen::read(text)?;
//! assert_eq!(record.game.position().to_string(), "spaces=20 red=w,w,1 blue=w,w,w turn=red");
//! assert_eq!(mehen::read(mehen::write(&record).as_bytes())?.0, record);
//! # Ok::<(), senet_record::RecordError>(())
//! ```

mod read;
mod turn;
mod write;

use senet_mehen::Game;

use crate::Player;
pub use read::{is_record, read};
pub(crate) use read::{is_record_text, read_seated};
pub use write::{write, write_with};

const GAME: &str = crate::header::MEHEN;

const PLAYERS: &str = "Players";
const MARBLES: &str = "Marbles";
const SPACES: &str = "Spaces";
/// By seat.
const PLAYER: [&str; 6] =
    ["Red player", "Blue player", "Yellow player", "Green player", "White player", "Black player"];
const COMPUTER: [&str; 6] =
    ["Red computer", "Blue computer", "Yellow computer", "Green computer", "White computer", "Black computer"];

/// A game, finished or not, with who played it and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// A game from its first throw, or one made by [`Game::from_position`].
    pub game: Game,
    pub title: Option<String>,
    /// One for each seat.
    pub players: Vec<Player>,
    pub date: Option<jiff::civil::Date>,
    pub help_used: bool,
}
