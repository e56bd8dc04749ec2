//! The lesson files, and their copy in the store. docs/contributors/content.md describes the format.

use rusqlite::OptionalExtension;
use senet_rules::{RuleSet, Square};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::step::Step;
use super::topic::Topic;
use crate::error::{AppError, Result};
use crate::features::history::SOURCES_FILE;
use crate::games::{GameKind, for_each_game};
use crate::host::Translation;
use crate::play::BoardGame;
use crate::play::lesson::script::Taught;
use crate::store::{Db, content_changed};
use crate::text;

/// The text of each chapter's file, with its game, in the order of the map.
pub(super) fn files() -> Vec<(GameKind, &'static str)> {
    for_each_game!(G => G::CHAPTERS.iter().map(|&file| (GameKind(G::KIND), file)).collect::<Vec<_>>()).concat()
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Chapter {
    pub id: String,
    pub title: String,
    pub summary: String,
    #[serde(rename = "lesson")]
    pub lessons: Vec<Lesson>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Lesson {
    #[serde(flatten)]
    pub heading: LessonHeading,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct LessonHeading {
    /// Progress is kept under it, so it never changes.
    pub id: String,
    pub title: String,
    pub summary: String,
    pub picture: LessonPicture,
    /// That of its chapter. A lesson file does not state it.
    #[serde(default)]
    pub game: GameKind,
    /// The rule set of Senet that it is about, if it is about one.
    pub rules: Option<RuleSet>,
    /// The teaching cards that link to it, and that a learner who has finished it is spared.
    #[serde(default)]
    pub teaches: Vec<Topic>,
}

impl LessonHeading {
    pub(super) fn read(json: &str, into: &Translation) -> Result<LessonHeading> {
        let mut heading: LessonHeading = from_json(json)?;
        let at = &format!("lesson.{}", heading.id);
        into.put(at, "title", &mut heading.title);
        into.put(at, "summary", &mut heading.summary);
        Ok(heading)
    }

    pub fn is_of_a_house(&self) -> bool {
        matches!(self.picture, LessonPicture::House(_))
    }
}

/// One of the UI's icons, or the sign of the house on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LessonPicture {
    Again,
    Block,
    Board,
    Book,
    Chart,
    Eye,
    Home,
    Hourglass,
    Off,
    Pair,
    Path,
    Plus,
    Pyramid,
    Rosette,
    Scales,
    Scroll,
    Snake,
    Star,
    Sticks,
    Swap,
    Trophy,
    Undo,
    Waves,
    #[serde(untagged)]
    House(Square),
}

/// Runs at each opening of the store.
pub(crate) fn seed(db: &Db) -> Result<()> {
    seed_from(db, &files())
}

pub(super) fn seed_from(db: &Db, files: &[(GameKind, &str)]) -> Result<()> {
    let texts: Vec<_> = files.iter().map(|&(_, text)| text).chain([SOURCES_FILE, env!("CARGO_PKG_VERSION")]).collect();
    if !content_changed(db, "lessons", &texts)? {
        return Ok(());
    }
    db.execute_batch("DELETE FROM lesson; DELETE FROM chapter")?;
    for (position, &(game, file)) in (0_u32..).zip(files) {
        let chapter: Chapter = toml::from_str(file).map_err(AppError::internal)?;
        let row = (&chapter.id, position, &chapter.title, &chapter.summary);
        db.execute("INSERT INTO chapter (id, position, title, summary) VALUES (?, ?, ?, ?)", row)?;
        for (position, Lesson { heading, steps }) in (0_u32..).zip(&chapter.lessons) {
            let json = text::json(&LessonHeading { game, ..heading.clone() })?;
            let row = (&heading.id, &chapter.id, position, json, text::json(steps)?);
            db.execute("INSERT INTO lesson (id, chapter, position, heading, steps) VALUES (?, ?, ?, ?, ?)", row)?;
        }
    }
    Ok(())
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(AppError::internal)
}

/// In the language in use.
pub(super) fn load(db: &Db, id: &str) -> Result<Lesson> {
    let sql = "SELECT heading, steps FROM lesson WHERE id = ?";
    let row = db.query_row(sql, [id], |row| <(String, String)>::try_from(row)).optional()?;
    let (heading, steps) = row.ok_or(AppError::NotFound)?;
    let (into, mut steps): (_, Vec<Step>) = (db.translation(), from_json(&steps)?);
    steps.iter_mut().for_each(|step| step.translate(&into, id));
    Ok(Lesson { heading: LessonHeading::read(&heading, &into)?, steps })
}
