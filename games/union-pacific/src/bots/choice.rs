//! Whole moves, as the bots weigh them.

use parlour_framework::{Dealer, Progress, Seat};

use crate::{
    Company, Draft, Event, Phase, Section, Shares, Source, Step, TrackCard, UnionPacific, View,
};

/// A whole move, or what is left of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Build {
        company: Company,
        section: Section,
        card: TrackCard,
        source: Source,
    },
    Invest {
        shares: Shares,
        card: TrackCard,
    },
    Stall {
        card: TrackCard,
        source: Source,
    },
    /// Any move that has only one decision in it.
    Single(Step),
}

impl Choice {
    /// Adds the steps, without a closing confirmation.
    pub fn spell(self, view: &View, steps: &mut Vec<Step>) {
        match self {
            Self::Build { company, section, card, source } => {
                steps.extend([Step::Company(company), Step::Section(section)]);
                if view.cards_for(section).len() > 1 {
                    steps.push(Step::Card(card));
                }
                steps.push(Step::Take(source));
            }
            Self::Invest { shares, card } => {
                steps.extend(shares.iter().map(Step::Invest));
                steps.push(Step::Card(card));
            }
            Self::Stall { card, source } => steps.extend([Step::Stall(card), Step::Take(source)]),
            Self::Single(step) => steps.push(step),
        }
    }

    /// The move that these legal steps make, from the start of a move.
    pub fn of(view: &View, steps: &[Step]) -> Option<Self> {
        let parts = crate::words::notation::Parts::of(steps);
        Some(match (parts.company.zip(parts.section), parts.source) {
            (Some((company, section)), Some(source)) => {
                let card = parts.card.or(view.cards_for(section).first())?;
                Self::Build { company, section, card, source }
            }
            (None, Some(source)) => Self::Stall { card: parts.card?, source },
            _ if !parts.shares.is_empty() => {
                Self::Invest { shares: parts.shares, card: parts.card? }
            }
            _ => Self::Single(*steps.first()?),
        })
    }

    /// Whether the moves are the same but for the track card spent.
    pub fn is_like(self, other: Self) -> bool {
        let plain = |mut choice: Self| {
            if let Self::Build { card, .. } | Self::Invest { card, .. } | Self::Stall { card, .. } =
                &mut choice
            {
                *card = TrackCard::Plain;
            }
            choice
        };
        plain(self) == plain(other)
    }

    /// Makes the move, and confirms it if need be.
    pub fn play(self, game: &mut UnionPacific, seat: Seat, dealer: &mut impl Dealer<Event>) {
        let last = match self {
            Self::Build { company, section, card, source } => {
                game.build(company, section, card, dealer);
                Step::Take(source)
            }
            Self::Invest { shares, card } => {
                game.invest(shares, card, dealer);
                Step::EndTurn
            }
            Self::Stall { card, source } => {
                game.stall(card, dealer);
                Step::Take(source)
            }
            Self::Single(step) => step,
        };
        if game.apply_step(seat, last, dealer) == Progress::Midway {
            game.apply_step(seat, Step::EndTurn, dealer);
        }
    }
}

/// The step to take where there is nothing to weigh: the only one, an exchange of a dead card, or
/// the plainest way on from an action that someone else began.
pub(super) fn obvious(view: &View, steps: &[Step]) -> Option<Step> {
    let settled =
        steps.len() == 1 || view.phase() == Phase::Exchange || view.draft() != Draft::Empty;
    let card = steps.iter().find(|step| matches!(step, Step::Card(_)));
    card.or(steps.first()).copied().filter(|_| settled)
}
