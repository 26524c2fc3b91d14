//! The computer players, and the advisor behind hints and reviews.
//!
//! `observation` reduces a view to a few figures for each kind of share, `network` has learned what
//! those are worth, and `evaluator` prices moves by them and by the tuned `corrections`.
//! `medium` plays by those prices, and `hard`
//! tries the best of them out. `easy` has only rules of thumb.

mod choice;
mod corrections;
mod easy;
mod evaluator;
mod hard;
mod medium;
mod network;
mod observation;
mod sections;
pub mod training;

use parlour_framework::bots::{Advisor, Bot, Level};

use crate::UnionPacific;

pub(crate) fn bot(level: Level) -> Box<dyn Bot<UnionPacific>> {
    match level {
        Level::Easy => Box::new(easy::Easy),
        Level::Medium => Box::new(medium::Medium::default()),
        Level::Hard => Box::new(hard::Hard::PLAYER),
    }
}

pub(crate) fn advisor() -> Box<dyn Advisor<UnionPacific>> {
    Box::new(hard::Hard::ADVISOR)
}
