//! Lines as they were before mail, an editor or a word processor touched them.

/// A line that is not blank, trimmed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub number: u32,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_note(&self) -> bool {
        self.text.starts_with('#')
    }
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines_and_notes(text).filter(|line| !line.is_note())
}

pub(crate) fn lines_and_notes(text: &str) -> impl Iterator<Item = Line<'_>> {
    // A file sent twice through a text-mode transfer ends its lines with CR CR LF.
    let breaks = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split(is_other_break));
    // Mail quotes a line with ">".
    let trimmed = breaks.map(|line| trim(line.trim_start_matches(|c| c == '>' || is_blank(c))));
    let is_rule = |text: &str| text.chars().all(|c| matches!(fold_char(c), '-' | '=' | '_' | '*' | '`' | ' '));
    (1..).zip(trimmed).map(|(number, text)| Line { number, text }).filter(move |line| !is_rule(line.text))
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Text for matching: lower case, with plain dashes, quotes and digits, single spaces, and composed accents.
pub(crate) fn fold(text: &str) -> String {
    let plain: String = text.chars().filter(|&c| !is_invisible(c)).map(fold_char).collect();
    let folded = plain.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    if folded.is_ascii() { folded } else { composed(&folded) }
}

/// A browser's own tables spare the web app a copy.
fn composed(text: &str) -> String {
    #[cfg(target_family = "wasm")]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_family = "wasm"))]
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The runs of letters and the runs of digits in a text, folded. Punctuation only divides them.
pub(crate) fn words(text: &str) -> Vec<String> {
    tokens(&fold(text)).filter(|token| token.starts_with(char::is_alphanumeric)).map(str::to_owned).collect()
}

/// Each run of letters, each run of digits, and each other character but a space.
pub(crate) fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let first = text.chars().next()?;
        let continues = |c: char| if first.is_ascii_digit() { c.is_ascii_digit() } else { c.is_alphabetic() };
        let run = if continues(first) { text.find(|c| !continues(c)).unwrap_or(text.len()) } else { first.len_utf8() };
        let token;
        (token, text) = text.split_at(run);
        Some(token)
    })
}

pub(crate) fn is_number(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn fold_char(c: char) -> char {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32).unwrap_or(c);
    match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2192}' => '-',
        '\u{2018}'..='\u{201b}' | '\u{2039}' | '\u{203a}' => '\'',
        '\u{201c}'..='\u{201f}' | '«' | '»' => '"',
        // Full-width forms, then Arabic and Persian digits.
        '\u{ff01}'..='\u{ff5e}' => shifted('\u{ff01}', '!'),
        '\u{660}'..='\u{669}' => shifted('\u{660}', '0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', '0'),
        _ => c,
    }
}

/// Marks that programs add unseen: soft hyphens, zero-width spaces, direction marks, byte order marks and DOS's end
/// of file. The joiners are not here, since emoji and Persian need them.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn is_other_break(c: char) -> bool {
    matches!(c, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}
