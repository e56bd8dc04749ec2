//! Checks on what people type, and JSON for the store and the UI.

use serde::Serialize;
use serde_json::Value;

use crate::error::{AppError, Result};

/// The most characters in a name or a title.
const LONGEST_NAME: usize = 100;
const LONGEST_TAG: usize = 35;

/// A name without the space around it. It may be empty; all else in it is kept as typed.
pub(crate) fn name(text: &str) -> Result<String> {
    let text = text.trim();
    if text.chars().count() > LONGEST_NAME {
        Err(AppError::TextTooLong { most: LONGEST_NAME })
    } else {
        Ok(text.into())
    }
}

pub(crate) fn required_name(text: &str) -> Result<String> {
    optional_name(Some(text))?.ok_or(AppError::EmptyName)
}

/// An empty name is no name.
pub(crate) fn optional_name(text: Option<&str>) -> Result<Option<String>> {
    Ok(text.map(name).transpose()?.filter(|name| !name.is_empty()))
}

/// Refuses what has not the shape of a language's tag, such as `ar` or `pt-BR`. Only the UI knows which it has.
pub(crate) fn check_language(tag: &str) -> Result<()> {
    let is_part = |part: &str| (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let starts_well = tag.len() > 1 && tag.bytes().take(2).all(|byte| byte.is_ascii_lowercase());
    if starts_well && tag.len() <= LONGEST_TAG && tag.split('-').all(is_part) {
        Ok(())
    } else {
        Err(AppError::malformed("a language needs a tag such as `ar` or `pt-BR`"))
    }
}

pub(crate) fn json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(AppError::internal)
}

/// What two names share if they differ only in capitals, or in how a keyboard encodes an accent.
pub(crate) fn name_key(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// Each letter and its accents as one character, where Unicode has one.
pub(crate) fn composed(text: &str) -> String {
    // A browser has Unicode's tables already, and a second copy would be a twentieth of the web app's download.
    #[cfg(target_family = "wasm")]
    return in_browser(text, "NFC");
    #[cfg(not(target_family = "wasm"))]
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Each accent as a character of its own, after its letter.
pub(crate) fn decomposed(text: &str) -> String {
    #[cfg(target_family = "wasm")]
    return in_browser(text, "NFD");
    #[cfg(not(target_family = "wasm"))]
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

#[cfg(target_family = "wasm")]
fn in_browser(text: &str, form: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { js_sys::JsString::from(text).normalize(form).into() }
}

pub(crate) fn value(value: impl Serialize) -> Result<Value> {
    serde_json::to_value(value).map_err(AppError::internal)
}

pub(crate) fn same_name(a: &str, b: &str) -> bool {
    name_key(a) == name_key(b)
}

/// The start of some text as the words of a file's name, in small letters and with nothing that a system refuses.
pub(crate) fn file_words(text: &str) -> Vec<String> {
    let start: String = name_key(text).chars().take(40).collect();
    start.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// "Sam 2". A long name is cut to leave room for the number.
pub(crate) fn numbered(name: &str, number: u32) -> String {
    format!("{} {number}", name.chars().take(LONGEST_NAME - 8).collect::<String>())
}

/// The items of a list that a translator wrote, with commas between.
pub(crate) fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '،']).map(str::trim).filter(|item| !item.is_empty())
}
