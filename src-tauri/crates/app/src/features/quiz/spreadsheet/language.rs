//! A file's own words in each language: its headings, levels, kinds and truth values. `content/question-file.toml`
//! has their ids and their English.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::files::content;
use crate::host::Translation;
use crate::text;

const TRANSLATED: &[&[(&str, &str)]] = include!(concat!(env!("OUT_DIR"), "/file-texts.rs"));

static ENGLISH: LazyLock<BTreeMap<String, Vec<String>>> =
    LazyLock::new(|| toml::from_str(content!("question-file.toml")).expect("a test reads content/question-file.toml"));

/// English, and then each translation.
pub(in super::super) static LANGUAGES: LazyLock<Vec<Language>> =
    LazyLock::new(|| [&[][..]].iter().chain(TRANSLATED).map(|texts| Language::new(texts)).collect());

#[derive(Debug)]
pub(in super::super) struct Language {
    /// Only what a file can hold.
    pub translation: Translation,
    /// Each word as [`word`] gives it, with its id.
    words: Vec<(String, &'static str)>,
}

impl Language {
    fn new(texts: &[(&str, &str)]) -> Language {
        let translation =
            Translation { texts: texts.iter().map(|&(id, text)| (id.into(), text::composed(text))).collect() };
        let of_id = |id: &'static String| spellings(&translation, id).into_iter().map(|it| (word(it), id.as_str()));
        Language { words: ENGLISH.keys().flat_map(of_id).collect(), translation }
    }

    /// Which of some ids a [`word`] stands for.
    pub(super) fn meaning(&self, word: &str, ids: &[&str]) -> Option<&'static str> {
        self.words.iter().find(|(known, id)| known == word && ids.contains(id)).map(|&(_, id)| id)
    }
}

/// Which of some ids a cell stands for, in any language.
pub(super) fn meaning(cell: &str, ids: &[&str]) -> Option<&'static str> {
    let word = word(cell);
    LANGUAGES.iter().find_map(|language| language.meaning(&word, ids))
}

fn spellings<'a>(into: &'a Translation, id: &str) -> Vec<&'a str> {
    let own: Vec<_> = into.get("file", id).into_iter().flat_map(text::list).collect();
    if own.is_empty() { ENGLISH[id].iter().map(String::as_str).collect() } else { own }
}

/// The spelling that the app writes.
pub(super) fn written<'a>(into: &'a Translation, id: &str) -> &'a str {
    spellings(into, id)[0]
}

/// A heading, level or kind, without its capitals, accents, spaces and punctuation.
pub(super) fn word(cell: &str) -> String {
    // Unicode counts Arabic's vowel marks, and the stroke that stretches a word, as letters.
    let is_kept = |c: &char| c.is_alphanumeric() && !matches!(c, '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}');
    text::decomposed(cell).chars().filter(is_kept).map(plain_digit).flat_map(char::to_lowercase).collect()
}

/// An Arabic or Persian digit as one of 0 to 9.
pub(super) fn plain_digit(c: char) -> char {
    match c {
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => char::from(b'0' + c as u8 % 16),
        _ => c,
    }
}
