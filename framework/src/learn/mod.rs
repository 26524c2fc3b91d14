//! One learner for every game: a small neural network that learns by self-play what a position is
//! worth. `docs/training.md` is the guide.
//!
//! A game needs no code to be [trained](Training), and one line to ship what it learned:
//!
//! ```text
//! fn expert() -> Box<dyn Bot<Self>> {
//!     learn::bot(&shipped_weights!("reversi.expert"))
//! }
//! ```

mod course;
mod curve;
mod fit;
mod network;
mod training;
mod views;
mod weights;

use std::path::Path;
use std::sync::Arc;

pub use curve::{Measure, Strength};
pub use training::{Training, TrainingError, Update};
pub use views::Inputs;
pub(crate) use views::{SEAT, read_view};

use crate::bots::{Advisor, Bot, BotError, Decision, Level, Search};
use crate::{Game, Random};
use course::{Course, Pace};
use weights::{Weights, WeightsError};

/// What a game needs to feed the network by hand and to play its own training games, as Brass and
/// Union Pacific do. It is no part of the promised interface.
#[doc(hidden)]
pub mod custom {
    pub use super::course::{Course, Example, Pace, Round, Schedule, Target};
    pub use super::network::{Evaluator, Network, Position, Sums, number, vectorised};
    pub use super::weights::{Design, Shape, Weights, WeightsError};
}

/// The bot that plays by weights that `parlour train` wrote. If they are not for this game and its
/// present inputs, its first move is an error that says so.
pub fn bot<G: Game>(weights: &[u8]) -> Box<dyn Bot<G>> {
    match Learned::read(weights) {
        Ok(learned) => learned.bot(Pace::Full),
        Err(error) => Box::new(Unfit(error)),
    }
}

/// The judge of hints and reviews that goes by such weights. If they do not fit, or a page could not
/// fetch them, it is the generic search.
pub fn advisor<G: Game>(weights: &[u8]) -> Box<dyn Advisor<G>> {
    match Learned::<G>::read(weights) {
        Ok(learned) => learned.course.advisor(learned.weights),
        Err(_) => Box::new(Search::at(Level::Medium)),
    }
}

/// The bytes of the file `weights/NAME.weights` in the calling crate. The name begins with the game's
/// id and a dot. A desktop program holds them, and a page fetches them when a bot first thinks.
#[macro_export]
macro_rules! shipped_weights {
    ($name:literal) => {{
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = ::std::borrow::Cow::<[u8]>::Borrowed(include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/weights/",
            $name,
            ".weights"
        )));
        #[cfg(target_arch = "wasm32")]
        let bytes = $crate::bots::fetched::weights($name);
        bytes
    }};
}

/// Weights, with the course of the game that they fit.
#[derive(Clone)]
pub(crate) struct Learned<G: Game> {
    course: Arc<dyn Course<G>>,
    weights: Arc<Weights>,
}

impl<G: Game> Learned<G> {
    fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let weights = Weights::read(bytes)?;
        weights.check_game(G::INFO.id)?;
        let course: Arc<dyn Course<G>> = match G::course() {
            Some(own) if weights.design.inputs != views::INPUTS => own,
            _ => Arc::new(views::ViewCourse::of(&weights)?),
        };
        course.check(&weights)?;
        Ok(Self { course, weights: Arc::new(weights) })
    }

    pub fn open(path: &Path) -> Result<Self, WeightsError> {
        weights::load(path).and_then(|bytes| Self::read(&bytes)).map_err(|error| error.of(path))
    }

    fn bot(&self, pace: Pace) -> Box<dyn Bot<G>> {
        self.course.bot(self.weights.clone(), pace)
    }

    pub fn player(&self) -> Box<dyn Bot<G>> {
        self.bot(Pace::Full)
    }
}

/// Stands in for a bot whose weights were refused.
struct Unfit(WeightsError);

impl<G: Game> Bot<G> for Unfit {
    fn plan(
        &mut self,
        _decision: &Decision<'_, G>,
        _random: &mut Random,
        _plan: &mut Vec<G::Step>,
    ) -> Result<(), BotError> {
        Err(self.0.clone().into())
    }
}
