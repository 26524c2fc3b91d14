//! The bodies of requests. Start from `new` or `default`, and set what else you need.

use parlour_framework::bots::BotKind;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A player's name: one line, of at most [`NAME_CHARS`](super::limits::NAME_CHARS).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Name {
    /// The name, in any script.
    pub name: String,
}

impl Name {
    /// That name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into() }
    }
}

/// A table to make, from either a `setup` or a `record`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct NewTable {
    /// A record's `setup`: `game`, `players` and the options.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Map<String, Value>>,
    /// A saved game to go on with. The table is then [stacked](super::Sight::stacked).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Value>,
    /// Which seats are bots. Those beyond the list are for people. Without it, a record's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<NewSeat>>,
    /// How much time the players have.
    pub clock: Clock,
    /// Whether the players' programs may offer hints.
    pub hints: bool,
    /// Whether anyone can find it. Otherwise it takes the link.
    pub listed: bool,
    /// The least time that a bot takes over a move while anyone is connected, so that people can
    /// follow it. At most [`PACE_MS`](super::limits::PACE_MS).
    pub pace_ms: u32,
    /// Where to say whose turn it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub webhook: Option<Webhook>,
}

/// One seat of a [`NewTable`]. By default it is for a person.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct NewSeat {
    /// The id of the [`BotKind`] that plays it, or the name of one of the game's specialists.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

impl NewSeat {
    /// A seat for that bot, or for a person.
    pub fn new(bot: Option<BotKind>) -> Self {
        Self { bot: bot.map(|bot| bot.to_string()) }
    }
}

/// How much time the players have. A bot stands in for whoever runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Clock {
    /// As long as they like.
    #[default]
    None,
    /// A bank for the whole game, which grows after each turn.
    Live {
        /// From 1 to 86,400.
        bank_seconds: u32,
        /// From 0 to 3,600.
        #[serde(default)]
        increment_seconds: u32,
    },
    /// So long for each turn.
    Days {
        /// From 1 to 30.
        days: u32,
    },
}

/// An address that is told whose turn it is. The server's host must have allowed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Webhook {
    /// The address. The server shows it to nobody.
    pub url: String,
    /// The form of message that it takes.
    pub style: WebhookStyle,
}

impl Webhook {
    /// A webhook with these parts.
    pub fn new(url: impl Into<String>, style: WebhookStyle) -> Self {
        Self { url: url.into(), style }
    }
}

/// The form of a webhook's message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WebhookStyle {
    /// `{"content": "..."}`
    Discord,
    /// `{"text": "..."}`
    Slack,
    /// Plain text.
    Ntfy,
}

/// A table's new webhook, or none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SetWebhook {
    /// It replaces the one before.
    pub webhook: Option<Webhook>,
}

/// Which seat to take. By default any, or the one that the caller has already.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Join {
    /// This one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// The one that this [key](super::SeatKey) opens, even during play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// The version of the game's rules that the client has, to be refused if it is too old.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules_version: Option<u32>,
}

/// Moves of the caller's seat, taken all or none. Sending it again changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Submission {
    /// The [`moves`](super::Sight::moves) of the sight that they were chosen from.
    pub after: usize,
    /// In record notation. Only the last may show the mover something new, and a sealed choice
    /// comes alone.
    pub moves: Vec<String>,
}

impl Submission {
    /// A submission with these parts.
    pub fn new(after: usize, moves: Vec<String>) -> Self {
        Self { after, moves }
    }
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Say {
    /// At most [`CHAT_CHARS`](super::limits::CHAT_CHARS).
    pub text: String,
}

impl Say {
    /// That line.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into() }
    }
}
