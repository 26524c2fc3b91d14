//! The bots at each level, and the guided search behind `easy`.

mod advisor;
mod easy;
mod moon;
mod playouts;
mod thumb;

use parlour_framework::bots::{Bot, Guide, Level, Search};
use parlour_framework::{Game, Random, Seat};

use crate::house::HouseHearts;
use crate::{Hearts, Step};
pub use advisor::PlayoutAdvisor;
use easy::Easy;
use playouts::Playouts;

/// Hearts, with or without house rules.
pub trait Variant: Game<Step = Step> {
    fn plain(&self) -> &Hearts;
}

impl Variant for Hearts {
    fn plain(&self) -> &Hearts {
        self
    }
}

impl Variant for HouseHearts {
    fn plain(&self) -> &Hearts {
        &self.0
    }
}

pub fn at<G: Variant>(level: Level) -> Box<dyn Bot<G>> {
    match level {
        Level::Easy => Box::new(Easy(Search::new(1_500).guided(RulesOfThumb))),
        Level::Medium => Box::new(Playouts { work: 20_000 }),
        Level::Hard => Box::new(Playouts { work: 150_000 }),
    }
}

pub fn expert<G: Variant>() -> Box<dyn Bot<G>> {
    Box::new(Playouts { work: 1_200_000 })
}

pub struct RulesOfThumb;

impl<G: Variant> Guide<G> for RulesOfThumb {
    fn stops(&self, root: &G, state: &G, _depth: usize) -> bool {
        state.plain().table.deal != root.plain().table.deal
    }

    fn rollout_step(&self, state: &G, seat: Seat, steps: &[Step], random: &mut Random) -> Step {
        thumb::step(state.plain(), seat, steps, random)
    }
}
