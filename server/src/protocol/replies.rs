//! The bodies of replies, other than a sight.

use serde::{Deserialize, Serialize};

use super::{Clock, SeatSight, Status};

/// What a server offers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct About {
    /// The newest version of the protocol that it speaks.
    pub protocol: u32,
    /// The oldest.
    pub oldest_protocol: u32,
    /// The games that can be played there.
    pub games: Vec<GameOffer>,
    /// Whether its host allows any webhooks.
    pub webhooks: bool,
}

/// One of a server's games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameOffer {
    /// Its id.
    pub game: String,
    /// Its title.
    pub name: String,
    /// The version of the rules that a new table gets.
    pub rules_version: u32,
}

/// A new player's identity.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Token {
    /// The secret. The server keeps only its hash.
    pub token: String,
}

/// A table that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Made {
    /// Its id: lower-case letters and digits that cannot be guessed.
    pub table: String,
}

/// The seat that the caller now has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Joined {
    /// Counted from 1.
    pub seat: usize,
}

/// What a seat's new link carries. Whoever [joins](super::Join::key) with it takes the seat from
/// its holder. It works once, and ends any older key.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatKey {
    /// The secret.
    pub key: String,
}

/// A list of tables.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tables {
    /// In the order to show them.
    pub tables: Vec<Summary>,
}

/// A table in a list. Keys mean what they do in a [`Sight`](super::Sight).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Summary {
    /// Its id.
    pub table: String,
    /// The game's id.
    pub game: String,
    /// How far it has come.
    pub status: Status,
    /// The caller's seat.
    pub seat: Option<usize>,
    /// Whether it waits for the caller's move.
    pub your_turn: bool,
    /// Whether the caller made it.
    pub maker: bool,
    /// How many moves are in the record.
    pub moves: usize,
    /// The seats still to act.
    pub deciding: Vec<usize>,
    /// Who sits where.
    pub seats: Vec<SeatSight>,
    /// How much time the players have.
    pub clock: Clock,
    /// Whether hints are allowed.
    pub hints: bool,
    /// Whether it was made from a record.
    pub stacked: bool,
    /// When it last changed, in seconds since 1970.
    pub changed_at: i64,
}
