//! What a game says about itself before any play.

use std::ops::RangeInclusive;

use crate::Aim;
use crate::bots::{BotKind, Specialist};

/// A game's facts. Start from [`Info::new`] and add to it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Info {
    /// The id in records and commands: lower-case words joined by `-`. It never changes.
    pub id: &'static str,
    /// The title, as on the box.
    pub name: &'static str,
    /// The fewest players.
    pub min_players: usize,
    /// The most players.
    pub max_players: usize,
    /// A sentence or two for the launcher.
    pub description: &'static str,
    /// Who designed the game, and when.
    pub credit: &'static str,
    /// What a score counts, as in "141 points".
    pub unit: &'static str,
    /// Whether the lowest score wins.
    pub lowest_wins: bool,
    /// The name of every pile that is shuffled and every roll that is made.
    pub piles: &'static [&'static str],
    /// The options, one for each field of [`Game::Options`](crate::Game::Options).
    pub options: &'static [OptionSpec],
    /// Named sets of option values.
    pub presets: &'static [Preset],
    /// The texts that teach the game.
    pub docs: Docs,
    /// The version of the rules, from 1. Records hold it, and a server and its players must have
    /// the same one.
    pub rules_version: u32,
    /// The oldest version that the rules can still play, if that is not just the newest.
    pub oldest_rules: Option<u32>,
    /// Who wins with whom.
    pub aim: Aim,
    /// How many points worse than its score a [lost](crate::Game::is_lost) game is, to the generic
    /// search and its hints.
    pub loss_cost: i32,
    /// The opponents with a style, which [`Game::specialist`](crate::Game::specialist) makes. Records
    /// name each by its place here.
    pub specialists: &'static [Specialist],
}

impl Info {
    /// A game where the highest score wins, with no piles and no options.
    pub const fn new(
        id: &'static str,
        name: &'static str,
        min_players: usize,
        max_players: usize,
    ) -> Self {
        assert!(1 <= min_players && min_players <= max_players && max_players <= crate::Seat::MAX);
        Self {
            id,
            name,
            min_players,
            max_players,
            description: "",
            credit: "",
            unit: crate::marked!("points"),
            lowest_wins: false,
            piles: &[],
            options: &[],
            presets: &[],
            docs: Docs { how_to_play: "", rules: "", guided_game: "" },
            rules_version: 1,
            oldest_rules: None,
            aim: Aim::Alone,
            loss_cost: 100,
            specialists: &[],
        }
    }

    /// Sets [`Self::description`] and [`Self::credit`].
    pub const fn about(self, description: &'static str, credit: &'static str) -> Self {
        Self { description, credit, ..self }
    }

    /// Sets [`Self::unit`].
    pub const fn unit(self, unit: &'static str) -> Self {
        Self { unit, ..self }
    }

    /// Makes the lowest score win.
    pub const fn lowest_wins(self) -> Self {
        Self { lowest_wins: true, ..self }
    }

    /// Sets [`Self::piles`].
    pub const fn piles(self, piles: &'static [&'static str]) -> Self {
        Self { piles, ..self }
    }

    /// Sets [`Self::options`].
    pub const fn options(self, options: &'static [OptionSpec]) -> Self {
        Self { options, ..self }
    }

    /// Sets [`Self::presets`].
    pub const fn presets(self, presets: &'static [Preset]) -> Self {
        Self { presets, ..self }
    }

    /// Sets [`Self::rules_version`].
    pub const fn rules_version(self, rules_version: u32) -> Self {
        Self { rules_version, ..self }
    }

    /// Says that the rules still play each version from this one on, by asking
    /// [`Setup::rules_version`](crate::Setup::rules_version).
    pub const fn keeps_rules_from(self, oldest: u32) -> Self {
        Self { oldest_rules: Some(oldest), ..self }
    }

    /// The versions that the rules can play.
    pub(crate) fn kept_rules(&self) -> RangeInclusive<u32> {
        self.oldest_rules.unwrap_or(self.rules_version)..=self.rules_version
    }

    /// Sets [`Self::specialists`], of which there may be three.
    pub const fn specialists(self, specialists: &'static [Specialist]) -> Self {
        assert!(specialists.len() <= BotKind::SPECIALISTS.len());
        Self { specialists, ..self }
    }

    /// Sets [`Self::aim`].
    pub const fn aim(self, aim: Aim) -> Self {
        Self { aim, ..self }
    }

    /// Sets [`Self::loss_cost`], which is 100 otherwise.
    pub const fn loss_cost(self, loss_cost: i32) -> Self {
        Self { loss_cost, ..self }
    }

    /// Sets [`Docs::rules`].
    pub const fn rules(self, rules: &'static str) -> Self {
        Self { docs: Docs { rules, ..self.docs }, ..self }
    }

    /// Sets [`Docs::how_to_play`].
    pub const fn how_to_play(self, how_to_play: &'static str) -> Self {
        Self { docs: Docs { how_to_play, ..self.docs }, ..self }
    }

    /// Sets [`Docs::guided_game`].
    pub const fn guided_game(self, guided_game: &'static str) -> Self {
        Self { docs: Docs { guided_game, ..self.docs }, ..self }
    }
}

/// The texts that teach a game. Each is empty if the game has none.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Docs {
    /// A short introduction for a newcomer, in Markdown.
    pub how_to_play: &'static str,
    /// The full rules in Markdown, where `**B8.7**` starts the rule that refusals cite as `(B8.7)`.
    pub rules: &'static str,
    /// A guided first game: a record with a lesson beside its moves.
    pub guided_game: &'static str,
}

/// How one option is offered. Its default comes from the options' `Default`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct OptionSpec {
    /// The key in records and in `--option`.
    pub key: &'static str,
    /// The name in the launcher.
    pub label: &'static str,
    /// What it does, in a line.
    pub help: &'static str,
    /// The values that it takes.
    pub kind: OptionKind,
}

impl OptionSpec {
    /// An option with these parts.
    pub const fn new(
        key: &'static str,
        label: &'static str,
        help: &'static str,
        kind: OptionKind,
    ) -> Self {
        Self { key, label, help, kind }
    }
}

/// The values that an option takes. The framework refuses any other.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum OptionKind {
    /// `true` or `false`.
    Switch,
    /// One of these words, each given with its label.
    Choice(&'static [(&'static str, &'static str)]),
    /// A whole number from the first to the second.
    Number(i64, i64),
    /// The text of a file that the user picks, or nothing. The record carries the text itself.
    File {
        /// The usual extension, without its dot.
        extension: &'static str,
        /// A valid file to start from.
        template: &'static str,
    },
}

/// A named set of option values, such as an edition.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Preset {
    /// The name in the launcher.
    pub label: &'static str,
    /// Keys and values, as typed after `--option`. Other options are left as they are.
    pub values: &'static [(&'static str, &'static str)],
}

impl Preset {
    /// A preset with these parts.
    pub const fn new(label: &'static str, values: &'static [(&'static str, &'static str)]) -> Self {
        Self { label, values }
    }
}
