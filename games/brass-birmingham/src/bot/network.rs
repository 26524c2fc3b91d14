//! The learned value function: one small neural network for each era.
//!
//! Only sums and products in a fixed order are used, so every machine gets the same numbers.

use std::sync::LazyLock;

use super::inputs::{FLAGS, Inputs, NUMBERS};
use crate::Era;

pub(crate) const WIDE: usize = 128;
pub(crate) const NARROW: usize = 32;
/// The last layer has its own weights for each number of rounds left in the era.
pub(crate) const PHASES: usize = 10;
/// The VP in one unit of output.
pub(crate) const VP_UNIT: f32 = 32.0;
/// Stored weights are whole numbers of this unit.
const WEIGHT_UNIT: f32 = 1.0 / 4096.0;

/// Where each layer starts among a network's weights. The first number, and the first unit of the
/// narrow layer, are always 1, and stand in for biases.
pub(crate) const SECOND: usize = (FLAGS + NUMBERS) * WIDE;
pub(crate) const THIRD: usize = SECOND + WIDE * NARROW;
pub(crate) const WEIGHTS: usize = THIRD + PHASES * 2 * NARROW;

/// The weights of the canal era's network, then the rail era's.
#[derive(Clone)]
pub(crate) struct Weights(pub Vec<f32>);

static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    #[cfg(not(target_arch = "wasm32"))]
    let bytes = include_bytes!("weights.bin");
    #[cfg(target_arch = "wasm32")]
    let bytes = &parlour_framework::bots::fetched::weights("brass-birmingham");
    Weights::from_bytes(bytes).expect("a test checks the embedded weights")
});

impl Weights {
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) * WEIGHT_UNIT);
        (bytes.len() == 4 * WEIGHTS).then(|| Self(weights.collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0
            .iter()
            .flat_map(|weight| ((weight / WEIGHT_UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    #[inline]
    pub fn network(&self, era: Era) -> Network<'_> {
        Network(&self.0[era as usize * WEIGHTS..][..WEIGHTS])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Network<'a>(&'a [f32]);

#[inline]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

/// Sums in lanes, which the compiler can do side by side without changing the result.
#[inline]
pub(crate) fn dot(a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    let lanes: [f32; 8] = std::array::from_fn(|at| {
        (a[at] * b[at] + a[at + 16] * b[at + 16])
            + (a[at + 8] * b[at + 8] + a[at + 24] * b[at + 24])
    });
    ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
        + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
}

impl<'a> Network<'a> {
    #[inline]
    pub fn first(self) -> &'a [[f32; WIDE]] {
        self.0[..SECOND].as_chunks().0
    }

    #[inline]
    pub fn second(self) -> &'a [[f32; NARROW]] {
        self.0[SECOND..THIRD].as_chunks().0
    }

    #[inline]
    pub fn third(self, phase: usize) -> &'a [[f32; NARROW]] {
        &self.0[THIRD..].as_chunks().0[2 * phase..][..2]
    }

    /// Changes the first layer's sums from those of `old` to those of `new`. Positions that are
    /// judged one after another differ little, so this is far less work than starting afresh.
    #[inline]
    pub fn update(self, wide: &mut [f32; WIDE], old: &Inputs, new: &Inputs) {
        let (rows, mut sums) = (self.first(), *wide);
        new.each_change(old, |input, change| add_scaled(&mut sums, &rows[input], change));
        *wide = sums;
    }

    #[inline]
    pub fn narrow(self, wide: &[f32; WIDE]) -> [f32; NARROW] {
        let rows = self.second();
        let mut sums = [0.0; NARROW];
        for (chunk, units) in wide.as_chunks::<64>().0.iter().enumerate() {
            let mut active = units
                .iter()
                .enumerate()
                .fold(0, |active, (at, &unit)| active | u64::from(unit > 0.0) << at);
            while active != 0 {
                let at = active.trailing_zeros() as usize;
                add_scaled(&mut sums, &rows[64 * chunk + at], units[at]);
                active &= active - 1;
            }
        }
        sums[0] = 1.0;
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// The VP still to come: the player's own, and the others' mean.
    #[inline]
    pub fn outputs(self, narrow: &[f32; NARROW], phase: usize) -> [f32; 2] {
        let rows = self.third(phase);
        [dot(narrow, &rows[0]) * VP_UNIT, dot(narrow, &rows[1]) * VP_UNIT]
    }
}
