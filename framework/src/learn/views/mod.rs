//! The course for a game with no learning code: the network's inputs are read from its view.

mod advisor;
mod inputs;
mod judge;
mod reader;
mod search;
mod self_play;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use inputs::Inputs;
pub(crate) use inputs::read_view;
pub(crate) use reader::SEAT;

use super::TrainingError;
use super::course::{Course, Example, Pace, Round, Schedule};
use super::weights::{Design, Shape, Weights, WeightsError};
use crate::bots::{Advisor, Bot};
use crate::{Game, Random};
use vocabulary::{Survey, Vocabulary};

/// The name of these inputs in a file of weights.
pub(super) const INPUTS: &str = "view";
const WIDE: usize = 128;

#[derive(Clone)]
pub(super) struct ViewCourse(Arc<Vocabulary>);

impl ViewCourse {
    /// Finds the inputs in some random games.
    pub fn survey<G: Game>(
        players: Option<usize>,
        random: &mut Random,
    ) -> Result<Self, TrainingError> {
        Survey::of::<G>(players, random).map(|survey| Self(Arc::new(Vocabulary::new(survey))))
    }

    /// The course that trained these weights.
    pub fn of(weights: &Weights) -> Result<Self, WeightsError> {
        let survey = match weights.design.inputs == INPUTS {
            true => Survey::deserialize(&weights.notes).ok().filter(Survey::is_possible),
            // The check of the design then names the cause.
            false => Some(Survey::default()),
        };
        Ok(Self(Arc::new(Vocabulary::new(survey.ok_or_else(WeightsError::damaged)?))))
    }
}

impl<G: Game> Course<G> for ViewCourse {
    fn design(&self) -> Design {
        let shape = Shape {
            networks: 1,
            flags: self.0.flags() as u16,
            numbers: self.0.numbers() as u16,
            wide: WIDE as u16,
            deep: true,
            heads: 1,
            outputs: G::INFO.max_players as u8,
        };
        let (game, inputs) = (G::INFO.id.into(), INPUTS.into());
        Design { game, inputs, inputs_version: G::INPUTS_VERSION, shape }
    }

    fn schedule(&self) -> Schedule {
        let games_a_round = (4_000.0 / self.0.survey.decisions).clamp(8.0, 256.0) as u64;
        // The positions of a long game are much alike, so more games teach more than a second look.
        let (rate, passes) = if self.0.survey.is_long() { (1.5e-3, 1) } else { (1e-3, 2) };
        Schedule { rate, games_a_round, kept: 400_000, passes }
    }

    fn notes(&self) -> Value {
        self.0.survey.serialize(serde_json::value::Serializer).unwrap_or_default()
    }

    fn play(&self, round: &Round<'_>, random: &mut Random) -> Vec<Example> {
        self_play::play::<G>(&self.0, round, random)
    }

    fn bot(&self, weights: Arc<Weights>, pace: Pace) -> Box<dyn Bot<G>> {
        Box::new(search::Searcher { vocabulary: self.0.clone(), weights, pace })
    }

    fn advisor(&self, weights: Arc<Weights>) -> Box<dyn Advisor<G>> {
        Box::new(advisor::NetworkAdvisor { vocabulary: self.0.clone(), weights })
    }
}
