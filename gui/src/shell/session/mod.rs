//! One game at the table: who may see it, who may act, and what happens by itself.

mod bots;
mod choices;
mod controls;
mod curtain;
mod debug;
mod ending;
mod history;
mod screen;

use std::io;
use std::path::Path;

use parlour_framework::{AnyMatch, Player, Record, RecordError, Seat};

pub(crate) use choices::Choices;
pub(crate) use ending::outcome;

use super::saves::Autosave;
use super::settings::Settings;
use super::teach::{Hints, Lesson, Review, Scope};
use super::{Host, Moment, Seen};
use crate::Parlour;
use crate::program::Listing;
use crate::tables::generic::Generic;
use crate::widgets::Signals;

/// The record's key that is `false` when hints were turned off at setup.
pub(crate) const HINTS: &str = "hints";

pub(crate) struct Session {
    listing: Listing,
    game: Box<dyn AnyMatch>,
    table: Box<dyn Host>,
    /// Whether `table` is the generic one.
    generic: bool,
    seen: Seen,
    /// Whether `seen` and `table` have yet to be shown any moment.
    stale: bool,
    /// The move that the table marks.
    marked: Option<String>,
    autosave: Autosave,
    /// The revision that was last offered to the autosave.
    settled: Option<u64>,
    choices: Choices,
    bots: bots::Bots,
    /// With several people, the one who has lifted the curtain.
    ready: Option<Seat>,
    /// When they clicked it.
    lifted: f64,
    /// After how many moves the table stands while the history is open.
    history: Option<usize>,
    /// Whose eyes were picked to look back through.
    eyes: Option<Seat>,
    ending: Option<ending::Ending>,
    /// Whether the game came from a file, so that it may be someone else's.
    foreign: bool,
    /// The seating that is being chosen in the drawer.
    reseating: Option<Vec<Player>>,
    hints: Option<Hints>,
    review: Review,
    lesson: Option<Lesson>,
    debug: debug::Debug,
}

impl Session {
    /// The record's game. It is saved once it differs from the record.
    pub fn open(
        parlour: &Parlour,
        record: &Record,
        until: Option<usize>,
    ) -> Result<Box<Self>, RecordError> {
        let catalogue = parlour.catalogue();
        let entry = catalogue.entry(record.game())?;
        let listing =
            parlour.listing(entry.info.id).expect("the catalogue is made of the listings");
        let mut game = catalogue.open(record, until)?;
        let lesson = Lesson::open(&catalogue, record, until, game.as_mut())?;
        let autosave = Autosave::copy_of(game.record());
        Ok(Box::new(Self { lesson, autosave, foreign: true, ..Self::new(listing.clone(), game) }))
    }

    fn new(listing: Listing, game: Box<dyn AnyMatch>) -> Self {
        Self {
            listing,
            game,
            table: Box::<Generic>::default(),
            generic: true,
            seen: Seen::default(),
            stale: true,
            marked: None,
            autosave: Autosave::default(),
            settled: None,
            choices: Choices::default(),
            bots: bots::Bots::default(),
            ready: None,
            lifted: f64::NEG_INFINITY,
            history: None,
            eyes: None,
            ending: None,
            foreign: false,
            reseating: None,
            hints: None,
            review: Review::default(),
            lesson: None,
            debug: debug::Debug::default(),
        }
    }

    /// Holds a game of bots alone in the history, or the position asked for would be gone at once.
    pub fn held(mut self: Box<Self>) -> Box<Self> {
        let runs_away = self.people().is_empty() && self.game.to_move(None).is_some();
        self.history = runs_away.then(|| self.game.move_count());
        self
    }

    /// Makes it one of this user's own games, saved in that way.
    pub fn kept_by(mut self: Box<Self>, autosave: Autosave) -> Box<Self> {
        (self.autosave, self.foreign) = (autosave, false);
        self
    }

    /// A new game that goes on from after that many moves, with `person` in the hands of a person.
    fn branch(&self, moves: usize, person: Option<Seat>) -> Box<Self> {
        let mut game = self.game.branch(moves);
        Lesson::erase(game.as_mut());
        if let Some(seat) = person {
            let mut players = game.players();
            players[seat].bot = None;
            game.set_players(players);
        }
        Box::new(Self::new(self.listing.clone(), game))
    }

    pub fn id(&self) -> &'static str {
        self.listing.entry.info.id
    }

    pub fn title(&self) -> &'static str {
        self.listing.entry.info.name
    }

    pub fn record(&self) -> Record {
        self.game.record()
    }

    pub fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        self.table.shortcuts()
    }

    pub fn is_guided(&self) -> bool {
        self.lesson.is_some()
    }

    pub fn is_busy(&self) -> bool {
        let unseen = self.stale || self.seen.moment != self.moment();
        unseen
            || self.bot_may_move()
            || self.hints.as_ref().is_some_and(Hints::is_thinking)
            || self.review.is_running()
    }

    /// Whether the game is nowhere but in memory.
    pub fn is_at_risk(&self) -> bool {
        self.autosave.failure.is_some()
    }

    /// Stops all thinking and saves. False if the game could not be saved.
    pub fn leave(&mut self, folder: &Path) -> bool {
        (self.bots, self.hints, self.review) = Default::default();
        if self.is_at_risk() || self.settled != Some(self.game.revision()) {
            self.autosave.save(folder, self.game.record());
        }
        !self.is_at_risk()
    }

    pub fn save_as(&mut self, path: &Path) -> io::Result<()> {
        self.game.record().save(path).inspect(|()| self.autosave.saved_elsewhere())
    }

    fn people(&self) -> Vec<Seat> {
        let players = self.game.players();
        Seat::each(players.len()).filter(|&seat| players[seat].bot.is_none()).collect()
    }

    /// The person whose secrets may be on screen now.
    fn owner(&self) -> Option<Seat> {
        match self.people()[..] {
            [alone] => Some(alone),
            _ => self.ready.filter(|&ready| self.game.to_move(None) == Some(ready)),
        }
    }

    /// Whether no secret is left to keep from anyone.
    fn is_open(&self) -> bool {
        self.game.to_move(None).is_none() || self.people().is_empty() || self.review.is_unveiled()
    }

    /// Whose moves a review may show.
    fn scope(&self) -> Scope {
        if self.is_open() {
            Scope::Everyone
        } else {
            self.owner().map_or(Scope::Nobody, Scope::Only)
        }
    }

    fn moment(&self) -> Moment {
        let viewer =
            self.eyes.filter(|_| self.history.is_some() && self.is_open()).or_else(|| self.owner());
        Moment { revision: self.game.revision(), viewer, at: self.history }
    }

    /// Whether play stands still for the history, a sheet or a page of a lesson.
    fn is_paused(&self) -> bool {
        self.history.is_some()
            || self.table.shows_sheet()
            || self.lesson.as_ref().is_some_and(|lesson| lesson.holds(self.game.as_ref()))
    }

    /// Whether the person at the screen may act.
    fn is_live(&self) -> bool {
        !self.is_paused()
            && self.owner().is_some_and(|owner| self.game.to_move(None) == Some(owner))
    }

    /// The person for whom the curtain is down.
    fn awaited(&self) -> Option<Seat> {
        self.game.to_move(None).filter(|seat| {
            !self.is_paused() && self.owner().is_none() && self.people().contains(seat)
        })
    }

    fn bot_may_move(&self) -> bool {
        let is_bot = |seat: Seat| self.game.players()[seat].bot.is_some();
        !self.is_paused()
            && self.bots.failure.is_none()
            && self.game.to_move(None).is_some_and(is_bot)
    }

    /// Before a frame is drawn: lets a bot move, and brings the table up to date. True if the game
    /// has changed since the last frame.
    pub fn advance(&mut self, ctx: &egui::Context, settings: &Settings, folder: &Path) -> bool {
        let revision = self.seen.moment.revision;
        let own_table = self.listing.table.as_ref().filter(|_| !settings.generic_table);
        if self.generic != own_table.is_none() {
            self.table =
                own_table.map_or_else(|| Box::<Generic>::default() as Box<dyn Host>, |make| make());
            (self.generic, self.stale) = (own_table.is_none(), true);
        }
        // First, since the table may answer the last move with a sheet.
        self.look();
        if self.bot_may_move() {
            let scripted =
                self.lesson.as_ref().and_then(|lesson| lesson.next_move(self.game.as_ref()));
            self.bots.play(ctx, self.game.as_mut(), scripted, settings.pace);
            self.settle(ctx, folder);
            self.look();
        } else {
            self.bots.rest();
        }
        self.review.poll();
        if let (Some(lesson), None) = (&self.lesson, self.history) {
            Signals::with(ctx, |signals| signals.pointed = lesson.pointed(self.game.as_ref()));
        }
        revision != self.seen.moment.revision
    }

    fn look(&mut self) {
        self.ready = self.ready.filter(|&ready| self.game.to_move(None) == Some(ready));
        self.history = self.history.map(|at| at.min(self.game.move_count()));
        let moment = self.moment();
        let changed = std::mem::take(&mut self.stale) || moment != self.seen.moment;
        if changed {
            self.seen = Seen::new(self.game.as_ref(), moment);
            self.table.refresh(self.game.as_ref(), moment);
            self.review.keep_if_true(self.game.as_ref(), self.scope());
            let over = self.game.to_move(None).is_none();
            self.ending = over.then(|| {
                self.ending.take().unwrap_or_else(|| ending::Ending::new(self.game.as_ref()))
            });
        }
        let (live, moves) = (self.is_live(), self.game.move_count());
        self.hints.take_if(|hints| !live || hints.moves() != moves);
        let marked = match (self.history, &self.hints, &self.lesson) {
            (Some(at), ..) => self.review.marked(at, moment.viewer),
            (None, Some(hints), _) => hints.marked(),
            (None, None, Some(lesson)) if live => lesson.next_move(self.game.as_ref()),
            _ => None,
        };
        if changed || marked != self.marked.as_deref() {
            self.table.mark(self.game.as_ref(), moment, marked);
            self.marked = marked.map(str::to_owned);
        }
    }

    /// After anything that may have changed the game: keeps it to its lesson, and saves it.
    pub fn settle(&mut self, ctx: &egui::Context, folder: &Path) {
        if self.settled == Some(self.game.revision()) {
            return;
        }
        if let Some(lesson) = &mut self.lesson
            && !lesson.follow(self.game.as_mut())
        {
            self.lesson = None;
        }
        self.autosave.save(folder, self.game.record());
        self.settled = Some(self.game.revision());
        ctx.request_repaint();
    }
}
