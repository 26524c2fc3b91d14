//! Why a step is illegal.

use parlour_framework::tr;

use crate::{Card, Era, Industry, Place, Resource, Route, Stage, TileFace};

/// Why a step is illegal. It displays as a sentence with its rule number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("{}", tr!("The game is over (B15.1)"))]
    GameOver,
    #[error("{}", tr!("It is another player's turn (B4.1)"))]
    NotYourTurn,
    #[error("{}", tr!(
        "That cannot be done now: {reason} ({rule})",
        reason = crate::words::awaited(*.0).0,
        rule = self.rule()
    ))]
    NotNow(Stage),
    #[error("{}", tr!("There is no {card} card in the hand (B4.4)", card = .0.name()))]
    NotInHand(Card),
    #[error("{}", tr!(
        "That costs £{cost} in all, and the player has £{money} (B4.8)",
        cost = .cost,
        money = .money
    ))]
    CannotPay { cost: u16, money: u16 },
    #[error("{}", tr!("No {industry} is left on the mat (B1.3)", industry = .0.noun()))]
    MatEmpty(Industry),

    #[error("{}", tr!("No tile can be built with these cards and this money (B8.2)"))]
    NothingToBuild,
    #[error("{}", tr!(
        "The next {industry} is level {level}, which cannot be built in the {era} (B8.4)",
        industry = .0.industry.noun(),
        level = .0.level,
        era = .1.name()
    ))]
    WrongEra(&'static TileFace, Era),
    #[error("{}", tr!("That slot does not accept the {industry} (B8.5)", industry = .0.noun()))]
    WrongSlot(Industry),
    #[error("{}", tr!(
        "{place} has an empty slot that takes only the {industry}, which must be used first (B8.6)",
        place = .0.name(),
        industry = .1.noun()
    ))]
    SoleSlotFirst(Place, Industry),
    #[error("{}", tr!(
        "The player already has a tile in {place}, the limit in the canal era (B8.7)",
        place = .0.name()
    ))]
    OneTileATown(Place),
    #[error("{}", tr!(
        "The slot is taken, and only a tile of the same industry can be overbuilt (B8.11)"
    ))]
    OverbuildIndustry,
    #[error("{}", tr!(
        "The slot is taken, and only a tile of a lower level can be overbuilt (B8.11)"
    ))]
    OverbuildLevel,
    #[error("{}", tr!(
        "Of other players' tiles only coal mines and iron works can be overbuilt (B8.13)"
    ))]
    OverbuildRival,
    #[error("{}", tr!(
        "Another player's {industry} can be overbuilt only when the board and the market have no {resource} (B8.13)",
        industry = .0.industry().noun(),
        resource = .0.name()
    ))]
    OverbuildSupplied(Resource),
    #[error("{}", tr!("Having no presence does not allow overbuilding (B8.3)"))]
    OverbuildAbsent,
    #[error("{}", tr!(
        "{place} is not in the player's network, and no location card in hand allows it (B8.2)",
        place = .0.name()
    ))]
    OutsideNetwork(Place),
    #[error("{}", tr!(
        "No card in hand allows the {industry} in {place} (B8.2)",
        industry = .0.noun(),
        place = .1.name()
    ))]
    NoCard(Industry, Place),
    #[error("{}", tr!(
        "The {card} card does not allow this build: {reason} (B8.2)",
        card = .0.name(),
        reason = crate::words::card_use(*.0)
    ))]
    WrongCard(Card),

    #[error("{}", tr!(
        "{place} has no connection to a coal mine or a merchant (B6.6)",
        place = .0.name()
    ))]
    NoCoal(Place),
    #[error("{}", tr!(
        "{route} would have no connection to a coal mine or a merchant (B6.6)",
        route = .0.name()
    ))]
    NoRailCoal(Route),
    #[error("{}", tr!("The action needs no {resource} here (B4.8)", resource = .0.name()))]
    NotNeeded(Resource),
    #[error("{}", tr!(
        "That source has no {resource} ({rule})",
        resource = .0.name(),
        rule = self.rule()
    ))]
    EmptySource(Resource),
    #[error("{}", tr!("The mine in {place} is not connected (B6.2)", place = .0.name()))]
    MineNotConnected(Place),
    #[error("{}", tr!("The mine in {place} is nearer (B6.2)", place = .0.name()))]
    NearerMine(Place),
    #[error("{}", tr!(
        "Coal cannot be bought while the connected mine in {place} has some (B6.5)",
        place = .0.name()
    ))]
    MineFirst(Place),
    #[error("{}", tr!(
        "Iron cannot be bought while the iron works in {place} has some (B6.8)",
        place = .0.name()
    ))]
    WorksFirst(Place),
    #[error("{}", tr!(
        "The other player's brewery in {place} is not connected (B7.2)",
        place = .0.name()
    ))]
    BreweryNotConnected(Place),
    #[error("{}", tr!("There is no beer market (B7.4)"))]
    NoBeerMarket,

    #[error("{}", tr!("No link can be laid from this network with this money and coal (B9.2)"))]
    NothingToLink,
    #[error("{}", tr!("All 14 of the player's link tiles are on the board (B1.7)"))]
    NoLinkTile,
    #[error("{}", tr!(
        "{route} is not marked for the {era} (B3.1)",
        route = .0.name(),
        era = .1.name()
    ))]
    RouteEra(Route, Era),
    #[error("{}", tr!("{route} already holds a link (B9.1)", route = .0.name()))]
    RouteTaken(Route),
    #[error("{}", tr!("No end of {route} is in the player's network (B9.2)", route = .0.name()))]
    RouteOutsideNetwork(Route),
    #[error("{}", tr!("An action lays one canal (B9.3)"))]
    OneCanal,
    #[error("{}", tr!("An action lays at most two rails (B9.5)"))]
    TwoRails,
    #[error("{}", tr!(
        "A second rail needs beer from an own brewery, or from one connected to that rail (B9.8)"
    ))]
    NoRailBeer,
    #[error("{}", tr!("A merchant's beer cannot be used for rails (B9.8)"))]
    MerchantBeerForRails,

    #[error("{}", tr!(
        "No unflipped goods tile can reach a merchant that buys it, with the beer that it needs (B10.1)"
    ))]
    NothingToSell,
    #[error("{}", tr!(
        "Only the player's own cotton mills, manufacturers and potteries can be sold (B10.2)"
    ))]
    NotOwnGoods,
    #[error("{}", tr!("That tile has been sold already (B10.2)"))]
    AlreadySold,
    #[error("{}", tr!(
        "{place} is not connected to a merchant that buys from the {industry} (B10.2)",
        place = .0.name(),
        industry = .1.noun()
    ))]
    NoBuyer(Place, Industry),
    #[error("{}", tr!("A blank merchant tile or an empty slot buys nothing (B10.3)"))]
    BlankMerchant,
    #[error("{}", tr!(
        "That merchant tile does not buy from the {industry} (B10.2)",
        industry = .0.noun()
    ))]
    DoesNotBuy(Industry),
    #[error("{}", tr!(
        "{place} is not connected to {merchant} (B10.2)",
        place = .0.name(),
        merchant = .1.name()
    ))]
    MerchantNotConnected(Place, Place),
    #[error("{}", tr!(
        "The sale needs {barrels} beer, and there is not enough to be had (B10.4)",
        barrels = .0
    ))]
    NoSaleBeer(u8),
    #[error("{}", tr!("Only the barrel of the merchant tile that is sold to can be used (B10.5)"))]
    OtherBarrel,
    #[error("{}", tr!("The merchant tile has no barrel (B7.2)"))]
    NoBarrel,
    #[error("{}", tr!(
        "Only a Gloucester barrel removes a tile from the mat, and only one (B10.6)"
    ))]
    NoBonus,

    #[error("{}", tr!("No tile on the mat can be developed (B11.2)"))]
    NothingToDevelop,
    #[error("{}", tr!(
        "The next {industry} is level {level}, which has a lightbulb and cannot be developed (B11.3)",
        industry = .0.industry.noun(),
        level = .0.level
    ))]
    Lightbulb(&'static TileFace),
    #[error("{}", tr!("An action develops at most two tiles (B11.1)"))]
    TwoTiles,
    #[error("{}", tr!("A loan would take the income level below -10 (B12.2)"))]
    IncomeTooLow,
    #[error("{}", tr!("Scout takes three cards (B12.4)"))]
    ScoutNeedsThree,
    #[error("{}", tr!("A player who holds a wild card cannot Scout (B12.5)"))]
    HoldsWild,

    #[error("{}", tr!("Tiles are given up only in a shortfall (B13.5)"))]
    NoShortfall,
    #[error("{}", tr!("Only the player's own tiles can be given up (B13.4)"))]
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
