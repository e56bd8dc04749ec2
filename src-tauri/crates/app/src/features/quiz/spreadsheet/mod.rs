//! Question files: workbooks, CSV and pasted cells in, and CSV out.

mod columns;
mod formula;
mod heading;
mod key;
mod language;
mod layout;
mod row;
mod table;
mod text;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::columns::Columns;
pub(super) use self::language::LANGUAGES;
use self::layout::Layout;
use self::row::{Row, column_name, excerpt};
use self::table::{Table, as_headings};
use super::question::{Fault, Question};
use crate::error::QuizError;
use crate::host::{Readers, Translation};
use crate::text::composed;

/// The most columns that can have a role, and that the teacher is shown.
const WIDEST: usize = 60;

/// What the teacher has said about a file. The rest is worked out.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "QuestionFileHints", optional_fields)]
pub(super) struct Hints {
    /// A place in the preview's `sheets`.
    sheet: Option<usize>,
    /// Such as "windows-1250".
    encoding: Option<String>,
    layout: Option<Layout>,
}

#[derive(Debug, Default)]
pub(super) struct QuestionFile {
    /// Each with its line.
    pub questions: Vec<(usize, Question)>,
    pub bad_rows: Vec<BadRow>,
    pub ignored_columns: Vec<String>,
}

/// How a file was read.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "QuestionFileShape")]
pub(super) struct Shape {
    /// A workbook's sheets that may hold questions, and the place of the one that was read.
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// The file does not say how its letters are encoded, so they may have been misread.
    pub has_code_page: bool,
    /// If the columns are unclear, this is only a suggestion.
    layout: Layout,
    /// Whether that has every part that a question needs.
    is_whole: bool,
    /// Those that hold anything.
    columns: Vec<Column>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "QuestionFileColumn")]
struct Column {
    place: usize,
    /// Its letter in a spreadsheet.
    name: String,
    /// How its first row starts, and the next few that hold anything.
    first: String,
    next: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BadQuestionRow")]
pub(super) struct BadRow {
    /// Where the row starts in the file, from 1.
    pub line: usize,
    /// The row's first words. A spreadsheet numbers rows and not lines, so they help to find it.
    start: String,
    fault: Fault,
}

impl BadRow {
    pub fn new(line: usize, text: &str, fault: Fault) -> BadRow {
        BadRow { line, start: excerpt(text), fault }
    }
}

/// A file's shape, and its questions or else the reason why the teacher must point at its columns.
pub(super) type Reading = (Shape, Result<QuestionFile, QuizError>);

pub(super) fn read(readers: &Readers, bytes: &[u8], hints: Hints) -> Result<Reading, QuizError> {
    let Table { rows, above, sheets, sheet, has_code_page } =
        Table::find(readers, bytes, hints.sheet, hints.encoding.as_deref())?;
    let first = rows.first().ok_or(QuizError::NoHeadings)?;
    let (mut layout, doubt) = hints.layout.map_or_else(|| recognise(&rows), |layout| (layout, None));
    // In a workbook no stray separator can have pushed a cell past the headings, so such a column is only left out.
    if !sheets.is_empty() {
        layout.columns.resize(rows.iter().map(|row| row.cells.len()).fold(layout.columns.len(), usize::max), None);
    }
    let body = &rows[usize::from(layout.has_headings)..];
    let is_narrow = layout.columns.iter().skip(WIDEST).all(Option::is_none);
    let columns = (doubt.is_none() && is_narrow).then(|| Columns::new(&layout, first, body)).flatten();
    let file = match columns {
        Some(columns) => Ok(questions(&columns, &layout, &above, first, body)?),
        None => Err(doubt.unwrap_or(QuizError::UnclearColumns)),
    };
    let column = |place| {
        let next = rows[1..].iter().map(|row| row.cell(place)).filter(|cell| !cell.is_empty());
        let (first, next) = (excerpt(first.cell(place)), next.take(3).map(excerpt).collect::<Vec<_>>());
        (!first.is_empty() || !next.is_empty()).then(|| Column { place, name: column_name(place), first, next })
    };
    Ok((
        Shape {
            sheets,
            sheet,
            has_code_page,
            columns: (0..WIDEST).filter_map(column).collect(),
            is_whole: layout.is_whole(),
            layout,
        },
        file,
    ))
}

/// The layout that a table seems to have, and why that is in doubt if it is.
fn recognise(rows: &[Row]) -> (Layout, Option<QuizError>) {
    let (first, body) = (&rows[0], &rows[1..]);
    let Some(mut layout) = as_headings(first) else { return (Layout::of_unknown(rows), Some(QuizError::NoHeadings)) };
    layout.columns.iter_mut().skip(WIDEST).for_each(|role| *role = None);
    if !layout.has_every_part() {
        (layout, Some(QuizError::NoHeadings))
    } else if let Some(place) = layout.doubled() {
        (layout, Some(QuizError::DoubleHeading { line: first.line, heading: excerpt(first.cell(place)) }))
    } else if let Some(keyed) = layout.with_keys(body) {
        (keyed, Some(QuizError::UnclearColumns))
    } else if Columns::new(&layout, first, body).is_some_and(|columns| columns.keys_name_nothing(body)) {
        (layout.without_keys(), Some(QuizError::UnclearColumns))
    } else {
        (layout, None)
    }
}

fn questions(
    columns: &Columns,
    layout: &Layout,
    above: &[Row],
    first: &Row,
    rows: &[Row],
) -> Result<QuestionFile, QuizError> {
    let name = |place| match first.cell(place) {
        heading if layout.has_headings && !heading.is_empty() => Some(excerpt(heading)),
        _ => rows.iter().any(|row| !row.cell(place).is_empty()).then(|| column_name(place)),
    };
    let ignored = (0..layout.columns.len().min(2 * WIDEST)).filter(|&place| layout.columns[place].is_none());
    let ignored_columns = ignored.filter_map(name).take(20).collect();
    let bad_rows = above.iter().map(|row| BadRow::new(row.line, columns.first_words(row), Fault::AboveHeadings));
    let mut file = QuestionFile { questions: Vec::new(), bad_rows: bad_rows.collect(), ignored_columns };
    let (mut first_lines, first_headings) = (HashMap::new(), as_headings(first));
    for row in rows.iter().filter(|row| !columns.is_blank(row)) {
        let line = row.line;
        // Headings come again where two files were joined.
        match as_headings(row).filter(Layout::has_every_part) {
            _ if layout.has_headings && row.cells == first.cells => continue,
            headings @ Some(_) if headings == first_headings => continue,
            Some(_) => return Err(QuizError::OtherHeadings { line }),
            None => {}
        }
        let once = |question: Question| match *first_lines.entry(question.identity()).or_insert(line) {
            first if first == line => Ok(question),
            first => Err(Fault::Repeated { first }),
        };
        match columns.question(row).and_then(once) {
            Ok(question) => file.questions.push((line, question)),
            Err(fault) => file.bad_rows.push(BadRow::new(line, columns.first_words(row), fault)),
        }
    }
    if file.questions.is_empty() && file.bad_rows.is_empty() { Err(QuizError::NoRows) } else { Ok(file) }
}

pub(super) fn write(questions: &[Question], into: &Translation) -> Vec<u8> {
    csv_file(columns::table(questions, into))
}

/// Whether two questions make the same row of a file.
pub(super) fn written_alike(a: &Question, b: &Question) -> bool {
    let row = |question| columns::table(std::slice::from_ref(question), &Translation::default()).concat().join("\0");
    composed(&a.text) == composed(&b.text) && composed(&row(a)) == composed(&row(b))
}

/// Rows as CSV in which nothing runs as a formula. Without the byte order mark, Excel would not take it for UTF-8.
pub(crate) fn csv_file(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).flexible(true).from_writer(Vec::from("\u{FEFF}"));
    for row in rows {
        writer.write_record(row.iter().map(|cell| formula::guard(cell))).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Panics unless the bytes are refused, or their questions survive export and import with no formula in any cell.
#[cfg(any(test, feature = "fuzzing"))]
pub fn check_question_file(bytes: &[u8]) {
    let questions = |bytes: &[u8], layout| {
        let file = read(&Readers::LINKED, bytes, Hints { layout, ..Hints::default() })?.1?;
        Ok::<Vec<_>, QuizError>(file.questions.into_iter().map(|(_, question)| question).collect())
    };
    let first = questions(bytes, None).unwrap_or_default();
    let rows = columns::table(&first, &Translation::default()).into_iter().map(|cells| Row { cells, ..Row::default() });
    let headings: Vec<_> = rows.filter_map(|row| as_headings(&row).filter(Layout::has_every_part)).collect();
    // A question that reads "Question", with the answers "Right" and "Wrong", would come back as headings.
    if first.is_empty() || headings.len() > 1 {
        return;
    }
    let file = write(&first, &Translation::default());
    for separator in *b",;\t" {
        let mut reader = csv::ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(&file[..]);
        for row in reader.records().map(Result::unwrap) {
            assert!(row.iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])), "{row:?}");
        }
    }
    assert_eq!(questions(&file, headings.into_iter().next()), Ok(first));
}

#[cfg(test)]
mod tests;
