//! The learners of a class.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use ts_rs::TS;

use super::learners::{self, ensure_a_learner};
use crate::error::{AppError, ClassError, Result};
use crate::store::Db;
use crate::text;

/// In bytes: far more than the names of all the learners that a device can hold.
const LONGEST_LIST: usize = 1 << 18;

#[derive(Debug)]
pub(crate) struct Pupil {
    pub id: i64,
    pub uid: String,
    pub name: String,
}

/// In the order of the teacher's list.
pub(crate) fn pupils(db: &Db, class: &str) -> Result<Vec<Pupil>> {
    let mut query = db.prepare_cached("SELECT id, uid, name FROM learner WHERE class = ? ORDER BY id")?;
    let rows = query.query_map([class], |row| Ok(Pupil { id: row.get(0)?, uid: row.get(1)?, name: row.get(2)? }))?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

#[derive(Debug, Default, Serialize, TS)]
pub(crate) struct PupilsAdded {
    /// As the class was already spelt, if it was here.
    class: String,
    added: usize,
    /// The names that were given a number, since another pupil has them.
    numbered: Vec<String>,
}

/// A name is a line, whose cells are joined if it came from a spreadsheet. A list's numbers and bullets are left out.
fn read_names(list: &str) -> Result<Vec<String>> {
    if list.len() > LONGEST_LIST {
        return Err(AppError::TextTooLong { most: LONGEST_LIST });
    }
    let is_mark = |word: &&str| word.chars().all(|c| c.is_numeric() || ".)-–•*".contains(c));
    let words_of = |line: &str| line.split_whitespace().skip_while(is_mark).collect::<Vec<_>>().join(" ");
    let lines =
        list.trim_start_matches('\u{feff}').split(['\n', '\r', '\u{2028}']).filter(|line| !line.trim().is_empty());
    // A pupil who is known by a number alone keeps it.
    let names: Vec<_> =
        lines.map(|line| Some(words_of(line)).filter(|name| !name.is_empty()).unwrap_or(line.into())).collect();
    match &names[..] {
        [] => Err(ClassError::NoPupils.into()),
        // "Ann, Ben" may be two pupils, or one with the surname first.
        [only] if only.contains([',', ';', '،']) => Err(ClassError::NamesInOneLine.into()),
        _ => names.iter().map(|name| text::name(name)).collect(),
    }
}

/// A learner of that name who is in no class joins this one. Pasting a list again adds only its new names.
pub(crate) fn add_pupils(db: &Db, class: &str, list: &str) -> Result<PupilsAdded> {
    let (class, names, here) = (text::required_name(&text::composed(class))?, read_names(list)?, learners::list(db)?);
    let class = here.iter().map(|it| &it.class).find(|other| text::same_name(other, &class)).unwrap_or(&class).clone();
    let here: HashMap<_, _> = here.iter().map(|learner| (text::name_key(&learner.name), learner)).collect();
    let (mut report, mut listed) = (PupilsAdded { class: class.clone(), ..Default::default() }, HashSet::new());
    for given in names {
        let is_free = |name: &String| {
            let key = text::name_key(name);
            here.get(&key).is_none_or(|other| other.class.is_empty() || other.class == class) && listed.insert(key)
        };
        let mut forms = [given.clone()].into_iter().chain((2..).map(|number| text::numbered(&given, number)));
        let name = forms.find(is_free).expect("numbers do not run out");
        let id = match here.get(&text::name_key(&name)) {
            Some(learner) if learner.class == class => continue,
            Some(learner) => learner.id,
            None => learners::insert(db, &db.new_uid(), &name, 0)?,
        };
        let sql = "UPDATE learner SET class = ?, updated_at = max(?, updated_at + 1) WHERE id = ?";
        db.prepare_cached(sql)?.execute((&class, db.now(), id))?;
        report.added += 1;
        report.numbered.extend((name != given).then_some(name));
    }
    Ok(report)
}

/// Deletes its learners, with all their progress and answers.
pub(crate) fn remove_class(db: &Db, class: &str) -> Result<()> {
    learners::found(db.execute("DELETE FROM learner WHERE class = ? AND class != ''", [class])?)?;
    ensure_a_learner(db)
}
