//! A view as things on a table, which the window lays out and draws at any size.
//!
//! A [`Layout`] holds [`Group`]s, in the middle or in a player's area, and those hold [`Thing`]s. A
//! thing can be tied to a step. Legal steps that are tied to nothing become buttons.
//!
//! ```
//! use parlour_framework::layout::{Group, Layout, Thing};
//! use parlour_framework::{Seat, cards::Card, cards::Suit};
//!
//! let hand = [Card::new(7, Suit::Clubs), Card::new(Card::ACE, Suit::Hearts)];
//! let layout = Layout::new()
//!     .middle(Group::pile("Deck", 40, Thing::back()))
//!     .area(Seat::new(0), Group::hand("Hand", hand.map(|card| Thing::card(card).step(card))))
//!     .area(Seat::new(1), Group::fan("Hand", vec![Thing::back(); 2]));
//! assert_eq!(layout.steps(), hand);
//! ```

mod group;
mod text;
mod thing;

use std::ops::RangeInclusive;

pub use group::{Arrangement, Group};
pub use thing::{Colour, Face, Thing};

use crate::Seat;

/// All that is on the table. `S` is the game's step.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layout<S> {
    /// Each group, with the seat whose area it is in, or `None` for the middle.
    pub groups: Vec<(Option<Seat>, Group<S>)>,
    /// A few words beside a seat's name.
    pub notes: Vec<(Seat, String)>,
    /// The numbers that can be picked.
    pub pickers: Vec<Picker<S>>,
}

/// A number to pick. It is shown while any of its steps is legal, and offers only those.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picker<S> {
    /// What is being picked.
    pub title: String,
    /// Each number, rising, with its step.
    pub numbers: Vec<(i32, S)>,
}

impl<S> Default for Layout<S> {
    fn default() -> Self {
        Self { groups: Vec::new(), notes: Vec::new(), pickers: Vec::new() }
    }
}

impl<S> Layout<S> {
    /// A bare table.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a group to the middle of the table.
    #[must_use]
    pub fn middle(mut self, group: Group<S>) -> Self {
        self.groups.push((None, group));
        self
    }

    /// Adds a group to a player's area. The viewer's is the nearest and largest.
    #[must_use]
    pub fn area(mut self, seat: Seat, group: Group<S>) -> Self {
        self.groups.push((Some(seat), group));
        self
    }

    /// Puts a few words beside a player's name, such as their colour or role.
    #[must_use]
    pub fn note(mut self, seat: Seat, note: impl Into<String>) -> Self {
        self.notes.push((seat, note.into()));
        self
    }

    /// Adds a number to pick, as in `.number("Your bid", 1..=100, Step::Bid)`.
    #[must_use]
    pub fn number<N: Copy + Into<i32>>(
        mut self,
        title: impl Into<String>,
        range: RangeInclusive<N>,
        step: impl Fn(N) -> S,
    ) -> Self
    where
        RangeInclusive<N>: Iterator<Item = N>,
    {
        let numbers = range.map(|number| (number.into(), step(number))).collect();
        self.pickers.push(Picker { title: title.into(), numbers });
        self
    }

    /// The same layout with each step turned into something else. They are taken in the order of
    /// [`Self::steps`].
    pub fn map<T>(self, mut turn: impl FnMut(S) -> T) -> Layout<T> {
        let groups =
            self.groups.into_iter().map(|(seat, group)| (seat, group.map(&mut turn))).collect();
        let mut pickers = Vec::new();
        for Picker { title, numbers } in self.pickers {
            let numbers = numbers.into_iter().map(|(number, step)| (number, turn(step))).collect();
            pickers.push(Picker { title, numbers });
        }
        Layout { groups, notes: self.notes, pickers }
    }

    /// Every step that something is tied to.
    pub fn steps(self) -> Vec<S> {
        let mut steps = Vec::new();
        self.map(|step| steps.push(step));
        steps
    }
}
