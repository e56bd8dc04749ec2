//! A row as a question, and questions as rows.

use super::super::question::{Fault, Question};
use super::heading::{Heading, Role};
use super::key::{Choice, Habit, Readings, unlabelled};
use super::language::{meaning, word, written};
use super::layout::{Layout, is_question};
use super::row::{Row, column_name, excerpt};
use crate::features::history::{ClaimKind, Source};
use crate::features::settings::QuestionLevel;
use crate::host::Translation;

const KINDS: [(ClaimKind, &str); 3] =
    [(ClaimKind::Evidence, "evidence"), (ClaimKind::Interpretation, "interpretation"), (ClaimKind::Modern, "modern")];

/// A whole layout, ready to read rows with.
#[derive(Debug)]
pub(super) struct Columns<'a> {
    layout: &'a Layout,
    /// The table's first row, be it headings or not.
    first: &'a Row,
    /// The places of the question, its explanation, level, kind and source.
    single: [Option<usize>; 5],
    key: (usize, Role),
    /// The wrong answers or the options, and the number that each goes by.
    answers: Vec<usize>,
    numbers: Vec<usize>,
    has_options: bool,
    habit: Habit,
}

impl<'a> Columns<'a> {
    /// None unless the layout is whole.
    pub fn new(layout: &'a Layout, first: &'a Row, rows: &[Row]) -> Option<Columns<'a>> {
        let key = layout.key().filter(|_| layout.is_whole())?;
        let answers: Vec<_> = layout.places(&[Role::Wrong, Role::Option]).collect();
        let headings = Heading::of_row(&first.cells);
        let label = |&place: &usize| headings.get(place)?.filter(|_| layout.has_headings)?.label;
        let labels = answers.iter().map(label).collect::<Option<Vec<_>>>();
        let is_distinct = |labels: &Vec<_>| (1..labels.len()).all(|end| !labels[..end].contains(&labels[end]));
        let single = [Role::Text, Role::Explanation, Role::Level, Role::Kind, Role::Source];
        let mut columns = Columns {
            single: single.map(|role| layout.places(&[role]).next()),
            numbers: labels.filter(is_distinct).unwrap_or_else(|| (1..=answers.len()).collect()),
            has_options: layout.columns.contains(&Some(Role::Option)),
            habit: Habit::default(),
            layout,
            first,
            key,
            answers,
        };
        columns.habit = Habit::of(columns.keys(rows));
        Some(columns)
    }

    fn options<'r>(&self, row: &'r Row) -> Vec<Choice<'r>> {
        let all = self.numbers.iter().copied().zip(row.cells_at(&self.answers));
        unlabelled(all.filter(|(_, text)| !text.is_empty()).collect())
    }

    fn keys(&self, rows: &[Row]) -> impl Iterator<Item = Readings> {
        let keyed = rows.iter().filter(|row| self.has_options && !row.cell(self.key.0).is_empty());
        keyed.map(|row| Readings::of(row.cell(self.key.0), &self.options(row)))
    }

    /// Whether there are keys, and none names an option. The column then seems to hold right answers of its own.
    pub fn keys_name_nothing(&self, rows: &[Row]) -> bool {
        self.keys(rows).next().is_some() && !self.keys(rows).any(|key| key.is_key())
    }

    fn role(&self, place: usize) -> Option<Role> {
        self.layout.columns.get(place).copied().flatten()
    }

    /// Whether a row holds nothing but what is left out: its number, say, or the fence around text from a chat.
    pub fn is_blank(&self, row: &Row) -> bool {
        let is_left_out = |place| self.layout.columns.get(place) == Some(&None);
        row.cells.iter().enumerate().all(|(place, cell)| cell.is_empty() || cell == "```" || is_left_out(place))
    }

    pub fn first_words<'r>(&self, row: &'r Row) -> &'r str {
        let cells = self.single[0].map(|place| row.cell(place)).into_iter().chain(row.cells.iter().map(String::as_str));
        cells.into_iter().find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// A cell that seems to be the rest of the one before it, cut off by a comma that lacked quotation marks.
    fn split_off(&self, row: &Row) -> Option<usize> {
        let is_typed = row.width != self.first.width;
        let has_bare_commas = row.loose.iter().any(|(_, is_spaced)| !is_spaced);
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let asks = |place: usize| is_question(row.cell(place));
        let only_one_asks = row.cells.iter().filter(|cell| is_question(cell)).count() == 1;
        let seems_cut = |&(place, is_spaced): &(usize, bool)| {
            let (before, cell) = (row.cell(place - 1), row.cell(place));
            let is_prose = is_spaced && has_bare_commas && (is_typed || cell.starts_with(char::is_lowercase));
            let ends_question = Some(place - 1) == self.single[0] && asks(place) && only_one_asks;
            let is_thousands = is_digits(cell) && cell.len() == 3 && cell.starts_with('0') && is_digits(before);
            self.role(place - 1).is_some()
                && !asks(place - 1)
                && (is_prose
                    || ends_question && (is_typed || is_spaced)
                    || is_thousands && is_typed && !before.starts_with('0'))
        };
        row.loose.iter().copied().find(seems_cut).map(|(place, _)| place)
    }

    pub fn question(&self, row: &Row) -> Result<Question, Fault> {
        // The usual cause is a separator inside unquoted text, which has pushed the later cells into wrong columns.
        if let Some(stray) = row.cells.iter().skip(self.layout.columns.len()).find(|cell| !cell.is_empty()) {
            return Err(Fault::StrayCell { value: excerpt(stray) });
        } else if let Some(place) = self.split_off(row) {
            return Err(Fault::SplitCell { start: excerpt(row.cell(place - 1)), rest: excerpt(row.cell(place)) });
        } else if let Some(&place) = row.unreadable.iter().find(|&&place| self.role(place).is_some()) {
            return Err(Fault::UnreadableCell { cell: format!("{}{}", column_name(place), row.line) });
        }
        let [text, explanation, level, kind, source] = self.single.map(|place| place.map_or("", |at| row.cell(at)));
        let level = match meaning(level, &["easy", "hard", "both"]).unwrap_or(&word(level)) {
            "" | "both" => None,
            "easy" | "1" => Some(QuestionLevel::Easy),
            "hard" | "2" => Some(QuestionLevel::Hard),
            _ => return Err(Fault::UnknownLevel { value: excerpt(level) }),
        };
        let kind = match KINDS.iter().find(|(_, id)| meaning(kind, &[id]).is_some()) {
            None if !word(kind).is_empty() => return Err(Fault::UnknownKind { value: excerpt(kind) }),
            found => found.map(|&(kind, _)| kind),
        };
        let (right, wrong) = self.answers(row).map_err(|fault| if text.is_empty() { Fault::NoText } else { fault })?;
        let (text, explanation) = (text.to_owned(), explanation.to_owned());
        let source = Some(Source { name: source.to_owned(), popular: false });
        Question { text, right, wrong, explanation, level, kind, source }.checked()
    }

    fn answers(&self, row: &Row) -> Result<(String, Vec<String>), Fault> {
        let key = row.cell(self.key.0);
        if !self.has_options {
            return Ok((key.to_owned(), row.cells_at(&self.answers).map(str::to_owned).collect()));
        }
        let mut options = self.options(row);
        let (_, right) = options.remove(self.habit.right(self.key.1, key, &options)?);
        Ok((right.to_owned(), options.into_iter().map(|(_, text)| text.to_owned()).collect()))
    }
}

/// The headings, and then a row for each question.
pub(super) fn table(questions: &[Question], into: &Translation) -> Vec<Vec<String>> {
    let say = |id: &str| written(into, id);
    let wrong_columns = questions.iter().map(|question| question.wrong.len()).fold(3, usize::max);
    let row = |first: [&str; 2], wrong: &[String], last: [&str; 4]| {
        let wrong = (0..wrong_columns).map(|place| wrong.get(place).map_or("", String::as_str));
        first.into_iter().chain(wrong).chain(last).map(str::to_owned).collect()
    };
    let wrong: Vec<_> = (1..=wrong_columns).map(|number| format!("{} {number}", say("wrong"))).collect();
    let mut rows =
        vec![row(["question", "right"].map(say), &wrong, ["explanation", "level", "kind", "source"].map(say))];
    for question in questions {
        let level = question.level.map_or("", |level| say(level.name()));
        let kind = KINDS.iter().find(|(kind, _)| Some(*kind) == question.kind).map_or("", |(_, id)| say(id));
        let source = question.source.as_ref().map_or("", |source| &source.name);
        rows.push(row(
            [&question.text, &question.right],
            &question.wrong,
            [&question.explanation, level, kind, source],
        ));
    }
    rows
}
