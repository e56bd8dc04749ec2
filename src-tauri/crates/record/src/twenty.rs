//! The record of a game of Twenty Squares, which is Senet's with other rules. [`read_any`](crate::read_any) reads it.
//!
//! ```
//! use senet_engine::Engine;
//! use senet_record::{AnyRecord, read_any};
//!
//! let reading = read_any(b"Rules: ur\nPieces: 2\ncones 4: in-4\ncones 0: pass")?;
//! let AnyRecord::Twenty(record) = reading.record else { unreachable!() };
//! assert_eq!(record.game.position().to_string(), "c=w,4 r=w,w turn=r");
//! # Ok::<(), senet_record::RecordError>(())
//! ```

use senet_engine::Engine;
use senet_twenty::{Game, Rules, Variant};

use crate::error::{RecordCause, RecordError};
use crate::field::Field;
use crate::header::{self, Parts, RULES, field_line};
use crate::heading::Heading;
use crate::senet::settings::{self, PIECES};
use crate::senet::{self, COMPUTER, Contents, PLAYER, RULES_NAME, Sided};
use crate::{AnyRecord, Player, Reading, Sitting};

const GAME: &str = header::TWENTY_SQUARES;

/// A game, finished or not, with who played it and when. Make one from its game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// A game from its first throw.
    pub game: Game,
    pub title: Option<String>,
    /// The cones, then the reels.
    pub players: [Player; 2],
    pub date: Option<jiff::civil::Date>,
    pub help_used: bool,
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record { game, title: None, players: Default::default(), date: None, help_used: false }
    }
}

impl Sided for Game {
    fn off(rules: &Rules) -> u8 {
        rules.last_square() + 1
    }
}

/// The text of a `.senet` file, to be saved as UTF-8.
pub fn write(record: &Record, sitting: &Sitting) -> String {
    let Record { ref game, ref title, ref players, date, help_used } = *record;
    let rules = vec![field_line(RULES, game.rules().base()), field_line(PIECES, game.rules().pieces())];
    let (title, keys) = (title.as_ref(), (&PLAYER[..], &COMPUTER[..]));
    senet::write_sided(Heading { game: GAME, title, rules, players, keys, sitting, date, help_used }, game)
}

pub(crate) fn is_record(text: &str) -> bool {
    header::is_record_of(text, GAME, |rules| variant(rules).is_some())
}

pub(crate) fn read_seated(text: &str) -> Result<Reading, RecordError> {
    let mut parts = Parts::split(text, GAME, senet::key_of)?;
    let rules = read_rules(&parts)?;
    let Contents { game, title, players, date, help_used, notices } = senet::read_contents(&mut parts, rules)?;
    let sitting = senet::read_sitting(&parts, &game, &players, false)?;
    Ok(Reading { record: AnyRecord::Twenty(Record { game, title, players, date, help_used }), sitting, notices })
}

fn variant(slug: &str) -> Option<Variant> {
    match slug.trim_start_matches("the-") {
        "twenty-squares" | "20-squares" => Some(Variant::Twenty),
        "royal-game-of-ur" => Some(Variant::Ur),
        name => name.parse().ok(),
    }
}

fn read_rules(parts: &Parts) -> Result<Rules, RecordError> {
    let is_house_rule = |field: &&Field| {
        field.key == RULES_NAME || field.key != PIECES && settings::keys().any(|setting| setting == field.key)
    };
    if let Some(field) = parts.fields.iter().find(is_house_rule) {
        return Err(RecordCause::UnknownField { field: field.key.to_owned() }.at(field.line));
    }
    let field = parts.get(RULES).ok_or(RecordCause::NoRules)?;
    let variant = variant(&field.slug()).ok_or_else(|| field.unreadable("twenty"))?;
    let Some(field) = parts.get(PIECES) else { return Ok(variant.rules()) };
    let pieces = field.number(5)?;
    let (least, most) = Rules::PIECES.into_inner();
    let error = senet_rules::RulesError::Pieces { least, most };
    Rules::new(variant, Some(pieces)).map_err(|_| RecordCause::Rules { error }.at(field.line))
}
