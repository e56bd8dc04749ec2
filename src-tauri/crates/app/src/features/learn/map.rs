//! The map of lessons, as one learner sees it.

use serde::Serialize;
use ts_rs::TS;

use super::content::LessonHeading;
use super::learners::{self, Learner, current_learner};
use super::progress::{MOST_STARS, Progress};
use crate::error::{AppError, Result};
use crate::games::GameKind;
use crate::store::Db;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct LearnMap {
    /// The id of the learner whose map this is.
    learner: i64,
    learners: Vec<Learner>,
    chapters: Vec<MapChapter>,
    /// The id of the lesson to do next. None once all are finished.
    next: Option<String>,
    /// The most stars that a lesson gives.
    most_stars: u8,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct MapChapter {
    id: String,
    pub title: String,
    summary: String,
    pub lessons: Vec<MapLesson>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MapLesson {
    #[serde(flatten)]
    pub heading: LessonHeading,
    /// 0 until it is finished.
    pub stars: u8,
    under_way: bool,
    #[serde(skip)]
    updated_at: i64,
}

pub(super) fn map(db: &Db) -> Result<LearnMap> {
    let learner = current_learner(db)?;
    let chapters = chapters(db, learner)?;
    let next = next(&chapters, None).map(|heading| heading.id.clone());
    Ok(LearnMap { learner, learners: learners::list(db)?, chapters, next, most_stars: MOST_STARS })
}

pub(crate) fn chapters(db: &Db, learner: i64) -> Result<Vec<MapChapter>> {
    let mut headings = db.prepare_cached("SELECT heading FROM lesson WHERE chapter = ? ORDER BY position")?;
    let (mut chapters, into) = (Vec::new(), db.translation());
    let mut query = db.prepare_cached("SELECT id, title, summary FROM chapter ORDER BY position")?;
    for row in query.query_map([], |row| <(String, String, String)>::try_from(row))? {
        let (id, mut title, mut summary) = row?;
        let at = &format!("chapter.{id}");
        into.put(at, "title", &mut title);
        into.put(at, "summary", &mut summary);
        let mut lessons = Vec::new();
        for json in headings.query_map([&id], |row| row.get::<_, String>(0))? {
            let heading = LessonHeading::read(&json?, &into)?;
            let progress = Progress::load(db, learner, &heading.id)?;
            let Progress { stars, updated_at, .. } = progress;
            lessons.push(MapLesson { heading, stars, under_way: progress.is_under_way(), updated_at });
        }
        chapters.push(MapChapter { id, title, summary, lessons });
    }
    Ok(chapters)
}

pub(crate) fn lessons(chapters: &[MapChapter]) -> impl Iterator<Item = &MapLesson> + Clone {
    chapters.iter().flat_map(|chapter| &chapter.lessons)
}

/// The lessons of one game, or with none, of all.
fn of_game(chapters: &[MapChapter], game: Option<GameKind>) -> impl Iterator<Item = &MapLesson> + Clone {
    lessons(chapters).filter(move |lesson| game.is_none_or(|game| game == lesson.heading.game))
}

/// Of the lessons that were never finished, the one left half done most lately, or else the first.
fn next(chapters: &[MapChapter], game: Option<GameKind>) -> Option<&LessonHeading> {
    let mut lessons = of_game(chapters, game).filter(|lesson| lesson.stars == 0);
    let half_done = lessons.clone().filter(|lesson| lesson.under_way).max_by_key(|lesson| lesson.updated_at);
    half_done.or_else(|| lessons.next()).map(|lesson| &lesson.heading)
}

/// The lesson after `id` on the map; after the last one, any that is not finished.
pub(super) fn after(chapters: &[MapChapter], game: Option<GameKind>, id: &str) -> Option<LessonHeading> {
    let mut lessons = of_game(chapters, game);
    let following = lessons.clone().skip_while(|lesson| lesson.heading.id != id).nth(1);
    following.or_else(|| lessons.find(|lesson| lesson.stars == 0)).map(|lesson| lesson.heading.clone())
}

pub(super) fn lesson_to_open(db: &Db, game: Option<GameKind>) -> Result<String> {
    let chapters = chapters(db, current_learner(db)?)?;
    let first = of_game(&chapters, game).next().map(|lesson| &lesson.heading);
    Ok(next(&chapters, game).or(first).ok_or(AppError::NotFound)?.id.clone())
}
