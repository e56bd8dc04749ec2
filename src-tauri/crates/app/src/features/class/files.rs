//! The `.senet-class` file: a hand-out on its way to the pupils' tablets, or a hand-in on its way back.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Class, class_name, file_name};
use crate::error::{AppError, BackupError, ClassError, Result};
use crate::features::quiz::{Bank, answers};
use crate::features::{backup, learn, settings};
use crate::files::{FileData, FileKind};
use crate::json_file::JsonFile;
use crate::merging::Changes;
use crate::store::{Db, Store};
use crate::text;

const FILE: JsonFile = JsonFile { kind: FileKind::Class, version: 1 };

/// A hand-out sets these and no others, so it never carries the teacher's own name or games.
const STARTING_SETTINGS: [&str; 6] = ["level", "questionLevel", "sound", "autoThrow", "teaching", "speed"];

#[derive(Debug, Serialize, Deserialize)]
struct File {
    #[serde(deserialize_with = "class_name")]
    class: String,
    #[serde(flatten)]
    pupils: learn::Backup,
    #[serde(flatten)]
    content: Content,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Content {
    /// With no questions, Tut asks his own.
    HandOut {
        questions: Option<Bank>,
        settings: Map<String, Value>,
    },
    HandIn {
        answers: Vec<answers::Answer>,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct HandOut {
    #[serde(deserialize_with = "class_name")]
    class: String,
    /// The id of a question set.
    set: Option<i64>,
    #[ts(type = "Partial<Settings>")]
    settings: Map<String, Value>,
}

fn starting(mut settings: Map<String, Value>) -> Map<String, Value> {
    settings.retain(|name, _| STARTING_SETTINGS.contains(&name.as_str()));
    settings
}

pub(super) fn hand_out(store: &Store, HandOut { class, set, settings }: HandOut) -> Result<FileData> {
    let settings = starting(settings);
    settings::check(settings.clone())?;
    store.read(|db| {
        let pupils = learn::Backup::of_class(db, &class)?.names_only();
        if pupils.names().next().is_none() {
            return Err(ClassError::NoPupils.into());
        }
        let questions = set.map(|set| Bank::of(db, Some(set))).transpose()?;
        let name = file_name(&["hand-out", &class]);
        FILE.write(&name, &File { class, pupils, content: Content::HandOut { questions, settings } })
    })
}

pub(super) fn hand_in(store: &Store, Class { class }: Class) -> Result<FileData> {
    store.read(|db| {
        let mut answers = answers::load(db, Some(&class))?;
        let pupils = learn::Backup::of_class(db, &class)?;
        answers.retain(|answer| pupils.has(&answer.learner));
        let pupils = pupils.results_only(|uid| answers.iter().any(|answer| answer.learner == uid));
        if pupils.names().next().is_none() {
            return Err(ClassError::NoResults.into());
        }
        // The pupils' names tell one tablet's file from another's in the teacher's folder.
        let name = file_name(&["hand-in", &class, &pupils.names().collect::<Vec<_>>().join(" ")]);
        FILE.write(&name, &File { class, pupils, content: Content::HandIn { answers } })
    })
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct OpenedClassFile {
    is_hand_out: bool,
    class: String,
    pupils: Vec<String>,
    /// Whether it held any pupil, question, lesson or answer that was not here yet.
    is_new: bool,
}

/// The file is untrusted, and is taken whole or not at all.
pub(super) fn open(store: &Store, file: FileData) -> Result<OpenedClassFile> {
    let file: File = FILE.read(store.readers(), &file).map_err(blame_file)?;
    store.write(|db| merge(db, file)).map_err(blame_file)
}

fn merge(db: &Db, File { class, pupils, content }: File) -> Result<OpenedClassFile> {
    let (class, mut changes) = (text::name(&class)?, Changes::default());
    let names = pupils.names().map(str::to_owned).collect();
    let is_hand_out = matches!(content, Content::HandOut { .. });
    // A learner with no name would be taken for this device's own guest.
    if pupils.names().any(|name| name.trim().is_empty()) {
        return Err(ClassError::Damaged.into());
    }
    let ids = learn::merge(db, &pupils, backup::hand_over, &mut changes)?;
    match content {
        Content::HandIn { answers } => answers::merge(db, answers, &ids, &mut changes)?,
        Content::HandOut { questions, settings } => {
            let mut settings = starting(settings);
            let set = questions.as_ref().and_then(|bank| bank.sets.first()).map(|set| set.uid.clone());
            settings.insert("questionSet".to_owned(), set.into());
            questions.map(|bank| bank.merge(db, &mut changes)).transpose()?;
            settings::save(db, settings)?;
        }
    }
    let is_new = !changes.into_list().is_empty();
    Ok(OpenedClassFile { is_hand_out, class, pupils: names, is_new })
}

/// Blames the file for any refusal that is not this device's own trouble.
fn blame_file(error: AppError) -> AppError {
    match error {
        AppError::Store { .. } | AppError::Internal { .. } | AppError::FileTooLarge { .. } => error,
        AppError::Backup { error: BackupError::Empty | BackupError::CutShort } => ClassError::CutShort.into(),
        AppError::Backup { error: BackupError::OtherKind } => ClassError::OtherKind.into(),
        AppError::NewerBackup => ClassError::Newer.into(),
        _ => ClassError::Damaged.into(),
    }
}
