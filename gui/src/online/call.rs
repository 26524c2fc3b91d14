//! Calls to a server as jobs that the window polls.

use crate::net::{self, Portable};
use crate::platform::{Job, Results, Waker};

/// Runs `work` to its end, even if the job is dropped.
pub(super) fn start<T, Work: Future<Output = ()> + Portable>(
    waker: &Waker,
    work: impl FnOnce(Results<T>) -> Work,
) -> Job<T> {
    let (job, results) = Job::channel(waker);
    // If there is no network, the job ends with no result.
    let _ = net::spawn(work(results));
    job
}
