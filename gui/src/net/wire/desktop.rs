//! A WebSocket of our own.

use futures_util::{SinkExt, StreamExt};
use reqwest::header::{
    CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE,
};
use reqwest::{Method, StatusCode, Upgraded};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::{client::generate_key, derive_accept_key};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::net::error::{LARGEST_ANSWER, NetError};
use crate::net::http::{self, Caller, table_path};

pub struct Wire(WebSocketStream<Upgraded>);

impl Wire {
    /// The handshake goes through the HTTP client, so that both have the same certificates, proxy and
    /// refusals.
    pub async fn open(caller: &Caller, table: &str) -> Result<Self, NetError> {
        let key = generate_key();
        let response = caller
            .anonymous(Method::GET, &table_path(table, "/socket")?)?
            .header(CONNECTION, "Upgrade")
            .header(UPGRADE, "websocket")
            .header(SEC_WEBSOCKET_VERSION, "13")
            .header(SEC_WEBSOCKET_KEY, &key)
            .send()
            .await?;
        let accepted = response.status() == StatusCode::SWITCHING_PROTOCOLS
            && (response.headers().get(SEC_WEBSOCKET_ACCEPT))
                .is_some_and(|accept| *accept == derive_accept_key(key.as_bytes()));
        if !accepted {
            return Err(http::failure(response).await);
        }

        let limit = Some(LARGEST_ANSWER);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        let stream = response.upgrade().await?;
        Ok(Self(WebSocketStream::from_raw_socket(stream, Role::Client, Some(config)).await))
    }

    pub async fn send(&mut self, text: String) -> Result<(), NetError> {
        self.0.send(Message::text(text)).await.map_err(|error| NetError::broken(&error))
    }

    /// A text, or `None` for a message of another kind.
    pub async fn receive(&mut self) -> Result<Option<String>, NetError> {
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Ok(Some(text.as_str().to_owned())),
            None | Some(Ok(Message::Close(_))) => Err(NetError::closed()),
            Some(Ok(_)) => Ok(None),
            Some(Err(error)) => Err(NetError::broken(&error)),
        }
    }
}
