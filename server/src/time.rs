//! The two kinds of time: the wall clock's, and the time for which a server has been up. Players'
//! clocks run by the second, so that they stand still while nobody can move.

use std::sync::Mutex;
use std::time::{Duration, Instant, SystemTime};

use crate::lock;

/// How often a server tells the database that it is up.
pub const BEAT: Duration = Duration::from_secs(1);

/// The most of a silence between beats that counts as played.
pub const LONGEST_BEAT_MS: i64 = 3_000;

/// Milliseconds since 1970.
pub fn wall_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}

/// The time played, as the database last gave it, and when that was.
pub struct PlayClock(Mutex<(i64, Instant)>);

impl PlayClock {
    pub fn new(played: i64) -> Self {
        Self(Mutex::new((played, Instant::now())))
    }

    pub fn set(&self, played: i64) {
        *lock(&self.0) = (played, Instant::now());
    }

    /// It stops soon after the database does.
    pub fn now(&self) -> i64 {
        let (played, read_at) = *lock(&self.0);
        played + (read_at.elapsed().as_millis() as i64).min(LONGEST_BEAT_MS)
    }
}
