//! What a command works with: the open database, and its host's clock, randomness and translation.

use std::ops::Deref;
use std::sync::Arc;

use jiff::civil::Date;
use rusqlite::Connection;

use super::lock::lock;
use crate::host::{Host, Translation};

pub(super) const FILE_NAME: &str = "senet.db";
pub(super) const LOG_NAME: &str = "senet.db-wal";

#[derive(Debug)]
pub(crate) struct Db {
    pub(super) connection: Connection,
    pub(super) host: Arc<Host>,
    /// Whether new commits lie in a write-ahead log beside the database. A browser's files allow none.
    pub(super) has_log: bool,
}

impl Db {
    /// Milliseconds since 1970, as every time in the store is.
    pub fn now(&self) -> i64 {
        self.host.now()
    }

    /// The local day of a time, if a calendar can show it.
    pub fn date(&self, time: i64) -> Option<Date> {
        self.host.date(time)
    }

    pub fn random(&self) -> u64 {
        self.host.random()
    }

    pub fn translation(&self) -> Arc<Translation> {
        lock(&self.host.translation).clone()
    }

    /// A name for a row that stays the same on every device, so that a restore makes no doubles.
    pub fn new_uid(&self) -> String {
        format!("{:016x}{:016x}", self.random(), self.random())
    }
}

impl Deref for Db {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}
