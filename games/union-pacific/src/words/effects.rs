//! What a move does for its player, for hints.

use parlour_framework::Seat;

use super::{millions, ordinal};
use crate::{Company, Event, Settlement, Share, Source, View, prizes};

pub(crate) fn of(view: &View, seat: Seat, events: &[Event]) -> Vec<String> {
    let mut effects = Vec::new();
    for event in events {
        match *event {
            Event::Picked { share: Some(share), .. } => {
                effects.push(format!("invests {}", share.name()))
            }
            Event::Exchanged { card, .. } => {
                effects.push(format!("boxes a dead {card} card for a new one"))
            }
            Event::Built { company, section, .. } => {
                effects.push(built(view, seat, company));
                let spaces = usize::from(view.map().section(section).spaces);
                let rivals = view.builders(section).iter().filter(|&rival| rival != company);
                if view.occupants(section).len() + 1 == spaces {
                    let shut = rivals.filter(|&rival| view.frontier(rival).len() == 1);
                    effects.extend(shut.map(|rival| format!("shuts in {}", rival.name())));
                }
            }
            Event::Invested { shares, .. } => {
                let after = view.with_invested(shares);
                let change =
                    |share: Share| invested(seat, view.settlement(share), after.settlement(share));
                effects.extend(shares.kinds().iter().map(change));
            }
            Event::Took { source: Source::Deck, .. } => effects.push("draws a share blind".into()),
            Event::Took { share: Some(share), .. } => {
                let owned = view.invested(seat)[share] + view.shares_in_hand()[share] + 1;
                effects.push(format!("you then own {owned} {}", share.name()));
            }
            Event::Paid { number, gains } => {
                effects.push(format!(
                    "the {} dividend pays {}",
                    ordinal(number.into()),
                    millions(gains[seat])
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
    format!("raises {} to {first} and {second}{}", company.name(), gain(seat, before, after))
}

fn invested(seat: Seat, before: Settlement, after: Settlement) -> String {
    let (name, place) = (after.share.name(), ordinal(after.place(seat).unwrap_or(1)));
    let standing = if after.has_sole_holder() {
        "sole holder of".into()
    } else if after.is_tied(seat) {
        format!("tied {place} in")
    } else {
        format!("{place} in")
    };
    format!("{standing} {name} with {}{}", after.holdings[seat], gain(seat, before, after))
}

fn gain(seat: Seat, before: Settlement, after: Settlement) -> String {
    match after.payout(seat).saturating_sub(before.payout(seat)) {
        0 => String::new(),
        more => format!(": {} more a dividend", millions(more)),
    }
}
