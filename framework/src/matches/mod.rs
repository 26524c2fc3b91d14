//! A game in progress: its seats, history and undo.

mod any;
mod recorder;
mod sight;
mod turns;

pub use any::{AnyMatch, Dummy, LogLine, MoveSummary, Standing, Thought};
pub(crate) use recorder::{OnMismatch, Recorder};
pub(crate) use sight::Checkpoint;
pub use sight::Sight;

use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;

use crate::language::translated;
use crate::text::{one_line, quote, same_name};
use crate::{
    Game, Line, MoveError, Player, Progress, Random, Record, RecordError, Seat, Setup, Silent,
    Told, tr, trn,
};

/// A game of `G` with everything that has happened in it. What does not depend on `G`'s types is
/// in its [`AnyMatch`] methods.
///
/// Seats that decide at once are asked in seat order, as a record lists them.
#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    setup: Setup<G>,
    /// The record's seats and extra keys.
    header: Record,
    state: G,
    recorder: Recorder<G::Event>,
    history: Vec<Taken<G>>,
    moves: Vec<Made>,
    /// Undone steps, the next to redo last.
    undone: Vec<G::Step>,
    revision: u64,
}

/// One step, and how things stood before it.
#[derive(Clone, Debug)]
struct Taken<G: Game> {
    before: G,
    seat: Seat,
    step: G::Step,
    events: usize,
    outcomes: usize,
    /// Whether it showed something new or ended the turn.
    binding: bool,
}

/// One complete move.
#[derive(Clone, Debug)]
struct Made {
    summary: MoveSummary,
    /// The length of the history after it.
    end: usize,
}

impl<G: Game> Match<G> {
    /// A new game in which `seed` decides all chance.
    pub fn new(setup: Setup<G>, seed: u64) -> Self {
        let mut record = Record::new(G::INFO.id, setup.players());
        (record.seed, record.rules_version) = (seed, Some(setup.rules_version()));
        Self::begin(setup, &record, OnMismatch::Ignore)
    }

    /// The record's game after all its moves.
    pub fn open(record: &Record) -> Result<Self, RecordError> {
        let mut game = Self::deal(Self::setup_of(record)?, record)?;
        game.replay(record, None)?;
        Ok(game)
    }

    pub(crate) fn setup_of(record: &Record) -> Result<Setup<G>, RecordError> {
        if !same_name(record.game(), G::INFO.id) {
            return Err(RecordError::new(tr!(
                "The record is of {found}, not of {game}",
                found = quote(record.game()),
                game = translated(G::INFO.name)
            )));
        }
        let mut given = record.setup.clone();
        given.remove("game");
        Ok(Setup::from_json(given)?.for_record(record))
    }

    pub(crate) fn deal(setup: Setup<G>, record: &Record) -> Result<Self, RecordError> {
        Self::deal_with(setup, record, OnMismatch::Refuse)
    }

    pub(crate) fn deal_with(
        setup: Setup<G>,
        record: &Record,
        on_mismatch: OnMismatch,
    ) -> Result<Self, RecordError> {
        let record = &*record.with_piles_of(&G::INFO)?;
        if record.seats.len() > setup.players() {
            return Err(RecordError::new(trn!(
                "\"seats\" lists {seats} seats for {n} player",
                "\"seats\" lists {seats} seats for {n} players",
                n = setup.players(),
                seats = record.seats.len()
            )));
        }
        let mut game = Self::begin(setup, record, on_mismatch);
        if on_mismatch == OnMismatch::Refuse {
            game.recorder.on_mismatch = OnMismatch::Ignore;
        }
        game.recorder.fault.take().map_or(Ok(game), |fault| Err(RecordError::new(fault)))
    }

    fn begin(setup: Setup<G>, record: &Record, on_mismatch: OnMismatch) -> Self {
        let setup = setup.for_record(record);
        let mut recorder = Recorder::new(record.seed, record.shuffles.clone(), on_mismatch);
        let state = G::start(&setup, &mut recorder);
        let mut header = Record::new(G::INFO.id, setup.players());
        header.setup.extend(crate::setup::option_values::<G>(setup.options()));
        header.seed = record.seed;
        header.seats.clone_from(&record.seats);
        header.copy_extra_from(record);
        header.note_rules(setup.rules_version());
        Self {
            setup,
            header,
            state,
            recorder,
            history: Vec::new(),
            moves: Vec::new(),
            undone: Vec::new(),
            revision: 0,
        }
    }

    /// The player count and options.
    pub fn setup(&self) -> &Setup<G> {
        &self.setup
    }

    /// The whole state, secrets included. It is for tests and debugging: a table takes a [`Sight`].
    pub fn state(&self) -> &G {
        &self.state
    }

    pub(crate) fn state_mut(&mut self) -> &mut G {
        &mut self.state
    }

    /// The notation of one of the moves so far.
    pub(crate) fn some_move(&self, random: &mut Random) -> Option<String> {
        self.moves.choose(random).map(|made| made.summary.notation.clone())
    }

    pub(crate) fn take_fault(&mut self) -> Option<String> {
        self.recorder.fault.take()
    }

    /// The legal steps of the seat to move, or none at the end.
    pub fn steps(&self) -> Vec<G::Step> {
        let mut steps = Vec::new();
        crate::game::list_steps(&self.state, &mut steps);
        steps
    }

    /// Takes a step for the seat to move. A refusal changes nothing.
    pub fn play(&mut self, step: G::Step) -> Result<Progress, MoveError> {
        let seat = self.mover()?;
        self.state.check(seat, step)?;
        if self.undone.pop() != Some(step) {
            self.undone.clear();
        }
        Ok(self.take(seat, step))
    }

    fn mover(&self) -> Result<Seat, MoveError> {
        self.state.deciding().first().ok_or_else(|| MoveError::new(tr!("The game is over")))
    }

    fn take(&mut self, seat: Seat, step: G::Step) -> Progress {
        let before = self.state.clone();
        let (events, outcomes) = (self.recorder.events.len(), self.recorder.outcomes.len());
        self.recorder.revealed = false;
        let progress = self.state.apply(seat, step, &mut self.recorder);
        let binding = self.recorder.revealed || self.state.deciding().first() != Some(seat);
        self.history.push(Taken { before, seat, step, events, outcomes, binding });
        if progress == Progress::Moved {
            let summary = MoveSummary { seat, notation: self.write_draft() };
            self.moves.push(Made { summary, end: self.history.len() });
        }
        self.revision += 1;
        progress
    }

    /// The length of the history after that many moves, or after all if there are fewer.
    fn end_of(&self, moves: usize) -> usize {
        moves.min(self.moves.len()).checked_sub(1).map_or(0, |last| self.moves[last].end)
    }

    /// The length of the history after `moves` moves, or now for `None`.
    fn length_at(&self, moves: Option<usize>) -> usize {
        moves.map_or(self.history.len(), |moves| self.end_of(moves))
    }

    /// The state after that many moves, or now for `None`.
    pub(crate) fn state_at(&self, moves: Option<usize>) -> &G {
        self.history.get(self.length_at(moves)).map_or(&self.state, |taken| &taken.before)
    }

    /// The steps of that move, counted from 0. One past the last is the move being made.
    pub(crate) fn steps_of(&self, index: usize) -> Vec<G::Step> {
        let end = self.moves.get(index).map_or(self.history.len(), |made| made.end);
        self.history[self.end_of(index)..end].iter().map(|taken| taken.step).collect()
    }

    fn write_draft(&self) -> String {
        let made = self.moves.len();
        self.state_at(Some(made)).write_move(&self.steps_of(made))
    }

    /// Goes back to when the history had that length.
    pub(crate) fn rewind(&mut self, length: usize) {
        if let Some(first) = self.history.drain(length..).next() {
            self.state = first.before;
            self.recorder.events.truncate(first.events);
            self.recorder.outcomes.truncate(first.outcomes);
        }
        self.moves.truncate(self.moves.partition_point(|made| made.end <= length));
        self.revision += 1;
    }

    /// Plays a whole move in place of any that is half made. A refusal changes nothing.
    fn play_line(&mut self, text: &str, confirm: bool) -> Result<(), MoveError> {
        let before = self.state_at(Some(self.moves.len()));
        let seat =
            before.deciding().first().ok_or_else(|| MoveError::new(tr!("The game is over")))?;
        let steps = read_move(before, seat, text)?;
        self.rewind(self.end_of(self.moves.len()));
        self.undone.clear();
        for step in steps.into_iter().filter(|&step| confirm || !G::is_confirmation(step)) {
            self.take(seat, step);
        }
        Ok(())
    }

    /// What `viewer` has been told in the first `moves` moves, or so far for `None`.
    pub fn events(&self, viewer: Option<Seat>, moves: Option<usize>) -> Vec<Told<G::Event>> {
        self.told(viewer, 0..=self.length_at(moves))
    }

    /// What `viewer` has been told since the history had that length.
    pub(crate) fn events_since(&self, viewer: Option<Seat>, length: usize) -> Vec<Told<G::Event>> {
        self.told(viewer, length + 1..=self.history.len())
    }

    /// The events of the steps that brought the history to these lengths. Length 0 is the setup.
    fn told(&self, viewer: Option<Seat>, lengths: RangeInclusive<usize>) -> Vec<Told<G::Event>> {
        let events_before = |length: usize| {
            self.history.get(length).map_or(self.recorder.events.len(), |taken| taken.events)
        };
        let mut told = Vec::new();
        for length in lengths {
            let taken = length.checked_sub(1).map(|at| &self.history[at]);
            let earlier_moves = self.moves.partition_point(|made| made.end < length);
            let move_number = if length == 0 { 0 } else { earlier_moves + 1 };
            let events =
                &self.recorder.events[taken.map_or(0, |taken| taken.events)..events_before(length)];
            let heard = events.iter().filter(|(audience, _)| audience.includes(viewer));
            let mover = taken.map(|taken| taken.seat);
            told.extend(heard.map(|(_, event)| Told { move_number, mover, event: event.clone() }));
        }
        told
    }
}

/// The checked steps of the move that `text` names, with its confirmation if it needs one.
pub(crate) fn read_move<G: Game>(
    state: &G,
    seat: Seat,
    text: &str,
) -> Result<Vec<G::Step>, MoveError> {
    let mut line = Line::parse(text)?;
    let mut steps = state.read_move(seat, &mut line)?;
    line.finish()?;
    let mut trial = state.clone();
    let mut random: Random = crate::dealer::stream(0, 0);
    let mut progress = Progress::Midway;
    for &step in &steps {
        if progress == Progress::Moved {
            return Err(MoveError::new(tr!("The line holds more than one move")));
        }
        trial.check(seat, step)?;
        progress = trial.apply(seat, step, &mut Silent(&mut random));
    }
    if progress == Progress::Midway {
        let unfinished = || {
            MoveError::new(tr!(
                "The move is not complete: {prompt}",
                prompt = G::prompt(&trial.view(Some(seat)))
            ))
        };
        steps.push(confirmation(&trial, seat).ok_or_else(unfinished)?);
    }
    Ok(steps)
}

/// Each seat's name, as [`AnyMatch::names`] gives it.
pub(crate) fn names(players: &[Player]) -> Vec<String> {
    let name = |(player, number): (&Player, usize)| match one_line(&player.name, 40) {
        name if name.is_empty() => tr!("Player {number}", number),
        name => name,
    };
    players.iter().zip(1..).map(name).collect()
}

/// The labels of a legal move's steps, less any confirmation.
pub(crate) fn labels<G: Game>(state: &G, seat: Seat, steps: &[G::Step]) -> Vec<String> {
    let (mut state, mut random) = (state.clone(), crate::dealer::stream(0, 0));
    let mut labels = Vec::new();
    for &step in steps.iter().filter(|&&step| !G::is_confirmation(step)) {
        if state.check(seat, step).is_err() {
            break;
        }
        labels.push(G::label(&state.view(Some(seat)), step));
        state.apply(seat, step, &mut Silent(&mut random));
    }
    labels
}

/// The step that would confirm the seat's move, if that is all that is left of it.
fn confirmation<G: Game>(state: &G, seat: Seat) -> Option<G::Step> {
    let mut steps = Vec::new();
    if state.deciding().contains(seat) {
        state.steps(seat, &mut steps);
    }
    steps.pop().filter(|&step| G::is_confirmation(step))
}
