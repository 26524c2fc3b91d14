//! Work that is done away from the window.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};

use parlour_framework::AnyMatch;
use parlour_framework::bots::Stop;

use crate::task::{Reply, Task};

pub trait Jobs {
    fn start(&self, task: Task) -> Job<Reply>;

    /// Whether the command line named an outside bot.
    fn has_program(&self) -> bool {
        false
    }

    /// That bot, for one seat of one game.
    fn seat_program(&self) -> Option<SeatedProgram> {
        None
    }
}

/// Asks an outside bot for the next move of the match. Dropping it ends the bot's process.
pub type SeatedProgram = Box<dyn Fn(&dyn AnyMatch) -> Job<Reply>>;

/// The results of work that is under way. Dropping the job stops the work.
pub struct Job<T> {
    results: Receiver<T>,
    stop: Stop,
    ended: bool,
    on_drop: Option<Box<dyn FnOnce()>>,
}

impl<T> Job<T> {
    /// A job, and the end of it that its work holds.
    pub fn channel(waker: &Waker) -> (Self, Results<T>) {
        let ((sender, results), stop) = (channel(), Stop::default());
        let job = Self { results, stop: stop.clone(), ended: false, on_drop: None };
        (job, Results { sender: Some(sender), stop, waker: waker.clone() })
    }

    /// For work that cannot see [`Results::stop`], and has to be ended from outside.
    #[cfg(target_arch = "wasm32")]
    pub fn on_drop(mut self, end: impl FnOnce() + 'static) -> Self {
        self.on_drop = Some(Box::new(end));
        self
    }

    /// The next result, if one has come.
    pub fn poll(&mut self) -> Option<T> {
        let result = self.results.try_recv();
        self.ended = matches!(result, Err(TryRecvError::Disconnected));
        result.ok()
    }

    /// For a job with one result: `Some` once it is over, holding `None` if it gave none.
    pub fn finish(&mut self) -> Option<Option<T>> {
        let result = self.poll();
        (result.is_some() || self.ended).then_some(result)
    }

    /// Whether the last poll found that nothing more will come.
    pub fn has_ended(&self) -> bool {
        self.ended
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.request();
        if let Some(end) = self.on_drop.take() {
            end();
        }
    }
}

/// Where work puts its results. The job ends when this is dropped.
pub struct Results<T> {
    sender: Option<Sender<T>>,
    /// Requested once the job has been dropped.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub stop: Stop,
    waker: Waker,
}

impl<T> Results<T> {
    pub fn send(&self, result: T) {
        if self.sender.as_ref().is_some_and(|sender| sender.send(result).is_ok()) {
            self.waker.wake();
        }
    }
}

impl<T> Drop for Results<T> {
    fn drop(&mut self) {
        // The window must find the job ended when it wakes.
        self.sender = None;
        self.waker.wake();
    }
}

/// Wakes the window from any thread. Work may begin before there is a window to wake.
#[derive(Clone, Default)]
pub struct Waker {
    window: Arc<Mutex<Option<egui::Context>>>,
    /// Called as well, where a hidden window is slow to answer a request to repaint.
    alarm: Option<fn()>,
}

impl Waker {
    #[cfg(target_arch = "wasm32")]
    pub fn with_alarm(alarm: fn()) -> Self {
        Self { alarm: Some(alarm), ..Self::default() }
    }

    pub fn attach(&self, ctx: &egui::Context) {
        *self.window.lock().unwrap_or_else(PoisonError::into_inner) = Some(ctx.clone());
    }

    pub fn window(&self) -> Option<egui::Context> {
        self.window.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn wake(&self) {
        self.wake_after(0.0);
        if let Some(alarm) = self.alarm {
            alarm();
        }
    }

    pub fn wake_after(&self, seconds: f64) {
        if let Some(ctx) = self.window() {
            ctx.request_repaint_after_secs(seconds as f32);
        }
    }
}
