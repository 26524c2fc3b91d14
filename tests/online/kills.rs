//! The server is killed under load, again and again. `PARLOUR_KILLS` says how often.

use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::harness::*;
use crate::load::{Lane, Load};

#[test]
fn kills_under_load_lose_no_acknowledged_move() {
    let folder = TempDir::new().unwrap();
    let database = folder.path().join("server.db");
    let mut server = Server::on(&database);
    let relay = Relay::to(&server);
    let load = Load::start(&[relay.api()], Lane::all());

    // A loaded machine may need a few more before a sealed choice has waited through one.
    let mut kills = 0;
    while kills < size("PARLOUR_KILLS", 20) || load.counts.sealed_across.load(SeqCst) == 0 {
        load.advance(rand::random_range(1..20));
        std::thread::sleep(Duration::from_micros(rand::random_range(0..5_000)));
        relay.kill(&mut server);
        load.note_disturbance();
        kills += 1;
        server = relay.lead_to(Server::on(&database));
    }
    let counts = load.finish().unwrap();
    server.assert_unharmed();
    println!("{counts:?}");
    assert!(counts.games.load(SeqCst) >= 4);
}

fn copy_folder(from: &Path, to: &Path) {
    for entry in std::fs::read_dir(from).unwrap().flatten() {
        std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
    }
}

/// The test above can fail: here the server does lose moves, by going back to an older file.
#[test]
fn the_players_notice_a_lost_move() {
    let (folder, older) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut server = Server::on(folder.path().join("server.db"));
    let relay = Relay::to(&server);
    let long_game = json!({"setup": {"game": "hearts", "players": 4, "target": 1000}});
    let load = Load::start(&[relay.api()], vec![Lane::Games(long_game)]);
    load.advance(10);
    relay.kill(&mut server);
    copy_folder(folder.path(), older.path());

    server = relay.lead_to(Server::on(folder.path().join("server.db")));
    load.advance(5);
    relay.kill(&mut server);
    let _server = relay.lead_to(Server::on(older.path().join("server.db")));
    let fault = load.finish().unwrap_err();
    assert!(fault.contains("lost"), "{fault}");
}
