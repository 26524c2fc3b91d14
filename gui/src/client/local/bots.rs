//! Bots' turns: thought about as a job, and played at a pace that can be followed.

use parlour_framework::tr;

use crate::platform::{Job, Waker};
use crate::task::Reply;

#[derive(Default)]
pub(super) struct Bots {
    turn: Option<Turn>,
    /// Why the bot to move made no move. Play waits until it is cleared.
    pub failure: Option<String>,
}

struct Turn {
    /// The match's revision when it began.
    revision: u64,
    began: f64,
    thought: Thought,
}

pub(super) enum Thought {
    Running(Job<Reply>),
    /// The move in notation, or why there is none.
    Done(Result<String, String>),
}

impl Bots {
    /// Interrupts any thinking.
    pub fn rest(&mut self) {
        self.turn = None;
    }

    /// Goes on with the turn of the bot to move, and gives its move once `pause` seconds are up.
    pub fn go_on(
        &mut self,
        revision: u64,
        (now, pause): (f64, f64),
        waker: &Waker,
        begin: impl FnOnce() -> Thought,
    ) -> Option<Result<String, String>> {
        self.turn.take_if(|turn| turn.revision != revision);
        let turn = self.turn.get_or_insert_with(|| Turn { revision, began: now, thought: begin() });
        if let Thought::Running(job) = &mut turn.thought {
            turn.thought = Thought::Done(match job.finish()? {
                Some(Reply::Move(decided)) => decided,
                _ => Err(tr!("It stopped unexpectedly").to_owned()),
            });
        }
        let wait = turn.began + pause - now;
        if wait > 0.0 {
            waker.wake_after(wait);
            return None;
        }
        match self.turn.take()?.thought {
            Thought::Done(decided) => Some(decided),
            Thought::Running(_) => None,
        }
    }
}
