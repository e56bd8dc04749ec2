//! What a workbook is read into, and its limits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

/// The most bytes in a workbook's parts once they are unpacked, and in its cells once their repeats are written out.
pub const UNPACKED_LIMIT: usize = 10 << 20;
/// The most cells in all sheets together. Each counts from A1 to its last filled row and column.
pub const CELL_LIMIT: usize = 200_000;
pub const SHEET_LIMIT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sheet {
    pub name: String,
    /// Those that hold anything.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// From 1.
    pub number: usize,
    /// Up to the last filled one. None is an error value, or a number in a format that cannot be written here.
    pub cells: Vec<Option<String>>,
    /// The truth values among them, by their places. Their text is in English, whatever the spreadsheet showed.
    pub truths: BTreeMap<usize, bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum WorkbookError {
    #[error("it is damaged, or is no .xlsx or .ods workbook")]
    Unreadable,
    #[error("it is an .xls workbook, or has a password")]
    OldOrLocked,
    #[error("it is larger than {limit} bytes when unpacked")]
    TooLargeUnpacked { limit: usize },
    #[error("it has more than {most} cells")]
    TooManyCells { most: usize },
    #[error("it has more than {most} sheets")]
    TooManySheets { most: usize },
}

pub(crate) type Result<T> = std::result::Result<T, WorkbookError>;

pub(crate) fn unreadable<Cause>(_: Cause) -> WorkbookError {
    WorkbookError::Unreadable
}

/// Counts what has been met so far against the limits.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    bytes: usize,
    sheets: usize,
    earlier_cells: usize,
    /// The present sheet's extent.
    rows: usize,
    columns: usize,
}

impl Tally {
    pub fn bytes(&mut self, more: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(more);
        if self.bytes > UNPACKED_LIMIT {
            Err(WorkbookError::TooLargeUnpacked { limit: UNPACKED_LIMIT })
        } else {
            Ok(())
        }
    }

    pub fn next_sheet(&mut self) -> Result<()> {
        let earlier_cells = self.earlier_cells + self.rows * self.columns;
        *self = Tally { sheets: self.sheets + 1, earlier_cells, rows: 0, columns: 0, ..*self };
        if self.sheets > SHEET_LIMIT { Err(WorkbookError::TooManySheets { most: SHEET_LIMIT }) } else { Ok(()) }
    }

    /// The present sheet has a filled cell in this row and column, counted from 1.
    pub fn reach(&mut self, row: usize, column: usize) -> Result<()> {
        (self.rows, self.columns) = (self.rows.max(row), self.columns.max(column));
        let cells = self.rows.saturating_mul(self.columns).saturating_add(self.earlier_cells);
        if cells > CELL_LIMIT { Err(WorkbookError::TooManyCells { most: CELL_LIMIT }) } else { Ok(()) }
    }
}

/// A filled cell: its row and column from 0, its text, and any truth value.
pub(crate) type Cell = ((usize, usize), Option<String>, Option<bool>);

impl Sheet {
    /// The cells have been counted by a [`Tally`].
    pub(crate) fn new(name: String, mut cells: Vec<Cell>) -> Sheet {
        cells.sort_by_key(|(place, ..)| *place);
        let mut rows = Vec::<Row>::new();
        for ((row, column), text, truth) in cells {
            if rows.last().is_none_or(|last| last.number != row + 1) {
                rows.push(Row { number: row + 1, cells: Vec::new(), truths: BTreeMap::new() });
            }
            let Row { cells, truths, .. } = rows.last_mut().expect("a row was just added");
            truths.extend(truth.map(|truth| (column, truth)));
            cells.resize(column, Some(String::new()));
            cells.push(text);
        }
        Sheet { name, rows }
    }
}

/// A spreadsheet turns a typed "True" into a truth value, and then shows it in capitals.
pub(crate) fn truth(value: bool) -> String {
    if value { "True" } else { "False" }.to_owned()
}
