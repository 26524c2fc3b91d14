//! The rules' only way to chance and to the players' ears.

use std::fmt::Display;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::{Seat, Seats};

/// The generator behind all chance and every bot. A seed gives the same numbers on any machine.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// The generator for one numbered use of a seed. Different uses are independent.
pub(crate) fn stream(seed: u64, purpose: u64) -> Random {
    let seed: u64 = Random::seed_from_u64(seed).random();
    Random::seed_from_u64(seed ^ purpose.wrapping_mul(0xd6e8_feb8_6659_fd93))
}

/// Who is told an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Every seat, and onlookers.
    All,
    /// That seat alone.
    Only(Seat),
    /// Everyone else, onlookers too.
    AllBut(Seat),
    /// Those seats, such as a team, and no onlooker.
    Among(Seats),
    /// Everyone but those seats, onlookers too.
    Outside(Seats),
}

impl Audience {
    /// Whether that seat, or an onlooker for `None`, is told.
    pub fn includes(self, viewer: Option<Seat>) -> bool {
        match self {
            Self::All => true,
            Self::Only(seat) => viewer == Some(seat),
            Self::AllBut(seat) => viewer != Some(seat),
            Self::Among(seats) => viewer.is_some_and(|seat| seats.contains(seat)),
            Self::Outside(seats) => viewer.is_none_or(|seat| !seats.contains(seat)),
        }
    }
}

/// Shuffles, rolls and passes on events of type `E`. The framework hands one to the rules.
pub trait Dealer<E> {
    /// Shuffles `cards`, top first. The outcome is recorded under `pile`, which must be one of
    /// [`Info::piles`](crate::Info::piles). A card displays as one lower-case word.
    fn shuffle<T: Copy + Display>(&mut self, pile: &'static str, cards: &mut [T]);

    /// Sets each of `dice` to a number from 1 to `sides`. It is recorded like a shuffle.
    ///
    /// ```
    /// # use parlour_framework::{Dealer, Random, Silent, rand::SeedableRng};
    /// # fn apply(dealer: &mut impl Dealer<()>) {
    /// let mut dice = [0; 2];
    /// dealer.roll("dice", 6, &mut dice);
    /// # assert!(dice.iter().all(|die| (1..=6).contains(die)));
    /// # }
    /// # apply(&mut Silent(&mut Random::seed_from_u64(0)));
    /// ```
    fn roll(&mut self, name: &'static str, sides: u8, dice: &mut [u8]);

    /// Tells an event to part of the table.
    fn tell(&mut self, audience: Audience, event: E);

    /// Says that this step shows the mover something new, such as a drawn card, so that it cannot
    /// be undone. A shuffle or a roll says so by itself.
    fn reveal(&mut self);

    /// Tells an event to everyone.
    #[inline]
    fn announce(&mut self, event: E) {
        self.tell(Audience::All, event);
    }

    /// Tells `secret` to one seat and `public` to everyone else.
    #[inline]
    fn confide(&mut self, seat: Seat, secret: E, public: E) {
        self.tell(Audience::Only(seat), secret);
        self.tell(Audience::AllBut(seat), public);
    }

    /// Tells `secret` to some seats and `public` to everyone else.
    #[inline]
    fn confide_among(&mut self, seats: Seats, secret: E, public: E) {
        self.tell(Audience::Among(seats), secret);
        self.tell(Audience::Outside(seats), public);
    }
}

/// A dealer for search: a bare generator that records nothing and drops events at no cost.
#[derive(Debug)]
pub struct Silent<'a>(pub &'a mut Random);

impl<E> Dealer<E> for Silent<'_> {
    #[inline]
    fn shuffle<T: Copy + Display>(&mut self, _pile: &'static str, cards: &mut [T]) {
        cards.shuffle(self.0);
    }

    #[inline]
    fn roll(&mut self, _name: &'static str, sides: u8, dice: &mut [u8]) {
        dice.fill_with(|| self.0.random_range(1..=sides.max(1)));
    }

    #[inline]
    fn tell(&mut self, _audience: Audience, _event: E) {}

    #[inline]
    fn reveal(&mut self) {}
}

/// The chance that a record's seed decides. Each shuffle or roll has a generator of its own, so
/// that listing the earlier ones does not change the later ones.
#[derive(Clone, Debug)]
pub(crate) struct Seeded {
    pub seed: u64,
    pub drawn: u64,
}

impl Seeded {
    fn next(&mut self) -> Random {
        self.drawn += 1;
        stream(self.seed, self.drawn)
    }
}

impl<E> Dealer<E> for Seeded {
    fn shuffle<T: Copy + Display>(&mut self, pile: &'static str, cards: &mut [T]) {
        Dealer::<E>::shuffle(&mut Silent(&mut self.next()), pile, cards);
    }

    fn roll(&mut self, name: &'static str, sides: u8, dice: &mut [u8]) {
        Dealer::<E>::roll(&mut Silent(&mut self.next()), name, sides, dice);
    }

    #[inline]
    fn tell(&mut self, _audience: Audience, _event: E) {}

    #[inline]
    fn reveal(&mut self) {}
}
