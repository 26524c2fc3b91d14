//! A person against the outside bot that the command line names.
#![cfg(unix)]

use std::time::Duration;

use parlour::Parlour;
use parlour::framework::bots::BotKind;
use parlour::framework::{Record, Seat};
use serde_json::json;
use tempfile::TempDir;

use crate::driver::{Driver, new_game};

/// Notes each start and each question in the folder, and fails while it holds the file `broken`.
fn with_program() -> (Driver, TempDir) {
    let folder = TempDir::new().unwrap();
    let command = format!(
        r#"cd '{}'; echo >>starts; while read -r line; do [ -e broken ] && exit 3; printf '%s\n' "$line" >>asked; echo '{{"step": 0}}'; done"#,
        folder.path().display()
    );
    let parlour = Parlour::new().outside_bot(&command, Duration::from_secs(120));
    (Driver::with(parlour, json!({"generic_table": true})), folder)
}

fn noted(folder: &TempDir, name: &str) -> usize {
    std::fs::read_to_string(folder.path().join(name)).unwrap_or_default().lines().count()
}

/// The program has the first move.
fn against_program() -> Record {
    let mut record = new_game("reversi", &[Some(BotKind::Medium), None], 1);
    record.seats[0].program = true;
    record
}

#[test]
fn one_run_of_the_program_plays_a_whole_game_and_no_file_holds_its_command() {
    let (mut driver, folder) = with_program();
    driver.activate("New game of Reversi");
    assert!(driver.can_click("Seat 2: More bots, now Program"));
    driver.click("Start the game");
    while !driver.is_over() {
        driver.activate(&driver.steps()[0]);
    }
    let moves = driver.game().moves().iter().filter(|made| made.seat == Seat::new(1)).count();
    assert_eq!((noted(&folder, "starts"), noted(&folder, "asked")), (1, moves));
    for file in driver.saves().into_iter().chain([driver.path("settings.json")]) {
        let text = std::fs::read_to_string(file).unwrap();
        assert!(text.contains("\"program\"") && !text.contains("echo"), "{text}");
    }
    driver.restart();
    driver.activate("Results");
    driver.assert_shows("A program: 1 game");
}

#[test]
fn a_program_that_fails_is_started_again_on_request() {
    let (mut driver, folder) = with_program();
    std::fs::write(folder.path().join("broken"), "").unwrap();
    driver.open(&against_program(), None);
    driver.assert_shows("exit status: 3");
    std::fs::remove_file(folder.path().join("broken")).unwrap();
    driver.click("Try again");
    assert_eq!((driver.game().move_count(), noted(&folder, "starts")), (1, 2));
}

#[test]
fn a_seat_can_be_handed_to_the_program() {
    let (mut driver, folder) = with_program();
    driver.open(&new_game("reversi", &[None, None], 1), None);
    driver.menu("Who sits where");
    for control in ["Seat 1: More bots", "Seat 1: Program", "Take these seats"] {
        driver.click(control);
    }
    assert_eq!((driver.game().move_count(), noted(&folder, "asked")), (1, 1));
}

#[test]
fn with_no_program_named_its_seat_waits_for_someone_else() {
    let mut driver = Driver::at(&against_program());
    driver.assert_shows("not started with --bot");
    assert_eq!(driver.game().move_count(), 0);
    driver.click("Seat someone else");
    driver.click("Seat 2: More bots");
    assert!(driver.can_click("Seat 2: Random") && !driver.can_click("Seat 2: Program"));
    driver.key(egui::Key::Escape);
    driver.click("Seat 1: Easy");
    driver.click("Take these seats");
    assert_eq!((driver.game().move_count(), driver.record().seats[0].program), (1, false));
}

#[test]
fn the_program_is_asked_the_same_whatever_the_windows_language() {
    let [english, japanese] = ["en", "ja"].map(|code| {
        let (mut driver, folder) = with_program();
        driver.speak(code);
        driver.open(&against_program(), None);
        std::fs::read_to_string(folder.path().join("asked")).unwrap()
    });
    assert!(english.contains("prompt"));
    assert_eq!(english, japanese);
}
