//! What the owner chose to offer the visitors.

use std::collections::HashSet;

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pin;
use crate::error::{AppError, GalleryError, Result};
use crate::store::Db;
use crate::text;

const MOST_IDLE_MINUTES: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Activity {
    QuickGame,
    TwoPlayers,
    WholeGame,
    Tut,
    Twenty,
    Mehen,
    Lesson,
    Puzzle,
    History,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(rename = "GalleryPlan")]
pub(crate) struct Plan {
    activities: Vec<Activity>,
    /// How long the screen waits with no touch before it makes ready for the next visitor.
    idle_minutes: u8,
    /// The tags of the languages that a visitor can choose from, in the owner's order.
    #[serde(default)]
    languages: Vec<String>,
}

impl Default for Plan {
    fn default() -> Plan {
        use Activity::{History, Lesson, QuickGame, TwoPlayers};
        Plan { activities: vec![QuickGame, TwoPlayers, Lesson, History], idle_minutes: 2, languages: Vec::new() }
    }
}

impl Plan {
    pub(super) fn checked(mut self) -> Result<Plan> {
        self.activities.sort();
        self.activities.dedup();
        if self.activities.is_empty() {
            return Err(GalleryError::NoActivity.into());
        }
        if !(1..=MOST_IDLE_MINUTES).contains(&self.idle_minutes) {
            return Err(GalleryError::IdleMinutes { most: MOST_IDLE_MINUTES }.into());
        }
        self.languages.iter().try_for_each(|tag| text::check_language(tag))?;
        let mut seen = HashSet::new();
        self.languages.retain(|tag| seen.insert(tag.clone()));
        Ok(self)
    }
}

/// The plan last chosen. The usual one stands in for one that cannot be read, so that the gallery can still be closed.
pub(super) fn load(db: &Db) -> Result<Plan> {
    let text: Option<String> = db.query_row("SELECT plan FROM gallery", [], |row| row.get(0)).optional()?;
    Ok(text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default())
}

pub(super) fn save(db: &Db, plan: &Plan) -> Result<()> {
    let plan = serde_json::to_string(plan).map_err(AppError::internal)?;
    db.execute("INSERT OR REPLACE INTO gallery (id, plan) VALUES (1, ?)", [plan])?;
    Ok(())
}

/// The plan, if the gallery is open.
pub(crate) fn shown(db: &Db) -> Result<Option<Plan>> {
    pin::load(db)?.map(|_| load(db)).transpose()
}
