use parlour_framework::{Bits, Kind, Tally, kinds, trc};

use super::{Industry, Place, Places, components};

kinds! {
    /// A card (B1.9). The location cards come first, in the order of their [`Place`]s.
    pub enum Card {
        Belper = "belper",
        Derby = "derby",
        Leek = "leek",
        Stoke = "stoke",
        Stone = "stone",
        Uttoxeter = "uttoxeter",
        Stafford = "stafford",
        Burton = "burton",
        Cannock = "cannock",
        Tamworth = "tamworth",
        Walsall = "walsall",
        Coalbrookdale = "coalbrookdale",
        Wolverhampton = "wolverhampton",
        Dudley = "dudley",
        Kidderminster = "kidderminster",
        Worcester = "worcester",
        Birmingham = "birmingham",
        Nuneaton = "nuneaton",
        Coventry = "coventry",
        Redditch = "redditch",
        Coal = "coal",
        Iron = "iron",
        Brewery = "brewery",
        Pottery = "pottery",
        CottonManufacturer = "cotton-manufacturer",
        WildLocation = "wild-location",
        WildIndustry = "wild-industry",
    }
}

/// Kinds of card.
pub type Cards = Bits<Card>;

/// Cards in no order, with their copies: a hand or a discard pile.
pub type Hand = Tally<Card, { Card::ALL.len() }>;

impl Card {
    pub(crate) const WILD: Cards =
        Cards::from_mask(1 << Self::WildLocation as u8 | 1 << Self::WildIndustry as u8);

    /// The town that a location card names.
    pub fn town(self) -> Option<Place> {
        (self < Self::Coal).then(|| Place::from_index(self.index()))
    }

    /// The industry card that shows this industry.
    pub const fn showing(industry: Industry) -> Self {
        match industry {
            Industry::Cotton | Industry::Manufacturer => Self::CottonManufacturer,
            Industry::Pottery => Self::Pottery,
            Industry::Coal => Self::Coal,
            Industry::Iron => Self::Iron,
            Industry::Brewery => Self::Brewery,
        }
    }

    /// Whether it is one of the two wild cards.
    pub fn is_wild(self) -> bool {
        Self::WILD.contains(self)
    }

    /// What it is called at the table.
    pub fn name(self) -> &'static str {
        match self {
            Self::Coal => trc!("card", "Coal Mine"),
            Self::Iron => trc!("card", "Iron Works"),
            Self::Brewery => trc!("card", "Brewery"),
            Self::Pottery => trc!("card", "Pottery"),
            Self::CottonManufacturer => trc!("card", "Cotton or Manufacturer"),
            Self::WildLocation => trc!("card", "Wild Location"),
            Self::WildIndustry => trc!("card", "Wild Industry"),
            town => Place::from_index(town.index()).name(),
        }
    }

    /// The whole deck for that many players, from 2 to 4 (B2.1).
    pub fn deck(players: usize) -> Hand {
        components().decks[players.clamp(2, 4) - 2]
    }

    /// The towns where one of these cards allows any industry (B8.2).
    #[inline]
    pub(crate) fn towns(cards: Cards) -> Places {
        if cards.contains(Self::WildLocation) {
            Place::TOWNS
        } else {
            Places::from_mask(cards.mask()) & Place::TOWNS
        }
    }

    /// The location cards that allow a build in this place (B8.2).
    #[inline]
    pub(crate) fn naming(place: Place) -> Cards {
        if Place::TOWNS.contains(place) {
            Cards::only(Self::from_index(place.index())) | Cards::only(Self::WildLocation)
        } else {
            Cards::EMPTY
        }
    }

    /// The industry cards that allow this industry (B8.2).
    #[inline]
    pub(crate) fn allowing(industry: Industry) -> Cards {
        Cards::only(Self::showing(industry)) | Cards::only(Self::WildIndustry)
    }
}
