//! Getting to a table.

use egui::Key;
use parlour::Parlour;
use serde_json::json;

use super::{Club, TWO_BOTS, join, link_with, make, wait, wait_for};
use crate::driver::Driver;

#[test]
fn a_newcomer_needs_only_a_name() {
    let club = Club::open();
    let link = make(&mut club.member("Ann", false), "Hearts", TWO_BOTS);
    let mut bob = club.member("", false);
    join(&mut bob, &format!("Come and play: {link}!"));
    bob.assert_shows("First type the name");
    bob.type_in("Your name", "Bob");
    bob.key(Key::Enter);
    bob.assert_shows("Choose 3 cards");
}

#[test]
fn what_leads_to_no_table_says_why() {
    let mut club = Club::open();
    let (mut ann, nowhere) =
        (club.member("Ann", false), format!("http://{}/t/nosuchtable", club.address));
    join(&mut ann, "see you tonight");
    ann.assert_shows("not a web address");
    join(&mut ann, &nowhere);
    ann.assert_shows("no such table");
    club.server = None;
    join(&mut ann, &nowhere);
    ann.assert_shows("cannot be reached");
}

#[test]
fn my_tables_on_every_server_survive_a_restart_and_those_waiting_for_me_come_first() {
    let (club, other) = (Club::open(), Club::open());
    let (mut ann, _bob, _) = club.pair("Hearts", TWO_BOTS, false);
    ann.menu("My tables");
    ann.type_in("Server", &other.address.to_string());
    make(&mut ann, "Union Pacific", &[]);
    ann.restart();
    wait_for(&mut ann, "A table is waiting for your move");
    ann.activate("Play online");
    let mut rows = ann.controls();
    rows.retain(|name| name.starts_with("Your move, ") || name.starts_with("Open, "));
    assert!(
        matches!(&rows[..], [first, second] if first.contains("Hearts") && second.contains("Union")),
        "{rows:?}"
    );
    ann.click(&rows[0]);
    ann.assert_shows("Choose 3 cards");
}

#[test]
fn a_listed_table_is_found_without_its_link() {
    let club = Club::open();
    make(&mut club.member("Ann", false), "Union Pacific", &[]);
    make(&mut club.member("Cyd", false), "Hearts", &["List the table"]);
    let mut bob = club.member("Bob", false);
    wait_for(&mut bob, "Join, Hearts: Cyd");
    assert!(!bob.shows("Union Pacific: Ann"));
    bob.click("Join, Hearts: Cyd");
    bob.assert_shows("Waiting for 2 players");
}

#[test]
fn an_identity_moves_to_another_device_and_is_kept_private() {
    let club = Club::open();
    let (mut ann, _bob, _) = club.pair("Hearts", TWO_BOTS, false);
    ann.menu("My tables");
    ann.click_containing("Use another device");
    ann.assert_shows("QR code");
    let mut laptop = club.member("", false);
    join(&mut laptop, &link_with(&ann, "#token="));
    laptop.assert_shows("now plays as Ann");
    laptop.click_containing("Your move, Hearts");
    laptop.assert_shows("Choose 3 cards");
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(laptop.path("identities").metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn an_identity_stored_by_the_first_release_with_online_play_is_read() {
    let mut driver = Driver::launcher();
    std::fs::create_dir(driver.path("identities")).unwrap();
    std::fs::write(driver.path("identities/a.json"), include_str!("../../samples/identity-1.json"))
        .unwrap();
    driver.restart();
    driver.activate("Play online");
    assert!(driver.can_click("Use another device on 127.0.0.1:1"));
}

#[test]
fn a_saved_game_goes_on_online_and_everyone_is_told_that_it_is_stacked() {
    let club = Club::open();
    let record =
        parlour::framework::Record::parse(include_str!("../../samples/saves/hot-seat.json"))
            .unwrap();
    let (mut ann, mut bob) = (club.member("Ann", true), club.member("Bob", true));
    ann.open(&record, None);
    ann.lift_curtain();
    let steps = ann.steps();
    ann.menu("Go on online…");
    ann.activate("Go on online with Union Pacific");
    ann.activate("Make the table");
    join(&mut bob, &link_with(&ann, "/t/"));
    bob.assert_shows("may know the cards");
    wait(&mut ann, |ann| ann.steps() == steps);
}

#[test]
fn a_window_hosts_its_own_table() {
    let mut ann = Driver::with(Parlour::new(), json!({"name": "Ann", "port": 0}));
    ann.activate("Play online");
    ann.activate("Host from this computer");
    ann.assert_shows("Nothing is encrypted");
    let link = make(&mut ann, "Hearts", TWO_BOTS);
    let mut bob = Driver::with(Parlour::new(), json!({"name": "Bob"}));
    bob.activate("Play online");
    // The link has this computer's address on the network. A test keeps to loopback.
    join(&mut bob, &format!("http://127.0.0.1:{}", link.rsplit(':').next().unwrap()));
    bob.assert_shows("Choose 3 cards");
    wait_for(&mut ann, "Choose 3 cards");
    ann.menu("My tables");
    ann.activate("Stop hosting");
    wait_for(&mut bob, "Reconnecting");
}
