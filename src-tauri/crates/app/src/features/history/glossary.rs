//! The hard words of lessons, history pages and cards, with their meanings.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Claim;
use crate::error::{AppError, Result};
use crate::files::content;
use crate::host::Translation;
use crate::text;

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct GlossaryWord {
    pub id: String,
    pub word: String,
    /// Other spellings that open this entry, such as a plural. A `*` at either end stands for the rest of a compound.
    #[serde(default)]
    pub forms: Vec<String>,
    sign: Option<GlossarySign>,
    means: String,
    #[serde(default)]
    claims: Vec<Claim>,
}

/// The hieroglyphs that stand beside words, by their names in the UI.
#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum GlossarySign {
    Ankh,
    Anubis,
    Ba,
    Board,
    Crook,
    Crown,
    Eye,
    Falcon,
    God,
    Horizon,
    King,
    Maat,
    Mummy,
    Nefer,
    Obelisk,
    Papyrus,
    Ra,
    Scarab,
    Scribe,
    Scroll,
    Shrine,
    Sun,
    SunBoat,
    Thoth,
}

impl GlossaryWord {
    fn translate(&mut self, into: &Translation) {
        let at = &format!("glossary.{}", self.id);
        into.put(at, "word", &mut self.word);
        if let Some(forms) = into.get(at, "forms") {
            self.forms = text::list(forms).map(str::to_owned).collect();
        }
        into.put(at, "means", &mut self.means);
        Claim::translate_all(&mut self.claims, into, at);
    }
}

/// In the order of the English words.
pub(super) fn words(into: &Translation) -> Result<Vec<GlossaryWord>> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File {
        word: Vec<GlossaryWord>,
    }
    let mut file: File = toml::from_str(content!("glossary.toml")).map_err(AppError::internal)?;
    file.word.iter_mut().for_each(|word| word.translate(into));
    Ok(file.word)
}
