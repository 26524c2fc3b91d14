//! The `hard` and `expert` bots and the advisor: the network's best few moves, each played on for
//! some rounds in the same sampled deals.

use parlour_framework::bots::{Advisor, Appraisal, Bot, BotError, Decision};
use parlour_framework::{Random, Seat, Silent};

use super::beliefs::likely_deal;
use super::choice::{Choice, obvious};
use super::evaluator::{Evaluator, best_priced};
use super::medium::first_thought;
use super::model::{Learned, Model};
use super::observation::{Observation, money_lead};
use crate::{Phase, Share, Step, UnionPacific, View};

#[derive(Clone)]
pub(super) struct Planner {
    learned: Learned,
    /// Whether its deals go by what the rivals have built and collected.
    reads_rivals: bool,
    /// How many moves are tried.
    width: usize,
    /// A move that the network prices this many millions below its best is not tried.
    margin: f32,
    /// How many trials there are in all: a trial is one move in one deal.
    trials: usize,
    /// How many more turns of its own a trial runs for.
    rounds: usize,
    /// The part of a move's worth that comes from the trials. The rest is the network's price.
    trust: f32,
}

impl Planner {
    pub const HARD: Self = Self {
        learned: Learned::Hard,
        reads_rivals: false,
        width: 4,
        margin: 3.0,
        trials: 300,
        rounds: 2,
        trust: 0.5,
    };

    pub fn expert(learned: Learned) -> Self {
        Self { learned, reads_rivals: true, width: 6, trials: 1_800, trust: 0.7, ..Self::HARD }
    }

    pub fn advisor() -> Self {
        Self { margin: f32::INFINITY, width: 4, trials: 800, ..Self::expert(Learned::Expert) }
    }

    /// The best-priced moves, with room kept for the best of each action and of each share to take.
    fn shortlist(&self, evaluator: &mut Evaluator<'_>) -> Vec<(Choice, f32)> {
        let mut choices = Vec::new();
        evaluator.list(&mut choices, || 0.0);
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        let floor = choices[0].1 - self.margin;
        choices.retain(|choice| choice.1 >= floor);
        let sort = |choice: Choice| match choice {
            Choice::Build { source, .. } => Some(source),
            _ => None,
        };
        let handicap = |at: usize| {
            choices[..at].iter().filter(|other| sort(other.0) == sort(choices[at].0)).count()
        };
        let mut ranked: Vec<(f32, usize)> =
            (0..choices.len()).map(|at| (choices[at].1 - 0.5 * handicap(at) as f32, at)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.iter().take(self.width).map(|&(_, at)| choices[at]).collect()
    }

    /// Blends each move's price with its mean result in the trials.
    fn try_out(
        &self,
        model: &Model<'_>,
        decision: &Decision<'_, UnionPacific>,
        view: &View,
        choices: &mut [(Choice, f32)],
        random: &mut Random,
    ) {
        let (mut totals, mut deals) = (vec![0.0; choices.len()], 0);
        let mut buffer = Vec::new();
        while deals < self.trials / self.width && !decision.is_interrupted() {
            let deal = likely_deal(view, self.reads_rivals, random);
            for (total, &(choice, _)) in totals.iter_mut().zip(choices.iter()) {
                *total += self.trial(
                    model,
                    deal.clone(),
                    decision.seat(),
                    choice,
                    &mut buffer,
                    &mut random.clone(),
                );
            }
            deals += 1;
        }
        for (choice, total) in choices.iter_mut().zip(totals).filter(|_| deals > 0) {
            choice.1 += self.trust * (total / deals as f32 - choice.1);
        }
    }

    /// The seat's expected final lead after the move and some rounds. In those, each player goes by
    /// its own view, so none uses what the deal only supposes.
    fn trial(
        &self,
        model: &Model<'_>,
        mut game: UnionPacific,
        seat: Seat,
        mut choice: Choice,
        buffer: &mut Vec<(Choice, f32)>,
        random: &mut Random,
    ) -> f32 {
        let (mut mover, mut turns) = (seat, 0);
        loop {
            choice.play(&mut game, mover, &mut Silent(random));
            let Some(next) = game.public.deciding().first() else { break };
            turns += usize::from(mover == seat && next != seat);
            if turns > self.rounds {
                break;
            }
            mover = next;
            choice = first_thought(model, &View::of(&game, Some(mover)), buffer);
        }
        let view = View::of(&game, Some(seat));
        let to_come: f32 = match view.phase() {
            Phase::Over => 0.0,
            _ => model.worths(&Observation::of(&view)).iter().sum(),
        };
        money_lead(&view) + to_come
    }

    fn choose(
        &self,
        model: &Model<'_>,
        decision: &Decision<'_, UnionPacific>,
        view: &View,
        random: &mut Random,
    ) -> Choice {
        let mut choices = self.shortlist(&mut Evaluator::new(model, view));
        if choices.len() > 1 {
            self.try_out(model, decision, view, &mut choices, random);
        }
        best_priced(&choices)
    }
}

impl Bot<UnionPacific> for Planner {
    fn plan(
        &mut self,
        decision: &Decision<'_, UnionPacific>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let view = decision.view();
        match obvious(&view, decision.steps()) {
            Some(step) => plan.push(step),
            None => self.choose(&self.learned.model()?, decision, &view, random).spell(&view, plan),
        }
        Ok(())
    }
}

impl Advisor<UnionPacific> for Planner {
    fn appraise(
        &mut self,
        decision: &Decision<'_, UnionPacific>,
        played: Option<&[Step]>,
        random: &mut Random,
    ) -> Vec<Appraisal<Step>> {
        let Ok(model) = &self.learned.model() else { return Vec::new() };
        let view = decision.view();
        let mut evaluator = Evaluator::new(model, &view);
        let mut choices = self.shortlist(&mut evaluator);
        if let [(Choice::Invest { shares, card }, _)] = choices[..] {
            // With nothing else to do, the other moves are to lay fewer of that kind.
            let fewer =
                (1..shares.len()).rev().take(2).map(|count| shares.iter().take(count).collect());
            choices.extend(
                fewer.map(|shares| (Choice::Invest { shares, card }, evaluator.invest(shares))),
            );
        }
        let own = played.and_then(|steps| Choice::of(&view, steps));
        if let Some(own) = own.filter(|&own| choices.iter().all(|choice| choice.0 != own)) {
            choices.retain(|choice| !choice.0.is_like(own));
            choices.push((own, evaluator.price(own)));
        }
        self.try_out(model, decision, &view, &mut choices, random);
        // Giving up Union Pacific for itself is all but level with keeping, and only puzzles as advice.
        let place_of =
            |step: Step| choices.iter().position(|choice| choice.0 == Choice::Single(step));
        if let (Some(idle), Some(keep)) =
            (place_of(Step::Swap(Share::UnionPacific)), place_of(Step::Keep))
        {
            choices[idle].1 = choices[idle].1.min(choices[keep].1 - 0.01);
        }
        let appraisal = |(choice, worth): (Choice, f32)| {
            let mut steps = Vec::new();
            match played.filter(|_| own == Some(choice)) {
                Some(played) => steps.extend(played),
                None => choice.spell(&view, &mut steps),
            }
            Appraisal::new(steps, worth)
        };
        choices.into_iter().map(appraisal).collect()
    }
}
