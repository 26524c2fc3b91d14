//! Hints and reviews: the expert's way of looking ahead, spread evenly over a few moves.

use parlour_framework::Random;
use parlour_framework::bots::{Advisor, Appraisal, Decision};

use super::choices::Position;
use super::evaluator::Evaluator;
use super::model::Model;
use super::planner::{Effort, Plan, Planner};
use crate::{Brass, Step};

const EFFORT: Effort =
    Effort { openings: 16, plans: 5, turns: 1, work: 250_000, watches_leader: false };
/// In how many sampled worlds the others' prospects are estimated.
const WORLDS: u8 = 8;

pub(crate) struct PlanningAdvisor;

impl Advisor<Brass> for PlanningAdvisor {
    fn appraise(
        &mut self,
        decision: &Decision<'_, Brass>,
        played: Option<&[Step]>,
        random: &mut Random,
    ) -> Vec<Appraisal<Step>> {
        let Ok(weights) = Model::Expert.weights() else { return Vec::new() };
        let view = decision.view();
        let position = view.position();
        // An appraisal's worth is the whole lead, so the others' VP count in full.
        let mut planner = Planner::new(|| Evaluator::new(weights, 1.0), EFFORT);
        let made = played.and_then(|steps| planner.beginning(&position, steps));
        let mut plans: Vec<Plan> = Vec::new();
        for plan in planner.turns(&position, 1) {
            if plans.len() < EFFORT.plans
                && plans.iter().all(|other| !is_same_deed(&position, other, &plan))
            {
                plans.push(plan);
            }
        }
        plans.retain(|plan| made.is_none_or(|made| made.first != plan.first));
        plans.extend(made);
        planner.roll_out(&view, &mut plans, EFFORT.work, random, &|| decision.is_interrupted());
        // The network sees less of the others than of the mover, and underrates players whose style
        // it has not met. Asking it from their side keeps everyone from seeming to lead.
        let hopes: f32 = (0..WORLDS).map(|_| planner.rivals_hopes(&view, &plans[0], random)).sum();
        let bias = hopes / f32::from(WORLDS) - plans[0].estimate().others;
        let appraisal =
            |plan: &Plan| Appraisal::new(plan.first.to_vec(), planner.worth(plan) - bias);
        plans.iter().map(appraisal).collect()
    }
}

/// Whether two first actions differ only in their card, or in the order of their parts.
fn is_same_deed(position: &Position, a: &Plan, b: &Plan) -> bool {
    position.after(&a.first).board == position.after(&b.first).board && a.first[0] == b.first[0]
}
