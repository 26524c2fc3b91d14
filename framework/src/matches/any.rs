//! A match of any game.

use std::any::Any;

use serde_json::{Map, Value};

use super::{Match, OnMismatch, confirmation};
use crate::bots::{BotError, BotKind, Stop, whole_move};
use crate::browser::IN_BROWSER;
use crate::client::ProgramSeat;
use crate::review::Position;

use crate::{Game, Info, MoveError, Panel, Player, Random, Record, RecordError, Seat, tr};

/// A complete move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveSummary {
    /// Who made it.
    pub seat: Seat,
    /// Its line in the record, which may hold the mover's secrets.
    pub notation: String,
}

/// One sentence of a viewer's log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LogLine {
    /// The move that caused it, counted from 1, or 0 for the setup.
    pub move_number: usize,
    /// Who made that move, or `None` for the setup.
    pub mover: Option<Seat>,
    /// Whom the sentence is about: the event's [actor](Game::actor), or else the mover.
    pub actor: Option<Seat>,
    /// The sentence.
    pub text: String,
}

/// How one seat stands, whether or not the players may know it yet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The score so far.
    pub score: i32,
    /// The final place, or `None` until the end. Level players share the best of their places.
    pub rank: Option<usize>,
    /// A number that the seat shares with its team-mates, and with no one else.
    pub team: usize,
    /// The game's own [figures](Game::figures).
    pub figures: Vec<(&'static str, i32)>,
}

/// How a [dummy](Game::dummies) stands.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Dummy {
    /// What the game calls it.
    pub name: String,
    /// The score so far.
    pub score: i32,
    /// The final place among seats and dummies, or `None` until the end.
    pub rank: Option<usize>,
}

/// A bot's thinking, to be run on any thread. It gives the notation of the bot's move.
pub type Thought = Box<dyn FnOnce(&Stop) -> Result<String, BotError> + Send>;

/// A [`Match`] of any game. Only the framework implements it. To reach the typed match, cast it to
/// `&dyn Any` and downcast.
///
/// Where a method takes `at`, `Some(n)` means after `n` moves, and `None` means now.
pub trait AnyMatch: Any + Send + Sync {
    /// The game's facts.
    fn info(&self) -> Info;
    /// Who sits in each seat.
    fn players(&self) -> Vec<Player>;
    /// Seats other players. Any beyond the player count are dropped.
    fn set_players(&mut self, players: Vec<Player>);
    /// Each seat's name, or "Player 2" and the like for one that has none. A name is one line, and
    /// is cut at 40 characters. The made-up names are in the reader's language,
    /// so keep them out of records.
    fn names(&self) -> Vec<String>;
    /// The record's keys that the framework has no use for.
    fn extra(&self) -> &Map<String, Value>;
    /// The same, for a program to keep its own keys in.
    fn extra_mut(&mut self) -> &mut Map<String, Value>;
    /// A number that changes whenever a step is taken or taken back, or the players change.
    fn revision(&self) -> u64;

    /// The seat to move, or `None` at the end.
    fn to_move(&self, at: Option<usize>) -> Option<Seat>;
    /// The complete moves, in order.
    fn moves(&self) -> Vec<MoveSummary>;
    /// How many moves are complete.
    fn move_count(&self) -> usize;
    /// Whether a move has been begun and not completed.
    fn is_midway(&self) -> bool;
    /// Whether only its [confirmation](Game::is_confirmation) is left of the move being made.
    fn awaits_confirmation(&self) -> bool;
    /// Each seat's score and place now. Places count the dummies, and a game can be lost, so no
    /// seat need be first.
    fn standings(&self) -> Vec<Standing>;
    /// The score and place of each player that has no seat. Most games have none.
    fn dummies(&self) -> Vec<Dummy> {
        Vec::new()
    }
    /// The scores that `viewer` may see. Once the game is over all are open, earlier ones too.
    fn scores(&self, viewer: Option<Seat>, at: Option<usize>) -> Vec<Option<i32>>;
    /// Each seat's [running score](Game::running_score) after every move, from move 0 on. Empty
    /// until the game is over, since scores may be secret.
    fn running_scores(&self) -> Vec<Vec<i32>>;

    /// What the seat to move is asked to do. Only that seat may be shown it.
    fn prompt(&self) -> String;
    /// The labels of the legal steps. Only the seat to move may be shown them.
    fn step_labels(&self) -> Vec<String>;
    /// The labels of the steps, less any confirmation, of a move that could have been made after
    /// that many moves. Only the seat that was to move may be shown them.
    fn move_labels(&self, moves: usize, notation: &str) -> Result<Vec<String>, MoveError>;
    /// The viewer's view as text.
    fn describe(&self, viewer: Option<Seat>, at: Option<usize>) -> Vec<Panel>;
    /// How far the game has come.
    fn stage(&self, at: Option<usize>) -> String;
    /// The viewer's log, oldest first.
    fn log(&self, viewer: Option<Seat>, at: Option<usize>) -> Vec<LogLine>;
    /// The state, each view, the legal steps and the events in their `Debug` form, secrets and all.
    fn debug(&self) -> Vec<Panel>;

    /// Takes the step with that index in [`Self::step_labels`].
    fn play_step(&mut self, index: usize) -> Result<(), MoveError>;
    /// Plays and confirms a whole move, in place of any that is half made. A refusal changes nothing.
    fn play_move(&mut self, notation: &str) -> Result<(), MoveError>;
    /// Plays the record's moves, or at most the first `until`, on a match just dealt from it.
    fn replay(&mut self, record: &Record, until: Option<usize>) -> Result<(), RecordError>;

    /// Whether the last step is the mover's own, made in this turn, and showed nothing new.
    fn can_undo(&self) -> bool;
    /// Takes back the last step. False if that is not allowed.
    fn undo(&mut self) -> bool;
    /// Whether an undone step waits to be taken again.
    fn can_redo(&self) -> bool;
    /// Takes the last undone step again. False if there is none.
    fn redo(&mut self) -> bool;
    /// Goes back to just after that many moves, whatever has been seen since.
    fn take_back_to(&mut self, moves: usize);
    /// A separate match that stands just after that many moves.
    fn branch(&self, moves: usize) -> Box<dyn AnyMatch>;

    /// The record of the complete moves, and of one that only awaits its confirmation.
    fn record(&self) -> Record;
    /// A bot's thinking about the move being made, or `None` at the end. The record's seed and the
    /// move's number decide the bot's own chance.
    fn think(&self, bot: BotKind) -> Option<Thought>;
    /// The same for an outside bot.
    #[doc(hidden)]
    fn ask_program(&self, _program: &ProgramSeat) -> Option<Thought> {
        None
    }
    /// The decision that was faced after that many moves, for hints and reviews. `None` if there
    /// was none.
    fn position(&self, moves: usize) -> Option<Position>;
}

impl<G: Game> Match<G> {
    /// The state at the start of the move being made, its mover, and a bot's chance for it.
    fn bots_turn(&self) -> Option<(G, Seat, Random)> {
        let state = self.state_at(Some(self.moves.len())).clone();
        let seat = state.deciding().first()?;
        Some((state, seat, crate::dealer::stream(!self.header.seed, self.moves.len() as u64)))
    }
}

impl<G: Game> AnyMatch for Match<G> {
    fn info(&self) -> Info {
        G::INFO
    }

    fn players(&self) -> Vec<Player> {
        let mut players = self.header.seats.clone();
        players.resize(self.setup.players(), Player::default());
        players
    }

    fn set_players(&mut self, mut players: Vec<Player>) {
        players.truncate(self.setup.players());
        self.header.seats = players;
        self.revision += 1;
    }

    fn names(&self) -> Vec<String> {
        super::names(&self.players())
    }

    fn extra(&self) -> &Map<String, Value> {
        &self.header.extra
    }

    fn extra_mut(&mut self) -> &mut Map<String, Value> {
        &mut self.header.extra
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn to_move(&self, at: Option<usize>) -> Option<Seat> {
        self.state_at(at).deciding().first()
    }

    fn moves(&self) -> Vec<MoveSummary> {
        self.moves.iter().map(|made| made.summary.clone()).collect()
    }

    fn move_count(&self) -> usize {
        self.moves.len()
    }

    fn is_midway(&self) -> bool {
        self.history.len() > self.end_of(self.moves.len())
    }

    fn awaits_confirmation(&self) -> bool {
        let mover = self.to_move(None).filter(|_| self.is_midway());
        mover.and_then(|seat| confirmation(&self.state, seat)).is_some()
    }

    fn standings(&self) -> Vec<Standing> {
        crate::aim::standings(&self.state)
    }

    fn dummies(&self) -> Vec<Dummy> {
        crate::aim::dummies(&self.state)
    }

    fn scores(&self, viewer: Option<Seat>, at: Option<usize>) -> Vec<Option<i32>> {
        let state = self.state_at(at);
        let open = state.scores_are_open() || self.state.deciding().is_empty();
        let shown = |seat: Seat| (open || viewer == Some(seat)).then(|| state.score(seat));
        Seat::each(self.setup.players()).map(shown).collect()
    }

    fn running_scores(&self) -> Vec<Vec<i32>> {
        let line = |seat: Seat| {
            (0..=self.moves.len())
                .map(|moves| self.state_at(Some(moves)).running_score(seat))
                .collect()
        };
        Seat::each(self.setup.players())
            .filter(|_| self.state.deciding().is_empty())
            .map(line)
            .collect()
    }

    fn prompt(&self) -> String {
        self.to_move(None).map(|seat| G::prompt(&self.state.view(Some(seat)))).unwrap_or_default()
    }

    fn step_labels(&self) -> Vec<String> {
        let view = self.state.view(self.to_move(None));
        self.steps().into_iter().map(|step| G::label(&view, step)).collect()
    }

    fn move_labels(&self, moves: usize, notation: &str) -> Result<Vec<String>, MoveError> {
        let state = self.state_at(Some(moves));
        let seat =
            state.deciding().first().ok_or_else(|| MoveError::new(tr!("The game is over")))?;
        Ok(super::labels(state, seat, &super::read_move(state, seat, notation)?))
    }

    fn describe(&self, viewer: Option<Seat>, at: Option<usize>) -> Vec<Panel> {
        G::describe(&self.state_at(at).view(viewer), &self.names())
    }

    fn stage(&self, at: Option<usize>) -> String {
        G::stage(&self.state_at(at).view(None))
    }

    fn log(&self, viewer: Option<Seat>, at: Option<usize>) -> Vec<LogLine> {
        let (view, names) = (self.state_at(at).view(viewer), self.names());
        let lines = self.events(viewer, at).into_iter().map(|told| LogLine {
            move_number: told.move_number,
            mover: told.mover,
            actor: G::actor(&told.event).or(told.mover),
            text: G::narrate(&view, &told.event, &names),
        });
        lines.filter(|line| !line.text.is_empty()).collect()
    }

    fn debug(&self) -> Vec<Panel> {
        let panel =
            |title: String, text: String| Panel::new(title, text.lines().map(str::to_owned));
        let views = Seat::each(self.setup.players()).map(|seat| {
            panel(format!("View of seat {seat}"), format!("{:#?}", self.state.view(Some(seat))))
        });
        let events =
            self.recorder.events.iter().map(|(audience, event)| format!("{audience:?}: {event:?}"));
        let mut panels = vec![panel("State".into(), format!("{:#?}", self.state))];
        panels.extend(views);
        panels.push(Panel::new("Legal steps", self.steps().iter().map(|step| format!("{step:?}"))));
        panels.push(Panel::new("Events", events));
        panels
    }

    fn play_step(&mut self, index: usize) -> Result<(), MoveError> {
        let step = self.steps().get(index).copied();
        self.play(step.ok_or_else(|| MoveError::new(tr!("There is no such step")))?).map(drop)
    }

    fn play_move(&mut self, notation: &str) -> Result<(), MoveError> {
        self.play_line(notation, true)
    }

    fn replay(&mut self, record: &Record, until: Option<usize>) -> Result<(), RecordError> {
        let on_mismatch = std::mem::replace(&mut self.recorder.on_mismatch, OnMismatch::Refuse);
        let moves = record.moves.iter().map(|line| (line, true));
        let pending = record.pending.iter().filter(|_| until.is_none()).map(|line| (line, false));
        let mut lines = moves.take(until.unwrap_or(usize::MAX)).chain(pending).enumerate();
        let outcome = lines.try_for_each(|(good, (line, confirm))| {
            let fault = |move_number: Option<usize>, reason: String| RecordError {
                move_number,
                reason,
                good_moves: Some(good),
            };
            self.play_line(line, confirm)
                .map_err(|refusal| fault(Some(good + 1), refusal.to_string()))?;
            self.recorder.fault.take().map_or(Ok(()), |reason| Err(fault(None, reason)))
        });
        self.recorder.on_mismatch = on_mismatch;
        outcome
    }

    fn can_undo(&self) -> bool {
        self.history.last().is_some_and(|taken| !taken.binding)
    }

    fn undo(&mut self) -> bool {
        let Some(taken) = self.history.last().filter(|taken| !taken.binding) else {
            return false;
        };
        self.undone.push(taken.step);
        self.rewind(self.history.len() - 1);
        true
    }

    fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn redo(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|step| self.play(step).is_ok())
    }

    fn take_back_to(&mut self, moves: usize) {
        self.rewind(self.end_of(moves));
        self.undone.clear();
    }

    fn branch(&self, moves: usize) -> Box<dyn AnyMatch> {
        let mut branch = self.clone();
        branch.take_back_to(moves);
        Box::new(branch)
    }

    fn record(&self) -> Record {
        let mut record = self.header.clone();
        record.shuffles = self.recorder.shuffles();
        record.moves = self.moves.iter().map(|made| made.summary.notation.clone()).collect();
        record.pending = self.awaits_confirmation().then(|| self.write_draft());
        record.note_result(&self.standings());
        record
    }

    fn think(&self, bot: BotKind) -> Option<Thought> {
        let (state, seat, mut random) = self.bots_turn()?;
        Some(Box::new(move |stop: &Stop| {
            let steps = whole_move(&state, seat, bot.bot::<G>().as_mut(), &mut random, stop)?;
            Ok(state.write_move(&steps))
        }))
    }

    fn ask_program(&self, program: &ProgramSeat) -> Option<Thought> {
        if IN_BROWSER {
            return None;
        }
        let (state, seat, mut random) = self.bots_turn()?;
        let (program, setup) = (program.clone(), self.setup.clone());
        Some(Box::new(move |stop: &Stop| program.choose(&setup, &state, seat, &mut random, stop)))
    }

    fn position(&self, moves: usize) -> Option<Position> {
        let state = (moves <= self.moves.len()).then(|| self.state_at(Some(moves)))?;
        let played = (moves < self.moves.len()).then(|| self.steps_of(moves));
        Position::new(state, moves + 1, played, self.names())
    }
}
