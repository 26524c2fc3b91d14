use parlour_framework::language::translated;
use parlour_framework::{kinds, marked, trc};
use serde::{Deserialize, Serialize};

use super::{Slots, components};

kinds! {
    /// One of the game's two halves (B1.1).
    pub enum Era { Canal = "canal", Rail = "rail" }
}

kinds! {
    /// One of the six industries (B1.2).
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Industry {
        Cotton = "cotton",
        Manufacturer = "manufacturer",
        Pottery = "pottery",
        Coal = "coal",
        Iron = "iron",
        Brewery = "brewery",
    }
}

kinds! {
    /// What resource tiles hold and actions consume.
    pub enum Resource { Coal = "coal", Iron = "iron", Beer = "beer" }
}

impl Industry {
    /// What one of its tiles is called in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cotton => marked!("cotton mill"),
            Self::Manufacturer => marked!("manufacturer"),
            Self::Pottery => marked!("pottery"),
            Self::Coal => marked!("coal mine"),
            Self::Iron => marked!("iron works"),
            Self::Brewery => marked!("brewery"),
        }
    }

    /// Its [name](Self::name) in the reader's language.
    pub fn noun(self) -> &'static str {
        translated(self.name())
    }

    /// What its tiles hold, or `None` for goods.
    pub const fn resource(self) -> Option<Resource> {
        match self {
            Self::Coal => Some(Resource::Coal),
            Self::Iron => Some(Resource::Iron),
            Self::Brewery => Some(Resource::Beer),
            Self::Cotton | Self::Manufacturer | Self::Pottery => None,
        }
    }

    /// Its tiles on a full mat, copies included, in the order in which they leave it.
    #[inline]
    pub fn mat(self) -> &'static [TileFace] {
        &components().mats[self]
    }

    /// The slots that accept it.
    #[inline]
    pub fn slots(self) -> Slots {
        components().accepting[self]
    }

    /// The slots that accept nothing else (B8.6).
    #[inline]
    pub(crate) fn sole_slots(self) -> Slots {
        components().accepting_only[self]
    }
}

impl Resource {
    /// The industry whose tiles hold it.
    pub const fn industry(self) -> Industry {
        match self {
            Self::Coal => Industry::Coal,
            Self::Iron => Industry::Iron,
            Self::Beer => Industry::Brewery,
        }
    }
}

/// What is printed on an industry tile and beside it on the mat.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct TileFace {
    pub industry: Industry,
    pub level: u8,
    /// How many copies a player has.
    pub count: u8,
    /// The pounds that it costs to build, besides its `coal` and `iron`.
    pub cost: u8,
    pub coal: u8,
    pub iron: u8,
    /// The barrels that selling it takes.
    pub beer: u8,
    cubes: u8,
    pub vp: u8,
    /// The income spaces that flipping it gives.
    pub income: u8,
    pub link_icons: u8,
    canal: bool,
    rail: bool,
    /// Whether it cannot be developed (B11.3).
    pub lightbulb: bool,
}

impl TileFace {
    /// Whether it may be built in that era (B8.4).
    pub const fn is_allowed_in(&self, era: Era) -> bool {
        match era {
            Era::Canal => self.canal,
            Era::Rail => self.rail,
        }
    }

    /// The cubes or barrels that it is built with (B8.8).
    pub const fn output(&self, era: Era) -> u8 {
        match (self.industry, era) {
            (Industry::Brewery, Era::Canal) => 1,
            (Industry::Brewery, Era::Rail) => 2,
            _ => self.cubes,
        }
    }

    /// The pounds that it raises in a shortfall (B13.4).
    pub const fn salvage(&self) -> u8 {
        self.cost / 2
    }
}

impl std::fmt::Display for TileFace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (industry, level) = (self.industry.noun(), self.level);
        f.write_str(&trc!("tile", "{industry} {level}", industry, level))
    }
}

impl std::fmt::Debug for TileFace {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {}", self.industry.name(), self.level)
    }
}
