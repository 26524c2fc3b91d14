//! Many games between bots, on every core.

mod contest;
mod entrant;
mod report;

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use rand::RngExt;
use rayon::prelude::*;

pub use contest::Contest;
use entrant::Contender;
pub use entrant::Entrant;
use report::Totals;
pub use report::{BotReport, DummyReport, Report, Results};

use crate::bots::{Asker, Stop};
use crate::dealer::{Seeded, stream};
use crate::text::count;
use crate::{AnyMatch, Game, Match, Player, Seat, Setup};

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
    /// A game that is not over after this many moves is saved, and stops the simulation.
    pub move_limit: u64,
    /// Whether a game in which an [`Entrant::Program`] fails counts as its loss, in place of
    /// stopping the simulation.
    pub keep_going: bool,
}

/// Why a simulation stopped, as a sentence.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct SimulationError(String);

impl Simulation {
    /// The [move limit](Self::move_limit) unless another is set.
    pub const MOVE_LIMIT: u64 = 10_000;

    /// That many games with seed 0, on every core, saving nothing, with a time limit of 10 s.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>, games: u64) -> Self {
        Self {
            entrants: entrants.into_iter().collect(),
            games,
            seed: 0,
            threads: 0,
            save_dir: None,
            time_limit: Duration::from_secs(10),
            move_limit: Self::MOVE_LIMIT,
            keep_going: false,
        }
    }

    /// Plays the games. `progress` is called, from any thread, with how many more have ended.
    pub fn run<G: Game>(
        &self,
        setup: &Setup<G>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Report, SimulationError> {
        let contenders = self.entrants.iter().map(|entrant| self.contender(entrant, setup));
        self.run_with(setup, &contenders.collect::<Vec<_>>(), progress)
    }

    fn contender<G: Game>(&self, entrant: &Entrant, setup: &Setup<G>) -> Contender<G> {
        Contender::new(entrant, setup, self.time_limit)
    }

    fn run_with<G: Game>(
        &self,
        setup: &Setup<G>,
        contenders: &[Contender<G>],
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Report, SimulationError> {
        let players = setup.players();
        if contenders.len() != players {
            return Err(SimulationError(format!(
                "{} cannot fill {}",
                count(contenders.len(), "bot"),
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
                    self.play(setup, contenders, number, &mut asker, &mut totals)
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
        Ok(totals.report(&G::INFO, contenders.iter().map(|contender| contender.name.clone())))
    }

    fn play<G: Game>(
        &self,
        setup: &Setup<G>,
        contenders: &[Contender<G>],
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
                contenders[entrant_at(seat)].name
            ))
        };
        let bots = Seat::each(players).map(|seat| {
            (contenders[entrant_at(seat)].make)().map_err(|error| failed(seat, error.to_string()))
        });
        let mut bots = bots.collect::<Result<Vec<_>, _>>()?;

        let mut dealer = Seeded { seed, drawn: 0 };
        let mut state = G::start(setup, &mut dealer);
        let mut steps = Vec::with_capacity(1024);
        let never = Stop::default();
        let mut clock = Instant::now();
        let (mut faults, mut moves) = (Vec::new(), 0);
        let mut is_endless = false;
        while let Some(seat) = state.deciding().first() {
            if moves == self.move_limit {
                let limit = count(moves, "move");
                faults.push((seat, format!("The game is not over at the limit of {limit}")));
                is_endless = true;
                break;
            }
            moves += 1;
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
                faults.push((seat, error.to_string()));
                break;
            }
            let now = Instant::now();
            totals.add_move(entrant_at(seat), now - std::mem::replace(&mut clock, now));
        }

        if faults.is_empty() {
            let finish = |seat: Seat| Some((seat, bots[seat.index()].finish().err()?.to_string()));
            faults.extend(Seat::each(players).filter_map(finish));
        }

        let seated =
            || Seat::each(players).map(|seat| contenders[entrant_at(seat)].player(seat)).collect();
        let forfeits =
            |seat: Seat| self.keep_going && !is_endless && contenders[entrant_at(seat)].is_program;
        if let Some((seat, error)) = faults.iter().find(|(seat, _)| !forfeits(*seat)) {
            let folder = self.save_dir.clone().unwrap_or_else(std::env::temp_dir);
            let path = folder.join(format!("{}-stopped-{seed}.json", G::INFO.id));
            let saved = save(setup, seed, &steps, seated(), path).map_or_else(
                |error| error.0,
                |path| format!("The game so far is saved as {}", path.display()),
            );
            return Err(failed(*seat, format!("{error}. {saved}")));
        }
        if let Some(folder) = &self.save_dir {
            let name = format!("{}-{}-{:05}.json", G::INFO.id, self.seed, number + 1);
            save(setup, seed, &steps, seated(), folder.join(name))?;
        }
        if faults.is_empty() {
            totals.add_game(&state, entrant_at);
        } else {
            totals.add_forfeit(&state, number, &faults, entrant_at);
        }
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
