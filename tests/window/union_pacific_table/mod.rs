//! Union Pacific at its own table.

mod dividends;
mod games;
mod legibility;
mod maps;
mod moves;

use parlour::framework::Record;
use serde_json::{Value, json};
use union_pacific::{Company, Map, Share};

use crate::driver::Driver;

/// Ann and Bob after these moves, of a deal in which
/// - Ann has three Miami Southern and a Kansas City Central, and plain, black and wild cards,
/// - Bob has a Miami Southern, two El Paso and a Denver Midland, and two dashed cards and a white,
/// - Ann draws plain cards and Bob dashed ones, and
/// - the seventh card of the share deck is a dividend.
fn deal(moves: &[&str]) -> Record {
    let stacked = |top: &'static str, all: Vec<(&'static str, u8)>| {
        let mut cards: Vec<&str> = top.split(' ').collect();
        for (kind, count) in all {
            let on_top = cards.iter().filter(|&&card| card == kind).count();
            cards.extend(std::iter::repeat_n(kind, usize::from(count) - on_top));
        }
        cards
    };
    let tracks = stacked(
        "plain black wild dashed dashed white plain dashed plain dashed plain dashed plain dashed",
        vec![("plain", 14), ("dashed", 9), ("black", 7), ("white", 6), ("wild", 4)],
    );
    let shares = stacked(
        "ms ms ms kcc ms eprg eprg dm bnl sfrb umr esl ww mrr ww mrr ww mrr",
        Company::ALL.map(|company| (company.id(), company.share().count())).to_vec(),
    );
    Record::from_value(json!({
        "format": 1,
        "setup": {"game": "union-pacific", "players": 2},
        "seats": [{"name": "Ann"}, {"name": "Bob"}],
        "shuffles": {
            "tracks": [tracks.join(" ")],
            "shares": [shares.join(" ")],
            "packets": [format!("dividend {}", shares[18..36].join(" "))],
        },
        "moves": moves,
    }))
    .unwrap()
}

const OPENING: [&str; 2] = ["open ms", "open ms"];

/// The mover's seat at that game, with the curtain up.
fn seated(record: &Record) -> Driver {
    let mut driver = Driver::at(record);
    driver.lift_curtain();
    driver
}

/// A whole game of the stored cases, and what it must come to.
fn case(name: &str) -> (Record, Value) {
    let cases = include_str!("../../../games/union-pacific/tests/cases.jsonl").lines();
    let cases =
        cases.chain(include_str!("../../../games/union-pacific/tests/rulebook.jsonl").lines());
    let mut cases = cases.map(|line| serde_json::from_str::<Value>(line).unwrap());
    let case = cases.find(|case| case["name"] == name).unwrap();
    (Record::from_value(case["record"].clone()).unwrap(), case["expect"].clone())
}

/// The full name of the enabled control whose name starts so.
#[track_caller]
fn named(driver: &Driver, start: &str) -> String {
    let found = driver.controls().into_iter().find(|name| name.starts_with(start));
    found.unwrap_or_else(|| panic!("{start:?} is not among {:#?}", driver.controls()))
}

#[track_caller]
fn pick(driver: &mut Driver, start: &str) {
    driver.click(&named(driver, start));
}

fn last_move(driver: &Driver) -> String {
    driver.record().moves.pop().unwrap()
}

/// Makes a move, given in notation, with the mouse alone.
fn make(driver: &mut Driver, map: &Map, line: &str) {
    let words: Vec<&str> = line.split([' ', '=']).collect();
    let name = |id: &str| Share::ALL.into_iter().find(|share| share.id() == id).unwrap().name();
    let share = |id: &str| format!("Your {} shares", name(id));
    let card = |id: &str| format!("Your {id} track card");
    let take = |driver: &mut Driver, source: &str| match source {
        "deck" => pick(driver, "Share deck"),
        "up" => pick(driver, "Union Pacific pile"),
        company => pick(driver, &format!("On display: {}", name(company))),
    };
    while driver.can_click("Continue") {
        driver.click("Continue");
    }
    driver.lift_curtain();
    match words[..] {
        ["open", kind] => {
            pick(driver, &share(kind));
            driver.click("Seal my pick");
        }
        ["build", company, section, "card", kind, "take", source] => {
            let section = map.sections().find(|&own| map.section_id(own) == section).unwrap();
            pick(driver, &format!("{}: prizes", name(company)));
            if driver.shows("Pick a section for") {
                pick(driver, &format!("{}:", map.section_name(section)));
            }
            if driver.shows("Pick the track card") {
                driver.click(&card(kind));
            }
            take(driver, source);
        }
        ["invest", kinds, "card", kind] => {
            kinds.split(',').for_each(|kind| pick(driver, &share(kind)));
            if !driver.can_click("End turn") {
                driver.click(&card(kind));
            }
        }
        ["stall", "card", kind, "take", source] => {
            driver.click(&card(kind));
            take(driver, source);
        }
        ["swap", kind] => pick(driver, &share(kind)),
        ["keep"] => driver.click("Keep my shares"),
        ["exchange", kind] => driver.click(&card(kind)),
        ["draw"] => driver.click("Draw a track card"),
        _ => panic!("{line:?} is no move"),
    }
    if driver.can_click("End turn") {
        driver.click("End turn");
    }
}
