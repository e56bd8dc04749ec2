//! A teacher's own questions.

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::question::{Fault, Question};
use super::{built_in, sets, spreadsheet};
use crate::error::{AppError, Result};
use crate::features::settings::QuestionLevel;
use crate::files::{FileData, FileKind};
use crate::host::Translation;
use crate::merging::{Named, edit_time};
use crate::store::{Db, Store};
use crate::table::{Id, Nothing};
use crate::text;

const PAGE: u32 = 50;
/// The built-in questions that the template shows. `build.rs` names them too.
const EXAMPLES: [&str; 2] = ["nile", "imhotep"];

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct AddedQuestion {
    pub id: i64,
    pub set: i64,
    pub question: Question,
    #[serde(skip)]
    pub uid: String,
    #[serde(skip)]
    pub updated_at: i64,
}

/// The questions of one set or of all, oldest first. One that cannot be read is left out, and hides no other.
pub(super) fn load(db: &Db, set: Option<i64>, offset: u32, most: u32) -> Result<Vec<AddedQuestion>> {
    let sql = "SELECT id, question_set, content, uid, updated_at FROM question
               WHERE question_set = coalesce(?, question_set) AND NOT retired ORDER BY id LIMIT ? OFFSET ?";
    let read = |row: &rusqlite::Row| {
        let (id, set, content, uid, updated_at): (_, _, String, _, _) = row.try_into()?;
        Ok(Question::from_json(&content).ok().map(|question| AddedQuestion { id, set, question, uid, updated_at }))
    };
    db.prepare(sql)?.query_and_then((set, most, offset), read)?.filter_map(Result::transpose).collect()
}

/// Stores a checked question under its uid, and gives its id.
pub(super) fn put(db: &Db, uid: &str, set: i64, question: &Question, time: i64) -> Result<i64> {
    let sql =
        "INSERT INTO question (uid, added, question_set, level, content, updated_at) VALUES (?1, 1, ?2, ?3, ?4, ?5)
               ON CONFLICT (uid) DO UPDATE SET (question_set, level, content, updated_at, retired) = (?2, ?3, ?4, ?5, 0)
               RETURNING id";
    let row = (uid, set, question.level.map(QuestionLevel::name), text::json(question)?, time);
    Ok(db.prepare_cached(sql)?.query_row(row, |row| row.get(0))?)
}

/// Adds a checked question. Its uid follows from what it says, so two devices that import one file agree on it.
pub(super) fn insert(db: &Db, (set, named): (i64, &Named), question: &Question) -> Result<i64> {
    let as_released = (named.uid == sets::UNNAMED).then(|| question.added_uid());
    let mut find = db.prepare_cached("SELECT retired, updated_at FROM question WHERE uid = ?")?;
    let name = text::name_key(&named.name);
    for uid in as_released.into_iter().chain((0..u32::MAX).map(|attempt| question.uid_in(&name, attempt))) {
        let holder = find.query_row([&uid], |row| <(bool, i64)>::try_from(row)).optional()?;
        if holder.is_none_or(|(retired, _)| retired) {
            return put(db, &uid, set, question, edit_time(db, holder.map(|(_, time)| time)));
        }
    }
    Err(AppError::internal("no uid is free"))
}

impl AddedQuestion {
    /// It keeps its uid, and so each learner's progress, whatever changes.
    pub fn edit(&self, db: &Db, question: &Question) -> Result<()> {
        if *question != self.question {
            put(db, &self.uid, self.set, question, edit_time(db, Some(self.updated_at)))?;
        }
        Ok(())
    }
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveQuestion {
    /// None for a new question.
    id: Option<i64>,
    set: i64,
    question: Question,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum QuestionSaved {
    Saved { id: i64 },
    Refused { fault: Fault },
}

pub(super) fn save(store: &Store, SaveQuestion { id, set, question }: SaveQuestion) -> Result<QuestionSaved> {
    let question = match question.checked() {
        Ok(question) => question,
        Err(fault) => return Ok(QuestionSaved::Refused { fault }),
    };
    store.write(|db| {
        let (named, all) = (sets::get(db, set)?, load(db, Some(set), 0, u32::MAX)?);
        let identity = question.identity();
        if all.iter().any(|other| Some(other.id) != id && other.question.identity() == identity) {
            return Ok(QuestionSaved::Refused { fault: Fault::InSet });
        }
        let id = match id {
            Some(id) => all.iter().find(|old| old.id == id).ok_or(AppError::NotFound)?.edit(db, &question).map(|()| id),
            None => insert(db, (set, &named), &question),
        };
        Ok(QuestionSaved::Saved { id: id? })
    })
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct ListQuestions {
    offset: u32,
    /// Without it, those of every set.
    #[ts(optional)]
    set: Option<i64>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct QuestionList {
    /// Up to `pageSize`, oldest first.
    questions: Vec<AddedQuestion>,
    /// Where they start. An offset past the end gives the last page.
    offset: u32,
    page_size: u32,
    added: u32,
    built_in: u32,
    /// The size limit of a question file, in bytes.
    size_limit: usize,
}

pub(super) fn list(store: &Store, ListQuestions { offset, set }: ListQuestions) -> Result<QuestionList> {
    store.read(|db| {
        let sql = "SELECT count(*) FROM question WHERE question_set = coalesce(?, question_set) AND NOT retired";
        let added: u32 = db.query_row(sql, [set], |row| row.get(0))?;
        let offset = offset.min(added.saturating_sub(1) / PAGE * PAGE);
        let (questions, size_limit) = (load(db, set, offset, PAGE)?, FileKind::Questions.limit());
        Ok(QuestionList { questions, offset, page_size: PAGE, added, built_in: count_built_in(db)?, size_limit })
    })
}

pub(super) fn count_built_in(db: &Db) -> Result<u32> {
    Ok(db.query_row("SELECT count(*) FROM question WHERE NOT added AND NOT retired", [], |row| row.get(0))?)
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct ExportQuestions {
    /// Without it, those of every set.
    #[ts(optional)]
    set: Option<i64>,
}

/// A set's file has the set's name, which an import of it offers again.
pub(super) fn export(store: &Store, ExportQuestions { set }: ExportQuestions) -> Result<FileData> {
    store.read(|db| {
        let name = set.map(|id| sets::get(db, id)).transpose()?.map(|set| set.name).unwrap_or_default();
        let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), " ");
        let name = Some(name.trim_matches([' ', '.'])).filter(|name| !name.is_empty()).unwrap_or("senet-questions");
        let questions: Vec<_> = load(db, set, 0, u32::MAX)?.into_iter().map(|added| added.question).collect();
        Ok(FileData::new(format!("{name}.csv"), spreadsheet::write(&questions, &db.translation())))
    })
}

fn examples(into: &Translation) -> Vec<Question> {
    built_in::all().filter(|(id, _)| EXAMPLES.contains(id)).map(|(id, it)| built_in::translated(into, id, it)).collect()
}

/// Gives a test of whether a question is one of the template's, in any language, whatever source it names.
pub(super) fn is_example() -> impl Fn(&Question) -> bool {
    let all: Vec<_> = spreadsheet::LANGUAGES.iter().flat_map(|language| examples(&language.translation)).collect();
    move |question| {
        let like = |example: &Question| Question { source: question.source.clone(), ..example.clone() };
        let text = text::composed(&question.text);
        all.iter().any(|it| it.text == text && spreadsheet::written_alike(&like(it), question))
    }
}

pub(super) fn template(store: &Store, _: Nothing) -> Result<FileData> {
    let into = &store.translation();
    Ok(FileData::new("senet-question-template.csv", spreadsheet::write(&examples(into), into)))
}

/// The question is kept out of sight until the next one is deleted, so that this can be undone.
pub(super) fn delete(store: &Store, Id { id }: Id) -> Result<()> {
    store.write(|db| {
        db.execute("DELETE FROM question WHERE added AND retired AND id != ?", [id])?;
        retire(db, id, true)
    })
}

pub(super) fn undelete(store: &Store, Id { id }: Id) -> Result<()> {
    store.write(|db| retire(db, id, false))
}

fn retire(db: &Db, id: i64, retired: bool) -> Result<()> {
    let found = db.execute("UPDATE question SET retired = ? WHERE id = ? AND added", (retired, id))?;
    if found == 0 { Err(AppError::NotFound) } else { Ok(()) }
}

pub(super) fn delete_all(store: &Store, _: Nothing) -> Result<()> {
    store.write(|db| Ok(db.execute_batch("DELETE FROM question WHERE added; DELETE FROM question_set")?))
}
