//! The file that holds a game: the save, the test fixture and the bug report.

mod check;
mod error;
mod keys;
mod lesson;
mod read;
mod rules;
mod syntax;
mod write;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use error::RecordError;
pub use rules::GameResult;

use crate::bots::BotKind;

/// For each pile, the outcomes of its shuffles in turn: words separated by spaces, top first.
pub type Shuffles = BTreeMap<String, Vec<String>>;

/// A whole game, finished or not, as `docs/records.md` describes it. Only its shape has been
/// checked: [`Catalogue::open`](crate::Catalogue::open) checks the setup and the moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record {
    format: u64,
    /// `game`, `players`, and the options beside them.
    pub setup: Map<String, Value>,
    /// The [version of the rules](crate::Info::rules_version) that the game was played under. If
    /// there is none it is 1, or for a game that has not been dealt the newest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_version: Option<u32>,
    /// Decides every shuffle that [`Self::shuffles`] does not list.
    pub seed: u64,
    /// Who sits where. Seats beyond the list are unnamed people.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Player>,
    /// Keys that the framework has no use for. They are written back as they were read.
    #[serde(flatten)]
    pub extra: Map<String, Value>,
    /// The listed outcomes of chance.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub shuffles: Shuffles,
    /// One line of notation a move. It comes late, so that a cut-off file keeps the rest.
    pub moves: Vec<String>,
    /// One more move that has been made but not yet confirmed, and can still be undone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending: Option<String>,
    /// How the game came out, if it is over. A replay is [compared](Self::changed_result) with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
    #[serde(skip)]
    as_typed: AsTyped,
}

/// For an unknown key, the value that was read and its text with every number as it was typed.
type Exact = BTreeMap<String, (Value, String)>;

/// What is remembered of a record's text. Two records that differ only in this are equal.
#[derive(Clone, Debug, Default)]
struct AsTyped {
    warnings: Vec<String>,
    exact: Arc<Exact>,
}

impl PartialEq for AsTyped {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// The name, in any script. If it is empty the seat is called by its number.
    #[serde(default)]
    pub name: String,
    /// The bot that plays the seat, or `None` for a person. A record cannot name a program to run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<BotKind>,
    /// Whether the window gives the seat to the outside bot on its own command line. [`Self::bot`]
    /// then stands in wherever no program can, as on a server.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
}

impl Player {
    /// A person, or with `bot` a bot, of that name.
    pub fn new(name: impl Into<String>, bot: Option<BotKind>) -> Self {
        Self { name: name.into(), bot, program: false }
    }
}

impl Record {
    /// The newest format that this program reads, and the one that it writes.
    pub const FORMAT: u64 = 1;

    /// A game not yet begun, with default options and seed 0.
    pub fn new(game: &str, players: usize) -> Self {
        let setup = [("game", Value::from(game)), ("players", Value::from(players))];
        Self {
            format: Self::FORMAT,
            setup: setup.into_iter().map(|(key, value)| (key.to_owned(), value)).collect(),
            rules_version: None,
            seed: 0,
            seats: Vec::new(),
            extra: Map::new(),
            shuffles: Shuffles::new(),
            moves: Vec::new(),
            pending: None,
            result: None,
            as_typed: AsTyped::default(),
        }
    }

    /// The game's id.
    pub fn game(&self) -> &str {
        self.setup.get("game").and_then(Value::as_str).unwrap_or_default()
    }

    /// Reads a file, however its text was saved, and leaves it as it is.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or is not a record.
    pub fn load(path: &Path) -> Result<Self, RecordError> {
        Self::parse(&crate::text::read(path)?)
    }

    /// Takes over another record's unknown keys, to be written back as they were typed.
    pub(crate) fn copy_extra_from(&mut self, other: &Self) {
        self.extra.clone_from(&other.extra);
        self.as_typed.exact.clone_from(&other.as_typed.exact);
    }
}
