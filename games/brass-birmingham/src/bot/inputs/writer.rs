//! Writes inputs one after another. Their order and sizes are fixed, and the weights depend on them.

use parlour_framework::learn::custom::number;

use super::{NUMBERS, WORDS};

/// Numbers are written with this many more bits than they keep.
const FINE: u32 = 8;

/// All of it is inlined, so that each input's place is a constant.
pub(super) struct Writer<'a> {
    flags: &'a mut [u64; WORDS],
    numbers: &'a mut [i32; NUMBERS],
    /// The flags of the word that is not full yet.
    word: u64,
    flag: usize,
    number: usize,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub fn new(flags: &'a mut [u64; WORDS], numbers: &'a mut [i32; NUMBERS]) -> Self {
        Self { flags, numbers, word: 0, flag: 0, number: 0 }
    }

    /// `width` flags, set as in `mask`.
    #[inline(always)]
    pub fn mask(&mut self, width: usize, mask: u64) {
        let bit = self.flag % 64;
        self.word |= mask << bit;
        if bit + width >= 64 {
            self.flags[self.flag / 64] = self.word;
            self.word = mask >> 1 >> (63 - bit);
        }
        self.flag += width;
    }

    /// `width` flags, of which the one for `value`, or else the last, is set.
    #[inline(always)]
    pub fn one_of(&mut self, width: usize, value: impl Into<usize>) {
        self.mask(width, 1 << value.into().min(width - 1));
    }

    /// `width` flags, of which the first `value` are set. Near values then share what is learned.
    #[inline(always)]
    pub fn level(&mut self, width: usize, value: impl Into<usize>) {
        self.mask(width, (1 << value.into().min(width)) - 1);
    }

    #[inline(always)]
    pub fn number(&mut self, value: impl Into<i32>, unit: i32) {
        self.numbers[self.number] = value.into() * ((i32::from(number(1.0)) << FINE) / unit);
        self.number += 1;
    }

    #[inline(always)]
    pub fn finish(self, numbers: &mut [i16; NUMBERS]) {
        self.flags[self.flag / 64] = self.word;
        for (kept, fine) in numbers.iter_mut().zip(self.numbers) {
            *kept = (*fine >> FINE).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
    }
}
