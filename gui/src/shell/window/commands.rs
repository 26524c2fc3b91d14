//! What the window does for each command, and how it goes from screen to screen.

use std::sync::Arc;

use egui::ViewportCommand;
use parlour_framework::bots::BotKind;
use parlour_framework::{Player, Record, RecordError, tr};

use super::{Screen, Window};
use crate::client::OpenedFrom;
use crate::shell::command::{Command, Page};
use crate::shell::launcher::{Launcher, NewGame};
use crate::shell::notice::Notice;
use crate::shell::online::{Lobby, Terms};
use crate::shell::results::Results;
use crate::shell::session::Session;
use crate::shell::teach::{Puzzle, Reader};
use crate::verdicts::Mistake;
use crate::widgets::FrameNotes;

impl Window {
    pub(super) fn obey(&mut self, ctx: &egui::Context, command: Command) {
        match command {
            Command::Launcher => self.go(Screen::Launcher(Launcher::default())),
            Command::SetUp(id) => {
                if let Ok(listing) = self.games.find(id) {
                    let played = self.record().filter(|record| record.game() == id);
                    let form = NewGame::recalled(listing.clone(), &self.settings, played.as_ref())
                        .with_program(self.platform.jobs.has_program());
                    self.go(Screen::NewGame(Box::new(form)));
                }
            }
            Command::Guide(id) => {
                let guide = self.games.find(id).map_or("", |game| game.entry.info.docs.guided_game);
                self.open_text(tr!("The guided game"), Ok(guide.to_owned()), None, |_| {
                    OpenedFrom::Elsewhere
                });
            }
            Command::Teach(id) => drop(self.teach(Some(id))),
            Command::Start(record) => self.start(&record, OpenedFrom::New),
            Command::OpenCopy(record) => self.start(&record, OpenedFrom::Elsewhere),
            Command::Continue(key) => {
                let (place, text) = (key.display().to_string(), self.platform.storage.read(&key));
                self.open_text(&place, text, None, |text| OpenedFrom::Saved {
                    key,
                    text: text.into(),
                });
            }
            Command::Resume(index) if index < self.unsaved.len() => {
                let session = self.unsaved.remove(index);
                self.go(Screen::Table(Box::new(session)));
            }
            Command::Lobby(record) => self.show_lobby(Lobby::new(record)),
            Command::SetUpOnline(id, origin, record) => {
                if let Ok(listing) = self.games.find(id) {
                    let form = NewGame::online(
                        listing.clone(),
                        &self.settings,
                        Terms::new(origin, record),
                    );
                    self.online.failure = None;
                    self.go(Screen::NewGame(Box::new(form)));
                }
            }
            Command::Results => {
                let results = Results::new(&self.platform, &self.settings.name);
                self.go(Screen::Results(Box::new(results)));
            }
            Command::Practise { mistakes, index, shows_answer } => {
                match self.puzzle(mistakes, index, shows_answer) {
                    Ok(session) => self.go(Screen::Table(Box::new(session))),
                    Err(error) => self.notice = Some(Notice::fault(error.to_string())),
                }
            }
            Command::Errand(errand) => self.begin(errand),
            #[cfg(not(target_arch = "wasm32"))]
            Command::Host(on) => self.host(on),
            #[cfg(target_arch = "wasm32")]
            Command::Host(_) => {}
            Command::Ask(purpose) => self.ask_for_file(purpose),
            Command::Toggle(page) if self.drawer == Some(page) => self.drawer = None,
            Command::Toggle(Page::Rules) => drop(self.teach(None)),
            Command::Toggle(page) if self.has_page(page) => self.drawer = Some(page),
            Command::Game(command) if let Screen::Table(session) = &mut self.screen => {
                if let Some(next) = session.obey(command) {
                    self.obey(ctx, next);
                }
            }
            Command::Game(command) if let Screen::Editor(editing) = &mut self.screen => {
                editing.obey(&command);
            }
            Command::Editor(command) => self.obey_editor(command),
            Command::NextChoice => focus_next_choice(ctx),
            Command::Scale(way) => self.settings.step_scale(ctx.zoom_factor(), way),
            Command::FullScreen => {
                let full = ctx.input(|input| input.viewport().fullscreen).unwrap_or(false);
                ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!full));
            }
            Command::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Resume(_) | Command::Toggle(_) | Command::Game(_) => {}
        }
    }

    fn start(&mut self, record: &Record, origin: OpenedFrom) {
        match Session::open(&self.games, &self.platform, record, None, origin) {
            Ok(session) => self.go(Screen::Table(Box::new(session))),
            Err(error) => self.notice = Some(Notice::fault(error.to_string())),
        }
    }

    /// The mistake's game just before it, with bots in the other seats so that no curtain falls.
    fn puzzle(
        &self,
        mistakes: Arc<[Mistake]>,
        index: usize,
        shows_answer: bool,
    ) -> Result<Session, RecordError> {
        let Mistake { game, verdict } = &mistakes[index];
        let mut record = Record::parse(&self.platform.storage.read(game)?)?;
        let players = self.games.catalogue().open(&record, Some(0))?.players();
        let player = |(seat, player): (usize, Player)| {
            Player::new(player.name, (seat != verdict.seat).then_some(BotKind::Easy))
        };
        record.seats = players.into_iter().enumerate().map(player).collect();
        let until = Some(verdict.move_number - 1);
        let mut session =
            Session::open(&self.games, &self.platform, &record, until, OpenedFrom::Puzzle)?;
        let puzzle = session.puzzle.insert(Puzzle::new(mistakes, index));
        if shows_answer {
            puzzle.show_answer();
        }
        Ok(session)
    }

    pub(super) fn go(&mut self, mut screen: Screen) {
        if !self.may_leave_editor() {
            return;
        }
        if let Screen::NewGame(form) = &mut screen {
            form.read_library(&self.platform.storage);
        }
        if let Screen::Table(mut left) = std::mem::replace(&mut self.screen, screen) {
            if left.leave().is_err() {
                self.unsaved.push(*left);
            } else if left.is_sending() {
                self.sending.push(*left);
            }
        }
        self.drawer = self.session().is_some_and(Session::greets_with_recap).then_some(Page::Log);
        // A file or a table that comes later was meant for the screen that has gone.
        self.online.abandon_errand();
        self.file_prompt = None;
        self.notice.take_if(|notice| notice.is_fault());
    }

    /// Opens the rules of that game, or of the one on screen.
    pub(super) fn teach(&mut self, game: Option<&str>) -> Option<&mut Reader> {
        let id = game.or(match &self.screen {
            Screen::Table(session) => Some(session.id()),
            Screen::NewGame(form) => Some(form.id()),
            Screen::Refused(refused) => refused.game(),
            Screen::Room(room) => Some(room.info.id),
            Screen::Editor(editing) => Some(editing.form.id()),
            Screen::Launcher(_) | Screen::Lobby(_) | Screen::Results(_) => None,
        })?;
        let listing = self.games.find(id).ok()?;
        self.reader.take_if(|reader| reader.id() != id);
        self.drawer = Some(Page::Rules);
        Some(self.reader.get_or_insert_with(|| Reader::new(listing)))
    }
}

fn focus_next_choice(ctx: &egui::Context) {
    let lit = FrameNotes::with(ctx, |notes| notes.lit.clone());
    let focused = ctx.memory(|memory| memory.focused());
    let next = lit.iter().position(|&id| Some(id) == focused).map_or(0, |at| (at + 1) % lit.len());
    if let Some(&id) = lit.get(next) {
        ctx.memory_mut(|memory| memory.request_focus(id));
    }
}
