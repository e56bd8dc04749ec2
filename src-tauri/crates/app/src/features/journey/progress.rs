//! How far one learner has come, and which prizes they play with.

use std::collections::BTreeMap;

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::content::{BoardFind, Find, PiecesFind, STOPS, StopId, name_of};
use crate::error::{AppError, Result};
use crate::features::learn::current_learner;
use crate::merging::edit_time;
use crate::store::Db;

/// What the first screen shows of the journey.
#[derive(Debug, Serialize, TS)]
pub(crate) struct JourneyProgress {
    /// The current learner's name. It is empty until they choose one.
    name: String,
    stops: Vec<StopProgress>,
    /// The first stop that is not won.
    next: Option<StopId>,
    finds: ChosenFinds,
}

#[derive(Debug, Serialize, TS)]
struct StopProgress {
    id: StopId,
    /// In English, since the first screen asks for it before it has a language.
    title: &'static str,
    won: bool,
}

/// None is the app's own board, or its own pieces.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub(super) struct ChosenFinds {
    board: Option<BoardFind>,
    pieces: Option<PiecesFind>,
}

/// A row of `journey_finds`. Of two, the greater is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FindsRow {
    pub updated_at: i64,
    pub board: Option<String>,
    pub pieces: Option<String>,
}

impl FindsRow {
    pub fn load(db: &Db, learner: i64) -> Result<Option<FindsRow>> {
        let mut query = db.prepare_cached("SELECT updated_at, board, pieces FROM journey_finds WHERE learner = ?")?;
        let row = query.query_row([learner], |row| row.try_into()).optional()?;
        Ok(row.map(|(updated_at, board, pieces)| FindsRow { updated_at, board, pieces }))
    }

    pub fn save(&self, db: &Db, learner: i64) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO journey_finds (learner, board, pieces, updated_at) VALUES (?, ?, ?, ?)";
        db.execute(sql, (learner, &self.board, &self.pieces, self.updated_at))?;
        Ok(())
    }
}

/// When each stop was first won, by its id.
pub(super) type Wins = BTreeMap<String, i64>;

pub(super) fn wins(db: &Db, learner: i64) -> Result<Wins> {
    let mut query = db.prepare_cached("SELECT stop, won_at FROM journey_win WHERE learner = ?")?;
    Ok(query.query_map([learner], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}

fn earned(wins: &Wins) -> impl Iterator<Item = Find> {
    STOPS.iter().filter(|stop| wins.contains_key(&name_of(stop.id))).map(|stop| stop.prize.find)
}

pub(crate) fn progress(db: &Db) -> Result<JourneyProgress> {
    let learner = current_learner(db)?;
    let (wins, row) = (wins(db, learner)?, FindsRow::load(db, learner)?);
    // Only an earned find counts: the row may come from a later version, or its win may have gone with an undone restore.
    let mut finds = ChosenFinds::default();
    for (find, row) in earned(&wins).filter_map(|find| Some((find, row.as_ref()?))) {
        match find {
            Find::Board(board) if row.board == Some(name_of(board)) => finds.board = Some(board),
            Find::Pieces(pieces) if row.pieces == Some(name_of(pieces)) => finds.pieces = Some(pieces),
            _ => {}
        }
    }
    let stops: Vec<_> = STOPS
        .iter()
        .map(|stop| StopProgress { id: stop.id, title: &stop.title, won: wins.contains_key(&name_of(stop.id)) })
        .collect();
    let name = db.query_row("SELECT name FROM learner WHERE id = ?", [learner], |row| row.get(0))?;
    Ok(JourneyProgress { name, next: stops.iter().find(|stop| !stop.won).map(|stop| stop.id), stops, finds })
}

/// To a learner, a find that they have not earned does not exist.
pub(super) fn choose_finds(db: &Db, ChosenFinds { board, pieces }: ChosenFinds) -> Result<JourneyProgress> {
    let learner = current_learner(db)?;
    let wins = wins(db, learner)?;
    let mut chosen = board.map(Find::Board).into_iter().chain(pieces.map(Find::Pieces));
    if !chosen.all(|find| earned(&wins).any(|prize| prize == find)) {
        return Err(AppError::NotFound);
    }
    let updated_at = edit_time(db, FindsRow::load(db, learner)?.map(|row| row.updated_at));
    FindsRow { updated_at, board: board.map(name_of), pieces: pieces.map(name_of) }.save(db, learner)?;
    progress(db)
}
