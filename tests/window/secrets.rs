//! The curtain, the history and the review show nobody another's cards.

use egui::{Key, Modifiers};
use parlour::framework::bots::BotKind::{self, Random};
use parlour::framework::{Record, Seat};

use crate::driver::{Driver, mouse_click, new_game};

/// A game of Hearts after that many moves, with these seats.
pub fn hearts(seats: [Option<BotKind>; 4], moves: usize) -> Record {
    let mut record = new_game("hearts", &seats, 5);
    record.setup.insert("target".into(), 1.into());
    let mut game = parlour::Parlour::new().catalogue().open(&record, None).unwrap();
    while game.move_count() < moves && game.play_step(0).is_ok() {}
    game.record()
}

/// The seats of which the screen shows a line of view or log that only they may see.
fn exposed(driver: &Driver, at: Option<usize>) -> Vec<usize> {
    let (game, on_screen) = (driver.game(), driver.names());
    let lines = |viewer: Option<Seat>| -> Vec<String> {
        let view = game.describe(viewer, at).into_iter().flat_map(|panel| panel.lines);
        view.chain(game.log(viewer, at).into_iter().map(|line| line.text)).collect()
    };
    let public = lines(None);
    let is_exposed = |seat: &Seat| {
        lines(Some(*seat)).iter().any(|line| !public.contains(line) && on_screen.contains(line))
    };
    Seat::each(4).filter(is_exposed).map(|seat| seat.index() + 1).collect()
}

fn pass(driver: &mut Driver) {
    let moves = driver.record().moves.len();
    while driver.record().moves.len() == moves {
        driver.activate(&driver.steps()[0]);
    }
}

#[test]
fn each_hand_is_hidden_until_its_owner_is_ready_from_the_first_turn() {
    let mut driver = Driver::at_generic(&hearts([None, Some(Random), None, Some(Random)], 0));
    for (seat, name) in [(1, "Ann"), (3, "Cyd")] {
        driver.assert_shows(&format!("Pass the screen to {name}"));
        assert!(
            exposed(&driver, None).is_empty()
                && driver.steps().is_empty()
                && !driver.can_click("Hint")
        );
        driver.click("Show my hand");
        assert_eq!(exposed(&driver, None), [seat]);
        pass(&mut driver);
    }
}

#[test]
fn a_record_with_no_seats_is_played_by_people() {
    let mut record = hearts([None; 4], 1);
    record.seats.clear();
    let mut driver = Driver::at_generic(&record);
    driver.assert_shows("Pass the screen to Player 2");
    driver.keys(Modifiers::COMMAND, Key::L);
    assert_eq!(exposed(&driver, None), [2]);
}

#[test]
fn a_lone_person_has_no_curtain() {
    let driver = Driver::at_generic(&hearts([Some(Random), None, Some(Random), Some(Random)], 0));
    assert!(!driver.can_click("Show my hand"));
    assert_eq!(exposed(&driver, None), [2]);
}

#[test]
fn the_second_of_two_quick_clicks_does_not_lift_the_curtain() {
    let mut driver = Driver::at_generic(&hearts([None; 4], 0));
    let pos = driver.control("Show my hand").rect().center();

    // The first lands just beside the button.
    let edge = driver.control("Show my hand").rect().left() + 1.0;
    let (beside, on) = (egui::pos2(edge - 5.0, pos.y), egui::pos2(edge, pos.y));
    driver.harness.ctx.all_styles_mut(|style| style.interaction.interact_radius = 0.0);
    for pos in [beside, on] {
        driver.harness.input_mut().events.extend(mouse_click(pos));
        driver.harness.step();
    }
    driver.settle();
    assert!(exposed(&driver, None).is_empty());
}

#[test]
fn the_history_shows_only_what_the_person_at_the_screen_knew() {
    let mut driver = Driver::at_generic(&hearts([None; 4], 2));
    driver.click("History");
    for at in [1, 0] {
        driver.click("Previous move");
        assert!(exposed(&driver, Some(at)).is_empty() && !driver.shows("See it as"));
    }
    driver.click("Back to the game");
    driver.click("Show my hand");
    for at in [1, 0] {
        driver.key(Key::PageUp);
        assert_eq!(exposed(&driver, Some(at)), [3]);
        assert!(driver.steps().is_empty());
    }
}

#[test]
fn a_finished_game_can_be_seen_through_anyones_eyes() {
    let mut driver = Driver::at_generic(&hearts([None; 4], usize::MAX));
    driver.click("See the table");
    driver.click("First move");
    driver.click("See it as Bob did");
    assert_eq!(exposed(&driver, Some(0)), [2]);
    driver.click("Back to the result");
    assert!(driver.is_over());
}

#[test]
fn reseating_shows_nothing_until_it_is_confirmed() {
    let mut driver =
        Driver::at_generic(&hearts([None, Some(Random), Some(Random), Some(Random)], 0));
    driver.menu("Who sits where");
    driver.click("Seat 1: More bots");
    driver.click("Seat 1: Random");
    driver.click("Seat 2: Person");
    driver.type_in("Name of seat 2", "Bea");
    assert_eq!(exposed(&driver, None), [1]);
    driver.click("Take these seats");
    driver.assert_shows("Pass the screen to Bea");
    assert!(exposed(&driver, None).is_empty());
    driver.click("Show my hand");
    assert_eq!(exposed(&driver, None), [2]);
}

#[test]
fn the_review_of_an_unfinished_game_is_of_the_viewers_own_moves() {
    let mut driver = Driver::at_generic(&hearts([None; 4], 5));
    driver.menu("Review the moves");
    assert!(!driver.shows("judged"), "nobody has lifted the curtain");
    driver.click("Show my hand");
    let game = driver.game();
    let own = game.moves().iter().filter(|made| Some(made.seat) == game.to_move(None)).count();
    driver.assert_shows(&format!("{own} of {own} move"));
    assert_eq!(driver.names().iter().filter(|name| name.starts_with("loses")).count(), 1);
    driver.activate(&driver.steps()[0]);
    assert!(!driver.shows("loses"), "the review outlasted its owner's turn");
    driver.click("Show all hands and review everyone");
    driver.assert_shows("6 of 6 moves judged");
}

#[test]
fn giving_a_seat_to_a_bot_shows_no_other_hand() {
    let mut driver = Driver::at_generic(&hearts([None, None, Some(Random), Some(Random)], 0));
    driver.lift_curtain();
    driver.menu("Who sits where");
    driver.click("Seat 1: More bots");
    driver.click("Seat 1: Random");
    driver.click("Take these seats");
    driver.assert_shows("Pass the screen to Bob");
    assert!(exposed(&driver, None).is_empty());
    driver.key(Key::PageUp);
    assert!(exposed(&driver, Some(0)).is_empty());
}

#[test]
fn giving_every_seat_to_a_bot_opens_no_hand_to_the_history() {
    let mut driver = Driver::at_generic(&hearts([None, None, Some(Random), Some(Random)], 1));
    driver.key(Key::PageUp);
    driver.menu("Who sits where");
    for control in [
        "Seat 1: More bots",
        "Seat 1: Random",
        "Seat 2: More bots",
        "Seat 2: Random",
        "Take these seats",
    ] {
        driver.click(control);
    }
    assert!(driver.can_click("Back to the game") && !driver.shows("See it as"));
}

#[test]
fn a_branch_of_a_game_of_several_people_says_that_it_shows_everything() {
    let record = Record::parse(include_str!("../samples/saves/hot-seat.json")).unwrap();
    let mut driver = Driver::at(&record);
    driver.lift_curtain();
    driver.key(Key::PageUp);
    driver.click("Play on from here");
    driver.assert_shows("can see every hand");
    driver.click("Keep the secrets");
    assert_eq!(driver.record().moves, record.moves);
    driver.click("Play on from here");
    driver.click("Show everything and play on");
    assert_eq!(driver.record().moves.len(), record.moves.len() - 1);
}
