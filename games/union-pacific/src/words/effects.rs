//! What a move does for its player, for hints.

use parlour_framework::{Seat, tr};

use super::{millions, ordinal};
use crate::{Company, Event, Settlement, Share, Source, View, prizes};

pub(crate) fn of(view: &View, seat: Seat, events: &[Event]) -> Vec<String> {
    let mut effects = Vec::new();
    for event in events {
        match *event {
            Event::Picked { share: Some(share), .. } => {
                effects.push(tr!("invests {company}", company = share.name()))
            }
            Event::Exchanged { card, .. } => {
                effects.push(tr!("boxes a dead {card} card for a new one", card = card.name()))
            }
            Event::Built { company, section, .. } => {
                effects.push(built(view, seat, company));
                let spaces = usize::from(view.map().section(section).spaces);
                let rivals = view.builders(section).iter().filter(|&rival| rival != company);
                if view.occupants(section).len() + 1 == spaces {
                    let shut = rivals.filter(|&rival| view.frontier(rival).len() == 1);
                    effects.extend(
                        shut.map(|rival| tr!("shuts in {company}", company = rival.name())),
                    );
                }
            }
            Event::Invested { shares, .. } => {
                let after = view.with_invested(shares);
                let change =
                    |share: Share| invested(seat, view.settlement(share), after.settlement(share));
                effects.extend(shares.kinds().iter().map(change));
            }
            Event::Took { source: Source::Deck, .. } => {
                effects.push(tr!("draws a share blind").into())
            }
            Event::Took { share: Some(share), .. } => {
                let owned = view.invested(seat)[share] + view.shares_in_hand()[share] + 1;
                effects.push(tr!("you then own {owned} {company}", owned, company = share.name()));
            }
            Event::Paid { number, gains } => {
                effects.push(tr!(
                    "the {nth} dividend pays {amount}",
                    nth = ordinal(number.into()),
                    amount = millions(gains[seat])
                ));
            }
            _ => {}
        }
    }
    effects
}

fn built(view: &View, seat: Seat, company: Company) -> String {
    let before = view.settlement(company.share());
    let mut after = before;
    after.prizes[..2].copy_from_slice(&prizes(view.trains_placed(company) + 1));
    let (first, second) = (millions(after.prizes[0]), millions(after.prizes[1]));
    let effect =
        tr!("raises {company} to {first} and {second}", company = company.name(), first, second);
    with_gain(effect, seat, before, after)
}

fn invested(seat: Seat, before: Settlement, after: Settlement) -> String {
    let (company, held) = (after.share.name(), after.holdings[seat]);
    let place = ordinal(after.place(seat).unwrap_or(1));
    let standing = if after.has_sole_holder() {
        tr!("sole holder of {company} with {held}", company, held)
    } else if after.is_tied(seat) {
        tr!("tied {place} in {company} with {held}", place, company, held)
    } else {
        tr!("{place} in {company} with {held}", place, company, held)
    };
    with_gain(standing, seat, before, after)
}

fn with_gain(effect: String, seat: Seat, before: Settlement, after: Settlement) -> String {
    match after.payout(seat).saturating_sub(before.payout(seat)) {
        0 => effect,
        more => tr!("{effect}: {amount} more a dividend", effect, amount = millions(more)),
    }
}
