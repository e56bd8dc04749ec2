//! What a column's heading says that it holds.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::language::{LANGUAGES, Language, meaning, word, written};
use crate::text;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ColumnRole")]
pub(in super::super) enum Role {
    Text,
    /// The right answer's words. Beside options, they repeat one of those.
    Right,
    Wrong,
    /// One of the answers to choose from, right or wrong.
    Option,
    /// Names the right option, in any way.
    Key,
    /// Names the right option by its letter or number.
    Place,
    Explanation,
    Level,
    Kind,
    Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Heading {
    pub role: Role,
    /// An option's number, or its letter's place in the alphabet.
    pub label: Option<usize>,
    /// It could well mean something else, and gives way to another column with the same role.
    pub is_weak: bool,
}

/// No heading is as long, and most questions are.
const LONGEST: usize = 120;

/// Words that start a note to whoever fills in a template, as in "Answer 1 - max 75 characters".
const NOTES: [&str; 9] = ["max", "maximum", "optional", "required", "choose", "only", "enter", "write", "select"];
/// Words in brackets that are part of the name, as in "Answer 1 (correct)".
const MEANT: [&str; 5] = ["right", "correct", "wrong", "incorrect", "feedback"];

const WRONG: [&str; 4] = ["wrong", "incorrect", "distractor", "distracter"];
const RIGHT: [&str; 4] = ["correct", "right", "key", "solution"];
const PLACE: [&str; 4] = ["letter", "number", "index", "position"];
const ANSWER: [&str; 8] = ["answer", "ans", "option", "opt", "choice", "alternative", "response", "guess"];
const FILLER: [&str; 5] = ["possible", "multiple", "text", "the", "of"];
const NUMBERS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

/// The ids of the headings that are translated.
const TRANSLATED: [&str; 9] =
    ["question", "right", "wrong", "answer", "option", "explanation", "level", "kind", "source"];
/// The letters that Arabic numbers a list with.
const ARABIC_LETTERS: [char; 8] = ['ا', 'ب', 'ج', 'د', 'ه', 'و', 'ز', 'ح'];

/// A heading's words, without its notes.
fn words(cell: &str) -> Vec<String> {
    let cell = cell.replace('#', " number ");
    let mut kept = String::new();
    for (place, part) in cell.split(['(', ')']).enumerate() {
        let whole = word(part);
        if place % 2 == 0 || MEANT.contains(&whole.as_str()) || whole.chars().count() == 1 {
            kept.extend([part, " "]);
        }
    }
    let kept = text::composed(&kept);
    let words = kept.split(|c: char| !c.is_alphanumeric()).map(word).filter(|word| !word.is_empty());
    words.take_while(|word| !NOTES.contains(&word.as_str())).collect()
}

/// The number that a label stands for: 2 for "2", "b" and "ب".
pub(super) fn label(word: &str) -> Option<usize> {
    match word.as_bytes() {
        [letter @ b'a'..=b'h'] => Some(usize::from(letter - b'a') + 1),
        [digit @ b'0'..=b'9'] | [b'0', digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
        _ => ARABIC_LETTERS.iter().position(|&letter| word.chars().eq([letter])).map(|place| place + 1),
    }
}

/// The language of a row of headings: the one that makes sense of the most of them.
pub(super) fn language_of(cells: &[String]) -> &'static Language {
    let unknown: Vec<_> = cells.iter().filter(|cell| Heading::in_english(cell).is_none()).collect();
    let gain = |language: &Language| {
        let roles: Vec<_> = unknown.iter().filter_map(|cell| Some(Heading::translated(cell, language)?.role)).collect();
        // One such word may be chance, as with a column "Type" in an English file.
        let is_chance = matches!(roles[..], [Role::Explanation | Role::Level | Role::Kind | Role::Source]);
        if is_chance { 0 } else { roles.len() }
    };
    let likeliest = LANGUAGES[1..].iter().min_by_key(|language| Reverse(gain(language)));
    likeliest.filter(|language| gain(language) > 0).unwrap_or(&LANGUAGES[0])
}

impl Heading {
    pub fn of_row(cells: &[String]) -> Vec<Option<Heading>> {
        let language = Some(language_of(cells)).filter(|language| !language.translation.is_english());
        let read = |cell: &String| language.and_then(|it| Heading::translated(cell, it)).or(Heading::in_english(cell));
        cells.iter().map(read).collect()
    }

    /// Whether a cell heads the questions, in any language.
    pub fn is_of_questions(cell: &str) -> bool {
        Heading::in_english(cell).is_some_and(|heading| heading.role == Role::Text)
            || cell.len() <= LONGEST && meaning(&words(cell).concat(), &["question"]).is_some()
    }

    /// The label of the option that a cell names, as "Option B" does, in any language.
    pub fn option(cell: &str) -> Option<usize> {
        let translated = LANGUAGES[1..].iter().map(|language| Heading::translated(cell, language));
        let mut readings = [Heading::in_english(cell)].into_iter().chain(translated).flatten();
        readings.find(|heading| heading.role == Role::Option && !heading.is_weak)?.label
    }

    /// Reads one of a language's headings, with or without a label, as the English one that it stands for.
    fn translated(cell: &str, language: &Language) -> Option<Heading> {
        let words = Some(cell).filter(|cell| cell.len() <= LONGEST).map(words)?;
        let (whole, ((first, after), (last, before))) = (words.concat(), words.split_first().zip(words.split_last())?);
        let (stem, digits) = whole.split_at(whole.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let ways = [(whole.clone(), ""), (stem.to_owned(), digits), (before.concat(), last), (after.concat(), first)];
        ways.into_iter().find_map(|(name, tag)| {
            let number = if tag.is_empty() { String::new() } else { label(tag)?.to_string() };
            let id = if name.is_empty() { None } else { Some(language.meaning(&name, &TRANSLATED)?) };
            Heading::in_english(&format!("{} {number}", id.map_or("", |id| written(&LANGUAGES[0].translation, id))))
        })
    }

    fn in_english(cell: &str) -> Option<Heading> {
        let name = Some(cell).filter(|cell| cell.len() <= LONGEST).map(words)?.concat();
        let (role, is_weak) = match name.as_str() {
            "question" | "questions" | "questiontext" => (Role::Text, false),
            "q" | "prompt" | "stem" | "questionstem" | "questiontitle" | "quizquestion" => (Role::Text, true),
            "explanation" | "why" => (Role::Explanation, false),
            "answerexplanation" | "explanationtext" | "rationale" | "reason" => (Role::Explanation, true),
            "level" | "difficulty" => (Role::Level, false),
            "kind" => (Role::Kind, false),
            "source" => (Role::Source, false),
            _ => return Heading::of_answer(&name, cell.contains('#')),
        };
        Some(Heading { role, label: None, is_weak })
    }

    /// The name must be made of known words and one label at most, so "Wrong answer feedback" is no answer.
    fn of_answer(name: &str, asks_for_number: bool) -> Option<Heading> {
        let (mut rest, mut words, mut number) = (name, Vec::new(), None);
        let known = [&WRONG[..], &RIGHT, &PLACE, &ANSWER, &FILLER, &NUMBERS].concat();
        while !rest.is_empty() {
            if let Some(&word) = known.iter().find(|word| rest.starts_with(**word)) {
                let after = &rest[word.len()..];
                rest = after
                    .strip_prefix('s')
                    .filter(|_| !known.iter().any(|word| after.starts_with(word)))
                    .unwrap_or(after);
                words.push(word);
            } else {
                let length = rest.bytes().take_while(u8::is_ascii_digit).count().max(1);
                number = Some(label(rest.get(..length)?).filter(|_| number.is_none())?);
                rest = &rest[length..];
            }
        }
        let has = |list: &[&str]| words.iter().any(|word| list.contains(word));
        let label = number.or_else(|| NUMBERS.iter().position(|word| words.contains(word)).map(|place| place + 1));
        let is_answer = has(&ANSWER[..2]);
        let role = match label {
            _ if has(&WRONG) => Role::Wrong,
            Some(_) if has(&RIGHT) => Role::Right,
            Some(_) if has(&ANSWER) || words.is_empty() => Role::Option,
            None if (has(&RIGHT) || is_answer) && (has(&PLACE) || asks_for_number) => Role::Place,
            None if has(&RIGHT) || is_answer => Role::Right,
            None if has(&ANSWER) && words.len() == 1 => Role::Option,
            _ => return None,
        };
        let is_weak = match role {
            Role::Right | Role::Place => {
                !["rightanswer", "correctanswer", "right", "correct", "answer"].contains(&name)
            }
            _ => words.is_empty(),
        };
        Some(Heading { role, label, is_weak })
    }
}
