//! The program's window on a desktop.

use std::path::Path;
use std::time::Duration;

use crate::languages::Choice;
use crate::platform::desktop::{self, Disk};
use crate::shell::Native;
use crate::{Parlour, Window, WindowError};

impl Parlour {
    /// Opens the window and returns when it is closed. It starts at the launcher, or at the table
    /// of the record in `file`, after at most `until` moves. A refused file is shown in the window.
    pub fn open_window(
        &self,
        file: Option<&Path>,
        until: Option<usize>,
    ) -> Result<(), WindowError> {
        crate::display::open(|| {
            let mut window = self.users_window();
            if let Some(file) = file {
                window.open(file, until);
            }
            Native(window)
        })
    }

    /// Opens the window at the table of an online link.
    pub(crate) fn open_window_at(&self, link: &str) -> Result<(), WindowError> {
        crate::display::open(|| {
            let mut window = self.users_window();
            let _speaking = window.speak();
            window.open_link(link);
            Native(window)
        })
    }

    /// The window's contents without a window, for tests and benchmarks. It keeps `settings.json`
    /// and `saves/` in `folder`, and is in English unless those settings say otherwise.
    pub fn window(&self, folder: &Path) -> Window {
        self.window_on(Disk::within(folder), &[])
    }

    /// What `--bot exec:COMMAND` does, for tests.
    #[doc(hidden)]
    #[must_use]
    pub fn outside_bot(self, command: &str, time_limit: Duration) -> Self {
        Self { outside_bot: Some((command.to_owned(), time_limit)), ..self }
    }

    fn users_window(&self) -> Window {
        self.window_on(Disk::of_user(), &sys_locale::get_locales().collect::<Vec<_>>())
    }

    fn window_on(&self, disk: Disk, preferred: &[String]) -> Window {
        let platform = desktop::platform(disk, self.catalogue(), self.outside_bot.clone());
        Window::new(self.games.clone(), Choice::new(self.languages.clone(), preferred), platform)
    }
}
