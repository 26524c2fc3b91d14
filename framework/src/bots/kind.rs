use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Bot, RandomBot, Search};
use crate::Game;
use crate::text::{quote, series};

/// How strong a game's own bot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Plays sensibly, with a beginner's mistakes.
    Easy,
    /// A fair opponent.
    Medium,
    /// The best that the game has.
    Hard,
}

crate::kinds! {
    /// The bots that every game has.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    #[non_exhaustive]
    pub enum BotKind {
        /// Any legal step.
        Random = "random",
        /// The game's [`Level::Easy`].
        Easy = "easy",
        /// The game's [`Level::Medium`].
        Medium = "medium",
        /// The game's [`Level::Hard`].
        Hard = "hard",
        /// The generic [`Search`], which uses nothing that is particular to a game.
        Search = "search",
    }
}

impl BotKind {
    /// A new bot of this kind.
    pub fn bot<G: Game>(self) -> Box<dyn Bot<G>> {
        match self {
            Self::Random => Box::new(RandomBot),
            Self::Easy => G::bot(Level::Easy),
            Self::Medium => G::bot(Level::Medium),
            Self::Hard => G::bot(Level::Hard),
            Self::Search => Box::new(Search::at(Level::Medium)),
        }
    }
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            format!("There is no bot {}. The bots are {}", quote(text), series(Self::ALL, "and"))
        })
    }
}
