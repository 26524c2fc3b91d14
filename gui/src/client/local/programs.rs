//! The outside bot of the command line, at each seat that it plays.

use parlour_framework::{AnyMatch, Seat, tr};

use super::bots::Thought;
use crate::platform::{Jobs, SeatedProgram};

#[derive(Default)]
pub(super) struct Programs([Option<SeatedProgram>; Seat::MAX]);

impl Programs {
    pub fn ask(&mut self, jobs: &dyn Jobs, game: &dyn AnyMatch, seat: Seat) -> Thought {
        let seated = &mut self.0[seat];
        *seated = seated.take().or_else(|| jobs.seat_program());
        match seated {
            Some(program) => Thought::Running(program(game)),
            None => Thought::Done(Err(tr!(
                "Its seat is a program's, and Parlour was not started with --bot exec:COMMAND"
            )
            .into())),
        }
    }
}
