//! A game that is played in this program: its bots, its save and its curtain. No other part of the
//! window can reach the whole match.

mod autosave;
mod bots;
mod curtain;
mod programs;

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use parlour_framework::client::WholeGame;
use parlour_framework::{AnyMatch, MoveError, Panel, Player, Record, Seat, trc};
use serde_json::{Map, Value};

pub use autosave::SAVES;
pub use curtain::Scope;

use super::host::Host;
use crate::platform::{Job, Platform, UserFile};
use crate::task::{Reply, Task};
use autosave::Autosave;
use bots::{Bots, Thought};
use curtain::Curtain;
use programs::Programs;

/// Where a local game's record comes from.
pub enum OpenedFrom {
    /// It has just been made, and is saved at once.
    New,
    /// The entry among the saves with that key and text, in which it goes on.
    Saved { key: PathBuf, text: String },
    /// A file or a guided game, which is never written to. The game gets a save once it changes.
    Elsewhere,
    /// A position of a saved game, in which one move is tried. It is never saved.
    Puzzle,
    /// The finished game of the table with that id, where the user had that seat.
    Server { table: String, seat: Option<Seat> },
}

pub struct LocalGame {
    platform: Platform,
    curtain: Curtain,
    /// The seat that was picked to look back through, once there are no secrets.
    eyes: Option<Seat>,
    /// The seat that the user had online, which is the viewer unless another is picked.
    own_seat: Option<Seat>,
    bots: Bots,
    programs: Programs,
    autosave: Autosave,
    record: Record,
    /// The match's revision in `record`, or `None` if that is out of date.
    recorded: Option<u64>,
    from_elsewhere: bool,
}

impl LocalGame {
    /// The record's key that is `false` when hints were turned off at setup.
    pub const HINTS: &str = "hints";

    pub(super) fn new(table: &mut Host, origin: OpenedFrom, platform: &Platform) -> Option<Self> {
        let whole = table.whole_game()?;
        let (record, to_move) = (whole.game().record(), whole.game().to_move(None));
        let from_elsewhere = matches!(origin, OpenedFrom::Elsewhere);
        let own_seat = if let OpenedFrom::Server { seat, .. } = origin { seat } else { None };
        let autosave = match origin {
            OpenedFrom::Saved { key, text } => {
                Autosave::continuing(key, text, &record, to_move.is_none())
            }
            OpenedFrom::Server { table, .. } => {
                Autosave::of_table(&table, &record, platform.storage.as_ref())
            }
            OpenedFrom::New | OpenedFrom::Elsewhere => Autosave::default(),
            OpenedFrom::Puzzle => Autosave::off(),
        };
        let mut state = Self {
            platform: platform.clone(),
            curtain: Curtain::new(&whole.game().players(), to_move),
            eyes: None,
            own_seat,
            bots: Bots::default(),
            programs: Programs::default(),
            autosave,
            record,
            recorded: None,
            from_elsewhere,
        };
        Local { state: &mut state, whole }.choose_viewer();
        Some(state)
    }

    pub(super) fn with<'a>(&'a mut self, table: &'a mut Host) -> Option<Local<'a>> {
        Some(Local { state: self, whole: table.whole_game()? })
    }

    /// The record as it was last saved, secrets and all.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn allows_hints(&self) -> bool {
        self.record.extra.get(Self::HINTS) != Some(&false.into())
    }

    /// The person for whom the curtain is down.
    pub fn awaited(&self) -> Option<Seat> {
        self.curtain.awaited()
    }

    /// The other people, while the curtain is down.
    pub fn waiting(&self) -> Vec<Seat> {
        self.curtain.waiting()
    }

    /// The one of those whose hand is on screen.
    pub fn peeking(&self) -> Option<Seat> {
        self.curtain.peeking()
    }

    /// Whether no secret is left to keep from anyone.
    pub fn is_open(&self) -> bool {
        self.curtain.is_open()
    }

    /// Whether a branch would show one person what another must hide.
    pub fn branch_shows_secrets(&self) -> bool {
        self.curtain.guards_others()
    }

    pub fn scope(&self) -> Scope {
        self.curtain.scope()
    }

    /// Whether the game may be someone else's, whose hands the user may ask to see.
    pub fn can_unveil(&self) -> bool {
        self.from_elsewhere
    }

    #[cfg(target_arch = "wasm32")]
    pub fn save_key(&self) -> Option<&std::path::Path> {
        self.autosave.key()
    }

    pub fn save_failure(&self) -> Option<&str> {
        self.autosave.failure.as_deref()
    }

    pub fn bot_failure(&self) -> Option<&str> {
        self.bots.failure.as_deref()
    }
}

/// The abilities that need the whole game.
pub struct Local<'a> {
    state: &'a mut LocalGame,
    whole: Box<dyn WholeGame + 'a>,
}

impl Local<'_> {
    fn is_over(&self) -> bool {
        self.whole.game().to_move(None).is_none()
    }

    /// The whole match, once it has no secrets left.
    pub fn finished_game(&self) -> Option<&dyn AnyMatch> {
        self.is_over().then(|| self.whole.game())
    }

    /// Binds the client to whoever the curtain allows. It follows every change to the game.
    pub fn choose_viewer(&mut self) {
        let (game, curtain) = (self.whole.game(), &mut self.state.curtain);
        curtain.follow(&game.players(), game.to_move(None));
        let eyes = self.state.eyes.or(self.state.own_seat).filter(|_| curtain.is_open());
        self.whole.set_viewer(eyes.or(curtain.owner()).or(curtain.peeking()));
    }

    pub fn lift_curtain(&mut self) {
        self.state.curtain.lift();
        self.choose_viewer();
    }

    pub fn peek(&mut self, seat: Option<Seat>) {
        self.state.curtain.peek(seat);
        self.choose_viewer();
    }

    pub fn unveil(&mut self) {
        if self.state.can_unveil() {
            self.state.curtain.unveil();
        }
    }

    /// Shows the game after that many moves, or for `None` as it is now.
    pub fn look_at(&mut self, moves: Option<usize>) {
        self.whole.look_at(moves);
        self.state.eyes = self.state.eyes.filter(|_| moves.is_some());
        self.choose_viewer();
    }

    /// Looks back as that seat, if there are no secrets left.
    pub fn look_through(&mut self, seat: Seat) {
        self.state.eyes = Some(seat);
        self.choose_viewer();
    }

    pub fn reseat(&mut self, players: Vec<Player>) {
        if !self.is_over() {
            self.whole.set_players(players);
            (self.state.bots, self.state.programs) = Default::default();
            self.choose_viewer();
        }
    }

    fn taking_back(&self) -> Option<Seat> {
        self.state.curtain.lone_owner().filter(|&seat| !self.is_over() && self.whole.has_turn(seat))
    }

    pub fn can_take_back(&self) -> bool {
        self.taking_back().is_some()
    }

    /// Takes back the latest turn of a lone person, and all that followed it.
    pub fn take_back(&mut self) {
        if let Some(seat) = self.taking_back() {
            self.whole.take_back_turn(seat);
            (self.state.bots, self.state.programs) = Default::default();
            self.look_at(None);
        }
    }

    pub fn can_restore_turn(&self) -> bool {
        self.whole.can_restore_turn()
    }

    pub fn restore_turn(&mut self) {
        self.whole.restore_turn();
        self.choose_viewer();
    }

    /// Puts a guided game back to just after that many moves.
    pub fn rewind_lesson(&mut self, moves: usize) {
        self.whole.take_back_to(moves);
        self.choose_viewer();
    }

    /// The record as it is now, secrets and all.
    pub fn record(&self) -> Record {
        self.whole.game().record()
    }

    /// The record's keys that the window keeps for itself.
    pub fn extra_mut(&mut self) -> &mut Map<String, Value> {
        self.state.recorded = None;
        self.whole.extra_mut()
    }

    /// The record of a new game that goes on from after that many moves, with a person in `seat`.
    pub fn branch(&self, moves: usize, seat: Option<Seat>) -> Record {
        let mut game = self.whole.game().branch(moves);
        if let Some(seat) = seat {
            let mut players = game.players();
            (players[seat].bot, players[seat].program) = (None, false);
            game.set_players(players);
        }
        game.record()
    }

    /// Everything about the game, secrets included.
    pub fn debug_panels(&self) -> Vec<Panel> {
        let game = self.whole.game();
        let moves =
            game.moves().into_iter().map(|made| format!("{}: {}", made.seat, made.notation));
        game.debug().into_iter().chain([Panel::new(trc!("of a game", "Moves"), moves)]).collect()
    }

    /// Plays a typed move for whoever is to move.
    pub fn play_move(&mut self, notation: &str) -> Result<(), MoveError> {
        self.whole.play_move(notation)?;
        self.choose_viewer();
        Ok(())
    }

    pub(super) fn hints(&self) -> Task {
        Task::Hints { record: task_record(self.whole.game()) }
    }

    /// The numbers of the moves that the viewer may see judged: their own, then other people's, then
    /// the bots'.
    pub fn reviewable(&self) -> Vec<usize> {
        let (scope, game) = (self.state.scope(), self.whole.game());
        let (players, own) = (game.players(), self.state.own_seat.or(self.state.curtain.owner()));
        let movers = game.moves().into_iter().map(|made| made.seat).zip(1..);
        let mut moves: Vec<(Seat, usize)> = movers
            .filter(|&(seat, _)| scope == Scope::Everyone || scope == Scope::Only(seat))
            .collect();
        moves.sort_by_key(|&(seat, _)| (Some(seat) != own, players[seat].bot.is_some()));
        moves.into_iter().map(|(_, number)| number).collect()
    }

    /// Sets a bot judging those of these moves that are [reviewable](Self::reviewable).
    pub fn judge(&self, mut moves: Vec<usize>) -> Job<Reply> {
        let allowed: BTreeSet<usize> = self.reviewable().into_iter().collect();
        moves.retain(|number| allowed.contains(number));
        self.state
            .platform
            .jobs
            .start(Task::Review { record: task_record(self.whole.game()), moves })
    }

    /// Goes on with the turn of the bot to move, which makes the move `scripted` if there is one.
    /// `timing` is the time now, and the least that a turn takes, in seconds.
    pub fn run_bot(&mut self, timing: (f64, f64), scripted: Option<&str>) {
        let (game, LocalGame { platform, bots, programs, .. }) =
            (self.whole.game(), &mut *self.state);
        let Some(seat) = game.to_move(None) else { return };
        let Player { bot: Some(bot), program, .. } = game.players()[seat] else { return };
        let begin = || match scripted {
            Some(line) => Thought::Done(Ok(line.to_owned())),
            None if program => programs.ask(platform.jobs.as_ref(), game, seat),
            None => Thought::Running(
                platform.jobs.start(Task::Think { record: task_record(game), bot }),
            ),
        };
        if let Some(decided) = bots.go_on(game.revision(), timing, &platform.waker, begin) {
            platform.waker.wake();
            let played =
                decided.and_then(|line| self.play_move(&line).map_err(|error| error.to_string()));
            self.state.bots.failure = played.err();
        }
    }

    pub fn rest_bots(&mut self) {
        self.state.bots.rest();
        if self.is_over() {
            self.state.programs = Programs::default();
        }
    }

    pub fn retry_bot(&mut self) {
        self.state.bots.failure = None;
    }

    /// Notes that the game is as it was opened, and needs no saving until it changes.
    pub fn mark_unchanged(&mut self) {
        self.state.record = self.record();
        self.state.autosave.opened_as(self.state.record.clone());
    }

    /// Whether the game has changed since it was last offered to the autosave.
    pub fn has_changed(&self) -> bool {
        self.state.recorded != Some(self.whole.game().revision())
    }

    pub fn save(&mut self) {
        let is_over = self.is_over();
        self.state.record = self.record();
        self.state.recorded = Some(self.whole.game().revision());
        let LocalGame { autosave, platform, record, .. } = self.state;
        autosave.save(platform.storage.as_ref(), record, is_over);
    }

    /// Makes sure that the game is stored, and stores it again if it is not. False if that fails.
    pub fn secure(&mut self) -> bool {
        self.state.autosave.verify(self.state.platform.storage.as_ref());
        self.save();
        self.state.autosave.failure.is_none()
    }

    pub fn save_as(&mut self, file: &Arc<dyn UserFile>) -> io::Result<()> {
        let record = self.record();
        file.write(&record.to_json())?;
        self.state.autosave.copied_to(Arc::clone(file), record);
        Ok(())
    }
}

/// The record's text, without what a task has no use for.
fn task_record(game: &dyn AnyMatch) -> String {
    let mut record = game.record();
    record.extra.clear();
    record.to_json()
}
