//! Maps of the players' own.

use std::fmt::Write;

use union_pacific::{Company, Map};

use super::{OPENING, deal, last_move, make, seated};
use crate::driver::Driver;

/// A grid of towns, `T0` onwards in rows of twelve, with every section plain and of four spaces.
/// `place` writes a town's coordinates from its column and row.
fn grid(rows: usize, place: impl Fn(usize, usize) -> String) -> String {
    let (mut text, towns) = ("cities = [\n".to_owned(), rows * 12);
    for town in 0..towns {
        writeln!(text, "{{ name = \"T{town}\", {} }},", place(town % 12, town / 12)).unwrap();
    }
    text += "]\nsections = [\n";
    let joins =
        [1, 12, 13].into_iter().flat_map(|step| (step..towns).map(move |to| (to - step, to)));
    for (from, to) in joins.filter(|(from, to)| from % 12 <= to % 12).take(Map::MOST_SECTIONS) {
        let start = Company::ALL.get(from).filter(|_| to == from + 12);
        let start = start.map(|company| format!(", start = \"{company}\"")).unwrap_or_default();
        writeln!(
            text,
            "{{ a = \"T{from}\", b = \"T{to}\", track = \"plain\", spaces = 4{start} }},"
        )
        .unwrap();
    }
    text += "]\n[companies]\n";
    for (home, company) in Company::ALL.iter().enumerate() {
        writeln!(text, "{company} = {{ home = \"T{home}\", tracks = [\"plain\"] }}").unwrap();
    }
    text
}

fn on(text: &str) -> Driver {
    let mut record = deal(&OPENING);
    record.setup.insert("map".into(), text.into());
    seated(&record)
}

#[test]
fn a_map_from_a_file_is_chosen_in_the_launcher_and_drawn() {
    let mut driver = Driver::launcher();
    let file = driver.path("grid.toml");
    std::fs::write(&file, grid(2, |x, y| format!("x = {x}, y = {y}"))).unwrap();
    driver.activate("New game of Union Pacific");
    driver.activate("Map: From a file…");
    driver.type_in("Path of the file", file.to_str().unwrap());
    driver.key(egui::Key::Enter);
    driver.activate("Start the game");
    driver.assert_shows("Main station of Miami Southern: T2");
    driver.assert_shows("T2–T14: plain track, 3 free spaces. Used by Miami Southern");
    assert!(!driver.shows("Seattle"));
}

#[test]
fn the_largest_map_and_a_small_region_are_played_by_clicks() {
    let largest = grid(10, |x, y| format!("x = {}, y = {y}", 2 * x));
    let region = grid(4, |x, y| {
        format!("lat = {}, lon = {}", 43.0 - y as f32 / 2.0, -77.0 + x as f32 / 2.0)
    });
    assert_eq!(Map::parse(&largest).unwrap().sections().count(), 250);
    for text in [largest, region] {
        let (mut driver, line) = (on(&text), "build ms t14-t15 card=plain take=deck");
        make(&mut driver, &Map::parse(&text).unwrap(), line);
        assert_eq!(last_move(&driver), line);
    }
}

#[test]
fn towns_in_a_heap_or_a_line_can_still_be_built_between() {
    for text in [
        grid(2, |x, y| format!("x = 0, y = {}", 2 * x + y)),
        grid(2, |x, y| format!("lat = 40.{y:05}, lon = -100.{x:05}")),
    ] {
        let mut driver = on(&text);
        driver.activate(&super::named(&driver, "Miami Southern: prizes"));
        driver.activate("T14–T15: plain track, 4 free spaces");
        driver.assert_shows("Pick the track card to build with");
    }
}
