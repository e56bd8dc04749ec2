//! A row of cells, from a workbook or from text.

use super::super::question::tidy;
use super::formula;
use super::language::written;
use crate::host::Translation;

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// The line on which it starts, or its number in a workbook.
    pub line: usize,
    /// Up to the last that holds anything.
    pub cells: Vec<String>,
    /// How many cells were written, empty ones too.
    pub width: usize,
    /// The places of cells with no quotation marks, that follow another such cell and a comma or semicolon. Each may be
    /// the rest of that cell's text. With each, whether a space comes first.
    pub loose: Vec<(usize, bool)>,
    /// The places of a workbook's cells whose text cannot be told.
    pub unreadable: Vec<usize>,
    /// A stray quotation mark has made the lines below a part of this row.
    pub runs_on: bool,
}

impl Row {
    pub fn push(&mut self, cell: &str) {
        let cell = tidy(&formula::unguard(&tidy(cell)));
        if !cell.is_empty() {
            self.cells.resize(self.width, String::new());
            self.cells.push(cell);
        }
        self.width += 1;
    }

    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).map_or("", String::as_str)
    }

    pub fn cells_at<'a>(&'a self, places: &[usize]) -> impl Iterator<Item = &'a str> {
        places.iter().map(|&place| self.cell(place))
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// A workbook does not say what language its truth values were typed in, so they are given that of its headings.
    pub fn of_workbook(read: &senet_workbook::Row, language: &Translation) -> Row {
        let mut row = Row { line: read.number, ..Row::default() };
        for (place, cell) in read.cells.iter().enumerate() {
            row.unreadable.extend(cell.is_none().then_some(place));
            match read.truths.get(&place) {
                Some(truth) => row.push(written(language, &truth.to_string())),
                None => row.push(&cell.as_deref().unwrap_or("#").replace("\r\n", "\n")),
            }
        }
        row
    }
}

/// The start of a cell, for a message. The whole can be as long as the file.
pub(super) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A column as a spreadsheet names it: A to Z, then AA.
pub(super) fn column_name(place: usize) -> String {
    let before = if place < 26 { String::new() } else { column_name(place / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (place % 26) as u8))
}
