use std::fmt;

use parlour_framework::{Bits, Kind, index_by, kinds, tr};
use serde::{Deserialize, Serialize};

use super::{Era, Industry, components};

kinds! {
    /// A location: one of the 20 towns, 2 farms or 5 merchants (B1.5).
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Place {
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
        FarmNorth = "farm_north",
        FarmSouth = "farm_south",
        Shrewsbury = "shrewsbury",
        Gloucester = "gloucester",
        Oxford = "oxford",
        Warrington = "warrington",
        Nottingham = "nottingham",
    }
}

kinds! {
    /// The colour of a town's banner.
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Region { Teal = "teal", Blue = "blue", Red = "red", Yellow = "yellow", Purple = "purple" }
}

kinds! {
    /// What a merchant tile buys (B10.2).
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum MerchantTile {
        Any = "any",
        Cotton = "cotton",
        Manufacturer = "manufacturer",
        Pottery = "pottery",
        Blank = "blank",
    }
}

/// What a merchant gives for the use of one of its barrels (B10.6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bonus {
    Vp(u8),
    Money(u8),
    /// That many income spaces.
    Income(u8),
    /// One tile off the mat, with no iron.
    Develop,
}

/// Declares a part of the board that is numbered in the order of `components.toml`.
macro_rules! numbered {
    ($(#[$meta:meta])* $name:ident, $count:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u8);

        impl Kind for $name {
            const COUNT: usize = $count;

            #[inline]
            fn index(self) -> usize {
                usize::from(self.0)
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as u8)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        index_by!($name);
    };
}

numbered! {
    /// A space for one industry tile (B1.5). It displays as in the notation: `dudley.2`.
    Slot, 49
}
numbered! {
    /// A space for one merchant tile and its barrel. It displays as in the notation: `oxford.1`.
    MerchantSlot, 9
}
numbered! {
    /// A printed line that can take one link (B1.6). It displays as in the notation: `stoke-leek`.
    Route, 39
}

/// A set of places.
pub type Places = Bits<Place>;
/// A set of slots.
pub type Slots = Bits<Slot>;
/// A set of routes.
pub type Routes = Bits<Route>;

impl Place {
    /// The 20 towns.
    pub const TOWNS: Places = Places::from_mask((1 << Self::FarmNorth as u8) - 1);
    /// The 5 merchants.
    pub const MERCHANTS: Places = Places::from_mask(u64::MAX << Self::Shrewsbury as u8);

    /// Its name on the board. Only a farm's is translated.
    pub fn name(self) -> &'static str {
        match self {
            Self::FarmNorth => tr!("North Farm"),
            Self::FarmSouth => tr!("South Farm"),
            _ => &components().places[self].name,
        }
    }

    /// A town's banner.
    pub fn region(self) -> Option<Region> {
        components().places[self].region
    }

    /// Its middle, from 0 to 1 over the square board, with y downwards.
    pub fn position(self) -> (f32, f32) {
        components().places[self].position
    }

    /// How many of its slots are printed in each row.
    pub fn rows(self) -> &'static [u8] {
        &components().places[self].rows
    }

    /// Its slots, in reading order. A merchant has none.
    #[inline]
    pub fn slots(self) -> Slots {
        components().places[self].slots
    }

    /// A merchant's slots.
    pub fn merchant_slots(self) -> Bits<MerchantSlot> {
        Bits::ALL.filter(|slot: MerchantSlot| slot.place() == self)
    }

    /// A merchant's bonus.
    #[inline]
    pub fn bonus(self) -> Option<Bonus> {
        components().places[self].bonus
    }
}

impl Slot {
    /// The town or farm that it is in.
    #[inline]
    pub fn place(self) -> Place {
        components().slot_places[self]
    }

    /// Its number in that place, from 1.
    pub fn number(self) -> usize {
        self.place().slots().iter().take_while(|&slot| slot <= self).count()
    }

    /// The one or two industries that it accepts, as printed.
    pub fn industries(self) -> &'static [Industry] {
        &components().slot_industries[self]
    }

    /// The slots of all these places.
    #[inline]
    pub(crate) fn within(places: Places) -> Slots {
        components().slots_within.get(places)
    }
}

impl MerchantSlot {
    /// The merchant that it belongs to.
    #[inline]
    pub fn place(self) -> Place {
        components().merchant_slots[self].0
    }

    /// Its number at that merchant, from 1.
    pub fn number(self) -> usize {
        self.place().merchant_slots().iter().take_while(|&slot| slot <= self).count()
    }

    /// Whether it is dealt a tile with that many players (B2.2).
    pub(crate) fn is_used(self, players: usize) -> bool {
        players >= components().merchant_slots[self].1
    }
}

impl MerchantTile {
    /// Whether it buys that industry's goods.
    #[inline]
    pub fn buys(self, industry: Industry) -> bool {
        match self {
            Self::Any => industry.resource().is_none(),
            Self::Cotton => industry == Industry::Cotton,
            Self::Manufacturer => industry == Industry::Manufacturer,
            Self::Pottery => industry == Industry::Pottery,
            Self::Blank => false,
        }
    }

    pub(crate) fn in_game(players: usize) -> impl Iterator<Item = Self> {
        components()
            .merchant_tiles
            .iter()
            .filter(move |tile| players >= tile.min_players)
            .map(|tile| tile.buys)
    }
}

impl Route {
    /// The two or three places that it joins (B3.2).
    #[inline]
    pub fn ends(self) -> Places {
        components().routes[self].ends
    }

    /// The two ends that name it. The three-ended route's farm is not one of them.
    pub fn towns(self) -> [Place; 2] {
        components().routes[self].named
    }

    /// Its name for a player: "Stoke-on-Trent – Leek".
    pub fn name(self) -> String {
        self.towns().map(Place::name).join(" – ")
    }

    /// The routes that are marked for an era (B3.1).
    #[inline]
    pub fn of(era: Era) -> Routes {
        components().era_routes[era]
    }

    /// The routes with an end in any of these places.
    #[inline]
    pub fn touching(places: Places) -> Routes {
        components().routes_touching.get(places)
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.place(), self.number())
    }
}

impl fmt::Display for MerchantSlot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.place(), self.number())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = self.towns();
        write!(f, "{from}-{to}")
    }
}
