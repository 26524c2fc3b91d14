//! The built-in games: one line each, in the launcher's order.

use crate::Parlour;

impl Parlour {
    /// A program with the built-in games.
    pub fn new() -> Self {
        built_in()
    }
}

impl Default for Parlour {
    fn default() -> Self {
        Self::new()
    }
}

#[rustfmt::skip]
fn built_in() -> Parlour {
    Parlour::empty()
        .game_with_table(brass_birmingham::ENTRY, crate::tables::brass::BrassTable::default)
        .game_with_table(union_pacific::ENTRY, crate::tables::union_pacific::UnionPacificTable::default)
        .with_editor(crate::tables::union_pacific::MAP_EDITOR)
        .game_with_table::<hearts::Hearts, _>(hearts::ENTRY, crate::tables::hearts::HeartsTable::default)
        .game(reversi::ENTRY)
        .game(liars_dice::ENTRY)
        .game_with_table::<hearts::house::HouseHearts, _>(hearts::house::ENTRY, crate::tables::hearts::HeartsTable::default)
}
