//! The history pages, the glossary, and the claims that they share with lessons and questions.

mod claim;
mod glossary;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(crate) use self::claim::{Claim, ClaimKind, SOURCES_FILE, Source};
use crate::error::{AppError, Result};
use crate::files::content;
use crate::host::Translation;
use crate::store::Store;
use crate::table::{Commands, Nothing};

pub(crate) fn commands(table: &mut impl Commands) {
    table.add("history", |store: &Store, _: Nothing| pages(&store.translation()));
    table.add("glossary", |store: &Store, _: Nothing| glossary::words(&store.translation()));
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct HistoryPage {
    id: String,
    title: String,
    /// What the page is about. It states no fact, since only a claim may.
    summary: String,
    picture: HistoryPicture,
    #[serde(rename(deserialize = "part"))]
    parts: Vec<HistoryPart>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct HistoryPart {
    #[serde(skip_serializing)]
    #[ts(skip)]
    id: String,
    title: String,
    /// Makes the part a stop on a timeline.
    when: Option<HistoryDate>,
    picture: Option<HistoryPicture>,
    claims: Vec<Claim>,
}

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
struct HistoryDate {
    /// Places it on the line. Years BC are negative.
    year: i16,
    label: String,
}

/// The drawings that the UI has.
#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum HistoryPicture {
    GameBox,
    Path,
    Signs,
    Lion,
    Journey,
    Weighing,
    Nefertari,
    Ani,
    Sticks,
    Knucklebones,
    Tut,
    SetUps,
    Mehen,
    SunBoat,
    Hyena,
    TwentyBox,
    UrBoard,
    Meir,
    GameText,
    Drowning,
    LastSquares,
    Atum,
    Horus,
    Timeline,
    Museum,
}

impl HistoryPage {
    fn translate(&mut self, into: &Translation) {
        let at = &format!("history.{}", self.id);
        into.put(at, "title", &mut self.title);
        into.put(at, "summary", &mut self.summary);
        for part in &mut self.parts {
            let at = &format!("{at}.{}", part.id);
            into.put(at, "title", &mut part.title);
            part.when.iter_mut().for_each(|when| into.put(at, "when", &mut when.label));
            Claim::translate_all(&mut part.claims, into, at);
        }
    }
}

fn pages(into: &Translation) -> Result<Vec<HistoryPage>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        page: Vec<HistoryPage>,
    }
    let mut file: File = toml::from_str(content!("history.toml")).map_err(AppError::internal)?;
    file.page.iter_mut().for_each(|page| page.translate(into));
    Ok(file.page)
}
