//! The window's one value: which screen is up, and what happens in a frame.

mod commands;
mod editing;
mod files;
mod language;
mod online;
#[cfg(target_arch = "wasm32")]
mod page;

use egui::Ui;
use parlour_framework::{Record, tr};

use super::bar::{self, BarContents, NoGame};
use super::clock::Clock;
use super::command::{Command, Page, Purpose};
use super::editing::Editing;
use super::file_prompt::FilePrompt;
use super::launcher::{Launcher, NewGame};
use super::notice::Notice;
use super::online::{Lobby, Room};
use super::placement::Placer;
use super::quit::{Loss, QuitGuard};
use super::refused::Refused;
use super::results::Results;
use super::session::Session;
use super::settings::Settings;
use super::teach::Reader;
use super::{drawer, shortcuts};
use crate::languages::Choice;
use crate::listing::Listings;
use crate::online::Online;
use crate::platform::{IN_BROWSER, Platform};
use crate::widgets::{FrameNotes, Palette, Reason, Theme, fonts};
#[cfg(target_arch = "wasm32")]
pub(crate) use page::Place;

/// All that is in the program's window. [`Parlour::window`](crate::Parlour::window) makes one to be
/// driven by a test.
pub struct Window {
    games: Listings,
    platform: Platform,
    settings: Settings,
    language: Choice,
    screen: Screen,
    drawer: Option<Page>,
    reader: Option<Reader>,
    file_prompt: Option<FilePrompt>,
    notice: Option<Notice>,
    /// Games that were left while they could not be saved. The launcher offers them.
    unsaved: Vec<Session>,
    /// Online games that were left before my move had reached the server.
    sending: Vec<Session>,
    online: Online,
    quit_guard: QuitGuard,
    clock: Clock,
    placer: Placer,
    /// The zoom that suits the window's size.
    suited_zoom: f32,
    /// Whether the keys that are down were pressed in a text field.
    typing: bool,
    has_fonts: bool,
}

enum Screen {
    Launcher(Launcher),
    NewGame(Box<NewGame>),
    Table(Box<Session>),
    Refused(Box<Refused>),
    Results(Box<Results>),
    Lobby(Box<Lobby>),
    Room(Box<Room>),
    Editor(Box<Editing>),
}

impl Window {
    pub(crate) fn new(games: Listings, mut language: Choice, platform: Platform) -> Self {
        let (settings, damaged) = Settings::load(platform.storage.as_ref());
        let notice = language.follow(&settings.language).and_then(Result::err).map(Notice::fault);
        let _speaking = language.spoken().speak();
        Self {
            games,
            screen: Screen::Launcher(Launcher::default()),
            online: Online::new(&platform),
            sending: Vec::new(),
            platform,
            settings,
            language,
            drawer: None,
            reader: None,
            file_prompt: None,
            notice: notice.or(damaged.then(|| {
                Notice::passing(tr!(
                    "Some settings could not be read, and are back at their defaults."
                ))
            })),
            unsaved: Vec::new(),
            quit_guard: QuitGuard::default(),
            clock: Clock::default(),
            placer: Placer::default(),
            suited_zoom: 1.0,
            typing: false,
            has_fonts: false,
        }
    }

    /// Shows the record in `file` after at most `until` moves, or why it is refused. The file is
    /// never written to: play goes on in a copy among the saved games.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(&mut self, file: &std::path::Path, until: Option<usize>) {
        let _speaking = self.speak();
        self.open_file(&crate::platform::desktop::DiskFile(file.to_owned()), until);
    }

    /// The record of the game at the table, if there is one and it is played in this program.
    pub fn record(&self) -> Option<Record> {
        self.session()?.record().cloned()
    }

    /// Whether something will change with no further input: a bot is to move, or hints, a review
    /// or a list of games are on their way.
    pub fn is_busy(&self) -> bool {
        self.online.is_on_errand()
            || self.is_changing_language()
            || match &self.screen {
                Screen::Lobby(lobby) => lobby.is_busy(&self.online),
                Screen::Launcher(launcher) => launcher.is_busy(),
                Screen::Results(results) => results.is_reading(),
                Screen::Table(session) => session.is_busy(),
                _ => false,
            }
    }

    /// Does all that must go on while nothing is drawn: bots move, servers are heard, games are saved, and a request to
    /// close is put off if a game would be lost. [`Self::show`] does it too, so this is for when
    /// the window is minimised.
    pub fn tick(&mut self, ctx: &egui::Context) {
        self.platform.waker.attach(ctx);
        self.follow_language(ctx);
        let _speaking = self.speak();
        let now = self.clock.now(ctx);
        if let Screen::Table(session) = &mut self.screen
            && session.tick(now, &self.settings)
        {
            self.notice.take_if(|notice| notice.is_refusal());
        }
        self.tick_online(now);
        let (screen, unsaved, sending) = (&mut self.screen, &mut self.unsaved, &self.sending);
        self.quit_guard.watch(ctx, self.platform.notifier.as_ref(), || {
            unsaved.retain_mut(|session| session.secure().is_err());
            let mut is_sending = !sending.is_empty();
            if let Screen::Table(session) = screen {
                session.secure().map_err(Loss::Game)?;
                is_sending |= session.is_sending();
            }
            unsaved.iter_mut().try_for_each(Session::secure).map_err(Loss::Game)?;
            if let Screen::Editor(editing) = screen {
                editing.editor.secure().map_err(Loss::Edits)?;
            }
            if is_sending { Err(Loss::Move) } else { Ok(()) }
        });
    }

    /// Draws one frame in all of `ui`, and acts on its input.
    pub fn show(&mut self, ui: &mut Ui) {
        self.tick(ui.ctx());
        self.frame(ui);
    }

    fn frame(&mut self, ui: &mut Ui) {
        let _speaking = self.speak();
        let ctx = ui.ctx().clone();
        self.settings.apply(&ctx, self.suited_zoom);
        if !std::mem::replace(&mut self.has_fonts, true) {
            fonts::set(&ctx, self.language.faces());
            Theme::install(&ctx);
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
            // New fonts can be used from the next frame.
            ctx.request_repaint();
            return;
        }
        crate::widgets::Screen::adapt(ui, self.settings.fingers);
        let settings = self.settings.clone();
        let is_asking = self.is_asking();
        let mut commands =
            shortcuts::pressed(&ctx, self.typing || is_asking || ctx.text_edit_focused());
        #[cfg(not(target_arch = "wasm32"))]
        self.take_dropped_file(&ctx);
        self.write_notes(&ctx);
        self.draw(ui, &mut commands);
        self.read_notes(&ctx);
        for command in commands {
            self.obey(&ctx, command);
            ctx.request_repaint();
        }
        if let Screen::Table(session) = &mut self.screen
            && session.settle()
        {
            ctx.request_repaint();
        }
        if self.settings != settings {
            ctx.request_repaint();
            self.save_settings();
        }
    }

    fn save_settings(&mut self) {
        if let Err(error) = self.settings.save(self.platform.storage.as_ref()) {
            self.notice =
                Some(Notice::fault(tr!("The settings could not be saved: {error}", error)));
        }
    }

    fn session(&self) -> Option<&Session> {
        if let Screen::Table(session) = &self.screen { Some(session) } else { None }
    }

    /// Whether a question covers the window.
    fn is_asking(&self) -> bool {
        self.quit_guard.is_asking() || self.session().is_some_and(Session::is_asking)
    }

    fn draw(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let is_asking = self.is_asking();
        ui.painter().rect_filled(ui.clip_rect(), 0, Theme::of(ui.ctx()).desk);
        let offers_debug = self.has_page(Page::Debug);
        let contents: &mut dyn BarContents = match &mut self.screen {
            Screen::Table(session) => session.as_mut(),
            _ => &mut NoGame,
        };
        bar::show(ui, contents, self.drawer, offers_debug, commands);
        self.prompt_for_file(ui);
        if let Screen::Table(session) = &mut self.screen {
            session.strips(ui, commands);
        }
        if let Some(page) = self.drawer
            && !drawer::show(ui, page, |ui| self.page(ui, page, commands))
        {
            commands.push(Command::Toggle(page));
        }
        if self.quit_guard.show(ui.ctx()) {
            let is_here = self.session().is_some_and(Session::is_at_risk);
            commands.extend((!is_here).then_some(Command::Resume(0)));
            commands.push(Command::Ask(Purpose::SaveAs));
        }
        self.withhold_keys(ui.ctx(), is_asking);
        let room = ui.available_rect_before_wrap();
        egui::CentralPanel::no_frame().show(ui, |ui| match &mut self.screen {
            Screen::Launcher(launcher) => {
                let unsaved: Vec<&str> = self.unsaved.iter().map(Session::title).collect();
                launcher.show(
                    ui,
                    &self.games,
                    &self.platform,
                    &unsaved,
                    self.online.waiting(),
                    commands,
                )
            }
            Screen::NewGame(form) => form.show(ui, &mut self.settings, &self.online, commands),
            Screen::Lobby(lobby) => {
                lobby.show(ui, &mut self.online, &self.games, &mut self.settings, commands)
            }
            Screen::Results(results) => results.show(ui, &self.games, &self.platform, commands),
            Screen::Room(room) => room.show(ui, commands),
            Screen::Table(session) => session.show(ui, commands),
            Screen::Refused(refused) => refused.show(ui, commands),
            Screen::Editor(editing) => editing.show(ui, commands),
        });
        for editor in self.games.all().iter().filter_map(|game| game.editor) {
            (editor.serve_table)(ui.ctx(), &self.platform.storage);
        }
        // A table has its buttons at the foot, and most other screens at the head.
        let has_foot = matches!(self.screen, Screen::Table(_) | Screen::NewGame(_));
        let side = if has_foot { egui::Align2::RIGHT_TOP } else { egui::Align2::CENTER_BOTTOM };
        if self.notice.take_if(|notice| !notice.show(ui.ctx(), room, side)).is_some() {
            ui.ctx().request_repaint();
        }
    }

    /// Keeps from the table, which is drawn next, all keys that were meant for a field or a question.
    /// One that ends the typing, such as Enter, stays withheld for as long as it is held down.
    fn withhold_keys(&mut self, ctx: &egui::Context, is_asking: bool) {
        let typing = FrameNotes::with(ctx, |notes| notes.typing);
        if (typing || self.typing || is_asking) && self.session().is_some() {
            ctx.input_mut(|input| {
                input.events.retain(|event| {
                    !matches!(event, egui::Event::Key { .. } | egui::Event::Text(_))
                });
            });
        }
        self.typing = typing || (self.typing && ctx.input(|input| !input.keys_down.is_empty()));
    }

    fn has_page(&self, page: Page) -> bool {
        match page {
            Page::Rules | Page::Settings | Page::Shortcuts => true,
            Page::Debug if !self.settings.debug_panel => false,
            _ => self.session().is_some_and(|session| session.has_page(page)),
        }
    }

    fn page(&mut self, ui: &mut Ui, page: Page, commands: &mut Vec<Command>) {
        match (page, &mut self.screen, &mut self.reader) {
            (Page::Settings, ..) => {
                let (languages, notifier) = (self.language.all(), self.platform.notifier.as_ref());
                drawer::scrolling(ui, |ui| self.settings.show(ui, &languages, notifier));
            }
            (Page::Shortcuts, ..) => drawer::scrolling(ui, |ui| {
                shortcuts::show(ui, self.session().map_or(&[], Session::shortcuts))
            }),
            (Page::Rules, _, Some(reader)) => reader.show(ui),
            (_, Screen::Table(session), _) => session.page(ui, page, commands),
            _ => {}
        }
    }

    fn write_notes(&mut self, ctx: &egui::Context) {
        let (tempo, is_log_open) =
            (self.settings.animation.tempo(), self.drawer == Some(Page::Log));
        let mut notes = FrameNotes { tempo, is_log_open, ..FrameNotes::default() };
        let palette = match &mut self.screen {
            Screen::Table(session) => {
                session.brief(&mut notes, ctx.input(|input| input.time), &self.settings);
                session.palette(&self.settings)
            }
            Screen::NewGame(form) => form.palette,
            _ => Palette::USUAL,
        };
        palette.take_up();
        FrameNotes::with(ctx, |own| *own = notes);
    }

    fn read_notes(&mut self, ctx: &egui::Context) {
        if let Screen::Table(session) = &mut self.screen
            && session.point_at_move(FrameNotes::with(ctx, |notes| notes.pointed_move))
        {
            ctx.request_repaint();
        }
        if let Some(reason) = Reason::reported(ctx) {
            self.notice = Some(Notice::refusal(reason));
            ctx.request_repaint();
        }
        if let Some(rule) = FrameNotes::with(ctx, |notes| notes.rule.take())
            && let Some(reader) = self.teach(None)
        {
            reader.go_to(&rule);
            ctx.request_repaint();
        }
    }
}

/// The window as eframe runs it.
pub(crate) struct Native(pub Window);

impl eframe::App for Native {
    fn logic(&mut self, ctx: &egui::Context, _frame: &mut eframe::Frame) {
        self.0.tick(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        if !IN_BROWSER && self.0.placer.follow(ui.ctx(), &mut self.0.settings.window) {
            self.0.save_settings();
        }
        self.0.suited_zoom = super::settings::suited_zoom(ui.ctx());
        self.0.frame(ui);
    }
}
