//! Finding the table of questions in a file: its sheet or its separator, and its first row.

use senet_workbook::{WorkbookError, is_workbook};

use super::heading::{Heading, language_of};
use super::language::LANGUAGES;
use super::layout::{Layout, is_question};
use super::row::Row;
use super::text;
use crate::error::QuizError;
use crate::host::Readers;

/// A row with fewer filled cells is a title, where no heading is known.
const NARROWEST: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Table {
    /// From the headings on, or from the first question if there are none.
    pub rows: Vec<Row>,
    /// Rows above those that seem to be questions and no title, as when the headings were sorted with the rest.
    pub above: Vec<Row>,
    /// The names of a workbook's sheets that may hold questions, and the place among them of the one that is read.
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// The file is in a code page, which its bytes do not name.
    pub has_code_page: bool,
}

/// How sure it is that a row starts a table, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    AllHeadings,
    SomeHeadings,
    Wide,
}

/// The layout that a row gives, if it has a heading for the questions.
pub(super) fn as_headings(row: &Row) -> Option<Layout> {
    let may_be = row.filled() > 1 && row.cells.iter().any(|cell| Heading::is_of_questions(cell));
    may_be.then(|| Layout::of_headings(row))
}

/// The line on which the table starts. All above it is a title.
fn start(rows: impl Iterator<Item = Row>) -> Option<(Start, usize)> {
    let mut best = None;
    for row in rows {
        let found = match as_headings(&row) {
            Some(layout) if layout.has_every_part() => return Some((Start::AllHeadings, row.line)),
            Some(_) => (Start::SomeHeadings, row.line),
            None if row.filled() >= NARROWEST => (Start::Wide, row.line),
            None => continue,
        };
        best = Some(best.map_or(found, |best| found.min(best)));
    }
    best
}

impl Table {
    fn from_line(line: usize, all: impl Iterator<Item = Row>) -> Table {
        let asks = |row: &Row| row.filled() >= NARROWEST && row.cells.iter().any(|cell| is_question(cell));
        let (above, rows) = all.filter(|row| row.line >= line || asks(row)).partition(|row| row.line < line);
        Table { rows, above, ..Table::default() }
    }

    /// `sheet` and `encoding` are the teacher's choices, if any.
    pub fn find(
        readers: &Readers,
        bytes: &[u8],
        sheet: Option<usize>,
        encoding: Option<&str>,
    ) -> Result<Table, QuizError> {
        if is_workbook(bytes) { in_workbook(readers, bytes, sheet) } else { in_text(readers, bytes, encoding) }
    }
}

fn in_workbook(readers: &Readers, bytes: &[u8], chosen: Option<usize>) -> Result<Table, QuizError> {
    let sheets = readers.workbook(bytes).map_err(|error| match error {
        WorkbookError::Unreadable => QuizError::NotText,
        error => QuizError::Workbook { error },
    })?;
    let in_english = |row| Row::of_workbook(row, &LANGUAGES[0].translation);
    let starts = sheets.iter().filter_map(|sheet| Some((start(sheet.rows.iter().map(in_english))?, sheet)));
    let tables: Vec<_> = starts.collect();
    let likeliest = (0..tables.len()).min_by_key(|&place| tables[place].0.0);
    let place = chosen.or(likeliest).filter(|&place| place < tables.len()).ok_or(QuizError::NoHeadings)?;
    let ((_, line), sheet) = tables[place];
    let first = sheet.rows.iter().find(|row| row.number == line).map(in_english).unwrap_or_default();
    let language = &language_of(&first.cells).translation;
    let rows = sheet.rows.iter().map(|row| Row::of_workbook(row, language)).filter(|row| !row.cells.is_empty());
    let sheets = tables.iter().map(|(_, sheet)| sheet.name.clone()).collect();
    Ok(Table { sheets, sheet: place, ..Table::from_line(line, rows) })
}

fn in_text(readers: &Readers, bytes: &[u8], encoding: Option<&str>) -> Result<Table, QuizError> {
    let text = readers.text(bytes, encoding).map_err(|_| QuizError::NotText)?;
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    // The separator is the one that starts a table most surely, and then soonest.
    let starts = ['\t', ';', ','].into_iter().filter_map(|it| Some((start(text::rows(&text, it))?, it)));
    let ((_, line), separator) = starts.min_by_key(|(start, _)| *start).ok_or(QuizError::NoHeadings)?;
    let table = Table::from_line(line, text::rows(&text, separator));
    if let Some(row) = table.rows.iter().find(|row| row.runs_on) {
        return Err(QuizError::UnclosedQuote { line: row.line });
    }
    Ok(Table { has_code_page: str::from_utf8(bytes).is_err() && !bytes.contains(&0), ..table })
}
