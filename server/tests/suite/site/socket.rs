//! A client of a table's socket.

use futures_util::{SinkExt, StreamExt};
use parlour_server::protocol::{Push, Sight};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::{NOBODY, PATIENCE, Site};

pub struct Socket {
    pub stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// All pushes so far, merged.
    pub sight: Sight,
}

impl Site {
    /// A socket that has said nothing yet, or the status of the refusal.
    pub async fn connect(&self, table: &str) -> Result<Socket, u16> {
        match connect_async(format!("ws://{}/api/v1{table}/socket", self.address())).await {
            Ok((stream, _)) => Ok(Socket { stream, sight: Sight::default() }),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }

    /// A socket that has had its first sight.
    pub async fn watch(&self, token: &str, table: &str) -> Socket {
        let mut socket = self.connect(table).await.unwrap();
        socket.say(if token == NOBODY { json!({}) } else { json!({"token": token}) }).await;
        socket.until(|_| true).await;
        socket
    }
}

impl Socket {
    pub async fn say(&mut self, message: Value) {
        self.stream.send(Message::text(message.to_string())).await.unwrap();
    }

    /// The next text message, or null once the socket has closed.
    pub async fn hear(&mut self) -> Value {
        loop {
            match tokio::time::timeout(PATIENCE, self.stream.next()).await.unwrap() {
                Some(Ok(Message::Text(text))) => return serde_json::from_str(&text).unwrap(),
                Some(Ok(_)) => {}
                None | Some(Err(_)) => return Value::Null,
            }
        }
    }

    /// Merges pushes until the sight is as wanted, and gives the last one.
    pub async fn until(&mut self, is_wanted: impl Fn(&Sight) -> bool) -> Value {
        let merge = async {
            loop {
                let message = self.hear().await;
                let Ok(Push::Sight(update)) = serde_json::from_value(message.clone()) else {
                    panic!("not a sight: {message}");
                };
                assert!(self.sight.merge(update));
                if is_wanted(&self.sight) {
                    return message;
                }
            }
        };
        tokio::time::timeout(PATIENCE, merge).await.unwrap()
    }

    /// The code of the error that the socket ends with.
    pub async fn error(mut self) -> String {
        loop {
            let message = self.hear().await;
            if !matches!(message["type"].as_str(), Some("sight" | "pong")) {
                assert_eq!(self.hear().await, Value::Null);
                return super::text(&message["error"]["code"]);
            }
        }
    }
}
