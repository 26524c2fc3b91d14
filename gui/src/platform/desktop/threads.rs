//! Jobs as threads.

use std::time::Duration;

use parlour_framework::Catalogue;
use parlour_framework::bots::Stop;
use parlour_framework::client::ProgramSeat;
use parlour_framework::language::Language;

use crate::platform::{Job, Jobs, SeatedProgram, Waker};
use crate::task::{Reply, Task};

pub(super) struct Threads {
    pub catalogue: Catalogue,
    /// The outside bot's command, and its time for one answer.
    pub program: Option<(String, Duration)>,
    pub waker: Waker,
}

impl Jobs for Threads {
    fn start(&self, task: Task) -> Job<Reply> {
        let (catalogue, language) = (self.catalogue.clone(), Language::spoken());
        spawn(&self.waker, move |stop, send| {
            let _speaking = language.speak();
            task.run(&catalogue, stop, send);
        })
    }

    fn has_program(&self) -> bool {
        self.program.is_some()
    }

    fn seat_program(&self) -> Option<SeatedProgram> {
        let (command, time_limit) = self.program.as_ref()?;
        let (seat, waker) = (ProgramSeat::new(command, *time_limit), self.waker.clone());
        Some(Box::new(move |game| {
            let thought = game.ask_program(&seat);
            spawn(&waker, move |stop, send| {
                if let Some(thought) = thought {
                    send(Reply::Move(thought(stop).map_err(|error| error.to_string())));
                }
            })
        }))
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
