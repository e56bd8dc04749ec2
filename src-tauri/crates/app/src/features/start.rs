//! All that the first screen needs, in one command.

use serde::Serialize;
use ts_rs::TS;

use super::gallery::{self, Plan};
use super::journey::{self, JourneyProgress};
use super::saved::{self, SavedGame};
use super::settings::{self, Settings};
use crate::error::Result;
use crate::store::{Notice, Store};
use crate::table::{Commands, Nothing};

pub(crate) fn commands(table: &mut impl Commands) {
    table.add("start", start);
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Start {
    version: &'static str,
    settings: Settings,
    /// The game that "Continue" resumes.
    last_game: Option<SavedGame>,
    /// The names of the current learner and any partner, which a new game gives to its players. The first may be empty.
    learners: Vec<String>,
    /// What visitors are offered, if the gallery is open.
    gallery: Option<Plan>,
    journey: JourneyProgress,
    /// The core has a translation, perhaps from before the page was loaded again.
    is_translated: bool,
    /// Each is given once.
    notices: Vec<Notice>,
}

fn start(store: &Store, _: Nothing) -> Result<Start> {
    let is_translated = !store.translation().is_english();
    let start = store.read(|db| {
        Ok(Start {
            version: env!("CARGO_PKG_VERSION"),
            settings: settings::load(db)?,
            last_game: saved::last_open(db)?,
            learners: super::learn::present(db)?.into_iter().map(|(_, name)| name).collect(),
            gallery: gallery::shown(db)?,
            journey: journey::progress(db)?,
            is_translated,
            notices: Vec::new(),
        })
    })?;
    // The read itself may have had to mend something.
    Ok(Start { notices: store.take_notices(), ..start })
}
