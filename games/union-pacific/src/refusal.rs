//! Why a step is illegal.

use crate::{Company, Share, Track, TrackCard};

/// Why a step is illegal. It displays as a sentence that ends in its rule's number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Refusal {
    #[error("The game ended with its last dividend (U9.1)")]
    GameOver,
    #[error("It is another player's turn (U2.8)")]
    OutOfTurn,
    #[error("Every player must first pick an opening share (U2.5)")]
    OpenFirst,
    #[error("Each player picks only one opening share (U2.5)")]
    AlreadyOpened,

    #[error("First exchange a dead track card, or draw (U11.4)")]
    ExchangeOrDrawFirst,
    #[error("This game is played without the exchange of dead track cards (U11.4)")]
    NoExchangeOption,
    #[error("No exchange is on offer now, and the turn's track card is drawn unasked (U11.4)")]
    NoExchangeNow,
    #[error("A wild card is never dead (U11.4)")]
    WildNeverDead,
    #[error("There is still an empty space on {0} track (U11.4)")]
    NotDead(Track),

    #[error("You hold no {0} track card ({1})")]
    CardNotHeld(TrackCard, &'static str),
    #[error("You hold no {} share ({})", .0.name(), .1)]
    ShareNotHeld(Share, &'static str),
    #[error("First build or invest (U4.2)")]
    ActFirst,
    #[error("A turn is either one build or one investment: finish this one, or undo it (U4.2)")]
    OneAction,
    #[error("First choose what to build or invest, and then the track card (U4.2)")]
    NothingToSpendOn,
    #[error("A player with a share in hand cannot stall (U4.4)")]
    StallWithShares,
    #[error("A player who can build cannot stall (U4.4)")]
    StallWithBuild,

    #[error("The map has no such section (U1.1)")]
    NoSuchSection,
    #[error("No section joins {0} and {1} (U1.1)")]
    NotJoined(String, String),
    #[error("A {card} card cannot build on {track} track (U5.2a)")]
    WrongCard { card: TrackCard, track: Track },
    #[error("That is {0} track, and you hold neither a {0} card nor a wild one (U5.2a)")]
    NoCardForTrack(Track),
    #[error("None of your track cards fits a section that {} can build on (U5.2a)", .0.name())]
    NoCardForCompany(Company),
    #[error("{} may not build on {} track (U5.2b)", .0.name(), .1)]
    ForbiddenTrack(Company, Track),
    #[error("{0} has no empty space (U5.2c)")]
    SectionFull(String),
    #[error("{} already has a train on {} (U5.2d)", .0.name(), .1)]
    AlreadyThere(Company, String),
    #[error("{} does not touch the network of {} (U5.2e)", .1, .0.name())]
    NotConnected(Company, String),
    #[error("No company that could build on {0} has reached it (U5.2e)")]
    OutOfReach(String),
    #[error("{} has no train left (U5.2f)", .0.name())]
    NoTrains(Company),
    #[error("{} is shut in: there is no section that it can build on (U9.7)", .0.name())]
    ShutIn(Company),

    #[error("First take a share (U5.5)")]
    TakeFirst,
    #[error("A share is taken only after building (U5.5)")]
    NoTakeNow,
    #[error("The display has no {} share (U5.5)", .0.name())]
    NotOnDisplay(Company),
    #[error("The Union Pacific pile is empty (U9.8)")]
    UpPileEmpty,
    #[error("In this game a Union Pacific share can only be swapped for (U11.3)")]
    UpBySwapOnly,
    #[error("First swap a share for one of Union Pacific, or keep your hand (U5.10)")]
    SwapOrKeepFirst,
    #[error("A swap is offered once, after building and taking a share (U5.11)")]
    NoSwapNow,

    #[error("You hold no more {} shares (U6.1)", .0.name())]
    NoMoreShares(Share),
    #[error("Invest any number of one kind of share, or one each of exactly two kinds (U6.1b)")]
    MixedInvestment,
    #[error("The turn's action is done: end the turn, or undo it (U4.2)")]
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
