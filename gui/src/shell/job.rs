//! Work that is done off the window's thread.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

use parlour_framework::bots::Stop;

/// A thread that sends results, and wakes the window for each. Dropping the job stops it.
pub(crate) struct Job<T> {
    results: Receiver<T>,
    stop: Stop,
    ended: bool,
}

impl<T: Send + 'static> Job<T> {
    /// A job with one result.
    pub fn once(ctx: &egui::Context, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        Self::stream(ctx, |stop, send| send(work(stop)))
    }

    /// A job that sends results as it goes.
    pub fn stream(
        ctx: &egui::Context,
        work: impl FnOnce(&Stop, &(dyn Fn(T) + Sync)) + Send + 'static,
    ) -> Self {
        let (sender, results) = channel();
        let (stop, ctx) = (Stop::default(), ctx.clone());
        let signal = stop.clone();
        // If no thread can be had, the sender is dropped and the job ends with no result.
        let _ = std::thread::Builder::new().spawn(move || {
            let send = |result: T| {
                if sender.send(result).is_ok() {
                    ctx.request_repaint();
                }
            };
            // A game's bot that panics must not leave the window waiting.
            let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&signal, &send)));
            drop(sender);
            ctx.request_repaint();
        });
        Self { results, stop, ended: false }
    }

    /// The next result, if one has come.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.ended = matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// Whether the last poll found that nothing more will come.
    pub fn has_ended(&self) -> bool {
        self.ended
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.request();
    }
}
