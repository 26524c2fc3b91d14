//! The `hard` and `expert` bots and the advisor: the network's best few moves, each played on for
//! some rounds in the same sampled deals.

use parlour_framework::bots::{Advisor, Appraisal, Bot, BotError, Decision};
use parlour_framework::{Random, Seat};

use super::beliefs::likely_deal;
use super::choice::{Choice, obvious};
use super::evaluator::{Evaluator, best_priced};
use super::model::{Learned, Model};
use super::trial;
use crate::{MOST_PLAYERS, Share, Step, UnionPacific, View};

#[derive(Clone)]
pub(super) struct Planner {
    learned: Learned,
    /// Whether its deals go by what the rivals have built and collected, and allow for
    /// rivals who play differently.
    reads_rivals: bool,
    /// How many moves are tried.
    width: usize,
    /// A move that the network prices this many millions below its best is not tried.
    margin: f32,
    /// How many trials there are in all: a trial is one move in one deal.
    trials: usize,
    /// How many stages they are shared among.
    stages: usize,
    /// How many more turns of its own a trial runs for.
    rounds: usize,
    /// What a trial came to, in millions.
    result: fn(&Model<'_>, &UnionPacific, Seat) -> f32,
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
        stages: 1,
        rounds: 2,
        result: trial::lead,
        trust: 0.5,
    };

    pub fn expert(learned: Learned) -> Self {
        Self {
            learned,
            reads_rivals: true,
            width: 8,
            margin: 4.0,
            trials: 2_400,
            stages: 3,
            rounds: 3,
            result: trial::prospect,
            trust: 0.8,
        }
    }

    /// It gives every move the same trials, and its figures are leads.
    pub fn advisor() -> Self {
        Self {
            margin: f32::INFINITY,
            width: 4,
            trials: 800,
            stages: 1,
            result: trial::lead,
            trust: 0.7,
            ..Self::expert(Learned::Expert)
        }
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

    /// Blends each move's price with its mean result in the trials. After each stage but the last,
    /// the worse half of the moves is dropped.
    fn try_out(
        &self,
        model: Model<'_>,
        decision: &Decision<'_, UnionPacific>,
        view: &View,
        choices: Vec<(Choice, f32)>,
        random: &mut Random,
    ) -> Result<Vec<(Choice, f32)>, BotError> {
        let (seat, other) = (decision.seat(), Learned::Hard.model()?);
        let mut tried: Vec<Tried> = choices.into_iter().map(Tried::new).collect();
        let (mut deals, mut buffer) = (0, Vec::new());
        for stage in 0..self.stages {
            if stage > 0 {
                tried.sort_by(|a, b| self.worth(b, deals).total_cmp(&self.worth(a, deals)));
                tried.truncate(tried.len().div_ceil(2).max(2));
            }
            let enough = deals + self.trials / self.stages / (self.width >> stage);
            while deals < enough && !decision.is_interrupted() {
                let deal = likely_deal(view, self.reads_rivals, random);
                let cast = match self.reads_rivals {
                    true => trial::varied_cast(model, other, seat, random),
                    false => [model; MOST_PLAYERS],
                };
                for Tried { choice, total, .. } in &mut tried {
                    let (game, random) = (&mut deal.clone(), &mut random.clone());
                    trial::play_on(game, &cast, (seat, *choice), self.rounds, &mut buffer, random);
                    *total += (self.result)(&model, game, seat);
                }
                deals += 1;
            }
        }
        Ok(tried.iter().map(|tried| (tried.choice, self.worth(tried, deals))).collect())
    }

    fn worth(&self, tried: &Tried, deals: usize) -> f32 {
        match deals {
            0 => tried.price,
            _ => tried.price + self.trust * (tried.total / deals as f32 - tried.price),
        }
    }

    fn choose(
        &self,
        decision: &Decision<'_, UnionPacific>,
        view: &View,
        random: &mut Random,
    ) -> Result<Choice, BotError> {
        let model = self.learned.model()?;
        let mut choices = self.shortlist(&mut Evaluator::new(&model, view));
        if choices.len() > 1 {
            choices = self.try_out(model, decision, view, choices, random)?;
        }
        Ok(best_priced(&choices))
    }
}

/// A move, and the sum of its results so far.
struct Tried {
    choice: Choice,
    price: f32,
    total: f32,
}

impl Tried {
    fn new((choice, price): (Choice, f32)) -> Self {
        Self { choice, price, total: 0.0 }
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
            None => self.choose(decision, &view, random)?.spell(&view, plan),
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
        let Ok(mut choices) = self.try_out(*model, decision, &view, choices, random) else {
            return Vec::new();
        };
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
