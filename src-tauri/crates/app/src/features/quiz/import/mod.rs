//! Importing a file of questions into a set.

mod plan;
mod preview;
mod report;
mod undo;

use std::collections::HashMap;

use self::plan::Plan;
pub(super) use self::preview::preview;
use self::report::{ImportQuestions, QuestionImport};
pub(super) use self::undo::{LastImport, last_import, undo};
use super::built_in;
use super::question::{Fault, Question, key};
use super::spreadsheet::{self, BadRow, Hints, QuestionFile, Shape};
use crate::error::Result;
use crate::files::{FileData, FileKind};
use crate::store::Store;

/// Takes every good row, and names the bad ones. The mended file can then be imported again.
pub(super) fn import(store: &Store, import: ImportQuestions) -> Result<QuestionImport> {
    let (shape, read) = spreadsheet::read(store.readers(), &import.file.bytes(FileKind::Questions)?, import.hints)?;
    take(store, &shape, read?, &import.name, import.keep_both)
}

/// The first release's command. As then, it refuses a built-in question that has been given quite other answers.
pub(super) fn import_unnamed(store: &Store, file: FileData) -> Result<QuestionImport> {
    let (shape, read) = spreadsheet::read(store.readers(), &file.bytes(FileKind::Questions)?, Hints::default())?;
    let mut read = read?;
    let built_in: HashMap<_, _> = built_in::all().map(|(_, question)| (key(&question.text), question)).collect();
    let contradicts = |(_, question): &mut (usize, Question)| {
        let is_new = |ours: &Question| ours.answers().all(|ours| question.answers().all(|its| key(its) != key(ours)));
        built_in.get(&key(&question.text)).is_some_and(is_new)
    };
    let refused = read.questions.extract_if(.., contradicts);
    read.bad_rows.extend(refused.map(|(line, question)| BadRow::new(line, &question.text, Fault::BuiltIn)));
    take(store, &shape, read, "", false)
}

fn take(store: &Store, shape: &Shape, mut file: QuestionFile, name: &str, keep_both: bool) -> Result<QuestionImport> {
    store.write(|db| {
        let plan = Plan::new(db, name, std::mem::take(&mut file.questions), keep_both)?;
        Ok(QuestionImport::new(shape, file, &plan, plan.carry_out(db)?))
    })
}
