//! How the window goes from the lobby to a table, and tells the player what happens there.

use parlour_framework::language::translated;
use parlour_framework::text::one_line;
use parlour_framework::tr;
use parlour_server::protocol::Status;

use super::{Screen, Window};
use crate::online::{Errand, OnlineTable, Tidings, Update};
use crate::shell::command::Page;
use crate::shell::notice::Notice;
use crate::shell::online::{Lobby, Room, STACKED, happening};
use crate::shell::session::Session;

impl Window {
    /// Does what pasting the link in the lobby does.
    pub(crate) fn open_link(&mut self, link: &str) {
        let (lobby, errand) = Lobby::with_link(link, &self.online, &self.settings.name);
        self.go(Screen::Lobby(Box::new(lobby)));
        errand.into_iter().for_each(|errand| self.begin(errand));
    }

    pub(super) fn show_lobby(&mut self, lobby: Lobby) {
        self.online.refresh();
        self.online.failure = None;
        self.go(Screen::Lobby(Box::new(lobby)));
    }

    pub(super) fn begin(&mut self, errand: Errand) {
        #[cfg(target_arch = "wasm32")]
        if self.send_elsewhere(&errand) {
            return;
        }
        self.online.begin(errand, &self.settings.name, self.games.catalogue());
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn host(&mut self, on: bool) {
        (self.online.hosting, self.online.failure) = (None, None);
        if on {
            let database = self.platform.server_database.clone();
            match crate::online::Hosting::start(
                self.games.catalogue(),
                self.settings.port,
                database,
            ) {
                Ok(hosting) => self.online.hosting = Some(hosting),
                Err(reason) => self.online.failure = Some(reason),
            }
        }
        self.online.refresh();
    }

    pub(super) fn tick_online(&mut self, now: f64) {
        self.sending.retain_mut(Session::is_sending);
        match self.online.tick(now, matches!(self.screen, Screen::Lobby(_))) {
            Some(Update::Entered(table)) => self.enter(*table),
            Some(Update::Adopted(name)) => {
                self.settings.name = one_line(&name, 40);
                self.notice = Some(Notice::passing(tr!(
                    "This device now plays as {name}.",
                    name = self.settings.name
                )));
                self.save_settings();
            }
            Some(Update::Fault(fault)) => self.notice = Some(Notice::fault(fault)),
            None => {}
        }
        let table = match &mut self.screen {
            Screen::Lobby(lobby) => return lobby.tick(now, &self.platform.waker),
            Screen::Room(room) => {
                room.table.poll();
                Some(&mut room.table)
            }
            Screen::Table(session) => session.online_table(),
            _ => None,
        };
        for tidings in table.map(OnlineTable::take_tidings).unwrap_or_default() {
            self.hear(tidings);
        }
        if matches!(&self.screen, Screen::Room(room) if room.table.sight().status != Status::Waiting)
            && let Screen::Room(room) =
                std::mem::replace(&mut self.screen, Screen::Lobby(Box::default()))
        {
            self.enter(room.table);
        }
    }

    /// Shows the table's seats filling, or its game.
    fn enter(&mut self, table: OnlineTable) {
        let screen = self.games.find(table.game()).and_then(|listing| {
            if table.sight().status == Status::Waiting {
                return Ok(Screen::Room(Box::new(Room::new(table, listing.entry.info))));
            }
            let is_stacked = table.sight().stacked && table.sight().status == Status::Playing;
            let session = Session::online(listing, &self.platform, table)?;
            self.notice = is_stacked.then(|| Notice::passing(translated(STACKED)));
            Ok(Screen::Table(Box::new(session)))
        });
        match screen {
            Ok(screen) => self.go(screen),
            Err(error) => self.online.failure = Some(error.to_string()),
        }
        self.platform.waker.wake();
    }

    fn hear(&mut self, tidings: Tidings) {
        let shows_chat = matches!(self.screen, Screen::Room(_)) || self.drawer == Some(Page::Table);
        let text = match tidings {
            Tidings::Said(_) | Tidings::Told(_) if shows_chat => None,
            Tidings::Said(line) => Some(tr!(
                "{name}: {said}",
                name = one_line(&line.name, 40),
                said = one_line(&line.text, 90)
            )),
            Tidings::Told(notice) => happening(&notice, &notice.name),
            Tidings::Refused(reason) => Some(reason),
            Tidings::Gone => return self.show_lobby(Lobby::default()),
            Tidings::Rematch(client, table) => {
                self.show_lobby(Lobby::default());
                return self.begin(Errand::Visit { client, table });
            }
        };
        if let Some(text) = text {
            self.notice = Some(Notice::passing(text));
        }
    }
}
