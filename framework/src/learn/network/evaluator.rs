//! Judges one position after another. They differ little, so the first layer is only updated.

use super::{Network, Sums};
use crate::learn::weights::Weights;

/// A position, as the network's inputs.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    /// Which network judges it.
    pub network: usize,
    /// Which of its heads.
    pub head: usize,
    /// The flags, from the lowest bit of the first word.
    pub flags: &'a [u64],
    /// Each as [`number`](super::number) gives it.
    pub numbers: &'a [i16],
}

/// Runs the networks, keeping the last position's sums to start from.
pub struct Evaluator<'a, const WIDE: usize> {
    weights: &'a Weights,
    network: (usize, Network<'a, WIDE>),
    flags: Vec<u64>,
    numbers: Vec<i16>,
    sums: Sums<WIDE>,
}

/// A bit for each of up to 32 places where the two differ.
#[inline(always)]
fn differences<T: PartialEq>(old: &[T], new: &[T]) -> u32 {
    let mut mask = 0;
    for (at, (old, new)) in old.iter().zip(new).enumerate() {
        mask |= u32::from(old != new) << at;
    }
    mask
}

impl<'a, const WIDE: usize> Evaluator<'a, WIDE> {
    /// An evaluator by these weights. Panics unless `WIDE` is their shape's.
    pub fn new(weights: &'a Weights) -> Self {
        let shape = weights.design.shape;
        Self {
            weights,
            network: (0, weights.network(0)),
            flags: vec![0; shape.words()],
            numbers: vec![0; shape.numbers.into()],
            sums: Sums::NONE,
        }
    }

    /// Fills `outputs`, which do not depend on what was judged before. Call it within
    /// [`vectorised`](super::vectorised).
    #[inline(always)]
    pub fn evaluate(&mut self, position: Position<'_>, outputs: &mut [f32]) {
        if position.network != self.network.0 {
            self.turn_to(position.network);
        }
        let (network, mut sums) = (self.network.1, self.sums);
        let old_flags = &mut self.flags[..position.flags.len()];
        for (chunk, new) in position.flags.chunks(32).enumerate() {
            let old = &mut old_flags[32 * chunk..][..new.len()];
            // One loop for all the words has one end to mispredict.
            let mut words = differences(old, new);
            while words != 0 {
                let word = words.trailing_zeros() as usize;
                let differing = old[word] ^ new[word];
                let bit = differing.trailing_zeros();
                old[word] ^= 1 << bit;
                words &= words - u32::from(differing & (differing - 1) == 0);
                let sign = 2 * (new[word] >> bit & 1) as i16 - 1;
                network.add_flag(&mut sums, 64 * (32 * chunk + word) + bit as usize, sign);
            }
        }
        let old_numbers = &mut self.numbers[..position.numbers.len()];
        for (chunk, new) in position.numbers.chunks(32).enumerate() {
            let old = &mut old_numbers[32 * chunk..][..new.len()];
            let mut places = differences(old, new);
            while places != 0 {
                let at = places.trailing_zeros() as usize;
                places &= places - 1;
                network.change_number(&mut sums, 32 * chunk + at, old[at], new[at]);
            }
            old.copy_from_slice(new);
        }
        self.sums = sums;
        network.outputs(&sums, position.head, outputs);
    }

    #[cold]
    fn turn_to(&mut self, network: usize) {
        self.network = (network, self.weights.network(network));
        self.flags.fill(0);
        self.numbers.fill(0);
        self.sums = Sums::NONE;
    }
}
