//! The built-in games: one line each, in the launcher's order.

use crate::Parlour;

#[rustfmt::skip]
pub(crate) fn built_in() -> Parlour {
    Parlour::empty()
        .game_with_table(brass_birmingham::ENTRY, crate::tables::brass::BrassTable::default)
        .game_with_table(union_pacific::ENTRY, crate::tables::union_pacific::UnionPacificTable::default)
        .game_with_table(hearts::ENTRY, crate::tables::hearts::HeartsTable::default)
}
