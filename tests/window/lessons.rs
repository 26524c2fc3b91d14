//! Guided games.

use parlour::Parlour;
use parlour::framework::Record;
use serde_json::{Value, json};

use crate::driver::Driver;
use crate::toy;

fn guided() -> Driver {
    let mut driver = Driver::with(toy::parlour(), json!({}));
    driver.click("Guided game of Quarry");
    driver
}

/// Turns every page and makes every move of the lesson that is open.
fn play_through(driver: &mut Driver, lesson: &Record) {
    let mut pages = lesson.extra["lesson"].as_array().unwrap().iter().enumerate().peekable();
    let total = pages.len();
    while driver.can_click("Skip the lesson") {
        let counter = |(at, _): &(usize, &Value)| {
            driver.names().contains(&format!("Page {} of {total}", at + 1))
        };
        if !driver.can_click("Continue")
            && let Some((at, page)) = pages.next_if(counter)
        {
            for name in page["point"].as_array().into_iter().flatten().filter_map(Value::as_str) {
                assert!(
                    driver.points_at(name),
                    "page {} points at {name:?}, which is not on screen",
                    at + 1
                );
            }
        }
        if driver.can_click("Play on alone") {
            assert_eq!(driver.record().moves.len(), lesson.moves.len());
        }
        let ways_on = ["Continue", "Next", "Play on alone", "End Turn", "Do it for me"];
        let way_on = ways_on.into_iter().find(|label| driver.can_click(label));
        driver
            .click(way_on.unwrap_or_else(|| panic!("the lesson is stuck: {:#?}", driver.names())));
    }
    assert_eq!(pages.next().map(|(at, _)| at + 1), None, "a page was never shown");
    assert!(
        driver.record().moves.len() >= lesson.moves.len()
            && !driver.record().extra.contains_key("lesson")
    );
}

#[test]
fn every_guided_game_plays_through() {
    for parlour in [Parlour::new(), toy::parlour()] {
        for entry in parlour
            .catalogue()
            .entries()
            .iter()
            .filter(|entry| !entry.info.docs.guided_game.is_empty())
        {
            let mut driver = Driver::with(parlour.clone(), json!({}));
            driver.click(&format!("Guided game of {}", entry.info.name));
            play_through(&mut driver, &Record::parse(entry.info.docs.guided_game).unwrap());
        }
    }
}

/// A name changes with the wording, and an id does not.
#[test]
fn the_built_in_lessons_point_by_id() {
    let catalogue = Parlour::new().catalogue();
    let lessons = catalogue.entries().iter().map(|entry| entry.info.docs.guided_game);
    let mut pointers = Vec::new();
    for lesson in lessons.filter(|lesson| !lesson.is_empty()) {
        for page in Record::parse(lesson).unwrap().extra["lesson"].as_array().unwrap() {
            pointers.extend(page["point"].as_array().into_iter().flatten().cloned());
        }
    }
    assert!(pointers.len() > 20);
    pointers.retain(|pointer| !pointer.as_str().unwrap().starts_with('#'));
    assert!(pointers.is_empty(), "{pointers:?}");
}

#[test]
fn the_example_in_the_manual_plays_through() {
    let example = include_str!("../../docs/guided-games.md")
        .split("```")
        .find_map(|block| block.strip_prefix("json"))
        .unwrap();
    let lesson = Record::parse(example).unwrap();
    play_through(&mut Driver::at_generic(&lesson), &lesson);
}

#[test]
fn the_lessons_move_is_marked_and_another_is_taken_back() {
    let mut driver = guided();
    driver.click("Heap of 2");
    assert!(driver.record().moves.is_empty(), "a page waits to be turned");
    driver.click("Next");
    driver.assert_shows("marked [Pick(2), Carry]");
    driver.click("Heap of 1");
    driver.assert_shows("but the lesson goes on with");
    assert!(driver.record().moves.is_empty());
    driver.click("Heap of 2");
    driver.click("Heap of 1");
    driver.click("End Turn");
    driver.assert_shows("Now watch Bob");
    driver.click("Next");
    assert_eq!(
        driver.record().moves,
        ["two", "one", "two", "two"],
        "Bob's own bot takes one stone"
    );
}

#[test]
fn a_lesson_is_resumed_where_it_was_left_and_can_be_skipped() {
    let mut driver = guided();
    driver.click("Next");
    driver.restart();
    driver.click_containing("Continue Quarry");
    driver.assert_shows("Take two stones.");
    driver.click("Previous page");
    driver.assert_shows("Welcome to the yard.");
    driver.click("Skip the lesson");
    driver.click("Heap of 1");
    driver.restart();
    driver.click_containing("Continue Quarry");
    assert!(driver.record().moves == ["one"] && !driver.shows("Skip the lesson"));
}

#[test]
fn a_faulty_lesson_is_refused_with_its_cause() {
    for (pages, cause) in [
        (json!([{"before": 9, "text": ""}]), "page 1 must be from 1 to 5, not 9"),
        (
            json!([{"before": 2, "text": ""}, {"before": 1, "text": ""}]),
            "page 2 must be from 2 to 5",
        ),
        (json!([{"before": 1, "txet": ""}]), "txet"),
    ] {
        let mut record = Record::parse(toy::ENTRY.info.docs.guided_game).unwrap();
        record.extra["lesson"] = pages;
        let mut driver = Driver::with(toy::parlour(), json!({}));
        driver.open(&record, None);
        driver.assert_shows(cause);
        driver.click("Open a copy up to move 4");
        assert_eq!(driver.record().moves.len(), 4);
    }
}

/// Saves of the last release, whose pages point at things by the beginnings of their names.
#[test]
fn lessons_in_old_saves_still_run() {
    for text in [
        include_str!("../samples/saves/guided-brass-birmingham.json"),
        include_str!("../samples/saves/guided-union-pacific.json"),
    ] {
        let mut lesson = Record::parse(text).unwrap();
        let mut driver = Driver::at(&lesson);
        lesson.moves =
            serde_json::from_value(lesson.extra["lesson_place"]["script"].clone()).unwrap();
        play_through(&mut driver, &lesson);
    }
}
