//! How long to wait before trying again.

use std::time::Duration;

#[cfg(not(target_arch = "wasm32"))]
use super::{error::NetError, runtime::wait};

const SHORTEST: Duration = Duration::from_millis(200);
const LONGEST: Duration = Duration::from_secs(5);

/// Pauses that double.
pub(super) struct Backoff(Duration);

impl Backoff {
    pub fn new() -> Self {
        Self(SHORTEST)
    }

    /// Each is shortened by chance, so that a restarted server is not met by everyone at once.
    pub fn next_pause(&mut self) -> Duration {
        let pause = self.0.mul_f32(rand::random_range(0.5..=1.0));
        self.0 = LONGEST.min(self.0 * 2);
        pause
    }
}

/// Waits for a call, and repeats it for as long as it fails in a [passing](NetError::is_passing) way, but
/// begins no try after `patience`.
///
/// # Errors
///
/// The call's last error.
#[cfg(not(target_arch = "wasm32"))]
pub fn persist<T, Call: Future<Output = Result<T, NetError>>>(
    patience: Duration,
    mut call: impl FnMut() -> Call,
) -> Result<T, NetError> {
    let (began, mut backoff) = (std::time::Instant::now(), Backoff::new());
    loop {
        let (outcome, pause) = (wait(call()), backoff.next_pause());
        match outcome {
            Err(error) if error.is_passing() && began.elapsed() + pause < patience => {
                std::thread::sleep(pause);
            }
            outcome => return outcome,
        }
    }
}
