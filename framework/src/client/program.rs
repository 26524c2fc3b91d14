//! An outside bot that keeps one seat of a match from move to move.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use crate::bots::{BotError, Outside, Stop, whole_move};
use crate::{Game, Random, Seat, Setup};

/// The program is started for its first move, and again after a failure. It ends with the last clone.
#[derive(Clone)]
pub struct ProgramSeat {
    command: String,
    time_limit: Duration,
    run: Arc<Mutex<Run>>,
}

struct Run(Option<Outside>);

impl ProgramSeat {
    /// A seat for that shell command, which gets `time_limit` for each answer.
    pub fn new(command: &str, time_limit: Duration) -> Self {
        Self { command: command.to_owned(), time_limit, run: Arc::new(Mutex::new(Run(None))) }
    }

    /// The program's move, in notation.
    pub(crate) fn choose<G: Game>(
        &self,
        setup: &Setup<G>,
        state: &G,
        seat: Seat,
        random: &mut Random,
        stop: &Stop,
    ) -> Result<String, BotError> {
        // A move that is no longer wanted is still heard out, so that answers stay in step.
        let mut run = self.run.lock().unwrap_or_else(PoisonError::into_inner);
        if stop.is_requested() {
            return Err(BotError::new("The move is no longer wanted"));
        }
        let mut bot = match run.0.take() {
            Some(bot) => bot,
            None => Outside::start(&self.command, self.time_limit, setup)?,
        };
        let steps = whole_move(state, seat, &mut bot, random, stop)?;
        run.0 = Some(bot);
        Ok(state.write_move(&steps))
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        // A program has a second in which to exit, and the window must not wait for it.
        if let Some(bot) = self.0.take() {
            let _ = std::thread::Builder::new().spawn(move || drop(bot));
        }
    }
}
