//! Companies, shares and cards (U1), with their figures from `data/components.toml`.

use std::sync::LazyLock;

use parlour_framework::{Bits, Kind, Tally, kinds, trc};
use serde::Deserialize;

/// The most players, and so the length of arrays by seat.
pub const MOST_PLAYERS: usize = 6;
/// U1.5.
pub(crate) const DIVIDEND_CARDS: u8 = 4;
/// U1.8.
pub(crate) const DISPLAY_SIZE: usize = 4;
/// U2.2.
pub(crate) const TRACK_HAND: usize = 3;

/// Declares a kind that has a value for each company, at the company's index.
macro_rules! companies_and {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($extra:ident = $word:literal)? }) => {
        kinds! {
            $(#[$meta])*
            $vis enum $name {
                ElPaso = "eprg", Billings = "bnl", Miami = "ms", Denver = "dm", SiouxFalls = "sfrb",
                Mexican = "umr", Empire = "esl", KansasCity = "kcc", Marquette = "mrr",
                Wyoming = "ww" $(, $extra = $word)?
            }
        }
    };
}

companies_and! {
    /// One of the ten railways on the map (U1.2).
    pub enum Company {}
}

companies_and! {
    /// A kind of share: a company's, or Union Pacific's (U1.3).
    pub enum Share { UnionPacific = "up" }
}

companies_and! {
    /// A card of the share deck (U3).
    pub(crate) enum DeckCard { Dividend = "dividend" }
}

kinds! {
    /// A section's track type (U1.1).
    pub enum Track { Plain = "plain", Dashed = "dashed", Black = "black", White = "white" }
}

kinds! {
    /// A track card (U1.4).
    pub enum TrackCard {
        Plain = "plain", Dashed = "dashed", Black = "black", White = "white", Wild = "wild"
    }
}

parlour_framework::serde_as_word!(Company, Share, Track, TrackCard);

/// Some shares, counted by kind.
pub type Shares = Tally<Share, 11>;
/// Some track cards, counted by kind.
pub type TrackCards = Tally<TrackCard, 5>;

#[derive(Deserialize)]
pub(crate) struct Components {
    track_cards: [u8; 5],
    pub up_payouts: [[u8; MOST_PLAYERS]; DIVIDEND_CARDS as usize],
    shares: [ShareFacts; 11],
    pub layouts: Layouts,
}

#[derive(Deserialize)]
struct ShareFacts {
    id: String,
    name: String,
    mark: String,
    colour: String,
    rgb: [u8; 3],
    trains: u8,
    count: u8,
}

#[derive(Deserialize)]
pub(crate) struct Layouts {
    pub first_edition: Vec<PacketPlan>,
    pub second_edition: Vec<PacketPlan>,
    pub even: Vec<PacketPlan>,
    pub spaced: Vec<PacketPlan>,
}

#[derive(Deserialize)]
pub(crate) struct PacketPlan {
    /// `None` for an equal part of the shares that the other packets leave.
    pub shares: Option<u8>,
    #[serde(default)]
    pub dividends: u8,
}

pub(crate) static COMPONENTS: LazyLock<Components> = LazyLock::new(|| {
    let components: Components = toml::from_str(include_str!("../data/components.toml"))
        .expect("the embedded components are well formed");
    assert!(Share::all().all(|share| components.shares[share].id == share.id()));
    components
});

impl Components {
    pub fn all_shares(&self) -> Shares {
        Shares::from_counts(Share::ALL.map(|share| self.shares[share].count))
    }

    pub fn all_track_cards(&self) -> TrackCards {
        TrackCards::from_counts(self.track_cards)
    }
}

impl Company {
    /// The company's kind of share, which also has its mark and colour.
    #[inline]
    pub fn share(self) -> Share {
        Share::from_index(self.index())
    }

    /// The name on the box.
    pub fn name(self) -> &'static str {
        self.share().name()
    }

    /// How many trains the company has in all.
    #[inline]
    pub fn trains(self) -> u8 {
        COMPONENTS.shares[self].trains
    }
}

impl Share {
    /// The company, or `None` for Union Pacific.
    #[inline]
    pub fn company(self) -> Option<Company> {
        Company::ALL.get(self.index()).copied()
    }

    /// The name on the box.
    pub fn name(self) -> &'static str {
        &COMPONENTS.shares[self].name
    }

    /// Two capitals that tell the kinds apart without their colours.
    pub fn mark(self) -> &'static str {
        &COMPONENTS.shares[self].mark
    }

    /// The colour, as a word.
    pub fn colour(self) -> &'static str {
        &COMPONENTS.shares[self].colour
    }

    /// The colour, as red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        COMPONENTS.shares[self].rgb
    }

    /// How many such shares there are in all.
    pub fn count(self) -> u8 {
        COMPONENTS.shares[self].count
    }
}

impl DeckCard {
    #[inline]
    pub fn of(company: Company) -> Self {
        Self::from_index(company.index())
    }

    /// The share's company, or `None` for a dividend card.
    #[inline]
    pub fn company(self) -> Option<Company> {
        Company::ALL.get(self.index()).copied()
    }
}

impl Track {
    /// Its name in the reader's language. The notation uses its id.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => trc!("type of track", "plain"),
            Self::Dashed => trc!("type of track", "dashed"),
            Self::Black => trc!("type of track", "black"),
            Self::White => trc!("type of track", "white"),
        }
    }

    /// The card that shows this track type.
    #[inline]
    pub fn card(self) -> TrackCard {
        TrackCard::from_index(self.index())
    }

    /// The cards that can build on it (U5.2a).
    #[inline]
    pub(crate) fn cards(self) -> Bits<TrackCard> {
        Bits::only(self.card()) | Bits::only(TrackCard::Wild)
    }
}

impl TrackCard {
    /// Its name in the reader's language, which may include the word for a card.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain => trc!("track card", "plain"),
            Self::Dashed => trc!("track card", "dashed"),
            Self::Black => trc!("track card", "black"),
            Self::White => trc!("track card", "white"),
            Self::Wild => trc!("track card", "wild"),
        }
    }

    /// The track type shown, or `None` for a wild card.
    #[inline]
    pub fn track(self) -> Option<Track> {
        Track::ALL.get(self.index()).copied()
    }
}
