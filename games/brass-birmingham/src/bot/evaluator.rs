//! What a position is worth to the player who has just acted.

use std::ops::{Add, Mul, Sub};

use parlour_framework::Seat;
use parlour_framework::learn::custom::{self, Weights, vectorised};

use super::inputs::{Inputs, Reader};
use super::model::{NARROW, VP_UNIT, WIDE};
use super::style::Style;
use crate::board::MAX_PLAYERS;
use crate::{Board, Hand};

/// The final VP that a player expects.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Estimate {
    pub own: f32,
    /// The mean of the other players'.
    pub others: f32,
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

#[allow(clippy::large_enum_variant, reason = "a search has two, and wants them near")]
enum Network<'a> {
    Narrow(custom::Evaluator<'a, NARROW>),
    Wide(custom::Evaluator<'a, WIDE>),
}

pub(crate) struct Evaluator<'a> {
    network: Network<'a>,
    reader: Reader,
    /// How much a VP of the others' mean counts against one's own.
    rivalry: f32,
    /// By seat. A specialist's estimates of its own VP include those that it only imagines.
    pub styles: [Option<Style>; MAX_PLAYERS],
    /// How many positions have been judged: the measure of a search's work.
    pub work: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights, rivalry: f32) -> Self {
        let network = match weights.wide().into() {
            NARROW => Network::Narrow(custom::Evaluator::new(weights)),
            _ => Network::Wide(custom::Evaluator::new(weights)),
        };
        Self { network, reader: Reader::new(), rivalry, styles: [None; MAX_PLAYERS], work: 0 }
    }

    pub fn worth(&self, estimate: Estimate) -> f32 {
        estimate.own - self.rivalry * estimate.others
    }

    /// The network's inputs for the board's mover, who holds `hand`.
    #[inline(always)]
    pub fn inputs(&mut self, board: &Board, hand: &Hand) -> Inputs {
        let is_wide = matches!(self.network, Network::Wide(_));
        self.reader.read(board, hand, is_wide, self.styles[board.mover()])
    }

    /// That player's estimate.
    pub fn estimate(&mut self, board: &Board, hand: &Hand) -> Estimate {
        self.work += 1;
        vectorised(
            #[inline(always)]
            || {
                let (inputs, mut outputs) = (self.inputs(board, hand), [0.0; 2]);
                match &mut self.network {
                    Network::Narrow(network) => network.evaluate(inputs.position(), &mut outputs),
                    Network::Wide(network) => network.evaluate(inputs.position(), &mut outputs),
                }
                inputs.banked + Estimate { own: outputs[0], others: outputs[1] } * VP_UNIT
            },
        )
    }

    /// The player's result in a game that is over.
    pub fn at_end(&self, board: &Board, seat: Seat) -> Estimate {
        let own = f32::from(board.players[seat].vp);
        let all: f32 = board.players().iter().map(|player| f32::from(player.vp)).sum();
        let bonus = self.styles[seat].map_or(0.0, |style| style.bonus(board, seat, board.flipped));
        Estimate { own: own + bonus, others: (all - own) / (board.players().len() - 1) as f32 }
    }
}
