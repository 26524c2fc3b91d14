//! The game in words: the notation of records, and the sentences that players read.

pub(crate) mod describe;
pub(crate) mod effects;
pub(crate) mod narrate;
pub(crate) mod notation;
pub(crate) mod prompts;
pub(crate) mod summary;

use parlour_framework::text::series;

use crate::{Share, Shares};

/// The name of the third player of a game for two (U10).
pub(crate) const IMAGINARY_PLAYER: &str = "The imaginary player";

/// An amount, such as "$7M".
pub fn millions(amount: impl std::fmt::Display) -> String {
    format!("${amount}M")
}

/// Shares by kind, such as "2 Miami Southern and 1 Union Pacific", or "none".
fn some(shares: Shares) -> String {
    let counted = |share: Share| format!("{} {}", shares[share], share.name());
    if shares.is_empty() {
        "none".into()
    } else {
        series(shares.kinds().iter().map(counted), "and")
    }
}

/// A place, such as "second", counted from 1.
pub fn ordinal(place: usize) -> &'static str {
    const WORDS: [&str; 7] = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
    WORDS.get(place.wrapping_sub(1)).unwrap_or(&"last")
}
