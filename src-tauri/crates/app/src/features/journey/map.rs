//! The whole journey, as one learner sees it.

use serde::Serialize;
use ts_rs::TS;

use super::content::{STOPS, Stop};
use super::games::under_way;
use super::progress::{JourneyProgress, progress};
use crate::error::{AppError, Result};
use crate::features::learn::{self, LessonHeading, current_learner};
use crate::store::Db;

#[derive(Debug, Serialize, TS)]
pub(super) struct JourneyMap {
    progress: JourneyProgress,
    stops: Vec<MapStop>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct MapStop {
    #[serde(flatten)]
    stop: Stop,
    lesson: LessonHeading,
    lesson_done: bool,
    /// The id of its unfinished game.
    under_way: Option<i64>,
}

pub(super) fn map(db: &Db) -> Result<JourneyMap> {
    let learner = current_learner(db)?;
    let chapters = learn::chapters(db, learner)?;
    let stops = STOPS.iter().map(|stop| {
        let lesson = learn::lessons(&chapters).find(|lesson| lesson.heading.id == stop.lesson);
        let lesson = lesson.ok_or_else(|| AppError::internal(format_args!("there is no lesson {:?}", stop.lesson)))?;
        let under_way = under_way(db, learner, stop.id)?;
        let stop = stop.translated(&db.translation());
        Ok(MapStop { stop, lesson: lesson.heading.clone(), lesson_done: lesson.stars > 0, under_way })
    });
    Ok(JourneyMap { progress: progress(db)?, stops: stops.collect::<Result<_>>()? })
}
