//! What records of every game share: the version line, the `Field: value` lines, and the text around them.

use std::fmt::Display;

use crate::error::{RecordCause, RecordError, excerpt};
use crate::field::Field;
use crate::lines::{Line, fold_char, is_number, lines, lines_and_notes, trim, words};
use crate::notes::without_notes;
use crate::turn_words::has_hash_number;
use crate::{NotText, SIZE_LIMIT, TURN_LIMIT, decode_text};

/// Each game's name in its version line.
pub(crate) const SENET: &str = "Senet";
pub(crate) const MEHEN: &str = "Mehen";
pub(crate) const TWENTY_SQUARES: &str = "Twenty Squares";
/// A record is written in the first version that can hold it, so that older releases read all that they can.
pub(crate) const VERSION: &str = "1";
pub(crate) const VERSION_WITH_SITTING: &str = "1.1";
pub(crate) const VERSION_WITH_POSITION_OR_RESIGNED: &str = "1.2";
const VERSIONS: [&str; 3] = [VERSION, VERSION_WITH_SITTING, VERSION_WITH_POSITION_OR_RESIGNED];
pub(crate) const TITLE: &str = "Title";
pub(crate) const RULES: &str = "Rules";
pub(crate) const POSITION: &str = "Position";
pub(crate) const DATE: &str = "Date";
pub(crate) const HELP_USED: &str = "Help used";
pub(crate) const RESULT: &str = "Result";
/// The key of the fields that are for human readers only. It may repeat.
pub(crate) const NOTE: &str = "Note";

/// A record's lines, sorted into fields and the rest, which should be turns.
#[derive(Debug)]
pub(crate) struct Parts<'a> {
    pub fields: Vec<Field<'a>>,
    /// The fields that have no value, as on a form that is not filled in.
    pub blanks: Vec<Field<'a>>,
    pub body: Vec<Line<'a>>,
    /// Notes, and all above the version line.
    pub asides: Vec<Line<'a>>,
    /// The asides that may have been meant as part of the game.
    pub strays: Vec<Line<'a>>,
    pub has_version: bool,
}

/// A record's text. Its size is checked before any other work.
pub(crate) fn open(bytes: &[u8]) -> Result<String, RecordCause> {
    open_with(bytes, decode_text)
}

pub(crate) fn open_with(
    bytes: &[u8],
    decode: impl FnOnce(&[u8]) -> Result<String, NotText>,
) -> Result<String, RecordCause> {
    if bytes.len() > SIZE_LIMIT {
        return Err(RecordCause::TooLarge { limit: SIZE_LIMIT as u32 });
    }
    let text = decode(bytes).map_err(|_| RecordCause::NotText)?;
    if trim(&text).is_empty() { Err(RecordCause::Empty) } else { Ok(text) }
}

pub(crate) fn version_line(game: &str, version: &str) -> String {
    format!("{game} record, version {version}")
}

pub(crate) fn field_line(key: &str, value: impl Display) -> String {
    format!("{key}: {value}")
}

/// A whole record: its fields, its turns, which get their numbers here, and its result. A game too long to fit the size
/// limit in that form is written with only its throws and plays.
pub(crate) fn document(fields: Vec<String>, turns: Vec<String>, result: &str) -> String {
    let join = |turns: Vec<String>| {
        let sections = [&fields[..], &turns, &[field_line(RESULT, result)]];
        let sections = sections.iter().filter(|lines| !lines.is_empty());
        sections.map(|lines| lines.join("\n") + "\n").collect::<Vec<_>>().join("\n")
    };
    let full = join((1..).zip(&turns).map(|(number, line): (u32, _)| format!("{number}. {line}")).collect());
    let after_player = |line: &String| without_notes(line.split_once(' ').map_or("", |(_, rest)| rest));
    if full.len() <= SIZE_LIMIT {
        return full;
    }
    join(turns.iter().map(|line| after_player(line).trim_end().to_owned()).collect())
}

/// The name and the value of a line that has the shape of a field.
pub(crate) fn split_field(text: &str) -> Option<(&str, &str)> {
    text.split_once(|c| matches!(fold_char(c), ':' | '=')).map(|(name, value)| (trim(name), trim(value)))
}

impl<'a> Parts<'a> {
    /// All above the version line is set aside. `key_of` is given a field's name, as lower-case words, and its value.
    pub fn split(
        text: &'a str,
        game: &str,
        key_of: impl Fn(&str, &str) -> Option<&'static str>,
    ) -> Result<Parts<'a>, RecordError> {
        if let [first, second, ..] = version_lines(text)[..]
            && first.1 != second.1
        {
            return Err(RecordCause::SecondRecord.at(second.0));
        }
        let mut versions = lines(text).filter_map(|line| Some((line.number, version(line.text, game)?)));
        let start = match (versions.next(), versions.next()) {
            (Some((line, version)), _) if !VERSIONS.contains(&&*version) => {
                return Err(RecordCause::UnknownVersion { version: excerpt(&version) }.at(line));
            }
            (_, Some((line, _))) => return Err(RecordCause::SecondRecord.at(line)),
            (first, None) => first.map_or(0, |(line, _)| line),
        };
        let (fields, blanks, body, asides, strays) = Default::default();
        let mut parts = Parts { fields, blanks, body, asides, strays, has_version: start > 0 };
        for line in lines_and_notes(text).filter(|line| line.number != start) {
            let field = split_field(line.text).filter(|_| !line.is_note()).and_then(|(name, value)| {
                Some(Field { key: key_of(&words(name).join(" "), value)?, line: line.number, value })
            });
            if line.number < start || line.is_note() && !has_hash_number(line.text) {
                parts.asides.push(line);
                // A mail has a date and a title of its own.
                parts.strays.extend(field.filter(|field| !matches!(field.key, DATE | TITLE | NOTE)).map(|_| line));
                continue;
            }
            // A mail's signature may have a title or a date of its own.
            match field.filter(|field| matches!(field.key, RESULT | NOTE) || !parts.has_ended()) {
                None if parts.body.len() == TURN_LIMIT as usize => {
                    return Err(RecordCause::TooManyTurns { limit: TURN_LIMIT }.at(line.number));
                }
                None => parts.body.push(line),
                Some(field) if field.key == NOTE || field.value.is_empty() => {
                    parts.blanks.extend((field.key != NOTE).then_some(field));
                    parts.asides.push(line);
                }
                Some(field) => {
                    // A game that was typed on past its "unfinished" has a later result.
                    parts.fields.retain(|known| known.key != RESULT || field.key != RESULT);
                    if parts.get(field.key).is_some() {
                        return Err(field.repeated());
                    }
                    parts.fields.push(field);
                    parts.asides.extend((field.key == RESULT).then_some(line));
                }
            }
        }
        parts.check_one_field_a_line(key_of)?;
        Ok(parts)
    }

    /// Refuses `Cones: Ann, Reels: Ben`, which would be read as one name.
    fn check_one_field_a_line(&self, key_of: impl Fn(&str, &str) -> Option<&'static str>) -> Result<(), RecordError> {
        let typed = |field: &&Field| self.is_typed(field) && !matches!(field.key, TITLE | POSITION);
        for field in self.fields.iter().filter(typed) {
            let Some((before, value)) = split_field(field.value) else { continue };
            let words = words(before);
            let names = [2, 1].into_iter().filter_map(|count| Some(words[words.len().checked_sub(count)?..].join(" ")));
            let mut keys = names.filter_map(|name| key_of(&name, value));
            if let Some(key) = keys.find(|&key| key != NOTE && self.get(key).is_none()) {
                return Err(RecordCause::CrowdedLine { text: excerpt(&field_line(key, value)) }.at(field.line));
            }
        }
        Ok(())
    }

    /// Whether fields, then turns, then a result have been read.
    fn has_ended(&self) -> bool {
        let (Some(first), Some(result)) = (self.fields.first(), self.get(RESULT)) else { return false };
        let turns = self.body.partition_point(|line| line.number < first.line);
        self.body.get(turns).is_some_and(|line| line.number < result.line)
    }

    pub fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// A field that says yes or no. Without it, no.
    pub fn switch(&self, key: &str) -> Result<bool, RecordError> {
        self.get(key).map_or(Ok(false), |field| field.switch().ok_or_else(|| field.unreadable("yes")))
    }
}

/// The key of a field that records of every game have, from its name as lower-case words.
pub(crate) fn common_key(name: &str) -> Option<&'static str> {
    match name {
        "rule set" | "ruleset" => Some(RULES),
        "start position" => Some(POSITION),
        "notes" | "comment" | "event" | "place" | "site" => Some(NOTE),
        _ => [TITLE, RULES, POSITION, DATE, HELP_USED, RESULT, NOTE]
            .into_iter()
            .find(|key| key.eq_ignore_ascii_case(name)),
    }
}

/// The first two version lines of any game, each with its number and its game.
fn version_lines(text: &str) -> Vec<(u32, &'static str)> {
    let games = [SENET, MEHEN, TWENTY_SQUARES];
    let game_of = |line: Line| Some((line.number, games.into_iter().find(|game| version(line.text, game).is_some())?));
    lines(text).filter_map(game_of).take(2).collect()
}

/// Whether a file says that it is a record of a game: by its version line, or else by the name in its `Rules` field.
pub(crate) fn is_record_of(text: &str, game: &str, is_its_rules: impl Fn(&str) -> bool) -> bool {
    let names_it = |(name, value): (&str, &str)| {
        common_key(&words(name).join(" ")) == Some(RULES) && is_its_rules(&words(&without_notes(value)).join("-"))
    };
    match &version_lines(text)[..] {
        [] => lines(text).filter_map(|line| split_field(line.text)).any(names_it),
        versions => versions.iter().any(|&(_, named)| named == game),
    }
}

fn version(text: &str, game: &str) -> Option<String> {
    let words = words(text);
    let (name, rest) = words.split_at_checked(game.split(' ').count())?;
    let [record, version, numbers @ ..] = rest else { return None };
    let named =
        name.join(" ").eq_ignore_ascii_case(game) && record == "record" && (version == "version" || version == "v");
    let numbered = !numbers.is_empty() && numbers.iter().all(|word| is_number(word));
    (named && numbered).then(|| numbers.join("."))
}
