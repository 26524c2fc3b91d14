//! The table that the shell lays out from a game's description.

use egui::{Key, Pos2, Rect, Vec2, vec2};
use parlour::Parlour;
use parlour::framework::bots::BotKind;
use serde_json::json;

use crate::driver::{Driver, new_game};
use crate::fair;

const SIZES: [Vec2; 4] =
    [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(1024.0, 768.0), vec2(1280.0, 720.0)];
const BOT: Option<BotKind> = Some(BotKind::Random);

fn reversi() -> Driver {
    Driver::at(&new_game("reversi", &[None, BOT], 1))
}

fn fair() -> Driver {
    let mut driver = Driver::with(Parlour::empty().game(fair::ENTRY), json!({}));
    driver.open(&new_game("fair", &[None, BOT, BOT], 1), None);
    driver
}

fn resize(driver: &mut Driver, size: Vec2) {
    driver.harness.set_size(size);
    driver.settle();
}

fn squares(driver: &Driver) -> Vec<String> {
    let is_square = |name: &String| matches!(name.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    driver.controls().into_iter().filter(is_square).collect()
}

#[test]
fn only_the_legal_squares_are_lit_and_the_others_say_why() {
    let mut driver = reversi();
    assert_eq!(squares(&driver), ["d3", "c4", "f5", "e6"]);
    driver.click_containing("h8");
    driver.assert_shows("A disc on h8 would trap none");
    driver.click("d3");
    assert_eq!(driver.record().moves[0], "place d3");
}

#[test]
fn reversi_is_played_to_the_end_by_clicks() {
    let mut driver = reversi();
    while !driver.is_over() {
        driver.activate(squares(&driver).first().map_or("Pass", String::as_str));
    }
    assert!(driver.game().standings()[0].rank.is_some());
}

#[test]
fn liars_dice_is_played_to_the_end_by_clicks() {
    let mut driver = Driver::at(&new_game("liars-dice", &[None, BOT, BOT], 2));
    driver.click("5s");
    driver.click("How many: more");
    driver.click("Bid 2 × 5");
    assert_eq!(driver.record().moves[0], "bid 2 5");
    while !driver.is_over() {
        if driver.can_click("Challenge") {
            driver.activate("Challenge");
        } else {
            driver.activate("2s");
            driver.activate("Bid 1 × 2");
        }
    }
    assert!(driver.game().standings()[0].rank.is_some());
}

#[test]
fn a_face_that_was_picked_can_be_changed_or_put_back() {
    let mut driver = Driver::at(&new_game("liars-dice", &[None, BOT], 2));
    driver.click("5s");
    driver.click("3s");
    assert!(driver.can_click("Bid 1 × 3"));
    driver.click("3s");
    driver.assert_shows("Pick a face to open the bidding");
}

#[test]
fn a_finger_chooses_and_then_confirms() {
    let mut driver = reversi();
    resize(&mut driver, SIZES[0]);
    driver.tap("d3");
    driver.tap("Change");
    driver.tap("c4");
    driver.tap("f5");
    assert!(driver.record().moves.is_empty());
    driver.tap("Confirm: Place f5");
    assert_eq!(driver.record().moves[0], "place f5");
}

#[test]
fn a_square_is_as_large_as_a_fingertip_on_an_upright_phone() {
    let mut driver = reversi();
    resize(&mut driver, SIZES[0]);
    let square = driver.control("d3").rect();
    assert!(square.size().min_elem() >= 44.0, "{square:?}");
}

#[test]
fn rivals_dice_stay_legible_on_a_phone_under_a_long_title() {
    let mut record = new_game("liars-dice", &[None, BOT, BOT, BOT], 2);
    record.moves = ["bid 20 6", "challenge"].map(String::from).into();
    let mut driver = Driver::at(&record);
    resize(&mut driver, SIZES[0]);
    driver.assert_shows("Last round: 20 × 6");
    assert!(driver.find("hidden die").rect().width() >= 20.0);
}

#[test]
fn every_kind_of_thing_is_on_screen_and_clear_of_the_others_at_every_size() {
    let mut driver = fair();
    let names =
        ["Inn", "Pens", "field 0", "field 3", "1 Juggler", "2 Fortune teller", "Rest", "Bid(1)"];
    for size in SIZES {
        resize(&mut driver, size);
        let rects = names.map(|name| driver.control(name).rect());
        for (at, rect) in rects.iter().enumerate() {
            let screen = Rect::from_min_size(Pos2::ZERO, size);
            assert!(screen.contains_rect(*rect), "{} is at {rect:?} in {size}", names[at]);
            let covers = |other: &Rect| other.contains(rect.center());
            assert_eq!(rects.iter().filter(|other| covers(other)).count(), 1, "{}", names[at]);
        }
    }
}

#[test]
fn places_hexagons_cards_and_buttons_take_their_steps() {
    for (name, written) in
        [("Ford", "walk(2)"), ("field 4", "plant(4)"), ("3 Fiddler", "play(2)"), ("Rest", "rest")]
    {
        let mut driver = fair();
        driver.click(name);
        assert_eq!(driver.record().moves[0], written);
        driver.assert_shows("hour 3: sun");
    }
}

#[test]
fn a_number_among_hundreds_is_typed() {
    let mut driver = fair();
    driver.type_in("Your bid", "137");
    driver.key(Key::Enter);
    driver.click("Bid(137)");
    assert_eq!(driver.record().moves[0], "bid(137)");
}

#[test]
fn the_keyboard_reaches_what_is_lit() {
    let mut driver = reversi();
    driver.key(Key::F6);
    driver.key(Key::Enter);
    assert_eq!(driver.record().moves[0], "place d3");
}
