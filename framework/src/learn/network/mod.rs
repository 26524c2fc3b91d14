//! The network as bots run it. All its sums are of whole numbers, so they come out the same in any
//! order, with any vector instructions, on any machine.

mod evaluator;
mod rows;
#[cfg(test)]
mod tests;

use std::ops::Add;

pub use evaluator::{Evaluator, Position};

use super::weights::Weights;
use rows::dot;

/// The sizes that a first layer may have.
pub(super) const WIDTHS: [u16; 3] = [48, 128, 256];
/// The units of a second layer. The first is always 1, and stands in for the heads' biases.
pub(super) const NARROW: usize = 32;

/// What 1 is stored as: in a unit's sum, and so in a flag's weights.
pub(super) const SUM_ONE: f32 = 1024.0;
/// In an input that is a number.
pub(super) const NUMBER_ONE: f32 = 4096.0;
/// In a number's weights. The high half of their product with a number is then a sum.
pub(super) const NUMBER_WEIGHT_ONE: f32 = 65536.0 * SUM_ONE / NUMBER_ONE;
/// In the weights of the later layers.
pub(super) const LATER_ONE: f32 = (1 << LATER_BITS) as f32;
const LATER_BITS: u32 = 12;

/// Runs `work`, compiled for the best vector instructions that this processor has. That covers
/// only what is inlined into it. A web page's program is compiled with WebAssembly's vectors.
#[multiversion::multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512vl+avx512dq+avx512vnni+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"
))]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// An amount as an input. It should be about 1, and is cut off at 8 either way.
#[inline(always)]
pub fn number(amount: f32) -> i16 {
    (amount * NUMBER_ONE) as i16
}

/// What inputs add up to in the first layer. Sums wrap, so taking an input out undoes adding it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sums<const WIDE: usize>([i16; WIDE]);

impl<const WIDE: usize> Sums<WIDE> {
    /// The sums of no inputs.
    pub const NONE: Self = Self([0; WIDE]);
}

impl<const WIDE: usize> Add for Sums<WIDE> {
    type Output = Self;

    #[inline(always)]
    fn add(mut self, other: Self) -> Self {
        rows::add_times(&mut self.0, &other.0, 1);
        self
    }
}

/// One of the networks in some [`Weights`].
#[derive(Clone, Copy)]
pub struct Network<'a, const WIDE: usize> {
    flags: &'a [[i16; WIDE]],
    numbers: &'a [[i16; WIDE]],
    narrow: Option<&'a [[i16; WIDE]; NARROW]>,
    heads: &'a [i16],
    outputs: usize,
}

impl Weights {
    /// The network at that place. Panics unless there is one, and `WIDE` is the shape's.
    pub fn network<const WIDE: usize>(&self, place: usize) -> Network<'_, WIDE> {
        let shape = self.design.shape;
        assert_eq!(WIDE, usize::from(shape.wide));
        let ends = shape.bounds();
        let values = &self.values()[place * ends.heads..][..ends.heads];
        Network {
            flags: values[..ends.flags].as_chunks().0,
            numbers: values[ends.flags..ends.numbers].as_chunks().0,
            narrow: values[ends.numbers..ends.narrow].as_chunks().0.first_chunk(),
            heads: &values[ends.narrow..],
            outputs: shape.outputs.into(),
        }
    }
}

impl<const WIDE: usize> Network<'_, WIDE> {
    /// Turns a flag on with `sign` 1, and off again with -1.
    #[inline(always)]
    pub fn add_flag(&self, sums: &mut Sums<WIDE>, flag: usize, sign: i16) {
        rows::add_times(&mut sums.0, &self.flags[flag], sign);
    }

    /// Changes the [`number`] at that place from `old` to `new`.
    #[inline(always)]
    pub fn change_number(&self, sums: &mut Sums<WIDE>, place: usize, old: i16, new: i16) {
        // A high half is rounded down, so every other number is rounded up.
        let up = (place & 1) as i16 * (i16::from(new != 0) - i16::from(old != 0));
        rows::add_change(&mut sums.0, &self.numbers[place], [old, new, up]);
    }

    /// Fills `outputs` from that head.
    #[inline(always)]
    pub fn outputs(&self, sums: &Sums<WIDE>, head: usize, outputs: &mut [f32]) {
        let mut wide = sums.0;
        rows::drop_negatives(&mut wide);
        let Some(rows) = self.narrow else { return self.read_head(&wide, head, outputs) };
        let mut totals = [0; NARROW];
        for (total, row) in totals.iter_mut().zip(rows) {
            *total = dot(&wide, row);
        }
        let mut narrow = [0; NARROW];
        for (unit, total) in narrow.iter_mut().zip(totals) {
            *unit = (total >> LATER_BITS).clamp(0, i16::MAX.into()) as i16;
        }
        narrow[0] = SUM_ONE as i16;
        self.read_head(&narrow, head, outputs);
    }

    #[inline(always)]
    fn read_head<const N: usize>(&self, units: &[i16; N], head: usize, outputs: &mut [f32]) {
        let rows = &self.heads.as_chunks::<N>().0[head * self.outputs..];
        for (output, row) in outputs.iter_mut().zip(rows) {
            *output = dot(units, row) as f32 * (1.0 / (SUM_ONE * LATER_ONE));
        }
    }
}
