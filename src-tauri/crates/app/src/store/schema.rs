//! The database's tables, and bringing an older database up to date.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::error::{AppError, Result};

/// A released step never changes: add another.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../../migrations/1-games.sql")),
    M::up(include_str!("../../migrations/2-learn.sql")),
    M::up(include_str!("../../migrations/3-quiz.sql")),
    M::up(include_str!("../../migrations/4-coach.sql")),
    M::up(include_str!("../../migrations/5-mehen.sql")),
    M::up(include_str!("../../migrations/6-merging.sql")),
    M::up(include_str!("../../migrations/7-history.sql")),
    M::up(include_str!("../../migrations/8-question-sets.sql")),
    M::up(include_str!("../../migrations/9-defaults.sql")),
    M::up(include_str!("../../migrations/10-gallery.sql")),
    M::up(include_str!("../../migrations/11-class.sql")),
    M::up(include_str!("../../migrations/12-journey.sql")),
    M::up(include_str!("../../migrations/13-step-ids.sql")),
];

pub(super) const LATEST: u32 = MIGRATIONS.len() as u32;

/// The version that the file's header states. Version 0 has no tables.
pub(super) fn stated_version(db: &Connection) -> Result<u32> {
    Ok(db.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))?.cast_unsigned())
}

/// The version whose tables the database has, whatever its header states. `likely` decides between two alike.
pub(super) fn version_by_tables(db: &Connection, likely: u32) -> Result<Option<u32>> {
    let (found, mut model) = (columns(db)?, Connection::open_in_memory()?);
    let mut best = None;
    for version in 0..=LATEST {
        migrate(&mut model, version)?;
        if columns(&model)? == found && best != Some(likely) {
            best = Some(version);
        }
    }
    Ok(best)
}

fn columns(db: &Connection) -> Result<Vec<String>> {
    let sql = "SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 1";
    Ok(db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

pub(super) fn migrate(db: &mut Connection, version: u32) -> Result<()> {
    Migrations::from_slice(MIGRATIONS).to_version(db, version as usize).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        error => AppError::internal(error),
    })
}

/// How many transactions a database has had. One from before they were counted has had none.
pub(super) fn commits(db: &Connection) -> i64 {
    db.query_row("SELECT commits FROM commit_count", [], |row| row.get(0)).unwrap_or(0)
}

pub(super) fn count_commit(db: &Connection) -> Result<i64> {
    let mut update = db.prepare_cached("UPDATE commit_count SET commits = commits + 1 RETURNING commits")?;
    Ok(update.query_row([], |row| row.get(0))?)
}
