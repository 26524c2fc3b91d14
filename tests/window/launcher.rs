//! Setting a game up, and the settings.

use std::fs;

use egui::{Key, Modifiers};
use parlour::framework::OptionKind;
use parlour::framework::bots::BotKind;
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::toy;

fn setting_up(game: &str) -> Driver {
    let mut driver = Driver::launcher();
    driver.click(&format!("New game of {game}"));
    driver
}

#[test]
fn the_record_has_the_seats_and_options_that_were_chosen() {
    let mut driver = setting_up("Union Pacific");
    for control in [
        "3 players",
        "Seat 2: Person",
        "Seat 3: Hard",
        "Preset: Second edition",
        "Open money",
        "Allow hints",
    ] {
        driver.click(control);
    }
    driver.type_in("Name of seat 1", "../Zoë");
    for option in union_pacific::ENTRY.info.options {
        let is_for_two = option.key.starts_with("third_");
        assert_eq!(driver.shows(option.help), !is_for_two, "{}", option.key);
    }
    driver.click("Start the game");
    let record = driver.record();
    assert_eq!(
        record.seats.iter().map(|seat| seat.bot).collect::<Vec<_>>(),
        [None, None, Some(BotKind::Hard)]
    );
    assert_eq!(record.seats[0].name, "../Zoë");
    assert_eq!(
        (&record.setup["deck_layout"], &record.setup["open_money"]),
        (&json!("second_edition"), &json!(true))
    );
    driver.lift_curtain();
    driver.key(Key::F2);
    assert!(!driver.shows("Hint"), "hints were turned off");
}

#[test]
fn a_file_option_is_checked_and_carried_in_the_record() {
    let mut driver = setting_up("Union Pacific");
    let file = driver.path("map.toml");
    let choose = |driver: &mut Driver, control: &str| {
        driver.click(control);
        driver.type_in("Path of the file", file.to_str().unwrap());
        driver.key(Key::Enter);
    };
    choose(&mut driver, "Map: From a file…");
    driver.assert_shows("The file cannot be read");
    assert!(!driver.can_click("Start the game"));

    choose(&mut driver, "Map: Save a file to start from…");
    let OptionKind::File { template, .. } = union_pacific::ENTRY.info.option("map").unwrap().kind
    else {
        panic!()
    };
    assert_eq!(fs::read_to_string(&file).unwrap(), template);
    fs::write(&file, format!("\n\n= oops\n{template}")).unwrap();
    driver.click("Map: Read it again");
    assert!(driver.shows("ine 3") && !driver.can_click("Start the game"), "{:?}", driver.names());

    let own = format!("# mine\n{template}");
    fs::write(&file, &own).unwrap();
    driver.click("Map: Read it again");
    driver.click("Start the game");
    assert_eq!(driver.record().setup["map"], own);
}

#[test]
fn settings_persist() {
    let mut driver = Driver::launcher();
    driver.click("Settings");
    driver.click("Dark");
    driver.keys(Modifiers::COMMAND, Key::Plus);
    driver.restart();
    assert_eq!(
        (driver.harness.ctx.theme(), driver.harness.ctx.zoom_factor()),
        (egui::Theme::Dark, 1.1)
    );
}

#[test]
fn damaged_settings_lose_only_what_is_damaged() {
    let mut driver = Driver::with(toy::parlour(), json!({"theme": "dark", "scale": "huge"}));
    assert_eq!(
        (driver.harness.ctx.theme(), driver.harness.ctx.zoom_factor()),
        (egui::Theme::Dark, 1.0)
    );
    driver.assert_shows("Some settings could not be read");
    fs::write(driver.path("settings.json"), b"{\"theme\": \xff").unwrap();
    driver.restart();
    assert!(driver.can_click("New game of Quarry"));
    fs::write(driver.path("settings.json"), r#"{"scale": 0}"#).unwrap();
    driver.restart();
    assert_eq!(driver.harness.ctx.zoom_factor(), 0.8);
}

#[test]
fn the_generic_table_can_be_chosen_in_the_middle_of_a_game() {
    let mut driver = toy::against(Some(BotKind::Easy), &[]);
    assert!(driver.steps().is_empty());
    driver.menu("Settings…");
    driver.click("Generic table");
    assert_eq!(driver.steps(), ["Pick(1)", "Pick(2)"]);
    driver.menu("Keyboard shortcuts");
    driver.assert_shows("Ctrl+Z");
}

/// The harness has none of the system's fonts, and panics on a letter that it cannot draw.
#[test]
fn names_in_many_scripts_display() {
    let mut record = new_game("hearts", &[None; 4], 0);
    for (seat, name) in record.seats.iter_mut().zip([
        "李明 さくら 민준",
        "محمد דוד Ольга",
        "देव অমিত",
        "அருண் สมชาย Ελένη",
    ]) {
        seat.name = name.into();
    }
    Driver::at_generic(&record).assert_shows("Pass the screen to 李明 さくら 민준");
}

#[test]
fn every_screen_survives_a_tiny_window() {
    let mut driver = Driver::with(parlour::Parlour::new(), json!({"debug_panel": true}));
    driver.harness.set_size(egui::vec2(400.0, 250.0));
    driver.settle();
    driver.activate("New game of Union Pacific");
    for entry in parlour::Parlour::new().catalogue().entries() {
        driver.open(&new_game(entry.info.id, &vec![None; entry.info.min_players], 0), None);
        driver.activate("Show my hand");
        for key in [Key::F1, Key::F3, Key::F12, Key::F4] {
            driver.key(key);
        }
        assert!(driver.can_click("Back to the game"));
    }
    driver.open(&crate::secrets::hearts([None; 4], usize::MAX), None);
    assert!(driver.is_over());
}

#[test]
fn an_endless_name_is_cut_on_screen_and_kept_in_the_record() {
    let mut record = new_game("hearts", &[None; 4], 0);
    record.seats[0].name = "a".repeat(100_000);
    let driver = Driver::at_generic(&record);
    assert!(driver.names().contains(&format!("Pass the screen to {}", "a".repeat(40))));
    assert_eq!(driver.record().seats, record.seats);
}

#[test]
fn a_chosen_colour_goes_into_the_game_and_is_remembered() {
    let mut driver = Driver::launcher();
    driver.click("New game of Hearts");
    driver.click("Colour of seat 1: red");
    driver.click("yellow");
    assert!(driver.can_click("Colour of seat 3: red"));
    driver.click("Start the game");
    let colours = serde_json::json!(["yellow", "blue", "red", "purple"]);
    assert_eq!(driver.record().extra["colours"], colours);
    driver.restart();
    driver.click("New game of Union Pacific");
    assert!(driver.can_click("Colour of seat 1: yellow"));
}

#[test]
fn experts_are_offered_in_every_game_and_specialists_only_in_their_own() {
    let mut driver = setting_up("Hearts");
    driver.click("Seat 2: More bots");
    assert!(driver.can_click("Seat 2: Search") && driver.can_click("Seat 2: Expert"));
    assert!(!driver.shows("STYLE") && !driver.shows("Specialist"));

    let mut driver = setting_up("Brass: Birmingham");
    for control in ["Seat 2: Expert", "Seat 3: More bots", "Seat 3: Pottery"] {
        driver.click(control);
    }
    assert!(driver.can_click("Seat 3: More bots, now Pottery"));
    driver.click("Start the game");
    let bots: Vec<_> = driver.record().seats.iter().map(|seat| seat.bot).collect();
    assert_eq!(bots[1..3], [Some(BotKind::Expert), Some(BotKind::Specialist2)]);
}
