//! Learns the bots' weights in self-play. `examples/brass_train.rs` runs it.
//!
//! This is a workshop, not part of the crate's promised interface.

mod learner;
mod self_play;

use parlour_framework::Random;
use rand::{RngExt, SeedableRng};

use crate::bot::network::Weights;
use crate::{Board, Industry};
use learner::Learner;
use self_play::Example;

/// Games between one round of learning and the next.
const BATCH_OF_GAMES: usize = 50;
const BATCH_OF_EXAMPLES: usize = 512;
const REPORT_EVERY: usize = 2_000;

/// One stretch of training.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub seed: u64,
    pub games: usize,
    /// The learning rate at the start and at the end.
    pub rate: (f32, f32),
    /// How much of a later surprise is passed back to the decision before.
    pub lambda: f32,
    /// The scale, in VP, of the chance in each choice.
    pub noise: f32,
    /// The share of seats that favour one industry for a while.
    pub whims: f32,
    /// How much the others' mean counts against a player's own VP.
    pub rivalry: f32,
    /// How many of the latest examples are kept, and how often each is studied.
    pub kept: usize,
    pub passes: usize,
}

/// Trains on from the given weights, or from none. The same course gives the same bytes on any
/// machine. `report` gets lines of progress.
pub fn train(
    from: Option<&[u8]>,
    course: &Course,
    mut report: impl FnMut(&str),
) -> Option<Vec<u8>> {
    let mut random = Random::seed_from_u64(course.seed);
    let weights = match from {
        Some(bytes) => Weights::from_bytes(bytes)?,
        None => learner::untrained(&mut random),
    };
    let mut learner = Learner::new(weights);
    let mut kept: Vec<Example> = Vec::with_capacity(course.kept);
    let mut seen = 0;
    let mut tally = Tally::default();
    for games in (BATCH_OF_GAMES..=course.games).step_by(BATCH_OF_GAMES) {
        let before = seen;
        for _ in 0..BATCH_OF_GAMES {
            let played = self_play::play(&learner.smoothed, course, &mut random)?;
            tally.add(&played.end.board);
            for example in played.examples {
                match kept.get_mut(seen % course.kept) {
                    Some(oldest) => *oldest = example,
                    None => kept.push(example),
                }
                seen += 1;
            }
        }
        let left = 1.0 - games as f32 / course.games as f32;
        let rate = course.rate.1 + (course.rate.0 - course.rate.1) * left;
        for _ in 0..course.passes * (seen - before) / BATCH_OF_EXAMPLES {
            for _ in 0..BATCH_OF_EXAMPLES {
                let example = &kept[random.random_range(0..kept.len() as u32) as usize];
                tally.squares += f64::from(learner.study(example));
                tally.studied += 1.0;
            }
            learner.step(rate, 0.01);
        }
        if games % REPORT_EVERY == 0 {
            report(&format!("{games} games: {}", std::mem::take(&mut tally)));
        }
    }
    Some(learner.smoothed.to_bytes())
}

/// How the latest games went, exploring and all.
#[derive(Default)]
struct Tally {
    vp: [f64; 3],
    seats: [f64; 3],
    tiles: [f64; Industry::ALL.len()],
    squares: f64,
    studied: f64,
}

impl Tally {
    fn add(&mut self, board: &Board) {
        if board.introductory {
            return;
        }
        for player in board.players() {
            self.vp[board.players().len() - 2] += f64::from(player.vp);
            self.seats[board.players().len() - 2] += 1.0;
        }
        board
            .tiles_in(board.flipped)
            .for_each(|(_, tile)| self.tiles[tile.industry] += f64::from(tile.face().vp));
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [two, three, four] = [0, 1, 2].map(|at| self.vp[at] / self.seats[at]);
        write!(
            f,
            "VP {four:.1} / {three:.1} / {two:.1}, error {:.2}; rail era tiles",
            (self.squares / self.studied).sqrt()
        )?;
        let seats: f64 = self.seats.iter().sum();
        Industry::ALL
            .into_iter()
            .try_for_each(|industry| write!(f, " {industry} {:.1}", self.tiles[industry] / seats))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_course_depends_only_on_its_seed() {
        let course = Course {
            seed: 1,
            games: 50,
            rate: (1e-3, 1e-3),
            lambda: 0.7,
            noise: 1.0,
            whims: 0.3,
            rivalry: 1.0,
            kept: 1_000,
            passes: 1,
        };
        let learned = |seed| train(None, &Course { seed, ..course }, |_| {}).unwrap();
        let first = learned(1);
        assert!(first == learned(1) && first != learned(2));
    }
}
