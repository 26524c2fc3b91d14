//! Who plays in a simulation.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use crate::bots::{Bot, BotError, BotKind, Outside};
use crate::learn::Learned;
use crate::{Game, Info, Player, Seat, Setup};

/// One of the players in a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrant {
    /// One of the bots that every game has.
    Bot(BotKind),
    /// A program that this shell command starts, once for each game. It is written `exec:COMMAND`,
    /// and speaks as `docs/outside-bots.md` describes. Records never hold the command.
    Program(String),
    /// The bot that plays by the weights in this file, which `parlour train` wrote. It is written
    /// `weights:FILE`.
    Weights(PathBuf),
}

impl Entrant {
    pub(crate) fn bot<G: Game>(&self, setup: &Setup<G>, limit: Duration) -> MadeBot<G> {
        match self {
            Self::Bot(kind) => Ok(kind.bot()),
            Self::Program(command) => Ok(Box::new(Outside::start(command, limit, setup)?)),
            Self::Weights(file) => Ok(Learned::open(file)?.player()),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text, &str::parse)
    }
}

impl Entrant {
    /// As [`str::parse`], but with the [bots of that game](Info::bot), so that a specialist can be
    /// given by name.
    ///
    /// # Errors
    ///
    /// If the text names nothing that can play the game.
    pub fn parse_for(text: &str, game: &Info) -> Result<Self, String> {
        Self::read(text, &|name| game.bot(name))
    }

    fn read(text: &str, bot: &dyn Fn(&str) -> Result<BotKind, String>) -> Result<Self, String> {
        match text.trim().strip_prefix("weights:").map(str::trim) {
            Some("") => return Err("weights: needs a file after it, as `train` writes one".into()),
            Some(file) => return Ok(Self::Weights(file.into())),
            None => {}
        }
        match text.trim().strip_prefix("exec:").map(str::trim) {
            Some("") => Err("exec: needs a command after it, as in \"exec:python3 bot.py\"".into()),
            Some(command) => Ok(Self::Program(command.to_owned())),
            None => bot(text)
                .map(Self::Bot)
                .map_err(|error| error + ", or weights:FILE or exec:COMMAND"),
        }
    }
}

impl Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(kind) => kind.fmt(f),
            Self::Program(command) => write!(f, "exec:{command}"),
            Self::Weights(file) => write!(f, "weights:{}", file.display()),
        }
    }
}

type MadeBot<G> = Result<Box<dyn Bot<G>>, BotError>;

/// An [`Entrant`] or an author's own bot, ready to take a seat in a game of `G`.
#[derive(Clone)]
pub(super) struct Contender<G: Game> {
    /// Its name in the report.
    pub name: String,
    pub is_program: bool,
    /// How a saved game has it.
    saved_as: Player,
    pub make: Arc<dyn Fn() -> MadeBot<G> + Send + Sync>,
}

impl<G: Game> Contender<G> {
    pub fn new(entrant: &Entrant, setup: &Setup<G>, time_limit: Duration) -> Self {
        let (entrant, setup) = (entrant.clone(), setup.clone());
        Self {
            name: match entrant {
                Entrant::Bot(kind) => G::INFO.bot_name(kind),
                _ => entrant.to_string(),
            },
            is_program: matches!(entrant, Entrant::Program(_)),
            saved_as: match entrant {
                Entrant::Bot(kind) => Player::new(G::INFO.bot_name(kind), Some(kind)),
                Entrant::Program(_) => Player::new("program", None),
                Entrant::Weights(_) => Player::new("learner", None),
            },
            make: match &entrant {
                // Read once, so that a training that is still under way cannot change the bot.
                Entrant::Weights(file) => {
                    let learned = Learned::open(file);
                    Arc::new(move || Ok(learned.clone()?.player()))
                }
                _ => Arc::new(move || entrant.bot(&setup, time_limit)),
            },
        }
    }

    pub fn own<B: Bot<G> + 'static>(
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.to_owned(),
            is_program: false,
            saved_as: Player::new(name, None),
            make: Arc::new(move || Ok(Box::new(make()))),
        }
    }

    pub fn player(&self, seat: Seat) -> Player {
        Player::new(format!("{} {seat}", self.saved_as.name), self.saved_as.bot)
    }
}
