//! Who learned what: a class's pupils against the lessons and the questions that any of them has done.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use ts_rs::TS;

use crate::error::Result;
use crate::features::learn;
use crate::features::quiz::{self, answers};
use crate::store::Db;
use crate::text;

#[derive(Debug, Serialize, TS)]
pub(super) struct ClassResults {
    pupils: Vec<String>,
    lessons: Vec<LessonResults>,
    /// The most missed first.
    questions: Vec<QuestionResults>,
}

#[derive(Debug, Serialize, TS)]
struct LessonResults {
    title: String,
    /// For each pupil; 0 until the lesson is finished.
    stars: Vec<u8>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct QuestionResults {
    /// The question and its right answer. None if it is not on this device.
    words: Option<(String, String)>,
    /// For each pupil; none if it was not asked.
    marks: Vec<Option<AnswerMark>>,
    /// How many pupils answered it, and how many of them ever missed it.
    answered_by: usize,
    missed_by: usize,
    /// The wrong answer that was given most often.
    common_wrong: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum AnswerMark {
    /// Every time.
    Right,
    /// Right the last time, after a miss.
    Learned,
    /// Wrong the last time.
    Missed,
}

pub(super) fn of(db: &Db, class: &str) -> Result<ClassResults> {
    let pupils = learn::pupils(db, class)?;
    let (lessons, questions) = (lessons(db, &pupils)?, questions(db, class, &pupils)?);
    Ok(ClassResults { pupils: pupils.into_iter().map(|pupil| pupil.name).collect(), lessons, questions })
}

fn lessons(db: &Db, pupils: &[learn::Pupil]) -> Result<Vec<LessonResults>> {
    let mut all = Vec::<LessonResults>::new();
    for pupil in pupils {
        for (place, lesson) in learn::lessons(&learn::chapters(db, pupil.id)?).enumerate() {
            if place == all.len() {
                all.push(LessonResults { title: lesson.heading.title.clone(), stars: Vec::new() });
            }
            all[place].stars.push(lesson.stars);
        }
    }
    all.retain(|lesson| lesson.stars.iter().any(|&stars| stars > 0));
    Ok(all)
}

fn questions(db: &Db, class: &str, pupils: &[learn::Pupil]) -> Result<Vec<QuestionResults>> {
    let places: HashMap<_, _> = pupils.iter().enumerate().map(|(place, pupil)| (&pupil.uid, place)).collect();
    let mut by_question = BTreeMap::<_, Vec<_>>::new();
    for answer in answers::load(db, Some(class))? {
        by_question.entry(answer.question).or_default().push((places[&answer.learner], answer.wrong));
    }
    let mut all = Vec::new();
    for (uid, given) in by_question {
        let (mut marks, mut wrongs) = (vec![None; pupils.len()], BTreeMap::<_, usize>::new());
        for (place, wrong) in given {
            marks[place] = Some(match marks[place] {
                _ if wrong.is_some() => AnswerMark::Missed,
                None | Some(AnswerMark::Right) => AnswerMark::Right,
                Some(_) => AnswerMark::Learned,
            });
            if let Some(words) = wrong.filter(|words| !words.is_empty()) {
                *wrongs.entry(text::composed(&words)).or_default() += 1;
            }
        }
        all.push(QuestionResults {
            words: quiz::words_of(db, &uid)?,
            answered_by: marks.iter().flatten().count(),
            missed_by: marks.iter().flatten().filter(|&&mark| mark != AnswerMark::Right).count(),
            common_wrong: wrongs
                .into_iter()
                .max_by_key(|&(_, times)| times)
                .map(|(words, _)| quiz::answer_words(db, &uid, words)),
            marks,
        });
    }
    all.sort_by_key(|question| (Reverse(question.missed_by), question.answered_by, question.words.clone()));
    Ok(all)
}
