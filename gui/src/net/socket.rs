//! A table's WebSocket, from its opening until it fails.

use std::time::Duration;

use parlour_server::protocol::{Hello, Ping, Push, Sight};
use serde::Serialize;

use super::error::NetError;
use super::http::Caller;
use super::runtime::{ANSWER_TIME, timeout};
use super::wire::Wire;

/// How long the server may be quiet before it is pinged.
const QUIET_TIME: Duration = Duration::from_secs(5);
/// How long it then has to answer.
const PONG_TIME: Duration = Duration::from_secs(7);

pub struct Socket(Wire);

impl Socket {
    /// The socket and its first sight, which is whole.
    pub async fn open(caller: &Caller, table: &str) -> Result<(Self, Sight), NetError> {
        let mut socket = Self(timeout(ANSWER_TIME, Wire::open(caller, table)).await??);
        socket.send(&Hello::new(caller.token.as_ref().map(|token| token.expose().into()))).await?;
        let first = async {
            loop {
                if let Some(sight) = socket.receive().await? {
                    return Ok::<_, NetError>(sight);
                }
            }
        };
        let sight = timeout(ANSWER_TIME, first).await??;
        Ok((socket, sight))
    }

    /// Waits for the next sight, for as long as the server answers pings.
    pub async fn next_sight(&mut self) -> Result<Sight, NetError> {
        loop {
            let message = match timeout(QUIET_TIME, self.receive()).await {
                Ok(message) => message,
                Err(_) => {
                    self.send(&Ping::Ping).await?;
                    timeout(PONG_TIME, self.receive()).await?
                }
            };
            if let Some(sight) = message? {
                return Ok(sight);
            }
        }
    }

    async fn send(&mut self, message: &impl Serialize) -> Result<(), NetError> {
        let text = serde_json::to_string(message).map_err(|error| NetError::broken(&error))?;
        timeout(PONG_TIME, self.0.send(text)).await?
    }

    /// One message: a sight, or `None` for a mere sign of life.
    async fn receive(&mut self) -> Result<Option<Sight>, NetError> {
        let Some(text) = self.0.receive().await? else { return Ok(None) };
        match serde_json::from_str::<Push>(&text) {
            Ok(Push::Sight(sight)) => Ok(Some(*sight)),
            Ok(Push::Error { error }) => Err(error.into()),
            Ok(_) => Ok(None),
            Err(error) => Err(NetError::Garbled(error.to_string())),
        }
    }
}
