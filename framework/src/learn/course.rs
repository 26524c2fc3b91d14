//! What the trainer asks of a game: training games, and a bot that plays by what was learned.

use std::sync::Arc;

use serde_json::Value;

use super::network::Position;
use super::weights::{Design, Weights, WeightsError};
use crate::bots::{Advisor, Bot, BotKind, Level, Search};
use crate::{Game, Random};

/// One way to learn a game.
pub trait Course<G: Game>: Send + Sync {
    /// What its weights are for.
    fn design(&self) -> Design;

    /// A narrower first layer that its bots can also run. Training widens such weights.
    fn narrower(&self) -> Option<u16> {
        None
    }

    /// How fast it learns.
    fn schedule(&self) -> Schedule;

    /// The [notes](Weights::notes) that new weights begin with.
    fn notes(&self) -> Value {
        Value::Null
    }

    /// Plays one game, and gives what there is to learn from it.
    fn play(&self, round: &Round<'_>, random: &mut Random) -> Vec<Example>;

    /// Improves the notes a little, by playing. It is called after each round.
    fn tune(&self, _round: &Round<'_>, _notes: &mut Value, _random: &mut Random) {}

    /// A bot that plays by these weights.
    fn bot(&self, weights: Arc<Weights>, pace: Pace) -> Box<dyn Bot<G>>;

    /// The judge of hints and reviews that goes by these weights. By default it has no use for them.
    fn advisor(&self, _weights: Arc<Weights>) -> Box<dyn Advisor<G>> {
        Box::new(Search::at(Level::Medium))
    }

    /// The fixed opponents against which strength is measured.
    fn yardsticks(&self) -> Vec<BotKind> {
        vec![BotKind::Random, BotKind::Easy]
    }
}

impl<G: Game> dyn Course<G> {
    pub(super) fn check(&self, weights: &Weights) -> Result<(), WeightsError> {
        let mut design = self.design();
        design.shape.wide =
            self.narrower().filter(|&wide| wide == weights.wide()).unwrap_or(design.shape.wide);
        weights.check_design(&design)
    }
}

/// How long a bot thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It takes the network's first thought, as in training.
    Glance,
    /// It searches.
    Full,
}

/// How fast a course learns.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    /// The first learning rate. It falls evenly to a twentieth.
    pub rate: f32,
    /// How many games are played between lessons.
    pub games_a_round: u64,
    /// The most examples that are kept.
    pub kept: usize,
    /// How often each is studied, on average.
    pub passes: usize,
}

/// What one round of games is played with.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    /// The learner's latest weights.
    pub weights: &'a Weights,
    /// If there are any, the learner takes one seat, and these play the others and learn nothing.
    pub rivals: Option<&'a Weights>,
    /// The only player count to learn, if there is one.
    pub players: Option<usize>,
    /// How much of the training is left, from 1 down to 0.
    pub left: f32,
}

/// What the network should have said.
#[derive(Clone, Debug)]
pub enum Target {
    /// A value for each of the first so many outputs.
    Each(Box<[f32]>),
    /// A value for the sum of the outputs, each times its factor.
    Sum {
        /// One for each output.
        factors: Box<[f32]>,
        /// What they should add up to.
        value: f32,
    },
}

/// A position to learn from.
#[derive(Clone, Debug)]
pub struct Example {
    network: u8,
    head: u8,
    flags: Box<[u64]>,
    numbers: Box<[i16]>,
    pub(super) target: Target,
}

impl Example {
    /// That position, with what the network should say of it.
    pub fn new(position: Position<'_>, target: Target) -> Self {
        Self {
            network: position.network as u8,
            head: position.head as u8,
            flags: position.flags.into(),
            numbers: position.numbers.into(),
            target,
        }
    }

    pub(super) fn position(&self) -> Position<'_> {
        let (network, head) = (self.network.into(), self.head.into());
        Position { network, head, flags: &self.flags, numbers: &self.numbers }
    }
}
