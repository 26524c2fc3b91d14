//! All that a menu, a button or a key can ask of the window. Commands are obeyed once a frame has
//! been drawn.

use std::path::PathBuf;
use std::sync::Arc;

use parlour_framework::client::Edit;
use parlour_framework::{Player, Record, Seat};

use crate::net::Origin;
use crate::online::Errand;
use crate::verdicts::Mistake;

#[derive(Clone, PartialEq)]
pub(crate) enum Command {
    Launcher,
    SetUp(&'static str),
    Guide(&'static str),
    /// Opens the rules of a game, which need not be the one in play.
    Teach(&'static str),
    /// Starts a game that has just been made, and saves it.
    Start(Box<Record>),
    /// Opens what could be rescued of a damaged file.
    OpenCopy(Box<Record>),
    /// Goes on with the saved game that has that key.
    Continue(PathBuf),
    /// Goes back to the game with that index among those that could not be saved.
    Resume(usize),
    /// Opens Play online, perhaps with a saved game to go on with there.
    Lobby(Option<Box<Record>>),
    /// Sets up a table of that game on that server, perhaps from a saved game.
    SetUpOnline(&'static str, Origin, Option<Box<Record>>),
    Errand(Errand),
    Results,
    /// Sets the mistake with that index as a puzzle.
    Practise {
        mistakes: Arc<[Mistake]>,
        index: usize,
        shows_answer: bool,
    },
    /// Starts or stops this computer's own server.
    Host(#[cfg_attr(target_arch = "wasm32", allow(dead_code))] bool),
    Ask(Purpose),
    Toggle(Page),
    Game(GameCommand),
    Editor(EditorCommand),
    NextChoice,
    /// Changes the interface's size by that many steps, or for 0 lets it follow the window.
    Scale(i8),
    FullScreen,
    Quit,
}

/// A command about the editor of the game that is being set up.
#[derive(Clone, PartialEq)]
pub(crate) enum EditorCommand {
    Open,
    /// Goes back to the setup, perhaps with a new value for the editor's option.
    Close(Option<String>),
}

/// A command for the game in play.
#[derive(Clone, PartialEq)]
pub(crate) enum GameCommand {
    Edit(Edit),
    /// Closes the history or the hints if they are open, and otherwise undoes.
    Escape,
    /// Drafts the move of a hint or a lesson, given in notation.
    Draft(String),
    /// It has a key of its own, or holding End Turn's down would show the next hand.
    LiftCurtain,
    /// Shows a waiting person their own hand, or hides it again.
    Peek(Option<Seat>),
    /// Animates again the moves since the viewer's last.
    Replay,
    ShowAnswer,
    TakeBack,
    Reseat(Vec<Player>),
    Hint,
    History,
    Earlier,
    Later,
    /// Shows the table after that many moves, as that seat saw it if that is allowed.
    LookAt {
        moves: usize,
        eyes: Option<Seat>,
    },
    /// Shows all the hands of a game that came from a file.
    Unveil,
    Branch(Branch),
    /// Turns to the lesson's page with that index.
    TurnPage(usize),
    SkipLesson,
    GoOnline,
    Rematch,
    RetrySave,
    RetryBot,
}

/// A new game that goes on from after that many moves, with a person in `seat`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Branch {
    pub moves: usize,
    pub seat: Option<Seat>,
    /// Whether the players have agreed that it shows their secrets.
    pub agreed: bool,
}

impl Command {
    /// Whether it makes a move that cannot be undone.
    pub fn binds(&self) -> bool {
        *self == Self::Game(GameCommand::Edit(Edit::Confirm))
    }
}

impl From<GameCommand> for Command {
    fn from(command: GameCommand) -> Self {
        Self::Game(command)
    }
}

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Open,
    SaveAs,
    /// The value of the file option with that key.
    Option(&'static str),
    /// Where to write that option's template.
    Template(&'static str),
    /// A file with one of these extensions, for the editor.
    Import(&'static [&'static str]),
}

/// A page of the drawer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Log,
    Rules,
    Review,
    Seats,
    /// The seats and chat of an online table.
    Table,
    Debug,
    Settings,
    Shortcuts,
}
