//! The rules reader, hints, the review and the debug panel.

use egui::Key;
use parlour::Parlour;
use parlour::framework::bots::BotKind::Easy;
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::toy::{self, against};

#[test]
fn what_is_unavailable_says_why_and_links_to_its_rule() {
    let mut driver = against(Some(Easy), &[]);
    assert!(!driver.can_click("Heap of 3"));
    driver.hover("Heap of 3");
    driver.assert_shows("That is too heavy (Q2.1)");
    driver.click_containing("Heap of 3");
    let [menu, dismiss] = ["Menu", "Dismiss"].map(|name| driver.find(name).rect());
    assert!(dismiss.top() > menu.bottom(), "the notice is clear of the bar");
    driver.click("Rule Q2.1");
    driver.assert_shows("Q2.1 Nobody can lift three stones.");
}

#[test]
fn a_link_scrolls_to_a_rule_far_down_the_page() {
    let mut driver =
        Driver::with(Parlour::new(), json!({"debug_panel": true, "generic_table": true}));
    driver.open(&new_game("union-pacific", &[None; 2], 0), None);
    driver.key(Key::F12);
    driver.type_in("Typed move", "keep");
    driver.key(Key::Enter);
    let link = driver.controls().into_iter().find(|name| name.starts_with("Rule ")).unwrap();
    driver.click(&link);
    let top = driver.find(&format!("{} ", &link["Rule ".len()..])).rect().top();
    assert!((100.0..300.0).contains(&top), "{link} is at {top}");
    assert!(!driver.shows("U1.1 "));
}

#[test]
fn the_rules_are_searched() {
    let mut driver = against(Some(Easy), &[]);
    driver.click("Rules");
    driver.assert_shows("Carry stones and planks.");
    driver.type_in("Search the rules", "THREE lift");
    driver.assert_shows("1 passage found");
    assert!(driver.shows("Nobody can lift") && !driver.shows("three rounds"));
    driver.click("Q2. Carrying");
    driver.assert_shows("three rounds");
}

#[test]
fn the_search_knows_a_words_forms_and_puts_the_best_passages_first() {
    for (query, rule, unrelated) in
        [("overbuild", "B8.13 ", "B8.6 "), ("double rail beer", "B9.8 ", "B7.1 ")]
    {
        let mut driver = Driver::launcher();
        driver.open(&new_game("brass-birmingham", &[None; 2], 0), None);
        driver.click("Rules");
        driver.type_in("Search the rules", query);
        let names = driver.names();
        let place = |rule: &str| names.iter().position(|name| name.starts_with(rule));
        assert!(place(rule).is_some(), "{query}: {names:#?}");
        assert!(place(unrelated).is_none_or(|at| Some(at) > place(rule)), "{query}: {names:#?}");
    }
}

/// Laying all of a text out also finds any letter that the bundled fonts lack.
#[test]
fn every_games_rules_can_be_read_from_the_launcher() {
    for entry in Parlour::new()
        .catalogue()
        .entries()
        .iter()
        .filter(|entry| !entry.info.docs.rules.is_empty())
    {
        let mut driver = Driver::launcher();
        driver.activate(&format!("Rules of {}", entry.info.name));
        driver.click("Full rules");
        let title = entry.info.docs.rules.lines().find_map(|line| line.strip_prefix("# "));
        driver.assert_shows(title.unwrap_or_default());
    }
}

#[test]
fn hints_come_best_first_and_are_marked_and_played() {
    let mut driver = against(Some(Easy), &["one"; 9]);
    driver.click("Hint");
    driver.assert_shows("Hint 1: Pick(2) · Carry");
    driver.assert_shows("marked [Pick(2), Carry");
    driver.click_containing("Hint 2");
    driver.assert_shows("marked [Pick(1), Carry");
    driver.click("Play this one");
    assert_eq!(driver.record().pending.as_deref(), Some("one"), "End Turn is left to the player");
    driver.assert_shows("marked []");
}

#[test]
fn a_hint_is_cancelled() {
    let mut driver = against(Some(Easy), &["one"]);
    driver.harness.key_press(Key::F2);
    driver.key(Key::Escape);
    assert!(!driver.shows("Hint 1") && !driver.shows("Thinking"));
    assert_eq!(driver.record().moves, ["one"]);
}

#[test]
fn the_review_finds_the_costly_move_and_offers_to_try_again() {
    // Ann is a stone behind because of move 10, and level but for it.
    let mut moves = ["two"; 12];
    moves[9] = "one";
    let mut driver = against(Some(Easy), &moves);
    driver.assert_shows("Bob wins");
    driver.click("Review the game");
    driver.assert_shows("12 of 12 moves judged");
    driver.assert_shows("Chart of the prospects");
    driver.click_containing("Move 10 by Ann lost");
    driver.assert_shows("Stones [10, 8], marked [Pick(2), Carry");
    driver.click("Mark the move played");
    driver.assert_shows("marked [Pick(1), Carry");
    driver.activate("Try again from here");
    assert_eq!(driver.record().moves.len(), 9);
    driver.click("Heap of 2");
    assert!(driver.can_click("End Turn"));
}

#[test]
fn the_debug_panel_is_off_until_it_is_turned_on_and_takes_a_typed_move() {
    let mut driver = against(Some(Easy), &[]);
    driver.key(Key::F12);
    assert!(!driver.shows("Legal steps"));

    let mut driver = Driver::with(toy::parlour(), json!({"debug_panel": true}));
    driver.open(&new_game("quarry", &[None, Some(Easy)], 0), None);
    driver.menu("Debug");
    assert!(["State", "View of seat 2", "Events"].iter().all(|title| driver.can_click(title)));
    driver.click("Legal steps");
    driver.assert_shows("Pick(2)");
    driver.type_in("Typed move", "three");
    driver.key(Key::Enter);
    driver.assert_shows("That is too heavy");
    driver.type_in("Typed move", "TWO");
    driver.click("Play the typed move");
    assert_eq!(driver.record().moves, ["two"]);
}
