use std::fmt;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use rand::RngExt;

use super::Kind;
use crate::Random;

/// A set of a [`Kind`] with at most 64 values, as one machine word. It iterates in index order.
/// For more there is [`WideBits`](super::WideBits).
///
/// ```
/// use parlour_framework::{Bits, Seat};
/// let both: Bits<Seat> = [Seat::new(0), Seat::new(2)].into_iter().collect();
/// assert_eq!((both - Bits::only(Seat::new(0))).first(), Some(Seat::new(2)));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bits<K>(u64, PhantomData<K>);

impl<K: Kind> Bits<K> {
    /// The empty set.
    pub const EMPTY: Self = Self::from_mask(0);
    /// Every value of the kind.
    pub const ALL: Self = Self::from_mask(u64::MAX);

    /// The values whose index is a set bit of `mask`. Bits that name no value are dropped.
    #[inline]
    pub const fn from_mask(mask: u64) -> Self {
        const { assert!(K::COUNT <= 64, "Bits holds a kind of at most 64 values. Use WideBits") };
        Self(mask & (u64::MAX >> 64_usize.saturating_sub(K::COUNT)), PhantomData)
    }

    /// One bit a value, by index.
    #[inline]
    pub const fn mask(self) -> u64 {
        self.0
    }

    /// The set of just this value.
    #[inline]
    pub fn only(value: K) -> Self {
        Self(1 << value.index(), PhantomData)
    }

    /// Whether the value is in the set.
    #[inline]
    pub fn contains(self, value: K) -> bool {
        self.meets(Self::only(value))
    }

    /// Whether the sets share a value.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Adds the value, if it is not there yet.
    #[inline]
    pub fn insert(&mut self, value: K) {
        *self |= Self::only(value);
    }

    /// Takes the value out, if it is there.
    #[inline]
    pub fn remove(&mut self, value: K) {
        *self -= Self::only(value);
    }

    /// How many values the set holds.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The value with the lowest index.
    #[inline]
    pub fn first(self) -> Option<K> {
        (self.0 != 0).then(|| K::from_index(self.0.trailing_zeros() as usize))
    }

    /// The values, lowest index first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = K> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = rest.first()?;
            rest.0 &= rest.0 - 1;
            Some(first)
        })
    }

    /// Takes `count` values out at random, or all if there are fewer. It is for samples and bots:
    /// rules shuffle with the [`Dealer`](crate::Dealer).
    ///
    /// ```
    /// use parlour_framework::{Random, cards::Cards, rand::SeedableRng};
    /// let mut unseen = Cards::ALL;
    /// let hand = unseen.draw(5, &mut Random::seed_from_u64(1));
    /// assert_eq!((hand.len(), unseen), (5, Cards::ALL - hand));
    /// ```
    pub fn draw(&mut self, count: usize, random: &mut Random) -> Self {
        let before = *self;
        for _ in 0..count.min(before.len()) {
            let skipped = 0..random.random_range(0..self.0.count_ones());
            self.0 ^= 1 << skipped.fold(self.0, |rest, _| rest & (rest - 1)).trailing_zeros();
        }
        before - *self
    }

    /// The values for which `keep` holds.
    #[inline]
    pub fn filter(self, mut keep: impl FnMut(K) -> bool) -> Self {
        self.iter().filter(|&value| keep(value)).collect()
    }
}

impl<K: Kind> Default for Bits<K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Kind> FromIterator<K> for Bits<K> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = K>>(values: I) -> Self {
        let add = |set: Self, value: K| set | Self::only(value);
        values.into_iter().fold(Self::EMPTY, add)
    }
}

impl<K: Kind + fmt::Debug> fmt::Debug for Bits<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operator {
    ($op:ident $method:ident $assign:ident $assign_method:ident |$a:ident, $b:ident| $bits:expr) => {
        impl<K: Kind> $op for Bits<K> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits, PhantomData)
            }
        }

        impl<K: Kind> $assign for Bits<K> {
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
