use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Bot, RandomBot, Search};
use crate::language::all_of;
use crate::text::quote;
use crate::{Game, Info, tr};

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

impl Info {
    /// The bots that this game has: those of every game, then its specialists.
    pub fn bots(&self) -> impl Iterator<Item = BotKind> + use<> {
        let specialists = self.specialists.len();
        let has = move |kind: &BotKind| kind.specialist().is_none_or(|place| place < specialists);
        BotKind::ALL.into_iter().filter(has)
    }

    /// What players call that bot in this game, in lower case, such as `hard` or `cotton`.
    pub fn bot_name(&self, kind: BotKind) -> String {
        let Some(place) = kind.specialist() else { return kind.id().into() };
        self.specialists.get(place).map_or(BotKind::Expert.id(), |own| own.name).to_lowercase()
    }

    /// This game's bot with that [name](Self::bot_name) or id, in any letter case.
    ///
    /// # Errors
    ///
    /// If it has none, with a sentence that names those it has.
    pub fn bot(&self, name: &str) -> Result<BotKind, String> {
        let typed = name.trim().to_lowercase();
        let found = self.bots().find(|&kind| kind.id() == typed || self.bot_name(kind) == typed);
        found.ok_or_else(|| unknown(name, self.bots().map(|kind| self.bot_name(kind))))
    }
}

impl FromStr for BotKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|kind| kind.id().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| unknown(text, Self::ALL.into_iter().map(|kind| kind.id().into())))
    }
}

fn unknown(name: &str, known: impl Iterator<Item = String>) -> String {
    tr!("There is no bot {name}. The bots are {bots}", name = quote(name), bots = all_of(known))
}
