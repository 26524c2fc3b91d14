//! Nothing is lost: autosaves, failed saves, Save As, and files that are refused.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use parlour::framework::Record;
use parlour::framework::bots::BotKind::Easy;
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::toy::{self, against};

fn moves(file: &Path) -> Vec<String> {
    Record::load(file).unwrap().moves
}

fn type_path(driver: &mut Driver, path: &Path) {
    driver.type_in("Path of the file", path.to_str().unwrap());
    driver.key(Key::Enter);
}

/// Opens a file with these bytes, and checks that it is left as it was.
fn opening(bytes: &[u8]) -> Driver {
    let mut driver = Driver::with(toy::parlour(), json!({}));
    let file = driver.path("given.json");
    fs::write(&file, bytes).unwrap();
    driver.open_file(&file, None);
    assert!(fs::read(&file).unwrap() == bytes);
    driver
}

const GOOD: &str = r#"{"format": 1, "setup": {"game": "quarry", "players": 2},
"moves": ["one", "two", "two"]}"#;

#[test]
fn an_opened_file_is_never_written_and_play_goes_on_in_a_copy() {
    let mut driver = against(Some(Easy), &[]);
    let before = fs::read(driver.path("opened.json")).unwrap();
    assert!(driver.saves().is_empty(), "looking at a file is not playing it");
    driver.click("Heap of 2");
    assert_eq!(fs::read(driver.path("opened.json")).unwrap(), before);
    assert_eq!(moves(&driver.saves()[0]), ["two"]);
}

#[test]
fn a_saved_game_is_listed_and_goes_on_in_its_own_file() {
    let mut driver = against(Some(Easy), &[]);
    driver.click("Heap of 2");
    driver.restart();
    for part in ["Ann", "Bob", "1 move", &jiff::Zoned::now().year().to_string()] {
        driver.assert_shows(part);
    }
    driver.click_containing("Continue Quarry");
    driver.click("Heap of 1");
    driver.click("End Turn");
    assert_eq!(driver.saves().len(), 1);
    assert_eq!(moves(&driver.saves()[0]), ["two", "one", "one", "one"]);
}

#[test]
fn a_save_that_another_window_has_played_on_is_not_overwritten() {
    let mut driver = against(Some(Easy), &[]);
    driver.click("Heap of 2");
    let file = driver.saves().remove(0);
    fs::write(&file, GOOD).unwrap();
    driver.click("Heap of 2");
    assert_eq!(fs::read_to_string(file).unwrap(), GOOD);
    assert_eq!(driver.saves().len(), 2);
}

#[test]
fn removing_a_saved_game_needs_a_yes() {
    let mut driver = against(Some(Easy), &[]);
    driver.click("Heap of 2");
    driver.menu("Launcher");
    driver.click_containing("Remove Quarry");
    driver.click("Keep it");
    assert_eq!(driver.saves().len(), 1);
    driver.click_containing("Remove Quarry");
    driver.click("Remove for good");
    assert!(driver.saves().is_empty() && !driver.shows("Continue Quarry"));
}

#[test]
fn a_failed_save_is_shown_while_play_goes_on() {
    let mut driver = against(Some(Easy), &[]);
    fs::write(driver.path("saves"), "a file in the folder's place").unwrap();
    driver.click("Heap of 2");
    driver.assert_shows("The game could not be saved");
    driver.click("Heap of 2");
    driver.click("End Turn");
    driver.menu("Launcher");
    driver.click("Go back to it");
    fs::remove_file(driver.path("saves")).unwrap();
    driver.click("Try again");
    assert!(!driver.shows("could not be saved"));
    assert_eq!(moves(&driver.saves()[0]), ["two", "two", "one", "one"]);
}

#[test]
fn save_as_asks_before_replacing_and_reports_a_failure() {
    let mut driver = against(Some(Easy), &["two"]);
    let file = driver.path("mine.json");
    fs::write(&file, "precious").unwrap();
    driver.menu("Save As…");
    type_path(&mut driver, &file);
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    driver.click("Replace it");
    assert_eq!(moves(&file), ["two"]);
    driver.menu("Save As…");
    type_path(&mut driver, &file.join("inside.json"));
    driver.assert_shows("could not be written");
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_record_is_opened_from_the_menu_or_by_dropping_it() {
    let mut driver = Driver::with(toy::parlour(), json!({}));
    let file = driver.path("given.json");
    fs::write(&file, GOOD).unwrap();
    driver.menu("Open…");
    type_path(&mut driver, &file);
    assert_eq!(driver.record().moves.len(), 3);
    driver.restart();
    driver.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
    driver.settle();
    assert_eq!(driver.record().moves.len(), 3);
}

#[test]
fn a_record_opens_however_its_text_was_saved() {
    let utf16: Vec<u8> =
        format!("\u{feff}{GOOD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [format!("\u{feff}{GOOD}").into_bytes(), GOOD.replace('\n', "\r\n").into_bytes(), utf16]
    {
        assert_eq!(opening(&bytes).record().moves, ["one", "two", "two"]);
    }
}

#[test]
fn a_key_that_has_no_effect_is_pointed_out() {
    let driver = opening(GOOD.replace("\"moves\"", "\"players\": 3, \"moves\"").as_bytes());
    driver.assert_shows("belongs in \"setup\"");
    assert_eq!(driver.record().moves.len(), 3);
}

#[test]
fn a_damaged_record_is_refused_with_its_place_and_a_copy_is_offered() {
    let illegal = GOOD.replace(r#""two"]"#, r#""three"]"#);
    for (text, cause) in [
        (illegal.as_str(), "Move 3: That is too heavy"),
        (&GOOD[..GOOD.len() - 4], "cut off at line 2"),
    ] {
        let mut driver = opening(text.as_bytes());
        driver.assert_shows(cause);
        driver.click("Open a copy up to move 2");
        assert_eq!(driver.record().moves, ["one", "two"]);
        driver.lift_curtain();
        driver.click("Heap of 1");
        assert_eq!(fs::read_to_string(driver.path("given.json")).unwrap(), text);
    }
}

#[test]
fn a_file_with_no_game_in_it_is_refused_with_its_cause() {
    for (text, cause) in [
        (String::new(), "empty"),
        (GOOD.replace("quarry", "chess"), "no game \"chess\""),
        (GOOD.replace("2}", "7}"), "not 7"),
        (GOOD.replace("2}", "2, \"rain\": true}"), "no option \"rain\""),
        (GOOD.replace(": 1", ": 2"), "newer"),
        (" ".repeat(9 << 20), "8 MiB"),
    ] {
        let driver = opening(text.as_bytes());
        driver.assert_shows(cause);
        assert!(!driver.shows("Open a copy"));
    }
}

#[test]
fn a_damaged_save_is_listed_and_can_be_rescued() {
    let mut driver = Driver::with(toy::parlour(), json!({}));
    fs::create_dir(driver.path("saves")).unwrap();
    fs::write(driver.path("saves/cut.json"), &GOOD[..GOOD.len() - 4]).unwrap();
    driver.restart();
    driver.assert_shows("cut off");
    driver.click_containing("Examine");
    assert!(driver.can_click("Open a copy up to move 2"));
}

#[test]
fn playing_on_from_the_history_keeps_the_first_game() {
    let mut driver = against(Some(Easy), &["two", "two", "one", "one"]);
    driver.click("Heap of 2");
    driver.click("History");
    let slider = driver.control("Move").rect();
    driver.click_at(slider.lerp_inside(egui::vec2(0.2, 0.5)));
    driver.assert_shows("Move 1 of 5");
    driver.assert_shows("Stones [2, 0]");
    driver.click("Play on from here");
    let mut lengths: Vec<usize> = driver.saves().iter().map(|file| moves(file).len()).collect();
    lengths.sort_unstable();
    assert_eq!(lengths, [1, 5]);
}

#[test]
fn a_game_of_bots_opens_where_it_was_asked_to_and_waits() {
    let mut record = new_game("quarry", &[Some(Easy); 2], 0);
    record.moves = vec!["two".into(); 12];
    let mut driver = Driver::with(toy::parlour(), json!({}));
    driver.open(&record, Some(7));
    assert_eq!(driver.record().moves.len(), 7);
    driver.click("Back to the game");
    driver.assert_shows("Ann wins");
}
