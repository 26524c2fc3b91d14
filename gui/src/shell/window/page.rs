//! What a web page asks of the window.

use std::path::Path;

use parlour_framework::text::one_line;

use super::{Screen, Window};
use crate::client::SAVES;
use crate::net::Link;
use crate::online::Errand;
use crate::shell::command::{Command, EditorCommand};
use crate::shell::launcher::Launcher;
use crate::shell::settings::Settings;

/// A screen, as far as an address can lead back to it. Games are named by their ids.
#[derive(Clone, PartialEq)]
pub(crate) enum Place {
    Launcher,
    SetUp(String),
    Editor(String),
    /// With the name of its save, once it has one.
    Game(Option<String>),
    Results,
    Lobby,
    SetUpOnline(String),
    /// The link of a table, a seat or an identity.
    Link(String),
}

impl Window {
    pub(crate) fn place(&mut self) -> Place {
        match &mut self.screen {
            Screen::Launcher(_) => Place::Launcher,
            Screen::NewGame(form) if form.is_online() => Place::SetUpOnline(form.id().to_owned()),
            Screen::NewGame(form) => Place::SetUp(form.id().to_owned()),
            Screen::Editor(editing) => Place::Editor(editing.form.id().to_owned()),
            Screen::Refused(_) => Place::Game(None),
            Screen::Results(_) => Place::Results,
            Screen::Lobby(_) => Place::Lobby,
            Screen::Room(room) => Place::Link(room.table.link().to_string()),
            Screen::Table(session) => match session.online_table() {
                Some(table) => Place::Link(table.link().to_string()),
                None => {
                    let name = session.save_key().and_then(Path::file_stem);
                    Place::Game(name.map(|name| name.to_string_lossy().into_owned()))
                }
            },
        }
    }

    pub(crate) fn go_to(&mut self, ctx: &egui::Context, place: Place) {
        let id = |game: &str| self.games.find(game).ok().map(|listing| listing.entry.info.id);
        let (home, wanted) = (self.online.home(), place.clone());
        let game = match &place {
            Place::SetUp(game) | Place::Editor(game) | Place::SetUpOnline(game) => id(game),
            _ => None,
        };
        let open_editor = Command::Editor(EditorCommand::Open);
        let commands = match (self.place(), place, game) {
            (here, ..) if here == wanted => Vec::new(),
            // The setup stays as it was filled in.
            (Place::Editor(own), Place::SetUp(game), _) if own == game => {
                vec![Command::Editor(EditorCommand::Close(None))]
            }
            (Place::SetUp(own), Place::Editor(game), _) if own == game => vec![open_editor],
            (_, Place::SetUp(_), Some(id)) => vec![Command::SetUp(id)],
            (_, Place::Editor(_), Some(id)) => vec![Command::SetUp(id), open_editor],
            (_, Place::SetUpOnline(_), Some(id))
                if let Some(home) = home.filter(|_| !self.settings.name.trim().is_empty()) =>
            {
                vec![Command::SetUpOnline(id, home, None)]
            }
            (_, Place::Lobby | Place::SetUpOnline(_), _) => vec![Command::Lobby(None)],
            (_, Place::Results, _) => vec![Command::Results],
            (_, Place::Game(Some(name)), _) => vec![self.continuing(&name)],
            (_, Place::Link(link), _) => return self.open_link(&link),
            _ => vec![Command::Launcher],
        };
        for command in commands {
            self.obey(ctx, command);
        }
    }

    /// A game that could not be saved is further on than its save.
    fn continuing(&self, name: &str) -> Command {
        let key = Path::new(SAVES).join(format!("{}.json", one_line(name, 200)));
        let unsaved = self.unsaved.iter().position(|session| session.save_key() == Some(&key));
        unsaved.map_or(Command::Continue(key), Command::Resume)
    }

    /// A page can call only the server that it came from, so a link to another is opened there.
    /// False if the errand is for this one.
    pub(super) fn send_elsewhere(&mut self, errand: &Errand) -> bool {
        let origin = errand.origin();
        if self.online.home().as_ref() == Some(origin) {
            return false;
        }
        let address = match errand {
            Errand::Follow(link) => link.to_string(),
            Errand::Visit { table, .. } => Link::to_table(origin, table).to_string(),
            Errand::Make { .. } => origin.to_string(),
        };
        if let Some(ctx) = self.platform.waker.window() {
            ctx.open_url(egui::OpenUrl::same_tab(address));
        }
        true
    }

    pub(crate) fn game_name(&self) -> Option<&'static str> {
        match &self.screen {
            Screen::Table(session) => Some(session.title()),
            Screen::Room(room) => Some(room.info.name),
            _ => None,
        }
    }

    /// At the online table on screen, or else at any of mine.
    pub(crate) fn is_my_turn(&mut self) -> bool {
        let table = match &mut self.screen {
            Screen::Table(session) => session.online_table(),
            _ => None,
        };
        table.map_or(self.online.waiting() > 0, |table| table.is_my_turn())
    }

    /// Whether closing the page would lose a game, a move or an editor's work.
    pub(crate) fn is_at_risk(&mut self) -> bool {
        !(self.unsaved.is_empty() && self.sending.is_empty())
            || match &mut self.screen {
                Screen::Table(session) => {
                    session.is_at_risk()
                        || session.online_table().is_some_and(|table| table.is_sending())
                }
                Screen::Editor(editing) => editing.editor.is_at_risk(),
                _ => false,
            }
    }

    /// Reads again what another tab has changed, so as not to write over it.
    pub(crate) fn take_in_stored(&mut self, key: &str) {
        match (key.split_once('/'), &mut self.screen) {
            (None, _) => self.settings = Settings::load(self.platform.storage.as_ref()).0,
            (Some(("identities", _)), _) => self.online.reload(),
            (Some((SAVES, _)), Screen::Launcher(launcher)) => *launcher = Launcher::default(),
            _ => {}
        }
    }

    /// For a new canvas, which has none of the old one's fonts.
    pub(crate) fn forget_graphics(&mut self) {
        self.has_fonts = false;
    }
}
