//! The window's one value: which screen is up, and what happens between screens.

use std::path::{Path, PathBuf};

use egui::{Ui, ViewportCommand};
use parlour_framework::{OptionKind, Record, RecordError, text};

use super::command::{self, Command};
use super::dialogs::{Dialog, Purpose};
use super::drawer::{self, Page};
use super::launcher::{Launcher, NewGame};
use super::notice::Notice;
use super::refused::Refused;
use super::saves::{Autosave, Folders};
use super::session::Session;
use super::settings::Settings;
use super::teach::Reader;
use crate::Parlour;
use crate::widgets::{Signals, Theme};

/// All that is in the program's window. [`Parlour::window`] makes one to be driven by a test.
pub struct Window {
    parlour: Parlour,
    folders: Folders,
    settings: Settings,
    screen: Screen,
    drawer: Option<Page>,
    reader: Option<Reader>,
    dialog: Dialog,
    notice: Option<Notice>,
    /// Games that were left while they could not be saved. The launcher offers them.
    unsaved: Vec<Session>,
    /// Whether quitting has been put off once for their sake.
    warned: bool,
    /// The zoom that suits the window's size.
    suited: f32,
    /// Whether a text field had the keyboard when the last frame ended.
    typing: bool,
    dressed: bool,
}

enum Screen {
    Launcher(Launcher),
    NewGame(Box<NewGame>),
    Table(Box<Session>),
    Refused(Box<Refused>),
}

impl Window {
    pub(crate) fn new(parlour: Parlour, folders: Folders) -> Self {
        let (settings, damaged) = Settings::load(&folders.settings);
        Self {
            parlour,
            folders,
            settings,
            screen: Screen::Launcher(Launcher::default()),
            drawer: None,
            reader: None,
            dialog: Dialog::Closed,
            notice: damaged.then(|| {
                Notice::passing("Some settings could not be read, and are back at their defaults.")
            }),
            unsaved: Vec::new(),
            warned: false,
            suited: 1.0,
            typing: false,
            dressed: false,
        }
    }

    /// Shows the record in `file` after at most `until` moves, or why it is refused. The file is
    /// never written to: play goes on in a copy among the saved games.
    pub fn open(&mut self, file: &Path, until: Option<usize>) {
        let session =
            Record::load(file).and_then(|record| Session::open(&self.parlour, &record, until));
        self.arrive(file, session.map(Session::held));
    }

    /// The record of the game at the table, if there is one.
    pub fn record(&self) -> Option<Record> {
        self.session().map(Session::record)
    }

    /// Whether something will change with no further input: a bot is to move, or hints, a review
    /// or the list of saved games are on their way.
    pub fn is_busy(&self) -> bool {
        match &self.screen {
            Screen::Launcher(launcher) => launcher.is_busy(),
            Screen::Table(session) => session.is_busy(),
            _ => false,
        }
    }

    /// Draws one frame in all of `ui`, and acts on its input.
    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        self.settings.apply(&ctx, self.suited);
        if !std::mem::replace(&mut self.dressed, true) {
            Theme::install(&ctx);
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
            // New fonts can be used from the next frame.
            ctx.request_repaint();
            return;
        }
        let before = self.settings.clone();
        let mut commands = command::pressed(&ctx, self.typing);
        if let Some(file) =
            ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.dropped(&file);
        }
        Signals::with(&ctx, |signals| (signals.lit, signals.pointed) = Default::default());
        if let Screen::Table(session) = &mut self.screen
            && session.advance(&ctx, &self.settings, &self.folders.saves)
        {
            self.notice.take_if(|notice| !notice.is_fault());
        }
        self.draw(ui, &mut commands);
        self.heed_signals(&ctx);
        for command in commands {
            self.obey(&ctx, command);
            ctx.request_repaint();
        }
        if let Screen::Table(session) = &mut self.screen {
            session.settle(&ctx, &self.folders.saves);
        }
        if self.settings != before {
            ctx.request_repaint();
            if let Err(error) = self.settings.save(&self.folders.settings) {
                self.notice =
                    Some(Notice::fault(format!("The settings could not be saved: {error}")));
            }
        }
        self.guard_exit(&ctx);
        self.typing = ctx.text_edit_focused();
    }

    fn session(&self) -> Option<&Session> {
        if let Screen::Table(session) = &self.screen { Some(session) } else { None }
    }

    fn draw(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.painter().rect_filled(ui.clip_rect(), 0, Theme::of(ui.ctx()).desk);
        let between = super::bar::show(ui, self.session(), self.drawer, &self.settings, commands);
        if let Some((purpose, path)) = self.dialog.show(ui) {
            self.chosen(purpose, &path);
            ui.ctx().request_repaint();
        }
        if let Screen::Table(session) = &mut self.screen {
            session.strips(ui, commands);
        }
        if let Some(page) = self.drawer
            && !drawer::show(ui, page, |ui| self.page(ui, page, commands))
        {
            commands.push(Command::Toggle(page));
        }
        egui::CentralPanel::no_frame().show(ui, |ui| match &mut self.screen {
            Screen::Launcher(launcher) => {
                launcher.show(ui, &self.parlour, &self.folders.saves, &self.unsaved, commands)
            }
            Screen::NewGame(form) => form.show(ui, &self.parlour, &mut self.settings, commands),
            Screen::Table(session) => session.show(ui, commands),
            Screen::Refused(refused) => refused.show(ui, &self.parlour, commands),
        });
        if self.notice.take_if(|notice| !notice.show(ui.ctx(), between)).is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn page(&mut self, ui: &mut Ui, page: Page, commands: &mut Vec<Command>) {
        match (page, &mut self.screen, &mut self.reader) {
            (Page::Settings, ..) => drawer::scrolling(ui, |ui| self.settings.show(ui)),
            (Page::Shortcuts, ..) => drawer::scrolling(ui, |ui| {
                drawer::shortcuts(ui, self.session().map_or(&[], Session::shortcuts))
            }),
            (Page::Rules, _, Some(reader)) => reader.show(ui),
            (_, Screen::Table(session), _) => session.page(ui, page, commands),
            _ => {}
        }
    }

    fn heed_signals(&mut self, ctx: &egui::Context) {
        let (refusal, rule) =
            Signals::with(ctx, |signals| (signals.refusal.take(), signals.rule.take()));
        if let Some(refusal) = refusal {
            self.notice = Some(Notice::passing(refusal));
            ctx.request_repaint();
        }
        if let Some(rule) = rule
            && let Some(reader) = self.teach(None)
        {
            reader.go_to(&rule);
            ctx.request_repaint();
        }
    }

    /// Opens the rules of that game, or of the one on screen.
    fn teach(&mut self, game: Option<&str>) -> Option<&mut Reader> {
        let id = game.or(match &self.screen {
            Screen::Table(session) => Some(session.id()),
            Screen::NewGame(form) => Some(form.id()),
            Screen::Refused(refused) => refused.game(),
            Screen::Launcher(_) => None,
        })?;
        let listing = self.parlour.listing(id)?;
        self.reader.take_if(|reader| reader.id() != id);
        self.drawer = Some(Page::Rules);
        Some(self.reader.get_or_insert_with(|| Reader::new(listing)))
    }

    fn obey(&mut self, ctx: &egui::Context, command: Command) {
        match command {
            Command::Launcher => self.go(Screen::Launcher(Launcher::default())),
            Command::SetUp(id) => {
                if let Some(listing) = self.parlour.listing(id) {
                    self.go(Screen::NewGame(Box::new(NewGame::new(
                        listing.clone(),
                        &self.settings,
                    ))));
                }
            }
            Command::Guide(id) => {
                let guide = self
                    .parlour
                    .listing(id)
                    .map_or("", |listing| listing.entry.info.docs.guided_game);
                let session = Record::parse(guide)
                    .and_then(|record| Session::open(&self.parlour, &record, None));
                self.arrive(Path::new("The guided game"), session);
            }
            Command::Teach(id) => drop(self.teach(Some(id))),
            Command::Start(session) => self.go(Screen::Table(session)),
            Command::Continue(path) => self.arrive(&path, self.continued(path.clone())),
            Command::Resume(index) if index < self.unsaved.len() => {
                let session = self.unsaved.remove(index);
                self.go(Screen::Table(Box::new(session)));
            }
            Command::Ask(Purpose::SaveAs) if self.session().is_none() => {}
            Command::Ask(purpose) => {
                let stem = if let Purpose::Template(spec) = purpose {
                    spec.key
                } else {
                    self.session().map_or("", Session::id)
                };
                self.dialog.ask(ctx, purpose, stem, self.settings.system_dialogs);
            }
            Command::Toggle(page) if self.drawer == Some(page) => self.drawer = None,
            Command::Toggle(Page::Rules) => drop(self.teach(None)),
            Command::Toggle(Page::Debug) if !self.settings.debug_panel => {}
            Command::Toggle(page) if self.session().is_some() || !page.needs_game() => {
                self.drawer = Some(page)
            }
            Command::Table(order) if let Screen::Table(session) = &mut self.screen => {
                session.obey(ctx, order)
            }
            Command::NextChoice => {
                let (lit, focused) = (
                    Signals::with(ctx, |signals| signals.lit.clone()),
                    ctx.memory(|memory| memory.focused()),
                );
                let next = lit
                    .iter()
                    .position(|&id| Some(id) == focused)
                    .map_or(0, |at| (at + 1) % lit.len());
                if let Some(&id) = lit.get(next) {
                    ctx.memory_mut(|memory| memory.request_focus(id));
                }
            }
            Command::Scale(way) => self.settings.step_scale(ctx.zoom_factor(), way),
            Command::FullScreen => {
                let full = ctx.input(|input| input.viewport().fullscreen).unwrap_or(false);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Resume(_) | Command::Toggle(_) | Command::Table(_) => {}
        }
    }

    fn continued(&self, path: PathBuf) -> Result<Box<Session>, RecordError> {
        let text = text::read(&path)?;
        let session = Session::open(&self.parlour, &Record::parse(&text)?, None)?;
        let autosave = Autosave::continuing(path, text, session.record());
        Ok(session.kept_by(autosave))
    }

    fn arrive(&mut self, file: &Path, session: Result<Box<Session>, RecordError>) {
        self.go(match session {
            Ok(session) => Screen::Table(session),
            Err(error) => {
                Screen::Refused(Box::new(Refused::new(file, error, &self.parlour.catalogue())))
            }
        });
    }

    fn go(&mut self, screen: Screen) {
        if let Screen::Table(mut left) = std::mem::replace(&mut self.screen, screen)
            && !left.leave(&self.folders.saves)
        {
            self.unsaved.push(*left);
            self.warned = false;
        }
        self.drawer = None;
        // A file that is chosen later was meant for the screen that has gone.
        self.dialog = Dialog::Closed;
        self.notice.take_if(|notice| notice.is_fault());
    }

    /// On the setup screen a dropped file of an option's kind is for that option.
    fn dropped(&mut self, file: &Path) {
        let option =
            if let Screen::NewGame(form) = &self.screen { form.option_for(file) } else { None };
        self.chosen(option.map_or(Purpose::Open, Purpose::Option), file);
    }

    fn chosen(&mut self, purpose: Purpose, path: &Path) {
        let written = match (purpose, &mut self.screen) {
            (Purpose::Open, _) => return self.open(path, None),
            (Purpose::Option(spec), Screen::NewGame(form)) => return form.choose_file(spec, path),
            (Purpose::SaveAs, Screen::Table(session)) => session.save_as(path),
            (Purpose::Template(spec), _) if let OptionKind::File { template, .. } = spec.kind => {
                text::write(path, template)
            }
            _ => return,
        };
        self.notice = Some(match written {
            Ok(()) => Notice::passing(format!("Saved as {}", path.display())),
            Err(error) => {
                Notice::fault(format!("{} could not be written: {error}", path.display()))
            }
        });
    }

    /// Puts quitting off, once, if a game would be lost.
    fn guard_exit(&mut self, ctx: &egui::Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let folder = &self.folders.saves;
        self.unsaved.retain_mut(|session| !session.leave(folder));
        let at_risk = matches!(&mut self.screen, Screen::Table(session) if session.is_at_risk());
        if (at_risk || !self.unsaved.is_empty()) && !std::mem::replace(&mut self.warned, true) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.notice = Some(Notice::fault(
                "A game is not saved. Use Save As to keep it, or quit again to lose it.",
            ));
        }
    }
}

/// The window as eframe runs it.
pub(crate) struct Native(pub Window);

impl eframe::App for Native {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        // Tables are drawn for 1280 by 720. A larger window gives them both more room and larger type.
        let size = ui.ctx().content_rect().size() * ui.ctx().zoom_factor();
        let room = (size / egui::vec2(1280.0, 720.0)).min_elem() + 0.01;
        let steps = [(2.6, 2.25), (1.85, 1.6), (1.35, 1.25), (1.15, 1.1), (0.9, 1.0)];
        self.0.suited =
            steps.into_iter().find(|&(least, _)| room >= least).map_or(0.85, |(_, zoom)| zoom);
        self.0.show(ui);
    }
}
