//! Why a step is illegal.

use parlour_framework::tr;

use crate::{Company, Share, Track, TrackCard};

/// Why a step is illegal. It displays as a sentence that ends in its rule's number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("{}", tr!("The game ended with its last dividend (U9.1)"))]
    GameOver,
    #[error("{}", tr!("It is another player's turn (U2.8)"))]
    OutOfTurn,
    #[error("{}", tr!("Every player must first pick an opening share (U2.5)"))]
    OpenFirst,
    #[error("{}", tr!("Each player picks only one opening share (U2.5)"))]
    AlreadyOpened,

    #[error("{}", tr!("First exchange a dead track card, or draw (U11.4)"))]
    ExchangeOrDrawFirst,
    #[error("{}", tr!("This game is played without the exchange of dead track cards (U11.4)"))]
    NoExchangeOption,
    #[error("{}", tr!(
        "No exchange is on offer now, and the turn's track card is drawn unasked (U11.4)"
    ))]
    NoExchangeNow,
    #[error("{}", tr!("A wild card is never dead (U11.4)"))]
    WildNeverDead,
    #[error("{}", tr!("There is still an empty space on {track} track (U11.4)", track = .0.name()))]
    NotDead(Track),

    #[error("{}", tr!("You hold no {card} track card ({rule})", card = .0.name(), rule = .1))]
    CardNotHeld(TrackCard, &'static str),
    #[error("{}", tr!("You hold no {company} share ({rule})", company = .0.name(), rule = .1))]
    ShareNotHeld(Share, &'static str),
    #[error("{}", tr!("First build or invest (U4.2)"))]
    ActFirst,
    #[error("{}", tr!(
        "A turn is either one build or one investment: finish this one, or undo it (U4.2)"
    ))]
    OneAction,
    #[error("{}", tr!("First choose what to build or invest, and then the track card (U4.2)"))]
    NothingToSpendOn,
    #[error("{}", tr!("A player with a share in hand cannot stall (U4.4)"))]
    StallWithShares,
    #[error("{}", tr!("A player who can build cannot stall (U4.4)"))]
    StallWithBuild,

    #[error("{}", tr!("The map has no such section (U1.1)"))]
    NoSuchSection,
    #[error("{}", tr!("No section joins {city} and {other} (U1.1)", city = .0, other = .1))]
    NotJoined(String, String),
    #[error("{}", tr!(
        "A {card} card cannot build on {track} track (U5.2a)",
        card = .card.name(), track = .track.name()
    ))]
    WrongCard { card: TrackCard, track: Track },
    #[error("{}", tr!(
        "That is {track} track, and you hold neither a {card} card nor a wild one (U5.2a)",
        track = .0.name(), card = .0.card().name()
    ))]
    NoCardForTrack(Track),
    #[error("{}", tr!(
        "None of your track cards fits a section that {company} can build on (U5.2a)",
        company = .0.name()
    ))]
    NoCardForCompany(Company),
    #[error("{}", tr!(
        "{company} may not build on {track} track (U5.2b)", company = .0.name(), track = .1.name()
    ))]
    ForbiddenTrack(Company, Track),
    #[error("{}", tr!("{section} has no empty space (U5.2c)", section = .0))]
    SectionFull(String),
    #[error("{}", tr!(
        "{company} already has a train on {section} (U5.2d)", company = .0.name(), section = .1
    ))]
    AlreadyThere(Company, String),
    #[error("{}", tr!(
        "{section} does not touch the network of {company} (U5.2e)",
        section = .1, company = .0.name()
    ))]
    NotConnected(Company, String),
    #[error("{}", tr!(
        "No company that could build on {section} has reached it (U5.2e)", section = .0
    ))]
    OutOfReach(String),
    #[error("{}", tr!("{company} has no train left (U5.2f)", company = .0.name()))]
    NoTrains(Company),
    #[error("{}", tr!(
        "{company} is shut in: there is no section that it can build on (U9.7)", company = .0.name()
    ))]
    ShutIn(Company),

    #[error("{}", tr!("First take a share (U5.5)"))]
    TakeFirst,
    #[error("{}", tr!("A share is taken only after building (U5.5)"))]
    NoTakeNow,
    #[error("{}", tr!("The display has no {company} share (U5.5)", company = .0.name()))]
    NotOnDisplay(Company),
    #[error("{}", tr!("The Union Pacific pile is empty (U9.8)"))]
    UpPileEmpty,
    #[error("{}", tr!("In this game a Union Pacific share can only be swapped for (U11.3)"))]
    UpBySwapOnly,
    #[error("{}", tr!("First swap a share for one of Union Pacific, or keep your hand (U5.10)"))]
    SwapOrKeepFirst,
    #[error("{}", tr!("A swap is offered once, after building and taking a share (U5.11)"))]
    NoSwapNow,

    #[error("{}", tr!("You hold no more {company} shares (U6.1)", company = .0.name()))]
    NoMoreShares(Share),
    #[error("{}", tr!(
        "Invest any number of one kind of share, or one each of exactly two kinds (U6.1b)"
    ))]
    MixedInvestment,
    #[error("{}", tr!("The turn's action is done: end the turn, or undo it (U4.2)"))]
    EndTurnFirst,
}

impl Refusal {
    /// The number of the rule that it cites.
    pub(crate) fn rule(&self) -> &'static str {
        match *self {
            Self::NoSuchSection | Self::NotJoined(..) => "U1.1",
            Self::OpenFirst | Self::AlreadyOpened => "U2.5",
            Self::OutOfTurn => "U2.8",
            Self::ActFirst | Self::OneAction | Self::NothingToSpendOn | Self::EndTurnFirst => {
                "U4.2"
            }
            Self::StallWithShares | Self::StallWithBuild => "U4.4",
            Self::WrongCard { .. } | Self::NoCardForTrack(..) | Self::NoCardForCompany(..) => {
                "U5.2a"
            }
            Self::ForbiddenTrack(..) => "U5.2b",
            Self::SectionFull(..) => "U5.2c",
            Self::AlreadyThere(..) => "U5.2d",
            Self::NotConnected(..) | Self::OutOfReach(..) => "U5.2e",
            Self::NoTrains(..) => "U5.2f",
            Self::TakeFirst | Self::NoTakeNow | Self::NotOnDisplay(..) => "U5.5",
            Self::SwapOrKeepFirst => "U5.10",
            Self::NoSwapNow => "U5.11",
            Self::NoMoreShares(..) => "U6.1",
            Self::MixedInvestment => "U6.1b",
            Self::GameOver => "U9.1",
            Self::ShutIn(..) => "U9.7",
            Self::UpPileEmpty => "U9.8",
            Self::UpBySwapOnly => "U11.3",
            Self::ExchangeOrDrawFirst
            | Self::NoExchangeOption
            | Self::NoExchangeNow
            | Self::WildNeverDead
            | Self::NotDead(..) => "U11.4",
            Self::CardNotHeld(_, rule) | Self::ShareNotHeld(_, rule) => rule,
        }
    }
}
