//! The SQLite store: one connection, opened on demand.

mod check;
mod db;
mod lock;
mod notice;
mod open;
mod problem;
mod recover;
mod running;
mod schema;
mod snapshots;
mod upkeep;

use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Transaction, TransactionBehavior};

pub(crate) use self::db::Db;
pub(crate) use self::lock::lock;
pub(crate) use self::notice::{Harm, Notice};
use self::snapshots::Snapshots;
pub(crate) use self::upkeep::Upkeep;
use crate::error::{AppError, Result, StoreProblem};
use crate::host::{Host, Readers, Translation};

#[derive(Debug)]
pub(crate) struct Store {
    host: Arc<Host>,
    /// Puts the rows in order, when the database opens and before each automatic backup.
    keep_up: fn(&mut Upkeep) -> Result<()>,
    db: Mutex<Option<Db>>,
    notices: Mutex<Vec<Notice>>,
    snapshots: Snapshots,
}

impl Store {
    pub fn new(host: Host, keep_up: fn(&mut Upkeep) -> Result<()>) -> Store {
        let host = Arc::new(host);
        let snapshots = Snapshots::new(host.clone());
        Store { host, keep_up, db: Mutex::default(), notices: Mutex::default(), snapshots }
    }

    /// Another store, which is new, has no files, and is gone when it is dropped.
    pub fn in_memory(&self) -> Result<Store> {
        let store = Store::new(self.host.without_files(), self.keep_up);
        let db = open::in_memory(&store.host)?;
        store.keep_up(&db)?;
        *lock(&store.db) = Some(db);
        Ok(store)
    }

    pub fn readers(&self) -> &Readers {
        &self.host.readers
    }

    pub fn translation(&self) -> Arc<Translation> {
        lock(&self.host.translation).clone()
    }

    pub fn use_translation(&self, translation: Translation) {
        *lock(&self.host.translation) = Arc::new(translation);
    }

    /// Runs queries. Keep it short, since other commands wait meanwhile, and never nest it.
    pub fn read<T>(&self, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let mut slot = lock(&self.db);
        self.rescue(&mut slot)?;
        let db = match &mut *slot {
            Some(db) => db,
            None => slot.insert(self.open()?),
        };
        let answer = work(db);
        self.rescue(&mut slot)?;
        // A fresh connection sees a folder that is writable again, and its check sets a damaged file aside.
        if let Err(AppError::Store { problem, .. }) = answer
            && !matches!(problem, StoreProblem::Locked | StoreProblem::DiskFull)
        {
            *slot = None;
        }
        answer
    }

    /// Runs one transaction, which is on disk before this returns, or is rolled back.
    pub fn write<T>(&self, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.read(|db| {
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let (answer, commits) = (work(db)?, schema::count_commit(db)?);
            transaction.commit()?;
            running::note(db, commits);
            self.snapshots.note_change();
            Ok(answer)
        })
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.notices))
    }

    /// Makes an automatic backup of any changes: `at_once`, or only if the last one is old.
    pub fn snapshot(&self, at_once: bool) -> Result<()> {
        // A database that would not open may be damaged, or another program's.
        if lock(&self.db).is_none() {
            return Ok(());
        }
        self.snapshots.take_if_due(at_once, || self.read(|db| self.keep_up(db)))
    }

    pub fn close(&self) -> Result<()> {
        let mut slot = lock(&self.db);
        self.rescue(&mut slot)?;
        slot.take().into_iter().for_each(open::close);
        Ok(())
    }

    fn open(&self) -> Result<Db> {
        let db = open::open(&self.host, &self.snapshots, &mut lock(&self.notices))?;
        self.keep_up(&db)?;
        Ok(db)
    }

    fn keep_up(&self, db: &Db) -> Result<()> {
        let notices = Upkeep::run(db, &self.snapshots, self.keep_up)?;
        lock(&self.notices).extend(notices);
        Ok(())
    }

    /// If the files have been deleted, the open connection is all that is left of them. It becomes an automatic backup,
    /// and the store starts again from that. Until that works, the connection is kept, and every command is refused.
    fn rescue(&self, slot: &mut Option<Db>) -> Result<()> {
        if let Some(db) = slot.as_ref().filter(|db| !open::is_in_place(db)) {
            self.snapshots.take(db)?;
            running::note(db, schema::commits(db));
            *slot = None;
            *slot = Some(self.open()?);
        }
        Ok(())
    }
}

/// FNV-1a, whose values are the same in every version, as those of the standard hasher are not.
pub(crate) fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0xCBF2_9CE4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// Whether built-in content differs from what was last seeded under `name`. It notes the new content as seeded.
pub(crate) fn content_changed(db: &Db, name: &str, content: &[&str]) -> Result<bool> {
    let new = fingerprint(content.iter().flat_map(|text| text.bytes())).cast_signed();
    let old = db.query_row("SELECT fingerprint FROM content WHERE name = ?", [name], |row| row.get(0)).optional()?;
    if old != Some(new) {
        db.execute("INSERT OR REPLACE INTO content (name, fingerprint) VALUES (?, ?)", (name, new))?;
    }
    Ok(old != Some(new))
}

/// A time from a backup, which must be one that a calendar can show. Later changes count on from it, so it is kept
/// well short of the calendar's end.
pub(crate) fn checked_time(time: i64) -> Result<i64> {
    Timestamp::from_millisecond(time)
        .map(|_| time.min(Timestamp::MAX.as_millisecond() / 2))
        .map_err(AppError::bad_backup)
}
