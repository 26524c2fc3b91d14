//! The opponents. All judge positions with a network, and differ in how they use it.

use parlour_framework::Random;
use parlour_framework::bots::{Bot, BotError, Decision, Level, Search};
use rand::RngExt;

use super::choices::{Choice, Chooser};
use super::evaluator::Evaluator;
use super::model::Model;
use super::planner::{Effort, Planner};
use super::style::Style;
use crate::{Action, Brass, Stage, Step, View};

/// How much the others' mean VP counts against the expert's own. The network sees less of the others
/// than of the mover, and wins no more by trusting that estimate in full.
pub(super) const RIVALRY: f32 = 0.6;

const EASY: Handicap = Handicap { blur: 15.0, caution: 10.0, rivalry: 0.0 };
const MEDIUM: Handicap = Handicap { blur: 8.0, caution: 3.0, rivalry: 1.0 };
pub(super) const NO_HANDICAP: Handicap = Handicap { blur: 0.0, caution: 0.0, rivalry: RIVALRY };
const HARD: Effort =
    Effort { openings: 12, plans: 8, turns: 1, work: 60_000, watches_leader: false };
pub(super) const EXPERT: Effort =
    Effort { openings: 16, plans: 10, turns: 2, work: 800_000, watches_leader: true };

pub(crate) fn bot(level: Level) -> Box<dyn Bot<Brass>> {
    let method = match level {
        Level::Easy => Method::Glance(EASY),
        Level::Medium => Method::Glance(MEDIUM),
        Level::Hard => Method::Plan(HARD, 1.0),
    };
    Box::new(Opponent { model: Model::Hard, style: None, method })
}

pub(crate) fn expert(style: Option<Style>) -> Box<dyn Bot<Brass>> {
    Box::new(Opponent { model: Model::Expert, style, method: Method::Plan(EXPERT, RIVALRY) })
}

pub(super) enum Method {
    Glance(Handicap),
    /// With its rivalry.
    Plan(Effort, f32),
}

pub(super) struct Opponent {
    pub model: Model,
    pub style: Option<Style>,
    pub method: Method,
}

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
        let weights = self.model.weights()?;
        let evaluator = |rivalry: f32| {
            let mut evaluator = Evaluator::new(weights, rivalry);
            evaluator.styles[decision.seat()] = self.style;
            evaluator
        };
        let steps = match &self.method {
            Method::Glance(handicap) => {
                handicap.glance(evaluator(handicap.rivalry), &view, random).steps
            }
            &Method::Plan(effort, rivalry) => {
                let mut planner = Planner::new(|| evaluator(rivalry), effort);
                planner.best(&view, random, || decision.is_interrupted()).first
            }
        };
        plan.extend(steps.iter());
        // The framework stops at the move's end, so this is taken only where it is due.
        plan.push(Step::EndTurn);
        Ok(())
    }
}

/// How a bot that looks only one action ahead misjudges what it sees, in VP.
pub(super) struct Handicap {
    /// The most by which it overrates an action, by chance.
    blur: f32,
    /// How much it shrinks from loans and developing, whose gains come later.
    caution: f32,
    rivalry: f32,
}

impl Handicap {
    /// It never picks an action that is worse than the best by more than its handicap allows.
    fn glance(&self, evaluator: Evaluator<'_>, view: &View, random: &mut Random) -> Choice {
        let position = view.position();
        let mut chooser = Chooser::new(evaluator, 2);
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
