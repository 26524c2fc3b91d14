//! The screen that online play starts from: a name, a link to join, a table to make, and my tables.

use egui::{Button, DragValue, Key, RichText, TextEdit, Ui, vec2};
use parlour_framework::language::{all_of, translated};
use parlour_framework::{Record, tr, trc};
use parlour_server::protocol::limits::NAME_CHARS;

use super::my_servers::MyServers;
use super::{my_tables, words};
use crate::listing::{Listing, Listings};
use crate::net::{Client, Link, Origin};
use crate::online::{Errand, Online, TableList};
use crate::platform::{IN_BROWSER, Waker};
use crate::shell::command::Command;
use crate::shell::layout::{card, column, explain, two_columns};
use crate::shell::picture;
use crate::shell::settings::Settings;
use crate::widgets::{self, Theme};

fn no_server() -> &'static str {
    tr!("This copy of Parlour has no server. To make a table, open the address of your club's \
         server in your browser.")
}

#[derive(Default)]
pub(crate) struct Lobby {
    /// A saved game that is to go on online.
    record: Option<Box<Record>>,
    /// What has been pasted.
    link: String,
    /// What is wrong with what has been typed.
    fault: Option<String>,
    needs_name: bool,
    /// The listed tables of the chosen server.
    listed: Option<TableList>,
    shows_all: bool,
    servers: MyServers,
}

/// What the lobby works with in one frame.
struct Parts<'a> {
    online: &'a mut Online,
    games: &'a Listings,
    settings: &'a mut Settings,
    commands: &'a mut Vec<Command>,
}

impl Lobby {
    pub fn new(record: Option<Box<Record>>) -> Self {
        Self { record, ..Self::default() }
    }

    /// A lobby with the link pasted, and the errand that follows it unless a name is needed first.
    pub fn with_link(link: &str, online: &Online, name: &str) -> (Self, Option<Errand>) {
        let mut lobby = Self { link: link.to_owned(), ..Self::default() };
        let errand = lobby.follow_link(online, name);
        (lobby, errand)
    }

    pub fn is_busy(&self, online: &Online) -> bool {
        online.my_tables().iter().chain(&self.listed).any(TableList::is_loading)
    }

    pub fn tick(&mut self, now: f64, waker: &Waker) {
        self.listed.iter_mut().for_each(|list| list.tick(now, 5.0, waker));
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        online: &mut Online,
        games: &Listings,
        settings: &mut Settings,
        commands: &mut Vec<Command>,
    ) {
        let parts = &mut Parts { online, games, settings, commands };
        column(ui, 1160.0, 660.0, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(widgets::heading(tr!("Play online"), 28.0));
                self.status(ui, parts.online);
            });
            ui.add_space(4.0);
            two_columns(ui, |ui, is_first| {
                if is_first {
                    card(ui, tr!("You, and a table to join"), |ui| self.join(ui, parts));
                    card(ui, tr!("Make a table"), |ui| self.make(ui, parts));
                    let back = Button::new(tr!("Back to the launcher")).min_size(vec2(0.0, 30.0));
                    parts.commands.extend(ui.add(back).clicked().then_some(Command::Launcher));
                } else {
                    card(ui, tr!("My tables"), |ui| self.my_tables(ui, parts));
                    self.listed_tables(ui, parts);
                    if !parts.online.my_tables().is_empty() {
                        card(ui, tr!("My servers"), |ui| self.servers.show(ui, parts.online));
                    }
                }
            });
        });
    }

    /// One line, so that nothing under it moves when it changes.
    fn status(&self, ui: &mut Ui, online: &Online) {
        match self.fault.as_ref().or(online.failure.as_ref()) {
            _ if online.is_on_errand() => ui.label(tr!("Calling the server…")),
            Some(fault) => ui.colored_label(Theme::of(ui.ctx()).bad, fault),
            None => ui.weak(tr!(
                "With distant friends, live or over days. There is no sign-up: a name is enough."
            )),
        };
    }

    fn has_name(&mut self, name: &str) -> bool {
        self.needs_name = name.trim().is_empty();
        self.fault = self
            .needs_name
            .then(|| tr!("First type the name that the others will see.").to_owned());
        !self.needs_name
    }

    fn follow_link(&mut self, online: &Online, name: &str) -> Option<Errand> {
        let link =
            self.link.parse::<Link>().map_err(|error| self.fault = Some(error.to_string())).ok()?;
        self.fault = None;
        match link {
            Link::Table { origin, table, seat_key } => {
                let link = Link::Table { origin: online.own_origin(&origin), table, seat_key };
                self.has_name(name).then_some(Errand::Follow(link))
            }
            identity => {
                self.link.clear();
                Some(Errand::Follow(identity))
            }
        }
    }

    fn join(&mut self, ui: &mut Ui, parts: &mut Parts<'_>) {
        let entered = |field: &egui::Response| {
            field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
        };
        let name = TextEdit::singleline(&mut parts.settings.name)
            .char_limit(NAME_CHARS)
            .desired_width(ui.available_width().min(314.0) - 94.0);
        let name = labelled(ui, tr!("Your name"), |ui| widgets::field(ui, tr!("Your name"), name));
        if std::mem::take(&mut self.needs_name) {
            name.request_focus();
        }
        if name.changed() {
            self.fault = None;
        }
        let asked = labelled(ui, trc!("web address", "Link"), |ui| {
            let link = TextEdit::singleline(&mut self.link)
                .hint_text(tr!("Paste the link that you were sent"));
            let join = trc!("table", "Join");
            let width = ui.available_width() - (words::button_width(ui, join) + 20.0).max(66.0);
            let link = widgets::field(ui, trc!("web address", "Link"), link.desired_width(width));
            let pasted = link.changed()
                && ui.input(|input| {
                    input.events.iter().any(|event| matches!(event, egui::Event::Paste(_)))
                });
            let join =
                ui.add(widgets::primary(Theme::of(ui.ctx()), join).min_size(vec2(0.0, 27.0)));
            join.clicked() || entered(&link) || pasted
        });
        if asked || (entered(&name) && !self.link.is_empty()) {
            parts
                .commands
                .extend(self.follow_link(parts.online, &parts.settings.name).map(Command::Errand));
        }
    }

    /// The server that a new table goes on.
    fn server(parts: &Parts<'_>) -> Result<Origin, String> {
        match &parts.online.hosting {
            Some(hosting) => Ok(hosting.own.clone()),
            None if IN_BROWSER => parts.online.home().ok_or_else(|| no_server().to_owned()),
            None if parts.settings.server.trim().is_empty() => {
                Err(tr!("First type a server's address, or host from this computer.").to_owned())
            }
            None => parts
                .settings
                .server
                .parse()
                .map_err(|_| tr!("That is not a server's address.").to_owned()),
        }
    }

    fn make(&mut self, ui: &mut Ui, parts: &mut Parts<'_>) {
        if IN_BROWSER && parts.online.home().is_none() {
            return explain(ui, no_server());
        }
        let mut is_typing = false;
        if parts.online.hosting.is_none() && !IN_BROWSER {
            let address = TextEdit::singleline(&mut parts.settings.server)
                .hint_text(tr!("The address of your club's server"));
            is_typing = labelled(ui, tr!("Server"), |ui| {
                widgets::field(
                    ui,
                    tr!("Server"),
                    address.char_limit(200).desired_width(ui.available_width() - 12.0),
                )
                .has_focus()
            });
        }
        if !IN_BROWSER {
            hosting(ui, parts);
            ui.separator();
        }
        let server = Self::server(parts);
        // Half an address must not be called.
        if !is_typing
            && self.listed.as_ref().map(|list| list.client.origin()) != server.as_ref().ok()
        {
            self.listed =
                server.clone().ok().map(|origin| TableList::listed(Client::new(origin, None)));
            ui.ctx().request_repaint();
        }
        let is_offered = |game: &&Listing| {
            game.entry.plays_online()
                && self.record.as_ref().is_none_or(|record| record.game() == game.entry.info.id)
        };
        let games: Vec<&Listing> = parts.games.all().iter().filter(is_offered).collect();
        let across = ((ui.available_width() / 160.0) as usize).max(1);
        let width = (ui.available_width() + 8.0) / across as f32 - 8.5;
        let mut chosen = None;
        for games in games.chunks(across) {
            ui.horizontal_top(|ui| {
                for game in games {
                    chosen = chosen.or(game_button(ui, game, width, self.record.is_some())
                        .then_some(game.entry.info.id));
                }
            });
        }
        if let Some(id) = chosen.filter(|_| self.has_name(&parts.settings.name)) {
            match server {
                Ok(origin) => {
                    parts.commands.push(Command::SetUpOnline(id, origin, self.record.clone()))
                }
                Err(fault) => self.fault = Some(fault),
            }
        }
    }

    fn my_tables(&mut self, ui: &mut Ui, parts: &mut Parts<'_>) {
        if let Some(errand) =
            my_tables::mine(ui, parts.online.my_tables(), parts.games, &mut self.shows_all)
        {
            self.fault = None;
            parts.commands.push(Command::Errand(errand));
        }
    }

    fn listed_tables(&mut self, ui: &mut Ui, parts: &mut Parts<'_>) {
        let Some(list) =
            self.listed.as_ref().filter(|list| !list.tables.is_empty() || list.failure.is_some())
        else {
            return;
        };
        let mut chosen = None;
        card(ui, &tr!("Listed at {server}", server = list.client.origin().short()), |ui| {
            if let Some(failure) = &list.failure {
                ui.weak(failure.to_string());
            }
            chosen = my_tables::listed(ui, list, parts.games);
        });
        parts
            .commands
            .extend(chosen.filter(|_| self.has_name(&parts.settings.name)).map(Command::Errand));
    }
}

/// The game's picture over a button that sets up a table of it. True when either is clicked.
fn game_button(ui: &mut Ui, game: &Listing, width: f32, is_resumed: bool) -> bool {
    let name = translated(game.entry.info.name);
    let (words, purpose) = if is_resumed {
        (tr!("Go on with my game"), tr!("Go on online with {game}", game = name))
    } else {
        (name, tr!("Make a table of {game}", game = name))
    };
    let shown = ui.vertical(|ui| {
        let (rect, cover) = ui.allocate_exact_size(vec2(width, width * 0.42), egui::Sense::CLICK);
        cover.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Image,
                true,
                tr!("Picture of {game}", game = name),
            )
        });
        picture::paint(ui.painter(), rect, game);
        ui.add_space(-4.0);
        let button = widgets::sized(
            ui,
            [width, 28.0],
            widgets::primary(Theme::of(ui.ctx()), words).truncate(),
        );
        button.accessible_name(purpose).clicked() || cover.clicked()
    });
    shown.inner
}

fn labelled<R>(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let line = ui.horizontal(|ui| {
        ui.set_min_height(28.0);
        let label = ui.label(label);
        ui.add_space((74.0 - label.rect.width()).max(0.0));
        contents(ui)
    });
    line.inner
}

fn hosting(ui: &mut Ui, parts: &mut Parts<'_>) {
    let Some(hosting) = &parts.online.hosting else {
        ui.horizontal_wrapped(|ui| {
            let label = ui.label(trc!("in place of a server", "Or"));
            if ui.available_width() > 380.0 {
                ui.add_space((74.0 - label.rect.width()).max(0.0));
            }
            parts.commands.extend(
                ui.button(tr!("Host from this computer")).clicked().then_some(Command::Host(true)),
            );
            let label = ui.weak(tr!("on port"));
            ui.add(DragValue::new(&mut parts.settings.port).speed(0)).labelled_by(label.id);
        });
        ui.add_space(3.0);
        return explain(
            ui,
            tr!(
                "Hosting opens that port to your local network, for as long as this window is open."
            ),
        );
    };
    let place = match &hosting.shared[..] {
        [] => tr!("This computer is hosting, but it is on no network.").to_owned(),
        shared => tr!(
            "This computer is hosting at {addresses}.",
            addresses = all_of(shared.iter().map(Origin::short))
        ),
    };
    let stop = |ui: &mut Ui| ui.button(tr!("Stop hosting")).clicked();
    let (_, stopped) =
        egui::Sides::new().shrink_left().wrap().show(ui, |ui| ui.strong(place), stop);
    parts.commands.extend(stopped.then_some(Command::Host(false)));
    let exposure = tr!(
        "Make a table, and send its link to friends on your network. Anyone who can reach that port \
                    can make tables and play, and can reach nothing else on this computer. Nothing is encrypted. \
                    Games pause when you close this window, and go on when you host again."
    );
    ui.label(RichText::new(exposure).size(13.0).weak());
}
