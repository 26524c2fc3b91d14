//! Hints and reviews by weights that read the view. The search picks the moves and ranks them, but
//! its worths mix winning with leading, so playing on to the end is what gives them in points.

use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::judge::{Judge, leads};
use super::search::Search;
use super::self_play::{LONGEST_GAME, thin_out};
use super::vocabulary::Vocabulary;
use crate::bots::{Advisor, Appraisal, Decision};
use crate::game::list_steps;
use crate::learn::weights::Weights;
use crate::{Game, Progress, Random, Seat, Silent};

/// How many moves are appraised, besides the one that was played.
const MOVES: usize = 4;
/// How many positions the playouts may judge in all.
const WORK: usize = 30_000;
/// The most by which a step is overrated in a playout, in wins. Without it all would be one game.
const BLUR: f32 = 0.05;
/// The part of the gap between two moves that comes from the playouts. The rest is the search's.
const TRUST: f32 = 0.5;

pub(super) struct NetworkAdvisor {
    pub vocabulary: Arc<Vocabulary>,
    pub weights: Arc<Weights>,
}

impl<G: Game> Advisor<G> for NetworkAdvisor {
    fn appraise(
        &mut self,
        decision: &Decision<'_, G>,
        played: Option<&[G::Step]>,
        random: &mut Random,
    ) -> Vec<Appraisal<G::Step>> {
        let (seat, view) = (decision.seat(), decision.view());
        let world = G::sample(&view, random);
        let judge = || Judge::new(&self.vocabulary, &self.weights);
        let mut search = Search::new(judge(), decision, &world, random);
        let mut player = Player { judge: judge(), steps: Vec::new(), work: 0 };

        let mut moves: Vec<Vec<G::Step>> = played.map(<[_]>::to_vec).into_iter().collect();
        for first in search.ranked(decision, &world, random).into_iter().take(MOVES) {
            let steps = player.whole_move(world.clone(), seat, first, random);
            if moves.iter().all(|other| world.write_move(other) != world.write_move(&steps)) {
                moves.push(steps);
            }
        }
        // Between level players, a usual size of lead is worth about one win.
        let searched = |steps: &Vec<G::Step>| {
            self.vocabulary.survey.spread * search.worth(decision, &world, steps, random)
        };
        let searched: Vec<f32> = moves.iter().map(searched).collect();

        let (mut totals, mut rounds) = (vec![0.0; moves.len()], 0.0);
        while rounds == 0.0 || (player.work < WORK && !decision.is_interrupted()) {
            let (root, luck) = (G::sample(&view, random), random.random());
            for (steps, total) in moves.iter().zip(&mut totals) {
                let luck = &mut Random::seed_from_u64(luck);
                *total += player.lead_after(root.clone(), seat, steps, luck);
            }
            (rounds, player.work) = (rounds + 1.0, player.work + 1);
        }
        let offset = (totals.iter().sum::<f32>() / rounds - searched.iter().sum::<f32>())
            / moves.len() as f32;
        let appraisal = |(at, steps): (usize, Vec<G::Step>)| {
            let worth = TRUST * totals[at] / rounds + (1.0 - TRUST) * (searched[at] + offset);
            Appraisal::new(steps, worth)
        };
        moves.into_iter().enumerate().map(appraisal).collect()
    }
}

/// Plays every seat by the network, with no search.
struct Player<'a, G: Game> {
    judge: Judge<'a>,
    steps: Vec<G::Step>,
    work: usize,
}

impl<G: Game> Player<'_, G> {
    /// The best-looking of the steps that are listed.
    fn choose(&mut self, state: &G, seat: Seat, random: &mut Random) -> Option<G::Step> {
        thin_out(&mut self.steps, random);
        self.work += self.steps.len();
        let appeal = |&step: &G::Step| {
            let worth = self.judge.judge(state, seat, step, random).worths[seat];
            (step, worth + BLUR * random.random::<f32>())
        };
        self.steps.iter().map(appeal).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(step, _)| step)
    }

    fn whole_move(
        &mut self,
        mut state: G,
        seat: Seat,
        first: G::Step,
        random: &mut Random,
    ) -> Vec<G::Step> {
        let (mut taken, mut next) = (Vec::new(), Some(first));
        while let Some(step) = next.filter(|_| taken.len() < LONGEST_GAME) {
            taken.push(step);
            if state.apply(seat, step, &mut Silent(random)) == Progress::Moved {
                break;
            }
            self.steps.clear();
            state.steps(seat, &mut self.steps);
            next = self.choose(&state, seat, random);
        }
        taken
    }

    /// The seat's lead at the end of one game that goes on from these steps.
    fn lead_after(&mut self, mut state: G, own: Seat, steps: &[G::Step], luck: &mut Random) -> f32 {
        for &step in steps {
            state.apply(own, step, &mut Silent(luck));
        }
        for _ in 0..LONGEST_GAME {
            let Some(seat) = list_steps(&state, &mut self.steps) else { break };
            let Some(step) = self.choose(&state, seat, luck) else { break };
            state.apply(seat, step, &mut Silent(luck));
        }
        leads(&state)[own]
    }
}
