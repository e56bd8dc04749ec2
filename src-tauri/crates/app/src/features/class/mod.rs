//! A class: its pupils, the files that go to their tablets and back, and its results.
//!
//! A class is the learners who bear its name. The empty name stands for the learners who are in none.

mod files;
mod results;

use serde::{Deserialize, Deserializer};
use ts_rs::TS;

use super::{learn, quiz};
use crate::error::Result;
use crate::files::{FileData, FileKind};
use crate::store::Store;
use crate::table::Commands;
use crate::text;

pub(crate) fn commands(table: &mut impl Commands) {
    table.add("add_pupils", |store: &Store, AddPupils { class, names }| {
        store.write(|db| learn::add_pupils(db, &class, &names))
    });
    table.add("remove_class", |store: &Store, Class { class }| store.write(|db| learn::remove_class(db, &class)));
    table.add("class_results", |store: &Store, Class { class }| store.read(|db| results::of(db, &class)));
    table.add("hand_out", files::hand_out);
    table.add("hand_in", files::hand_in);
    table.add("open_class_file", files::open);
    table.add("results_file", results_file);
}

/// A class is known by its name alone, so that is stored and sought with its accents in one encoding.
fn class_name<'a, D: Deserializer<'a>>(name: D) -> Result<String, D::Error> {
    String::deserialize(name).map(|name| text::composed(&name))
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "WhichClass")]
struct Class {
    #[serde(deserialize_with = "class_name")]
    class: String,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct AddPupils {
    class: String,
    /// As they were typed or pasted.
    names: String,
}

/// The UI words the cells, in the teacher's language.
#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct ResultsFile {
    class: String,
    rows: Vec<Vec<String>>,
}

fn results_file(store: &Store, ResultsFile { class, rows }: ResultsFile) -> Result<FileData> {
    let bytes = quiz::csv_file(rows);
    FileKind::Results.check_size(bytes.len() as u64)?;
    let today = store.read(|db| Ok(db.date(db.now()).unwrap_or_default()))?;
    Ok(FileData::new(format!("{}.csv", file_name(&["senet", &class, &today.to_string()])), bytes))
}

fn file_name(parts: &[&str]) -> String {
    parts.iter().flat_map(|part| text::file_words(part)).collect::<Vec<_>>().join("-")
}
