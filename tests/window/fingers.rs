//! The tables on phones and tablets, worked by fingers.

use egui::{Event, Pos2, Rect, Shape, TouchPhase, Vec2, vec2};
use parlour::Parlour;
use parlour::framework::bots::{BotKind, Stop};
use parlour::framework::{Record, Seat};
use parlour::widgets::{FINGER, SMALLEST_TEXT};
use serde_json::json;

use crate::driver::{Driver, mouse_click, new_game, touch};

const SIZES: [Vec2; 3] = [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1024.0, 768.0)];

fn on_screen(size: Vec2) -> Driver {
    let mut driver = Driver::with(Parlour::new(), json!({"fingers": true}));
    driver.harness.set_size(size);
    driver.settle();
    driver
}

/// A game of bots, with a person taking over the first seat at its turn after that many moves.
pub fn played(game: &str, players: usize, moves: usize) -> Record {
    let mut seats = vec![Some(BotKind::Easy); players];
    seats[0] = None;
    let mut game = Parlour::new().catalogue().open(&new_game(game, &seats, 3), None).unwrap();
    while game.move_count() < moves || game.to_move(None) != Some(Seat::new(0)) {
        let line = game.think(BotKind::Easy).unwrap()(&Stop::default()).unwrap();
        game.play_move(&line).unwrap();
    }
    game.record()
}

fn at(record: &Record, size: Vec2) -> Driver {
    let mut driver = on_screen(size);
    driver.open(record, None);
    driver
}

fn small_text(shape: &Shape, found: &mut Vec<String>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| small_text(shape, found)),
        Shape::Text(text) => {
            let mut sizes = text.galley.job.sections.iter().map(|part| part.format.font_id.size);
            // A card's pips are pictures.
            if sizes.any(|size| size < SMALLEST_TEXT - 0.01)
                && text.galley.text().contains(char::is_alphanumeric)
            {
                found.push(format!("the text {:?}", text.galley.text()));
            }
        }
        _ => {}
    }
}

/// The controls that are too small for a finger, and the texts that are too small to read.
fn too_small(driver: &Driver) -> Vec<String> {
    let screen = driver.harness.ctx.content_rect();
    let is_small = |rect: Rect| screen.contains_rect(rect) && rect.size().min_elem() < FINGER - 0.6;
    let controls = driver.control_rects().into_iter().filter(|&(_, rect)| is_small(rect));
    let mut found: Vec<String> =
        controls.map(|(name, rect)| format!("{name:?} of {:?}", rect.size())).collect();
    driver.harness.output().shapes.iter().for_each(|shape| small_text(&shape.shape, &mut found));
    found.dedup();
    found
}

#[test]
fn late_in_each_game_no_target_or_text_is_too_small() {
    let mut faults = Vec::new();
    for (game, players, moves) in
        [("brass-birmingham", 4, 100), ("union-pacific", 6, 90), ("hearts", 4, 4)]
    {
        let record = played(game, players, moves);
        for size in SIZES {
            let mut driver = at(&record, size);
            faults.extend(too_small(&driver).iter().map(|it| format!("{game} {size:?}: {it}")));
            driver.activate("Log");
            faults
                .extend(too_small(&driver).iter().map(|it| format!("{game}'s log {size:?}: {it}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn nor_on_the_screens_before_a_game() {
    let mut faults = Vec::new();
    for size in SIZES {
        for way in ["Settings", "New game of Union Pacific", "Play online"] {
            let mut driver = on_screen(size);
            driver.activate(way);
            faults.extend(too_small(&driver).iter().map(|it| format!("{way} {size:?}: {it}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_button_that_grows_for_a_finger_stays_level_with_its_row() {
    let mut driver = at(&played("hearts", 4, 6), SIZES[0]);
    driver.activate("Hint");
    let [play, close] = ["Play this one", "Close the hints"].map(|it| driver.control(it).rect());
    assert!((play.center().y - close.center().y).abs() < 1.0, "{play:?} {close:?}");
}

/// The enabled controls that lie wholly on screen and whose names begin so.
fn in_view(driver: &Driver, start: &str) -> Vec<String> {
    let screen = driver.harness.ctx.content_rect();
    let is_it =
        |(name, rect): &(String, Rect)| name.starts_with(start) && screen.contains_rect(*rect);
    driver.control_rects().into_iter().filter(is_it).map(|(name, _)| name).collect()
}

#[test]
fn a_tap_on_a_card_of_hearts_binds_nothing_until_it_is_confirmed() {
    for size in SIZES {
        let mut driver = at(&played("hearts", 4, 4), size);
        let before = driver.record().moves.len();
        let is_card = |name: &String| name.split(' ').count() == 3 && name.contains(" of ");
        let card = driver.controls().into_iter().rfind(is_card).unwrap();
        driver.tap(&card);
        assert_eq!(driver.record().moves.len(), before);
        driver.tap(&format!("Play the {card}"));
        assert!(driver.record().moves.len() > before);
    }
}

#[test]
fn a_turn_of_brass_is_made_by_taps_and_waits_for_its_confirmation() {
    for size in SIZES {
        let mut driver = at(&played("brass-birmingham", 2, 0), size);
        let before = driver.record().moves.len();
        driver.tap("Loan");
        driver.tap(&in_view(&driver, "Card: ")[0]);
        assert_eq!(driver.record().moves.len(), before);
        driver.tap("End Turn");
        assert!(driver.record().moves[before].starts_with("loan"));
    }
}

#[test]
fn a_tap_on_union_pacifics_deck_shows_no_card_until_it_is_confirmed() {
    for size in SIZES {
        let mut driver = at(&played("union-pacific", 3, 3), size);
        let before = driver.record().moves.len();
        driver.tap("Your plain track card");
        driver.activate("Miami–Tampa: plain track, 2 free spaces");
        driver.tap(&in_view(&driver, "Share deck")[0]);
        assert_eq!(driver.record().moves.len(), before);
        driver.tap("End Turn");
        assert!(driver.record().moves[before].ends_with("take=deck"));
    }
}

#[test]
fn the_board_goes_to_the_choices_and_pinches_and_pans_without_choosing() {
    let mut driver = at(&played("brass-birmingham", 2, 0), SIZES[0]);
    let board = driver.find("The board").rect();
    driver.tap("Build");
    let slots = driver.control_rects().into_iter().filter(|(name, _)| name.contains(": "));
    assert!(slots.filter(|(_, rect)| board.contains_rect(*rect)).count() > 0);

    let width = |driver: &Driver| {
        let [west, east] =
            ["Dudley 1:", "Coventry 1:"].map(|name| driver.find(name).rect().center());
        (west, east.x - west.x)
    };
    let (_, before) = width(&driver);
    let send = |driver: &mut Driver, events: Vec<Event>| {
        driver.harness.input_mut().events.extend(events);
        driver.harness.step();
    };
    let fingers = |phase, apart: f32| -> Vec<Event> {
        vec![touch(0, phase, board.center()), touch(1, phase, board.center() + vec2(apart, 0.0))]
    };
    let [moved, press, release] = mouse_click(board.center());
    send(&mut driver, [fingers(TouchPhase::Start, 60.0), vec![moved, press]].concat());
    send(&mut driver, fingers(TouchPhase::Move, 60.0));
    send(&mut driver, fingers(TouchPhase::Move, 90.0));
    send(&mut driver, [fingers(TouchPhase::End, 90.0), vec![release]].concat());
    driver.settle();
    let (from, after) = width(&driver);
    assert!((after / before - 1.5).abs() < 0.05, "from {before} to {after}");

    let to: Pos2 = board.center() + vec2(0.0, if from.y < board.center().y { 70.0 } else { -70.0 });
    let [moved, press, _] = mouse_click(board.center());
    let [dragged, _, release] = mouse_click(to);
    send(&mut driver, vec![touch(0, TouchPhase::Start, board.center()), moved, press]);
    send(&mut driver, vec![touch(0, TouchPhase::Move, to), dragged]);
    send(&mut driver, vec![touch(0, TouchPhase::End, to), release]);
    driver.settle();
    assert!((width(&driver).0.y - from.y).abs() > 30.0);
    driver.assert_shows("Choose what to build");
}

#[test]
fn a_held_finger_shows_what_hovering_would_and_chooses_nothing() {
    let mut driver = at(&played("brass-birmingham", 2, 0), SIZES[0]);
    let pos = driver.control("Loan").rect().center();
    let [moved, press, release] = mouse_click(pos);
    driver.harness.input_mut().events.extend([touch(0, TouchPhase::Start, pos), moved, press]);
    driver.harness.run_steps(8);
    driver.harness.input_mut().events.extend([touch(0, TouchPhase::End, pos), release]);
    driver.harness.run_steps(6);
    driver.assert_shows("lose three levels of income");
    assert!(!driver.can_click("Undo"));
}

#[test]
fn every_choice_of_a_seat_is_on_screen_and_large_enough() {
    for size in SIZES {
        let mut driver = on_screen(size);
        driver.activate("New game of Brass: Birmingham");
        driver.activate("Seat 1: More bots");
        assert!(driver.can_click("Seat 1: Cotton"));
        assert_eq!(too_small(&driver), [""; 0], "{size:?}");
        for (name, rect) in driver.control_rects() {
            assert!(rect.left() >= 0.0 && rect.right() <= size.x, "{name} at {size:?}");
        }
    }
}
