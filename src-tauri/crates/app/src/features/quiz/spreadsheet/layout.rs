//! Which row has the headings, and what each column holds.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::heading::{Heading, Role};
use super::key::place;
use super::row::Row;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[ts(rename = "QuestionLayout")]
pub(in super::super) struct Layout {
    /// Otherwise the table's first row is a question.
    pub has_headings: bool,
    /// A column with no role is left out.
    pub columns: Vec<Option<Role>>,
}

const KEYS: [Role; 3] = [Role::Right, Role::Key, Role::Place];

impl Layout {
    /// What a row would mean as headings.
    pub(super) fn of_headings(row: &Row) -> Layout {
        let headings = Heading::of_row(&row.cells);
        // Wrong answers and options are two ways to give the same thing, as are the kinds of key.
        let job = |role| match role {
            Role::Place => Role::Right,
            Role::Option => Role::Wrong,
            role => role,
        };
        let mut sure: Vec<_> = headings.iter().flatten().filter(|it| !it.is_weak).map(|it| job(it.role)).collect();
        sure.sort_by_key(|role| *role as u8);
        sure.dedup();
        let kept = |heading: &Option<Heading>| heading.filter(|it| !it.is_weak || !sure.contains(&job(it.role)));
        let mut layout =
            Layout { has_headings: true, columns: headings.iter().map(|it| Some(kept(it)?.role)).collect() };
        // "Answer 1 (correct)" and its like are the right answer's own column, and the options are then wrong.
        if headings.iter().flatten().any(|heading| heading.role == Role::Right && heading.label.is_some()) {
            layout.change(Role::Option, Some(Role::Wrong));
        } else if layout.count(&[Role::Option]) == 1 && layout.count(&[Role::Wrong]) > 0 {
            layout.change(Role::Option, None);
        } else if layout.count(&[Role::Option]) > 0 {
            layout.change(Role::Right, Some(Role::Key));
        }
        layout
    }

    /// A start for the teacher, where no heading names the questions: they are where the first question mark is.
    pub(super) fn of_unknown(rows: &[Row]) -> Layout {
        let asks = |row: &Row| row.cells.iter().position(|cell| is_question(cell));
        let text = rows.iter().find_map(asks);
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let has_headings = asks(&rows[0]).is_none();
        let mut columns = if has_headings { Layout::of_headings(&rows[0]).columns } else { Vec::new() };
        columns.resize(width, None);
        text.into_iter().for_each(|place| columns[place] = Some(Role::Text));
        Layout { has_headings, columns }
    }

    fn change(&mut self, from: Role, to: Option<Role>) {
        self.columns.iter_mut().filter(|role| **role == Some(from)).for_each(|role| *role = to);
    }

    /// The columns that have one of some roles.
    pub(super) fn places(&self, roles: &[Role]) -> impl Iterator<Item = usize> {
        let has = |role: &Option<Role>| role.is_some_and(|role| roles.contains(&role));
        self.columns.iter().enumerate().filter(move |(_, role)| has(role)).map(|(place, _)| place)
    }

    fn count(&self, roles: &[Role]) -> usize {
        self.places(roles).count()
    }

    /// The column of the right answer or the key.
    pub(super) fn key(&self) -> Option<(usize, Role)> {
        self.places(&KEYS).next().and_then(|place| Some((place, self.columns[place]?)))
    }

    /// Whether a row that gives this layout is surely one of headings.
    pub(super) fn has_every_part(&self) -> bool {
        self.count(&[Role::Text]) > 0
            && self.count(&KEYS) > 0
            && (self.count(&[Role::Wrong]) > 0 || self.count(&[Role::Option]) > 1)
    }

    /// The place of a second column for a part that can have only one.
    pub(super) fn doubled(&self) -> Option<usize> {
        let single: [&[Role]; 6] =
            [&[Role::Text], &KEYS, &[Role::Explanation], &[Role::Level], &[Role::Kind], &[Role::Source]];
        single.into_iter().filter_map(|roles| self.places(roles).nth(1)).min()
    }

    /// Whether it is one of the two kinds: a right answer and wrong ones, or options and a key.
    pub(super) fn is_whole(&self) -> bool {
        let is_one_kind = self.count(&[Role::Wrong]) == 0 || self.count(&[Role::Option, Role::Key, Role::Place]) == 0;
        self.has_every_part() && self.doubled().is_none() && is_one_kind
    }

    /// Under headings for a right answer and wrong ones, most "right answers" may yet be keys such as B. Then this is
    /// the layout that the rows seem to have.
    pub(super) fn with_keys(&self, rows: &[Row]) -> Option<Layout> {
        let right = self.places(&[Role::Right]).next()?;
        let wrong: Vec<_> = self.places(&[Role::Wrong]).collect();
        let has_key = |row: &&Row| {
            let answers: Vec<_> = row.cells_at(&wrong).filter(|cell| !cell.is_empty()).collect();
            let is_alike = |answer: &&str| place(answer).is_some() || answer.starts_with(char::is_numeric);
            place(row.cell(right)).is_some_and(|key| {
                (1..=answers.len()).contains(&key.number)
                    && answers.len() > 1
                    && if key.is_letter {
                        answers.iter().all(|it| place(it).is_none_or(|it| !it.is_letter))
                    } else {
                        !answers.iter().any(is_alike)
                    }
            })
        };
        let answered = rows.iter().filter(|row| !row.cell(right).is_empty());
        (2 * answered.clone().filter(has_key).count() > answered.count())
            .then(|| self.turned(Role::Right, Role::Key, Role::Wrong, Role::Option))
    }

    /// The layout with the right answer in a column of its own, and every option a wrong one.
    pub(super) fn without_keys(&self) -> Layout {
        self.turned(Role::Key, Role::Right, Role::Option, Role::Wrong)
    }

    fn turned(&self, key: Role, new_key: Role, answers: Role, new_answers: Role) -> Layout {
        let mut layout = self.clone();
        layout.change(key, Some(new_key));
        layout.change(answers, Some(new_answers));
        layout
    }
}

pub(super) fn is_question(text: &str) -> bool {
    text.ends_with(['?', '؟', '？'])
}
