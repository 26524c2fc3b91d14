//! `parlour join`, from the link to the result.

use std::io::{Read, Write};
use std::net::TcpListener;

use parlour_framework::kit;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::*;

/// Each of the bots prints what `replay` would of the table's record.
#[track_caller]
pub fn all_finish(table: &Table, link: &str, bots: impl IntoIterator<Item = Process>) {
    let results: Vec<Value> = bots.into_iter().map(|mut bot| bot.result()).collect();
    let mut expected = kit::outcome(catalogue().open(&table.record(), None).unwrap().as_ref());
    assert_eq!(expected["finished"], true);
    expected["file"] = link.into();
    results.iter().for_each(|result| assert_eq!(*result, expected));
}

#[test]
fn two_programs_and_the_servers_bot_finish_each_game() {
    let server = Server::start();
    let mut own_map = union_pacific(3);
    own_map["map"] = include_str!("../../games/union-pacific/tests/four-corners.toml").into();
    let brass = json!({"game": "brass-birmingham", "players": 3});
    for setup in [brass, union_pacific(3), own_map, short_hearts()] {
        let seats = vec![json!({"bot": "easy"}); number(&setup["players"]) - 2];
        let table = Table::make(server.api(), &json!({"setup": setup, "seats": seats}));
        let bots = ["easy", "random"].map(|bot| Process::join(&table.link(), bot));
        all_finish(&table, &table.link(), bots);
    }
}

fn against_a_bot(api: Api) -> Table {
    Table::make(api, &json!({"setup": short_brass(), "seats": [{"bot": "random"}]}))
}

#[test]
fn a_person_reads_what_replay_would_print() {
    let server = Server::start();
    let table = against_a_bot(server.api());
    let pasted = format!("Come and play: <{}/>.", table.link());
    let arguments = ["join", &pasted, "--bot", "random", "--name", "Zoë"];
    let (printed, _) = Process::start(parlour().args(arguments)).exits(0);

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("game.json");
    table.record().save(&file).unwrap();
    let (replayed, _) = Process::start(parlour().arg("replay").arg(&file)).exits(0);
    assert_eq!(printed, replayed.replace(file.to_str().unwrap(), &table.link()));
    assert!(printed.contains("Zoë"), "{printed}");
}

#[cfg(unix)]
#[test]
fn an_outside_program_plays_a_seat_and_its_failure_is_reported() {
    let server = Server::start();
    let first_step = r#"exec:while read -r line; do echo '{"step": 0}'; done"#;
    let table = against_a_bot(server.api());
    all_finish(&table, &table.link(), [Process::join(&table.link(), first_step)]);

    let link = against_a_bot(server.api()).link();
    let (_, error) = Process::join(&link, "exec:while read -r line; do echo what; done").exits(1);
    assert!(error.contains("\"what\""), "{error}");
}

#[test]
fn bots_play_on_through_lost_answers_and_restarts() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("server.db");
    let mut server = Server::on(&database);
    let relay = Relay::to(&server);
    let setup = json!({"game": "hearts", "players": 4, "target": 27});
    let table = Table::make(relay.api(), &json!({"setup": setup}));
    relay.lose_answers(6);
    let bots = [(); 4].map(|()| Process::join(&table.link(), "random"));
    // No deal gives 27 points, so the game has at least 112 moves.
    for moves in [8, 30, 58] {
        wait_until("the game to go on", || table.moves() >= moves);
        relay.kill(&mut server);
        server = relay.lead_to(Server::on(&database));
    }
    all_finish(&table, &table.link(), bots);
    assert_eq!(relay.answers_to_lose(), 0);
}

#[test]
fn a_seats_link_takes_the_seat_from_its_holder() {
    let server = Server::start();
    let table = Table::make(server.api(), &json!({"setup": short_brass()}));
    let mut first = Process::join(&table.link(), "random");
    wait_until("the first bot", || table.sight(None)["seats"][0]["connected"] == true);
    let key = table.as_maker("/seats/1/link")["key"].clone();
    let second = Process::join(&format!("{}#seat={}", table.link(), key.as_str().unwrap()), "easy");
    assert!(first.exits(1).1.contains("taken the seat away"));

    table.as_maker("/seats/2/bot");
    all_finish(&table, &table.link(), [second]);
    assert_eq!(table.record().seats[0].name, "easy bot");
}

#[track_caller]
fn refused(link: &str, bot: &str, status: i32, cause: &str) {
    let (out, error) = Process::join(link, bot).exits(status);
    assert!(out.is_empty() && error.contains(cause) && !error.contains("s3cret"), "{error}");
}

#[test]
fn what_cannot_be_joined_is_refused_with_its_cause() {
    let mut server = Server::start();
    let relay = Relay::to(&server);
    let table = Table::full(relay.api(), &json!({"setup": short_brass()}));
    let (link, origin) = (table.link(), format!("http://{}", relay.api().0));
    refused(&link, "grandmaster", 2, "There is no bot");
    refused(&origin, "easy", 2, "names no table");
    refused(&format!("{origin}/me#token=s3cret"), "easy", 2, "identity");
    refused(&format!("{origin}/t/{}", "a".repeat(table.id.len())), "easy", 1, "no such table");
    refused(&link, "easy", 1, "seat");
    refused(&format!("{link}#seat=s3cret"), "easy", 1, "link");
    relay.kill(&mut server);
    refused(&link, "easy", 1, "cannot be reached");
}

/// The link of a table on a site that answers one request with this.
fn other_site(answer: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/t/abc", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let _ = stream.read(&mut [0; 4096]);
        stream.write_all(answer.as_bytes())
    });
    link
}

#[test]
fn another_site_is_named_as_such_and_no_redirect_is_followed() {
    let page = |status: &str| format!("HTTP/1.1 {status}\r\nContent-Length: 6\r\n\r\n<html>");
    refused(&other_site(page("200 OK")), "easy", 1, "not as a Parlour server");
    refused(&other_site(page("404 Not Found")), "easy", 1, "not as a Parlour server");

    let elsewhere = TcpListener::bind("127.0.0.1:0").unwrap();
    let moved = format!("http://{}", elsewhere.local_addr().unwrap());
    let redirect = page(&format!("308 Moved\r\nLocation: {moved}/api/v1/tables/abc"));
    refused(&other_site(redirect), "easy", 1, &format!("has moved to {moved}\n"));
    elsewhere.set_nonblocking(true).unwrap();
    assert!(elsewhere.accept().is_err());
}
