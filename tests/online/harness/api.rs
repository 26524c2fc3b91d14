//! HTTP by hand, so that a test sees every byte and shares no code with the program's client.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};

use parlour_framework::Record;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use super::{PATIENCE, number, wait_for};

#[derive(Clone, Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    /// `None` unless the reply is whole.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(bytes);
        let (head, body) = text.split_once("\r\n\r\n")?;
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        if length.is_some_and(|length| length.parse().is_ok_and(|n: usize| body.len() < n)) {
            return None;
        }
        Some(Self { status: head.get(9..12)?.parse().ok()?, head: head.into(), body: body.into() })
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        self.json()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Api(pub SocketAddr);

impl Api {
    pub fn connect(self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect_timeout(&self.0, PATIENCE)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// A request that asks for the connection to be closed after it.
    pub fn request(method: &str, path: &str, token: Option<&str>, body: &[u8]) -> Vec<u8> {
        let mut head = format!("{method} {path} HTTP/1.1\r\nHost: localhost\r\n");
        if let Some(token) = token {
            head += &format!("Authorization: Bearer {token}\r\n");
        }
        head += "Connection: close\r\nContent-Type: application/json\r\n";
        head += &format!("Content-Length: {}\r\n\r\n", body.len());
        [head.as_bytes(), body].concat()
    }

    /// `None` if the connection ends without a whole reply.
    pub fn exchange(self, request: &[u8]) -> Option<Reply> {
        let mut stream = self.connect().ok()?;
        // A server that refuses a request may close before the end of it.
        let _ = stream.write_all(request);
        let mut bytes = Vec::new();
        let _ = stream.read_to_end(&mut bytes);
        Reply::parse(&bytes)
    }

    /// One try at a route: a POST if there is a body.
    pub fn try_call(self, route: &str, token: Option<&str>, body: Option<&Value>) -> Option<Reply> {
        let (method, body) = body.map_or(("GET", String::new()), |body| ("POST", body.to_string()));
        self.exchange(&Self::request(method, &format!("/api/v1{route}"), token, body.as_bytes()))
    }

    /// Tries until the server is there, with its database.
    #[track_caller]
    pub fn call(self, route: &str, token: Option<&str>, body: Option<&Value>) -> Reply {
        wait_for(route, || self.try_call(route, token, body).filter(|reply| reply.status != 503))
    }

    /// A new player's token.
    pub fn player(self, name: &str) -> String {
        let reply = self.call("/players", None, Some(&json!({"name": name}))).ok();
        reply["token"].as_str().unwrap().into()
    }

    pub fn socket(self, table: &str) -> Socket {
        let url = format!("ws://{}/api/v1/tables/{table}/socket", self.0);
        Socket(tungstenite::client(url, self.connect().unwrap()).unwrap().0)
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    pub fn say(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// The next text, or `None` once the socket is closed.
    pub fn hear(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = self.0.read().ok()? {
                return Some(text.as_str().into());
            }
        }
    }
}

/// A table, and the players that the test has seated there.
#[derive(Clone)]
pub struct Table {
    pub api: Api,
    pub id: String,
    pub maker: String,
    tokens: Vec<Option<String>>,
}

impl Table {
    pub fn make(api: Api, body: &Value) -> Self {
        let maker = api.player("Maker");
        let id = api.call("/tables", Some(&maker), Some(body)).ok()["table"].clone();
        Self { api, id: id.as_str().unwrap().into(), maker, tokens: vec![None; 17] }
    }

    /// A table with a new player in every seat that is not a bot's.
    pub fn full(api: Api, body: &Value) -> Self {
        let mut table = Self::make(api, body);
        for (seat, holder) in (1..).zip(table.sight(None)["seats"].as_array().unwrap()) {
            if holder["taken"] == false {
                table.sit(seat);
            }
        }
        table
    }

    pub fn sit(&mut self, seat: usize) {
        self.tokens[seat] = Some(self.api.player(&format!("Seat {seat}")));
        self.call("/join", Some(seat), Some(&json!({"seat": seat}))).ok();
    }

    pub fn token(&self, seat: Option<usize>) -> Option<&str> {
        self.tokens[seat?].as_deref()
    }

    pub fn link(&self) -> String {
        format!("http://{}/t/{}", self.api.0, self.id)
    }

    pub fn route(&self, rest: &str) -> String {
        format!("/tables/{}{rest}", self.id)
    }

    /// Calls one of the table's routes as that seat, or as an onlooker.
    #[track_caller]
    pub fn call(&self, route: &str, seat: Option<usize>, body: Option<&Value>) -> Reply {
        self.api.call(&self.route(route), self.token(seat), body)
    }

    #[track_caller]
    pub fn as_maker(&self, route: &str) -> Value {
        self.api.call(&self.route(route), Some(&self.maker), Some(&json!({}))).ok()
    }

    #[track_caller]
    pub fn sight(&self, seat: Option<usize>) -> Value {
        self.call("", seat, None).ok()
    }

    pub fn moves(&self) -> usize {
        number(&self.sight(None)["moves"])
    }

    pub fn submit(&self, seat: Option<usize>, after: usize, moves: &[&str]) -> Reply {
        self.call("/moves", seat, Some(&json!({"after": after, "moves": moves})))
    }

    pub fn record(&self) -> Record {
        Record::parse(&self.call("/record", None, None).ok().to_string()).unwrap()
    }
}
