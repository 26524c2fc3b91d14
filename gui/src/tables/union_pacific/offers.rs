//! Where a click becomes steps of the shell's draft.
//!
//! The rules take the track card last. A turn that is begun with one keeps it aside, offers only
//! what it can pay for, and spends it as soon as the action is whole.

use parlour_framework::{Sight, tr};
use union_pacific::{Company, Draft, Refusal, Section, Step, TrackCard, UnionPacific};

use crate::widgets::Reason;

pub(super) struct Offers<'a> {
    /// With the draft's steps taken.
    pub sight: &'a Sight<UnionPacific>,
    /// Without them.
    pub start: &'a Sight<UnionPacific>,
    /// The opening pick until it is sealed, or a finger's pick until it is confirmed.
    pub held: Option<Step>,
    /// The track card that is meant to pay.
    pub card: Option<TrackCard>,
}

/// What a click on something would do.
pub(super) enum Offer {
    Legal,
    /// It is picked, and would be put back.
    Picked,
    /// It would take the place of what is picked.
    Instead,
    Refused(Reason),
}

/// What a click asks of the shell or the table.
pub(super) enum Action {
    Play(Vec<Step>),
    Revise(Vec<Step>),
    Hold(Step),
    /// Makes the clicked track card the one to pay, or no longer so.
    PayWith(bool),
    Refuse(Reason),
}

impl Offers<'_> {
    pub fn offer(&self, step: Step) -> Offer {
        let is_picking = self.sight.view.draft() != Draft::Empty;
        let offer = match (self.sight.check(step), step) {
            (Ok(()), _) => Offer::Legal,
            (Err(Refusal::NothingToSpendOn), Step::Card(card)) => return self.offer_card(card),
            (Err(_), _) if is_picking && self.sight.draft.contains(&step) => return Offer::Picked,
            (Err(Refusal::OneAction), _) => match self.start.check(step) {
                Ok(()) => Offer::Instead,
                Err(refusal) => return refused(&refusal),
            },
            (Err(refusal), _) => return refused(&refusal),
        };
        self.card.and_then(|card| self.objection(card, step)).map_or(offer, Offer::Refused)
    }

    /// For a track card that is clicked before there is anything to spend it on.
    fn offer_card(&self, card: TrackCard) -> Offer {
        if self.card == Some(card) {
            return Offer::Picked;
        }
        if let Some(&first) = self.sight.draft.first() {
            return self.objection(card, first).map_or(Offer::Instead, Offer::Refused);
        }
        if self.sight.steps.iter().all(|&step| self.objection(card, step).is_some()) {
            let words = tr!(
                "No company can build with a {card} card, and you have no share to invest",
                card = card.name()
            );
            return Offer::Refused(Reason::citing(&words, "U5.2a"));
        }
        if self.card.is_some() { Offer::Instead } else { Offer::Legal }
    }

    /// Why the card could not pay for a build with that step in it (U5.2a).
    fn objection(&self, card: TrackCard, step: Step) -> Option<Reason> {
        let view = &self.sight.view;
        let fits = |section: Section| view.cards_for(section).contains(card);
        let can_build = |company: Company| view.frontier(company).iter().any(fits);
        match step {
            Step::Section(section) if !fits(section) => {
                let track = view.map().section(section).track;
                Some(Reason::of::<UnionPacific>(&Refusal::WrongCard { card, track }))
            }
            Step::Company(company) if !can_build(company) => {
                let (card, company) = (card.name(), company.name());
                let words =
                    tr!("A {card} card fits no section that {company} can build on", card, company);
                Some(Reason::citing(&words, "U5.2a"))
            }
            _ => None,
        }
    }

    /// Takes a click on `step`, which stands for it that many times over.
    pub fn click(&self, step: Step, times: usize) -> Action {
        let is_early_card = matches!(step, Step::Card(_)) && self.sight.check(step).is_err();
        match self.offer(step) {
            Offer::Refused(reason) => Action::Refuse(reason),
            offer if is_early_card => Action::PayWith(!matches!(offer, Offer::Picked)),
            _ if matches!(step, Step::Open(_)) => Action::Hold(step),
            Offer::Legal => Action::Play(self.paid(self.sight, vec![step; times])),
            Offer::Instead => Action::Revise(self.paid(self.start, vec![step])),
            Offer::Picked => Action::Revise(self.without(step)),
        }
    }

    /// The steps, followed by the card that is meant to pay if they leave nothing else to choose.
    fn paid(&self, from: &Sight<UnionPacific>, steps: Vec<Step>) -> Vec<Step> {
        let Some(card) = self.card else { return steps };
        let mut longer = steps.clone();
        while let Ok(after) = from.after(&longer)
            && after.view.draft() != Draft::Empty
        {
            let only_cards = after.steps.iter().all(|step| matches!(step, Step::Card(_)));
            match after.steps[..] {
                _ if only_cards => return [longer, vec![Step::Card(card)]].concat(),
                [only] => longer.push(only),
                _ => break,
            }
        }
        steps
    }

    /// The draft with that pick put back.
    fn without(&self, step: Step) -> Vec<Step> {
        let mut rest = self.sight.draft.clone();
        let was_first = rest.first() == Some(&step);
        rest.retain(|&picked| picked != step);
        if matches!(step, Step::Invest(_)) {
            return rest;
        }
        // Half a build that was taken unasked would only be taken again.
        let was_asked = || self.start.after(&rest).is_ok_and(|after| after.steps.len() > 1);
        if !was_first && was_asked() { rest } else { Vec::new() }
    }
}

fn refused(refusal: &Refusal) -> Offer {
    Offer::Refused(Reason::of::<UnionPacific>(refusal))
}
