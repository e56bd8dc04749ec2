//! Sets and their questions on the way to another device, and merging them in there.

use std::collections::{BTreeSet, HashMap};

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::question::{ADDED, Question};
use super::{added, sets};
use crate::error::{AppError, Result};
use crate::merging::{ChangeKind, Changes, Merged, Named, merge_named};
use crate::store::{Db, checked_time};
use crate::text;

/// The most bytes in a question's uid.
const LONGEST_UID: usize = 64;

/// The first release wrote no sets and no uids.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Bank {
    #[serde(default)]
    pub sets: Vec<Set>,
    questions: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Set {
    pub uid: String,
    other_uids: BTreeSet<String>,
    pub name: String,
    updated_at: i64,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    uid: Option<String>,
    /// The uid of one of the sets.
    set: Option<String>,
    question: Question,
    updated_at: i64,
}

impl Bank {
    /// One set, or all of them.
    pub fn of(db: &Db, only: Option<i64>) -> Result<Bank> {
        let sets = match only {
            Some(id) => vec![(id, sets::get(db, id)?)],
            None => sets::load(db)?,
        };
        let uids: HashMap<_, _> = sets.iter().map(|(id, set)| (*id, set.uid.clone())).collect();
        let entry = |added::AddedQuestion { uid, set, question, updated_at, .. }| Entry {
            uid: Some(uid),
            set: uids.get(&set).cloned(),
            question,
            updated_at,
        };
        let set = |(_, Named { uid, other_uids, name, updated_at, .. })| Set { uid, other_uids, name, updated_at };
        Ok(Bank {
            questions: added::load(db, only, 0, u32::MAX)?.into_iter().map(entry).collect(),
            sets: sets.into_iter().map(set).collect(),
        })
    }

    /// The set that Tut asks from alone, if there is one.
    pub fn in_use(db: &Db) -> Result<Option<Bank>> {
        sets::in_use(db)?.map(|set| Bank::of(db, Some(set))).transpose()
    }

    /// Checks everything as typed input would be, and keeps the later edit of each set and question.
    pub fn merge(self, db: &Db, changes: &mut Changes) -> Result<()> {
        let named = |Set { uid, other_uids, name, updated_at }| {
            Named { uid, other_uids, name, content: String::new(), updated_at }.checked()
        };
        let mut theirs = self.sets.into_iter().map(named).collect::<Result<Vec<_>>>()?;
        if self.questions.iter().any(|entry| entry.set.is_none()) {
            theirs.push(sets::fresh(db, ""));
        }
        let ids = merge_sets(db, &theirs, changes)?;
        for Entry { uid, set, question, updated_at } in self.questions {
            let question = checked(question)?;
            let uid = uid.unwrap_or_else(|| question.added_uid());
            let set = ids.get(set.as_deref().unwrap_or(sets::UNNAMED));
            let set = set.filter(|_| uid.starts_with(ADDED) && uid.len() <= LONGEST_UID);
            let set = *set.ok_or_else(|| AppError::bad_backup("a question has a faulty identifier"))?;
            merge_question(db, &uid, set, &question, checked_time(updated_at)?, changes)?;
        }
        Ok(())
    }
}

/// The id that each uid has here afterwards.
fn merge_sets(db: &Db, theirs: &[Named], changes: &mut Changes) -> Result<HashMap<String, i64>> {
    let (ids, here): (Vec<_>, Vec<_>) = sets::load(db)?.into_iter().unzip();
    let mut merged_ids = HashMap::new();
    for Merged { named, ours, .. } in merge_named(&here, theirs) {
        let id = sets::put(db, ours.first().map(|&place| ids[place]), &named)?;
        for &double in ours.iter().skip(1) {
            db.execute("UPDATE question SET question_set = ? WHERE question_set = ?", [id, ids[double]])?;
            db.execute("DELETE FROM question_set WHERE id = ?", [ids[double]])?;
        }
        match ours[..] {
            [] if !named.name.is_empty() => changes.note(ChangeKind::QuestionSetAdded, Some(&named.name)),
            [] => {}
            [place] if here[place].name == named.name => {}
            _ => changes.note(ChangeKind::QuestionSetRenamed, Some(&named.name)),
        }
        merged_ids.extend(named.uids().map(|uid| (uid.clone(), id)));
    }
    Ok(merged_ids)
}

/// A question that was deleted here comes back.
fn merge_question(db: &Db, uid: &str, set: i64, question: &Question, time: i64, changes: &mut Changes) -> Result<()> {
    let content = text::json(question)?;
    let mut find =
        db.prepare_cached("SELECT content, updated_at, retired, question_set FROM question WHERE uid = ?")?;
    let ours = find.query_row([uid], |row| <(String, i64, bool, i64)>::try_from(row)).optional()?;
    let keep_ours = |(ours, our_time, ..): &(String, i64, bool, i64)| {
        (*our_time, ours) >= (time, &content) && Question::from_json(ours).is_ok()
    };
    match &ours {
        None | Some((_, _, true, _)) => changes.note(ChangeKind::QuestionAdded, None),
        Some(ours) if !keep_ours(ours) && (&ours.0, ours.3) != (&content, set) => {
            changes.note(ChangeKind::QuestionChanged, Some(&question.text));
        }
        Some(_) => {}
    }
    if ours.as_ref().is_some_and(keep_ours) {
        db.prepare_cached("UPDATE question SET retired = 0 WHERE uid = ? AND retired")?.execute([uid])?;
    } else {
        added::put(db, uid, set, question, time)?;
    }
    Ok(())
}

pub(super) fn checked(question: Question) -> Result<Question> {
    question.checked_as_stored().map_err(|fault| AppError::bad_backup(format_args!("a question is faulty: {fault}")))
}
