//! The file that holds a game: the save, the test fixture and the bug report.

mod error;
mod read;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use error::RecordError;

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
}

impl Player {
    /// A person, or with `bot` a bot, of that name.
    pub fn new(name: impl Into<String>, bot: Option<BotKind>) -> Self {
        Self { name: name.into(), bot }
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
            seed: 0,
            seats: Vec::new(),
            extra: Map::new(),
            shuffles: Shuffles::new(),
            moves: Vec::new(),
            pending: None,
        }
    }

    /// The game's id.
    pub fn game(&self) -> &str {
        self.setup.get("game").and_then(Value::as_str).unwrap_or_default()
    }

    /// Reads a file, however its text was saved, and leaves it as it is.
    pub fn load(path: &Path) -> Result<Self, RecordError> {
        Self::parse(&crate::text::read(path)?)
    }

    /// Writes the file so that a crash at any moment leaves either the old record or the new.
    pub fn save(&self, path: &Path) -> std::io::Result<()> {
        crate::text::write(path, &self.to_json())
    }

    /// Saves under `path`, or under a numbered name beside it if another file has that one.
    pub(crate) fn save_new(&self, path: &Path) -> std::io::Result<PathBuf> {
        let text = self.to_json();
        let mut free = path.to_owned();
        for number in 2.. {
            if !free.exists() || crate::text::read(&free).is_ok_and(|found| found == text) {
                break;
            }
            free = path.with_extension(format!("{number}.json"));
        }
        crate::text::write(&free, &text).map(|()| free)
    }

    /// The text of the file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a record has only text keys") + "\n"
    }
}
