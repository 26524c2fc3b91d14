//! The screen that sets a game up.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use egui::{Button, Label, RichText, Ui, vec2};
use parlour_framework::bots::BotKind;
use parlour_framework::language::{Language, sentences, translated};
use parlour_framework::{Catalogue, OptionKind, Player, Record, Seat, tr};
use rand::seq::SliceRandom;

use super::options::Options;
use crate::client::LocalGame;
use crate::editor::FileEditor;
use crate::listing::Listing;
use crate::online::Online;
use crate::platform::{Storage, UserFile};
use crate::shell::command::Command;
use crate::shell::layout::{column, explain, margin};
use crate::shell::online::{STACKED, Terms};
use crate::shell::seating::{COLOURS_KEY, palette_of};
use crate::shell::settings::{LastGame, Settings};
use crate::shell::sitter::Sitter;
use crate::shell::{picture, seating};
use crate::widgets::{self, Form, Palette, Screen, Theme, fonts};

const NAMES: [&str; 7] = ["Ada", "Brunel", "Clara", "Darwin", "Eliza", "Faraday", "Grace"];

pub(crate) struct NewGame {
    listing: Listing,
    count: usize,
    /// As many as the game can have, so that a smaller count forgets nobody.
    players: Vec<Player>,
    pub palette: Palette,
    options: Options,
    draw_seats: bool,
    hints: bool,
    /// Whether there is an outside bot to offer.
    has_program: bool,
    /// For a table on a server.
    terms: Option<Terms>,
    /// The setup that was last checked, the language then, and why it is refused.
    checked: Option<(Record, Language, Option<String>)>,
}

impl NewGame {
    fn new(listing: Listing, settings: &Settings) -> Self {
        let info = listing.entry.info;
        let bot = |at: usize| {
            Player::new(NAMES.get(at - 1).copied().unwrap_or_default(), Some(BotKind::Medium))
        };
        let players = [Player::new(&settings.name, None)]
            .into_iter()
            .chain((1..info.max_players).map(bot))
            .collect();
        let (count, mut options) =
            (4.clamp(info.min_players, info.max_players), Options::new(&listing.entry));
        options.recount(&listing.entry, None, count);
        Self {
            listing,
            count,
            players,
            palette: Palette::named([settings.colour.as_str()]),
            options,
            draw_seats: false,
            hints: true,
            has_program: false,
            terms: None,
            checked: None,
        }
    }

    /// The form as it was for the last game, or for the one whose `record` is to be played again.
    pub fn recalled(listing: Listing, settings: &Settings, record: Option<&Record>) -> Self {
        let mut form = Self::new(listing, settings);
        let mut last = settings.last_games.get(form.id()).cloned().unwrap_or_default();
        if let Some(record) = record.filter(|record| !record.seats.is_empty()) {
            (last.players, last.options) = (record.seats.clone(), record.setup.clone());
            last.colours = names_of(palette_of(record), 0..record.seats.len());
            last.no_hints = record.extra.get(LocalGame::HINTS) == Some(&false.into());
        }
        let entry = form.listing.entry;
        if (entry.info.min_players..=entry.info.max_players).contains(&last.players.len()) {
            form.options.recount(&entry, Some(form.count), last.players.len());
            form.options.recall(&last.options, form.listing.editor);
            (form.count, form.draw_seats, form.hints) =
                (last.players.len(), last.draw_seats, !last.no_hints);
            form.players[..form.count].clone_from_slice(&last.players);
            form.palette = Palette::named(last.colours.iter().map(String::as_str));
        }
        form
    }

    /// Seats the outside bot of the command line, or if there is none takes it out of its seats.
    pub fn with_program(mut self, has_program: bool) -> Self {
        self.has_program = has_program;
        self.players.iter_mut().for_each(|player| player.program &= has_program);
        let seated = &mut self.players[..self.count];
        if has_program
            && !seated.iter().any(|player| player.program)
            && let Some(player) = seated.iter_mut().find(|player| player.bot.is_some())
        {
            Sitter::Program.seat(player);
        }
        self
    }

    fn as_last_game(&self) -> LastGame {
        LastGame {
            players: self.players[..self.count].to_vec(),
            colours: names_of(self.palette, 0..self.count),
            options: self.options.values().clone(),
            draw_seats: self.draw_seats,
            no_hints: !self.hints,
        }
    }

    /// The form for an online table, whose seats are for people unless a saved game says otherwise.
    pub fn online(listing: Listing, settings: &Settings, mut terms: Terms) -> Self {
        let mut form = Self::new(listing, settings);
        form.players.fill(Player::default());
        (form.hints, form.palette) = (false, Palette::USUAL);
        terms.pace = settings.pace.seconds();
        if let Some(record) = &terms.record {
            let count = record.setup.get("players").and_then(|count| count.as_u64());
            form.count = count.map_or(form.count, |count| count as usize).min(form.players.len());
            form.players
                .iter_mut()
                .zip(&record.seats)
                .for_each(|(own, saved)| own.clone_from(saved));
            // A record may name a specialist that its game lacks, which a server refuses.
            let info = form.listing.entry.info;
            for bot in form.players.iter_mut().filter_map(|player| player.bot.as_mut()) {
                *bot = info.bot(bot.id()).unwrap_or(BotKind::Expert);
            }
            terms.my_seat =
                form.players[..form.count].iter().position(|player| player.bot.is_none());
        }
        Self { terms: Some(terms), ..form }
    }

    /// Whether it goes on from a saved game, whose player count and options stand.
    fn is_resumed(&self) -> bool {
        self.terms.as_ref().is_some_and(|terms| terms.record.is_some())
    }

    #[cfg(target_arch = "wasm32")]
    pub fn is_online(&self) -> bool {
        self.terms.is_some()
    }

    pub fn id(&self) -> &'static str {
        self.listing.entry.info.id
    }

    /// The extension and the template of the file option with that key.
    pub fn file_option(&self, key: &str) -> Option<(&'static str, &'static str)> {
        match self.listing.entry.info.option(key).ok()?.kind {
            OptionKind::File { extension, template } => Some((extension, template)),
            _ => None,
        }
    }

    /// The key of the option that takes files of this kind.
    pub fn option_for(&self, file: &Path) -> Option<&'static str> {
        let extension = file.extension()?;
        let mut keys = self.listing.entry.info.options.iter().map(|spec| spec.key);
        keys.find(|key| {
            self.file_option(key).is_some_and(|(own, _)| extension.eq_ignore_ascii_case(own))
        })
    }

    pub fn choose_file(&mut self, key: &'static str, file: Arc<dyn UserFile>) {
        self.options.choose_file(key, file);
    }

    pub fn editor(&self) -> Option<FileEditor> {
        self.listing.editor
    }

    /// Offers the files that the game's editor keeps, as they are now.
    pub fn read_library(&mut self, storage: &Rc<dyn Storage>) {
        if let Some(editor) = self.listing.editor {
            self.options.read_library(editor, storage);
        }
    }

    pub fn use_edited(&mut self, text: String) {
        if let Some(editor) = self.listing.editor {
            self.options.set_text(editor.option, Some(text));
        }
    }

    /// Why the game cannot start. A setup is checked only once, since that may parse a file.
    fn fault(&mut self) -> Option<String> {
        let mut record = Record::new(self.id(), self.count);
        record.setup.extend(self.options.values().clone());
        self.checked.take_if(|(checked, language, _)| {
            *checked != record || *language != Language::spoken()
        });
        let (.., fault) = self.checked.get_or_insert_with(|| {
            let fault = Catalogue::new([self.listing.entry])
                .setup(&record)
                .err()
                .map(|error| error.to_string());
            (record, Language::spoken(), fault)
        });
        self.options.unread().or(fault.clone())
    }

    fn start(&self) -> Option<Command> {
        let (setup, ..) = self.checked.as_ref()?;
        let mut order: Vec<usize> = (0..self.count).collect();
        if self.draw_seats {
            order.shuffle(&mut rand::rng());
        }
        if let Some(terms) = &self.terms {
            return Some(Command::Errand(terms.errand(setup, &self.players, &order, self.hints)));
        }
        let mut record = setup.clone();
        // Small enough for any program that reads JSON numbers as floats.
        record.seed = rand::random::<u64>() >> 11;
        record.seats = order.iter().map(|&at| self.players[at].clone()).collect();
        let colours = names_of(self.palette, order.into_iter());
        if self.palette != Palette::USUAL {
            record.extra.insert(COLOURS_KEY.into(), colours.into());
        }
        if !self.hints {
            record.extra.insert(LocalGame::HINTS.into(), false.into());
        }
        Some(Command::Start(Box::new(record)))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        online: &Online,
        commands: &mut Vec<Command>,
    ) {
        let theme = Theme::of(ui.ctx());
        let foot = egui::Frame::new()
            .fill(theme.panel)
            .inner_margin(egui::Margin::symmetric(0, margin(ui, 10)));
        egui::Panel::bottom("start")
            .resizable(false)
            .frame(foot)
            .show(ui, |ui| self.foot(ui, settings, online, commands));
        column(ui, 1160.0, 600.0, |ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            let card = widgets::panel(theme).inner_margin(margin(ui, 16));
            let mut parts = |ui: &mut Ui, part: usize| {
                ui.spacing_mut().item_spacing.x = 8.0;
                if part == 0 {
                    self.title(ui);
                    ui.add_space(8.0);
                }
                card.show(ui, |ui| {
                    ui.take_available_width();
                    ui.vertical(|ui| {
                        if part == 0 { self.seats(ui) } else { self.choices(ui, commands) }
                    });
                });
            };
            if ui.available_width() > 1060.0 {
                ui.columns(2, |columns| {
                    columns.iter_mut().zip(0..).for_each(|(ui, part)| parts(ui, part))
                });
            } else {
                (0..2).for_each(|part| parts(ui, part));
            }
        });
    }

    fn title(&self, ui: &mut Ui) {
        let info = &self.listing.entry.info;
        ui.horizontal_top(|ui| {
            if !Screen::of(ui.ctx()).is_phone() {
                let (_, rect) = ui.allocate_space(vec2(240.0, 120.0));
                picture::paint(ui.painter(), rect, &self.listing);
                ui.add_space(6.0);
            }
            ui.vertical(|ui| {
                ui.label(widgets::heading(translated(info.name), 25.0));
                ui.label(translated(info.description));
                ui.label(RichText::new(translated(info.credit)).font(fonts::italic(12.0)).weak());
            });
        });
    }

    fn seats(&mut self, ui: &mut Ui) {
        let info = self.listing.entry.info;
        let can_choose = info.min_players < info.max_players && !self.is_resumed();
        ui.horizontal(|ui| {
            ui.label(widgets::heading(tr!("Players"), 18.0));
            ui.add_space(8.0);
            ui.spacing_mut().item_spacing.x = 3.0;
            for count in (info.min_players..=info.max_players).filter(|_| can_choose) {
                let button = ui.add(
                    widgets::short_button(ui, count.to_string()).selected(self.count == count),
                );
                if button.accessible_name(tr!("{count} players", count)).clicked() {
                    self.options.recount(&self.listing.entry, Some(self.count), count);
                    self.count = count;
                }
            }
        });
        ui.add_space(6.0);
        if self.terms.is_some() {
            return self.online_seats(ui);
        }
        let players = &mut self.players[..self.count];
        seating::show(ui, &info, self.has_program, players, Some(&mut self.palette));
        ui.add_space(6.0);
        ui.checkbox(&mut self.draw_seats, tr!("Draw lots for the seats"));
        if self.players[..self.count].iter().filter(|player| player.bot.is_none()).count() > 1 {
            explain(
                ui,
                tr!(
                    "People share this screen. Each hand stays behind a curtain until its owner is ready."
                ),
            );
        }
    }

    fn online_seats(&mut self, ui: &mut Ui) {
        let is_resumed = self.is_resumed();
        let Some(terms) = &mut self.terms else { return };
        let (info, players) = (&self.listing.entry.info, &mut self.players[..self.count]);
        seating::show_online(ui, info, players, &mut terms.my_seat, is_resumed);
        if !is_resumed {
            ui.checkbox(&mut self.draw_seats, tr!("Draw lots for the seats"));
        }
        ui.separator();
        terms.show(ui);
    }

    fn choices(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if self.is_resumed() {
            ui.label(sentences([
                translated(STACKED),
                tr!("Every player is told so. The saved game stays as it is."),
            ]));
        } else {
            let entry = &self.listing.entry;
            self.options.show(ui, |key| entry.offers_option(key, self.count), commands);
        }
        ui.checkbox(&mut self.hints, tr!("Allow hints"));
        explain(ui, tr!("On request, a bot suggests three moves from what you can see."));
    }

    fn foot(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        online: &Online,
        commands: &mut Vec<Command>,
    ) {
        let (theme, fault) = (Theme::of(ui.ctx()), self.fault());
        let (back, start) = match &self.terms {
            Some(terms) => (Command::Lobby(terms.record.clone()), tr!("Make the table")),
            None => (Command::Launcher, tr!("Start the game")),
        };
        let is_ready = fault.is_none() && !online.is_on_errand();
        let fault = fault.or(online.failure.clone().filter(|_| self.terms.is_some()));
        let side = ((ui.available_width() - 1160.0) / 2.0).max(margin(ui, 20).into());
        let is_upright = Screen::of(ui.ctx()).form == Form::Upright;
        let fault = fault.map(|fault| Label::new(RichText::new(fault).color(theme.bad)).wrap());
        let (above, beside) = if is_upright { (fault, None) } else { (None, fault) };
        if let Some(fault) = above {
            ui.vertical_centered(|ui| ui.add(fault));
        }
        let widths = if is_upright { [60.0, 100.0, 130.0] } else { [90.0, 110.0, 170.0] };
        ui.horizontal(|ui| {
            ui.add_space(side);
            commands.extend(
                widgets::sized(ui, [widths[0], 34.0], Button::new(tr!("Back")))
                    .clicked()
                    .then_some(back),
            );
            commands.extend(
                widgets::sized(ui, [widths[1], 34.0], Button::new(tr!("How to play")))
                    .clicked()
                    .then_some(Command::Teach(self.id())),
            );
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                ui.add_space(side);
                let start = ui.add_enabled_ui(is_ready, |ui| {
                    widgets::sized(ui, [widths[2], 34.0], widgets::primary(theme, start))
                });
                if start.inner.clicked() {
                    if self.terms.is_none() && self.players[0].bot.is_none() {
                        settings.name.clone_from(&self.players[0].name);
                        let is_chosen = self.palette != Palette::USUAL;
                        settings.colour =
                            if is_chosen { self.palette.name(Seat::new(0)) } else { "" }.into();
                    }
                    if self.terms.is_none() {
                        settings.last_games.insert(self.id().to_owned(), self.as_last_game());
                    }
                    commands.extend(self.start());
                }
                if let Some(fault) = beside {
                    ui.add(fault);
                }
            });
        });
    }
}

/// The colours of the seats with these indices.
fn names_of(palette: Palette, seats: impl Iterator<Item = usize>) -> Vec<String> {
    seats.take(Seat::MAX).map(|at| palette.name(Seat::new(at)).to_owned()).collect()
}
