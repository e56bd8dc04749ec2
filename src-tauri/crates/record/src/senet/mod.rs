//! The record of a game of Senet.

mod read;
mod replay;
pub(crate) mod settings;
mod turn;
mod write;

use senet_rules::Seat;

pub(crate) use read::{CONES, Contents, REELS, key_of, read_contents, read_seated, read_sitting};
pub use read::{read, read_with_notices};
pub(crate) use turn::Sided;
pub(crate) use write::write_sided;
pub use write::{write, write_with};

const GAME: &str = crate::header::SENET;

pub(crate) const RULES_NAME: &str = "Rules name";
/// By seat.
pub(crate) const PLAYER: [&str; 2] = ["First player", "Second player"];
pub(crate) const COMPUTER: [&str; 2] = ["First computer", "Second computer"];

/// The play of a throw that was lost to a wrong answer.
const LOST: &str = "lost";

pub(crate) fn seat_word(seat: Seat) -> &'static str {
    if seat == Seat::First { "first" } else { "second" }
}
