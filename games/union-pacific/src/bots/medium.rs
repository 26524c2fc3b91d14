//! The `medium` bot: the network's first thought, with the habits of a casual player. It goes by
//! what lies on the table, forgetting which shares the others took, and it never sets out to block.

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotError, Decision};

use super::choice::{Choice, obvious};
use super::corrections::Correction;
use super::evaluator::{Evaluator, best_priced};
use super::model::{Learned, Model};
use crate::{Share, Shares, Step, UnionPacific, View};

/// A bot that plays the best-priced move, and looks no further.
pub(super) struct Glance {
    pub learned: Learned,
    pub is_casual: bool,
}

pub(super) const MEDIUM: Glance = Glance { learned: Learned::Hard, is_casual: true };

/// The move that the network prices highest. `choices` is only a buffer.
pub(super) fn first_thought(
    model: &Model<'_>,
    view: &View,
    choices: &mut Vec<(Choice, f32)>,
) -> Choice {
    Evaluator::new(model, view).list(choices, || 0.0);
    best_priced(choices)
}

/// Of what the others took, only their Union Pacific shares stay in mind.
fn forget(view: &mut View) {
    for seat in view.seats() {
        let known = &mut view.public.investors[seat];
        let up =
            |shares: Shares| shares.iter().filter(|&share| share == Share::UnionPacific).collect();
        (known.shown, known.surely_held) = (up(known.shown), up(known.surely_held));
    }
}

impl Bot<UnionPacific> for Glance {
    fn plan(
        &mut self,
        decision: &Decision<'_, UnionPacific>,
        _random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let mut view = decision.view();
        if let Some(step) = obvious(&view, decision.steps()) {
            plan.push(step);
            return Ok(());
        }
        let mut model = self.learned.model()?;
        if self.is_casual {
            forget(&mut view);
            model.corrections[Correction::Block] = -1.0;
        }
        match first_thought(&model, &view, &mut Vec::new()) {
            // This is all but level with keeping, and would only puzzle the others.
            Choice::Single(Step::Swap(Share::UnionPacific)) => plan.push(Step::Keep),
            choice => choice.spell(&view, plan),
        }
        Ok(())
    }
}
