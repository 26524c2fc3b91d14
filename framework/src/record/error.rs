use std::fmt::Display;

use crate::text::ReadError;
use crate::{SetupError, tr};

/// Why a record was refused, and where. It displays as the reason, after the move's number if
/// there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words())]
#[non_exhaustive]
pub struct RecordError {
    /// The illegal move, counted from 1, or `None` for a fault outside the moves.
    pub move_number: Option<usize>,
    /// The cause, as a sentence.
    pub reason: String,
    /// How many moves can be played before the fault, or `None` if the game cannot be set up.
    pub good_moves: Option<usize>,
}

impl RecordError {
    /// A fault outside the moves, such as one in a key that a program keeps for itself.
    pub fn new(reason: impl Display) -> Self {
        Self { move_number: None, reason: reason.to_string(), good_moves: None }
    }

    fn in_words(&self) -> String {
        match self.move_number {
            Some(number) => tr!("Move {number}: {reason}", number, reason = self.reason),
            None => self.reason.clone(),
        }
    }
}

impl From<SetupError> for RecordError {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}

impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        Self::new(error)
    }
}
