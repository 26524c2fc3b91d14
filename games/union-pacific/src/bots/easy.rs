//! The `easy` bot: rules of thumb, with a beginner's blind spots. It goes by what a dividend would
//! pay today, does not count the deck, forgets what others took, and never blocks.

use parlour_framework::bots::{Bot, BotError, Decision};
use parlour_framework::{Random, Seat};
use rand::RngExt;

use super::choice::{Choice, obvious};
use super::evaluator::each_investment;
use crate::{Company, Phase, Share, Shares, Source, Step, UnionPacific, View};

pub(super) struct Easy;

impl Bot<UnionPacific> for Easy {
    fn plan(
        &mut self,
        decision: &Decision<'_, UnionPacific>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let (view, seat, steps) = (decision.view(), decision.seat(), decision.steps());
        if let Some(step) = obvious(&view, steps) {
            plan.push(step);
        } else if let Some(investment) = investment(&view, seat, steps, random) {
            investment.spell(&view, plan);
        } else {
            let liked = steps
                .iter()
                .map(|&step| (liking(&view, seat, step) + 2.0 * random.random::<f32>(), step));
            let step = liked.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(steps[0], |best| best.1);
            plan.push(step);
            if let Step::Company(company) = step {
                plan.extend(section(&view, company, random));
            }
        }
        Ok(())
    }
}

/// Invests when that pays well at once, and the more readily the fuller the hand.
fn investment(view: &View, seat: Seat, steps: &[Step], random: &mut Random) -> Option<Choice> {
    if view.phase() != Phase::Act {
        return None;
    }
    let mut best: Option<(f32, Shares)> = None;
    each_investment(view.shares_in_hand(), |shares| {
        let gain = |share: Share| {
            let before = view.settlement(share);
            let mut after = before;
            after.holdings[seat] += shares[share];
            f32::from(after.payout(seat)) - f32::from(before.payout(seat))
        };
        let appeal = shares.kinds().iter().map(gain).sum::<f32>() + 1.5 * shares.len() as f32;
        if best.is_none_or(|best| appeal > best.0) {
            best = Some((appeal, shares));
        }
    });
    let (appeal, shares) = best?;
    let can_build = steps.iter().any(|step| matches!(step, Step::Company(_)));
    let wanted =
        appeal + 1.5 * view.shares_in_hand().len() as f32 > 10.0 + 6.0 * random.random::<f32>();
    let card = view.track_cards().kinds().first()?;
    (wanted || !can_build).then_some(Choice::Invest { shares, card })
}

fn liking(view: &View, seat: Seat, step: Step) -> f32 {
    let owned = |share: Share| f32::from(view.invested(seat)[share] + view.shares_in_hand()[share]);
    let behind = |share: Share| {
        let most = view
            .seats()
            .filter(|&rival| rival != seat)
            .map(|rival| view.invested(rival)[share])
            .max();
        f32::from(most.unwrap_or(0)) - owned(share)
    };
    match step {
        Step::Open(share) => owned(share) - if share == Share::UnionPacific { 2.0 } else { 0.0 },
        Step::Company(company) => {
            let share = company.share();
            let place = view.settlement(share).place(seat);
            owned(share).min(2.0) - behind(share).clamp(-1.0, 3.0)
                + if place == Some(1) { 3.0 } else { 0.0 }
        }
        Step::Take(Source::Display(company)) => {
            let share = company.share();
            1.0 + owned(share).min(2.0) + 0.2 * f32::from(view.trains_placed(company))
                - 0.7 * behind(share).abs()
        }
        Step::Take(Source::UpPile) => 2.0 + 0.5 * behind(Share::UnionPacific),
        Step::Take(Source::Deck) | Step::Keep | Step::Stall(_) => 1.0,
        Step::Swap(share) if share != Share::UnionPacific => {
            1.0 + behind(share).min(2.0) - 0.5 * owned(share)
        }
        _ => -100.0,
    }
}

/// Any section will do, though it saves a wild card if it can.
fn section(view: &View, company: Company, random: &mut Random) -> Option<Step> {
    let cards = view.track_cards().kinds();
    let fitting = |cards| view.frontier(company) & view.map().fitting(cards);
    let plain = fitting(cards.filter(|card| card.track().is_some()));
    let sections = if plain.is_empty() { fitting(cards) } else { plain };
    sections
        .iter()
        .nth(random.random_range(0..sections.len().max(1) as u32) as usize)
        .map(Step::Section)
}
