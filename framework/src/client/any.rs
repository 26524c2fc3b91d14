//! A client of any game.

use super::described::Described;
use super::local::WholeGame;
use super::remote::DistantGame;
use crate::review::Position;
use crate::{Info, LogLine, MoveError, Panel, Player, Seat};

/// A legal step, for a table that does not know the game's types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepButton {
    /// A few words.
    pub label: String,
    /// Whether it is a step of the [marked](AnyClient::mark) move.
    pub marked: bool,
}

/// A change to the draft that needs no step to be named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Takes back the last choice.
    Undo,
    /// Makes the last undone choice again.
    Redo,
    /// Drops the move that is half made.
    Cancel,
    /// Drops all that has been drafted.
    Reset,
    /// Takes the step that the move waits for.
    Confirm,
}

/// One viewer's line to a game. Nothing that can be had through `&self` is another's secret.
pub trait AnyClient {
    /// The game's facts.
    fn info(&self) -> Info;
    /// A number that changes whenever anything else here does, but for the marked move.
    fn revision(&self) -> u64;
    /// Whose line it is, or `None` for an onlooker's.
    fn viewer(&self) -> Option<Seat>;
    /// Each seat's name.
    fn names(&self) -> &[String];
    /// Who sits in each seat.
    fn players(&self) -> &[Player];
    /// The seat to move now, or `None` at the end.
    fn to_move(&self) -> Option<Seat>;
    /// How many moves are complete now, drafted ones included.
    fn move_count(&self) -> usize;
    /// Whether the viewer has begun a move and not completed it.
    fn is_midway(&self) -> bool;

    /// After how many moves the game is shown, or `None` while the present is.
    fn at(&self) -> Option<usize>;
    /// The seat to move at the moment that is shown.
    fn shown_to_move(&self) -> Option<Seat>;
    /// How far the game had come then.
    fn stage(&self) -> String;
    /// The viewer's log until then.
    fn log(&self) -> &[LogLine];
    /// Writes the log again, in the language that is spoken now.
    fn reword(&mut self);
    /// The [summary](crate::Game::summary) of one of the log's moves, counted from 1.
    fn summary(&self, move_number: usize) -> String;

    /// The viewer's view then, as text.
    fn describe(&self) -> Vec<Panel>;
    /// The scores then, of those that the viewer may see.
    fn scores(&self) -> Vec<Option<i32>>;

    /// Whether the viewer may take a step.
    fn is_acting(&self) -> bool;
    /// What the viewer is asked to do.
    fn prompt(&self) -> String;
    /// The viewer's legal steps.
    fn buttons(&self) -> Vec<StepButton>;
    /// Takes the step with that index in [`Self::buttons`].
    fn press(&mut self, index: usize);
    /// The game's layout at the moment that is shown, if it has one.
    fn described(&self) -> Option<Described>;
    /// Does what the tie with that index in [`Self::described`] offers. If `holds`, a step that
    /// binds waits to be confirmed.
    fn click(&mut self, index: usize, holds: bool);
    /// Drafts a move in place of any that is half made, and leaves its confirmation to the player.
    ///
    /// # Errors
    /// If the move is illegal, which changes nothing.
    fn draft_move(&mut self, notation: &str) -> Result<(), MoveError>;
    /// Whether the edit would change anything.
    fn can_edit(&self, edit: Edit) -> bool;
    /// Makes the edit, if it can be made.
    fn edit(&mut self, edit: Edit);

    /// Marks a move that the viewer could make at the moment that is shown, or none.
    fn mark(&mut self, notation: Option<&str>);
    /// The labels of the marked move's steps, less any confirmation.
    fn marked_labels(&self) -> Vec<String>;

    /// The decision at the start of the viewer's move, for hints.
    fn position(&self) -> Option<Position>;

    /// The line to the server, if that is where the game is.
    fn distant_game(&mut self) -> Option<Box<dyn DistantGame + '_>>;
    /// The whole game, if it is in this program.
    fn whole_game(&mut self) -> Option<Box<dyn WholeGame + '_>>;
}
