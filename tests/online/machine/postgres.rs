//! PostgreSQL is restarted under two servers. `PARLOUR_RESTARTS` says how often.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::Ordering::SeqCst;

use tempfile::TempDir;

use super::{require_own_namespaces, run};
use crate::harness::*;
use crate::load::{Lane, Load};

/// A database of the test's own. Its port is free, since the network is the test's own too.
struct Cluster {
    folder: TempDir,
    user: u32,
}

impl Cluster {
    const URL: &str = "postgres://postgres@127.0.0.1:5432/postgres";

    fn new() -> Self {
        let user = run(Command::new("id").args(["-u", "postgres"])).parse().unwrap();
        let cluster = Self { folder: TempDir::new_in("/tmp").unwrap(), user };
        std::os::unix::fs::chown(cluster.folder.path(), Some(user), None).unwrap();
        run(cluster.tool("initdb").args([
            "--auth=trust",
            "--no-sync",
            "--encoding=UTF8",
            "--no-locale",
        ]));
        cluster.start();
        cluster
    }

    /// One of PostgreSQL's programs, where Debian puts them. They refuse to run as root.
    fn tool(&self, name: &str) -> Command {
        let versions = std::fs::read_dir("/usr/lib/postgresql").unwrap().flatten();
        let mut programs = versions.map(|version| version.path().join("bin").join(name));
        let program: PathBuf = programs.find(|program| program.exists()).expect(name);
        let mut command = Command::new(program);
        command.uid(self.user).current_dir(self.folder.path()).args(["-D", "data"]);
        command
    }

    fn start(&self) {
        let options = "-h 127.0.0.1 -p 5432 -k ''";
        run(self.tool("pg_ctl").args(["start", "--timeout=180", "--log=log", "-o", options]));
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.tool("pg_ctl").args(["stop", "--mode=immediate"]).output();
    }
}

#[test]
#[ignore = "needs root and PostgreSQL: run .ci/online-faults"]
fn restarts_of_postgresql_lose_no_acknowledged_move() {
    require_own_namespaces();
    let cluster = Cluster::new();
    let mut servers = [(); 2].map(|()| Server::on(Cluster::URL));
    let load = Load::start(&servers.each_ref().map(Server::api), Lane::all());

    // An immediate stop is a crash: the next start has to recover from the log.
    let mut modes = ["--mode=immediate", "--mode=fast"].into_iter().cycle();
    let mut restarts = 0;
    while restarts < size("PARLOUR_RESTARTS", 4) || load.counts.sealed_across.load(SeqCst) == 0 {
        load.advance(rand::random_range(20..60));
        run(cluster.tool("pg_ctl").args(["stop", "--timeout=180"]).args(modes.next()));
        let health = servers[0].api().try_call("/health", None, None).unwrap();
        assert_eq!(health.status, 503, "{}", health.body);
        cluster.start();
        load.note_disturbance();
        restarts += 1;
    }
    println!("{:?}", load.finish().unwrap());
    servers.iter_mut().for_each(Server::assert_unharmed);
}
