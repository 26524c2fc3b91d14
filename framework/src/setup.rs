//! A player count and options that have been checked.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use crate::language::{all_of, any_of, translated};
use crate::text::{describe, quote, same_name};
use crate::{Game, Info, OptionKind, OptionSpec, Record, tr};

/// Why a game cannot be set up, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

/// A player count and options that the game accepts.
#[derive(Clone, Debug)]
pub struct Setup<G: Game> {
    players: usize,
    options: G::Options,
    rules_version: u32,
}

impl<G: Game> Setup<G> {
    /// Checks the player count, each option against its [`OptionSpec`], and then all together.
    pub fn new(players: usize, options: G::Options) -> Result<Self, SetupError> {
        let Info { name, min_players: min, max_players: max, .. } = G::INFO;
        if !(min..=max).contains(&players) {
            let game = translated(name);
            return Err(SetupError(if min == max {
                tr!("{game} is for {min} players, not {players}", game, min, players)
            } else {
                tr!("{game} is for {min} to {max} players, not {players}", game, min, max, players)
            }));
        }
        let mut values = option_values::<G>(&options);
        for option in G::INFO.options {
            values.remove(option.key).map(|value| option.check(value)).transpose()?;
        }
        G::check_setup(players, &options).map_err(SetupError)?;
        Ok(Self { players, options, rules_version: G::INFO.rules_version })
    }

    /// How many seats there are.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The game's options.
    pub fn options(&self) -> &G::Options {
        &self.options
    }

    /// The version of the rules to play by: the newest, or for an old record an older one that the
    /// game [keeps](Info::keeps_rules_from).
    pub fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The same setup under the rules that the record is replayed by.
    pub(crate) fn for_record(self, record: &Record) -> Self {
        Self { rules_version: record.rules_in_force(&G::INFO), ..self }
    }

    /// Reads a record's `setup` without its `game`.
    pub(crate) fn from_json(mut given: Map<String, Value>) -> Result<Self, SetupError> {
        let players = given.remove("players");
        let players =
            players.ok_or_else(|| SetupError(tr!("The setup lacks \"players\"").into()))?;
        let Some(players) = players.as_u64().and_then(|count| usize::try_from(count).ok()) else {
            return Err(SetupError(tr!(
                "\"players\" must be a whole number, not {found}",
                found = describe(&players)
            )));
        };
        if given.is_empty() {
            return Self::new(players, G::Options::default());
        }
        let mut options = option_values::<G>(&G::Options::default());
        let mut seen = Vec::new();
        for (typed, value) in given {
            let twice = |key: &str| SetupError(tr!("The setup has \"{key}\" twice", key));
            if let Some(key) = ["game", "players"].iter().find(|key| same_name(&typed, key)) {
                return Err(twice(key));
            }
            let option = G::INFO.option(&typed)?;
            if seen.contains(&option.key) {
                return Err(twice(option.key));
            }
            seen.push(option.key);
            options.insert(option.key.to_owned(), option.check(value)?);
        }
        let options = serde_json::from_value(options.into());
        Self::new(players, options.map_err(|error| SetupError(error.to_string()))?)
    }
}

/// Each option's value. One that holds nothing, such as a file not chosen, is left out.
pub(crate) fn option_values<G: Game>(options: &G::Options) -> Map<String, Value> {
    match serde_json::to_value(options) {
        Ok(Value::Object(values)) => {
            values.into_iter().filter(|(_, value)| !value.is_null()).collect()
        }
        _ => Map::new(),
    }
}

impl<G: Game> Serialize for Setup<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let players = ("players".to_owned(), Value::from(self.players));
        serializer.collect_map(std::iter::once(players).chain(option_values::<G>(&self.options)))
    }
}

impl<'de, G: Game> Deserialize<'de> for Setup<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(Map::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl Info {
    /// The option with that key in any letter case, or an error that lists the game's options.
    pub fn option(&self, key: &str) -> Result<&'static OptionSpec, SetupError> {
        let exact = self.options.iter().find(|option| option.key == key);
        let found = exact.or_else(|| self.options.iter().find(|option| same_name(key, option.key)));
        found.ok_or_else(|| {
            let (game, key) = (translated(self.name), quote(key));
            let known = all_of(self.options.iter().map(|option| option.key));
            SetupError(match self.options {
                [] => tr!("{game} has no option {key}. It has no options", game, key),
                _ => tr!("{game} has no option {key}. It has {known}", game, key, known),
            })
        })
    }
}

impl OptionSpec {
    /// The value of this option as typed on a command line. For a file, `typed` is its path.
    pub fn parse(&self, typed: &str) -> Result<Value, SetupError> {
        let word = typed.trim().to_lowercase();
        let value = match (self.kind, word.as_str()) {
            (OptionKind::File { .. }, _) => crate::text::read(typed.as_ref())
                .map_err(|error| SetupError(format!("{typed}: {error}")))?
                .into(),
            (OptionKind::Switch, "true" | "on" | "yes") => true.into(),
            (OptionKind::Switch, "false" | "off" | "no") => false.into(),
            (OptionKind::Number(..), _) => word.parse::<i64>().map_or(word.into(), Value::from),
            _ => word.into(),
        };
        self.check(value)
    }

    /// The value, with a choice spelt as the game spells it.
    fn check(&self, mut value: Value) -> Result<Value, SetupError> {
        if let (OptionKind::Choice(choices), Some(typed)) = (self.kind, value.as_str())
            && !choices.iter().any(|&(word, _)| word == typed)
            && let Some(&(word, _)) = choices.iter().find(|(word, _)| same_name(typed, word))
        {
            value = word.into();
        }
        let (fits, expected) = match self.kind {
            OptionKind::Switch => (value.is_boolean(), tr!("true or false").to_owned()),
            OptionKind::Choice(choices) => (
                choices.iter().any(|&(word, _)| value == word),
                any_of(choices.iter().map(|(word, _)| word)),
            ),
            OptionKind::Number(min, max) => (
                value.as_i64().is_some_and(|number| (min..=max).contains(&number)),
                tr!("a whole number from {min} to {max}", min, max),
            ),
            OptionKind::File { .. } => {
                (value.is_string() || value.is_null(), tr!("the text of a file").to_owned())
            }
        };
        if !fits {
            let (key, found) = (self.key, describe(&value));
            return Err(SetupError(tr!(
                "The option {key} must be {expected}, not {found}",
                key,
                expected,
                found
            )));
        }
        Ok(value)
    }
}
