//! Many games between bots, on every core.

mod report;

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rand::RngExt;
use rayon::prelude::*;

use report::Totals;
pub use report::{BotReport, Report, Results};

use crate::bots::{Asker, Bot, BotError, BotKind, Outside, Stop};
use crate::dealer::{Seeded, stream};
use crate::text::count;
use crate::{AnyMatch, Game, Match, Player, Seat, Setup};

/// One of the players in a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entrant {
    /// One of the bots that every game has.
    Bot(BotKind),
    /// A program that this shell command starts, once for each game. It is written `exec:COMMAND`,
    /// and speaks as `docs/outside-bots.md` describes. Records never hold the command.
    Program(String),
}

impl Entrant {
    fn bot<G: Game>(&self, setup: &Setup<G>, limit: Duration) -> Result<Box<dyn Bot<G>>, BotError> {
        match self {
            Self::Bot(kind) => Ok(kind.bot()),
            Self::Program(command) => Ok(Box::new(Outside::start(command, limit, setup)?)),
        }
    }

    fn player(&self, seat: Seat) -> Player {
        match self {
            Self::Bot(kind) => Player::new(format!("{kind} {seat}"), Some(*kind)),
            Self::Program(_) => Player::new(format!("program {seat}"), None),
        }
    }
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().strip_prefix("exec:").map(str::trim) {
            Some("") => Err("exec: needs a command after it, as in \"exec:python3 bot.py\"".into()),
            Some(command) => Ok(Self::Program(command.to_owned())),
            None => text.parse().map(Self::Bot).map_err(|error| error + ", or exec:COMMAND"),
        }
    }
}

impl Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bot(kind) => kind.fmt(f),
            Self::Program(command) => write!(f, "exec:{command}"),
        }
    }
}

/// What to play. With a given seed the games are the same on any number of threads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// One entrant a seat. Each game moves them one seat to the left.
    pub entrants: Vec<Entrant>,
    /// How many games.
    pub games: u64,
    /// Decides every deal and every bot's choices.
    pub seed: u64,
    /// How many games are played at once. 0 means one a core.
    pub threads: usize,
    /// A folder to write each game's record into. It is made if need be, and no file in it is lost.
    pub save_dir: Option<PathBuf>,
    /// How long an [`Entrant::Program`] may take over one answer.
    pub time_limit: Duration,
}

/// Why a simulation stopped, as a sentence.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SimulationError(String);

impl Simulation {
    /// That many games with seed 0, on every core, saving nothing, with a time limit of 10 s.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>, games: u64) -> Self {
        Self {
            entrants: entrants.into_iter().collect(),
            games,
            seed: 0,
            threads: 0,
            save_dir: None,
            time_limit: Duration::from_secs(10),
        }
    }

    /// Plays the games. `progress` is called, from any thread, with how many more have ended.
    pub fn run<G: Game>(
        &self,
        setup: &Setup<G>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Report, SimulationError> {
        let players = setup.players();
        if self.entrants.len() != players {
            return Err(SimulationError(format!(
                "{} cannot fill {}",
                count(self.entrants.len(), "bot"),
                count(players, "seat")
            )));
        }
        if let Some(folder) = &self.save_dir {
            std::fs::create_dir_all(folder).map_err(|error| {
                SimulationError(format!("Cannot make the folder {}: {error}", folder.display()))
            })?;
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.min(256)).build();
        let pool =
            pool.map_err(|error| SimulationError(format!("Cannot start the threads: {error}")))?;
        let (next, stop) = (AtomicU64::new(0), Stop::default());
        // Batches keep threads off each other's cache lines when games take microseconds.
        let batch = (self.games / 2000).clamp(1, 64);
        let work = |_: usize| {
            let mut totals = Totals::new(players);
            let mut asker = Asker::new();
            while !stop.is_requested() {
                let first = next.fetch_add(batch, Ordering::Relaxed);
                let games = first..first.saturating_add(batch).min(self.games);
                if games.is_empty() {
                    break;
                }
                for number in games.clone() {
                    self.play(setup, number, &mut asker, &mut totals)
                        .inspect_err(|_| stop.request())?;
                }
                progress(games.end - games.start);
            }
            Ok(totals)
        };
        let totals = pool.install(|| {
            let workers = (0..pool.current_num_threads()).into_par_iter();
            workers.map(work).try_reduce(|| Totals::new(players), |a, b| Ok(a.merge(&b)))
        })?;
        Ok(totals.report(G::INFO.id, &self.entrants))
    }

    fn play<G: Game>(
        &self,
        setup: &Setup<G>,
        number: u64,
        asker: &mut Asker<G>,
        totals: &mut Totals,
    ) -> Result<(), SimulationError> {
        let players = setup.players();
        let mut random = stream(self.seed, number);
        // Small enough that every JSON reader keeps it exact.
        let seed = random.random::<u64>() >> 11;
        let turned = players - (number % players as u64) as usize;
        let entrant_at = |seat: Seat| seat.left(turned, players).index();
        let failed = |seat: Seat, cause: String| {
            SimulationError(format!(
                "Game {}, seat {seat} ({}): {cause}",
                number + 1,
                self.entrants[entrant_at(seat)]
            ))
        };
        let bots = Seat::each(players).map(|seat| {
            self.entrants[entrant_at(seat)]
                .bot(setup, self.time_limit)
                .map_err(|error| failed(seat, error.to_string()))
        });
        let mut bots = bots.collect::<Result<Vec<_>, _>>()?;

        let mut dealer = Seeded { seed, drawn: 0 };
        let mut state = G::start(setup, &mut dealer);
        let mut steps = Vec::with_capacity(1024);
        let never = Stop::default();
        let mut clock = Instant::now();
        let mut fault = None;
        while let Some(seat) = state.deciding().first() {
            let made = asker.make_move(
                &mut state,
                seat,
                bots[seat.index()].as_mut(),
                &mut random,
                &never,
                |state, step| {
                    steps.push(step);
                    state.apply(seat, step, &mut dealer)
                },
            );
            if let Err(error) = made {
                fault = Some((seat, error));
                break;
            }
            let now = Instant::now();
            totals.add_move(entrant_at(seat), now - std::mem::replace(&mut clock, now));
        }

        let seated = || {
            Seat::each(players).map(|seat| self.entrants[entrant_at(seat)].player(seat)).collect()
        };
        if let Some((seat, error)) = fault {
            let folder = self.save_dir.clone().unwrap_or_else(std::env::temp_dir);
            let path = folder.join(format!("{}-stopped-{seed}.json", G::INFO.id));
            let saved = save(setup, seed, &steps, seated(), path).map_or_else(
                |error| error.0,
                |path| format!("The game so far is saved as {}", path.display()),
            );
            return Err(failed(seat, format!("{error}. {saved}")));
        }
        if let Some(folder) = &self.save_dir {
            let name = format!("{}-{}-{:05}.json", G::INFO.id, self.seed, number + 1);
            save(setup, seed, &steps, seated(), folder.join(name))?;
        }
        totals.add_game(&state, entrant_at);
        Ok(())
    }
}

/// Games are played with nothing recorded, and played again on a match only to be saved.
fn save<G: Game>(
    setup: &Setup<G>,
    seed: u64,
    steps: &[G::Step],
    players: Vec<Player>,
    path: PathBuf,
) -> Result<PathBuf, SimulationError> {
    let unsaved =
        |cause: &dyn Display| SimulationError(format!("Cannot save {}: {cause}", path.display()));
    let mut game = Match::new(setup.clone(), seed);
    game.set_players(players);
    for &step in steps {
        game.play(step).map_err(|refusal| unsaved(&refusal))?;
    }
    game.record().save_new(&path).map_err(|error| unsaved(&error))
}
