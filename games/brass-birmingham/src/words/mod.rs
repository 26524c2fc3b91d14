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

use crate::{Bonus, MerchantTile};

impl Bonus {
    /// What it gives, as in "gains 4 VP".
    pub fn name(self) -> String {
        match self {
            Self::Vp(vp) => format!("{vp} VP"),
            Self::Money(money) => format!("£{money}"),
            Self::Income(spaces) => format!("{spaces} income spaces"),
            Self::Develop => "a free develop".into(),
        }
    }
}

impl MerchantTile {
    /// What it buys, as in "buys cotton".
    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "all goods",
            Self::Cotton => "cotton",
            Self::Manufacturer => "manufactured goods",
            Self::Pottery => "pottery",
            Self::Blank => "nothing",
        }
    }
}

/// A sum that may be negative, with the sign before the pound.
fn pounds(sum: i16) -> String {
    format!("{}£{}", if sum < 0 { "-" } else { "" }, sum.unsigned_abs())
}
