//! A game's state, divided by who may know what (U9.4, U9.5).

use parlour_framework::{Pile, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::components::{DISPLAY_SIZE, DeckCard, TRACK_HAND};
use crate::rules::rails::Rails;
use crate::rules::share_deck::Packets;
use crate::{Company, MOST_PLAYERS, Map, Options, Section, Share, Shares, TrackCard, TrackCards};

pub(crate) type ShareDeck = Pile<DeckCard, 102>;
pub(crate) type TrackDeck = Pile<TrackCard, 40>;

/// A game of Union Pacific, secrets included.
#[derive(Clone, Debug, PartialEq)]
pub struct UnionPacific {
    pub(crate) public: Public,
    pub(crate) hands: [Hand; MOST_PLAYERS],
    /// Known only to the player whose turn it is.
    pub(crate) draft: Draft,
    pub(crate) track_deck: TrackDeck,
    /// Until the opening picks are revealed, the first display lies unseen on top of it (U2.5).
    pub(crate) share_deck: ShareDeck,
}

/// What everyone knows, or could remember.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Public {
    pub options: Options,
    pub players: usize,
    pub phase: Phase,
    pub turn: Seat,
    /// The seats that have yet to pick an opening share.
    pub picking: Seats,
    pub rails: Rails,
    pub investors: [Investor; MOST_PLAYERS],
    pub display: [Option<Company>; DISPLAY_SIZE],
    pub flushed: Shares,
    pub up_pile: u8,
    pub packets: Packets,
    /// How many dividend cards have come off the deck.
    pub dividend_cards: u8,
    pub dividends_paid: u8,
    /// The imaginary player's shares, once the final dividend has counted them (U10.4).
    pub imaginary_shares: Shares,
    pub imaginary_money: u16,
    pub track_discards: TrackCards,
    pub boxed_tracks: TrackCards,
    /// The cards of the track deck's latest shuffle.
    pub shuffled_tracks: TrackCards,
}

/// What everyone knows of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Investor {
    /// Every payout is public, so this is too, though an interface hides it (U9.6).
    pub money: u16,
    pub invested: Shares,
    pub hand_size: u8,
    pub swaps: u8,
    /// Shares taken face up and not invested since: each is in hand, or was boxed in a swap.
    pub shown: Shares,
    /// Those of `shown` that no swap can have boxed.
    pub surely_held: Shares,
    /// The trains built for each company since the player last invested in it.
    #[serde(default)]
    pub backed: Shares,
}

/// What only one player knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hand {
    pub shares: Shares,
    pub track_cards: TrackCards,
    pub boxed: Shares,
    /// The track cards drawn since the track deck's latest shuffle.
    pub drawn_tracks: TrackCards,
    /// The sealed opening pick, which stays among `shares` until the reveal.
    pub pick: Option<Share>,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The sealed opening picks (U2.5).
    Opening,
    /// An exchange of a dead track card, or the draw (U11.4).
    Exchange,
    /// A build, an investment or a stall (U4.2). The [`Draft`] says how far it has come.
    Act,
    /// The share that follows a build (U5.5).
    Take,
    /// A swap, or none (U5.10).
    Swap,
    /// [`Step::EndTurn`](crate::Step::EndTurn).
    Confirm,
    /// Nothing: the game is over.
    Over,
}

/// What a player has picked for this turn's action. Nothing on the table has changed yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Draft {
    /// Nothing yet.
    #[default]
    Empty,
    /// A company, which needs a section.
    Company(Company),
    /// A section, which needs a company.
    Section(Section),
    /// A build that either of two track cards could pay for.
    Build(Company, Section),
    /// Shares to invest. More may follow, and a track card must.
    Invest(Shares),
}

impl Public {
    #[inline]
    pub fn map(&self) -> &Map {
        self.options.map()
    }

    #[inline]
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::each(self.players)
    }

    #[inline]
    pub fn deciding(&self) -> Seats {
        match self.phase {
            Phase::Opening => self.picking,
            Phase::Over => Seats::EMPTY,
            _ => Seats::only(self.turn),
        }
    }

    #[inline]
    pub fn displayed(&self) -> Shares {
        self.display.iter().flatten().map(|company| company.share()).collect()
    }

    /// U4.1, U4.2.
    pub fn track_hand_size(&self, seat: Seat) -> usize {
        TRACK_HAND + usize::from(self.phase == Phase::Act && self.turn == seat)
    }

    /// U9.6, U11.9.
    pub fn money_is_open(&self) -> bool {
        self.options.open_money || self.phase == Phase::Over
    }
}
