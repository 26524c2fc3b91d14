//! Chat, clocks, and seats that change hands.

use egui::Key;

use super::{Club, TWO_BOTS, join, link_with, make, wait, wait_for};

#[test]
fn chat_reaches_the_others_as_plain_text() {
    let club = Club::open();
    let (mut ann, mut bob, _) = club.pair("Hearts", TWO_BOTS, false);
    ann.click("Table");
    wait_for(&mut ann, "Connected");
    ann.type_in("Chat message", "<b>Good luck</b> (H2.1)");
    ann.key(Key::Enter);
    wait(&mut bob, |bob| bob.can_click("Table (1)"));
    assert!(!bob.shows("Rule H2.1"));
    bob.click("Table (1)");
    bob.assert_shows("Ann: <b>Good luck</b> (H2.1)");
    assert!(bob.can_click("Table"));
    drop(bob);
    wait_for(&mut ann, "Not connected");
}

#[test]
fn a_line_of_chat_stays_up_while_the_game_goes_on() {
    let club = Club::open();
    let (mut ann, mut bob, _) = club.pair("Hearts", TWO_BOTS, true);
    ann.click("Table");
    ann.type_in("Chat message", "Good luck");
    ann.key(Key::Enter);
    wait_for(&mut bob, "Ann: Good luck");
    let before = bob.steps();
    bob.activate(&before[0]);
    assert_ne!(bob.steps(), before);
    bob.assert_shows("Ann: Good luck");
}

#[test]
fn the_maker_removes_someone_and_seats_a_bot() {
    let club = Club::open();
    let (mut ann, mut bob) = (club.member("Ann", false), club.member("Bob", false));
    let link = make(&mut ann, "Hearts", &["Seat 4: More bots", "Seat 4: Random"]);
    join(&mut bob, &link);
    wait_for(&mut ann, "Waiting for 1 player");
    assert!(!bob.can_click("Seat 1: Remove"));
    ann.click("Seat 2: Remove");
    wait_for(&mut bob, "Bob was removed");
    wait(&mut ann, |ann| ann.can_click("Seat 2: Seat a bot"));
    ann.click("Seat 2: Seat a bot");
    ann.click("Seat 3: Seat a bot");
    wait_for(&mut ann, "Choose 3 cards");
    wait_for(&mut bob, "You are watching");
}

#[test]
fn a_seat_passes_to_a_bot_and_back_and_on_by_a_new_link() {
    let club = Club::open();
    let (mut ann, mut bob, _) = club.pair("Hearts", &[TWO_BOTS, &["Clock: Live"]].concat(), false);
    assert!(ann.shows("29:") || ann.shows("30:"), "{:#?}", ann.names());
    for control in ["Table", "Seat 2: More", "Seat 2: Resign, and let a bot play"] {
        bob.click(control);
    }
    wait_for(&mut ann, "Bob resigned");
    wait(&mut bob, |bob| bob.can_click("Take my seat back"));
    assert!(!bob.shows("Choose 3 cards"));
    bob.click("Take my seat back");
    wait_for(&mut ann, "Bob is back");

    for control in ["Table", "Seat 2: More", "Seat 2: Give the seat a new link"] {
        ann.click(control);
    }
    wait_for(&mut ann, "#seat=");
    wait_for(&mut bob, "gave seat 2 a new link");
    let mut cyd = club.member("Cyd", false);
    join(&mut cyd, &link_with(&ann, "#seat="));
    assert!(cyd.can_click("Table") && !cyd.shows("You are watching"));
    wait_for(&mut bob, "You are watching");
}
