//! The one runner of all lessons: it shows a step, judges an answer, and saves where the learner is.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::{LessonBoard, LessonScene};
use super::content::{self, Lesson, LessonHeading};
use super::learners::current_learner;
use super::map;
use super::progress::{MOST_STARS, Progress};
use super::step::{LessonStep, LessonTask, Step};
use crate::error::{AppError, LearnError, Result};
use crate::games::GameKind;
use crate::merging::edit_time;
use crate::play::lesson::script::AimStatus;
use crate::store::{Db, Store};

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct OpenLesson {
    /// Left out, it is the lesson that the map offers next.
    #[ts(optional)]
    id: Option<String>,
    /// With no `id`, the next lesson is taken from this game's alone.
    #[ts(optional)]
    game: Option<GameKind>,
    /// Gives up the attempt under way.
    #[ts(optional)]
    restart: Option<bool>,
}

/// A point in a lesson. An answer for any other than the learner's is stale, so nothing counts twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonPoint {
    lesson: String,
    step: u8,
    plays: usize,
    #[serde(rename = "slips")]
    misses: u8,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct LessonView {
    heading: LessonHeading,
    steps: usize,
    at: LessonPoint,
    step: LessonStep,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LessonAnswer {
    /// The step has been read.
    Read,
    /// Has the runner answer, or make the next play. It counts as a wrong answer.
    ShowMe,
    Choose(usize),
    Tap(u8),
    Play(String),
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct AnswerLesson {
    at: LessonPoint,
    answer: LessonAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LessonVerdict {
    Right,
    Wrong,
    /// The step has more throws to play.
    Going,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct LessonUpdate {
    /// The answer as it was given, or as it was shown.
    answer: LessonAnswer,
    verdict: LessonVerdict,
    say: Option<String>,
    /// What a play led to, be it right or wrong.
    scene: Option<LessonScene>,
    /// Where the learner is now: at the next step, or at this one with a wrong play taken back.
    then: LessonView,
    finish: Option<LessonFinish>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct LessonFinish {
    stars: u8,
    most_stars: u8,
    /// The chapter's title, if this was the last of its lessons to be finished.
    chapter_done: Option<String>,
    /// Of any game.
    next: Option<LessonHeading>,
    /// Of this lesson's game. None once there is no other to do.
    next_of_game: Option<LessonHeading>,
}

struct Attempt {
    learner: i64,
    lesson: Lesson,
    progress: Progress,
}

impl Attempt {
    fn load(db: &Db, id: &str) -> Result<Attempt> {
        let (learner, lesson) = (current_learner(db)?, content::load(db, id)?);
        let mut progress = Progress::load(db, learner, id)?;
        // An update may have moved the steps, or changed the step that was half played.
        progress.step = progress.find_step(id, &lesson.steps);
        let board = lesson.steps[usize::from(progress.step)].board.as_ref();
        let reached = board.filter(|board| board.has_aim()).and_then(|board| board.after(&progress.plays).ok());
        if !matches!(reached, Some((_, AimStatus::Open(_)))) {
            progress.plays.clear();
        }
        Ok(Attempt { learner, lesson, progress })
    }

    fn save(&mut self, db: &Db) -> Result<()> {
        let step = &self.lesson.steps[usize::from(self.progress.step)];
        self.progress.step_id = self.progress.is_under_way().then(|| step.id.clone());
        self.progress.updated_at = edit_time(db, Some(self.progress.updated_at));
        self.progress.save(db, self.learner, &self.lesson.heading.id)
    }

    fn at(&self) -> LessonPoint {
        let Progress { step, misses, ref plays, .. } = self.progress;
        LessonPoint { lesson: self.lesson.heading.id.clone(), step, plays: plays.len(), misses }
    }

    fn view(&self) -> Result<LessonView> {
        let Lesson { heading, steps } = &self.lesson;
        let step = steps[usize::from(self.progress.step)].view(&self.progress.plays)?;
        Ok(LessonView { heading: heading.clone(), steps: steps.len(), at: self.at(), step })
    }

    fn finish(&mut self, db: &Db) -> Result<LessonFinish> {
        let first_time = self.progress.stars == 0;
        let stars = self.progress.finish();
        self.save(db)?;
        let (chapters, id) = (map::chapters(db, self.learner)?, &self.lesson.heading.id);
        let chapter = chapters.iter().find(|chapter| chapter.lessons.iter().any(|lesson| lesson.heading.id == *id));
        let done = chapter.filter(|chapter| first_time && chapter.lessons.iter().all(|lesson| lesson.stars > 0));
        let (chapter_done, next) = (done.map(|chapter| chapter.title.clone()), map::after(&chapters, None, id));
        let next_of_game = map::after(&chapters, Some(self.lesson.heading.game), id);
        Ok(LessonFinish { stars, most_stars: MOST_STARS, chapter_done, next, next_of_game })
    }
}

pub(super) fn open(store: &Store, OpenLesson { id, game, restart }: OpenLesson) -> Result<LessonView> {
    let id = match id {
        Some(id) => id,
        None => store.read(|db| map::lesson_to_open(db, game))?,
    };
    if restart != Some(true) {
        return store.read(|db| Attempt::load(db, &id)?.view());
    }
    store.write(|db| {
        let mut attempt = Attempt::load(db, &id)?;
        attempt.progress.restart();
        attempt.save(db)?;
        attempt.view()
    })
}

pub(super) fn answer(store: &Store, AnswerLesson { at, answer }: AnswerLesson) -> Result<LessonUpdate> {
    store.write(|db| {
        let mut attempt = Attempt::load(db, &at.lesson)?;
        if attempt.at() != at {
            return Err(AppError::Stale);
        }
        let (step, progress) = (&attempt.lesson.steps[usize::from(at.step)], &mut attempt.progress);
        let shown = matches!(answer, LessonAnswer::ShowMe);
        let answer = if shown { solution(step, &mut progress.plays)? } else { answer };
        let (verdict, scene) = judge(step, &answer, &mut progress.plays)?;
        let say = match (verdict, &answer) {
            (LessonVerdict::Right, _) => step.done.clone(),
            (LessonVerdict::Wrong, &LessonAnswer::Choose(index)) => step.answers[index].wrong.clone(),
            (LessonVerdict::Wrong, _) => step.wrong.clone(),
            (LessonVerdict::Going, _) => None,
        };
        progress.misses = progress.misses.saturating_add(u8::from(shown || verdict == LessonVerdict::Wrong));
        progress.step += u8::from(verdict == LessonVerdict::Right);
        let finish = if usize::from(progress.step) == attempt.lesson.steps.len() {
            Some(attempt.finish(db)?)
        } else {
            attempt.save(db)?;
            None
        };
        Ok(LessonUpdate { answer, verdict, say, scene, then: attempt.view()?, finish })
    })
}

/// A right answer. If the plays so far leave none, they are taken back.
fn solution(step: &Step, plays: &mut Vec<String>) -> Result<LessonAnswer> {
    let found = match (step.task(), &step.board) {
        (LessonTask::Choose, _) => step.answers.iter().position(|it| it.wrong.is_none()).map(LessonAnswer::Choose),
        (LessonTask::Tap, _) => step.tap.first().copied().map(LessonAnswer::Tap),
        (LessonTask::Play, Some(board)) => {
            if board.solve(plays)?.is_none() {
                plays.clear();
            }
            board.solve(plays)?.and_then(|line| line.into_iter().nth(plays.len())).map(LessonAnswer::Play)
        }
        _ => None,
    };
    Ok(found.ok_or(LearnError::UnfitAnswer)?)
}

fn judge(step: &Step, answer: &LessonAnswer, plays: &mut Vec<String>) -> Result<(LessonVerdict, Option<LessonScene>)> {
    let right = match (step.task(), answer, &step.board) {
        (LessonTask::Read, LessonAnswer::Read, _) => true,
        (LessonTask::Choose, &LessonAnswer::Choose(index), _) => {
            step.answers.get(index).ok_or(LearnError::UnfitAnswer)?.wrong.is_none()
        }
        (LessonTask::Tap, LessonAnswer::Tap(square), _) => step.tap.contains(square),
        (LessonTask::Play, LessonAnswer::Play(play), Some(board)) => return judge_play(board, play, plays),
        _ => return Err(LearnError::UnfitAnswer.into()),
    };
    Ok((if right { LessonVerdict::Right } else { LessonVerdict::Wrong }, None))
}

fn judge_play(
    board: &LessonBoard,
    play: &str,
    plays: &mut Vec<String>,
) -> Result<(LessonVerdict, Option<LessonScene>)> {
    plays.push(play.split_whitespace().collect::<Vec<_>>().join(" "));
    let (scene, status) = board.after(plays)?;
    let (verdict, keep) = match status {
        AimStatus::Open(_) => (LessonVerdict::Going, plays.len()),
        AimStatus::Met => (LessonVerdict::Right, 0),
        AimStatus::Missed { keep } => (LessonVerdict::Wrong, keep),
    };
    plays.truncate(keep);
    Ok((verdict, Some(scene)))
}
