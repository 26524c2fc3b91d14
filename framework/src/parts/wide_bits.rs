use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use rand::RngExt;

use super::Kind;
use crate::Random;

const WORDS: usize = 4;

/// [`Bits`](super::Bits) for a [`Kind`] with up to 256 values. It iterates in index order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct WideBits<K>([u64; WORDS], PhantomData<K>);

impl<K: Kind> WideBits<K> {
    /// The empty set.
    pub const EMPTY: Self = Self::below(0);
    /// Every value of the kind.
    pub const ALL: Self = Self::below(K::COUNT);

    /// The values whose index is below `end`.
    const fn below(end: usize) -> Self {
        const { assert!(K::COUNT <= 64 * WORDS, "WideBits holds a kind of at most 256 values") };
        let (mut words, mut index) = ([0; WORDS], 0);
        while index < end {
            words[index / 64] |= 1 << (index % 64);
            index += 1;
        }
        Self(words, PhantomData)
    }

    /// The set of just this value.
    #[inline]
    pub fn only(value: K) -> Self {
        let mut set = Self::EMPTY;
        set.insert(value);
        set
    }

    /// Whether the value is in the set.
    #[inline]
    pub fn contains(self, value: K) -> bool {
        self.0[value.index() / 64] >> (value.index() % 64) & 1 == 1
    }

    /// Whether the sets share a value.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds the value, if it is not there yet.
    #[inline]
    pub fn insert(&mut self, value: K) {
        self.0[value.index() / 64] |= 1 << (value.index() % 64);
    }

    /// Takes the value out, if it is there.
    #[inline]
    pub fn remove(&mut self, value: K) {
        self.0[value.index() / 64] &= !(1 << (value.index() % 64));
    }

    /// How many values the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == [0; WORDS]
    }

    /// The value with the lowest index.
    #[inline]
    pub fn first(self) -> Option<K> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(K::from_index(64 * at + self.0[at].trailing_zeros() as usize))
    }

    /// The values, lowest index first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = K> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || rest.first().inspect(|&first| rest.remove(first)))
    }

    /// Takes `count` values out at random, or all if there are fewer. It is for samples and bots:
    /// rules shuffle with the [`Dealer`](crate::Dealer).
    pub fn draw(&mut self, count: usize, random: &mut Random) -> Self {
        let before = *self;
        for _ in 0..count.min(before.len()) {
            let skipped = random.random_range(0..self.len() as u32) as usize;
            if let Some(value) = self.iter().nth(skipped) {
                self.remove(value);
            }
        }
        before - *self
    }

    /// The values for which `keep` holds.
    #[inline]
    pub fn filter(self, mut keep: impl FnMut(K) -> bool) -> Self {
        self.iter().filter(|&value| keep(value)).collect()
    }
}

impl<K: Kind> Default for WideBits<K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Kind> FromIterator<K> for WideBits<K> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = K>>(values: I) -> Self {
        let mut set = Self::EMPTY;
        values.into_iter().for_each(|value| set.insert(value));
        set
    }
}

impl<K: Kind + fmt::Debug> fmt::Debug for WideBits<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operator {
    ($op:ident $method:ident $assign:ident $assign_method:ident |$a:ident, $b:ident| $bits:expr) => {
        impl<K: Kind> $op for WideBits<K> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $bits;
                Self(std::array::from_fn(|at| word(self.0[at], other.0[at])), PhantomData)
            }
        }

        impl<K: Kind> $assign for WideBits<K> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
operator!(Sub sub SubAssign sub_assign |a, b| a & !b);
