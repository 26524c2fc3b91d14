//! The built-in games: one line each, in the launcher's order.

use crate::Parlour;

#[rustfmt::skip]
pub(crate) fn built_in() -> Parlour {
    Parlour::empty()
        .game(union_pacific::ENTRY)
        .game(hearts::ENTRY)
}
