//! Fits the network to examples by Adam, in floating point. Bots get its weights rounded.

use rand::RngExt;
use rayon::prelude::*;

use super::course::{Example, Target};
use super::network::{LATER_ONE, NARROW, NUMBER_ONE, NUMBER_WEIGHT_ONE, SUM_ONE, vectorised};
use super::weights::{Design, Shape, Weights};
use crate::{Random, Seat};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.998;
/// Shrinks weights that the examples do not hold up.
const DECAY: f32 = 0.02;
/// How far the smoothed weights follow the latest at each step.
const SMOOTHING: f32 = 0.01;
/// Adam's estimates start from nothing, so this many first steps are small.
const WARMING: f32 = 300.0;
/// No error counts for more than this.
const LARGEST_ERROR: f32 = 4.0;
/// How many weights one thread adjusts at a time.
const STRETCH: usize = 1 << 14;

/// What 1 is stored as in each weight, in order.
fn units(shape: Shape) -> Vec<f32> {
    let (ends, mut units) = (shape.bounds(), Vec::new());
    units.resize(ends.flags, SUM_ONE);
    units.resize(ends.numbers, NUMBER_WEIGHT_ONE);
    units.resize(ends.heads, LATER_ONE);
    units.repeat(shape.networks.into())
}

fn rounded(design: &Design, values: &[f32], units: &[f32]) -> Weights {
    let round = |(value, unit): (&f32, &f32)| (value * unit + 0.5_f32.copysign(*value)) as i16;
    Weights::new(design.clone(), values.iter().zip(units).map(round))
}

impl Weights {
    /// Small weights at random.
    pub fn untrained(design: &Design, random: &mut Random) -> Self {
        let (shape, ends) = (design.shape, design.shape.bounds());
        let head = usize::from(shape.outputs) * shape.last();
        let mut values = Vec::with_capacity(shape.len());
        for at in (0..ends.heads).cycle().take(shape.len()) {
            let mut within = |reach: f32| reach * random.random_range(-1.0..1.0);
            values.push(match at {
                _ if at < ends.flags => within(0.04),
                _ if at < ends.narrow => within(0.15),
                _ if at < ends.narrow + head => within(0.05),
                // The heads start alike, so that each shares what the others learn.
                _ => values[values.len() - head],
            });
        }
        rounded(design, &values, &units(shape))
    }

    /// The same networks with the wider first layer of `design`. Its new units feed nothing yet.
    pub(super) fn widened(&self, design: &Design, random: &mut Random) -> Self {
        let (old, new) = (self.design.shape.bounds(), design.shape.bounds());
        let (narrow, wide) = (usize::from(self.wide()), usize::from(design.shape.wide));
        let mut values = Self::untrained(design, random).values().to_vec();
        let fed = if design.shape.deep { [old.narrow, new.narrow] } else { [old.heads, new.heads] };
        for (own, wider) in self.values().chunks(old.heads).zip(values.chunks_mut(new.heads)) {
            wider[new.numbers..].fill(0);
            for (row, longer) in own[..fed[0]].chunks(narrow).zip(wider.chunks_mut(wide)) {
                longer[..narrow].copy_from_slice(row);
            }
            wider[fed[1]..].copy_from_slice(&own[fed[0]..]);
        }
        let mut widened = Self::new(design.clone(), values.into_iter());
        (widened.games, widened.notes) = (self.games, self.notes.clone());
        widened
    }
}

pub(super) struct Fit {
    design: Design,
    units: Vec<f32>,
    weights: Vec<f32>,
    /// A running mean of the weights, which plays better than the latest.
    smoothed: Vec<f32>,
    velocity: Vec<f32>,
    variance: Vec<f32>,
    /// One for each thread.
    gradients: Vec<Vec<f32>>,
    steps: u32,
}

impl Fit {
    pub fn new(from: &Weights, threads: usize) -> Self {
        let units = units(from.design.shape);
        let weights: Vec<f32> = from
            .values()
            .iter()
            .zip(&units)
            .map(|(&value, unit)| f32::from(value) / unit)
            .collect();
        let zeros = vec![0.0; weights.len()];
        Self {
            design: from.design.clone(),
            units,
            smoothed: weights.clone(),
            weights,
            velocity: zeros.clone(),
            variance: zeros.clone(),
            gradients: vec![zeros; threads],
            steps: 0,
        }
    }

    pub fn weights(&self) -> Weights {
        rounded(&self.design, &self.smoothed, &self.units)
    }

    /// Takes one step against the errors in these examples.
    pub fn learn(&mut self, batch: &[&Example], rate: f32) {
        let (shape, weights) = (self.design.shape, &self.weights);
        let shares = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
        self.gradients.par_iter_mut().zip(shares).for_each(|(gradient, examples)| {
            let mut inputs = Vec::new();
            for example in examples {
                vectorised(
                    #[inline(always)]
                    || match shape.wide {
                        48 => study::<48>(shape, weights, example, &mut inputs, gradient),
                        128 => study::<128>(shape, weights, example, &mut inputs, gradient),
                        _ => study::<256>(shape, weights, example, &mut inputs, gradient),
                    },
                );
            }
        });
        let Some((total, others)) = self.gradients.split_first_mut() else { return };
        for other in others {
            let stretches = total.par_chunks_mut(STRETCH).zip(other.par_chunks_mut(STRETCH));
            stretches.for_each(|(total, other)| {
                total.iter_mut().zip(other).for_each(|(sum, part)| *sum += std::mem::take(part));
            });
        }
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARMING).min(1.0);
        let [weights, smoothed, velocity, variance, gradient] =
            [&mut self.weights, &mut self.smoothed, &mut self.velocity, &mut self.variance, total]
                .map(|values| values.par_chunks_mut(STRETCH));
        let units = self.units.par_chunks(STRETCH);
        (weights, smoothed, velocity, variance, gradient, units).into_par_iter().for_each(
            |(weights, smoothed, velocity, variance, gradient, units)| {
                vectorised(
                    #[inline(always)]
                    || adjust(weights, smoothed, velocity, variance, gradient, units, rate),
                );
            },
        );
    }
}

#[inline(always)]
fn adjust(
    weights: &mut [f32],
    smoothed: &mut [f32],
    velocity: &mut [f32],
    variance: &mut [f32],
    gradient: &mut [f32],
    units: &[f32],
    rate: f32,
) {
    let len = weights.len();
    let (smoothed, velocity, variance) =
        (&mut smoothed[..len], &mut velocity[..len], &mut variance[..len]);
    let (gradient, units) = (&mut gradient[..len], &units[..len]);
    for at in 0..len {
        let slope = std::mem::take(&mut gradient[at]);
        // The tiny terms keep unused inputs out of the slow, subnormal numbers.
        velocity[at] = MOMENTUM * velocity[at] + (1.0 - MOMENTUM) * slope + 1e-15;
        variance[at] = MEMORY * variance[at] + (1.0 - MEMORY) * slope * slope + 1e-9;
        let moved = weights[at] - rate * (velocity[at] / variance[at].sqrt() + DECAY * weights[at]);
        let largest = f32::from(i16::MAX) / units[at];
        weights[at] = moved.min(largest).max(-largest);
        smoothed[at] += SMOOTHING * (weights[at] - smoothed[at]);
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

/// Sums in lanes, which the compiler can do side by side without changing the result.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    let quarter = |at: usize| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}

/// Adds one example's gradient. `inputs` is only a buffer.
#[inline(always)]
fn study<const WIDE: usize>(
    shape: Shape,
    weights: &[f32],
    example: &Example,
    inputs: &mut Vec<(usize, f32)>,
    gradient: &mut [f32],
) {
    let (position, ends) = (example.position(), shape.bounds());
    let weights = &weights[position.network * ends.heads..][..ends.heads];
    let gradient = &mut gradient[position.network * ends.heads..][..ends.heads];
    inputs.clear();
    for (word, mut flags) in position.flags.iter().copied().enumerate() {
        while flags != 0 {
            inputs.push((64 * word + flags.trailing_zeros() as usize, 1.0));
            flags &= flags - 1;
        }
    }
    for (place, &number) in position.numbers.iter().enumerate().filter(|pair| *pair.1 != 0) {
        inputs.push((usize::from(shape.flags) + place, f32::from(number) / NUMBER_ONE));
    }

    let mut wide = [0.0; WIDE];
    let rows = weights[..ends.numbers].as_chunks().0;
    for &(input, value) in inputs.iter() {
        add_scaled(&mut wide, &rows[input], value);
    }
    for unit in &mut wide {
        *unit = unit.max(0.0);
    }
    let head = ends.narrow + position.head * usize::from(shape.outputs) * shape.last();
    let mut slopes = if shape.deep {
        let rows = weights[ends.numbers..ends.narrow].as_chunks().0;
        let mut narrow = [1.0; NARROW];
        for unit in 1..NARROW {
            narrow[unit] = dot(&wide, &rows[unit]).max(0.0);
        }
        let later = study_head(&narrow, &weights[head..], &example.target, &mut gradient[head..]);
        let changes = gradient[ends.numbers..ends.narrow].as_chunks_mut().0;
        let mut slopes = [0.0; WIDE];
        for unit in (1..NARROW).filter(|&unit| narrow[unit] > 0.0) {
            add_scaled(&mut changes[unit], &wide, later[unit]);
            add_scaled(&mut slopes, &rows[unit], later[unit]);
        }
        slopes
    } else {
        study_head(&wide, &weights[head..], &example.target, &mut gradient[head..])
    };
    for (slope, &unit) in slopes.iter_mut().zip(&wide) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
    let changes = gradient[..ends.numbers].as_chunks_mut().0;
    for &(input, value) in inputs.iter() {
        add_scaled(&mut changes[input], &slopes, value);
    }
}

/// Adds a head's gradient, and gives the slope of the error by each unit that feeds it.
#[inline(always)]
fn study_head<const N: usize>(
    units: &[f32; N],
    head: &[f32],
    target: &Target,
    gradient: &mut [f32],
) -> [f32; N] {
    let (rows, changes) = (head.as_chunks().0, gradient.as_chunks_mut().0);
    let (Target::Each(given) | Target::Sum { factors: given, .. }) = target;
    let mut outputs = [0.0; Seat::MAX];
    for (output, row) in outputs.iter_mut().zip(&rows[..given.len()]) {
        *output = dot(units, row);
    }
    let limited = |error: f32| error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
    let mut slopes = [0.0; N];
    for at in 0..given.len() {
        let error = match target {
            Target::Each(values) => limited(outputs[at] - values[at]),
            Target::Sum { factors, value } => {
                let sum: f32 = factors.iter().zip(outputs).map(|(a, b)| a * b).sum();
                factors[at] * limited(sum - value)
            }
        };
        add_scaled(&mut changes[at], units, error);
        add_scaled(&mut slopes, &rows[at], error);
    }
    slopes
}
