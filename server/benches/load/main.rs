//! `cargo bench -p parlour-server`: four-player Brass on loopback, with SQLite and full durability.
//!
//! It needs Linux, whose `/proc` gives the server's memory and time. The server is a process of its
//! own, and all the players share one thread of this one. Under `cargo test` it runs a small form.

mod bare;
mod line;
mod process;
mod stock;
mod table;

use std::path::Path;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep_until};

use line::Line;
use process::Process;
use table::{Delays, Reply, Script, Table};

/// How many requests can be under way at once.
const LINES: usize = 50;
const STEADY_RATE: u32 = 500;

/// Tables start at up to this many of a game's 124 moves, and then play so many in each part.
const LATEST_START: usize = 95;
const STEADY_MOVES: usize = 8;
const PEAK_MOVES: usize = 20;

/// The tables and moves over which the cost of a move is averaged.
const COST_TABLES: usize = 100;
const COST_MOVES: usize = 20;

fn main() {
    rlimit::increase_nofile_limit(65_536).expect("the limit on open files can be raised");
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["serve", database] => process::serve(database),
        ["bare", database] => bare::serve(database),
        ref flags => runtime().expect("a runtime").block_on(run(flags.contains(&"--bench"))),
    }
}

async fn run(is_full: bool) {
    let (live, stored) = if is_full { (2_000, 100_000) } else { (100, 1_000) };
    // The system's temporary folder may be in memory, where a commit waits for no disk.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
    let scripts: Vec<Script> = (0..20).map(Script::new).collect();
    println!("Load on the machine at the start: {}", process::machine_load());

    let peak = live_tables(&folder.path().join("live.db"), &scripts, live).await;
    let bare = bare::rate(&folder.path().join("bare.db"), LINES).await;
    println!("Bare handler: {bare:.0} commits a second. The peak is {:.2} of that", peak / bare);

    let database = folder.path().join("stored.db");
    costs(&database, &scripts, COST_TABLES).await;
    stock::fill(&database, stored - 2 * COST_TABLES).await;
    costs(&database, &scripts, stored).await;
}

/// One connection, and the tables whose moves go through it.
struct Group<'a> {
    line: Line,
    tables: Vec<Table<'a>>,
}

impl<'a> Group<'a> {
    /// `starts` has each table's script, and the number of moves that it begins after.
    async fn seat(
        server: &Process,
        starts: impl Iterator<Item = (&'a Script, usize)>,
        delays: &Delays,
    ) -> Self {
        let mut group = Self { line: Line::open(server.address).await, tables: Vec::new() };
        for (script, moves) in starts {
            group.tables.push(Table::open(&mut group.line, script, moves, delays).await);
        }
        group
    }

    /// Makes so many moves at each table. `due` gives the time of each, from which its delay counts.
    async fn play(&mut self, moves: usize, reply: Reply, due: impl Fn(usize) -> Option<Instant>) {
        let count = self.tables.len();
        for turn in 0..moves * count {
            if let Some(due) = due(turn) {
                sleep_until(due).await;
            }
            let due = due(turn).unwrap_or_else(Instant::now);
            self.tables[turn % count].play(&mut self.line, reply, due).await;
        }
    }
}

/// Gives the peak rate.
async fn live_tables(database: &Path, scripts: &[Script], tables: usize) -> f64 {
    let (server, delays) = (Process::start("serve", database), Delays::default());
    let seat = |line: usize| {
        let start = |table: usize| (&scripts[table % scripts.len()], table % (LATEST_START + 1));
        Group::seat(&server, (line..tables).step_by(LINES).map(start), &delays)
    };
    let mut groups = join_all((0..LINES).map(seat)).await;
    println!("{tables} tables, {} sockets", 4 * tables);

    let (began, used) = (Instant::now(), server.cpu());
    let steady = groups.iter_mut().enumerate().map(|(line, group)| {
        let pause = Duration::from_secs(1) / STEADY_RATE;
        let due = move |turn: usize| Some(began + pause * (turn * LINES + line) as u32);
        group.play(STEADY_MOVES, Reply::News, due)
    });
    join_all(steady).await;
    let sorted = delays.take(tables * STEADY_MOVES).await;
    let at = |percent: usize| sorted[(sorted.len() - 1) * percent / 100];
    println!(
        "At {STEADY_RATE} moves a second, a move reaches all three others in: median {:.1?}, 99% {:.1?}, \
         worst {:.1?}. The server uses {:.0}% of a core",
        at(50),
        at(99),
        at(100),
        100.0 * (server.cpu() - used).div_duration_f64(began.elapsed())
    );

    let began = Instant::now();
    join_all(groups.iter_mut().map(|group| group.play(PEAK_MOVES, Reply::News, |_| None))).await;
    let peak = delays.take(tables * PEAK_MOVES).await.len() as f64 / began.elapsed().as_secs_f64();
    println!("Peak: {peak:.0} moves a second, each pushed to all four seats");
    println!("The server's greatest resident memory: {} MB", server.peak_bytes() / 1_000_000);
    peak
}

/// Plays new tables through, a move at a time, and prints what a move costs at each stage.
async fn costs(database: &Path, scripts: &[Script], stored: usize) {
    let (server, delays) = (Process::start("serve", database), Delays::default());
    let starts = scripts.iter().cycle().take(COST_TABLES).map(|script| (script, 0));
    let mut group = Group::seat(&server, starts, &delays).await;

    println!("With {stored} stored tables, a move takes:");
    for stage in 0..6 {
        let reply = if stage == 4 { Reply::Whole } else { Reply::News };
        let used = server.cpu();
        group.play(COST_MOVES, reply, |_| None).await;
        let sorted = delays.take(COST_TABLES * COST_MOVES).await;
        println!(
            "  moves {:>3} to {:>3}: {:.0?} of the server's CPU, and a median of {:.0?} to reach the others{}",
            stage * COST_MOVES + 1,
            (stage + 1) * COST_MOVES,
            (server.cpu() - used) / sorted.len() as u32,
            sorted[sorted.len() / 2],
            if reply == Reply::Whole { " (with every event so far in the reply)" } else { "" }
        );
    }
}
