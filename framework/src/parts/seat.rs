use std::fmt;

use super::{Bits, Kind};

/// A place at the table. It indexes arrays from 0, and displays from 1 as people count.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

/// A set of seats.
pub type Seats = Bits<Seat>;

impl Seat {
    /// The most players that any game can have.
    pub const MAX: usize = 16;

    /// The seat with that index, counted from 0 and below [`Self::MAX`].
    #[inline]
    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    /// The seat's index, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seats of a game for that many players, in order.
    #[inline]
    pub fn each(players: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..players).map(Self::new)
    }

    /// The seat `places` to the left, going round a table of that many players.
    #[inline]
    pub const fn left(self, places: usize, players: usize) -> Self {
        Self::new((self.index() + places) % players)
    }
}

impl Kind for Seat {
    const COUNT: usize = Self::MAX;

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self::new(index)
    }
}

crate::index_by!(Seat);

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.index() + 1)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {self}")
    }
}

/// The players' names, for writing sentences: `names[seat]`.
pub type Names = [String];
