//! A walk through the screens, at a desk and on a phone. It clicks in English.

use egui::{Key, Vec2, vec2};
use parlour::framework::Record;
use parlour::framework::bots::BotKind::Easy;
use serde_json::{Value, json};

use super::pseudo;
use super::screens::Inspector;
use crate::driver::{Driver, new_game};
pub use crate::fingers::played;
use crate::online::{Club, join, make, wait_for};

const PHONE: Vec2 = vec2(390.0, 844.0);

fn tour(walk: impl Fn(&mut Inspector)) {
    let inspectors = [vec2(1280.0, 720.0), PHONE].map(|size| {
        let mut inspector = Inspector::new(size);
        walk(&mut inspector);
        inspector
    });
    Inspector::finish(inspectors);
}

impl Inspector {
    fn window(&self, mut settings: Value) -> Driver {
        settings["fingers"] = json!(self.size == PHONE);
        settings["name"] = json!("Ann");
        let mut driver = Driver::with(pseudo::parlour(), settings);
        driver.harness.set_size(self.size);
        driver.settle();
        driver
    }

    fn table(&mut self, record: &Record, screen: &str) -> Driver {
        let mut driver = self.window(json!({}));
        driver.open(record, None);
        self.look(&mut driver, screen);
        driver
    }

    /// Uses the first control whose name begins so, which on a phone may be in the menu.
    #[track_caller]
    fn after(&mut self, driver: &mut Driver, control: &str, screen: &str) {
        let find = |driver: &Driver| {
            let all = driver.controls();
            let exact = all.iter().find(|name| *name == control);
            exact.or(all.iter().find(|name| name.starts_with(control))).cloned()
        };
        let controls = driver.controls();
        let is_in_menu = find(driver).is_none();
        if is_in_menu {
            driver.activate("Menu");
        }
        driver.activate(&find(driver).unwrap_or_else(|| panic!("no {control:?} in {controls:#?}")));
        if is_in_menu && driver.can_click("Launcher") {
            driver.activate("Menu");
        }
        self.look(driver, screen);
    }
}

fn finished(game: &str) -> Record {
    let path = format!("{}/../tests/samples/format-1/{game}.json", env!("CARGO_MANIFEST_DIR"));
    let mut record = Record::load(path.as_ref()).unwrap();
    let players = record.setup["players"].as_u64().unwrap() as usize;
    record.seats = new_game(game, &[None, Some(Easy), Some(Easy), Some(Easy)][..players], 0).seats;
    record
}

#[test]
fn before_a_game() {
    tour(|seen| {
        let mut driver = seen.window(json!({}));
        std::fs::create_dir_all(driver.path("saves")).unwrap();
        finished("hearts").save(&driver.path("saves/over.json")).unwrap();
        played("reversi", 2, 4).save(&driver.path("saves/begun.json")).unwrap();
        driver.restart();
        driver.harness.set_size(seen.size);
        driver.settle();
        seen.look(&mut driver, "launcher");
        seen.after(&mut driver, "My results", "results");
        seen.after(&mut driver, "Settings", "settings");
        for (game, screen) in [("Brass", "new-brass"), ("Union", "new-union-pacific")] {
            seen.after(&mut seen.window(json!({})), &format!("New game of {game}"), screen);
        }
        let mut driver = seen.window(json!({}));
        let mut faulty = new_game("hearts", &[None; 4], 1);
        faulty.moves = vec!["play 2c".into()];
        driver.open(&faulty, None);
        seen.look(&mut driver, "refused");
    });
}

#[test]
fn brass() {
    tour(|seen| {
        let mut driver = seen.table(&played("brass-birmingham", 4, 70), "brass");
        seen.after(&mut driver, "Build", "brass-build");
        driver.key(Key::Escape);
        seen.after(&mut driver, "Mat and discards of Bob", "brass-mat");
        driver.key(Key::Escape);
        if seen.size != PHONE {
            seen.after(&mut driver, "All mats", "brass-mats");
            driver.key(Key::Escape);
            seen.after(&mut driver, "Score now", "brass-score");
            driver.key(Key::Escape);
        }
        seen.after(&mut driver, "Log", "brass-log");
        seen.after(&mut driver, "Rules", "brass-how-to-play");
        seen.after(&mut driver, "Full rules", "brass-rules");
        seen.table(&finished("brass-birmingham"), "brass-end");
        seen.after(&mut seen.window(json!({})), "Guided game of Brass", "brass-lesson");
    });
}

#[test]
fn union_pacific() {
    tour(|seen| {
        let mut driver = seen.table(&played("union-pacific", 4, 70), "union-pacific");
        seen.after(&mut driver, "Log", "union-pacific-log");
        seen.after(&mut driver, "Rules", "union-pacific-how-to-play");
        seen.table(&finished("union-pacific"), "union-pacific-end");
        seen.after(&mut seen.window(json!({})), "Guided game of Union", "union-pacific-lesson");
        seen.after(&mut seen.window(json!({})), "Map editor", "editor");
    });
}

#[test]
fn the_smaller_games_and_the_shell() {
    tour(|seen| {
        seen.table(&played("reversi", 2, 6), "reversi");
        seen.table(&played("liars-dice", 3, 2), "liars-dice");
        seen.table(&new_game("hearts", &[None; 4], 1), "curtain");
        seen.table(&finished("hearts"), "hearts-end");
        let mut driver = seen.table(&played("hearts", 4, 6), "hearts");
        seen.after(&mut driver, "Hint", "hints");
        driver.key(Key::Escape);
        seen.after(&mut driver, "Review the moves", "review");
        seen.after(&mut driver, "Who sits where", "seating");
        if seen.size != PHONE {
            seen.after(&mut driver, "Keyboard shortcuts", "shortcuts");
        }
        // On a phone the last sheet would cover these.
        let mut driver = seen.window(json!({}));
        driver.open(&played("hearts", 4, 6), None);
        seen.after(&mut driver, "History", "history");
        seen.after(&mut driver, "Menu", "menu");
        let mut driver = seen.window(json!({"generic_table": true}));
        for game in ["brass-birmingham", "union-pacific"] {
            driver.open(&played(game, 3, 20), None);
            seen.look(&mut driver, &format!("generic-{game}"));
        }
    });
}

#[test]
fn online() {
    tour(|seen| {
        let club = Club::open();
        let mut bob = club.member("Bob", false);
        let mut ann = seen.window(json!({"server": club.address.to_string()}));
        seen.after(&mut ann, "Play online", "lobby");
        seen.after(&mut ann, "Make a table of Union", "new-online");
        seen.after(&mut ann, "Clock: Live", "new-online-clock");
        ann.activate("Back");
        let link = make(&mut ann, "Union Pacific", &["3 players", "Seat 3: Easy"]);
        seen.look(&mut ann, "room");
        join(&mut bob, &link);
        wait_for(&mut ann, "Opening investment");
        seen.look(&mut ann, "online");
        seen.after(&mut ann, "Table", "online-table");
        ann.menu("Launcher");
        seen.after(&mut ann, "Play online", "my-tables");
    });
}

#[test]
fn each_player_at_an_online_table_reads_their_own_language() {
    let club = Club::open();
    let (mut ann, mut bob, _) = club.pair("Brass: Birmingham", &["2 players"], false);
    for (driver, code, log, era) in
        [(&mut ann, "ja", "ログ", "運河時代"), (&mut bob, "nl", "Log", "Kanaaltijdperk")]
    {
        driver.speak(code);
        driver.activate(log);
        driver.assert_shows(era);
        assert!(!driver.shows("Canal era"));
    }
}
