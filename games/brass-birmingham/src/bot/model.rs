//! The networks' size, and the weights that are shipped.

use std::sync::{Arc, LazyLock};

use parlour_framework::bots::BotError;
use parlour_framework::learn::custom::{Design, Shape, Weights, WeightsError};
use parlour_framework::{Game, shipped_weights};

use super::inputs::{FLAGS, NUMBERS};
use crate::Brass;

/// The first layer's units in `hard`'s weights, and in all that are trained now.
pub(super) const NARROW: usize = 128;
pub(super) const WIDE: usize = 256;
/// The VP in one unit of output.
pub(super) const VP_UNIT: f32 = 32.0;

/// A network for each era, with a head for each number of rounds left in it. The outputs are the VP
/// still to come: the player's own, and the others' mean.
pub(super) fn design(wide: usize) -> Design {
    let (flags, numbers, wide) = (FLAGS as u16, NUMBERS as u16, wide as u16);
    Design {
        game: Brass::INFO.id.into(),
        inputs: "board".into(),
        inputs_version: 1,
        shape: Shape { networks: 2, flags, numbers, wide, deep: true, heads: 10, outputs: 2 },
    }
}

type Shipped = LazyLock<Result<Arc<Weights>, WeightsError>>;

fn read(bytes: &[u8], wide: usize) -> Result<Arc<Weights>, WeightsError> {
    Weights::read_for(bytes, &design(wide)).map(Arc::new)
}

static HARD: Shipped = LazyLock::new(|| read(&shipped_weights!("brass-birmingham.hard"), NARROW));
static EXPERT: Shipped = LazyLock::new(|| read(&shipped_weights!("brass-birmingham.expert"), WIDE));

/// Which weights a bot plays by.
#[derive(Clone)]
pub(super) enum Model {
    /// Those of `easy`, `medium` and `hard`, which stay as they are, as a yardstick.
    Hard,
    /// Those of `expert` and the specialists.
    Expert,
    Given(Arc<Weights>),
}

impl Model {
    /// It fails only where a page could not fetch them.
    pub fn weights(&self) -> Result<&Weights, BotError> {
        let shipped = match self {
            Self::Hard => &*HARD,
            Self::Expert => &*EXPERT,
            Self::Given(weights) => return Ok(weights),
        };
        shipped.as_deref().map_err(|error| error.clone().into())
    }
}
