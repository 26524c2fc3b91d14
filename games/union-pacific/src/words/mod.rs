//! The game in words: the notation of records, and the sentences that players read.

pub(crate) mod describe;
pub(crate) mod effects;
pub(crate) mod narrate;
pub(crate) mod notation;
pub(crate) mod prompts;
pub(crate) mod summary;

use parlour_framework::language::all_of;
use parlour_framework::{marked, trc};

use crate::{Share, Shares};

/// The name of the third player of a game for two (U10).
pub(crate) const IMAGINARY_PLAYER: &str = marked!("The imaginary player");

/// An amount, such as "$7M".
pub fn millions(amount: impl std::fmt::Display) -> String {
    trc!("millions of dollars", "${amount}M", amount)
}

/// Shares by kind, such as "2 Miami Southern and 1 Union Pacific", or "none".
fn some(shares: Shares) -> String {
    let counted = |share: Share| {
        trc!("shares", "{count} {company}", count = shares[share], company = share.name())
    };
    if shares.is_empty() {
        trc!("shares", "none").into()
    } else {
        all_of(shares.kinds().iter().map(counted))
    }
}

/// A place, such as "second", counted from 1.
pub fn ordinal(place: usize) -> &'static str {
    match place {
        1 => trc!("ordinal", "first"),
        2 => trc!("ordinal", "second"),
        3 => trc!("ordinal", "third"),
        4 => trc!("ordinal", "fourth"),
        5 => trc!("ordinal", "fifth"),
        6 => trc!("ordinal", "sixth"),
        7 => trc!("ordinal", "seventh"),
        _ => trc!("ordinal", "last"),
    }
}
