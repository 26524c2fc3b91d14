//! The browser's WebSocket.

use std::future::poll_fn;

use futures_util::{SinkExt, StreamExt};
use gloo_net::websocket::futures::WebSocket;
use gloo_net::websocket::{Message, State};
use parlour_server::protocol::API;
use serde::de::IgnoredAny;

use crate::net::error::NetError;
use crate::net::http::{Caller, table_path};

pub struct Wire(WebSocket);

impl Wire {
    pub async fn open(caller: &Caller, table: &str) -> Result<Self, NetError> {
        let address = format!("{}{API}{}", caller.origin, table_path(table, "/socket")?);
        let mut socket = WebSocket::open(&address.replacen("http", "ws", 1))
            .map_err(|error| NetError::Local(error.to_string()))?;
        let is_ready = poll_fn(|cx| socket.poll_ready_unpin(cx)).await.is_ok();
        if is_ready && matches!(socket.state(), State::Open) {
            return Ok(Self(socket));
        }
        // A page is not told why a handshake failed, but an ordinary call is.
        caller.get::<IgnoredAny>(&table_path(table, "")?).await?;
        Err(NetError::closed())
    }

    pub async fn send(&mut self, text: String) -> Result<(), NetError> {
        self.0.send(Message::Text(text)).await.map_err(|_| NetError::closed())
    }

    /// A text, or `None` for a message of another kind.
    pub async fn receive(&mut self) -> Result<Option<String>, NetError> {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Ok(Some(text)),
            Some(Ok(Message::Bytes(_))) => Ok(None),
            None | Some(Err(_)) => Err(NetError::closed()),
        }
    }
}
