//! Dividends, their odds, and who may see the money.

use parlour::framework::Record;
use union_pacific::Map;

use super::{OPENING, deal, make, seated};
use crate::driver::Driver;

/// Six cards are gone from the deck. Ann and Bob have one Miami Southern each.
fn on_the_eve() -> Record {
    let builds = [
        "build ms miami-tampa card=plain",
        "build sfrb sioux_falls-kansas_city card=dashed",
        "build ms jacksonville-charlotte card=plain",
        "build sfrb sioux_falls-rapid_city card=dashed",
        "build ms jacksonville-atlanta card=black",
        "build sfrb sioux_falls-north_platte card=dashed",
    ];
    let mut record = deal(&OPENING);
    record
        .moves
        .extend(builds.iter().flat_map(|build| [format!("{build} take=deck"), "keep".into()]));
    record
}

fn paid(record: &Record) -> Driver {
    let mut driver = seated(record);
    make(&mut driver, Map::built_in(), "build ms new_orleans-jacksonville card=plain take=deck");
    driver
}

#[test]
fn the_odds_follow_from_how_the_deck_is_stacked() {
    seated(&deal(&OPENING)).assert_shows("Share deck: 90 cards. No dividend in the next 6 cards");
    // One in nineteen (U3.2), though in this deal it is certain.
    seated(&on_the_eve()).assert_shows("Chance that the next card is a dividend: 5%");
}

#[test]
fn a_dividend_gets_a_sheet_that_explains_a_tie() {
    let mut driver = paid(&on_the_eve());
    driver.assert_shows(
        "Dividend of Miami Southern: Ann and Bob tie for first and split $6M + $3M: $4M each.",
    );
    driver.assert_shows("This dividend: Ann $4M and Bob $4M");
    assert!(!driver.shows("Your "), "Bob is reading the sheet too");
    driver.assert_shows("Money now: Ann hidden and Bob hidden");
    driver.click("Continue");
    assert!(!driver.shows("This dividend"));
    driver.click("The first dividend was paid");
    driver.assert_shows("This dividend: Ann $4M and Bob $4M");
}

#[test]
fn the_imaginary_holder_is_in_the_share_table_and_on_the_last_sheet() {
    let mut record = super::case("game-20").0;
    let last = record.moves.pop().unwrap();
    let mut driver = seated(&record);
    driver.assert_shows("The imaginary player, who holds the deck");
    make(&mut driver, Map::built_in(), &last);
    driver.assert_shows("The third dividend");
    driver.assert_shows("The imaginary player holds");
}

#[test]
fn others_money_is_hidden_unless_it_is_open() {
    let mut driver = paid(&on_the_eve());
    driver.click("Continue");
    driver.assert_shows("Ann has $4M");
    driver.assert_shows("Bob has money that is secret");
    driver.click("History");
    assert!(!driver.shows("Bob has $"));

    let mut record = on_the_eve();
    record.setup.insert("open_money".into(), true.into());
    let driver = paid(&record);
    driver.assert_shows("Money now: Ann $4M and Bob $4M");
    driver.assert_shows("Bob has $4M");
}
