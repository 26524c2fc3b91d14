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
    /// A strong opponent that answers at once.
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
        /// The game's [`Game::expert`].
        Expert = "expert",
        /// The first of the game's [specialists](crate::Info::specialists). A game that has none
        /// plays its expert.
        Specialist1 = "specialist1",
        /// The second.
        Specialist2 = "specialist2",
        /// The third.
        Specialist3 = "specialist3",
    }
}

/// An expert with a style of its own, such as a liking for one industry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Specialist {
    /// One word for its style, such as "Cotton".
    pub name: &'static str,
    /// How it plays, in a short line.
    pub description: &'static str,
}

impl Specialist {
    /// A specialist with that name and description.
    pub const fn new(name: &'static str, description: &'static str) -> Self {
        Self { name, description }
    }
}

impl BotKind {
    /// The kinds that stand for a game's [specialists](crate::Info::specialists), in their order.
    pub const SPECIALISTS: &[Self] = &[Self::Specialist1, Self::Specialist2, Self::Specialist3];

    /// Its place among [`Self::SPECIALISTS`].
    pub fn specialist(self) -> Option<usize> {
        Self::SPECIALISTS.iter().position(|&kind| kind == self)
    }

    /// A new bot of this kind.
    pub fn bot<G: Game>(self) -> Box<dyn Bot<G>> {
        match self {
            Self::Random => Box::new(RandomBot),
            Self::Easy => G::bot(Level::Easy),
            Self::Medium => G::bot(Level::Medium),
            Self::Hard => G::bot(Level::Hard),
            Self::Search => Box::new(Search::at(Level::Medium)),
            _ => match self.specialist().filter(|&place| place < G::INFO.specialists.len()) {
                Some(place) => G::specialist(place),
                None => G::expert(),
            },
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
