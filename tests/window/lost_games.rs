//! The ways in which a game could be lost, and is not.

use std::fs;

use egui::{Key, Modifiers, ViewportCommand, ViewportId};
use parlour::framework::Record;
use parlour::framework::bots::BotKind::{Easy, Random};
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::toy::{self, against};

/// The launcher, with a save of that name and text.
fn with_save(name: &str, text: &str) -> Driver {
    let mut driver = Driver::launcher();
    fs::create_dir(driver.path("saves")).unwrap();
    fs::write(driver.path("saves").join(name), text).unwrap();
    driver.restart();
    driver
}

/// What eframe does while the window is minimised. Returns what the window asks of the system.
fn tick_minimised(driver: &mut Driver, closing: bool) -> Vec<ViewportCommand> {
    let mut input = egui::RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    viewport.minimized = Some(true);
    viewport.events.extend(closing.then_some(egui::ViewportEvent::Close));
    let ctx = driver.harness.ctx.clone();
    let mut output = ctx.run_logic(&input, |ctx| driver.harness.state_mut().tick(ctx));
    output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
}

fn closes(driver: &mut Driver) -> bool {
    let closes = !tick_minimised(driver, true).contains(&ViewportCommand::CancelClose);
    driver.settle();
    closes
}

#[test]
fn a_finished_game_is_never_changed() {
    let text = include_str!("../samples/saves/finished-lone.json");
    let mut driver = with_save("finished.json", text);
    driver.click_containing("Look back");
    driver.keys(Modifiers::COMMAND, Key::B);
    assert!(driver.is_over());
    driver.click("Menu");
    assert!(!driver.can_click("Take back my turn") && !driver.can_click("Who sits where"));
    driver.key(Key::Escape);
    for key in [Key::PageUp, Key::PageUp, Key::PageUp] {
        driver.key(key);
    }
    driver.click("Play on from here");
    assert_eq!(fs::read_to_string(driver.path("saves/finished.json")).unwrap(), text);
    assert_eq!(driver.saves().len(), 2);
}

#[test]
fn a_finished_game_with_a_lesson_is_not_cut_back_to_its_start() {
    let mut record = Record::parse(toy::ENTRY.info.docs.guided_game).unwrap();
    record.moves = vec!["two".into(); 12];
    let mut driver = Driver::with(toy::parlour(), json!({}));
    fs::create_dir(driver.path("saves")).unwrap();
    record.save(&driver.path("saves/guided.json")).unwrap();
    driver.restart();
    driver.click_containing("Look back");
    driver.click("Skip the lesson");
    assert_eq!(Record::load(&driver.path("saves/guided.json")).unwrap(), record);
}

#[test]
fn a_turn_that_was_taken_back_is_redone_until_another_is_played() {
    let moves = ["two", "one", "one", "one"];
    let mut driver = against(Some(Easy), &moves);
    driver.click("Heap of 2");
    let before = driver.record();
    driver.menu("Take back my turn");
    driver.menu("Take back my turn");
    assert!(driver.record().moves.is_empty());
    driver.click("Redo");
    assert_eq!(driver.record().moves, moves);
    driver.click("Redo");
    assert_eq!(Record::load(&driver.saves()[0]).unwrap(), before);

    driver.menu("Take back my turn");
    driver.menu("Take back my turn");
    for control in ["Heap of 1", "Heap of 1", "End Turn"] {
        driver.click(control);
    }
    assert!(!driver.can_click("Redo"));
}

#[test]
fn a_large_save_is_never_replaced_by_one_that_cannot_be_read() {
    let notes: Vec<[usize; 2]> = (0..330_000).map(|at| [at % 10, 1]).collect();
    let mut record =
        serde_json::to_value(new_game("hearts", &[Some(Random), None, None, None], 0)).unwrap();
    record["notes"] = json!(notes);
    let mut driver = with_save("large.json", &record.to_string());
    driver.click_containing("Continue Hearts");
    let [save] = &driver.saves()[..] else { panic!("{:?}", driver.saves()) };
    let saved = Record::load(save).unwrap();
    assert!(saved.moves.len() == 1 && saved.extra["notes"] == record["notes"]);
}

#[test]
fn bots_move_and_are_saved_while_the_window_is_minimised() {
    let mut driver = Driver::with(toy::parlour(), json!({"pace": "fast"}));
    let (record, file) = (new_game("quarry", &[Some(Easy), None], 0), driver.path("given.json"));
    record.save(&file).unwrap();
    driver.harness.state_mut().open(&file, None);
    while driver.harness.state().is_busy() {
        tick_minimised(&mut driver, false);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(Record::load(&driver.saves()[0]).unwrap().moves, ["one", "one"]);
}

#[test]
fn quitting_is_put_off_every_time_until_the_player_gives_the_game_up() {
    let mut driver = against(Some(Easy), &[]);
    fs::write(driver.path("saves"), "a file in the folder's place").unwrap();
    driver.click("Heap of 2");
    for _ in 0..3 {
        assert!(!closes(&mut driver));
        driver.assert_shows("A game of Quarry could not be saved");
        driver.click("Do not quit");
    }
    driver.menu("Launcher");
    assert!(!closes(&mut driver));
    driver.click("Quit and lose it");
    assert!(closes(&mut driver));
}

#[test]
fn the_warning_leads_to_a_file_that_lets_the_window_close_while_it_exists() {
    let mut driver = against(Some(Easy), &[]);
    fs::write(driver.path("saves"), "").unwrap();
    driver.click("Heap of 2");
    driver.menu("Launcher");
    assert!(!closes(&mut driver));
    driver.click("Save it to a file…");
    let file = driver.path("rescued.json");
    driver.type_in("Path of the file", file.to_str().unwrap());
    driver.key(Key::Enter);
    assert_eq!(Record::load(&file).unwrap().moves, ["two"]);
    assert!(closes(&mut driver));
    fs::remove_file(file).unwrap();
    assert!(!closes(&mut driver));
}

#[test]
fn a_save_that_was_deleted_is_written_again_on_quitting_and_on_leaving() {
    let mut driver = against(Some(Easy), &[]);
    driver.click("Heap of 2");
    fs::remove_file(&driver.saves()[0]).unwrap();
    assert!(closes(&mut driver));
    fs::remove_file(&driver.saves()[0]).unwrap();
    driver.menu("Launcher");
    assert_eq!(Record::load(&driver.saves()[0]).unwrap().moves, ["two"]);
}

#[test]
fn saves_are_listed_in_any_letter_case_and_a_row_whose_file_is_gone_is_removed() {
    let mut driver = with_save("Friday.JSON", &new_game("hearts", &[None; 4], 0).to_json());
    driver.assert_shows("Continue Hearts");
    fs::remove_file(driver.path("saves/Friday.JSON")).unwrap();
    driver.click_containing("Remove Hearts");
    driver.click("Remove for good");
    assert!(!driver.shows("Continue Hearts") && !driver.shows("could not be removed"));
}

#[test]
fn of_many_saves_only_those_on_screen_are_drawn_and_the_last_can_be_reached() {
    let text = new_game("hearts", &[None; 4], 0).to_json();
    let mut driver = with_save("0.json", &text.replace("Ann", "Oldest"));
    let oldest = fs::File::options().write(true).open(driver.path("saves/0.json")).unwrap();
    oldest.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    (1..300).for_each(|at| fs::write(driver.path(&format!("saves/{at}.json")), &text).unwrap());
    driver.restart();
    driver.activate("Show all 300");
    let rows = |driver: &Driver| {
        driver.controls().iter().filter(|name| name.starts_with("Continue")).count()
    };
    assert!((1..20).contains(&rows(&driver)) && !driver.shows("Oldest"));
    driver.harness.event(egui::Event::PointerMoved(egui::pos2(640.0, 600.0)));
    driver.harness.event(egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, -100_000.0),
        source: egui::MouseWheelSource::Wheel,
        phase: egui::TouchPhase::Move,
        modifiers: Modifiers::NONE,
    });
    driver.settle();
    assert!((1..20).contains(&rows(&driver)) && driver.shows("Oldest"));
}
