//! The three opponents. All judge positions with the same network, and differ in how they use it.

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotError, Decision, Level, Search};
use rand::RngExt;

use super::choices::{Choice, Chooser};
use super::judge::Judge;
use super::network::Weights;
use super::planner::{Effort, Planner};
use crate::{Action, Brass, Stage, Step, View};

/// How much the others' mean VP counts against a bot's own.
const RIVALRY: f32 = 1.0;

const HARD: Effort = Effort { openings: 12, plans: 8, turns: 1, work: 60_000 };

pub(crate) fn bot(level: Level) -> Box<dyn Bot<Brass>> {
    Box::new(Opponent(level))
}

struct Opponent(Level);

impl Bot<Brass> for Opponent {
    fn plan(
        &mut self,
        decision: &Decision<'_, Brass>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let view = decision.view();
        // The network knows whole actions only. Asked in the middle of one, the generic search ends it.
        if !matches!(view.board.stage, Stage::Action | Stage::Shortfall { .. }) {
            return Search::at(Level::Easy).plan(decision, random, plan);
        }
        let steps = match self.0 {
            Level::Easy => glance(&view, 0.0, 7.0, random).steps,
            Level::Medium => glance(&view, RIVALRY, 2.0, random).steps,
            Level::Hard => {
                Planner::new(Weights::shipped(), RIVALRY, HARD)
                    .best(&view, random, || decision.is_interrupted())
                    .first
            }
        };
        plan.extend(steps.iter());
        // The framework stops at the move's end, so this is taken only where it is due.
        plan.push(Step::EndTurn);
        Ok(())
    }
}

/// Looks one action ahead, and misjudges each by up to `blur` VP. So it may miss the best, but
/// never picks one that is worse than that, and never passes by mistake.
fn glance(view: &View, rivalry: f32, blur: f32, random: &mut Random) -> Choice {
    let position = view.position();
    let mut chooser = Chooser::new(Judge::new(Weights::shipped(), rivalry), 2);
    let choices = chooser.choices(&position);
    let mut chosen = (choices[0], f32::MIN);
    for choice in choices {
        let error = if choice.steps[0] == Step::Action(Action::Pass) {
            0.0
        } else {
            blur * random.random::<f32>()
        };
        if choice.worth + error > chosen.1 {
            chosen = (*choice, choice.worth + error);
        }
    }
    chooser.with_best_card(&position, chosen.0)
}
