//! A question, and what must hold of one wherever it comes from.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

use crate::error::{AppError, Result};
use crate::features::history::{ClaimKind, Source};
use crate::features::settings::QuestionLevel;
use crate::store::fingerprint;
use crate::text;

pub(super) const MOST_WRONG_ANSWERS: usize = 5;
/// How the uid of an added question starts, and that of a built-in one never does.
pub(super) const ADDED: &str = "added-";

/// A built-in question has every part. An added one may lack those after `wrong`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(super) struct Question {
    pub text: String,
    pub right: String,
    pub wrong: Vec<String>,
    pub explanation: String,
    /// With none, it is asked at both levels.
    pub level: Option<QuestionLevel>,
    pub kind: Option<ClaimKind>,
    pub source: Option<Source>,
}

/// A part of a question that has a limit to its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "QuestionPart")]
pub(super) enum Part {
    Text,
    Right,
    Wrong,
    Explanation,
    Source,
}

/// Why a question is not taken.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "QuestionFault")]
pub(super) enum Fault {
    #[error("it has no question")]
    NoText,
    #[error("it has no right answer")]
    NoRightAnswer,
    #[error("it has no wrong answer")]
    NoWrongAnswer,
    #[error("it has more than {most} wrong answers")]
    TooManyAnswers { most: usize },
    #[error("the answer {answer:?} is there twice")]
    SameAnswer { answer: String },
    #[error("{part:?} is longer than {most} characters")]
    TooLong { part: Part, most: usize },
    #[error("{value:?} is no level")]
    UnknownLevel { value: String },
    #[error("{value:?} is no kind")]
    UnknownKind { value: String },
    #[error("{value:?} is under no heading")]
    StrayCell { value: String },
    #[error("line {first} has the same question")]
    Repeated { first: usize },
    #[error("the same question is built in, with other answers")]
    BuiltIn,
    #[error("the set has this question already")]
    InSet,
    #[error("{start:?} and {rest:?} seem to be one cell, cut at a separator")]
    SplitCell { start: String, rest: String },
    #[error("cell {cell} holds an error, or a number or date whose look cannot be told")]
    UnreadableCell { cell: String },
    #[error("the key {value:?} names none of the options")]
    NoSuchOption { value: String },
    #[error("the key {value:?} names several options")]
    SeveralRight { value: String },
    #[error("the key {value:?} is one option's place and another's words")]
    UnclearKey { value: String },
    #[error("the keys may count from 0")]
    KeysFromZero,
    #[error("it is above the headings")]
    AboveHeadings,
}

impl Question {
    pub fn from_json(json: &str) -> Result<Question> {
        serde_json::from_str(json).map_err(AppError::internal)
    }

    /// The question with its text tidied and its empty answers dropped, if it can be asked.
    pub fn checked(self) -> Result<Question, Fault> {
        self.checked_by(key)
    }

    /// The same for one that the first release may have taken.
    pub fn checked_as_stored(self) -> Result<Question, Fault> {
        self.checked_by(first_key)
    }

    fn checked_by(self, key: fn(&str) -> String) -> Result<Question, Fault> {
        let part = |part, text: &str, most| match tidy(text) {
            text if text.chars().count() > most => Err(Fault::TooLong { part, most }),
            text => Ok(text),
        };
        let wrong = self.wrong.iter().map(|answer| part(Part::Wrong, answer, 120)).collect::<Result<Vec<_>, _>>()?;
        let source = self.source.map(|old| Ok(Source { name: part(Part::Source, &old.name, 200)?, ..old }));
        let question = Question {
            text: part(Part::Text, &self.text, 300)?,
            right: part(Part::Right, &self.right, 120)?,
            wrong: wrong.into_iter().filter(|answer| !answer.is_empty()).collect(),
            explanation: part(Part::Explanation, &self.explanation, 500)?,
            source: source.transpose()?.filter(|source| !source.name.is_empty()),
            ..self
        };
        let mut seen = HashSet::from([key(&question.right)]);
        if question.text.is_empty() {
            Err(Fault::NoText)
        } else if question.right.is_empty() {
            Err(Fault::NoRightAnswer)
        } else if question.wrong.is_empty() {
            Err(Fault::NoWrongAnswer)
        } else if question.wrong.len() > MOST_WRONG_ANSWERS {
            Err(Fault::TooManyAnswers { most: MOST_WRONG_ANSWERS })
        } else if let Some(answer) = question.wrong.iter().find(|answer| !seen.insert(key(answer))) {
            Err(Fault::SameAnswer { answer: answer.clone() })
        } else {
            Ok(question)
        }
    }

    /// The right answer, and then the wrong ones.
    pub fn answers(&self) -> impl Iterator<Item = &String> {
        [&self.right].into_iter().chain(&self.wrong)
    }

    /// What two questions share if they ask the same, and offer the same answers in any order.
    pub fn identity(&self) -> String {
        let mut parts: Vec<_> = [&self.text].into_iter().chain(self.answers()).map(|part| key(part)).collect();
        parts[2..].sort();
        parts.join("\0")
    }

    /// The uid that the first release gave an added question, which it knew by its wording alone.
    pub fn added_uid(&self) -> String {
        format!("{ADDED}{:016x}", fingerprint(first_key(&self.text).into_bytes()))
    }

    /// The uid for a new question in a set. Each attempt gives another.
    pub fn uid_in(&self, set: &str, attempt: u32) -> String {
        format!("{ADDED}{:016x}", fingerprint(format!("{set}\0{}\0{attempt}", self.identity()).into_bytes()))
    }
}

/// Text without the unseen characters around it. Line breaks stay, and other control characters become spaces.
pub(super) fn tidy(text: &str) -> String {
    let unseen = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200B}' | '\u{FEFF}');
    let plain = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
    text.trim_matches(unseen).chars().map(plain).collect()
}

/// What two texts share if they differ only in capitals, spacing, the style of their quotation marks, or how their
/// accents are encoded.
pub(super) fn key(text: &str) -> String {
    text::composed(&first_key(text))
}

/// The first release's, which told encodings apart. Its uids rest on this.
fn first_key(text: &str) -> String {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    words.to_lowercase().replace(['‘', '’'], "'").replace(['“', '”'], "\"")
}
