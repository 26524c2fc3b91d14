//! What a position is worth to the player who has just acted.

use std::ops::{Add, Mul, Sub};

use parlour_framework::Seat;

use super::inputs::Inputs;
use super::network::{WIDE, Weights};
use crate::{Board, Hand};

/// The final VP that a player expects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub own: f32,
    /// The mean of the other players'.
    pub others: f32,
}

impl Estimate {
    /// The player's result in a game that is over.
    pub fn at_end(board: &Board, seat: Seat) -> Self {
        let own = f32::from(board.players[seat].vp);
        let all: f32 = board.players().iter().map(|player| f32::from(player.vp)).sum();
        Self { own, others: (all - own) / (board.players().len() - 1) as f32 }
    }
}

impl Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { own: self.own + other.own, others: self.others + other.others }
    }
}

impl Sub for Estimate {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Estimate {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { own: self.own * factor, others: self.others * factor }
    }
}

/// Runs the network, keeping the last position's sums to start from.
pub(crate) struct Evaluator<'a> {
    weights: &'a Weights,
    /// How much a VP of the others' mean counts against one's own.
    rivalry: f32,
    last: Inputs,
    wide: [f32; WIDE],
    /// How many positions have been judged: the measure of a search's work.
    pub work: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, rivalry: f32) -> Self {
        Self { weights, rivalry, last: Inputs::NONE, wide: [0.0; WIDE], work: 0 }
    }

    pub fn worth(&self, estimate: Estimate) -> f32 {
        estimate.own - self.rivalry * estimate.others
    }

    /// The estimate of the board's mover, who holds `hand`.
    pub fn estimate(&mut self, board: &Board, hand: &Hand) -> Estimate {
        let inputs = Inputs::of(board, hand);
        // Starting afresh now and then keeps rounding errors from adding up.
        if inputs.era != self.last.era || self.work.is_multiple_of(4096) {
            (self.last, self.wide) = (Inputs::NONE, [0.0; WIDE]);
        }
        self.work += 1;
        let network = self.weights.network(inputs.era);
        network.update(&mut self.wide, &self.last, &inputs);
        self.last = inputs;
        let [own, others] = network.outputs(&network.narrow(&self.wide), inputs.phase);
        Estimate { own: inputs.banked[0] + own, others: inputs.banked[1] + others }
    }
}
