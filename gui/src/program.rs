//! The program: its games, and the window that plays them.

use std::path::Path;
use std::sync::Arc;

use egui::{Painter, Rect};
use parlour_framework::{Catalogue, Entry, Game};

use crate::shell::{Folders, Host, Native, Typed};
use crate::widgets::Theme;
use crate::{Table, Window};

/// The games that a program offers.
///
/// ```no_run
/// parlour::Parlour::new().open_window(None, None)?;
/// # Ok::<(), parlour::WindowError>(())
/// ```
#[derive(Clone)]
pub struct Parlour {
    pub(crate) games: Vec<Listing>,
}

/// A game, and its own table if it has one.
#[derive(Clone)]
pub(crate) struct Listing {
    pub entry: Entry,
    pub table: Option<Arc<dyn Fn() -> Box<dyn Host>>>,
    pub picture: fn(&Painter, Rect) -> bool,
    pub icon: fn(&Painter, Rect, &str) -> bool,
}

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// There is no screen to open it on.
    #[error("There is no display to open a window on")]
    NoDisplay,
    /// There is a screen, but the system refused, for this reason.
    #[error("The window cannot be opened: {0}")]
    Refused(String),
}

impl Default for Parlour {
    fn default() -> Self {
        Self::new()
    }
}

impl Parlour {
    /// A program with the built-in games.
    pub fn new() -> Self {
        crate::catalogue::built_in()
    }

    /// A program with no games yet.
    pub fn empty() -> Self {
        Self { games: Vec::new() }
    }

    /// Adds a game that is played on the generic table. It replaces any with the same id.
    #[must_use]
    pub fn game(self, entry: Entry) -> Self {
        self.list(Listing { entry, table: None, picture: |_, _| false, icon: |_, _, _| false })
    }

    /// Adds a game with a table of its own, which `table` makes each time that a game is opened:
    /// `.game_with_table(hearts::ENTRY, HeartsTable::default)`. Panics unless `entry` is `G`'s.
    #[must_use]
    pub fn game_with_table<G: Game, T: Table<G>>(self, entry: Entry, table: fn() -> T) -> Self {
        assert_eq!(entry.info.id, G::INFO.id, "the table is for another game");
        let host = move || Box::new(Typed::<G, T>::new(table())) as Box<dyn Host>;
        self.list(Listing {
            entry,
            table: Some(Arc::new(host)),
            picture: T::picture,
            icon: T::icon,
        })
    }

    fn list(mut self, listing: Listing) -> Self {
        self.games.retain(|listed| listed.entry.info.id != listing.entry.info.id);
        self.games.push(listing);
        self
    }

    pub(crate) fn listing(&self, id: &str) -> Option<&Listing> {
        self.games.iter().find(|listed| listed.entry.info.id == id)
    }

    /// The games, as the framework knows them.
    pub fn catalogue(&self) -> Catalogue {
        Catalogue::new(self.games.iter().map(|listed| listed.entry))
    }

    /// Opens the window and returns when it is closed. It starts at the launcher, or at the table
    /// of the record in `file`, after at most `until` moves. A refused file is shown in the window.
    pub fn open_window(
        &self,
        file: Option<&Path>,
        until: Option<usize>,
    ) -> Result<(), WindowError> {
        let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let needs_server = cfg!(all(unix, not(target_os = "macos")));
        if needs_server && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set) {
            return Err(WindowError::NoDisplay);
        }
        let mut window = Window::new(self.clone(), Folders::of_user());
        if let Some(file) = file {
            window.open(file, until);
        }
        let viewport = egui::ViewportBuilder::default()
            .with_app_id("parlour")
            .with_icon(icon())
            .with_inner_size([1280.0, 720.0])
            .with_min_inner_size([800.0, 500.0]);
        let options = eframe::NativeOptions { viewport, ..Default::default() };
        let outcome =
            eframe::run_native("Parlour", options, Box::new(|_| Ok(Box::new(Native(window)))));
        outcome.map_err(|error| match error {
            eframe::Error::WinitEventLoop(_) => WindowError::NoDisplay,
            other => WindowError::Refused(other.to_string()),
        })
    }

    /// The window's contents without a window, for tests and benchmarks. It keeps `settings.json`
    /// and `saves/` in `folder`.
    pub fn window(&self, folder: &Path) -> Window {
        Window::new(self.clone(), Folders::within(folder))
    }
}

/// A brass lozenge on walnut, for the task bar.
fn icon() -> egui::IconData {
    const SIDE: u32 = 64;
    let pixel = |at: u32| {
        let from_centre = |place: u32| (place as f32 - 31.5).abs();
        let (x, y) = (from_centre(at % SIDE), from_centre(at / SIDE));
        let reach = x * 1.3 + y;
        let brass = (13.0 - reach).max(2.5 - (reach - 22.0).abs()).clamp(0.0, 1.0);
        let [r, g, b, _] = Theme::DARK.raised.lerp_to_gamma(Theme::DARK.accent, brass).to_array();
        let outside_corner = (x - 20.0).max(0.0).hypot((y - 20.0).max(0.0)) - 11.0;
        [r, g, b, ((1.0 - outside_corner).clamp(0.0, 1.0) * 255.0) as u8]
    };
    egui::IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
