//! What a server knows of a game.

use std::any::Any;

use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::bots::BotKind;
use crate::{
    Dummy, Info, MoveSummary, Record, RecordError, Seat, Seats, Shuffles, Standing, Thought,
};

/// What decides the shuffles and rolls that a record does not list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chance {
    /// The system's secure generator. The record's seed plays no part, since a player could search
    /// for it from one hand. The record must list every outcome that its moves need.
    Secure,
    /// The record's seed, as in a game at one screen.
    Seed,
}

/// What [`Referee::play`] did. Store both: [`Referee::replay`] takes them back.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The moves as the record writes them. They may hold the mover's secrets.
    pub moves: Vec<String>,
    /// The outcomes of the shuffles and rolls that the moves caused. They are secret.
    pub shuffles: Shuffles,
}

/// Why moves were refused. It follows from the sender's view alone, so the sender may be told.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// Nobody has a decision left.
    #[error("The game is over")]
    Over,
    /// The seat is not one that may move now.
    #[error("It is not the turn of seat {0}")]
    OutOfTurn(Seat),
    /// The list of moves is empty.
    #[error("No move was given")]
    NoMove,
    /// The move with that index, from 0, follows one that shows something new or ends the turn.
    #[error("Move {} of these follows one that shows something new or ends the turn", .0 + 1)]
    AfterBinding(usize),
    /// The rules or the notation refuse a move.
    #[error("{reason}")]
    Illegal {
        /// Which of the moves, from 0.
        index: usize,
        /// The cause, as a sentence.
        reason: String,
    },
}

/// A moment that a [`Referee`] can go back to. Its cost does not grow with the game.
pub struct Checkpoint(pub(super) Box<dyn Any + Send + Sync>);

/// Keeps other crates from implementing [`Referee`].
pub trait Sealed {}

/// A game of any kind that plays online, secrets included. It keeps the state, the moves, the
/// outcomes and the events, and no earlier state. [`Entry::referee`](crate::Entry::referee) makes one.
///
/// While several seats decide, keep each choice that [`Self::check_sealed`] accepts, and once the
/// last is in, [`play`](Self::play) them in seat order. Until then a seat's own waiting choice can
/// be given as `sealed`, to show that seat how things will stand. It is ignored for an onlooker.
pub trait Referee: Sealed + Send + Sync {
    /// The game's facts.
    fn info(&self) -> Info;
    /// How many seats there are.
    fn players(&self) -> usize;
    /// The record's `setup`, with every option filled in. It is public.
    fn setup(&self) -> &Map<String, Value>;
    /// The seats with a decision to make: none at the end.
    fn deciding(&self) -> Seats;
    /// How many moves have been made.
    fn move_count(&self) -> usize;
    /// The moves after the first `after`. They may hold their movers' secrets.
    fn moves(&self, after: usize) -> Vec<MoveSummary>;
    /// How far the game has come, in a few public words.
    fn stage(&self) -> String;
    /// Each seat's score and place. Empty until the game is over, since scores may be secret.
    fn standings(&self) -> Vec<Standing>;
    /// The same for the players that the rules run. One of them may be the winner.
    fn dummies(&self) -> Vec<Dummy>;

    /// The viewer's view as JSON.
    fn view(&self, viewer: Option<Seat>, sealed: Option<&str>) -> Value;
    /// What the viewer is told by move number `from` and later ones, oldest first. The setup is move
    /// 0, so 0 gives everything. Each is `{"move": 3, "seat": 1, "event": ...}`, with a null seat for
    /// the setup. The events of `sealed` come last, under the number that it will have.
    fn events(&self, viewer: Option<Seat>, from: usize, sealed: Option<&str>) -> Vec<Value>;
    /// [`Self::view`] and [`Self::events`] as text, which is several times quicker to make and send.
    fn written(
        &self,
        viewer: Option<Seat>,
        from: usize,
        sealed: Option<&str>,
    ) -> [Box<RawValue>; 2];

    /// Plays moves of the first deciding seat, all or none.
    ///
    /// # Errors
    ///
    /// If it is another seat's turn, a move is illegal, or one follows a move that shows something
    /// new or ends the turn.
    fn play(&mut self, seat: Seat, moves: &[String]) -> Result<Played, PlayError>;
    /// Checks one move of any deciding seat without playing it, and gives it as the record writes it.
    ///
    /// # Errors
    ///
    /// If the seat has nothing to decide or the move is illegal.
    fn check_sealed(&self, seat: Seat, choice: &str) -> Result<String, PlayError>;
    /// Plays stored moves of any seats with exactly the outcomes that they caused, all or none.
    ///
    /// # Errors
    ///
    /// If a move is illegal, or the outcomes are not those that the moves call for.
    fn replay(&mut self, moves: &[String], shuffles: &Shuffles) -> Result<(), RecordError>;

    /// The present moment, to [roll back](Self::roll_back) to if a move cannot be stored.
    fn checkpoint(&self) -> Checkpoint;
    /// Forgets all that was played since this referee gave the checkpoint.
    fn roll_back(&mut self, checkpoint: Checkpoint);

    /// A bot's thinking about the next move of any deciding seat, or `None` for another seat.
    fn think(&self, seat: Seat, bot: BotKind) -> Option<Thought>;
    /// The record, with every outcome listed. Its seats and extra keys are those that it came with.
    fn record(&self) -> Record;
}
