//! The computer players, and the advisor behind hints and reviews.
//!
//! `observation` reduces a view to a few figures for each kind of share, `model` has learned what
//! those are worth, and `evaluator` prices moves by them and by the tuned `corrections`. `medium`
//! plays by those prices, and `planner` puts the best of them to `trial`. `easy` has only rules of thumb.

mod beliefs;
mod choice;
mod corrections;
mod easy;
mod evaluator;
mod medium;
mod model;
mod observation;
mod planner;
mod sections;
mod training;
mod trial;

use parlour_framework::bots::{Advisor, Bot, Level};

use crate::UnionPacific;
#[cfg(test)]
pub(crate) use beliefs::likely_deal;
use planner::Planner;
pub(crate) use training::SelfPlay;

pub(crate) fn bot(level: Level) -> Box<dyn Bot<UnionPacific>> {
    match level {
        Level::Easy => Box::new(easy::Easy),
        Level::Medium => Box::new(medium::MEDIUM),
        Level::Hard => Box::new(Planner::HARD),
    }
}

pub(crate) fn expert() -> Box<dyn Bot<UnionPacific>> {
    Box::new(Planner::expert(model::Learned::Expert))
}

pub(crate) fn advisor() -> Box<dyn Advisor<UnionPacific>> {
    Box::new(Planner::advisor())
}
