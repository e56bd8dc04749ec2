//! Statements about the past. Each says how sure it is, and where it comes from.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::files::content;
use crate::host::Translation;

/// Seeded content that holds claims must count this text as its own, so that a corrected source reaches the store.
pub(crate) const SOURCES_FILE: &str = content!("sources.toml");

static SOURCES: LazyLock<BTreeMap<String, Source>> =
    LazyLock::new(|| toml::from_str(SOURCES_FILE).expect("a test reads content/sources.toml"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ClaimKind {
    /// Shown by objects, texts or the records of a dig.
    Evidence,
    /// What scholars think the evidence means.
    Interpretation,
    /// A modern invention or name.
    Modern,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Source {
    pub name: String,
    /// A popular or hobby page, as against a museum, a scholar or a work of reference.
    #[serde(default)]
    pub popular: bool,
}

/// A claim as the UI shows it. In a data file its `source` is an id from `content/sources.toml`; it also reads back
/// from its own JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "Written")]
pub(crate) struct Claim {
    pub text: String,
    pub kind: ClaimKind,
    pub source: Source,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    text: String,
    kind: ClaimKind,
    source: Cited,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Cited {
    Id(String),
    Whole(Source),
}

impl TryFrom<Written> for Claim {
    type Error = String;

    fn try_from(Written { text, kind, source }: Written) -> Result<Claim, String> {
        let source = match source {
            Cited::Id(id) => SOURCES.get(&id).cloned().ok_or_else(|| format!("content/sources.toml has no {id:?}"))?,
            Cited::Whole(source) => source,
        };
        Ok(Claim { text, kind, source })
    }
}

impl Source {
    /// Stored content holds a source whole, so it is known again by its name.
    fn id(&self) -> Option<&'static str> {
        SOURCES.iter().find(|(_, source)| source.name == self.name).map(|(id, _)| id.as_str())
    }

    pub fn translate(&mut self, into: &Translation) {
        if !into.is_english()
            && let Some(id) = self.id()
        {
            into.put("source", id, &mut self.name);
        }
    }
}

impl Claim {
    pub fn translate(&mut self, into: &Translation, at: &str, part: &str) {
        into.put(at, part, &mut self.text);
        self.source.translate(into);
    }

    /// In a list, a claim goes by its source, and by its number if it is not the first from that source.
    pub fn translate_all(claims: &mut [Claim], into: &Translation, at: &str) {
        let mut counts = BTreeMap::<_, u32>::new();
        for claim in claims.iter_mut().filter(|_| !into.is_english()) {
            let source = claim.source.id().unwrap_or_default();
            let part = match counts.entry(source).and_modify(|count| *count += 1).or_insert(1) {
                1 => format!("claim.{source}"),
                number => format!("claim.{source}.{number}"),
            };
            claim.translate(into, at, &part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_needs_a_known_source_and_reads_back_from_json() {
        let read = |source| toml::from_str::<Claim>(&format!("text = 'So.'\nkind = 'modern'\nsource = '{source}'"));
        let claim = read("chesmayne").unwrap();
        assert!(claim.source.popular);
        assert_eq!(serde_json::from_str::<Claim>(&serde_json::to_string(&claim).unwrap()).unwrap(), claim);
        assert!(read("hearsay").unwrap_err().to_string().contains("has no \"hearsay\""));
    }

    #[test]
    fn no_two_sources_have_one_name() {
        assert!(SOURCES.iter().all(|(id, source)| source.id() == Some(id.as_str())));
    }

    #[test]
    fn no_source_shows_an_address() {
        for Source { name, .. } in SOURCES.values() {
            assert!(["http", "www.", ".com", ".org", "/"].iter().all(|part| !name.contains(part)), "{name}");
        }
    }
}
