//! One step of a lesson: what it says, and what it asks for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{LessonBoard, LessonScene};
use crate::error::Result;
use crate::features::history::Claim;
use crate::host::Translation;
use crate::play::DiceName;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Step {
    /// An unfinished attempt is kept under it, so it never changes.
    pub id: String,
    pub say: String,
    pub hint: Option<String>,
    /// Said when the step is done.
    pub done: Option<String>,
    /// Said after a wrong play or tap.
    pub wrong: Option<String>,
    pub claims: Vec<Claim>,
    pub figure: Option<LessonFigure>,
    pub board: Option<LessonBoard>,
    pub lit: Vec<u8>,
    pub answers: Vec<Answer>,
    /// The squares that are right to tap.
    pub tap: Vec<u8>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Answer {
    pub id: String,
    pub text: String,
    /// Why it is wrong. The right answer has none.
    pub wrong: Option<String>,
}

/// A picture for a step that has no board.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LessonFigure {
    /// The sign of the house on this square.
    Sign(u8),
    /// Four sticks with this many light sides up, and no count beside them.
    Sticks(u8),
    /// A chart of the odds of these dice.
    Odds(DiceName),
}

/// What a step asks of the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LessonTask {
    Read,
    Choose,
    Tap,
    Play,
}

/// A step as the learner sees it, without its solution.
#[derive(Debug, Serialize, TS)]
pub(super) struct LessonStep {
    task: LessonTask,
    say: String,
    hint: Option<String>,
    claims: Vec<Claim>,
    figure: Option<LessonFigure>,
    /// For a chart: each throw, with its number of equally likely ways.
    odds: Vec<(u8, u8)>,
    scene: Option<LessonScene>,
    lit: Vec<u8>,
    answers: Vec<String>,
}

impl Step {
    pub fn task(&self) -> LessonTask {
        if !self.answers.is_empty() {
            LessonTask::Choose
        } else if !self.tap.is_empty() {
            LessonTask::Tap
        } else if self.board.as_ref().is_some_and(LessonBoard::has_aim) {
            LessonTask::Play
        } else {
            LessonTask::Read
        }
    }

    pub fn translate(&mut self, into: &Translation, lesson: &str) {
        let at = &format!("lesson.{lesson}.{}", self.id);
        into.put(at, "say", &mut self.say);
        for (part, text) in [("hint", &mut self.hint), ("done", &mut self.done), ("wrong", &mut self.wrong)] {
            text.iter_mut().for_each(|text| into.put(at, part, text));
        }
        Claim::translate_all(&mut self.claims, into, at);
        let part = |answer: &Answer| format!("answer.{}", answer.id);
        let is_whole = into.all(at, self.answers.iter().map(|answer| (part(answer), answer.text.as_str()))).is_some();
        for answer in &mut self.answers {
            let part = part(answer);
            if is_whole {
                into.put(at, &part, &mut answer.text);
            }
            answer.wrong.iter_mut().for_each(|text| into.put(at, &format!("{part}.wrong"), text));
        }
    }

    pub fn view(&self, plays: &[String]) -> Result<LessonStep> {
        Ok(LessonStep {
            task: self.task(),
            say: self.say.clone(),
            hint: self.hint.clone(),
            claims: self.claims.clone(),
            figure: self.figure,
            odds: if let Some(LessonFigure::Odds(name)) = self.figure {
                name.dice().odds().to_vec()
            } else {
                Vec::new()
            },
            scene: self.board.as_ref().map(|board| board.after(plays)).transpose()?.map(|(scene, _)| scene),
            lit: self.lit.clone(),
            answers: self.answers.iter().map(|answer| answer.text.clone()).collect(),
        })
    }
}
