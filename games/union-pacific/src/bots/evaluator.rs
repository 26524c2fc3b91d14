//! The price of a move: the final lead that the network expects once the turn is over.

use parlour_framework::{Bits, Kind};

use super::choice::Choice;
use super::corrections::Correction;
use super::model::{Model, Moment, Sum};
use super::observation::{self, HEAVY_LOAD, Observation, Stake, load};
use super::sections::Builds;
use crate::components::DeckCard;
use crate::{Company, Phase, Share, Shares, Source, Step, View, up_payouts};

/// Whether the turn leaves the share deck alone or takes a share off it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deck {
    Untouched,
    Drawn,
}

/// Prices the moves of one decision. A move changes one or two stakes, so the others' worths are kept.
pub(super) struct Evaluator<'a> {
    model: &'a Model<'a>,
    pub view: &'a View,
    pub observation: Observation,
    money_lead: f32,
    sums: [Sum; Share::COUNT],
    /// By [`Deck`].
    moments: [Option<Moment>; 2],
    /// The unchanged stakes' worths, by [`Deck`] and the hand's load.
    worths: [[Option<[f32; Share::COUNT]>; HEAVY_LOAD + 1]; 2],
}

/// What each way of taking a share leads to, the best swap after it included.
pub(super) struct Takes {
    display: [f32; Company::COUNT],
    deck: f32,
    up_pile: f32,
}

impl Takes {
    pub fn worth(&self, source: Source) -> f32 {
        match source {
            Source::Display(company) => self.display[company],
            Source::Deck => self.deck,
            Source::UpPile => self.up_pile,
        }
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(model: &'a Model<'a>, view: &'a View) -> Self {
        let observation = Observation::of(view);
        Self {
            model,
            view,
            money_lead: observation::money_lead(view),
            sums: model.sums(&observation.stakes),
            observation,
            moments: [None; 2],
            worths: [[None; HEAVY_LOAD + 1]; 2],
        }
    }

    /// The expected final lead if the turn ended with these stakes changed, and no dividend.
    pub fn after(&mut self, deck: Deck, changed: &[Stake]) -> f32 {
        let Self { model, observation, sums, .. } = self;
        let change = |hand: usize, stake: &Stake| {
            hand + load(stake.held) - load(observation.stakes[stake.settlement.share].held)
        };
        let load = changed.iter().fold(observation.load, change).min(HEAVY_LOAD);
        let moment = self.moments[deck as usize].get_or_insert_with(|| {
            let mut clock = observation.clock;
            if deck == Deck::Drawn && clock.packets.left().first().is_some_and(|top| top.shares > 0)
            {
                clock.packets.remove(DeckCard::ElPaso);
            }
            model.moment(&clock)
        });
        let worths = self.worths[deck as usize][load]
            .get_or_insert_with(|| model.worths_by(&observation.stakes, sums, moment, load));
        let gain = |stake: &Stake| {
            let share = stake.settlement.share;
            model.worth_of_changed(stake, &sums[share], moment, load) - worths[share]
        };
        self.money_lead + worths.iter().sum::<f32>() + changed.iter().map(gain).sum::<f32>()
    }

    /// The expected final lead if the next card were a dividend, and nothing else changed.
    fn after_dividend(&self) -> f32 {
        let mut next = self.observation;
        let paid: f32 = next.stakes.iter().map(|stake| stake.lead).sum();
        if next.clock.left == 1 {
            return (self.money_lead + paid).min(self.lead_over_imaginary());
        }
        next.clock.packets.remove(DeckCard::Dividend);
        (next.clock.paid, next.clock.left) = (next.clock.paid + 1, next.clock.left - 1);
        let up = &mut next.stakes[Share::UnionPacific];
        up.settlement.prizes = up_payouts(next.clock.paid + 1);
        up.settle(next.clock.players);
        let moment = self.model.moment(&next.clock);
        let worths = self.model.worths_by(&next.stakes, &self.sums, &moment, next.load);
        self.money_lead + paid + worths.iter().sum::<f32>()
    }

    /// The lead over the imaginary player if the game ended now, where it can win (U10.5).
    fn lead_over_imaginary(&self) -> f32 {
        let (view, seat) = (self.view, self.view.viewer().unwrap_or_default());
        if !view.options().third_player {
            return f32::INFINITY;
        }
        let last = view.dividend_now();
        let own = view.public.investors[seat].money + last.total(seat);
        f32::from(own) - f32::from(last.imaginary_total())
    }

    /// How much of a gain in the dividends to come is left, given that the draw may bring one first.
    pub fn lasting(&self) -> f32 {
        1.0 - self.view.dividend_chance() / f32::from(self.observation.clock.left)
    }

    /// The correction for a move with these figures, each scaled to vary by about 1.
    pub fn correct<const N: usize>(&self, figures: [(Correction, f32); N]) -> f32 {
        figures
            .iter()
            .map(|&(correction, figure)| self.model.corrections[correction] * figure)
            .sum()
    }

    pub fn invest(&mut self, shares: Shares) -> f32 {
        let (mut changed, mut gain) = ([self.observation.stakes[0]; 2], 0.0);
        for (stake, share) in changed.iter_mut().zip(shares.kinds().iter()) {
            *stake = self.observation.stakes[share];
            stake.held -= shares[share];
            stake.settlement.holdings[0] += shares[share];
            stake.settle(self.view.players());
            gain += (stake.lead - self.observation.stakes[share].lead) / 5.0;
        }
        let clock = &self.observation.clock;
        let figures = [
            (Correction::Invest, 1.0),
            (Correction::InvestMany, shares.len().min(5) as f32 - 2.0),
            (Correction::InvestGain, gain - 1.0),
            (Correction::InvestUrgent, 2.0 * gain * clock.chance_within(clock.players - 1)),
            (Correction::InvestLoaded, (self.observation.load.min(HEAVY_LOAD) as f32 - 5.0) / 2.0),
            (Correction::InvestEarly, f32::from(clock.left) - 2.5),
            (Correction::InvestUp, f32::from(shares.contains(Share::UnionPacific))),
        ];
        self.after(Deck::Untouched, &changed[..shares.kinds().len()]) + self.correct(figures)
    }

    /// The stake with that many more in hand, from the supply.
    fn drawn(&self, share: Share, more: u8) -> Stake {
        let stake = self.observation.stakes[share];
        Stake { held: stake.held + more, supply: stake.supply.saturating_sub(more), ..stake }
    }

    fn swap(&mut self, deck: Deck, share: Share, up_gained: u8) -> f32 {
        let mut changed =
            [self.drawn(Share::UnionPacific, up_gained), self.observation.stakes[share]];
        let given = usize::from(share != Share::UnionPacific);
        changed[given].held -= 1;
        // Swapping Union Pacific for itself gains no share, so nothing that is said of swaps applies.
        let figures = [
            (Correction::Swap, 1.0),
            (Correction::SwapOwned, f32::from(changed[given].owned().min(2))),
        ];
        self.after(deck, &changed[..=given]) + given as f32 * self.correct(figures)
    }

    /// The best that swapping one of the company shares in hand leads to, and with which.
    fn best_swap(&mut self, deck: Deck, up_gained: u8) -> Option<(f32, Share)> {
        let held = self.view.hand.shares.kinds() - Bits::only(Share::UnionPacific);
        held.iter()
            .map(|share| (self.swap(deck, share, up_gained), share))
            .max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// A share's gain and a swap's are taken to add up.
    pub fn takes(&mut self) -> Takes {
        let view = self.view;
        let (base, chance, lasting) =
            (self.after(Deck::Drawn, &[]), view.dividend_chance(), self.lasting());
        let draw = if chance > 0.0 { base + chance * (self.after_dividend() - base) } else { base };
        let (mut swap, mut pass_on) = (None, f32::MIN);
        if view.up_pile() > 0 {
            swap = self.best_swap(Deck::Drawn, 1);
            pass_on = self.after(Deck::Drawn, &[self.drawn(Share::UnionPacific, 1)]) - base
                + self.model.corrections[Correction::Swap];
        }
        // `passed` is what the share does for the table if it goes straight into the box.
        let with_swap = |share: Share, kept: f32, passed: f32| {
            let other =
                swap.filter(|swap| swap.1 != share).map_or(0.0, |swap| (swap.0 - base).max(0.0));
            (kept + other).max(passed + pass_on)
        };

        let mut takes = Takes {
            display: [0.0; Company::COUNT],
            deck: draw + self.model.corrections[Correction::Deck],
            up_pile: 0.0,
        };
        let unseen: u8 =
            Company::all().map(|company| self.observation.stakes[company.share()].supply).sum();
        for company in Company::ALL {
            let (share, stake) = (company.share(), self.observation.stakes[company.share()]);
            if stake.displayed > 0 {
                let gone = Stake { displayed: stake.displayed - 1, ..stake };
                let kept = self.after(Deck::Drawn, &[Stake { held: stake.held + 1, ..gone }])
                    - base
                    + self.correct([
                        (Correction::TakeOwned, f32::from(stake.owned().min(2)) - 1.0),
                        (Correction::TakeRich, (f32::from(stake.settlement.prizes[0]) - 7.0) / 4.0),
                        (Correction::TakeGrowing, (f32::from(stake.trains_left) - 7.0) / 5.0),
                    ]);
                let passed =
                    if view.up_pile() > 0 { self.after(Deck::Drawn, &[gone]) - base } else { 0.0 };
                takes.display[company] = draw + lasting * with_swap(share, kept, passed);
            }
            if stake.supply > 0 {
                let kept = self.after(Deck::Drawn, &[self.drawn(share, 1)]) - base;
                takes.deck += lasting * with_swap(share, kept, 0.0) * f32::from(stake.supply)
                    / f32::from(unseen);
            }
        }
        if view.public.check_source(Source::UpPile).is_ok() {
            takes.up_pile = self.after(Deck::Untouched, &[self.drawn(Share::UnionPacific, 1)]);
            if view.up_pile() > 1
                && let Some((both, _)) = self.best_swap(Deck::Untouched, 2)
            {
                takes.up_pile = takes.up_pile.max(both);
            }
        }
        takes.up_pile += self.model.corrections[Correction::UpPile];
        takes
    }

    /// The price of any legal move.
    pub fn price(&mut self, choice: Choice) -> f32 {
        match choice {
            Choice::Build { company, section, card, source } => {
                self.takes().worth(source) + Builds::new().gain(self, company, section, card)
            }
            Choice::Stall { source, .. } | Choice::Single(Step::Take(source)) => {
                self.takes().worth(source)
            }
            Choice::Invest { shares, .. } => self.invest(shares),
            Choice::Single(Step::Open(share)) => self.invest(Shares::from_iter([share])),
            Choice::Single(Step::Swap(share)) => self.swap(Deck::Untouched, share, 1),
            Choice::Single(_) => self.after(Deck::Untouched, &[]),
        }
    }

    /// Replaces `choices` with the moves worth a thought, and their prices: every investment, and
    /// each company's best build with every share to take. `slip` gives the error in each judgement.
    pub fn list(&mut self, choices: &mut Vec<(Choice, f32)>, mut slip: impl FnMut() -> f32) {
        choices.clear();
        let view = self.view;
        let held = view.hand.shares.kinds();
        let mut single = |step: Step| {
            choices.push((Choice::Single(step), self.price(Choice::Single(step)) + slip()))
        };
        match view.phase() {
            Phase::Opening => held.iter().map(Step::Open).for_each(single),
            Phase::Swap => held.iter().map(Step::Swap).chain([Step::Keep]).for_each(single),
            Phase::Take => view.public.each_source(|source| single(Step::Take(source))),
            Phase::Exchange => {
                let dead = view.track_cards().kinds().filter(|card| {
                    card.track().is_some_and(|track| view.dead_tracks().contains(track))
                });
                dead.iter().map(Step::Exchange).chain([Step::Draw]).for_each(single);
            }
            Phase::Confirm | Phase::Over => single(Step::EndTurn),
            Phase::Act => self.list_actions(choices, slip),
        }
    }

    fn list_actions(&mut self, choices: &mut Vec<(Choice, f32)>, mut slip: impl FnMut() -> f32) {
        let view = self.view;
        let (hand, mut builds) = (view.hand.shares, Builds::new());
        let mut best = Company::ALL.map(|company| builds.best(self, company));
        let card = builds.least_useful_card(view);
        best.iter_mut().flatten().for_each(|build| build.gain += slip());

        if hand.is_empty() || best.iter().any(Option::is_some) {
            let takes = self.takes();
            view.public.each_source(|source| {
                let (worth, listed) = (takes.worth(source) + slip(), choices.len());
                choices.extend(
                    best.iter().flatten().map(|build| (build.taking(source), worth + build.gain)),
                );
                if choices.len() == listed {
                    choices.push((Choice::Stall { card, source }, worth));
                }
            });
        }
        each_investment(hand, |shares| {
            choices.push((Choice::Invest { shares, card }, self.invest(shares) + slip()))
        });
    }
}

/// U6.1: all of one kind, or one each of two. Laying part of a kind gains nothing over laying it all.
pub(super) fn each_investment(hand: Shares, mut offer: impl FnMut(Shares)) {
    let mut later = hand.kinds();
    for share in hand.kinds().iter() {
        later.remove(share);
        offer(std::iter::repeat_n(share, hand[share].into()).collect());
        later.iter().for_each(|other| offer(Shares::from_iter([share, other])));
    }
}

/// The choice with the highest price, and the first of equals.
pub(super) fn best_priced(choices: &[(Choice, f32)]) -> Choice {
    let best = choices.iter().reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.expect("there is always a legal move (U9.11)").0
}
