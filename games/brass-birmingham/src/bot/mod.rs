//! Brass's own bots. `docs/bots.md` says how they work and how strong they are.

mod advisor;
mod choices;
mod evaluator;
mod inputs;
mod levels;
mod model;
mod planner;
mod style;
#[cfg(test)]
mod tests;
mod training;
pub(crate) mod workload;

use parlour_framework::{Game, Random, Silent};

use crate::{Brass, Stage, Step, View};
pub(crate) use advisor::PlanningAdvisor;
use choices::Position;
pub(crate) use levels::{bot, expert};
pub(crate) use style::{SPECIALISTS, Style};
pub(crate) use training::League;

impl View {
    /// What the viewer, who is to move, can see and change.
    fn position(&self) -> Position {
        Position { board: self.board.clone(), hand: self.hand }
    }
}

impl Brass {
    /// What the player to move can see and change.
    fn position(&self) -> Position {
        Position { board: self.board.clone(), hand: self.hands[self.board.mover()] }
    }

    /// Takes the steps of a move, and confirms it if it needs that.
    fn make(&mut self, steps: &[Step], random: &mut Random) {
        let seat = self.board.mover();
        for &step in steps {
            self.apply(seat, step, &mut Silent(random));
        }
        if matches!(self.board.stage, Stage::EndTurn | Stage::Settled) {
            self.apply(seat, Step::EndTurn, &mut Silent(random));
        }
    }
}
