//! Why a step is illegal.

use crate::{Card, Era, Industry, Place, Resource, Route, Stage, TileFace};

/// Why a step is illegal. It displays as a sentence with its rule number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("The game is over (B15.1)")]
    GameOver,
    #[error("It is another player's turn (B4.1)")]
    NotYourTurn,
    #[error("That cannot be done now: {} ({})", crate::words::awaited(*.0).0, self.rule())]
    NotNow(Stage),
    #[error("There is no {} card in the hand (B4.4)", .0.name())]
    NotInHand(Card),
    #[error("That costs £{cost} in all, and the player has £{money} (B4.8)")]
    CannotPay { cost: u16, money: u16 },
    #[error("No {} is left on the mat (B1.3)", .0.name())]
    MatEmpty(Industry),

    #[error("No tile can be built with these cards and this money (B8.2)")]
    NothingToBuild,
    #[error("The next {} is level {}, which cannot be built in the {} era (B8.4)", .0.industry.name(), .0.level, .1)]
    WrongEra(&'static TileFace, Era),
    #[error("That slot does not accept the {} (B8.5)", .0.name())]
    WrongSlot(Industry),
    #[error("{} has an empty slot that takes only the {}, which must be used first (B8.6)", .0.name(), .1.name())]
    SoleSlotFirst(Place, Industry),
    #[error("The player already has a tile in {}, the limit in the canal era (B8.7)", .0.name())]
    OneTileATown(Place),
    #[error("The slot is taken, and only a tile of the same industry can be overbuilt (B8.11)")]
    OverbuildIndustry,
    #[error("The slot is taken, and only a tile of a lower level can be overbuilt (B8.11)")]
    OverbuildLevel,
    #[error("Of other players' tiles only coal mines and iron works can be overbuilt (B8.13)")]
    OverbuildRival,
    #[error("Another player's {} can be overbuilt only when the board and the market have no {} (B8.13)", .0.industry().name(), .0)]
    OverbuildSupplied(Resource),
    #[error("Having no presence does not allow overbuilding (B8.3)")]
    OverbuildAbsent,
    #[error("{} is not in the player's network, and no location card in hand allows it (B8.2)", .0.name())]
    OutsideNetwork(Place),
    #[error("No card in hand allows the {} in {} (B8.2)", .0.name(), .1.name())]
    NoCard(Industry, Place),
    #[error("The {} card does not allow this build: {} (B8.2)", .0.name(), crate::words::card_use(*.0))]
    WrongCard(Card),

    #[error("{} has no connection to a coal mine or a merchant (B6.6)", .0.name())]
    NoCoal(Place),
    #[error("{} would have no connection to a coal mine or a merchant (B6.6)", .0.name())]
    NoRailCoal(Route),
    #[error("The action needs no {} here (B4.8)", .0)]
    NotNeeded(Resource),
    #[error("That source has no {} ({})", .0, self.rule())]
    EmptySource(Resource),
    #[error("The mine in {} is not connected (B6.2)", .0.name())]
    MineNotConnected(Place),
    #[error("The mine in {} is nearer (B6.2)", .0.name())]
    NearerMine(Place),
    #[error("Coal cannot be bought while the connected mine in {} has some (B6.5)", .0.name())]
    MineFirst(Place),
    #[error("Iron cannot be bought while the iron works in {} has some (B6.8)", .0.name())]
    WorksFirst(Place),
    #[error("The other player's brewery in {} is not connected (B7.2)", .0.name())]
    BreweryNotConnected(Place),
    #[error("There is no beer market (B7.4)")]
    NoBeerMarket,

    #[error("No link can be laid from this network with this money and coal (B9.2)")]
    NothingToLink,
    #[error("All 14 of the player's link tiles are on the board (B1.7)")]
    NoLinkTile,
    #[error("{} is not marked for the {} era (B3.1)", .0.name(), .1)]
    RouteEra(Route, Era),
    #[error("{} already holds a link (B9.1)", .0.name())]
    RouteTaken(Route),
    #[error("No end of {} is in the player's network (B9.2)", .0.name())]
    RouteOutsideNetwork(Route),
    #[error("An action lays one canal (B9.3)")]
    OneCanal,
    #[error("An action lays at most two rails (B9.5)")]
    TwoRails,
    #[error(
        "A second rail needs beer from an own brewery, or from one connected to that rail (B9.8)"
    )]
    NoRailBeer,
    #[error("A merchant's beer cannot be used for rails (B9.8)")]
    MerchantBeerForRails,

    #[error(
        "No unflipped goods tile can reach a merchant that buys it, with the beer that it needs (B10.1)"
    )]
    NothingToSell,
    #[error("Only the player's own cotton mills, manufacturers and potteries can be sold (B10.2)")]
    NotOwnGoods,
    #[error("That tile has been sold already (B10.2)")]
    AlreadySold,
    #[error("{} is not connected to a merchant that buys from the {} (B10.2)", .0.name(), .1.name())]
    NoBuyer(Place, Industry),
    #[error("A blank merchant tile or an empty slot buys nothing (B10.3)")]
    BlankMerchant,
    #[error("That merchant tile does not buy from the {} (B10.2)", .0.name())]
    DoesNotBuy(Industry),
    #[error("{} is not connected to {} (B10.2)", .0.name(), .1.name())]
    MerchantNotConnected(Place, Place),
    #[error("The sale needs {} beer, and there is not enough to be had (B10.4)", .0)]
    NoSaleBeer(u8),
    #[error("Only the barrel of the merchant tile that is sold to can be used (B10.5)")]
    OtherBarrel,
    #[error("The merchant tile has no barrel (B7.2)")]
    NoBarrel,
    #[error("Only a Gloucester barrel removes a tile from the mat, and only one (B10.6)")]
    NoBonus,

    #[error("No tile on the mat can be developed (B11.2)")]
    NothingToDevelop,
    #[error("The next {} is level {}, which has a lightbulb and cannot be developed (B11.3)", .0.industry.name(), .0.level)]
    Lightbulb(&'static TileFace),
    #[error("An action develops at most two tiles (B11.1)")]
    TwoTiles,
    #[error("A loan would take the income level below -10 (B12.2)")]
    IncomeTooLow,
    #[error("Scout takes three cards (B12.4)")]
    ScoutNeedsThree,
    #[error("A player who holds a wild card cannot Scout (B12.5)")]
    HoldsWild,

    #[error("Tiles are given up only in a shortfall (B13.5)")]
    NoShortfall,
    #[error("Only the player's own tiles can be given up (B13.4)")]
    NotOwnTile,
}

impl Refusal {
    /// The number of the rule that it cites.
    pub(crate) fn rule(&self) -> &'static str {
        match *self {
            Self::MatEmpty(..) => "B1.3",
            Self::NoLinkTile => "B1.7",
            Self::RouteEra(..) => "B3.1",
            Self::NotYourTurn => "B4.1",
            Self::NotInHand(..) => "B4.4",
            Self::CannotPay { .. } | Self::NotNeeded(..) => "B4.8",
            Self::MineNotConnected(..) | Self::NearerMine(..) => "B6.2",
            Self::MineFirst(..) => "B6.5",
            Self::NoCoal(..) | Self::NoRailCoal(..) => "B6.6",
            Self::WorksFirst(..) => "B6.8",
            Self::BreweryNotConnected(..) | Self::NoBarrel => "B7.2",
            Self::NoBeerMarket => "B7.4",
            Self::NothingToBuild
            | Self::OutsideNetwork(..)
            | Self::NoCard(..)
            | Self::WrongCard(..) => "B8.2",
            Self::OverbuildAbsent => "B8.3",
            Self::WrongEra(..) => "B8.4",
            Self::WrongSlot(..) => "B8.5",
            Self::SoleSlotFirst(..) => "B8.6",
            Self::OneTileATown(..) => "B8.7",
            Self::OverbuildIndustry | Self::OverbuildLevel => "B8.11",
            Self::OverbuildRival | Self::OverbuildSupplied(..) => "B8.13",
            Self::RouteTaken(..) => "B9.1",
            Self::NothingToLink | Self::RouteOutsideNetwork(..) => "B9.2",
            Self::OneCanal => "B9.3",
            Self::TwoRails => "B9.5",
            Self::NoRailBeer | Self::MerchantBeerForRails => "B9.8",
            Self::NothingToSell => "B10.1",
            Self::NotOwnGoods
            | Self::AlreadySold
            | Self::NoBuyer(..)
            | Self::DoesNotBuy(..)
            | Self::MerchantNotConnected(..) => "B10.2",
            Self::BlankMerchant => "B10.3",
            Self::NoSaleBeer(..) => "B10.4",
            Self::OtherBarrel => "B10.5",
            Self::NoBonus => "B10.6",
            Self::TwoTiles => "B11.1",
            Self::NothingToDevelop => "B11.2",
            Self::Lightbulb(..) => "B11.3",
            Self::IncomeTooLow => "B12.2",
            Self::ScoutNeedsThree => "B12.4",
            Self::HoldsWild => "B12.5",
            Self::NotOwnTile => "B13.4",
            Self::NoShortfall => "B13.5",
            Self::GameOver => "B15.1",
            Self::EmptySource(resource) => ["B6.2", "B6.7", "B7.2"][resource],
            Self::NotNow(stage) => crate::words::awaited(stage).1,
        }
    }
}
