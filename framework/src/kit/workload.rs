//! The work that any game's benchmarks measure.

use crate::bots::pick;
use crate::dealer::stream;
use crate::game::list_steps;
use crate::{Game, Random, Seat, Setup, Silent};

/// Positions from all through some random games. Each method does its work on the next one, and
/// returns the result so that a benchmark can keep it from being optimised away.
pub struct Workload<G: Game> {
    setup: Setup<G>,
    positions: Vec<(G, Seat, G::Step, G::View)>,
    next: usize,
    steps: Vec<G::Step>,
    random: Random,
}

impl<G: Game> Workload<G> {
    /// The same positions every time, for that setup.
    pub fn new(setup: Setup<G>) -> Self {
        let (mut random, mut steps, mut positions) = (stream(0, 0), Vec::new(), Vec::new());
        for _ in 0..4 {
            let mut state = G::start(&setup, &mut Silent(&mut random));
            while let Some(seat) = list_steps(&state, &mut steps) {
                let step = pick(&steps, &mut random);
                positions.push((state.clone(), seat, step, state.view(Some(seat))));
                state.apply(seat, step, &mut Silent(&mut random));
            }
        }
        Self { setup, positions, next: 0, steps, random }
    }

    fn advance(&mut self) -> usize {
        self.next = if self.next + 1 < self.positions.len() { self.next + 1 } else { 0 };
        self.next
    }

    /// Lists the legal steps, and counts them.
    pub fn list_steps(&mut self) -> usize {
        let at = self.advance();
        list_steps(&self.positions[at].0, &mut self.steps);
        self.steps.len()
    }

    /// Clones the state.
    pub fn clone_state(&mut self) -> G {
        let at = self.advance();
        self.positions[at].0.clone()
    }

    /// Clones the state and applies a step to the clone.
    pub fn clone_and_apply(&mut self) -> G {
        let mut state = self.clone_state();
        let (_, seat, step, _) = self.positions[self.next];
        state.apply(seat, step, &mut Silent(&mut self.random));
        state
    }

    /// Samples a state from the mover's view.
    pub fn sample(&mut self) -> G {
        let at = self.advance();
        G::sample(&self.positions[at].3, &mut self.random)
    }

    /// Sets up a game and plays it to the end at random.
    pub fn random_game(&mut self) -> G {
        let mut state = G::start(&self.setup, &mut Silent(&mut self.random));
        while let Some(seat) = list_steps(&state, &mut self.steps) {
            state.apply(seat, pick(&self.steps, &mut self.random), &mut Silent(&mut self.random));
        }
        state
    }
}

/// The whole of a benchmark file for [divan](https://docs.rs/divan): each method of a [`Workload`]
/// for that game and player count, with default options.
///
/// ```text
/// parlour_framework::benchmarks!(hearts::Hearts, 4);
/// ```
#[macro_export]
macro_rules! benchmarks {
    ($game:ty, $players:expr) => {
        fn main() {
            divan::main();
        }

        $crate::benchmarks!(@each $game, $players, list_steps clone_state clone_and_apply sample random_game);
    };
    (@each $game:ty, $players:expr, $($work:ident)+) => {$(
        #[divan::bench(min_time = 1)]
        fn $work(bencher: divan::Bencher) {
            let setup = $crate::Setup::<$game>::new($players, Default::default());
            let mut workload = $crate::kit::Workload::new(setup.expect("a legal player count"));
            bencher.bench_local(|| workload.$work());
        }
    )+};
}
