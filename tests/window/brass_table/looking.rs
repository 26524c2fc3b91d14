//! What the table shows without a move being made.

use brass_birmingham::Era;
use egui::Key;

use super::{Position, click, clicks};
use crate::driver::Driver;

/// Ann's iron works in Birmingham has flipped, beside her canal to Oxford.
fn with_flipped_works() -> Position {
    Position::new().then(&[
        "develop cotton,cotton iron=market,market",
        "network birmingham-oxford",
        "build iron birmingham.3 coal=market card=birmingham",
    ])
}

#[test]
fn the_curtain_hides_each_hand_from_the_other_player() {
    let mut driver = Driver::at(&Position::new().record(None));
    assert!(!driver.shows("Card: "));
    clicks(&mut driver, &["Show my hand", "Pass", "Card: Cannock", "End my turn"]);
    driver.assert_shows("Pass the screen to Bob");
    assert!(!driver.shows("Card: "));
    click(&mut driver, "Show my hand");
    assert!(driver.shows("Card: Birmingham") && !driver.shows("Card: Dudley"));
}

#[test]
fn what_is_unavailable_says_why_in_the_rules_words() {
    let mut driver = Position::new().then(&["build coal dudley.1 card=dudley"]).open();
    for (thing, rule) in [
        ("Dudley 2:", "already has a tile in Dudley"),
        ("Route Birmingham – Oxford", "is in the player's network (B9.2)"),
        ("Route Leek – Belper", "not marked for the canal era (B3.1)"),
        ("Sell", "(B10.1)"),
    ] {
        driver.hover(thing);
        driver.assert_shows(rule);
    }
    click(&mut driver, "Develop");
    driver.hover("Mat: pottery 1");
    driver.assert_shows("has a lightbulb and cannot be developed (B11.3)");
}

#[test]
fn a_slot_that_is_refused_for_two_reasons_links_to_both_rules() {
    // £5 is too little for a cotton mill, and a manufacturer must go in the slot that takes no other.
    let mut driver = Position::new().then(&["build cotton worcester.1 card=worcester"]).open();
    driver.click_containing("Birmingham 1:");
    assert!(driver.can_click("Rule B4.8") && driver.can_click("Rule B8.6"));
}

#[test]
fn pointing_at_a_slot_previews_the_build() {
    let mut driver = Position::new().open();
    driver.hover("Worcester 1:");
    driver.assert_shows("Costs £12, leaves £5");
    driver.assert_shows("Next turn order: Bob then Ann");
    assert!(!driver.can_click("Undo") && !driver.can_click("Confirm"));
}

#[test]
fn a_tile_gives_its_figures() {
    let mut driver = with_flipped_works().open();
    driver.hover("Birmingham 3: Ann's iron works 1, flipped");
    driver.assert_shows("Costs £5 and 1 coal");
    driver.assert_shows("Flipped: 3 VP, 3 income spaces, 1 link icon");
}

#[test]
fn a_mat_and_the_discards_are_one_click_away() {
    let mut driver = with_flipped_works().open();
    click(&mut driver, "Mat and discards of Ann");
    for words in ["cotton mill 1: 1 left", "Discards: 3 cards"] {
        driver.assert_shows(words);
    }
    click(&mut driver, "Mat and discards of Bob");
    driver.assert_shows("cotton mill 1: 3 left");
    click(&mut driver, "Deck and discards");
    driver.assert_shows("Ann: 3 cards");
    driver.key(Key::Escape);
    assert!(!driver.shows("The discards"));
}

#[test]
fn the_network_connections_and_the_score_so_far_are_shown_on_request() {
    let mut driver = with_flipped_works().open();
    driver.hover("Connections of Oxford");
    driver.assert_shows("Connected to Birmingham");
    click(&mut driver, "My network");
    let remarks = |driver: &Driver, end: &str| -> Vec<String> {
        driver.names().into_iter().filter(|name| name.ends_with(end)).collect()
    };
    assert_eq!(
        remarks(&driver, "in the network"),
        ["Connections of Birmingham, in the network", "Connections of Oxford, in the network"]
    );
    click(&mut driver, "Connections of Oxford");
    assert_eq!(
        remarks(&driver, "from Oxford"),
        [
            "Connections of Birmingham, 1 link from Oxford",
            "Connections of Oxford, 0 links from Oxford"
        ]
    );
    click(&mut driver, "Score now");
    // The works gives 3, and the canal 1 for the works and 2 for Oxford (B14.1).
    driver.assert_shows("Ann would have 6 VP");
}

#[test]
fn an_era_ends_in_a_sheet_of_every_link_and_tile_which_can_be_seen_again() {
    let last_turn = |board: &brass_birmingham::Board| {
        board.round() == board.rounds() && board.actions_left() == 1
    };
    let mut driver = with_flipped_works().passing_until(last_turn).open();
    clicks(&mut driver, &["Pass", "Card: ", "End my turn"]);
    for _ in 0..2 {
        for words in ["The end of the canal era", "Birmingham – Oxford", "Iron works 1, Birmingham"]
        {
            assert!(driver.names().contains(&words.to_owned()), "{words}");
        }
        driver.assert_shows("6 VP");
        click(&mut driver, "Continue");
        assert!(!driver.shows("The end of the canal era"));
        click(&mut driver, "Score sheet of the canal era");
    }
    assert_eq!(super::board(&driver).era(), Era::Rail);
}
