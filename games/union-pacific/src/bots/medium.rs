//! The `medium` bot: the network's first thought, a little blurred.

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotError, Decision};
use rand::RngExt;

use super::choice::{Choice, obvious};
use super::evaluator::{Evaluator, best_priced};
use super::network::Model;
use crate::{Share, Step, UnionPacific, View};

/// By how many millions, either way, it may misjudge each part of a move.
const BLUR: f32 = 3.0;

#[derive(Default)]
pub(super) struct Medium {
    choices: Vec<(Choice, f32)>,
}

impl Medium {
    /// The move that the network prices highest, when each judgement is off by up to `blur`.
    pub fn choose(
        &mut self,
        model: Model<'_>,
        view: &View,
        blur: f32,
        random: &mut Random,
    ) -> Choice {
        let slip = || if blur == 0.0 { 0.0 } else { blur * (2.0 * random.random::<f32>() - 1.0) };
        Evaluator::new(model, view).list(&mut self.choices, slip);
        best_priced(&self.choices)
    }
}

impl Bot<UnionPacific> for Medium {
    fn plan(
        &mut self,
        decision: &Decision<'_, UnionPacific>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let view = decision.view();
        match obvious(&view, decision.steps()) {
            Some(step) => plan.push(step),
            None => match self.choose(Model::trained(), &view, BLUR, random) {
                // This is all but level with keeping, so the blur alone would often pick it.
                Choice::Single(Step::Swap(Share::UnionPacific)) => plan.push(Step::Keep),
                choice => choice.spell(&view, plan),
            },
        }
        Ok(())
    }
}
