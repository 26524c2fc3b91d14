//! The games' views and events as a released format, and as input from a server that may be wrong.

use std::collections::BTreeMap;

use parlour_framework::bots::BotKind;
use parlour_framework::online::{Chance, Referee};
use parlour_framework::{Random, Record, Seat};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::harness::*;

const GAMES: [&str; 3] = ["brass-birmingham", "union-pacific", "hearts"];

fn sample(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/samples").join(path)
}

/// The game's stored record, after that many moves.
fn stored_game(game: &str, moves: usize) -> Box<dyn Referee> {
    let mut record = Record::load(&sample(&format!("format-1/{game}.json"))).unwrap();
    record.moves.truncate(moves);
    catalogue().referee(&record, Chance::Seed).unwrap()
}

/// The mover's view after 30 moves, and the first event of each kind that seat 1 is told.
fn specimens(game: &str) -> Value {
    let midway = stored_game(game, 30);
    let mut events = BTreeMap::new();
    for told in stored_game(game, usize::MAX).events(Some(Seat::new(0)), 0, None) {
        let event = &told["event"];
        let kind = event.as_str().or_else(|| Some(event.as_object()?.keys().next()?));
        events.entry(kind.unwrap().to_owned()).or_insert(told);
    }
    json!({"view": midway.view(midway.deciding().first(), None), "events": events})
}

/// Whether `new` is `old`, with keys added at most.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| extends(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| extends(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn views_and_events_are_sent_as_they_were_released() {
    for game in GAMES {
        let (file, sent) = (sample(&format!("protocol-1/{game}.json")), specimens(game));
        let released: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        assert!(extends(&sent, &released), "{game} now sends {sent}");

        let midway = stored_game(game, 30);
        let mut bot = bot_for(&json!(midway.setup()), BotKind::Random);
        bot.choose(midway.deciding().first().unwrap(), &released["view"]).unwrap();
    }
}

/// Where two values first differ.
fn change(old: &Value, new: &Value) -> String {
    let keys: Vec<String> = match old {
        Value::Object(keys) => keys.keys().map(|key| format!("/{key}")).collect(),
        Value::Array(items) => (0..items.len()).map(|index| format!("/{index}")).collect(),
        _ => Vec::new(),
    };
    let inner = keys.iter().find_map(|key| {
        let (old, new) = (old.pointer(key)?, new.pointer(key)?);
        (old != new).then(|| format!("{key}{}", change(old, new)))
    });
    inner.unwrap_or_else(|| format!(" was {old}, and is {new}"))
}

#[test]
fn a_damaged_view_is_refused_or_played_from_without_a_panic() {
    let mut random = Random::seed_from_u64(size("PARLOUR_SEED", 0) as u64);
    let mut faults = Vec::new();
    for game in GAMES {
        let (mut refused, mut played) = (0, 0);
        for moves in [0, 9, 30, 50] {
            let referee = stored_game(game, moves);
            let seat = referee.deciding().first().unwrap();
            let sound = referee.view(Some(seat), None);
            let mut bot = bot_for(&json!(referee.setup()), BotKind::Easy);
            for _ in 0..size("PARLOUR_FUZZ", 3000) / 6 {
                let mut view = sound.clone();
                mutate(&mut view, &mut random);
                let choice = std::panic::AssertUnwindSafe(|| bot.choose(seat, &view));
                match std::panic::catch_unwind(choice) {
                    Ok(Ok(_)) => played += 1,
                    Ok(Err(_)) => refused += 1,
                    Err(_) => {
                        faults.push(format!("{game}, {moves} moves: {}", change(&sound, &view)))
                    }
                }
            }
        }
        assert!(refused > played && played > 0, "{game}: {refused} refused, {played} played");
    }
    assert!(faults.is_empty(), "These views were read, and then caused a panic: {faults:#?}");
}
