//! The standard pack of 52 cards.

use std::fmt::{self, Display};

use crate::{Bits, Kind, trc};

crate::kinds! {
    /// A suit, in an order that alternates the colours.
    pub enum Suit { Clubs = "clubs", Diamonds = "diamonds", Spades = "spades", Hearts = "hearts" }
}

impl Suit {
    /// The suit's 13 cards.
    #[inline]
    pub const fn cards(self) -> Cards {
        Cards::from_mask(0x1fff << (13 * self as u32))
    }

    /// The suit as a sentence gives it, in the reader's language, such as "clubs".
    pub fn name(self) -> &'static str {
        match self {
            Self::Clubs => trc!("suit", "clubs"),
            Self::Diamonds => trc!("suit", "diamonds"),
            Self::Spades => trc!("suit", "spades"),
            Self::Hearts => trc!("suit", "hearts"),
        }
    }
}

/// A card of the standard pack. Cards are ordered by suit, then from the two up to the ace.
///
/// ```
/// use parlour_framework::cards::{Card, Suit};
/// let queen = Card::new(Card::QUEEN, Suit::Spades);
/// assert_eq!((queen.to_string(), queen.name()), ("qs".into(), "queen of spades".into()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

/// Cards in no order, such as a hand.
pub type Cards = Bits<Card>;

impl Card {
    /// The jack's rank.
    pub const JACK: u8 = 11;
    /// The queen's rank.
    pub const QUEEN: u8 = 12;
    /// The king's rank.
    pub const KING: u8 = 13;
    /// The ace's rank.
    pub const ACE: u8 = 14;

    /// The card of that rank and suit. Panics unless the rank is from 2 to [`Self::ACE`].
    #[inline]
    pub const fn new(rank: u8, suit: Suit) -> Self {
        assert!(2 <= rank && rank <= Self::ACE);
        Self(13 * suit as u8 + rank - 2)
    }

    /// The rank, from 2 to [`Self::ACE`].
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 % 13 + 2
    }

    /// The suit.
    #[inline]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 13]
    }

    /// The rank as a card's corner shows it: "2" to "10", "J", "Q", "K" or "A".
    pub const fn corner(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][self.0 as usize % 13]
    }

    /// The rank as an English sentence gives it: "2" to "10", "jack", "queen", "king" or "ace".
    pub const fn rank_name(self) -> &'static str {
        match self.rank() {
            Self::JACK => "jack",
            Self::QUEEN => "queen",
            Self::KING => "king",
            Self::ACE => "ace",
            _ => self.corner(),
        }
    }

    /// The card as a sentence gives it, in the reader's language, such as "10 of hearts".
    pub fn name(self) -> String {
        let suit = self.suit().name();
        match self.rank() {
            Self::JACK => trc!("playing card", "jack of {suit}", suit),
            Self::QUEEN => trc!("playing card", "queen of {suit}", suit),
            Self::KING => trc!("playing card", "king of {suit}", suit),
            Self::ACE => trc!("playing card", "ace of {suit}", suit),
            number => trc!("playing card", "{number} of {suit}", number, suit),
        }
    }
}

impl Kind for Card {
    const COUNT: usize = 52;

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

crate::index_by!(Card);
crate::serde_as_word!(Card, Suit);

/// The card's word in notation: its corner and its suit's first letter, such as `10h` or `qs`.
impl Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.corner().to_lowercase(), &self.suit().id()[..1])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}
