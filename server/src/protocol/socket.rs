//! The text messages of a table's WebSocket.

use serde::{Deserialize, Serialize};

use super::{Refusal, Sight};

/// A client's first message, due within ten seconds. `{}` is an onlooker's.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Hello {
    /// The player's token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// The client's [version](super::VERSION) of the protocol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub protocol: Option<u32>,
}

impl Hello {
    /// This release's greeting, for a player or an onlooker.
    pub fn new(token: Option<String>) -> Self {
        Self { token, protocol: Some(super::VERSION) }
    }
}

/// A client's later messages. Moves and chat go by HTTP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ping {
    /// Asks for a [`Push::Pong`], for a client that cannot send a ping frame.
    Ping,
}

/// A server's message. It also sends a ping frame every 20 seconds, and drops a client that has
/// been silent for a minute.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Push<S = Box<Sight>> {
    /// The first is whole. Later ones hold only what is new: [merge](Sight::merge) them.
    Sight(S),
    /// The answer to a [`Ping`].
    Pong,
    /// Why the server is about to close the socket.
    Error {
        /// The cause.
        error: Refusal,
    },
    /// A message of a later release, to be ignored.
    #[serde(other)]
    Unknown,
}
