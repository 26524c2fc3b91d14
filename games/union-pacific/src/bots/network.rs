//! A small neural network: how much more than the mean rival a player can expect from one kind of
//! share in the dividends to come.
//!
//! It only adds, multiplies and compares, in a fixed order, so it gives the same answer everywhere.

use std::sync::LazyLock;

use parlour_framework::{Kind, Random};
use rand::RngExt;

use super::corrections::Corrections;
use super::observation::{Clock, HEAVY_LOAD, Observation, Stake};
use crate::Share;
use crate::components::DIVIDEND_CARDS;

const WIDTH: usize = 48;
const LANES: usize = 8;
/// One weight for each hidden unit.
type Row = [f32; WIDTH];

/// The hidden units feed three outputs: an amount, a multiple of the first prize, and a multiple of
/// the present lead. Each number of dividends to come has its own three.
const OUTPUTS: usize = 3;
const LOADS: usize = Stake::ROWS + Clock::ROWS;
const HEADS: usize = LOADS + HEAVY_LOAD + 1;
const ROWS: usize = HEADS + OUTPUTS * DIVIDEND_CARDS as usize;
/// Millions to one unit of output.
const SCALE: f32 = 8.0;

/// The weights for the companies, and those for Union Pacific.
#[derive(Clone)]
pub(super) struct Network(Vec<Row>);

/// Which of the two sets of weights the kind of share has.
#[inline]
fn part(share: Share) -> usize {
    usize::from(share == Share::UnionPacific)
}

/// What a stake adds to the hidden units, and by which rows.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    units: Row,
    rows: [u16; Stake::INPUTS],
}

/// What the clock adds to the hidden units, for each part.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    sums: [Row; 2],
    left: u8,
}

#[inline]
fn add(sum: &mut Row, row: &Row, weight: f32) {
    for unit in 0..WIDTH {
        sum[unit] += weight * row[unit];
    }
}

#[inline]
fn factors(stake: &Stake) -> [f32; OUTPUTS] {
    [1.0, f32::from(stake.settlement.prizes[0]) / (2.0 * SCALE), stake.lead / SCALE]
}

/// All that the bots have learned.
#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub network: &'a Network,
    pub corrections: &'a Corrections,
}

impl Model<'_> {
    /// What `examples/union_pacific_train.rs` wrote.
    pub fn trained() -> Model<'static> {
        static TRAINED: LazyLock<(Network, Corrections)> =
            LazyLock::new(|| Model::read(include_bytes!("../../data/network.bin")));
        Model { network: &TRAINED.0, corrections: &TRAINED.1 }
    }

    pub fn read(bytes: &[u8]) -> (Network, Corrections) {
        let weights: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&four| f32::from_le_bytes(four)).collect();
        let (network, corrections) = Network::split_off(&weights);
        (network, corrections.try_into().expect("the weights are for these inputs"))
    }

    pub fn write(self) -> Vec<u8> {
        let weights = self.network.0.as_flattened().iter().chain(self.corrections);
        weights.flat_map(|weight| weight.to_le_bytes()).collect()
    }
}

impl Network {
    /// The network, and the rest of `weights`.
    fn split_off(weights: &[f32]) -> (Self, &[f32]) {
        let (own, rest) = weights.split_at(2 * ROWS * WIDTH);
        (Self(own.as_chunks().0.to_vec()), rest)
    }

    pub fn untrained(random: &mut Random) -> Self {
        Self(
            (0..2 * ROWS)
                .map(|_| std::array::from_fn(|_| 0.1 * (random.random::<f32>() - 0.5)))
                .collect(),
        )
    }

    #[inline]
    fn row(&self, part: usize, row: usize) -> &Row {
        &self.0[part * ROWS + row]
    }

    #[inline]
    pub fn sum(&self, stake: &Stake) -> Sum {
        let (mut units, rows) = ([0.0; WIDTH], stake.rows().map(|(row, _)| row));
        for row in rows {
            add(&mut units, self.row(part(stake.settlement.share), row.into()), 1.0);
        }
        Sum { units, rows }
    }

    /// The sum of a stake that differs little from the one whose sum is `like`.
    #[inline]
    pub fn resum(&self, stake: &Stake, like: &Sum) -> Sum {
        let (part, mut sum) = (part(stake.settlement.share), *like);
        for ((new, _), old) in stake.rows().into_iter().zip(&mut sum.rows) {
            if new != *old {
                add(&mut sum.units, self.row(part, new.into()), 1.0);
                add(&mut sum.units, self.row(part, usize::from(*old)), -1.0);
                *old = new;
            }
        }
        sum
    }

    /// The moment that the clock shows, before the hand's load is added.
    pub fn moment(&self, clock: &Clock) -> Moment {
        let mut sums = [[0.0; WIDTH]; 2];
        let rows = clock.rows();
        for (part, sum) in sums.iter_mut().enumerate() {
            rows.iter().for_each(|&(row, weight)| add(sum, self.row(part, row.into()), weight));
        }
        Moment { sums, left: clock.left }
    }

    /// The hidden units, and each one's weight in the output.
    #[inline(always)]
    fn units(&self, stake: &Stake, sum: &Sum, moment: &Moment, load: usize) -> (Row, Row) {
        let part = part(stake.settlement.share);
        let (shared, load) = (&moment.sums[part], self.row(part, LOADS + load.min(HEAVY_LOAD)));
        let head =
            |output: usize| self.row(part, HEADS + OUTPUTS * usize::from(moment.left - 1) + output);
        let ([amount, prize, lead], [_, by_prize, by_lead]) =
            ([head(0), head(1), head(2)], factors(stake));
        let (mut hidden, mut weights) = ([0.0; WIDTH], [0.0; WIDTH]);
        for unit in 0..WIDTH {
            let input = sum.units[unit] + shared[unit] + load[unit];
            hidden[unit] = if input > 0.0 { input } else { 0.0 };
            weights[unit] = amount[unit] + by_prize * prize[unit] + by_lead * lead[unit];
        }
        (hidden, weights)
    }

    /// The stake's worth in millions, given its [`Self::sum`].
    #[inline]
    pub fn worth(&self, stake: &Stake, sum: &Sum, moment: &Moment, load: usize) -> f32 {
        if moment.left == 0 {
            return 0.0;
        }
        let (hidden, weights) = self.units(stake, sum, moment, load);
        SCALE * dot(&hidden, &weights)
    }

    /// The worth of each kind of share to a player whose turn has just ended.
    pub fn worths(&self, observation: &Observation) -> [f32; Share::COUNT] {
        let moment = self.moment(&observation.clock);
        observation
            .stakes
            .each_ref()
            .map(|stake| self.worth(stake, &self.sum(stake), &moment, observation.load))
    }

    /// One step of gradient descent on the squared error of [`Self::worths`], which it returns.
    pub fn learn(
        &mut self,
        observation: &Observation,
        targets: &[f32; Share::COUNT],
        rate: f32,
    ) -> f32 {
        let moment = self.moment(&observation.clock);
        let (mut shared, mut squares) = ([[0.0; WIDTH]; 2], 0.0);
        for (stake, target) in observation.stakes.iter().zip(targets) {
            let part = part(stake.settlement.share);
            let sum = self.sum(stake);
            let (hidden, weights) = self.units(stake, &sum, &moment, observation.load);
            let error = target / SCALE - dot(&hidden, &weights);
            squares += SCALE * SCALE * error * error;
            let step = rate * error.clamp(-4.0, 4.0);
            let blame: Row =
                std::array::from_fn(
                    |unit| if hidden[unit] > 0.0 { step * weights[unit] } else { 0.0 },
                );
            let rows = &mut self.0[part * ROWS..];
            for (output, factor) in factors(stake).into_iter().enumerate() {
                add(
                    &mut rows[HEADS + OUTPUTS * usize::from(moment.left - 1) + output],
                    &hidden,
                    step * factor,
                );
            }
            sum.rows.iter().for_each(|&row| add(&mut rows[usize::from(row)], &blame, 1.0));
            add(&mut shared[part], &blame, 1.0);
        }
        let load = ((LOADS + observation.load.min(HEAVY_LOAD)) as u16, 1.0);
        for (row, weight) in observation.clock.rows().into_iter().chain([load]) {
            (0..2).for_each(|part| {
                add(&mut self.0[part * ROWS + usize::from(row)], &shared[part], weight)
            });
        }
        squares
    }
}

/// Summing in lanes lets the compiler use vector instructions without changing the result.
#[inline]
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
