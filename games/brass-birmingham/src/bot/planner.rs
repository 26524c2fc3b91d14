//! Looks ahead: over both actions of the turn, then over the others' replies and further turns.

use parlour_framework::{Random, Seat, Seats};
use rand::{RngExt, SeedableRng};

use super::choices::{Choice, Chooser, Position, Steps};
use super::evaluator::{Estimate, Evaluator};
use crate::board::MAX_PLAYERS;
use crate::{Action, Board, Brass, Stage, Step, View};

/// How far a [`Planner`] looks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// How many first actions are tried with every second action.
    pub openings: usize,
    /// How many whole turns are played on.
    pub plans: usize,
    /// How many more of the player's own turns a rollout takes in.
    pub turns: usize,
    /// How many positions the rollouts may judge in all.
    pub work: usize,
    /// Whether the rivals that are likely to win count for more than the rest.
    pub watches_leader: bool,
}

/// What is left of a turn: one action or two.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub first: Steps,
    second: Option<Steps>,
    /// The network's own opinion of the position after it.
    prior: Estimate,
    /// The sum, over its rollouts, of how much more they beat its prior than the other plans' did.
    correction: Estimate,
    rollouts: f32,
}

/// The network's opinion counts as this many rollouts.
const PRIOR: f32 = 3.0;
/// A plan that the network puts this many VP behind the best is not played on.
const HOPELESS: f32 = 5.0;

impl Plan {
    fn new(first: &Choice, second: Option<&Choice>) -> Self {
        let prior = second.unwrap_or(first).estimate;
        Self {
            first: first.steps,
            second: second.map(|second| second.steps),
            prior,
            correction: Estimate::default(),
            rollouts: 0.0,
        }
    }

    pub fn estimate(&self) -> Estimate {
        self.prior + self.correction * (1.0 / (self.rollouts + PRIOR))
    }

    fn make(&self, game: &mut Brass, random: &mut Random) {
        for steps in [Some(self.first), self.second].into_iter().flatten() {
            game.make(&steps, random);
        }
    }

    fn end(&self, position: &Position) -> Position {
        position.after(&self.first).after(self.second.as_deref().unwrap_or_default())
    }
}

pub(crate) struct Planner<'a> {
    careful: Chooser<'a>,
    /// Plays every seat in the rollouts.
    hasty: Chooser<'a>,
    effort: Effort,
}

impl<'a> Planner<'a> {
    pub fn new(evaluator: impl Fn() -> Evaluator<'a>, effort: Effort) -> Self {
        let chooser = |breadth: usize| Chooser::new(evaluator(), breadth);
        Self { careful: chooser(6), hasty: chooser(1), effort }
    }

    pub fn worth(&self, plan: &Plan) -> f32 {
        self.careful.evaluator.worth(plan.estimate())
    }

    fn sort(&self, plans: &mut [Plan]) {
        plans.sort_by(|a, b| self.worth(b).total_cmp(&self.worth(a)));
    }

    /// The best way to go on from a first action, for each of the `count` best second actions.
    pub fn follow(&mut self, position: &Position, first: &Choice, count: usize) -> Vec<Plan> {
        let after = position.after(&first.steps);
        if after.board.stage != Stage::Action {
            return vec![Plan::new(first, None)];
        }
        let seconds: Vec<Choice> =
            self.careful.choices(&after).iter().take(count).copied().collect();
        seconds
            .into_iter()
            .map(|second| Plan::new(first, Some(&self.careful.with_best_card(&after, second))))
            .collect()
    }

    /// The plan that begins with exactly these steps.
    pub fn beginning(&mut self, position: &Position, steps: &[Step]) -> Option<Plan> {
        let first = self.careful.choice_of(position, steps)?;
        self.follow(position, &first, 1).pop()
    }

    /// Whole turns, best first by the network alone, with up to `seconds` for each first action.
    pub fn turns(&mut self, position: &Position, seconds: usize) -> Vec<Plan> {
        // The best of each action is always tried: a loan, say, may be worth most for what follows.
        let mut tried = [false; Action::ALL.len()];
        let openings = self.effort.openings;
        let firsts = self.careful.choices(position).iter().enumerate().filter(|(rank, choice)| {
            let fresh = matches!(choice.steps[0], Step::Action(action) if !std::mem::replace(&mut tried[action], true));
            *rank < openings || fresh
        });
        let firsts: Vec<Choice> = firsts.map(|(_, &choice)| choice).collect();
        let mut plans = Vec::new();
        for first in firsts {
            let first = self.careful.with_best_card(position, first);
            plans.extend(self.follow(position, &first, seconds));
        }
        self.sort(&mut plans);
        plans
    }

    /// The plan to play.
    pub fn best(
        &mut self,
        view: &View,
        random: &mut Random,
        interrupted: impl Fn() -> bool,
    ) -> Plan {
        let position = view.position();
        let mut plans = self.turns(&position, 3);
        // Two actions in either order often come to the same.
        let (least, mut ends) = (self.worth(&plans[0]) - HOPELESS, Vec::new());
        plans.retain(|plan| {
            let end = plan.end(&position).board;
            let keep =
                ends.len() < self.effort.plans && self.worth(plan) > least && !ends.contains(&end);
            ends.extend(keep.then_some(end));
            keep
        });
        // A second action was weighed once already, as part of the whole turn.
        let work = if plans[0].second.is_some() { self.effort.work } else { self.effort.work / 3 };
        // Successive halving: each stage has an equal share of the work, and drops the worse half.
        let stages = plans.len().next_power_of_two().ilog2() as usize;
        while plans.len() > 1 && work > 0 {
            self.roll_out(view, &mut plans, work / stages, random, &interrupted);
            self.sort(&mut plans);
            plans.truncate(plans.len().div_ceil(2));
        }
        plans[0]
    }

    /// Plays each plan on in the same sampled worlds, until `work` is done.
    pub fn roll_out(
        &mut self,
        view: &View,
        plans: &mut [Plan],
        work: usize,
        random: &mut Random,
        interrupted: &impl Fn() -> bool,
    ) {
        let until = self.hasty.evaluator.work + work;
        // Rollouts that meet the end at once judge nothing, and need no second look.
        let mut before = None;
        while self.hasty.evaluator.work < until
            && before.replace(self.hasty.evaluator.work) != Some(self.hasty.evaluator.work)
            && !interrupted()
        {
            let (world, seed) = (view.sample(random), random.random());
            let corrections: Vec<Estimate> = plans
                .iter()
                .map(|plan| self.play_on(world.clone(), plan, seed) - plan.prior)
                .collect();
            // What all plans share is the luck of this world, and says nothing of any.
            let shared =
                corrections.iter().fold(Estimate::default(), |sum, &correction| sum + correction)
                    * (1.0 / plans.len() as f32);
            let weight = if before == Some(self.hasty.evaluator.work) { 1000.0 } else { 1.0 };
            for (plan, correction) in plans.iter_mut().zip(corrections) {
                plan.correction = plan.correction + (correction - shared) * weight;
                plan.rollouts += weight;
            }
        }
    }

    /// The mean of the VP that the other players expect for themselves when they next act.
    pub fn rivals_hopes(&mut self, view: &View, plan: &Plan, random: &mut Random) -> f32 {
        let (seat, mut game) = (view.board.mover(), view.sample(random));
        plan.make(&mut game, random);
        let mut hopes = [None; MAX_PLAYERS];
        let rivals = view.board.seats().filter(|&rival| rival != seat).collect::<Seats>();
        while game.board.stage != Stage::Over && rivals.iter().any(|rival| hopes[rival].is_none()) {
            let choice = self.hasty.choices(&game.position())[0];
            hopes[game.board.mover()].get_or_insert(choice.estimate.own);
            game.make(&choice.steps, random);
        }
        let hope = |rival: Seat| hopes[rival].unwrap_or(game.board.players[rival].vp.into());
        rivals.iter().map(hope).sum::<f32>() / rivals.len() as f32
    }

    fn play_on(&mut self, mut game: Brass, plan: &Plan, seed: u64) -> Estimate {
        let (seat, mut random) = (game.board.mover(), Random::seed_from_u64(seed));
        plan.make(&mut game, &mut random);
        let (mut turns, mut hopes) = (0, [None; MAX_PLAYERS]);
        while game.board.stage != Stage::Over {
            let choice = self.hasty.choices(&game.position())[0];
            let board = &game.board;
            hopes[board.mover()] = Some(choice.estimate.own);
            turns += usize::from(
                board.mover() == seat && board.stage == Stage::Action && board.actions_left == 1,
            );
            // In the last round, the end itself is as near as the horizon.
            if turns == self.effort.turns && !board.is_last_round() {
                return self.weighed(choice.estimate, board, seat, |rival| hopes[rival]);
            }
            game.make(&choice.steps, &mut random);
        }
        let (board, end) = (&game.board, self.hasty.evaluator.at_end(&game.board, seat));
        self.weighed(end, board, seat, |rival| Some(board.players[rival].vp.into()))
    }

    /// The estimate at a rollout's end, given the VP that each rival last hoped for. They know their
    /// own cards, so that is a second opinion, and it shows which of them is the one to beat.
    fn weighed(
        &self,
        estimate: Estimate,
        board: &Board,
        seat: Seat,
        hope: impl Fn(Seat) -> Option<f32>,
    ) -> Estimate {
        if !self.effort.watches_leader {
            return estimate;
        }
        let rivals = (board.players().len() - 1) as f32;
        let hopes = Seat::each(board.players().len()).filter(|&rival| rival != seat);
        let hopes = hopes.map(|rival| hope(rival).unwrap_or(estimate.others));
        let mean = hopes.clone().sum::<f32>() / rivals;
        // A mean of 16th powers gives a rival who is 10 VP behind a third of the leader's weight.
        // Squares and their roots are the same on every machine.
        let power = |hope: f32| (0..4).fold(hope.max(0.0) / 100.0, |power, _| power * power);
        let powers = hopes.map(power).sum::<f32>() / rivals;
        let leaning = 100.0 * (0..4).fold(powers, |root, _| root.sqrt());
        Estimate { others: leaning + 0.5 * (estimate.others - mean), ..estimate }
    }
}
