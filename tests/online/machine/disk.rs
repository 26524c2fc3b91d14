//! The disk under SQLite fills up.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::Ordering::SeqCst;

use serde_json::json;
use tempfile::TempDir;

use super::{require_own_namespaces, run};
use crate::harness::*;
use crate::load::{Lane, Load};

/// A small file system in memory.
struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        run(Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=32m", "tmpfs"])
            .arg(folder.path()));
        Self(folder)
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(self.0.path()).status();
    }
}

fn fill(ballast: &Path) {
    let mut file = File::options().create(true).append(true).open(ballast).unwrap();
    let full = std::iter::repeat_with(|| file.write_all(&[1; 4096])).find_map(Result::err);
    assert_eq!(full.map(|error| error.kind()), Some(ErrorKind::StorageFull));
}

#[test]
#[ignore = "needs root: run .ci/online-faults"]
fn a_full_disk_refuses_moves_clearly_and_recovers() {
    require_own_namespaces();
    let disk = Disk::new();
    let (database, ballast) = (disk.0.path().join("server.db"), disk.0.path().join("ballast"));
    let mut server = Server::on(&database);
    let relay = Relay::to(&server);
    let table = Table::full(relay.api(), &json!({"setup": union_pacific(6)}));
    let load = Load::start(&[relay.api()], Lane::all());
    load.advance(30);

    // SQLite may have room left in its own files, and a smaller write may fit where a move did not.
    fill(&ballast);
    wait_until("a move to be refused", || load.counts.unavailable.load(SeqCst) > 0);
    let name = json!({"name": "Filler"});
    wait_until("the last room to go", || {
        relay.api().try_call("/players", None, Some(&name)).unwrap().status == 503
    });
    let pick = json!({"after": 0, "moves": ["open up"]});
    let send = |seat: usize| {
        let (route, token) = (table.route("/moves"), table.token(Some(seat)));
        relay.api().try_call(&route, token, Some(&pick)).unwrap()
    };
    let mut replies = (1..6).map(|seat| (seat, send(seat)));
    let (seat, refusal) = replies.find(|(_, reply)| reply.status != 200).unwrap();
    println!("{}", refusal.body);
    assert_eq!(refusal.status, 503);
    assert!(refusal.json()["error"]["reason"].as_str().unwrap().contains("full"));
    assert_eq!(table.sight(Some(seat))["deciding"][0], seat, "The refused pick was kept");

    // The same process goes on once there is room, and its file is sound for the next one.
    std::fs::remove_file(&ballast).unwrap();
    load.note_disturbance();
    load.advance(30);
    assert_eq!(send(seat).ok()["deciding"][0], seat + 1);
    relay.kill(&mut server);
    server = relay.lead_to(Server::on(&database));
    assert_eq!(table.sight(None)["deciding"][0], seat + 1);
    println!("{:?}", load.finish().unwrap());
    server.assert_unharmed();
}
