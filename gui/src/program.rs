//! The program: its games, and the window that plays them.

use parlour_framework::{Catalogue, Entry, Game};

use crate::Table;
use crate::editor::FileEditor;
use crate::languages::{Added, Languages};
use crate::listing::{Listing, Listings};

/// The games that a program offers.
///
/// ```no_run
/// parlour::Parlour::new().open_window(None, None)?;
/// # Ok::<(), parlour::WindowError>(())
/// ```
#[derive(Clone)]
pub struct Parlour {
    pub(crate) games: Listings,
    pub(crate) languages: Languages,
    /// The command of the outside bot that the window offers, and its time for one answer.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) outside_bot: Option<(String, std::time::Duration)>,
}

impl Parlour {
    /// A program with no games yet.
    pub fn empty() -> Self {
        Self {
            games: Listings::default(),
            languages: Languages::default(),
            #[cfg(not(target_arch = "wasm32"))]
            outside_bot: None,
        }
    }

    /// Adds a game that is played on the generic table. It replaces any with the same id.
    #[must_use]
    pub fn game(self, entry: Entry) -> Self {
        self.list(Listing::plain(entry))
    }

    /// Adds a game with a table of its own, which `table` makes each time that a game is opened:
    /// `.game_with_table(hearts::ENTRY, HeartsTable::default)`. Panics unless `entry` is `G`'s.
    #[must_use]
    pub fn game_with_table<G: Game, T: Table<G>>(self, entry: Entry, table: fn() -> T) -> Self {
        assert_eq!(entry.info.id, G::INFO.id, "the table is for another game");
        self.list(Listing::with_table(entry, table))
    }

    /// Adds the translation of a crate outside Parlour's source, as the text of a PO file:
    /// `.translation("nl", "my-game", include_str!("nl.po"))`.
    #[must_use]
    pub fn translation(
        mut self,
        code: &'static str,
        crate_name: &'static str,
        po: &'static str,
    ) -> Self {
        self.languages.add(Added { code, domain: crate_name, po });
        self
    }

    /// Gives the game that was added last an editor for one of its file options.
    pub(crate) fn with_editor(mut self, editor: FileEditor) -> Self {
        self.games.add_editor(editor);
        self
    }

    fn list(mut self, listing: Listing) -> Self {
        self.games.add(listing);
        self
    }

    /// The games, as the framework knows them.
    pub fn catalogue(&self) -> Catalogue {
        self.games.catalogue()
    }
}
