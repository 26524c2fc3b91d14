//! Union Pacific's map editor and its library.

use std::fs;
use std::io::Cursor;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use image::{ImageEncoder, ImageFormat, RgbImage};
use serde_json::Value;
use union_pacific::{Company, Map, Track};

use crate::driver::Driver;

const SMALL: &str = include_str!("../../games/union-pacific/tests/four-corners.toml");

fn editor() -> Driver {
    let mut driver = Driver::launcher();
    driver.click("Map editor of Union Pacific");
    driver
}

/// Answers the prompt for a file with this name in the data folder.
fn give_path(driver: &mut Driver, name: &str) {
    let path = driver.path(name);
    driver.type_in("Path of the file", path.to_str().unwrap());
    driver.key(Key::Enter);
}

fn import(driver: &mut Driver, button: &str, name: &str, contents: impl AsRef<[u8]>) {
    fs::write(driver.path(name), contents).unwrap();
    driver.click(button);
    give_path(driver, name);
}

fn editing(text: &str) -> Driver {
    let mut driver = editor();
    import(&mut driver, "From a file…", "typed.toml", text);
    driver
}

fn exported(driver: &mut Driver) -> String {
    let _ = fs::remove_file(driver.path("out.toml"));
    driver.click("Export…");
    give_path(driver, "out.toml");
    fs::read_to_string(driver.path("out.toml")).unwrap()
}

fn place(driver: &Driver, city: &str) -> Pos2 {
    driver.control(&format!("City {city}")).rect().center()
}

fn drag(driver: &mut Driver, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
    for event in [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves) {
        driver.harness.event(event);
    }
    driver.harness.event(button(to, false));
    driver.harness.step();
    driver.harness.event(Event::PointerGone);
    driver.settle();
}

fn type_text(driver: &mut Driver, text: &str) {
    driver.harness.event(Event::Text(text.to_owned()));
    driver.settle();
}

fn files(driver: &Driver, folder: &str) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(driver.path(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// A JPEG that is stored wide, with a note from the camera that it is to be turned upright.
fn sideways_photo() -> Vec<u8> {
    const TURN_RIGHT: &[u8] = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    encoder.set_exif_metadata(TURN_RIGHT.to_vec()).unwrap();
    RgbImage::new(64, 32).write_with_encoder(encoder).unwrap();
    jpeg
}

#[test]
fn a_map_is_drawn_from_nothing_and_played_on() {
    let mut driver = editor();
    driver.click("From nothing");
    driver.type_in("Name of the map", "Triangle");
    driver.click("Next: Cities");
    let middle = driver.find("The board").rect().center();
    for (name, way) in
        [("Alma", vec2(-200.0, -90.0)), ("Bend", vec2(200.0, -90.0)), ("Cody", vec2(0.0, 110.0))]
    {
        driver.click_at(middle + way);
        type_text(&mut driver, name);
    }
    driver.click("Step: Sections");
    let [alma, bend] = ["Alma", "Bend"].map(|city| place(&driver, city));
    drag(&mut driver, alma, bend + vec2(15.0, 8.0));
    driver.key(Key::B);
    driver.key(Key::Num3);
    driver.click("City Bend");
    driver.click("City Cody");
    driver.assert_shows("Section Bend–Cody: black, 3 spaces");
    driver.click("Track: plain");
    assert!(!driver.can_click("Play on this map"));

    driver.click("Step: Companies");
    for company in Company::ALL {
        driver.activate(company.name());
        driver.click("City Bend");
        if ![Company::ElPaso, Company::Miami].contains(&company) {
            driver.activate(&format!("{}: plain track", company.name()));
        }
    }
    driver.click("Section Bend–Cody: plain, 3 spaces");
    driver.assert_shows("Cities: 3 of 40, unlike the box");
    driver.assert_shows("Starting trains: 1 of 11");
    driver.assert_shows("Track types: 10 of 10 companies, as in the box");
    driver.click("Play on this map");
    driver.click("Start the game");

    let map = Map::parse(driver.record().setup["map"].as_str().unwrap()).unwrap();
    let sections: Vec<_> = map
        .sections()
        .map(|at| (map.section_id(at), map.section(at).track, map.section(at).spaces))
        .collect();
    assert_eq!(
        sections,
        [("alma-bend".into(), Track::Black, 3), ("bend-cody".into(), Track::Plain, 3)]
    );
    assert_eq!(map.starting_trains(), [(Company::Wyoming, map.sections().last().unwrap())]);
    assert!(map.name() == "Triangle" && map.is_geographic());
}

#[test]
fn our_map_is_as_the_box_and_looking_at_it_keeps_no_copy() {
    let mut driver = editor();
    driver.click("From our map");
    for total in ["Cities: 40 of 40, as", "Starting trains: 11 of 11, as", "69, with 132 spaces"] {
        driver.assert_shows(total);
    }
    driver.assert_shows("ready to play on");
    driver.click("All maps");
    assert!(files(&driver, "union-pacific-maps").is_empty());
}

#[test]
fn all_the_problems_of_a_file_are_shown_and_lead_to_their_places() {
    let faulty = SMALL
        .replace("\"plain\", spaces = 4", "\"plain\", spaces = 1")
        .replace("\"black\", spaces = 3", "\"white\", spaces = 3")
        .replace("ww = ", "# ");
    let mut driver = editing(&faulty);
    driver.assert_shows("3 PROBLEMS");
    driver.assert_shows("Wyoming & Western needs a main station");
    driver.assert_shows("Miami Southern is on white track");
    driver.click("Northgate–Eastport has more starting trains than spaces");
    driver.click("2 spaces");
    driver.assert_shows("2 PROBLEMS");
}

#[test]
fn on_a_phone_the_problems_take_turns_with_the_steps() {
    let mut driver = editing(&SMALL.replace("\"plain\", spaces = 4", "\"plain\", spaces = 1"));
    driver.harness.set_size(vec2(390.0, 844.0));
    driver.settle();
    driver.click("1 problem");
    driver.activate("Northgate–Eastport has more starting trains than spaces");
    driver.activate("2 spaces");
    assert!(driver.can_click("Play on this map"));
    assert!(driver.find("The board").rect().width() > 350.0);
}

#[test]
fn a_file_that_is_no_map_is_refused_with_its_line() {
    let driver = editing(&SMALL.replace("b = \"Westfall\"", "b = \"Westfal\""));
    driver.assert_shows("typed.toml: Line 13 of the map: unknown city");
    assert!(driver.can_click("From nothing"));
}

#[test]
fn each_change_is_undone_and_redone_as_one() {
    let mut driver = editing(SMALL);
    let mut states = vec![exported(&mut driver)];
    let from = place(&driver, "Westfall");
    drag(&mut driver, from, from + vec2(90.0, -50.0));
    states.push(exported(&mut driver));
    driver.click("City Westfall");
    for part in ["West", "gate"] {
        type_text(&mut driver, part);
    }
    driver.key(Key::Enter);
    states.push(exported(&mut driver));
    assert!(states[2].contains("a = \"Westgate\", b = \"Northgate\""));
    driver.key(Key::Delete);
    states.push(exported(&mut driver));
    assert!(states.windows(2).all(|pair| pair[0] != pair[1]));

    for state in states.iter().rev().skip(1) {
        driver.keys(Modifiers::COMMAND, Key::Z);
        assert_eq!(&exported(&mut driver), state);
    }
    assert!(!driver.can_click("Undo"));
    for state in &states[1..] {
        driver.click("Redo");
        assert_eq!(&exported(&mut driver), state);
    }
}

#[test]
fn a_kill_loses_nothing_not_even_half_a_name() {
    let mut driver = editing(SMALL);
    driver.click("Add a city in the middle");
    type_text(&mut driver, "Midd");
    driver.restart();
    driver.click("Map editor of Union Pacific");
    driver.click("Edit: Four corners");
    assert!(driver.can_click("City Midd"));
    assert_eq!(files(&driver, "union-pacific-maps").len(), 1);
}

#[test]
fn a_map_that_cannot_be_saved_is_not_left_behind_unawares() {
    let mut driver = editor();
    fs::write(driver.path("union-pacific-maps"), "in the way").unwrap();
    import(&mut driver, "From a file…", "typed.toml", SMALL);
    driver.assert_shows("The map could not be saved");
    driver.click("All maps");
    driver.menu("Launcher");
    assert!(driver.can_click("City Westfall") && driver.can_click("Leave without saving"));

    fs::remove_file(driver.path("union-pacific-maps")).unwrap();
    driver.click("Try again");
    driver.click("All maps");
    assert!(driver.can_click("Edit: Four corners"));
}

#[test]
fn a_change_by_another_window_is_not_overwritten() {
    let mut driver = editing(SMALL);
    let [file] = files(&driver, "union-pacific-maps").try_into().unwrap();
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("Four corners", "Theirs")).unwrap();
    driver.type_in("Name of the map", "Mine");
    driver.click("All maps");
    assert!(driver.can_click("Edit: Mine") && driver.can_click("Edit: Theirs"));
}

#[test]
fn new_game_offers_the_finished_maps_and_follows_their_changes() {
    let mut driver = editing(SMALL);
    driver.click("All maps");
    driver.click("From nothing");
    driver.type_in("Name of the map", "Unfinished");
    driver.click("All maps");
    driver.click("Back");
    driver.click("2 players");
    assert!(!driver.shows("Map: Unfinished"));
    driver.activate("Map: Four corners");

    driver.activate("Map editor");
    driver.click("Edit: Four corners");
    driver.type_in("Name of the map", "Square");
    driver.click("All maps");
    driver.click("Back");
    driver.click("Start the game");
    let setup = driver.record().setup;
    assert_eq!(Map::parse(setup["map"].as_str().unwrap()).unwrap().name(), "Square");
    assert_eq!(setup["players"], 2);
}

#[test]
fn a_photo_lies_upright_under_the_table_but_is_in_no_record_or_file() {
    let mut driver = editing(SMALL);
    let plain = exported(&mut driver);
    driver.click("Step: Board");
    import(&mut driver, "Add a photo…", "board.JPG", sideways_photo());
    assert!((driver.control("The photo").rect().aspect_ratio() - 0.5).abs() < 0.02);
    driver.click("Turn the photo");
    assert!(driver.control("The photo").rect().aspect_ratio() > 1.5);
    assert_eq!(exported(&mut driver), plain);

    driver.click("Play on this map");
    driver.click("Start the game");
    driver.assert_shows("Photo of the board");
    let record = driver.record();
    assert!(record.setup["map"] == plain.as_str() && record.extra.is_empty());
    assert!(!Driver::at(&record).shows("Photo of the board"));

    driver.menu("Launcher");
    driver.click("Map editor of Union Pacific");
    driver.click("Delete: Four corners");
    assert_eq!(files(&driver, "union-pacific-photos").len(), 1);
    driver.click("Delete for good: Four corners");
    assert!(files(&driver, "union-pacific-photos").is_empty() && driver.shows("None yet"));
}

#[test]
fn what_is_no_usable_photo_is_refused_with_its_cause() {
    let mut png = Cursor::new(Vec::new());
    RgbImage::new(40, 40).write_to(&mut png, ImageFormat::Png).unwrap();
    let png = png.into_inner();
    // A JPEG's frame header gives its height and width five bytes in.
    let mut vast = sideways_photo();
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[0x3a, 0, 0x3a, 0]);

    let mut driver = editor();
    for (contents, cause) in [
        (b"\0\0\0\x18ftypheic".to_vec(), "not a JPEG or PNG"),
        (png[..png.len() - 30].to_vec(), "damaged or cut off"),
        (vast, "more than 110 million pixels"),
    ] {
        import(&mut driver, "From a photo…", "board.png", contents);
        driver.assert_shows(cause);
    }
    fs::File::create(driver.path("huge.png")).unwrap().set_len((64 << 20) + 1).unwrap();
    driver.click("From a photo…");
    give_path(&mut driver, "huge.png");
    driver.assert_shows("larger than 64 MiB");

    import(&mut driver, "From a photo…", "board.png", png);
    assert!(driver.can_click("Turn the photo"));
}

#[test]
fn a_stored_map_opens_and_a_damaged_one_is_left_alone() {
    let sample = include_str!("../samples/library-map.json");
    let mut damaged: Value = sample.parse().unwrap();
    damaged["map"]["sections"][0]["ends"][0] = 99.into();
    let mut driver = Driver::launcher();
    fs::create_dir(driver.path("union-pacific-maps")).unwrap();
    fs::write(driver.path("union-pacific-maps/a.json"), sample).unwrap();
    fs::write(driver.path("union-pacific-maps/b.json"), damaged.to_string()).unwrap();

    driver.click("Map editor of Union Pacific");
    driver.assert_shows("Its file is damaged");
    driver.click("Edit: Four corners");
    driver.assert_shows("ready to play on");
    driver.click("Step: Board");
    driver.assert_shows("The photo is no longer on this device");
    assert_eq!(files(&driver, "union-pacific-maps").len(), 2);
}
