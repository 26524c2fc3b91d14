//! Jobs as threads.

use parlour_framework::Catalogue;
use parlour_framework::bots::Stop;

use crate::platform::{Job, Jobs, Waker};
use crate::task::{Reply, Task};

pub(super) struct Threads {
    pub catalogue: Catalogue,
    pub waker: Waker,
}

impl Jobs for Threads {
    fn start(&self, task: Task) -> Job<Reply> {
        let catalogue = self.catalogue.clone();
        spawn(&self.waker, move |stop, send| task.run(&catalogue, stop, send))
    }
}

/// Runs `work` on a thread of its own, and wakes the window for each result that it sends.
pub(super) fn spawn<T: Send + 'static>(
    waker: &Waker,
    work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
) -> Job<T> {
    let (job, results) = Job::channel(waker);
    // If no thread can be had, or a game's bot panics, the job ends with no result.
    let _ = std::thread::Builder::new()
        .spawn(move || work(&results.stop, &|result| results.send(result)));
    job
}
