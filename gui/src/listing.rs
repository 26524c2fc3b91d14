//! A game as the program offers it.

use std::sync::{Arc, OnceLock};

use egui::{Painter, Rect};
use parlour_framework::client::{Client, Source};
use parlour_framework::{Catalogue, Entry, Game, RecordError};

use crate::client::Host;
use crate::editor::FileEditor;
use crate::table::Table;
use crate::tables::described::Cover;

type Opener = dyn Fn(Source<'_>) -> Result<Host, RecordError>;

/// A game, and its own table if it has one.
#[derive(Clone)]
pub struct Listing {
    pub entry: Entry,
    picture: fn(&Painter, Rect) -> bool,
    pub icon: fn(&Painter, Rect, &str) -> bool,
    pub editor: Option<FileEditor>,
    open: Arc<Opener>,
    cover: Arc<OnceLock<Option<Cover>>>,
}

impl Listing {
    pub fn plain(entry: Entry) -> Self {
        Self {
            entry,
            picture: |_, _| false,
            icon: |_, _, _| false,
            cover: Arc::default(),
            editor: None,
            open: Arc::new(move |source| entry.client(source).map(Host::plain)),
        }
    }

    pub fn with_table<G: Game, T: Table<G>>(entry: Entry, table: fn() -> T) -> Self {
        Self {
            entry,
            picture: T::picture,
            icon: T::icon,
            cover: Arc::default(),
            editor: None,
            open: Arc::new(move |source| Ok(Host::with_table(Client::<G>::open(source)?, table()))),
        }
    }

    /// Paints the game's picture, or its described table. False if it has neither.
    pub fn paint(&self, painter: &Painter, rect: Rect) -> bool {
        if (self.picture)(painter, rect) {
            return true;
        }
        let cover = self.cover.get_or_init(|| Cover::of(&self.entry));
        cover.as_ref().inspect(|cover| cover.paint(painter, rect)).is_some()
    }

    /// A client of that game, at its table.
    pub fn open(&self, source: Source<'_>) -> Result<Host, RecordError> {
        (self.open)(source)
    }
}

/// The games, in the launcher's order.
#[derive(Clone, Default)]
pub struct Listings(Vec<Listing>);

impl Listings {
    /// Adds a game in place of any with the same id.
    pub fn add(&mut self, listing: Listing) {
        self.0.retain(|listed| listed.entry.info.id != listing.entry.info.id);
        self.0.push(listing);
    }

    /// Gives an editor to the game that was added last.
    pub fn add_editor(&mut self, editor: FileEditor) {
        if let Some(listing) = self.0.last_mut() {
            listing.editor = Some(editor);
        }
    }

    pub fn all(&self) -> &[Listing] {
        &self.0
    }

    /// The game with that id, or an error that lists the ids.
    pub fn find(&self, id: &str) -> Result<&Listing, RecordError> {
        let id = self.catalogue().entry(id)?.info.id;
        let found = self.0.iter().find(|listed| listed.entry.info.id == id);
        Ok(found.expect("the catalogue is made of the listings"))
    }

    pub fn catalogue(&self) -> Catalogue {
        Catalogue::new(self.0.iter().map(|listed| listed.entry))
    }
}
