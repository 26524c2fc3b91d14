//! Where to build, and which track card to part with.

use parlour_framework::{Bits, Kind};

use super::choice::Choice;
use super::corrections::Correction;
use super::evaluator::{Deck, Evaluator};
use super::observation::{Stake, WIDE_FRONTIER};
use crate::{Company, Section, Source, TrackCard, View, prizes};

/// What a wild card is worth over another before tuning, in millions. The network knows nothing of track cards.
const WILD: f32 = 0.25;

/// A train to place, and what it adds to the builder's expected lead.
#[derive(Clone, Copy)]
pub(super) struct Build {
    company: Company,
    section: Section,
    card: TrackCard,
    pub gain: f32,
}

impl Build {
    pub fn taking(self, source: Source) -> Choice {
        let Self { company, section, card, .. } = self;
        Choice::Build { company, section, card, source }
    }
}

/// The gains worked out so far in one decision.
pub(super) struct Builds {
    /// From a train more, by how many sections the company is left to choose from.
    growing: [[Option<f32>; WIDE_FRONTIER as usize + 1]; Company::COUNT],
    /// From the company's losing one of those sections.
    narrowing: [Option<f32>; Company::COUNT],
    /// The best gain that each track card would buy.
    by_card: [f32; TrackCard::COUNT],
}

impl Builds {
    pub fn new() -> Self {
        Self {
            growing: Default::default(),
            narrowing: Default::default(),
            by_card: [-1.0; TrackCard::COUNT],
        }
    }

    /// What the train adds: its company's growth, and the way that it bars to others.
    pub fn gain(
        &mut self,
        evaluator: &mut Evaluator<'_>,
        company: Company,
        section: Section,
        card: TrackCard,
    ) -> f32 {
        let (view, map) = (evaluator.view, evaluator.view.map());
        let (rails, stake) = (&view.public.rails, evaluator.observation.stakes[company.share()]);
        let mut frontier = 0;
        if stake.trains_left > 1 {
            let opened = (map.beside(section) & map.permitted(company))
                - rails.network(company)
                - rails.full();
            let choices =
                (rails.frontier(company) | opened).iter().take(usize::from(WIDE_FRONTIER) + 1);
            frontier = choices.count() as u8 - 1;
        }
        let known = &mut self.growing[company][usize::from(frontier)];
        let mut gain = *known.get_or_insert_with(|| growth(evaluator, company, frontier));

        let rivals = rails.builders(section) - Bits::only(company);
        if !rivals.is_empty()
            && rails.occupants(section).len() + 1 == usize::from(map.section(section).spaces)
        {
            for rival in rivals.iter() {
                let stake = evaluator.observation.stakes[rival.share()];
                if stake.frontier < WIDE_FRONTIER {
                    let narrowed = Stake { frontier: stake.frontier - 1, ..stake };
                    gain += (1.0 + evaluator.correct([(Correction::Block, 1.0)]))
                        * *self.narrowing[rival].get_or_insert_with(|| {
                            evaluator.lasting() * change(evaluator, narrowed)
                        });
                }
            }
        }
        if card == TrackCard::Wild {
            gain - WILD + evaluator.correct([(Correction::Wild, 1.0)])
        } else {
            gain
        }
    }

    /// The company's best build with the cards in hand.
    pub fn best(&mut self, evaluator: &mut Evaluator<'_>, company: Company) -> Option<Build> {
        let view = evaluator.view;
        let cards = view.track_cards();
        let mut best: Option<Build> = None;
        for section in (view.frontier(company) & view.map().fitting(cards.kinds())).iter() {
            let card = view.cards_for(section).first()?;
            let gain = self.gain(evaluator, company, section, card);
            self.by_card[card] = self.by_card[card].max(gain);
            // Other things being equal, a card that is held twice is the one to spend.
            let better = |best: Build| {
                gain > best.gain || (gain == best.gain && cards[card] > cards[best.card])
            };
            if best.is_none_or(better) {
                best = Some(Build { company, section, card, gain });
            }
        }
        best
    }

    /// The card to discard, once every company's best build is known.
    pub fn least_useful_card(&self, view: &View) -> TrackCard {
        let cards = view.track_cards();
        let usefulness =
            |card: TrackCard| (self.by_card[card].max(-1.0) + 1.0) / f32::from(cards[card]);
        let plain = cards.kinds() - Bits::only(TrackCard::Wild);
        plain
            .iter()
            .min_by(|&a, &b| usefulness(a).total_cmp(&usefulness(b)))
            .unwrap_or(TrackCard::Wild)
    }
}

fn change(evaluator: &mut Evaluator<'_>, stake: Stake) -> f32 {
    evaluator.after(Deck::Drawn, &[stake]) - evaluator.after(Deck::Drawn, &[])
}

/// What a train more is worth, at a dividend that the turn's own draw may bring and at later ones.
fn growth(evaluator: &mut Evaluator<'_>, company: Company, frontier: u8) -> f32 {
    let (view, stake) = (evaluator.view, evaluator.observation.stakes[company.share()]);
    let mut grown = Stake { trains_left: stake.trains_left - 1, frontier, ..stake };
    grown.settlement.prizes[..2].copy_from_slice(&prizes(view.trains_placed(company) + 1));
    grown.settle(view.players());
    let now = grown.lead - stake.lead;
    let gain = evaluator.lasting() * change(evaluator, grown) + view.dividend_chance() * now;
    gain + evaluator.correct([(Correction::Train, gain / 2.0), (Correction::TrainGain, now)])
}
