//! A bot that goes by the odds. The generic search would let its rivals' replies depend on its dice.

use parlour_framework::bots::{Advisor, Appraisal, Bot, BotError, Decision, Level};
use parlour_framework::rand::RngExt;
use parlour_framework::{Random, tr};

use crate::{Bid, LiarsDice, Step};

pub struct Odds(pub Level);

/// The chance that at least `needed` of so many unseen dice count, each with a chance of a third.
fn at_least(needed: i32, unseen: i32) -> f32 {
    let mut exactly = (0..unseen).fold(1.0, |chance: f32, _| chance * 2.0 / 3.0);
    let mut chance = 0.0;
    for hits in 0..=unseen {
        chance += if hits >= needed { exactly } else { 0.0 };
        exactly *= (unseen - hits) as f32 / (hits + 1) as f32 / 2.0;
    }
    chance
}

/// The chance that a bid holds. A rival's bid is some evidence of one die of its face.
fn holds(view: &LiarsDice, bid: Bid) -> f32 {
    let own = view.cups.iter().flatten().filter(|&&die| die > 0);
    let unseen = i32::from(view.total()) - own.clone().count() as i32;
    let needed = i32::from(bid.count) - own.filter(|&&die| bid.counts(die)).count() as i32;
    let trust = if view.bid.is_some_and(|last| last.face == bid.face) { 0.5 } else { 0.0 };
    trust * at_least(needed - 1, unseen - 1) + (1.0 - trust) * at_least(needed, unseen)
}

/// Each legal move, with the chance that it costs its player a die.
fn risks(view: &LiarsDice) -> Vec<(Vec<Step>, f32)> {
    let mut risks = Vec::new();
    risks.extend(view.bid.map(|last| (vec![Step::Challenge], holds(view, last))));
    for count in 1..=view.total() {
        for face in (2..=6).filter(|&face| view.allows(count, face).is_ok()) {
            let fails = 1.0 - holds(view, Bid { seat: view.mover, count, face });
            // A bid that is only a little doubtful is mostly raised, not challenged.
            risks.push((vec![Step::Face(face), Step::Count(count)], fails * (0.55 + 0.45 * fails)));
        }
    }
    risks
}

impl Bot<LiarsDice> for Odds {
    fn plan(
        &mut self,
        decision: &Decision<'_, LiarsDice>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let view = decision.view();
        // Even the best must vary, or its bids would give its dice away.
        let doubt = match self.0 {
            Level::Easy => 0.7,
            Level::Medium => 0.3,
            Level::Hard => 0.08,
        };
        let mut moves = risks(&view);
        moves.retain(|(steps, _)| view.face.is_none_or(|face| steps[0] == Step::Face(face)));
        let felt =
            moves.into_iter().map(|(steps, risk)| (steps, risk + doubt * random.random::<f32>()));
        let (steps, _) = felt
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .ok_or_else(|| BotError::new(tr!("There is no move")))?;
        plan.extend(steps.into_iter().skip(usize::from(view.face.is_some())));
        Ok(())
    }
}

impl Advisor<LiarsDice> for Odds {
    fn appraise(
        &mut self,
        decision: &Decision<'_, LiarsDice>,
        _played: Option<&[Step]>,
        _random: &mut Random,
    ) -> Vec<Appraisal<Step>> {
        let view = decision.view();
        let (own, others) = (f32::from(view.dice[decision.seat()]), view.players as f32 - 1.0);
        let lead = |risk: f32| own - risk - (f32::from(view.total()) - own - (1.0 - risk)) / others;
        risks(&view).into_iter().map(|(steps, risk)| Appraisal::new(steps, lead(risk))).collect()
    }
}
