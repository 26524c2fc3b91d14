//! Games to play.

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::{Catalogue, Record};
use serde_json::{Value, json};

use super::{NOBODY, Reply, Site};

/// What each seat passes in [`hearts_record`]. Seat 1 then leads, and each has one whole suit.
pub const PASSES: [&str; 4] = ["pass 2d,3d,4d", "pass 2s,3s,4s", "pass 2h,3h,4h", "pass 2c,3c,4c"];

pub fn catalogue() -> Catalogue {
    Catalogue::new([brass_birmingham::ENTRY, union_pacific::ENTRY, hearts::ENTRY])
}

pub fn hearts() -> Value {
    json!({"game": "hearts", "players": 4, "target": 26})
}

/// A game of one hand, in which seat 1 takes every trick, after its first `moves` of 56.
pub fn hearts_record(moves: usize) -> Value {
    let text = include_str!("../../../../tests/samples/format-1/hearts.json");
    let mut record: Value = serde_json::from_str(text).unwrap();
    record["moves"].as_array_mut().unwrap().truncate(moves);
    record
}

/// A record with no moves yet, and the seats and moves of a game that random bots play from it.
pub fn script(game: &str, players: usize) -> (Value, Vec<(usize, String)>) {
    let mut record = Record::new(game, players);
    record.seed = 7;
    let mut played = catalogue().open(&record, None).unwrap();
    while let Some(thought) = played.think(BotKind::Random) {
        played.play_move(&thought(&Stop::default()).unwrap()).unwrap();
    }
    let moves = played.moves().into_iter().map(|made| (made.seat.index() + 1, made.notation));
    (serde_json::to_value(record).unwrap(), moves.collect())
}

/// A table whose seats are all taken. The first person made it.
pub struct Table {
    pub path: String,
    /// By seat. A bot's is empty.
    tokens: Vec<String>,
}

impl Table {
    pub fn token(&self, seat: usize) -> &str {
        &self.tokens[seat - 1]
    }

    pub fn at(&self, route: &str) -> String {
        format!("{}/{route}", self.path)
    }
}

impl Site {
    /// Seats "Player 1" and so on wherever there is no bot.
    pub async fn table(&self, request: Value) -> Table {
        let first = request["seats"]
            .as_array()
            .map_or(0, |seats| seats.iter().take_while(|seat| seat["bot"].is_string()).count());
        let maker = self.player(&format!("Player {}", first + 1)).await;
        let path = self.make(&maker, request).await;
        let mut tokens = Vec::new();
        let seats = self.get(NOBODY, &path).await.ok()["seats"].take();
        for (index, seat) in seats.as_array().unwrap().iter().enumerate() {
            let token = match index {
                _ if seat["taken"] == true => String::new(),
                index if index == first => maker.clone(),
                _ => self.player(&format!("Player {}", index + 1)).await,
            };
            if token != NOBODY {
                self.post(&token, &format!("{path}/join"), json!({"seat": index + 1})).await.ok();
            }
            tokens.push(token);
        }
        Table { path, tokens }
    }

    /// Four people, after so many moves of [`hearts_record`].
    pub async fn hearts_after(&self, moves: usize) -> Table {
        self.table(json!({"record": hearts_record(moves)})).await
    }

    pub async fn play(&self, table: &Table, seat: usize, after: usize, moves: &[&str]) -> Reply {
        self.post(table.token(seat), &table.at("moves"), json!({"after": after, "moves": moves}))
            .await
    }

    pub async fn sight(&self, table: &Table, seat: usize) -> Value {
        self.get(table.token(seat), &table.path).await.ok()
    }
}
