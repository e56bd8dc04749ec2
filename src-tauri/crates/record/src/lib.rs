//! Reads and writes `.senet` records: text that a person can read and type. `docs/players/records.md` has the format.
//!
//! ```
//! let record = senet_record::read(b"Rules: kendall-five\nCones: Ann\n2: 9-11\n3: 10-13")?;
//! assert_eq!(record.players[0].name, "Ann");
//! assert_eq!(record.game.position().to_string(), "c=1,3,5,7,11 r=2,4,6,8,13 turn=c");
//! assert_eq!(senet_record::read(senet_record::write(&record).as_bytes())?, record);
//! # Ok::<(), senet_record::RecordError>(())
//! ```

// What the records of all games share.
mod any;
mod asides;
mod computer;
mod date;
mod encoding;
mod error;
mod field;
mod header;
mod heading;
mod lines;
mod name;
mod notes;
mod outcome;
mod sitting;
mod start;
mod turn_words;
mod turns;

pub mod mehen;
mod senet;
pub mod twenty;

use senet_rules::Game;

pub use any::{AnyRecord, Reading, read_any, read_any_with};
pub use computer::LEVELS;
pub use encoding::{NotText, decode_text, decode_text_as};
pub use error::{RecordCause, RecordError, RecordNotice};
pub use senet::{read, read_with_notices, write, write_with};
pub use sitting::{Goal, Series, Sitting};

/// The most bytes that a record may have. A game takes a few thousand.
pub const SIZE_LIMIT: usize = 1 << 20;

/// The most turns that a record may have. A game of this length, with names of any usual length, is written within
/// [`SIZE_LIMIT`]. A game takes a few hundred.
pub const TURN_LIMIT: u32 = 50_000;

/// A game, finished or not, with who played it and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// A game from its first throw, or one made by [`Game::from_position`].
    pub game: Game,
    pub title: Option<String>,
    /// A house-rule set's own name.
    pub rules_name: Option<String>,
    /// By [`senet_rules::Seat::index`].
    pub players: [Player; 2],
    pub date: Option<jiff::civil::Date>,
    pub help_used: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// May be empty.
    pub name: String,
    /// The name of the computer's level, such as "easy", in lower case. Empty for a person.
    pub computer: Option<String>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record { game, title: None, rules_name: None, players: Default::default(), date: None, help_used: false }
    }
}
