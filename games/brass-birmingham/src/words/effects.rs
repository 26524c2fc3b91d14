use parlour_framework::{Names, Seat, tr, trn};

use super::pounds;
use crate::{Board, Event};

/// What a move does beyond its summary, in a few words each, spoken to its player.
pub(crate) fn effects(board: &Board, mover: Seat, events: &[Event], names: &Names) -> Vec<String> {
    let effect = |event: &Event| {
        Some(match *event {
            Event::Built { over: Some(old), .. } if old.flipped => {
                let (owner, vp) = (&names[old.owner], old.face().vp);
                match old.owner == mover {
                    true => tr!("costs you the old tile's {vp} VP", vp),
                    false => tr!("costs {owner} the old tile's {vp} VP", owner, vp),
                }
            }
            Event::Linked { route, .. } => tr!(
                "{route} is worth {vp} VP so far",
                route = route.name(),
                vp = board.link_vp(route)
            ),
            Event::Supplied { resource, cubes, money, .. } => {
                tr!("sells {cubes} for £{money}", cubes = resource.amount(cubes), money)
            }
            Event::Flipped { owner, face, from, to, .. } if owner == mover => trn!(
                "flips your {industry}: {vp} VP, income up {n} space",
                "flips your {industry}: {vp} VP, income up {n} spaces",
                n = to.space() - from.space(),
                industry = face.industry.noun(),
                vp = face.vp
            ),
            Event::Flipped { owner, face, .. } => tr!(
                "flips {owner}'s {industry}",
                owner = names[owner],
                industry = face.industry.noun()
            ),
            Event::Bonus { bonus, .. } => tr!("gains {bonus}", bonus = bonus.name()),
            Event::Borrowed { income, .. } => {
                tr!("gives £30, and income falls to {pounds}", pounds = pounds(income.level()))
            }
            Event::Liquidated { face, .. } => tr!("raises £{money}", money = face.salvage()),
            Event::Defaulted { vp: vp @ 1.., .. } => tr!("loses {vp} VP", vp),
            _ => return None,
        })
    };
    let cost: u16 = events.iter().map(Event::cost).sum();
    events.iter().filter_map(effect).chain((cost > 0).then(|| tr!("costs £{cost}", cost))).collect()
}
