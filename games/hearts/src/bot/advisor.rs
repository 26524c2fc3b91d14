//! Hints and reviews: the stronger bots' playouts, spread evenly over the moves.

use parlour_framework::Random;
use parlour_framework::bots::{Advisor, Appraisal, Decision};
use parlour_framework::cards::Cards;

use super::playouts::{Playouts, World};
use super::{Variant, moon};
use crate::{Hearts, Step};

/// About how many cards are played out to compare the moves.
const WORK: usize = 400_000;
/// Picks each card of the passes that are compared.
const PASSER: Playouts = Playouts { work: 100_000 };

pub struct PlayoutAdvisor;

impl<G: Variant> Advisor<G> for PlayoutAdvisor {
    fn appraise(
        &mut self,
        decision: &Decision<'_, G>,
        played: Option<&[Step]>,
        random: &mut Random,
    ) -> Vec<Appraisal<Step>> {
        let (me, view) = (decision.seat(), decision.view());
        let sample = |random: &mut Random| G::sample(&view, random).plain().clone();
        let table = sample(random).table;
        let mut moves = match table.passing.is_empty() {
            true => decision.steps().iter().map(|&step| vec![step]).collect(),
            false => passes(decision, &sample, random),
        };
        moves.retain(|steps| played.is_none_or(|played| cards(played) != cards(steps)));
        moves.extend(played.map(<[_]>::to_vec));

        let plans = moon::plans(&table, me);
        let most = WORK / (moves.len() * plans.len() * (52 - table.gone().len())).max(52);
        let (mut leads, mut worlds) = (vec![vec![0; plans.len()]; moves.len()], 0);
        let mut buffer = Vec::new();
        while worlds == 0 || (worlds < most && !decision.is_interrupted()) {
            let world = World::guess(me, &sample, random);
            for (steps, leads) in moves.iter().zip(&mut leads) {
                for (&shoots, lead) in plans.iter().zip(leads) {
                    *lead += i64::from(world.play_out(me, steps, shoots, &mut buffer).lead);
                }
            }
            worlds += 1;
        }
        let appraisal = |(steps, leads): (Vec<Step>, Vec<i64>)| {
            let thirds = leads.into_iter().max().unwrap_or_default();
            Appraisal::new(steps, thirds as f32 / (3 * worlds) as f32)
        };
        moves.into_iter().zip(leads).map(appraisal).collect()
    }
}

/// The best pass, and the best with each of its cards kept back.
fn passes<G: Variant>(
    decision: &Decision<'_, G>,
    sample: &dyn Fn(&mut Random) -> Hearts,
    random: &mut Random,
) -> Vec<Vec<Step>> {
    let me = decision.seat();
    let begun = sample(random).passes[me];
    let mut fill = |mut chosen: Vec<Step>, kept: Option<Step>| {
        while begun.len() + chosen.len() < 3 {
            let mut steps = decision.steps().to_vec();
            steps.retain(|&step| !chosen.contains(&step) && Some(step) != kept);
            let sample = |random: &mut Random| {
                let mut state = sample(random);
                state.passes[me] = begun | cards(&chosen);
                state
            };
            let step = PASSER.choose(me, &steps, &sample, &|| decision.is_interrupted(), random);
            chosen.push(step);
        }
        chosen
    };
    let mut passes = vec![fill(Vec::new(), None)];
    for at in 0..passes[0].len() {
        let mut rest = passes[0].clone();
        let kept = rest.remove(at);
        passes.push(fill(rest, Some(kept)));
    }
    passes.iter_mut().for_each(|steps| steps.push(Step::Pass));
    passes
}

fn cards(steps: &[Step]) -> Cards {
    let card = |step: &Step| match *step {
        Step::Choose(card) | Step::Play(card) => Some(card),
        Step::Pass => None,
    };
    steps.iter().filter_map(card).collect()
}
