//! Learners and their progress, in a backup or a class's file.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::learners::{self, current_learner};
use super::progress::{COLUMNS, MOST_STARS, Progress};
use super::topic::{note_seen, seen};
use crate::error::{AppError, Result};
use crate::merging::{ChangeKind, Changes, Merged, Named, merge_named};
use crate::store::{Db, checked_time};
use crate::text;

/// The most bytes in an id or a play, and the most plays in a step.
const LONGEST: usize = 64;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Backup {
    /// The current one first.
    learners: Vec<LearnerRow>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct LearnerRow {
    #[serde(skip)]
    id: i64,
    uid: String,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    other_uids: BTreeSet<String>,
    name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    class: String,
    updated_at: i64,
    lessons: BTreeMap<String, Progress>,
    tips_seen: BTreeSet<String>,
}

/// The id that each learner has here, by any of their uids.
pub(crate) type LearnerIds = HashMap<String, i64>;

pub(crate) fn back_up(db: &Db) -> Result<Backup> {
    let mut lessons = db.prepare(&format!("SELECT {COLUMNS}, lesson FROM lesson_progress WHERE learner = ?"))?;
    let mut query =
        db.prepare("SELECT id, uid, other_uids, name, class, updated_at FROM learner ORDER BY chosen_at DESC, id")?;
    let mut learners = Vec::new();
    for row in query.query_map([], |row| <(i64, String, String, String, String, i64)>::try_from(row))? {
        let (id, uid, other_uids, name, class, updated_at) = row?;
        let other_uids = serde_json::from_str(&other_uids).unwrap_or_default();
        let lessons = lessons.query_map([id], |row| Ok((row.get("lesson")?, Progress::from_row(row)?)))?;
        let lessons = lessons.collect::<Result<_, _>>()?;
        learners.push(LearnerRow { id, uid, other_uids, name, class, updated_at, lessons, tips_seen: seen(db, id)? });
    }
    Ok(Backup { learners })
}

impl Backup {
    /// The learners of a class who have a name, in the order of its list.
    pub fn of_class(db: &Db, class: &str) -> Result<Backup> {
        let mut learners = back_up(db)?.learners;
        learners.retain(|row| row.class == class && !row.name.is_empty());
        learners.sort_by_key(|row| row.id);
        learners.iter_mut().for_each(|row| row.tips_seen.clear());
        Ok(Backup { learners })
    }

    /// No pupil's tablet is to learn how the others did.
    pub fn names_only(mut self) -> Backup {
        self.learners.iter_mut().for_each(|row| row.lessons.clear());
        self
    }

    /// Keeps those who have done a lesson or `answered`. A name that was changed on a tablet loses to the teacher's.
    pub fn results_only(mut self, answered: impl Fn(&str) -> bool) -> Backup {
        self.learners.retain(|row| !row.lessons.is_empty() || answered(&row.uid));
        self.learners.iter_mut().for_each(|row| row.updated_at = 0);
        self
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.learners.iter().map(|row| row.name.as_str())
    }

    pub fn has(&self, uid: &str) -> bool {
        self.learners.iter().any(|row| row.uid == uid)
    }
}

/// Moves what other features keep from the first id to the second, when two learners here turn out to be one.
type HandOver = fn(&Db, i64, i64) -> Result<()>;

/// Namesakes are taken for one person, unless they are in different classes.
fn named(rows: &[LearnerRow], others: &[LearnerRow]) -> Vec<Named> {
    let in_class = others.iter().filter(|row| !row.class.is_empty());
    let has_class: HashSet<_> = in_class.map(|row| text::name_key(&row.name)).collect();
    let named = |LearnerRow { uid, other_uids, name, class, updated_at, .. }: &LearnerRow| {
        let content = if has_class.contains(&text::name_key(name)) { text::name_key(class) } else { String::new() };
        Named { uid: uid.clone(), other_uids: other_uids.clone(), name: name.clone(), content, updated_at: *updated_at }
    };
    rows.iter().map(named).collect()
}

pub(crate) fn merge(db: &Db, backup: &Backup, hand_over: HandOver, changes: &mut Changes) -> Result<LearnerIds> {
    merge_rows(db, &back_up(db)?.learners, &backup.learners, hand_over, changes)
}

fn merge_rows(
    db: &Db,
    rows: &[LearnerRow],
    arrivals: &[LearnerRow],
    hand_over: HandOver,
    changes: &mut Changes,
) -> Result<LearnerIds> {
    arrivals.iter().try_for_each(LearnerRow::check_progress)?;
    let here = named(rows, arrivals);
    let there = named(arrivals, rows).into_iter().map(Named::checked).collect::<Result<Vec<_>>>()?;
    let mut ids = LearnerIds::new();
    for Merged { named, ours, theirs } in merge_named(&here, &there) {
        let ours: Vec<_> = ours.into_iter().map(|place| &rows[place]).collect();
        let copies: Vec<_> = ours.iter().copied().chain(theirs.into_iter().map(|place| &arrivals[place])).collect();
        let classes = copies.iter().filter(|row| !row.class.is_empty()).map(|row| (row.updated_at, &row.class));
        let class = text::name(&text::composed(classes.max().map_or("", |(_, class)| class)))?;
        for double in ours.iter().skip(1) {
            hand_over(db, double.id, ours[0].id)?;
            db.execute("DELETE FROM learner WHERE id = ?", [double.id])?;
            changes.note(ChangeKind::LearnerJoined, Some(&double.name));
        }
        match ours.first() {
            None => changes.note(ChangeKind::LearnerAdded, Some(&named.name)),
            Some(old) if old.name != named.name => changes.note(ChangeKind::LearnerRenamed, Some(&named.name)),
            Some(old) if old.class != class => changes.note(ChangeKind::LearnerMoved, Some(&named.name)),
            Some(_) => {}
        }
        let id = put(db, ours.first().map(|row| row.id), &named, &class)?;
        ids.extend(named.uids().map(|uid| (uid.clone(), id)));
        for row in &copies[ours.len().min(1)..] {
            row.give_progress(db, id, changes)?;
        }
    }
    Ok(ids)
}

pub(crate) fn restore(db: &Db, backup: Backup, hand_over: HandOver, changes: &mut Changes) -> Result<LearnerIds> {
    let (rows, arrivals) = (back_up(db)?.learners, &backup.learners);
    let mut ids = merge_rows(db, &rows, arrivals, hand_over, changes)?;
    // A new device has only its first learner, with no name, lessons or wins. It goes on with the backup's current one.
    if let ([only], Some(first)) = (rows.as_slice(), arrivals.first())
        && only.name.is_empty()
        && only.lessons.is_empty()
        && !db.prepare("SELECT 1 FROM journey_win WHERE learner = ?")?.exists([only.id])?
        && ids[&first.uid] != current_learner(db)?
    {
        learners::make_current(db, ids[&first.uid])?;
        let is_theirs = arrivals.iter().any(|row| ids[&row.uid] == only.id);
        let was_asked = db.prepare("SELECT 1 FROM question_progress WHERE learner = ?")?.exists([only.id])?;
        if !is_theirs && !was_asked && only.tips_seen.is_empty() {
            db.execute("DELETE FROM learner WHERE id = ?", [only.id])?;
            ids.retain(|_, id| *id != only.id);
        }
    }
    Ok(ids)
}

/// With no id, the learner is a new one, and is not chosen yet.
fn put(db: &Db, id: Option<i64>, Named { uid, other_uids, name, updated_at, .. }: &Named, class: &str) -> Result<i64> {
    let sql = "INSERT INTO learner (id, uid, other_uids, name, updated_at, class, chosen_at)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0)
               ON CONFLICT (id) DO UPDATE SET (uid, other_uids, name, updated_at, class) = (?2, ?3, ?4, ?5, ?6)
               RETURNING id";
    Ok(db
        .prepare_cached(sql)?
        .query_row((id, uid, text::json(other_uids)?, name, updated_at, class), |row| row.get(0))?)
}

impl LearnerRow {
    /// In each lesson the learner keeps the most stars, and the later attempt.
    fn give_progress(&self, db: &Db, learner: i64, changes: &mut Changes) -> Result<()> {
        for (lesson, theirs) in &self.lessons {
            let ours = Progress::load(db, learner, lesson)?;
            let later =
                std::cmp::max_by_key(&ours, theirs, |&it| (it.updated_at, it.step, it.misses, &it.plays, &it.step_id));
            let merged = Progress { stars: ours.stars.max(theirs.stars), ..later.clone() };
            if merged != ours {
                merged.save(db, learner, lesson)?;
                changes.note(ChangeKind::LessonProgress, None);
            }
        }
        self.tips_seen.iter().try_for_each(|topic| note_seen(db, learner, topic))
    }

    fn check_progress(&self) -> Result<()> {
        for progress in self.lessons.values() {
            checked_time(progress.updated_at)?;
            if progress.stars > MOST_STARS || progress.plays.len() > LONGEST {
                return Err(AppError::bad_backup("a lesson has too many stars or plays"));
            }
        }
        let plays = self.lessons.values().flat_map(|progress| progress.plays.iter().chain(&progress.step_id));
        let mut words = self.lessons.keys().chain(&self.tips_seen).chain(plays);
        if words.any(|word| word.is_empty() || word.len() > LONGEST) {
            return Err(AppError::bad_backup("an id or a play of a learner is empty or too long"));
        }
        Ok(())
    }
}
