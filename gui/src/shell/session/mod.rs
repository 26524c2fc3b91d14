//! One game on screen: its client, and the hints, review and lesson beside it.

mod animation;
mod commands;
mod controls;
mod curtain;
mod debug;
mod ending;
mod following;
mod history;
mod pages;
mod screen;

use std::io;
use std::sync::Arc;

use parlour_framework::client::Source;
use parlour_framework::language::translated;
use parlour_framework::{Player, Record, RecordError, Seat, tr};

use super::announcer::Announcer;
use super::command::Branch;
use super::command::GameCommand;
use super::settings::Settings;
use super::teach::{Hints, Lesson, Puzzle, Review};
use crate::client::{Client, LocalGame, OpenedFrom};
use crate::listing::{Listing, Listings};
use crate::online::OnlineTable;
use crate::platform::{Platform, UserFile};
use crate::widgets::Palette;
use animation::Animation;
use debug::DebugPanel;
use ending::Ending;

pub(crate) struct Session {
    listing: Listing,
    client: Client,
    hints: Option<Hints>,
    review: Review,
    lesson: Option<Lesson>,
    pub puzzle: Option<Puzzle>,
    ending: Option<Ending>,
    animation: Animation,
    wants_replay: bool,
    /// The move whose line of the log is pointed at.
    pointed_move: Option<usize>,
    /// Since when the person at the screen has had nothing to do.
    waiting_since: Option<f64>,
    /// A branch that waits for the players to agree to it.
    branch: Option<Branch>,
    /// The seating that is being chosen in the drawer.
    reseating: Option<Vec<Player>>,
    debug: DebugPanel,
    announcer: Announcer,
    /// When the curtain was last clicked.
    lifted_at: f64,
    /// The client's revision at the last tick.
    ticked: u64,
}

impl Session {
    /// The record's game after at most `until` moves.
    pub fn open(
        games: &Listings,
        platform: &Platform,
        record: &Record,
        until: Option<usize>,
        origin: OpenedFrom,
    ) -> Result<Self, RecordError> {
        let (listing, is_new) = (games.find(record.game())?, matches!(origin, OpenedFrom::New));
        // A lesson that is not yet begun takes its script from all the moves.
        let source =
            Source::Record { record, until: until.filter(|_| !Lesson::is_unbegun(record)) };
        let client = Client::at_this_screen(listing.open(source)?, origin, platform);
        let mut session = Self::new(listing.clone(), client);
        session.lesson = Lesson::open(record, until, &mut session.client)?;
        if let Some(mut local) = session.client.local().filter(|_| !is_new) {
            local.mark_unchanged();
        }
        session.settle();
        Ok(session)
    }

    /// The game of an online table that has begun.
    pub fn online(
        listing: &Listing,
        platform: &Platform,
        table: OnlineTable,
    ) -> Result<Self, RecordError> {
        let client = Client::at_server(table, &|source| listing.open(source), platform)?;
        Ok(Self::new(listing.clone(), client))
    }

    pub fn online_table(&mut self) -> Option<&mut OnlineTable> {
        self.client.online_mut()
    }

    /// Whether a move of mine has yet to reach its server.
    pub fn is_sending(&mut self) -> bool {
        self.client.exchange();
        self.client.online().is_some_and(OnlineTable::is_sending)
    }

    fn new(listing: Listing, client: Client) -> Self {
        Self {
            listing,
            ticked: client.game().revision(),
            client,
            hints: None,
            review: Review::default(),
            lesson: None,
            puzzle: None,
            ending: None,
            animation: Animation::default(),
            wants_replay: false,
            pointed_move: None,
            waiting_since: None,
            branch: None,
            reseating: None,
            debug: DebugPanel::default(),
            announcer: Announcer::default(),
            lifted_at: f64::NEG_INFINITY,
        }
    }

    /// Drops the text that it keeps, to be made again in the language that is spoken now.
    pub fn reword(&mut self) {
        self.client.reword();
        (self.review, self.ending, self.announcer) = Default::default();
        if self.hints.take().is_some() {
            self.obey(GameCommand::Hint);
        }
        self.debug = DebugPanel::default();
        self.puzzle.iter_mut().for_each(Puzzle::reword);
        self.see_the_end();
    }

    /// Holds a game of bots alone in the history, or the position asked for would be gone at once.
    pub fn hold_bots(&mut self) {
        let game = self.client.game();
        if game.to_move().is_some() && game.players().iter().all(|player| player.bot.is_some()) {
            self.look_at(Some(game.move_count()));
        }
    }

    pub fn id(&self) -> &'static str {
        self.listing.entry.info.id
    }

    pub fn title(&self) -> &'static str {
        translated(self.listing.entry.info.name)
    }

    pub fn record(&self) -> Option<&Record> {
        self.client.local_state().map(LocalGame::record)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn save_key(&self) -> Option<&std::path::Path> {
        self.client.local_state()?.save_key()
    }

    pub fn shortcuts(&self) -> &'static [(&'static str, &'static str)] {
        self.client.table.shortcuts()
    }

    /// Online, each player sees their own seat in the colour that they last chose.
    pub fn palette(&self, settings: &Settings) -> Palette {
        match (self.client.online().and_then(OnlineTable::my_seat), self.record()) {
            (Some(seat), _) => Palette::USUAL.with(seat, &settings.colour),
            (_, record) => record.map_or(Palette::USUAL, super::seating::palette_of),
        }
    }

    /// Whether a question covers the window.
    pub fn is_asking(&self) -> bool {
        self.branch.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.client.table.is_fresh()
            || self.bot_may_move()
            || self.hints.as_ref().is_some_and(Hints::is_thinking)
            || self.review.is_running()
            || self.puzzle.as_ref().is_some_and(Puzzle::is_judging)
    }

    /// Whether the game is nowhere but in memory.
    pub fn is_at_risk(&self) -> bool {
        self.client.local_state().is_some_and(|local| local.save_failure().is_some())
    }

    /// Makes sure that the game is stored, or says why it is not.
    pub fn secure(&mut self) -> Result<(), String> {
        if self.client.local().is_none_or(|mut local| local.secure()) {
            return Ok(());
        }
        let cause = self.client.local_state().and_then(LocalGame::save_failure).unwrap_or_default();
        Err(tr!("A game of {title} could not be saved. {cause}", title = self.title(), cause))
    }

    /// Stops all thinking, and [secures](Self::secure) the game.
    pub fn leave(&mut self) -> Result<(), String> {
        (self.hints, self.review) = Default::default();
        if let Some(mut local) = self.client.local() {
            local.rest_bots();
        }
        self.secure()
    }

    pub fn save_as(&mut self, file: &Arc<dyn UserFile>) -> io::Result<()> {
        self.client.local().ok_or(io::ErrorKind::Unsupported)?.save_as(file)
    }

    /// Whether play stands still for the history, a sheet, a question, a page of a lesson or the
    /// end of a puzzle.
    fn is_paused(&self) -> bool {
        let game = self.client.game();
        game.at().is_some()
            || self.is_asking()
            || self.client.table.shows_sheet()
            || self.lesson.as_ref().is_some_and(|lesson| lesson.holds(game))
            || self.puzzle.as_ref().is_some_and(|puzzle| puzzle.is_attempted(game))
    }

    /// Whether the person at the screen may act.
    fn is_live(&self) -> bool {
        !self.is_paused() && self.client.game().is_acting()
    }

    /// The person for whom the curtain is down.
    fn awaited(&self) -> Option<Seat> {
        self.client.local_state()?.awaited().filter(|_| !self.is_paused())
    }

    fn bot_may_move(&self) -> bool {
        let game = self.client.game();
        !self.is_paused()
            && self.client.local_state().is_some_and(|local| local.bot_failure().is_none())
            && game.to_move().is_some_and(|seat| game.players()[seat].bot.is_some())
    }

    fn look_at(&mut self, moves: Option<usize>) {
        if let Some(mut local) = self.client.local() {
            local.look_at(moves);
        }
    }

    /// Does what happens by itself, whether or not a frame is drawn. True if anything that is shown
    /// has changed since the last tick.
    pub fn tick(&mut self, now: f64, settings: &Settings) -> bool {
        self.client.table.prefer_generic(settings.generic_table);
        self.client.exchange();
        // First, since the table may answer the last move with a sheet.
        self.client.table.refresh();
        self.client.bring_home(now, &|source| self.listing.open(source));
        let may_move = self.bot_may_move();
        let scripted = self.lesson.as_ref().and_then(|lesson| lesson.next_move(self.client.game()));
        match self.client.local() {
            Some(mut local) if may_move => local.run_bot((now, settings.pace.seconds()), scripted),
            Some(mut local) => local.rest_bots(),
            None => {}
        }
        self.settle();
        self.client.table.refresh();
        self.advise();
        self.see_the_end();
        self.chime(now, settings);
        let revision = self.client.game().revision();
        std::mem::replace(&mut self.ticked, revision) != revision
    }

    /// After anything that may have changed the game: keeps it to its lesson, draws the curtain and
    /// saves. True if there was a change.
    pub fn settle(&mut self) -> bool {
        self.client.exchange();
        if self.client.local().is_some_and(|local| local.has_changed()) {
            self.lesson.take_if(|lesson| !lesson.follow(&mut self.client));
            if let Some(mut local) = self.client.local() {
                local.choose_viewer();
                local.save();
            }
            self.review.forget_if_stale(&self.client);
            return true;
        }
        !self.client.table.is_fresh()
    }

    fn see_the_end(&mut self) {
        let Some(local) = self.client.local() else { return };
        let finished = local.finished_game();
        if finished.is_some() != self.ending.is_some() {
            self.ending = finished.map(Ending::new);
        }
    }

    /// Takes in the results of hints and reviews, and has the table mark the move that is meant.
    fn advise(&mut self) {
        self.puzzle.iter_mut().for_each(|puzzle| puzzle.poll(&mut self.client));
        let (live, game) = (self.is_live(), self.client.game());
        self.hints.take_if(|hints| !live || hints.moves() != game.move_count());
        self.hints.iter_mut().for_each(Hints::poll);
        self.review.forget_if_stale(&self.client);
        self.review.poll(&self.client);
        let marked = match (game.at(), &self.hints, &self.lesson) {
            (Some(at), ..) => self.review.marked(at, game.viewer()),
            (None, Some(hints), _) => hints.marked(),
            (None, None, Some(lesson)) if live => lesson.next_move(game),
            _ => self.puzzle.as_ref().filter(|_| live).and_then(Puzzle::marked),
        };
        self.client.table.mark(marked);
    }
}
