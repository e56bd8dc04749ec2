//! Which of a row's options its key names: by a letter, a number or the answer's words.

use super::super::question::{Fault, key};
use super::heading::{Heading, Role, label};
use super::language::{meaning, plain_digit, word};
use super::row::excerpt;

/// A filled option, with the number that its column goes by.
pub(super) type Choice<'a> = (usize, &'a str);

/// A letter or a number that names an option.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub number: usize,
    pub is_letter: bool,
}

/// Reads "B", "(b)", "2", "2.0", "٢", "ب" and "Option B".
pub(super) fn place(key: &str) -> Option<Place> {
    // An Arabic keyboard or spreadsheet adds unseen marks of direction.
    let key: String =
        key.chars().filter(|c| !matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}')).map(plain_digit).collect();
    let key = key.trim_start_matches(['(', '[', '#']).trim_end_matches([')', ']', '.', ':']);
    let key = key.strip_suffix(".0").unwrap_or(key).to_lowercase();
    let arabic = || label(&word(&key)).filter(|_| key.chars().all(|c| ('\u{621}'..='\u{655}').contains(&c)));
    let number = label(&key).or_else(arabic).or_else(|| Heading::option(&key))?;
    Some(Place { number, is_letter: !key.contains(|c: char| c.is_ascii_digit()) })
}

/// Takes apart "B) An ox".
fn labelled(text: &str) -> Option<(usize, &str)> {
    let (start, rest) =
        text.split_once(' ').filter(|(start, _)| start.chars().count() <= 3 && start.ends_with([')', '.', ':']))?;
    Some((place(start)?.number, rest.trim_start()))
}

/// The game shuffles the answers, so labels that every option repeats in its text are taken off.
pub(super) fn unlabelled(options: Vec<Choice<'_>>) -> Vec<Choice<'_>> {
    let own: Option<Vec<_>> =
        options.iter().map(|(number, text)| labelled(text).filter(|it| it.0 == *number)).collect();
    own.filter(|own| own.len() > 1).unwrap_or(options)
}

/// What two answers share if they are one number in other digits, or one truth value in other languages.
fn sense(text: &str) -> String {
    meaning(text, &["true", "false"]).map_or_else(|| key(text).chars().map(plain_digit).collect(), str::to_owned)
}

/// The options that one key could mean, by their places in the row's list.
#[derive(Clone, Copy, Debug)]
pub(super) struct Readings {
    place: Option<Place>,
    by_place: Option<usize>,
    by_words: Option<usize>,
}

impl Readings {
    pub fn of(written: &str, options: &[Choice]) -> Readings {
        let find = |text: &str, key: fn(&str) -> String| {
            let wanted = key(text);
            options.iter().position(|(_, option)| key(option) == wanted)
        };
        let words = |text: &str| find(text, key).or_else(|| find(text, sense));
        let both = || labelled(written).and_then(|(number, text)| words(text).filter(|&at| options[at].0 == number));
        let place = place(written);
        let by_place = place.and_then(|place| options.iter().position(|(number, _)| *number == place.number));
        Readings { place, by_place, by_words: words(written).or_else(both) }
    }

    /// Whether it is a key at all, and not an answer of its own.
    pub fn is_key(&self) -> bool {
        self.place.is_some() || self.by_words.is_some()
    }
}

/// How a file writes its keys. It settles a key of 2 among the options 2, 4, 3 and 1, which could mean either of two.
#[derive(Debug, Default)]
pub(super) struct Habit {
    /// Whether some key can only be a number, or only a letter, that names a place.
    places: [bool; 2],
    words: bool,
    /// Some key is 0 and names nothing, so the file may count its options from 0.
    zero: bool,
}

impl Habit {
    pub fn of(keys: impl Iterator<Item = Readings>) -> Habit {
        let mut habit = Habit::default();
        for Readings { place, by_place, by_words } in keys {
            match (place, by_place, by_words) {
                (Some(place), Some(_), None) => habit.places[usize::from(place.is_letter)] = true,
                (_, None, Some(_)) => habit.words = true,
                (Some(Place { number: 0, .. }), None, None) => habit.zero = true,
                _ => {}
            }
        }
        habit
    }

    /// The place in `options` of the right one. `role` is that of the key's column.
    pub fn right(&self, role: Role, written: &str, options: &[Choice]) -> Result<usize, Fault> {
        let Readings { place, by_place, by_words } = Readings::of(written, options);
        let (is_letter, value) = (place.is_some_and(|place| place.is_letter), excerpt(written));
        let uses_places = self.places[usize::from(is_letter)];
        let right = match (role, by_place, by_words) {
            (Role::Right, ..) => by_words,
            (_, Some(_), _) if self.zero && !is_letter => return Err(Fault::KeysFromZero),
            (Role::Place, ..) if place.is_some() => by_place,
            (_, Some(a), Some(b)) if a != b && uses_places == self.words => return Err(Fault::UnclearKey { value }),
            _ if uses_places => by_place.or(by_words),
            _ => by_words.or(by_place),
        };
        right.ok_or_else(|| match written {
            "" => Fault::NoRightAnswer,
            _ if names_several(written) => Fault::SeveralRight { value },
            _ => Fault::NoSuchOption { value },
        })
    }
}

fn names_several(key: &str) -> bool {
    let parts =
        key.split([',', '،', ';', '/', '&', '+', ' ']).filter(|part| !["", "and"].contains(&word(part).as_str()));
    let places: Option<Vec<_>> = parts.map(place).collect();
    places.is_some_and(|places| places.len() > 1)
}
