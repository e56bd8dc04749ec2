//! The questions that come with the app.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::question::Question;
use crate::error::{AppError, Result};
use crate::features::history::{Claim, SOURCES_FILE};
use crate::features::settings::QuestionLevel;
use crate::files::content;
use crate::host::Translation;
use crate::store;
use crate::store::Db;
use crate::text;

pub(super) const FILE: &str = content!("questions.toml");

static ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| toml::from_str::<File>(FILE).expect("a test reads content/questions.toml").question);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    question: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: String,
    level: QuestionLevel,
    text: String,
    right: String,
    /// By their ids.
    wrong: BTreeMap<String, String>,
    explanation: Claim,
}

impl Entry {
    fn question(&self) -> Question {
        let Claim { text: explanation, kind, source } = self.explanation.clone();
        let (text, right, wrong) = (self.text.clone(), self.right.clone(), self.wrong.values().cloned().collect());
        Question { text, right, wrong, explanation, level: Some(self.level), kind: Some(kind), source: Some(source) }
    }
}

/// Each question in English, with its id.
pub(super) fn all() -> impl Iterator<Item = (&'static str, Question)> {
    ENTRIES.iter().map(|entry| (entry.id.as_str(), entry.question()))
}

/// The translation of a built-in question's text and of each answer, by its English. None unless it has them all.
///
/// What is stored of an asked question or a wrong answer is the English, so it is the same on every device.
pub(super) fn wording<'a>(into: &'a Translation, uid: &str) -> Option<HashMap<&'a str, &'a str>> {
    let entry = entry(into, uid)?;
    let wrong = entry.wrong.iter().map(|(id, answer)| (format!("wrong.{id}"), answer.as_str()));
    let parts = [("text".to_owned(), entry.text.as_str()), ("right".to_owned(), &entry.right)].into_iter().chain(wrong);
    let translated = into.all(&format!("question.{uid}"), parts.clone())?;
    Some(parts.map(|(_, english)| english).zip(translated).collect())
}

/// In English there is nothing to look up, so the file is left unread.
fn entry(into: &Translation, uid: &str) -> Option<&'static Entry> {
    if into.is_english() { None } else { ENTRIES.iter().find(|entry| entry.id == uid) }
}

/// A stored question in the language in use. A teacher's stays as it is, and so does one from before an edit.
pub(super) fn translated(into: &Translation, uid: &str, mut question: Question) -> Question {
    let Some(entry) = entry(into, uid) else { return question };
    let wording = wording(into, uid).unwrap_or_default();
    if question.answers().chain([&question.text]).all(|english| wording.contains_key(english.as_str())) {
        for text in [&mut question.text, &mut question.right].into_iter().chain(&mut question.wrong) {
            *text = wording[text.as_str()].to_owned();
        }
    }
    if question.explanation == entry.explanation.text {
        into.put(&format!("question.{uid}"), "explanation", &mut question.explanation);
    }
    question.source.iter_mut().for_each(|source| source.translate(into));
    question
}

/// Brings the store in line with a data file. Rows keep their ids, and so their progress.
pub(super) fn seed(db: &Db, file: &str) -> Result<()> {
    if !store::content_changed(db, "questions", &[file, SOURCES_FILE])? {
        return Ok(());
    }
    db.execute("UPDATE question SET retired = 1 WHERE NOT added", [])?;
    let mut put = db.prepare(
        "INSERT INTO question (uid, added, level, content, updated_at) VALUES (?1, 0, ?2, ?3, 0)
         ON CONFLICT (uid) DO UPDATE SET level = ?2, content = ?3, retired = 0",
    )?;
    for entry in toml::from_str::<File>(file).map_err(AppError::internal)?.question {
        put.execute((&entry.id, entry.level.name(), text::json(&entry.question())?))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::features::history::ClaimKind;

    fn at_level(level: QuestionLevel) -> Vec<Question> {
        all().map(|(_, question)| question).filter(|q| q.level == Some(level)).collect()
    }

    #[test]
    fn every_question_has_one_right_answer_an_explanation_and_a_source_and_is_there_once() {
        let (mut ids, mut texts) = (HashSet::new(), HashSet::new());
        for (id, question) in all() {
            assert_eq!(question.clone().checked().as_ref(), Ok(&question), "{id}");
            assert_eq!(question.wrong.len(), 3, "{id}");
            assert!(question.text.ends_with('?') && !question.explanation.is_empty(), "{id}");
            assert!(question.source.is_some() && question.kind.is_some(), "{id}");
            assert!(texts.insert(question.added_uid()), "{id} repeats a question");
            assert!(!id.starts_with("added-") && ids.insert(id), "the id {id} is taken");
        }
        assert!(at_level(QuestionLevel::Easy).len() >= 60 && at_level(QuestionLevel::Hard).len() >= 60);
    }

    #[test]
    fn an_interpretation_is_never_asked_as_a_certainty() {
        for (id, question) in all() {
            assert!(question.kind != Some(ClaimKind::Interpretation) || question.text.contains("probably"), "{id}");
        }
    }
}
