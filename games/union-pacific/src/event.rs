//! What the players are told.

use parlour_framework::Seat;
use serde::{Deserialize, Serialize};

use crate::{
    Company, MOST_PLAYERS, Section, Settlement, Share, Shares, Source, TrackCard, TrackCards,
};

/// Something that happened. A card is `None` for those who may not see it (U9.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Event {
    /// A starting hand, told to its owner alone.
    Dealt { seat: Seat, shares: Shares, track_cards: TrackCards },
    /// An opening share was picked, and is still sealed.
    Picked { seat: Seat, share: Option<Share> },
    /// An opening pick was revealed and invested.
    Opened { seat: Seat, share: Share },
    /// A track card was drawn.
    Drew { seat: Seat, card: Option<TrackCard> },
    /// The track discards became the track deck.
    Reshuffled,
    /// A track card of a dead type was boxed.
    Exchanged { seat: Seat, card: TrackCard },
    /// A train was placed.
    Built { seat: Seat, company: Company, section: Section, card: TrackCard },
    /// A track card was discarded in a stalled turn.
    Stalled { seat: Seat, card: TrackCard },
    /// Shares were laid on the table.
    Invested { seat: Seat, shares: Shares, card: TrackCard },
    /// A share was taken into hand.
    Took { seat: Seat, source: Source, share: Option<Share> },
    /// A share was boxed for one of Union Pacific.
    Swapped { seat: Seat, share: Option<Share> },
    /// A share was turned up at that place of the display, counted from 0.
    Displayed { place: u8, company: Company },
    /// The display's four shares of this company were boxed.
    Flushed { company: Company },
    /// The dividend card with that number, from 1, came off the deck.
    DividendCard { number: u8 },
    /// One row of a dividend. Each dividend has one for every kind of share, then [`Event::Paid`].
    /// [`Dividend::gather`](crate::Dividend::gather) puts them together.
    Settled(Settlement),
    /// A dividend is complete, and gave each seat that much in all.
    Paid { number: u8, gains: [u16; MOST_PLAYERS] },
    /// The final dividend gave the imaginary third player that much (U10.5).
    ImaginaryPaid { gain: u16 },
    /// The game is over, and the seat shows the shares that it never invested (U9.5).
    Showed { seat: Seat, shares: Shares },
}
