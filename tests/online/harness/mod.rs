//! The program as a server and as a bot, and plain calls to it.

mod api;
mod mutate;
mod program;
mod relay;

use std::time::{Duration, Instant};

use parlour_framework::bots::BotKind;
use parlour_framework::online::DistantBot;
use parlour_framework::simulate::Entrant;
use parlour_framework::{Catalogue, Record};
use serde_json::{Value, json};

pub use api::{Api, Reply, Socket, Table};
pub use mutate::{mangle, mutate};
pub use program::{Process, Server, parlour};
pub use relay::Relay;

/// How long anything may take on a loaded machine before a test gives up.
pub const PATIENCE: Duration = Duration::from_secs(180);

pub fn catalogue() -> Catalogue {
    Catalogue::new([brass_birmingham::ENTRY, union_pacific::ENTRY, hearts::ENTRY])
}

/// One deal.
pub fn short_hearts() -> Value {
    json!({"game": "hearts", "players": 4, "target": 1})
}

pub fn short_brass() -> Value {
    json!({"game": "brass-birmingham", "players": 2, "introductory": true})
}

pub fn union_pacific(players: usize) -> Value {
    json!({"game": "union-pacific", "players": players})
}

pub fn record_of(setup: &Value) -> Record {
    Record::parse(&json!({"format": 1, "setup": setup, "moves": []}).to_string()).unwrap()
}

pub fn bot_for(setup: &Value, kind: BotKind) -> DistantBot {
    let record = record_of(setup);
    let entry = *catalogue().entry(record.game()).unwrap();
    entry.distant_bot(&record, &Entrant::Bot(kind), PATIENCE).unwrap()
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap_or_else(|| panic!("{value} is no number")) as usize
}

/// A size that an environment variable may change.
pub fn size(variable: &str, default: usize) -> usize {
    std::env::var(variable).map_or(default, |text| text.parse().expect(variable))
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "Waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
