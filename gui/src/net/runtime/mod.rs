//! What calls run on: a thread and an HTTP client of our own, or the browser's.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

use std::time::Duration;

#[cfg(target_arch = "wasm32")]
pub use browser::{Portable, pool, read_body, sleep, spawn};
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Portable, pool, read_body, sleep, spawn, wait};

use super::error::NetError;

pub const ANSWER_TIME: Duration = Duration::from_secs(20);

pub async fn timeout<T>(limit: Duration, work: impl Future<Output = T>) -> Result<T, NetError> {
    tokio::select! {
        // A hidden tab's timers run late, when both may be ready.
        biased;
        outcome = work => Ok(outcome),
        () = sleep(limit) => Err(NetError::TimedOut),
    }
}
