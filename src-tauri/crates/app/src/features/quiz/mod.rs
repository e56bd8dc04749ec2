//! Tut's questions: the built-in ones, a teacher's own, and the asking of them in a game.

mod added;
pub(crate) mod answers;
mod asking;
mod backup;
mod bank;
mod built_in;
mod deck;
mod import;
mod question;
mod sets;
mod spreadsheet;

use serde::Serialize;
use ts_rs::TS;

pub(crate) use self::backup::{Backup, GameQuestions, Questions, back_up, hand_over, restore};
pub(crate) use self::bank::Bank;
pub(crate) use self::deck::{answer_words, words_of};
#[cfg(feature = "fuzzing")]
pub use self::spreadsheet::check_question_file;
pub(crate) use self::spreadsheet::csv_file;
use crate::error::Result;
use crate::store::{Db, Store};
use crate::table::{Commands, Nothing};

pub(crate) fn commands(table: &mut impl Commands) {
    table.add("ask_question", asking::ask);
    table.add("answer_question", asking::answer);
    table.add("answered_questions", asking::answered);
    table.add("added_questions", added::list);
    table.add("import_questions", import::import_unnamed);
    table.add("export_questions", added::export);
    table.add("question_template", added::template);
    table.add("delete_question", added::delete);
    table.add("undelete_question", added::undelete);
    table.add("delete_added_questions", added::delete_all);
    table.add("question_sets", overview);
    table.add("save_question_set", sets::save);
    table.add("delete_question_set", sets::delete);
    table.add("save_question", added::save);
    table.add("preview_questions", import::preview);
    table.add("import_question_set", import::import);
    table.add("undo_question_import", import::undo);
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct QuestionSets {
    sets: Vec<sets::QuestionSet>,
    /// The one that Tut asks from alone.
    in_use: Option<i64>,
    /// How many questions Tut has of his own.
    built_in: u32,
    last_import: Option<import::LastImport>,
}

fn overview(store: &Store, _: Nothing) -> Result<QuestionSets> {
    store.read(|db| {
        let (built_in, last_import) = (added::count_built_in(db)?, import::last_import(db)?);
        Ok(QuestionSets { sets: sets::list(db)?, in_use: sets::in_use(db)?, built_in, last_import })
    })
}

/// Runs at each opening of the store.
pub(crate) fn seed(db: &Db) -> Result<()> {
    built_in::seed(db, built_in::FILE)
}
