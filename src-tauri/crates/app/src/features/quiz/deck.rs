//! Which question a learner gets next.
//!
//! The questions of a level are dealt like cards: at random, and none again until all have been dealt. The one
//! exception is a missed question, which comes back once a few others have been asked.

use rusqlite::{OptionalExtension, named_params};

use super::built_in;
use super::question::Question;
use crate::error::Result;
use crate::features::settings::QuestionLevel;
use crate::store::Db;

/// At least this many questions come between two askings of one, if the level has that many.
const GAP: i64 = 6;
/// Only every third question may be a missed one, so that a learner who misses many still meets new ones.
const COMEBACK_EVERY: i64 = 3;

/// The questions to deal from: those of one set alone, or all. A set with none at the level gives all that it has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pool {
    pub set: Option<i64>,
    pub level: QuestionLevel,
}

/// The questions of a [`Pool`], beside what a learner has done with them.
const POOL: &str = "FROM question LEFT JOIN question_progress ON question = id AND learner = :learner
                    WHERE NOT retired AND (:set IS NULL OR question_set = :set)
                    AND (coalesce(level, :level) = :level OR :set NOT NULL AND NOT EXISTS (
                        SELECT 1 FROM question WHERE question_set = :set AND NOT retired AND coalesce(level, :level) = :level
                    ))";

pub(super) struct Dealt {
    pub uid: String,
    pub question: Question,
    /// The learner has missed it before.
    pub again: bool,
}

/// Deals a question, which counts as missed until [`note`] says otherwise.
pub(super) fn deal(db: &Db, learner: i64, Pool { set, level }: Pool) -> Result<Dealt> {
    let level = level.name();
    let turn = last_turn(db, learner)? + 1;
    let pick = |choice: &str| {
        let sql = format!("SELECT uid, content, missed IS 1 {POOL} AND {choice} LIMIT 1");
        let values = named_params! { ":learner": learner, ":set": set, ":level": level, ":recent": turn - GAP };
        db.prepare_cached(&sql)?.query_row(values, |row| <(String, String, bool)>::try_from(row)).optional()
    };
    // A teacher's new questions come first: they were added to be asked in this lesson.
    // In a set so small that all are recent, the oldest comes, so that none is asked twice running.
    let unused = || pick("used IS NOT 1 ORDER BY added AND turn IS NULL DESC, iif(turn >= :recent, turn, 0), random()");
    let missed = if turn % COMEBACK_EVERY == 0 { pick("missed AND turn < :recent ORDER BY turn")? } else { None };
    let mut picked = if missed.is_some() { missed } else { unused()? };
    if picked.is_none() {
        let sql = format!(
            "UPDATE question_progress SET used = 0, updated_at = max(:now, updated_at + 1)
             WHERE learner = :learner AND question IN (SELECT id {POOL})"
        );
        db.execute(&sql, named_params! { ":learner": learner, ":set": set, ":level": level, ":now": db.now() })?;
        picked = unused()?;
    }
    let (uid, content, again) = picked.ok_or(crate::error::AppError::NotFound)?;
    put(db, learner, &uid, turn, true)?;
    Ok(Dealt { uid, question: Question::from_json(&content)?, again })
}

/// Notes an answer. The learner need not be the one to whom the question was dealt.
pub(super) fn note(db: &Db, learner: i64, uid: &str, missed: bool) -> Result<()> {
    put(db, learner, uid, last_turn(db, learner)?, missed)
}

/// A question and its right answer in the language in use, even if it has been deleted since it was asked.
pub(crate) fn words_of(db: &Db, uid: &str) -> Result<Option<(String, String)>> {
    let mut query = db.prepare_cached("SELECT content FROM question WHERE uid = ?")?;
    let content: Option<String> = query.query_row([uid], |row| row.get(0)).optional()?;
    let question = content.and_then(|json| Question::from_json(&json).ok());
    let question = question.map(|question| built_in::translated(&db.translation(), uid, question));
    Ok(question.map(|question| (question.text, question.right)))
}

/// A stored wrong answer in the language in use.
pub(crate) fn answer_words(db: &Db, uid: &str, stored: String) -> String {
    let translation = db.translation();
    let translated = built_in::wording(&translation, uid).and_then(|wording| wording.get(stored.as_str()).copied());
    translated.map_or(stored, str::to_owned)
}

fn last_turn(db: &Db, learner: i64) -> Result<i64> {
    let mut query = db.prepare_cached("SELECT coalesce(max(turn), 0) FROM question_progress WHERE learner = ?")?;
    Ok(query.query_row([learner], |row| row.get(0))?)
}

fn put(db: &Db, learner: i64, uid: &str, turn: i64, missed: bool) -> Result<()> {
    let sql = "INSERT INTO question_progress (learner, question, turn, used, missed, updated_at)
               SELECT ?1, id, ?2, 1, ?3, ?4 FROM question WHERE uid = ?5
               ON CONFLICT DO UPDATE SET (turn, used, missed, updated_at) = (?2, 1, ?3, max(?4, updated_at + 1))";
    db.prepare_cached(sql)?.execute((learner, turn, missed, db.now(), uid))?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::App;
    use crate::features::learn;

    const EASY: Pool = Pool { set: None, level: QuestionLevel::Easy };

    fn with_store(test: impl FnOnce(&Db, i64)) {
        let folder = tempfile::tempdir().unwrap();
        let work = |db: &Db| learn::current_learner(db).map(|learner| test(db, learner));
        App::new(folder.path()).store.write(work).unwrap();
    }

    fn easy_count() -> usize {
        built_in::all().filter(|(_, q)| q.level == Some(QuestionLevel::Easy)).count()
    }

    /// Deals and answers `count` easy questions, missing those for which `misses` holds.
    fn ask(db: &Db, learner: i64, count: usize, misses: impl Fn(usize) -> bool) -> Vec<Dealt> {
        let one = |number| {
            let dealt = deal(db, learner, EASY).unwrap();
            assert_eq!(dealt.question.level, Some(QuestionLevel::Easy));
            note(db, learner, &dealt.uid, misses(number)).unwrap();
            dealt
        };
        (0..count).map(one).collect()
    }

    fn distinct(dealt: &[Dealt]) -> usize {
        dealt.iter().map(|dealt| &dealt.uid).collect::<HashSet<_>>().len()
    }

    #[test]
    fn none_repeats_until_all_are_used_nor_soon_after() {
        with_store(|db, learner| {
            let count = easy_count();
            let dealt = ask(db, learner, 3 * count, |_| false);
            assert!(dealt.chunks(count).all(|round| distinct(round) == count));
            assert!(dealt.windows(7).all(|run| distinct(run) == 7));
        });
    }

    #[test]
    fn a_missed_question_comes_back_later_until_it_is_answered() {
        with_store(|db, learner| {
            let dealt = ask(db, learner, 50, |number| number == 0 || number == 8);
            let times: Vec<_> = (0..50).filter(|&number| dealt[number].uid == dealt[0].uid).collect();
            assert_eq!(times, [0, 8, 17]);
            assert_eq!((0..50).filter(|&number| dealt[number].again).collect::<Vec<_>>(), [8, 17]);
        });
    }

    #[test]
    fn a_question_that_is_never_answered_comes_back() {
        with_store(|db, learner| {
            let left = deal(db, learner, EASY).unwrap();
            assert_eq!(ask(db, learner, 8, |_| false)[7].uid, left.uid);
        });
    }

    #[test]
    fn a_learner_who_misses_everything_still_meets_new_questions() {
        with_store(|db, learner| assert_eq!(distinct(&ask(db, learner, 60, |_| true)), 42));
    }

    #[test]
    fn each_learner_has_a_deck_of_their_own() {
        with_store(|db, first| {
            db.execute("INSERT INTO learner (uid, name, chosen_at, updated_at) VALUES ('b', 'B', 0, 0)", []).unwrap();
            let (second, count) = (db.last_insert_rowid(), easy_count());
            let mut dealt = ask(db, first, 20, |_| false);
            assert_eq!(distinct(&ask(db, second, count, |_| false)), count);
            dealt.extend(ask(db, first, count - 20, |_| false));
            assert_eq!(distinct(&dealt), count);
        });
    }

    #[test]
    fn an_update_changes_the_questions_and_keeps_the_progress() {
        let file = |ids: &[&str], text: &str| {
            let entry = |id| {
                format!(
                    "[[question]]\nid = '{id}'\nlevel = 'easy'\ntext = '{text}'\nright = 'Yes'\nwrong.a = 'No'
                     explanation = {{ text = 'So.', kind = 'modern', source = 'this-app' }}\n"
                )
            };
            ids.iter().map(entry).collect::<String>()
        };
        with_store(|db, learner| {
            built_in::seed(db, &file(&["kept", "dropped"], "Old?")).unwrap();
            ask(db, learner, 2, |_| false);
            note(db, learner, "kept", true).unwrap();
            built_in::seed(db, &file(&["new", "kept"], "New?")).unwrap();
            let dealt = ask(db, learner, 9, |_| false);
            assert_eq!(dealt[0].uid, "new");
            assert!(dealt.iter().find(|dealt| dealt.uid == "kept").unwrap().again);
            assert!(dealt.iter().all(|dealt| dealt.uid != "dropped" && dealt.question.text == "New?"));
        });
    }
}
