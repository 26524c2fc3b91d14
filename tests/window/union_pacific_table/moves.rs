//! Each kind of move.

use egui::Key;
use union_pacific::Map;

use super::{OPENING, case, deal, last_move, make, pick, seated};

const BUILT: &str = "build ms miami-tampa card=plain take=bnl";
const START: &str = "Pick a track card, a company or a section to build";

#[test]
fn two_people_open_without_seeing_each_others_picks() {
    let mut driver = seated(&deal(&[]));
    pick(&mut driver, "Your Miami Southern shares");
    pick(&mut driver, "Your Kansas City Central shares");
    assert!(driver.record().moves.is_empty(), "a pick can be changed until it is sealed");
    driver.click("Seal my pick");
    driver.assert_shows("Pass the screen to Bob");
    assert!(!driver.shows("Your "), "no hand is on screen between the two");

    driver.lift_curtain();
    driver.assert_shows("Holders of Kansas City Central: none");
    driver.assert_shows("black track, 7 of 7 shares unseen");
    assert!(!driver.shows("Your Kansas City") && !driver.shows("On display"));
    pick(&mut driver, "Your Union Pacific shares");
    driver.click("Seal my pick");

    assert_eq!(driver.record().moves, ["open kcc", "open up"]);
    driver.assert_shows("Holders of Kansas City Central: Ann 1 (first)");
    driver.assert_shows("Holders of Union Pacific: Bob 1 (first)");
    driver.assert_shows("The opening picks: Ann KC, Bob UP.");
    driver.assert_shows("On display: Billings Northern Light");
}

#[test]
fn a_build_from_the_company_asks_which_of_two_cards() {
    let mut driver = seated(&deal(&OPENING));
    pick(&mut driver, "Main station of Miami Southern");
    pick(&mut driver, "Miami–Tampa");
    driver.assert_shows("Pick the track card to build with");
    assert!(!driver.can_click("Your black track card"));
    driver.click("Your wild track card");
    driver.assert_shows("Miami Southern now pays $3M and $1M.");
    driver.click("On display: Empire State Line");
    assert_eq!(last_move(&driver), "build ms miami-tampa card=wild take=esl");
    driver.click("Keep my shares");
    assert_eq!(last_move(&driver), "keep");
}

#[test]
fn a_build_from_the_section_asks_for_no_card_when_one_fits() {
    let mut driver = seated(&deal(&["open ms", "open ms", BUILT, "keep"]));
    pick(&mut driver, "Sioux Falls–North Platte");
    assert!(driver.can_click("Build for Sioux Falls Royal Blue"));
    driver.click("Build for Denver Midland");
    pick(&mut driver, "Share deck");
    assert_eq!(last_move(&driver), "build dm sioux_falls-north_platte card=dashed take=deck");
}

#[test]
fn what_is_not_legal_says_why() {
    let mut driver = seated(&deal(&OPENING));
    driver.hover("Seattle–Portland");
    driver.assert_shows("No company that could build on Seattle–Portland has reached it");
    pick(&mut driver, "Kansas City Central: prizes");
    driver.click_containing("Sioux Falls–Kansas City");
    driver.assert_shows("Kansas City Central may not build on dashed track");
    assert!(driver.can_click("Rule U5.2b"));
}

#[test]
fn a_pick_gives_way_to_another_and_undo_takes_back_each_click() {
    let mut driver = seated(&deal(&OPENING));
    pick(&mut driver, "Your Miami Southern shares");
    pick(&mut driver, "Kansas City Central: prizes");
    driver.assert_shows("Pick a section for Kansas City Central");
    pick(&mut driver, "Miami Southern: prizes");
    driver.assert_shows("Pick a section for Miami Southern");
    driver.key(Key::Escape);
    driver.assert_shows("Pick a section for Kansas City Central");
    driver.key(Key::Escape);
    driver.assert_shows("Investing 1 Miami Southern");
    driver.key(Key::Escape);
    driver.assert_shows(START);

    pick(&mut driver, "Kansas City–Dallas");
    driver.click("Your black track card");
    driver.assert_shows("Kansas City–Dallas: black track, full. Used by Kansas City Central");
    driver.click("Undo");
    driver.assert_shows("Kansas City–Dallas: black track, 1 free space");
    driver.assert_shows("Pick the track card to build with");
    driver.click("Undo");
    driver.assert_shows(START);
}

#[test]
fn a_turn_can_gain_two_union_pacific_shares() {
    let mut driver = seated(&deal(&OPENING));
    make(&mut driver, Map::built_in(), "build ms miami-tampa card=plain take=up");
    pick(&mut driver, "Your Kansas City Central shares");
    driver.assert_shows("Your Union Pacific shares: 3");
    driver.assert_shows("Union Pacific pile: 16 shares");
    driver.click("End turn");
    assert_eq!(last_move(&driver), "swap kcc");
}

#[test]
fn an_investment_shows_the_new_majorities_before_it_is_confirmed() {
    let mut driver = seated(&deal(&OPENING));
    // One train: prizes of 2 and 1, which a tie splits (U7.5).
    driver.assert_shows("If a dividend came now: Ann $1M and Bob $1M");
    pick(&mut driver, "Your Miami Southern shares");
    driver.assert_shows("Miami Southern: you become first, leaving Bob second.");
    pick(&mut driver, "Your Kansas City Central shares");
    driver.assert_shows("If a dividend came now: Ann $5M and Bob $1M");
    driver.click_containing("Your Union Pacific shares");
    driver.assert_shows("or one each of exactly two kinds");

    pick(&mut driver, "Your Kansas City Central shares");
    driver.click("Invest all 2");
    driver.click("Your black track card");
    driver.assert_shows("Holders of Miami Southern: Ann 3 (first), Bob 1 (second)");
    assert_eq!(driver.record().moves.len(), 2);
    driver.click("End turn");
    assert_eq!(last_move(&driver), "invest ms,ms card=black");
}

#[test]
fn stalling_exchanging_and_drawing_are_clicks_too() {
    for (name, verb) in [("game-15", "stall"), ("game-23", "exchange"), ("game-23", "draw")] {
        let mut record = case(name).0;
        let at = record.moves.iter().position(|line| line.starts_with(verb)).unwrap();
        let line = record.moves.split_off(at).remove(0);
        let mut driver = seated(&record);
        make(&mut driver, Map::built_in(), &line);
        assert_eq!(driver.record().moves[at..], [line]);
    }
}

#[test]
fn a_second_click_puts_a_pick_back() {
    let mut driver = seated(&deal(&OPENING));
    // Only one company can build there, so it is picked unasked, and goes back with the section.
    for (pick_of, prompt) in
        [("Miami–Tampa", "Pick the track card"), ("Miami Southern: prizes", "Pick a section for")]
    {
        pick(&mut driver, pick_of);
        driver.assert_shows(prompt);
        pick(&mut driver, pick_of);
        driver.assert_shows(START);
    }
}

#[test]
fn keys_take_a_share_and_end_the_turn() {
    let mut driver = seated(&deal(&OPENING));
    driver.control(&super::named(&driver, "Miami–Tampa")).focus();
    driver.settle();
    driver.key(Key::Enter);
    driver.activate("Your plain track card");
    driver.key(Key::Num1);
    driver.key(Key::E);
    assert_eq!(driver.record().moves[2..], [BUILT, "keep"]);
}

#[test]
fn hovering_over_a_company_tells_where_it_can_still_go() {
    let mut driver = seated(&deal(&OPENING));
    driver.hover("Kansas City Central: prizes");
    // The map has twelve black sections, all joined, and the company is on one of them.
    driver
        .assert_shows("Kansas City Central has 1 train on the map. It can still reach 11 sections");
}

#[test]
fn a_build_begun_with_a_track_card_is_offered_what_fits_and_spends_that_card() {
    let mut driver = seated(&deal(&OPENING));
    driver.click("Your black track card");
    driver.assert_shows("Pick a section for your black card");
    driver.click_containing("Miami–Tampa");
    driver.assert_shows("A black card cannot build on plain track");
    driver.click_containing("Empire State Line: prizes");
    driver.assert_shows("A black card fits no section that Empire State Line can build on");
    driver.key(Key::Escape);
    driver.assert_shows(START);

    // A plain card would fit too, and is not asked about.
    driver.click("Your wild track card");
    pick(&mut driver, "Miami–Tampa");
    pick(&mut driver, "Share deck");
    assert_eq!(last_move(&driver), "build ms miami-tampa card=wild take=deck");
}

#[test]
fn a_track_card_may_be_changed_or_picked_after_the_company() {
    let mut driver = seated(&deal(&OPENING));
    driver.click("Your wild track card");
    driver.click("Your wild track card");
    driver.assert_shows(START);
    pick(&mut driver, "Miami Southern: prizes");
    driver.click("Your wild track card");
    driver.click("Your black track card");
    pick(&mut driver, "Jacksonville–Atlanta");
    pick(&mut driver, "Share deck");
    assert_eq!(last_move(&driver), "build ms jacksonville-atlanta card=black take=deck");
}

#[test]
fn an_investment_begun_with_a_track_card_discards_it() {
    for (kinds, line) in [
        (&["Miami Southern", "Kansas City Central"][..], "invest ms,kcc card=black"),
        (&["Miami Southern"], "invest ms card=black"),
    ] {
        let mut driver = seated(&deal(&OPENING));
        driver.click("Your black track card");
        kinds.iter().for_each(|kind| pick(&mut driver, &format!("Your {kind} shares")));
        // After one share more could follow, so the player says when to stop.
        if kinds.len() == 1 {
            driver.click("Discard a black card");
        }
        driver.click("End turn");
        assert_eq!(last_move(&driver), line);
        driver.lift_curtain();
        driver.assert_shows(START);
    }
}
