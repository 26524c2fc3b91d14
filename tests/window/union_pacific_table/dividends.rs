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
    driver.assert_shows(
        "Ann built New Orleans–Jacksonville for Miami Southern, and drew from the deck. \
         The draw turned up the first dividend card.",
    );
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

#[test]
fn a_sheet_tells_of_the_flush_that_turned_up_its_card() {
    // The display is three El Paso and a Billings, over six more El Paso and then a dividend card.
    let mut record = deal(&OPENING);
    let mut shares: Vec<&str> =
        "ms ms ms kcc ms dm dm dm eprg eprg eprg bnl ww ww eprg mrr mrr mrr".split(' ').collect();
    for company in union_pacific::Company::ALL {
        let placed = shares.iter().filter(|&&share| share == company.id()).count();
        shares.extend(vec![company.id(); usize::from(company.share().count()) - placed]);
    }
    record.shuffles.insert("shares".into(), vec![shares.join(" ")]);
    record
        .shuffles
        .insert("packets".into(), vec![format!("dividend {}", shares[18..36].join(" "))]);
    record.moves.extend(on_the_eve().moves.drain(2..6));
    let mut driver = seated(&record);
    make(&mut driver, Map::built_in(), "build ms jacksonville-atlanta card=black take=bnl");
    driver.assert_shows(
        "Ann built Jacksonville–Atlanta for Miami Southern, and took Billings Northern Light from \
         the display. The display then showed four of El Paso & Rio Grande, which were boxed. \
         Dealing four new shares turned up the first dividend card.",
    );
}

#[test]
fn two_sheets_in_a_row_say_why_and_the_accounts_follow_the_last() {
    let mut record = super::case("third-player-4").0;
    let last = record.moves.pop().unwrap();
    let mut driver = seated(&record);
    make(&mut driver, Map::built_in(), &last);
    for title in ["The second dividend", "The third dividend"] {
        driver.assert_shows(title);
        driver.assert_shows("Refilling it turned up the second, third and fourth dividend cards.");
        driver.click("Continue");
    }
    driver.assert_shows("The final accounts");
    driver.assert_shows("In all: Player 1 $18M, Player 2 $44M and Imaginary $");
    // Seventeen shares are in the pile against Player 2's one, which was alone at the second.
    driver.assert_shows("From Union Pacific: Player 1 $0M, Player 2 $22M and Imaginary $15M");
    driver.assert_shows("At the second: Player 1 $11M");
    for seat in [1, 2] {
        driver.assert_shows(&format!("Left in the hand of Player {seat}: "));
    }
    assert!(!driver.shows("hand of Player 1: none"));
    driver.click("Continue");
    assert!(driver.is_over());
}

#[test]
fn the_finished_table_gives_what_the_last_dividend_paid() {
    let text = include_str!("../../../games/union-pacific/tests/faults/third-holder-finished.json");
    let mut driver = Driver::at(&Record::parse(text).unwrap());
    driver.click("See the table");
    let line = driver.names().into_iter().find(|name| name.starts_with("At the last dividend"));
    assert!(line.as_ref().is_some_and(|line| line.contains("$37M") && !line.contains("estimate")));
    driver.click("Final accounts");
    assert!(
        driver.names().iter().any(|name| name.starts_with("At the third") && name.contains("$37M"))
    );
}
