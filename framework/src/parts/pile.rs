use std::fmt::{self, Display};
use std::ops::{Deref, DerefMut};

use super::Kind;
use crate::Dealer;

/// Up to `N` (at most 255) cards in order, without allocation. As a slice it reads top first.
///
/// ```
/// use parlour_framework::{Pile, Seat};
/// let mut pile: Pile<Seat, 4> = Seat::each(3).collect();
/// assert_eq!(pile.draw(), Some(Seat::new(0)));
/// assert_eq!(pile.len(), 2);
/// ```
#[derive(Clone, Copy)]
pub struct Pile<K, const N: usize> {
    cards: [K; N],
    top: u8,
    end: u8,
}

impl<K: Kind, const N: usize> Pile<K, N> {
    /// An empty pile.
    #[inline]
    pub fn new() -> Self {
        const { assert!(N <= 255, "a Pile holds at most 255 cards") };
        let cards = [K::from_index(0); N];
        Self { cards, top: 0, end: 0 }
    }

    /// Takes the top card, if there is one.
    #[inline]
    pub fn draw(&mut self) -> Option<K> {
        let card = *self.first()?;
        self.top += 1;
        Some(card)
    }

    /// Takes the top `count` cards, or all if there are fewer, and gives them top first.
    ///
    /// ```
    /// use parlour_framework::{Pile, Seat};
    /// let mut pile: Pile<Seat, 4> = Seat::each(3).collect();
    /// assert!(pile.deal(2).eq(Seat::each(2)));
    /// assert!(pile.deal(2).eq([Seat::new(2)]) && pile.is_empty());
    /// ```
    #[inline]
    pub fn deal(&mut self, count: usize) -> impl Iterator<Item = K> {
        let top = usize::from(self.top);
        self.top += count.min(self.len()) as u8;
        self.cards[top..usize::from(self.top)].iter().copied()
    }

    /// Puts a card at the bottom. Panics if the pile already holds `N`.
    #[inline]
    pub fn push(&mut self, card: K) {
        if usize::from(self.end) == N {
            self.cards.copy_within(usize::from(self.top).., 0);
            (self.top, self.end) = (0, self.end - self.top);
        }
        self.cards[usize::from(self.end)] = card;
        self.end += 1;
    }

    /// These cards after the dealer has shuffled them under the pile's `name`.
    pub fn shuffled<E>(
        name: &'static str,
        cards: impl IntoIterator<Item = K>,
        dealer: &mut impl Dealer<E>,
    ) -> Self
    where
        K: Display,
    {
        let mut pile: Self = cards.into_iter().collect();
        dealer.shuffle(name, &mut pile);
        pile
    }
}

impl<K: Kind, const N: usize> Default for Pile<K, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Kind, const N: usize> Extend<K> for Pile<K, N> {
    #[inline]
    fn extend<I: IntoIterator<Item = K>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.push(card));
    }
}

impl<K: Kind, const N: usize> FromIterator<K> for Pile<K, N> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = K>>(cards: I) -> Self {
        let mut pile = Self::new();
        pile.extend(cards);
        pile
    }
}

impl<K, const N: usize> Deref for Pile<K, N> {
    type Target = [K];

    #[inline]
    fn deref(&self) -> &[K] {
        &self.cards[usize::from(self.top)..usize::from(self.end)]
    }
}

impl<K, const N: usize> DerefMut for Pile<K, N> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [K] {
        &mut self.cards[usize::from(self.top)..usize::from(self.end)]
    }
}

impl<K: PartialEq, const N: usize> PartialEq for Pile<K, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<K: Eq, const N: usize> Eq for Pile<K, N> {}

impl<K: fmt::Debug, const N: usize> fmt::Debug for Pile<K, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
