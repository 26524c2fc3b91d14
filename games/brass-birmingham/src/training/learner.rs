//! Fits the networks to examples, by Adam.

use parlour_framework::Random;
use rand::RngExt;

use super::self_play::Example;
use crate::bot::inputs::{FLAGS, Inputs};
use crate::bot::network::{
    NARROW, SECOND, THIRD, VP_UNIT, WEIGHTS, WIDE, Weights, add_scaled, dot,
};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
/// Shrinks weights that the examples do not hold up.
const DECAY: f32 = 0.02;

pub(super) struct Learner {
    weights: Weights,
    /// A running mean of the weights, which plays better than the latest.
    pub smoothed: Weights,
    gradient: Vec<f32>,
    velocity: Vec<f32>,
    variance: Vec<f32>,
    steps: u32,
}

pub(super) fn untrained(random: &mut Random) -> Weights {
    let reach = |at: usize| match at % WEIGHTS {
        at if at < FLAGS * WIDE => 0.02,
        ..SECOND => 0.15,
        SECOND..THIRD => 0.15,
        _ => 0.05,
    };
    let mut weights: Vec<f32> =
        (0..2 * WEIGHTS).map(|at| random.random_range(-1.0..1.0) * reach(at)).collect();
    // Every phase starts with the same last layer, so that they share what the others learn.
    for network in weights.chunks_mut(WEIGHTS) {
        (THIRD + 2 * NARROW..WEIGHTS).for_each(|at| network[at] = network[at - 2 * NARROW]);
    }
    Weights(weights)
}

impl Learner {
    pub fn new(weights: Weights) -> Self {
        let zeros = vec![0.0; weights.0.len()];
        Self {
            smoothed: weights.clone(),
            weights,
            gradient: zeros.clone(),
            velocity: zeros.clone(),
            variance: zeros,
            steps: 0,
        }
    }

    /// Adds one example's gradient, and gives the square of its error in the player's own VP.
    pub fn study(&mut self, example: &Example) -> f32 {
        let inputs = &example.inputs;
        let network = self.weights.network(inputs.era);
        let mut wide = [0.0; WIDE];
        network.update(&mut wide, &Inputs::NONE, inputs);
        let narrow = network.narrow(&wide);
        let outputs = network.outputs(&narrow, inputs.phase);
        let errors = [0, 1].map(|head| inputs.banked[head] + outputs[head] - example.target[head]);

        let gradient = &mut self.gradient[inputs.era as usize * WEIGHTS..][..WEIGHTS];
        let mut narrow_delta = [0.0; NARROW];
        for (head, error) in errors.into_iter().enumerate() {
            add_scaled(
                &mut gradient[THIRD..].as_chunks_mut().0[2 * inputs.phase + head],
                &narrow,
                error / VP_UNIT,
            );
            add_scaled(&mut narrow_delta, &network.third(inputs.phase)[head], error / VP_UNIT);
        }
        let narrow_delta: [f32; NARROW] =
            std::array::from_fn(
                |at| if at > 0 && narrow[at] > 0.0 { narrow_delta[at] } else { 0.0 },
            );
        let mut wide_delta = [0.0; WIDE];
        for at in (0..WIDE).filter(|&at| wide[at] > 0.0) {
            add_scaled(&mut gradient[SECOND..THIRD].as_chunks_mut().0[at], &narrow_delta, wide[at]);
            wide_delta[at] = dot(&network.second()[at], &narrow_delta);
        }
        let rows = gradient[..SECOND].as_chunks_mut().0;
        inputs.each_change(&Inputs::NONE, |input, value| {
            add_scaled(&mut rows[input], &wide_delta, value)
        });
        errors[0] * errors[0]
    }

    /// Moves the weights against the gradient that has been added up.
    pub fn step(&mut self, rate: f32, smoothing: f32) {
        self.steps += 1;
        // Adam's estimates start from nothing, so the first steps are small.
        let rate = rate * (self.steps as f32 / 1000.0).min(1.0);
        let moments = self.velocity.iter_mut().zip(&mut self.variance);
        let weights = self.weights.0.iter_mut().zip(&mut self.smoothed.0);
        for (((weight, smoothed), (velocity, variance)), gradient) in
            weights.zip(moments).zip(&mut self.gradient)
        {
            // The tiny terms keep unused inputs out of the slow, subnormal numbers.
            *velocity = MOMENTUM * *velocity + (1.0 - MOMENTUM) * *gradient + 1e-15;
            *variance = MEMORY * *variance + (1.0 - MEMORY) * *gradient * *gradient + 1e-9;
            *weight -= rate * (*velocity / variance.sqrt() + DECAY * *weight);
            *smoothed += smoothing * (*weight - *smoothed);
            *gradient = 0.0;
        }
    }
}
