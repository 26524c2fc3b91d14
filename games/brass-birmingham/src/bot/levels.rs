//! The three opponents. All judge positions with the same network, and differ in how they use it.

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotError, Decision, Level, Search};
use rand::RngExt;

use super::choices::{Choice, Chooser};
use super::evaluator::Evaluator;
use super::network::Weights;
use super::planner::{Effort, Planner};
use crate::{Action, Brass, Stage, Step, View};

/// How much the others' mean VP counts against a bot's own.
const RIVALRY: f32 = 1.0;

const EASY: Handicap = Handicap { blur: 15.0, caution: 10.0, rivalry: 0.0 };
const MEDIUM: Handicap = Handicap { blur: 8.0, caution: 3.0, rivalry: RIVALRY };
const HARD: Effort = Effort { openings: 12, plans: 8, turns: 1, work: 60_000 };

pub(crate) fn bot(level: Level) -> Box<dyn Bot<Brass>> {
    Box::new(LevelBot(level))
}

struct LevelBot(Level);

impl Bot<Brass> for LevelBot {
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
            Level::Easy => EASY.glance(&view, random).steps,
            Level::Medium => MEDIUM.glance(&view, random).steps,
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

/// How a bot that looks only one action ahead misjudges what it sees, in VP.
struct Handicap {
    /// The most by which it overrates an action, by chance.
    blur: f32,
    /// How much it shrinks from loans and developing, whose gains come later.
    caution: f32,
    rivalry: f32,
}

impl Handicap {
    /// It never picks an action that is worse than the best by more than its handicap allows.
    fn glance(&self, view: &View, random: &mut Random) -> Choice {
        let position = view.position();
        let mut chooser = Chooser::new(Evaluator::new(Weights::shipped(), self.rivalry), 2);
        let choices = chooser.choices(&position);
        let mut chosen = (choices[0], f32::MIN);
        for choice in choices {
            let blur = self.blur * random.random::<f32>();
            let error = match choice.steps[0] {
                // Doing nothing never looks better than it is.
                Step::Action(Action::Pass | Action::Scout) => -self.caution,
                Step::Action(Action::Loan | Action::Develop) => blur - self.caution,
                _ => blur,
            };
            if choice.worth + error > chosen.1 {
                chosen = (*choice, choice.worth + error);
            }
        }
        chooser.with_best_card(&position, chosen.0)
    }
}
