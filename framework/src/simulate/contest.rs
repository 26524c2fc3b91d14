//! Bots of an author's own against each other.

use super::{Contender, Report, Simulation, SimulationError};
use crate::bots::{Bot, BotKind};
use crate::{Game, Setup};

/// A [`Simulation`] between any bots, for a test or an example program.
///
/// ```text
/// let report = Contest::new(setup, 200)
///     .bot("greedy", || Greedy)
///     .built_in(BotKind::Search)
///     .run()?;
/// assert!(report.bots[0].results.win_rate > 0.6);
/// ```
#[must_use = "call `run` to play the games"]
pub struct Contest<G: Game> {
    /// The seed, the threads, the limit and where games are saved. Its entrants are not used.
    pub simulation: Simulation,
    setup: Setup<G>,
    contenders: Vec<Contender<G>>,
}

impl<G: Game> Contest<G> {
    /// That many games with that setup, and so far no bot.
    pub fn new(setup: Setup<G>, games: u64) -> Self {
        Self { simulation: Simulation::new([], games), setup, contenders: Vec::new() }
    }

    /// Enters a bot under that name. `make` is called once for each seat and game.
    pub fn bot<B: Bot<G> + 'static>(
        mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        self.contenders.push(Contender::own(name, make));
        self
    }

    /// Enters one of the bots that every game has.
    pub fn built_in(mut self, kind: BotKind) -> Self {
        self.contenders.push(self.simulation.contender(&super::Entrant::Bot(kind), &self.setup));
        self
    }

    /// Plays the games. The last bot that was entered also takes any seats that are left.
    ///
    /// # Errors
    ///
    /// If there is no bot or there are more than seats, or as [`Simulation::run`].
    pub fn run(mut self) -> Result<Report, SimulationError> {
        if let Some(last) = self.contenders.last().cloned() {
            self.contenders.resize(self.setup.players().max(self.contenders.len()), last);
        }
        self.simulation.run_with(&self.setup, &self.contenders, &|_| {})
    }
}
