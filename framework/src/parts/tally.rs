use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, Index, Sub};

use super::{Bits, Kind};

/// Cards in no order, such as a hand: a count (at most 255) for each of a [`Kind`]'s `N` values.
///
/// ```
/// parlour_framework::kinds! { enum Gem { Jet = "jet", Opal = "opal" } }
/// let mut hand: parlour_framework::Tally<Gem, 2> = [Gem::Opal, Gem::Opal].into_iter().collect();
/// assert!(hand.remove(Gem::Opal) && !hand.remove(Gem::Jet));
/// assert_eq!((hand[Gem::Opal], hand.len()), (1, 1));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tally<K, const N: usize>([u8; N], PhantomData<K>);

impl<K: Kind, const N: usize> Tally<K, N> {
    /// No cards.
    pub const EMPTY: Self = Self::from_counts([0; N]);

    /// That many cards of each kind, by index.
    #[inline]
    pub const fn from_counts(counts: [u8; N]) -> Self {
        const { assert!(N == K::COUNT, "the N of a Tally must be its kind's COUNT") };
        Self(counts, PhantomData)
    }

    /// Adds one card.
    #[inline]
    pub fn insert(&mut self, card: K) {
        self.0[card.index()] += 1;
    }

    /// Takes one such card out. False, with nothing changed, if there is none.
    #[inline]
    pub fn remove(&mut self, card: K) -> bool {
        let held = self.contains(card);
        self.0[card.index()] -= u8::from(held);
        held
    }

    /// Whether there is at least one such card.
    #[inline]
    pub fn contains(&self, card: K) -> bool {
        self[card] > 0
    }

    /// How many cards there are in all.
    #[inline]
    pub fn len(&self) -> usize {
        usize::from(self.0.iter().map(|&count| u16::from(count)).sum::<u16>())
    }

    /// Whether there are no cards.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0 == [0; N]
    }

    /// The kinds of which there is at least one card. For kinds with at most 64 values.
    #[inline]
    pub fn kinds(&self) -> Bits<K> {
        // Eight counts at a time: fold each byte into its top bit, then gather those bits.
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        let mut mask = 0;
        for (at, counts) in self.0.chunks(8).enumerate() {
            let mut bytes = [0; 8];
            bytes[..counts.len()].copy_from_slice(counts);
            let word = u64::from_le_bytes(bytes);
            let held = (((word & LOW) + LOW) | word) & !LOW;
            mask |= ((held >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * at);
        }
        Bits::from_mask(mask)
    }

    /// Every card, copies included, in index order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = K> + Clone + use<K, N> {
        let copies = |(index, count): (usize, u8)| {
            std::iter::repeat_n(K::from_index(index), usize::from(count))
        };
        self.0.into_iter().enumerate().flat_map(copies)
    }
}

impl<K: Kind, const N: usize> Default for Tally<K, N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Kind, const N: usize> Index<K> for Tally<K, N> {
    type Output = u8;

    #[inline]
    fn index(&self, card: K) -> &u8 {
        &self.0[card.index()]
    }
}

impl<K: Kind, const N: usize> Add for Tally<K, N> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::from_counts(std::array::from_fn(|at| self.0[at] + other.0[at]))
    }
}

/// Counts stop at 0.
impl<K: Kind, const N: usize> Sub for Tally<K, N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_counts(std::array::from_fn(|at| self.0[at].saturating_sub(other.0[at])))
    }
}

impl<K: Kind, const N: usize> FromIterator<K> for Tally<K, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = K>>(cards: I) -> Self {
        let mut tally = Self::EMPTY;
        cards.into_iter().for_each(|card| tally.insert(card));
        tally
    }
}

impl<K: Kind + fmt::Debug, const N: usize> fmt::Debug for Tally<K, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
