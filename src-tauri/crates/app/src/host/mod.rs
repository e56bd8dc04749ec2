//! What the core needs from the place where it runs: files for its database, a clock, randomness, readers, and
//! the translation that the UI shows.

mod native;
mod nowhere;
mod parts;
mod readers;
mod translation;

use std::fmt::{self, Debug};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

pub use self::parts::{Clock, Folder};
pub use self::readers::Readers;
pub(crate) use self::translation::Translation;

/// Everything outside the core that the core depends on.
pub struct Host {
    pub(crate) folder: Box<dyn Folder>,
    clock: Arc<dyn Clock>,
    random: Arc<dyn Fn() -> u64 + Send + Sync>,
    pub(crate) readers: Readers,
    pub(crate) translation: Arc<Mutex<Arc<Translation>>>,
}

impl Host {
    pub fn new(
        folder: impl Folder + 'static,
        clock: impl Clock + 'static,
        random: impl Fn() -> u64 + Send + Sync + 'static,
        readers: Readers,
    ) -> Host {
        let (clock, random) = (Arc::new(clock), Arc::new(random));
        Host { folder: Box::new(folder), clock, random, readers, translation: Arc::default() }
    }

    /// A folder on disk, with the system's clock and randomness.
    pub fn native(folder: impl Into<PathBuf>) -> Host {
        Host::new(native::DiskFolder(folder.into()), native::SystemClock, rand::random, Readers::LINKED)
    }

    pub fn with_clock(self, clock: impl Clock + 'static) -> Host {
        Host { clock: Arc::new(clock), ..self }
    }

    pub fn with_random(self, random: impl Fn() -> u64 + Send + Sync + 'static) -> Host {
        Host { random: Arc::new(random), ..self }
    }

    /// The same clock, randomness and translation, with no way to any file.
    pub(crate) fn without_files(&self) -> Host {
        let (clock, random, translation) = (self.clock.clone(), self.random.clone(), self.translation.clone());
        Host { folder: Box::new(nowhere::NoFolder), clock, random, translation, ..*self }
    }

    pub(crate) fn now(&self) -> i64 {
        self.clock.now()
    }

    /// The local day of a time, if a calendar can show it.
    pub(crate) fn date(&self, time: i64) -> Option<Date> {
        let local = time.checked_add(i64::from(self.clock.utc_offset(time)) * 1000)?;
        Some(Timestamp::from_millisecond(local).ok()?.to_zoned_datetime(TimeZone::UTC).date())
    }

    pub(crate) fn random(&self) -> u64 {
        (self.random)()
    }
}

impl Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("folder", &self.folder.path("")).finish_non_exhaustive()
    }
}
