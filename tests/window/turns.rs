//! What the shell promises a table: undo by choices, End Turn, sheets, and bots that keep out of the way.

use std::sync::atomic::Ordering;

use egui::{Key, Modifiers, vec2};
use parlour::framework::bots::BotKind::{Easy, Hard, Medium};
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::toy::{self, against};

#[test]
fn a_step_with_one_answer_is_not_asked_and_undo_skips_it() {
    let mut driver = against(Some(Easy), &[]);
    assert!(!driver.can_click("Undo"));
    driver.click("Heap of 2");
    assert_eq!(driver.record().moves, ["two"]);
    driver.click("Heap of 1");
    driver.assert_shows("Stones [3, 0]");
    driver.click("Undo");
    driver.assert_shows("Stones [2, 0]");
    assert!(driver.can_click("Heap of 1"), "Undo stopped at the step that was taken unasked");
    driver.key(Key::Escape);
    assert!(driver.record().moves.is_empty() && driver.can_click("Heap of 1"));
    driver.click("Redo");
    driver.keys(Modifiers::COMMAND, Key::Y);
    driver.assert_shows("Stones [3, 0]");
    assert!(!driver.can_click("Redo"));
}

#[test]
fn the_turn_waits_for_end_turn_and_then_cannot_be_undone() {
    let mut driver = against(Some(Easy), &["two"]);
    assert!(!driver.can_click("End Turn"));
    driver.click("Heap of 2");
    assert_eq!(driver.record().pending.as_deref(), Some("two"));
    driver.click("End Turn");
    assert_eq!(driver.record().moves, ["two", "two", "one", "one"]);
    assert!(!driver.can_click("Undo"));
}

#[test]
fn a_move_that_awaits_end_turn_survives_a_restart_and_can_still_be_undone() {
    let mut driver = against(Some(Easy), &["two"]);
    driver.click("Heap of 1");
    driver.restart();
    driver.click_containing("Continue Quarry");
    assert!(driver.can_click("End Turn"));
    driver.click("Undo");
    assert!(driver.record().pending.is_none() && driver.can_click("Heap of 2"));
}

#[test]
fn escape_drops_the_tables_own_selection_before_any_step() {
    let mut driver = against(Some(Easy), &["two"]);
    driver.click("Chisel");
    driver.key(Key::Escape);
    assert_eq!(driver.record().moves, ["two"]);
    driver.key(Key::Escape);
    assert!(driver.record().moves.is_empty());
}

#[test]
fn only_a_lone_person_may_take_back_whole_turns() {
    let moves = ["two", "two", "one", "one"];
    let mut driver = against(Some(Easy), &moves);
    driver.click("Heap of 1");
    driver.menu("Take back my turn");
    assert_eq!(driver.record().moves, moves);
    driver.menu("Take back my turn");
    assert!(driver.record().moves.is_empty());

    let mut driver = against(None, &moves);
    driver.lift_curtain();
    driver.keys(Modifiers::COMMAND, Key::B);
    assert_eq!(driver.record().moves, moves);
}

#[test]
fn bots_and_the_curtain_wait_for_a_sheet() {
    for bob in [Some(Easy), None] {
        let mut driver = against(bob, &["one"; 5]);
        driver.lift_curtain();
        driver.click("Heap of 1");
        driver.keys(Modifiers::COMMAND, Key::Enter);
        driver.assert_shows("The tally");
        assert!(driver.record().moves.len() == 6 && !driver.can_click("Show my hand"));
        driver.click("Continue");
        assert_eq!(driver.record().moves.len(), if bob.is_some() { 8 } else { 6 });
        assert_eq!(driver.can_click("Show my hand"), bob.is_none());
    }
}

#[test]
fn an_old_sheet_is_not_shown_on_opening_or_in_the_history() {
    let mut driver = against(Some(Easy), &["one"; 8]);
    for key in [Key::PageUp, Key::PageUp, Key::PageUp, Key::PageDown, Key::Escape] {
        assert!(!driver.shows("The tally"));
        driver.key(key);
    }
    assert!(!driver.shows("The tally"));
}

#[test]
fn steps_asked_for_together_are_all_refused_together() {
    let mut driver = against(Some(Easy), &[]);
    // Far from the middle of the line.
    driver.click_at(driver.control("Ramp").rect().center() + vec2(300.0, 2.0));
    driver.assert_shows("That is too heavy");
    assert!(driver.record().moves.is_empty());
}

#[test]
fn a_table_cannot_play_while_it_is_not_live() {
    let mut driver = against(None, &[]);
    driver.click("Heap of 1");
    assert!(driver.record().moves.is_empty() && driver.saves().is_empty());
}

#[test]
fn the_board_zooms_and_is_reached_by_keyboard() {
    let mut driver = against(Some(Easy), &[]);
    let width = |driver: &Driver| driver.control("Heap of 1").rect().width();
    let whole = width(&driver);
    driver.click("Zoom in");
    assert!(width(&driver) > whole * 1.3);
    driver.click("Fit the board");
    assert_eq!(width(&driver), whole);
    for key in [Key::F6, Key::F6, Key::Enter] {
        driver.key(key);
    }
    assert_eq!(driver.record().moves, ["two"]);
}

#[test]
fn a_bot_keeps_to_the_pace() {
    let mut driver = Driver::with(toy::parlour(), json!({"pace": "slow"}));
    driver.open(&new_game("quarry", &[Some(Easy), None], 0), None);
    let two_moves = driver.harness.ctx.input(|input| input.time);
    assert!(driver.record().moves.len() == 2 && two_moves >= 5.0, "{two_moves} s");
}

#[test]
fn a_thinking_bot_holds_up_no_frame_and_is_interrupted() {
    let mut driver = against(Some(Hard), &["one"]);
    driver.click("Heap of 1");
    driver.control("End Turn").click();
    driver.harness.run_steps(4);
    driver.assert_shows("Bob is thinking");
    driver.keys(Modifiers::COMMAND, Key::B);
    assert!(driver.record().moves.is_empty());
    let interrupted = (0..5000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        toy::INTERRUPTED.load(Ordering::Relaxed)
    });
    assert!(interrupted);
}

#[test]
fn a_bot_that_fails_is_reported_and_its_seat_can_be_taken() {
    let mut driver = against(Some(Medium), &["one", "one"]);
    driver.assert_shows("It dropped a stone on its foot");
    driver.click("Seat someone else");
    driver.click("Seat 2: Easy");
    driver.click("Take these seats");
    assert_eq!(driver.record().moves.len(), 4);
    assert!(!driver.shows("The bot made no move"));
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut driver = against(Some(Easy), &["one", "one"]);
    for key in [Key::F1, Key::F3, Key::F4, Key::F4, Key::F2] {
        driver.key(key);
        driver.harness.run_steps(8);
        let delay = driver.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        assert!(delay.as_secs() > 3600, "after {key:?}: {:?}", driver.harness.ctx.repaint_causes());
    }
}
