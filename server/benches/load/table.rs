//! A table with four connected players, who know their moves beforehand.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::{MoveSummary, Record};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::line::{Line, connect};
use crate::process::catalogue;

const PLAYERS: usize = 4;
const PATIENCE: Duration = Duration::from_secs(60);

/// A whole game between easy bots.
pub struct Script {
    record: Record,
    moves: Vec<MoveSummary>,
}

impl Script {
    pub fn new(seed: u64) -> Self {
        let mut record = Record::new("brass-birmingham", PLAYERS);
        record.seed = seed;
        let mut game = catalogue().open(&record, None).expect("Brass is for four");
        while let Some(thought) = game.think(BotKind::Easy) {
            game.play_move(&thought(&Stop::default()).expect("a move")).expect("a legal one");
        }
        Self { record: game.record(), moves: game.moves() }
    }
}

/// What a mover asks to be sent back.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// The view and the new events, as the window asks.
    News,
    Whole,
}

/// How long each move took to reach the last of the other players.
#[derive(Clone, Default)]
pub struct Delays(Arc<Mutex<Vec<Duration>>>);

impl Delays {
    /// Waits until that many moves have arrived, and gives their delays in order of size.
    pub async fn take(&self, moves: usize) -> Vec<Duration> {
        let began = Instant::now();
        while self.0.lock().expect("no panic").len() < moves {
            assert!(began.elapsed() < PATIENCE, "a move never reached a player");
            sleep(Duration::from_millis(5)).await;
        }
        let mut delays = std::mem::take(&mut *self.0.lock().expect("no panic"));
        delays.sort_unstable();
        delays
    }
}

/// A move that some of the other players have yet to hear of.
struct Flight {
    number: usize,
    due: Instant,
    unaware: [bool; PLAYERS],
}

type Flights = Arc<Mutex<Vec<Flight>>>;

pub struct Table<'a> {
    path: String,
    tokens: Vec<String>,
    script: &'a Script,
    moves: usize,
    flights: Flights,
}

impl<'a> Table<'a> {
    pub async fn open(line: &mut Line, script: &'a Script, moves: usize, delays: &Delays) -> Self {
        let mut tokens = Vec::new();
        for _ in 0..PLAYERS {
            tokens.push(key(&line.post("/players", None, r#"{"name":"Robin"}"#).await, "token"));
        }
        let mut record = script.record.clone();
        record.moves.truncate(moves);
        let request = json!({"record": record, "seats": []}).to_string();
        let id = key(&line.post("/tables", Some(&tokens[0]), &request).await, "table");
        let (path, flights) = (format!("/tables/{id}"), Flights::default());

        for token in &tokens {
            line.post(&format!("{path}/join"), Some(token), "{}").await;
        }
        for (seat, token) in tokens.iter().enumerate() {
            let url = format!("ws://{}/api/v1{path}/socket", line.address);
            let config = WebSocketConfig::default().read_buffer_size(8 * 1024);
            let opening = client_async_with_config(url, connect(line.address).await, Some(config));
            let (mut socket, _) = opening.await.expect("the socket opens");
            let hello = Message::text(json!({"token": token}).to_string());
            socket.send(hello).await.expect("it takes the token");
            socket.next().await.and_then(Result::ok).expect("it gives a sight");
            tokio::spawn(listen(socket, seat, Arc::clone(&flights), delays.clone()));
        }
        Self { path, tokens, script, moves, flights }
    }

    pub async fn play(&mut self, line: &mut Line, reply: Reply, due: Instant) {
        let MoveSummary { seat, notation, .. } = &self.script.moves[self.moves];
        let body = json!({"after": self.moves, "moves": [notation]}).to_string();
        self.moves += 1;
        let unaware = std::array::from_fn(|other| other != seat.index());
        self.flights.lock().expect("no panic").push(Flight { number: self.moves, due, unaware });

        let since = if reply == Reply::News { self.moves } else { 0 };
        let route = format!("{}/moves?since={since}", self.path);
        line.post(&route, Some(&self.tokens[seat.index()]), &body).await;
    }
}

async fn listen(
    mut socket: WebSocketStream<TcpStream>,
    seat: usize,
    flights: Flights,
    delays: Delays,
) {
    while let Some(Ok(message)) = socket.next().await {
        let Message::Text(text) = message else { continue };
        // The count comes before the view, so the rest need not be read.
        let moves = text.split_once("\"moves\":").and_then(|(_, rest)| rest.split_once(','));
        let moves: usize = moves.and_then(|(count, _)| count.parse().ok()).expect("a sight");
        flights.lock().expect("no panic").retain_mut(|flight| {
            flight.unaware[seat] &= flight.number > moves;
            let has_landed = !flight.unaware.contains(&true);
            if has_landed {
                delays.0.lock().expect("no panic").push(flight.due.elapsed());
            }
            !has_landed
        });
    }
}

fn key(reply: &[u8], name: &str) -> String {
    let reply: Value = serde_json::from_slice(reply).expect("the reply is JSON");
    reply[name].as_str().expect("the reply has the key").to_owned()
}
