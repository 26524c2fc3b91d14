//! A server in a process of its own, so that its memory and time can be told from the players'.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use parlour_framework::Catalogue;
use parlour_server::{Config, Database, Server};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub fn catalogue() -> Catalogue {
    Catalogue::new([brass_birmingham::ENTRY])
}

/// What the other process runs.
pub fn serve(database: &str) {
    let mut config = Config::new(([127, 0, 0, 1], 0).into(), Database::Sqlite(database.into()));
    config.rate_limit = false;
    let server = Server::start(catalogue(), config).expect("the server starts");
    println!("{}", server.address());
    server.wait();
}

/// It is killed when this is dropped.
pub struct Process {
    child: Child,
    pub address: SocketAddr,
}

impl Process {
    /// Runs this program again, in that role.
    pub fn start(role: &str, database: &Path) -> Self {
        let mut command = Command::new(std::env::current_exe().expect("this program's path"));
        command.arg(role).arg(database).stdout(Stdio::piped());
        let mut child = command.spawn().expect("this program runs");
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let address = output.lines().next().and_then(|line| line.ok()?.parse().ok());
        Self { child, address: address.expect("the server prints its address") }
    }

    /// The time that all its threads have run, in the kernel too.
    pub fn cpu(&self) -> Duration {
        let stat = read(&format!("{}/stat", self.child.id()));
        let after_name = stat.rsplit(')').next().unwrap_or_default();
        let ticks = after_name.split_whitespace().skip(11).take(2);
        TICK * ticks.map(|ticks| ticks.parse::<u32>().expect("a number of ticks")).sum::<u32>()
    }

    pub fn peak_bytes(&self) -> usize {
        let status = read(&format!("{}/status", self.child.id()));
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let size = line.and_then(|line| line.split_whitespace().next()?.parse::<usize>().ok());
        1024 * size.expect("the status has a high-water mark")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The average over the last minute.
pub fn machine_load() -> String {
    read("loadavg").split(' ').next().unwrap_or_default().to_owned()
}

fn read(file: &str) -> String {
    std::fs::read_to_string(Path::new("/proc").join(file)).expect("this benchmark needs Linux")
}
