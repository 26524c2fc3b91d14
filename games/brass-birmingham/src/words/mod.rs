//! The game in plain words: prompts, labels, the log, hints and the text view.

mod describe;
mod effects;
mod log;
mod prompt;
mod summary;

pub(crate) use describe::{describe, stage};
pub(crate) use effects::effects;
pub(crate) use log::narrate;
pub(crate) use prompt::{awaited, card_use, label, prompt};
pub(crate) use summary::summary;

use parlour_framework::text::capitalised;
use parlour_framework::{tr, trc, trn};

use crate::{Action, Bonus, Era, MerchantTile, Resource};

impl Action {
    /// What it is called at the table: "Build".
    pub fn name(self) -> &'static str {
        match self {
            Self::Build => trc!("action", "Build"),
            Self::Network => trc!("action", "Network"),
            Self::Sell => trc!("action", "Sell"),
            Self::Develop => trc!("action", "Develop"),
            Self::Loan => trc!("action", "Loan"),
            Self::Scout => trc!("action", "Scout"),
            Self::Pass => trc!("action", "Pass"),
        }
    }
}

impl Era {
    /// What it is called, as in "the canal era ends".
    pub fn name(self) -> &'static str {
        match self {
            Self::Canal => tr!("canal era"),
            Self::Rail => tr!("rail era"),
        }
    }
}

impl Resource {
    /// What it is called, as in "buys coal".
    pub fn name(self) -> &'static str {
        match self {
            Self::Coal => tr!("coal"),
            Self::Iron => tr!("iron"),
            Self::Beer => tr!("beer"),
        }
    }

    /// That many cubes or barrels of it: "2 coal".
    pub fn amount(self, number: u8) -> String {
        trc!("cubes or barrels", "{number} {resource}", number, resource = self.name())
    }
}

impl Bonus {
    /// What it gives, as in "gains 4 VP".
    pub fn name(self) -> String {
        match self {
            Self::Vp(vp) => tr!("{vp} VP", vp),
            Self::Money(money) => format!("£{money}"),
            Self::Income(spaces) => trn!("{n} income space", "{n} income spaces", n = spaces),
            Self::Develop => tr!("a free develop").into(),
        }
    }
}

impl MerchantTile {
    /// What it buys, as in "buys cotton".
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => trc!("wares", "all goods"),
            Self::Cotton => trc!("wares", "cotton"),
            Self::Manufacturer => trc!("wares", "manufactured goods"),
            Self::Pottery => trc!("wares", "pottery"),
            Self::Blank => trc!("wares", "nothing"),
        }
    }
}

/// A tile and where it lies: "pottery 1 in Stafford".
fn located(tile: impl std::fmt::Display, place: &str) -> String {
    tr!("{tile} in {place}", tile, place)
}

/// A sum that may be negative, with the sign before the pound.
fn pounds(sum: i16) -> String {
    format!("{}£{}", if sum < 0 { "-" } else { "" }, sum.unsigned_abs())
}
