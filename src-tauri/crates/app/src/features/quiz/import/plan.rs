//! What each question of a file does to a set, and doing it.

use std::collections::{HashMap, VecDeque};

use super::super::added::{self, AddedQuestion};
use super::super::question::{Question, key};
use super::super::{sets, spreadsheet};
use super::undo;
use crate::error::Result;
use crate::store::Db;
use crate::text;

#[derive(Debug)]
pub(super) enum Effect {
    Adds,
    Replaces(Box<AddedQuestion>),
    /// The set has it already.
    Unchanged,
    /// It is one of the template's examples, left as it was.
    Example,
}

#[derive(Debug)]
pub(super) struct Plan {
    /// Empty for the unnamed set.
    name: String,
    /// None if the set is still to be made.
    pub set: Option<i64>,
    /// Each question with its line.
    pub steps: Vec<(usize, Question, Effect)>,
}

type Keys = fn(&Question) -> Vec<String>;

/// Ways to know a question again, the surest first. Two with one wording and no answer in common are two questions.
const LIKENESSES: [Keys; 3] = [
    |question| vec![question.identity()],
    |question| vec![format!("{}\0{}", key(&question.text), key(&question.right))],
    |question| question.answers().map(|answer| format!("{}\0{}", key(&question.text), key(answer))).collect(),
];

/// For each question, the one in the set that it is a version of. None of those is taken twice.
fn pair(questions: &[(usize, Question)], here: Vec<AddedQuestion>, likenesses: &[Keys]) -> Vec<Option<AddedQuestion>> {
    let mut free: Vec<_> = here.into_iter().map(Some).collect();
    let mut pairs: Vec<_> = questions.iter().map(|_| None).collect();
    for keys in likenesses {
        let mut places = HashMap::<_, VecDeque<_>>::new();
        for (place, old) in free.iter().enumerate() {
            old.iter()
                .flat_map(|old| keys(&old.question))
                .for_each(|key| places.entry(key).or_default().push_back(place));
        }
        for ((_, question), pair) in questions.iter().zip(&mut pairs).filter(|(_, pair)| pair.is_none()) {
            *pair = keys(question).iter().find_map(|key| {
                let places = places.get_mut(key)?;
                std::iter::from_fn(|| places.pop_front()).find_map(|place| free[place].take())
            });
        }
    }
    pairs
}

impl Plan {
    /// With `keep_both`, a question whose answers have changed is added beside the old one.
    pub fn new(db: &Db, name: &str, questions: Vec<(usize, Question)>, keep_both: bool) -> Result<Plan> {
        let name = text::name(name)?;
        let set = if name.is_empty() { sets::find(db, sets::UNNAMED)? } else { sets::named(db, &name)? };
        let here = if set.is_some() { added::load(db, set, 0, u32::MAX)? } else { Vec::new() };
        let pairs = pair(&questions, here, &LIKENESSES[..if keep_both { 1 } else { LIKENESSES.len() }]);
        let is_example = added::is_example();
        let step = |((line, question), old): ((usize, Question), Option<AddedQuestion>)| {
            let effect = match old {
                _ if is_example(&question) => Effect::Example,
                Some(old) if spreadsheet::written_alike(&old.question, &question) => Effect::Unchanged,
                Some(old) => Effect::Replaces(Box::new(old)),
                None => Effect::Adds,
            };
            (line, question, effect)
        };
        Ok(Plan { name, set, steps: questions.into_iter().zip(pairs).map(step).collect() })
    }

    /// Gives the set, unless there was nothing to make one for.
    pub fn carry_out(&self, db: &Db) -> Result<Option<i64>> {
        if self.steps.iter().all(|(.., effect)| matches!(effect, Effect::Unchanged | Effect::Example)) {
            return Ok(self.set);
        }
        let set = self.set.map_or_else(|| sets::put(db, None, &sets::fresh(db, &self.name)), Ok)?;
        let named = sets::get(db, set)?;
        undo::begin(db, set, self.set.is_none())?;
        for (_, question, effect) in &self.steps {
            match effect {
                Effect::Adds => undo::note(db, added::insert(db, (set, &named), question)?, None, question)?,
                Effect::Replaces(old) => {
                    old.edit(db, question)?;
                    undo::note(db, old.id, Some(&old.question), question)?;
                }
                Effect::Unchanged | Effect::Example => {}
            }
        }
        Ok(Some(set))
    }
}
