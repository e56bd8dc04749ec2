//! The built-in content in another language. It holds only text, under the ids of `ui/translating/content.ts`.

use std::collections::HashMap;

use serde::Deserialize;
use ts_rs::TS;

/// With no texts, all is in English. Nothing translated is ever stored.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(crate) struct Translation {
    #[ts(type = "Record<string, string>")]
    pub texts: HashMap<String, String>,
}

impl Translation {
    pub fn is_english(&self) -> bool {
        self.texts.is_empty()
    }

    /// The text whose id is `at.part`.
    pub fn get(&self, at: &str, part: &str) -> Option<&str> {
        self.texts.get(&format!("{at}.{part}")).map(String::as_str).filter(|text| !text.is_empty())
    }

    /// Replaces an English text, if it has a translation.
    pub fn put(&self, at: &str, part: &str, text: &mut String) {
        if let Some(translated) = self.get(at, part) {
            translated.clone_into(text);
        }
    }

    /// Every one of some texts, each given as its part and its English, or else none: an answer in another language
    /// than the rest would stand out. A bare number needs no translation.
    pub fn all<'a>(&'a self, at: &str, texts: impl IntoIterator<Item = (String, &'a str)>) -> Option<Vec<&'a str>> {
        let is_number = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
        texts.into_iter().map(|(part, english)| Some(english).filter(is_number).or(self.get(at, &part))).collect()
    }
}
