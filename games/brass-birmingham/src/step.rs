//! The small decisions that moves are made of, and what the game is waiting for.

use parlour_framework::kinds;
use serde::{Deserialize, Serialize};

use crate::{Card, Cards, Industry, MerchantSlot, Resource, Route, Slot};

kinds! {
    /// One of the seven actions (B4.3).
    pub enum Action {
        Build = "build",
        Network = "network",
        Sell = "sell",
        Develop = "develop",
        Loan = "loan",
        Scout = "scout",
        Pass = "pass",
    }
}

/// Where a cube or barrel comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The mine, iron works or brewery in that slot.
    Tile(Slot),
    Market,
    /// The barrel of the merchant tile that is being sold to.
    Merchant(MerchantSlot),
}

/// One decision. An action is its [`Action`], then its particulars, and last its card. Each takes
/// effect at once, so the board shows the whole action before the card is given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Step {
    Action(Action),
    /// Builds the industry's next tile in the slot.
    Build(Industry, Slot),
    /// Lays a canal or a rail.
    Link(Route),
    /// Takes the industry's next tile off the mat, by Develop or by Gloucester's bonus.
    Develop(Industry),
    /// Begins the sale of the goods in that slot.
    Sell(Slot),
    /// Names the merchant tile that buys them.
    SellTo(MerchantSlot),
    /// Consumes one cube or barrel.
    Take(Resource, Source),
    /// Spends a card, which ends the action unless it is one of Scout's first two.
    Card(Card),
    /// Gives up a tile in a shortfall.
    Liquidate(Slot),
    /// Confirms the turn, or the end of a shortfall. Draws, income and scoring wait for it.
    EndTurn,
}

/// What the player to move has to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Which action to take.
    Action,
    /// What to build, and where.
    Build,
    /// Where the new tile's remaining coal, and then iron, comes from.
    Materials { slot: Slot, coal: u8, iron: u8, cards: Cards },
    /// Where the link goes.
    Link,
    /// Where the coal for the rail just laid comes from.
    RailCoal { route: Route, second: bool },
    /// Where a second rail goes, or else the card.
    SecondRail,
    /// Where a double rail's beer comes from. `route` is the second rail.
    RailBeer { route: Route },
    /// Which tile to develop, or for the `second` the card instead.
    Develop { second: bool },
    /// Where the iron for the developed tile comes from.
    DevelopIron { second: bool },
    /// Which goods to sell, or once some have been `sold` the card instead.
    Sell { sold: bool },
    /// Which merchant tile buys the goods.
    SellTo { goods: Slot },
    /// Where the sale's remaining barrels come from, and whether Gloucester's bonus is due.
    SaleBeer { goods: Slot, merchant: MerchantSlot, barrels: u8, develop: bool },
    /// Which tile Gloucester's bonus removes.
    Bonus,
    /// Which of these cards pays for the action.
    Card(Cards),
    /// Which card Scout discards next.
    Scout { left: u8 },
    /// To confirm the turn.
    EndTurn,
    /// Which tile to give up (B13.4).
    Shortfall { owed: u16 },
    /// To confirm the end of a shortfall.
    Settled,
    /// Nothing: the game is over.
    Over,
}

impl Stage {
    /// The resource whose source is being asked for.
    #[inline]
    pub fn resource(self) -> Option<Resource> {
        match self {
            Self::Materials { coal: 1.., .. } | Self::RailCoal { .. } => Some(Resource::Coal),
            Self::Materials { .. } | Self::DevelopIron { .. } => Some(Resource::Iron),
            Self::RailBeer { .. } | Self::SaleBeer { .. } => Some(Resource::Beer),
            _ => None,
        }
    }

    /// The cards that could be spent now, if they are held.
    #[inline]
    pub fn cards(self) -> Cards {
        match self {
            Self::Card(cards) => cards,
            Self::SecondRail
            | Self::Develop { second: true }
            | Self::Sell { sold: true }
            | Self::Scout { .. } => Cards::ALL,
            _ => Cards::EMPTY,
        }
    }
}
