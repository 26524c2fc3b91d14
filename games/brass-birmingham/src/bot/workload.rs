//! Positions to time the network on, for `benches/network.rs`.

use parlour_framework::{Game, Random, Setup, Silent};
use rand::SeedableRng;

use super::choices::{Chooser, Position};
use super::evaluator::Evaluator;
use super::model::Model;
use crate::{Brass, Options, Stage};

/// The position after each choice at each decision of one four-player game, as a search meets them.
pub struct Positions(Vec<Position>);

fn evaluator() -> Evaluator<'static> {
    static MODEL: Model = Model::Hard;
    Evaluator::new(MODEL.weights().expect("a test checks the shipped weights"), 1.0)
}

impl Positions {
    pub fn of_game(seed: u64) -> Self {
        let (mut random, mut positions) = (Random::seed_from_u64(seed), Vec::new());
        let setup = Setup::new(4, Options::default()).expect("four may play");
        let mut game = Brass::start(&setup, &mut Silent(&mut random));
        let mut chooser = Chooser::new(evaluator(), 1);
        while game.board.stage != Stage::Over {
            let position = game.position();
            let mut choices = chooser.choices(&position).to_vec();
            game.make(&choices[0].steps, &mut random);
            choices.sort_by_cached_key(|choice| format!("{:?}", &*choice.steps));
            positions.extend(choices.iter().map(|choice| position.after(&choice.steps)));
        }
        Self(positions)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Reads each position's inputs and runs the network. Gives the mean of the mover's expected VP.
    pub fn judge(&self) -> f64 {
        let mut evaluator = evaluator();
        let own = |position: &Position| evaluator.estimate(&position.board, &position.hand).own;
        self.0.iter().map(own).map(f64::from).sum::<f64>() / self.0.len() as f64
    }
}
