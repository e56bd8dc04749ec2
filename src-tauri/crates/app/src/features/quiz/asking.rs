//! The question that stands between a throw and its play.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Row;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::question::Question;
use super::{answers, built_in, deck, sets};
use crate::error::{QuizError, Result};
use crate::features::history::{ClaimKind, Source};
use crate::features::{learn, settings};
use crate::games::senet::Senet;
use crate::host::Translation;
use crate::play::turns::GameUpdate;
use crate::play::{At, GameRow, Gate, Stored};
use crate::store::{Db, Store};
use crate::table::Id;
use crate::text;

/// A row of `question_asked`, as the migration describes it. A backup holds this same value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Asked {
    pub throw_number: u32,
    pub question_uid: String,
    pub question: Question,
    pub right_at: u8,
    pub again: bool,
    pub chosen: Option<u8>,
}

const SELECT: &str = "SELECT throw_number, question_uid, content, right_at, again, chosen FROM question_asked";

impl Asked {
    fn read(row: &Row) -> Result<Asked> {
        let (throw_number, question_uid, content, right_at, again, chosen): (_, _, String, _, _, _) = row.try_into()?;
        Ok(Asked { throw_number, question_uid, question: Question::from_json(&content)?, right_at, again, chosen })
    }

    fn load(db: &Db, game: i64, throw_number: u32) -> Result<Option<Asked>> {
        let mut query = db.prepare_cached(&format!("{SELECT} WHERE game = ? AND throw_number = ?"))?;
        query.query_and_then((game, throw_number), Asked::read)?.next().transpose()
    }

    /// A question that cannot be read is left out.
    pub fn of_game(db: &Db, game: i64) -> Result<Vec<Asked>> {
        let mut query = db.prepare_cached(&format!("{SELECT} WHERE game = ? ORDER BY throw_number"))?;
        let rows = query.query_map([game], |row| Ok(Asked::read(row).ok()))?;
        Ok(rows.filter_map(Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    /// Stores a new question, or an answer in place of a question that has none. An answer is never replaced.
    pub fn store(&self, db: &Db, game: i64) -> Result<()> {
        let sql = "INSERT INTO question_asked (game, throw_number, question_uid, content, right_at, again, chosen)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
                   SET (question_uid, content, right_at, again, chosen) = (?3, ?4, ?5, ?6, ?7)
                   WHERE chosen IS NULL AND ?7 NOT NULL";
        let Asked { throw_number, question_uid, question, right_at, again, chosen } = self;
        let row = (game, throw_number, question_uid, text::json(question)?, right_at, again, chosen);
        db.prepare_cached(sql)?.execute(row)?;
        Ok(())
    }

    pub fn has_answer(&self, place: u8) -> bool {
        usize::from(place) <= self.question.wrong.len()
    }

    /// To show, and never to store.
    fn translated(self, into: &Translation) -> Asked {
        Asked { question: built_in::translated(into, &self.question_uid, self.question), ..self }
    }

    fn view(&self) -> QuestionView {
        let mut answers = self.question.wrong.clone();
        answers.insert(usize::from(self.right_at).min(answers.len()), self.question.right.clone());
        QuestionView { text: self.question.text.clone(), answers, again: self.again, learner: None }
    }

    fn verdict(self, chosen: u8) -> AnsweredQuestion {
        let question = self.view();
        let Question { explanation, kind, source, .. } = self.question;
        AnsweredQuestion { question, chosen, right: self.right_at, explanation, kind, source }
    }
}

/// A question that is waiting. Nothing in it tells which answer is right.
#[derive(Debug, Serialize, TS)]
pub(super) struct QuestionView {
    text: String,
    answers: Vec<String>,
    /// The learner has missed it before.
    again: bool,
    /// Whose question it is, while two learners take turns.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    learner: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct AnsweredQuestion {
    question: QuestionView,
    /// Places in `question.answers`.
    chosen: u8,
    right: u8,
    /// An added question may have an empty explanation, and no kind or source.
    explanation: String,
    kind: Option<ClaimKind>,
    source: Option<Source>,
}

#[derive(Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct GiveAnswer {
    id: i64,
    revision: i64,
    /// A place in the question's `answers`.
    answer: u8,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct AnswerOutcome {
    answered: AnsweredQuestion,
    /// After a right answer the throw can be played. After a wrong one it has been lost.
    update: GameUpdate,
}

/// The game, and the number of its throw that waits for an answer.
fn waiting(db: &Db, at: At) -> Result<(Stored<Senet>, u32)> {
    let game = Stored::<Senet>::load_at(db, at)?;
    if game.gate(db)? != Gate::Ask {
        return Err(QuizError::NoQuestion.into());
    }
    let throw_number = game.game.throws() - 1;
    Ok((game, throw_number))
}

/// Who answers a game's next question, with the name if it needs saying: two learners at one device take turns.
fn whose_turn(db: &Db, game: i64) -> Result<(i64, Option<String>)> {
    let sql = "SELECT count(chosen) FROM question_asked WHERE game = ?";
    let answered: u32 = db.prepare_cached(sql)?.query_row([game], |row| row.get(0))?;
    let present = learn::present(db)?;
    let (id, name) = &present[answered as usize % present.len()];
    Ok((*id, (present.len() > 1).then(|| name.clone())))
}

/// The pending throw's question. It is dealt, shuffled and stored once, and is the same however often it is asked for.
pub(super) fn ask(store: &Store, at: At) -> Result<QuestionView> {
    store.write(|db| {
        let (_, throw_number) = waiting(db, at)?;
        let (id, learner) = whose_turn(db, at.id)?;
        if let Some(asked) = Asked::load(db, at.id, throw_number)? {
            return Ok(QuestionView { learner, ..asked.translated(&db.translation()).view() });
        }
        let pool = deck::Pool { set: sets::in_use(db)?, level: settings::load(db)?.question_level };
        let deck::Dealt { uid, mut question, again } = deck::deal(db, id, pool)?;
        let mut random = ChaCha8Rng::seed_from_u64(db.random());
        question.wrong.shuffle(&mut random);
        let right_at = random.random_range(0..=question.wrong.len() as u8);
        let asked = Asked { throw_number, question_uid: uid, question, right_at, again, chosen: None };
        asked.store(db, at.id)?;
        Ok(QuestionView { learner, ..asked.translated(&db.translation()).view() })
    })
}

pub(super) fn answer(store: &Store, GiveAnswer { id, revision, answer }: GiveAnswer) -> Result<AnswerOutcome> {
    store.write(|db| {
        let (mut game, throw_number) = waiting(db, At { id, revision })?;
        let mut asked = Asked::load(db, id, throw_number)?.ok_or(QuizError::NoQuestion)?;
        if !asked.has_answer(answer) {
            return Err(QuizError::NoSuchAnswer.into());
        }
        let (learner, _) = whose_turn(db, id)?;
        asked.chosen = Some(answer);
        asked.store(db, id)?;
        let wrong = (answer != asked.right_at).then(|| asked.view().answers.swap_remove(answer.into()));
        deck::note(db, learner, &asked.question_uid, wrong.is_some())?;
        answers::note(db, learner, &asked.question_uid, wrong.as_deref())?;
        let answered = asked.translated(&db.translation()).verdict(answer);
        Ok(AnswerOutcome { update: game.advance(db, None)?, answered })
    })
}

/// The questions that have been answered in a game, in the order of their throws.
pub(super) fn answered(store: &Store, Id { id }: Id) -> Result<Vec<AnsweredQuestion>> {
    let all = store.read(|db| Asked::of_game(db, GameRow::load(db, id)?.id))?;
    let translation = store.translation();
    let all = all.into_iter().map(|asked| asked.translated(&translation));
    Ok(all.filter_map(|asked| asked.chosen.map(|chosen| asked.verdict(chosen))).collect())
}
