//! What happens, as the players are told it.

use parlour_framework::{Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    Bonus, Card, Era, Hand, Income, MerchantSlot, MerchantTile, Place, Resource, Route, Slot,
    Source, Tile, TileFace,
};

/// Something that happened. All is public but the cards in [`Event::Drew`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    MerchantDealt {
        slot: MerchantSlot,
        tile: MerchantTile,
    },
    /// The order for the coming round.
    TurnOrder(Pile<Seat, 4>),
    RoundBegan {
        era: Era,
        round: u8,
    },
    /// Only the player who drew is told the `cards`.
    Drew {
        seat: Seat,
        count: u8,
        cards: Option<Hand>,
    },
    /// `over` is the tile that was overbuilt.
    Built {
        seat: Seat,
        slot: Slot,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
        over: Option<Tile>,
    },
    /// The two rails of a double cost £5 and £10.
    Linked {
        seat: Seat,
        route: Route,
        era: Era,
        cost: u16,
    },
    Developed {
        seat: Seat,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
    },
    Sold {
        seat: Seat,
        slot: Slot,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
        merchant: MerchantSlot,
    },
    /// One cube or barrel. `owner` is that of the tile that it came from.
    Took {
        seat: Seat,
        resource: Resource,
        source: Source,
        owner: Option<Seat>,
        price: u16,
    },
    /// A new mine or iron works moved cubes to its market (B8.9).
    Supplied {
        seat: Seat,
        slot: Slot,
        resource: Resource,
        cubes: u8,
        money: u16,
    },
    /// The owner's marker went `from` one space `to` another.
    Flipped {
        owner: Seat,
        slot: Slot,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
        from: Income,
        to: Income,
    },
    Bonus {
        seat: Seat,
        merchant: Place,
        bonus: Bonus,
    },
    /// A loan, and the income after it.
    Borrowed {
        seat: Seat,
        income: Income,
    },
    Scouted {
        seat: Seat,
    },
    Passed {
        seat: Seat,
    },
    Discarded {
        seat: Seat,
        card: Card,
    },
    /// The pounds received, or if negative paid, at the end of a round.
    Income {
        seat: Seat,
        money: i16,
    },
    Shortfall {
        seat: Seat,
        owed: u16,
    },
    Liquidated {
        seat: Seat,
        slot: Slot,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
    },
    /// VP lost for pounds still owed (B13.6).
    Defaulted {
        seat: Seat,
        owed: u16,
        vp: u16,
    },
    /// The scoring that follows is this era's.
    EraEnded(Era),
    LinkScored {
        seat: Seat,
        route: Route,
        vp: u16,
    },
    TileScored {
        seat: Seat,
        slot: Slot,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
    },
    /// The sums of a player's links and tiles, and the VP after them.
    EraScored {
        seat: Seat,
        era: Era,
        links: u16,
        tiles: u16,
        total: u16,
    },
    /// The introductory game's extra VP (B16.3), and the VP after them.
    IntroductoryScored {
        seat: Seat,
        money: u16,
        income: i16,
        tiles: u16,
        total: u16,
    },
    /// A level 1 tile left the board after the canal era (B14.4).
    Retired {
        seat: Seat,
        slot: Slot,
        #[serde(with = "crate::json::face")]
        face: &'static TileFace,
    },
}

impl Event {
    /// The pounds that it adds to the mover's spending (B4.7).
    pub fn cost(&self) -> u16 {
        match *self {
            Self::Built { face, .. } => face.cost.into(),
            Self::Linked { cost, .. } | Self::Took { price: cost, .. } => cost,
            _ => 0,
        }
    }
}
