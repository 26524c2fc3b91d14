//! What each move did on the table.

use brass_birmingham::{Board, Bonus, Event, Resource, Route, Source};
use parlour_framework::{Seat, tr};

use super::figures::pounds;
use super::offers::Target;
use crate::widgets::Cue;

fn panel(seat: Seat) -> String {
    format!("player-{seat}")
}

/// The id of the link tile on a route.
pub fn link(route: Route) -> String {
    format!("link-{route}")
}

fn money(seat: Seat, sum: i32) -> Option<Cue> {
    let plus = if sum > 0 { "+" } else { "" };
    (sum != 0).then(|| Cue::says(panel(seat), format!("{plus}{}", pounds(sum))))
}

fn icon(resource: Resource) -> &'static str {
    ["coal-cube", "iron-cube", "barrel"][resource]
}

pub fn of(events: &[Event]) -> Vec<Cue> {
    // Where the cubes and barrels of the action go, and what it has cost so far.
    let (mut cues, mut site, mut cost) = (Vec::new(), None, 0);
    for event in events {
        cost += i32::from(event.cost());
        match *event {
            Event::Built { slot, .. } => {
                cues.push(Cue::lands(&*site.insert(Target::Slot(slot).id())))
            }
            Event::Linked { route, .. } => {
                cues.push(Cue::lands(&*site.insert(link(route))));
            }
            Event::Sold { slot, face, merchant, .. } => {
                let goods = site.insert(Target::Slot(slot).id());
                cues.push(Cue::travels(
                    face.industry.id(),
                    &*goods,
                    Target::Merchant(merchant).id(),
                ));
            }
            Event::Took { seat, resource, source, .. } => {
                let from = match source {
                    Source::Tile(slot) => Target::Slot(slot),
                    Source::Market => Target::Market(resource),
                    Source::Merchant(merchant) => Target::Merchant(merchant),
                };
                let to = site.clone().unwrap_or_else(|| panel(seat));
                cues.push(Cue::travels(icon(resource), from.id(), to));
            }
            Event::Supplied { seat, slot, resource, cubes, money: sum } => {
                let (from, to) = (Target::Slot(slot).id(), Target::Market(resource).id());
                cues.extend((0..cubes).map(|_| Cue::travels(icon(resource), &from, &to)));
                cues.extend(money(seat, sum.into()));
            }
            Event::Flipped { slot, .. } => cues.push(Cue::flips(Target::Slot(slot).id())),
            Event::Liquidated { seat, slot, face } => {
                cues.push(Cue::travels(face.industry.id(), Target::Slot(slot).id(), panel(seat)));
            }
            Event::Bonus { seat, bonus: Bonus::Money(sum), .. } => {
                cues.extend(money(seat, sum.into()))
            }
            Event::Bonus { seat, bonus: Bonus::Vp(vp), .. } => {
                cues.push(Cue::says(panel(seat), tr!("+{vp} VP", vp)));
            }
            Event::Borrowed { seat, .. } => cues.extend(money(seat, Board::LOAN.into())),
            Event::Income { seat, money: sum } => cues.extend(money(seat, sum.into())),
            Event::Discarded { seat, .. } => cues.extend(money(seat, -std::mem::take(&mut cost))),
            _ => {}
        }
    }
    cues
}
