//! Whatever is clicked, in any order, the window comes to rest and every save opens.

use egui::Key;
use parlour::Parlour;
use parlour::framework::bots::{BotKind, pick};
use parlour::framework::rand::{RngExt, SeedableRng};
use parlour::framework::{Random, Record};
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::toy;

fn fumble(parlour: &Parlour, record: &Record, clicks: usize, avoid: &[&str]) {
    let mut driver = Driver::with(parlour.clone(), json!({}));
    let mut random = Random::seed_from_u64(record.seed);
    driver.open(record, None);
    for _ in 0..clicks {
        if random.random_ratio(1, 10) {
            driver.key(pick(
                &[Key::Escape, Key::PageUp, Key::F3, Key::F4, Key::F6, Key::Tab],
                &mut random,
            ));
        }
        let mut controls = driver.controls();
        // The harness does not follow a change of size, and a test must not open a system dialog.
        let shunned = ["Quit", "%", "system's file dialogs"];
        controls.retain(|name| !shunned.iter().chain(avoid).any(|part| name.contains(part)));
        let name = &controls[random.random_range(0..controls.len())];
        // A failed test shows what led to it.
        println!("Seed {}: {name}", record.seed);
        driver.activate(name);
        // What is shunned is known by its English name.
        driver.speak("en");
    }
    for save in driver.saves() {
        parlour.catalogue().open(&Record::load(&save).unwrap(), None).unwrap();
    }
}

#[test]
fn anywhere_in_the_shell() {
    for seed in 0..4 {
        let bob = (seed % 2 == 0).then_some(BotKind::Easy);
        // The toy's hard bot never answers, and its expert plays as that.
        let avoid = ["Hard", "Expert"];
        fumble(&toy::parlour(), &new_game("quarry", &[None, bob], seed), 150, &avoid);
    }
}

#[test]
fn at_each_games_own_table() {
    let parlour = Parlour::new();
    for entry in parlour.catalogue().entries() {
        let mut seats = vec![Some(BotKind::Random); entry.info.max_players];
        seats[0] = None;
        // These leave the table, or set a strong bot thinking.
        fumble(&parlour, &new_game(entry.info.id, &seats, 1), 60, &["Menu", "Hint", "Review"]);
    }
}
