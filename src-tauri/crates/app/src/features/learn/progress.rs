//! How far one learner is in one lesson.

use rusqlite::{OptionalExtension, Row};
use serde::{Deserialize, Serialize};

use super::step::Step;
use crate::error::Result;
use crate::store::Db;
use crate::text;

pub(super) const MOST_STARS: u8 = 3;
pub(super) const COLUMNS: &str = "stars, step, slips, plays, updated_at, step_id";
const FIRST_RELEASE_STEPS: &str = include_str!("first-release-steps.txt");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Progress {
    /// The best so far; 0 until the lesson is finished.
    pub stars: u8,
    /// The step's place when the attempt was saved.
    pub step: u8,
    /// The step's id, while an attempt is under way. The first release kept none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step_id: Option<String>,
    /// The wrong answers of this attempt, and the times that it was shown the way.
    #[serde(rename = "slips")]
    pub misses: u8,
    pub plays: Vec<String>,
    pub updated_at: i64,
}

impl Progress {
    /// Reads a row that begins with [`COLUMNS`].
    pub fn from_row(row: &Row<'_>) -> rusqlite::Result<Progress> {
        let plays = serde_json::from_str(&row.get::<_, String>(3)?).unwrap_or_default();
        let (stars, step, misses) = (row.get(0)?, row.get(1)?, row.get(2)?);
        Ok(Progress { stars, step, misses, plays, updated_at: row.get(4)?, step_id: row.get(5)? })
    }

    pub fn load(db: &Db, learner: i64, lesson: &str) -> Result<Progress> {
        let sql = format!("SELECT {COLUMNS} FROM lesson_progress WHERE learner = ? AND lesson = ?");
        Ok(db.prepare_cached(&sql)?.query_row((learner, lesson), Progress::from_row).optional()?.unwrap_or_default())
    }

    pub fn save(&self, db: &Db, learner: i64, lesson: &str) -> Result<()> {
        let sql = format!(
            "INSERT OR REPLACE INTO lesson_progress (learner, lesson, {COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        );
        let plays = text::json(&self.plays)?;
        db.prepare_cached(&sql)?.execute((
            learner,
            lesson,
            self.stars,
            self.step,
            self.misses,
            plays,
            self.updated_at,
            &self.step_id,
        ))?;
        Ok(())
    }

    pub fn is_under_way(&self) -> bool {
        self.step > 0 || !self.plays.is_empty()
    }

    /// Where the attempt's step is among today's. If it has been removed, the attempt goes on from its old place.
    pub fn find_step(&self, lesson: &str, steps: &[Step]) -> u8 {
        let as_released = || {
            let line = FIRST_RELEASE_STEPS.lines().find_map(|line| line.strip_prefix(lesson)?.strip_prefix(' '));
            line?.split(' ').nth(self.step.into())
        };
        let id = self.step_id.as_deref().or_else(as_released).filter(|_| self.is_under_way());
        let found = steps.iter().position(|step| Some(step.id.as_str()) == id);
        found.unwrap_or(steps.len().saturating_sub(1).min(self.step.into())) as u8
    }

    pub fn restart(&mut self) {
        *self = Progress { stars: self.stars, updated_at: self.updated_at, ..Progress::default() };
    }

    /// Ends the attempt, and gives the stars that it earned.
    pub fn finish(&mut self) -> u8 {
        let stars = match self.misses {
            0 => MOST_STARS,
            1 | 2 => 2,
            _ => 1,
        };
        self.stars = self.stars.max(stars);
        self.restart();
        stars
    }
}
