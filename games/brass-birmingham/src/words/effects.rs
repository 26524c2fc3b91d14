use parlour_framework::text::count;
use parlour_framework::{Names, Seat};

use super::pounds;
use crate::{Board, Event};

/// What a move does, in a few words each, spoken to its player.
pub(crate) fn effects(board: &Board, mover: Seat, events: &[Event], names: &Names) -> Vec<String> {
    let effect = |event: &Event| {
        Some(match *event {
            Event::Built { slot, face, .. } => format!("builds {face} in {}", slot.place().name()),
            Event::Linked { route, era, .. } => {
                format!("lays the {era} {}: {} VP so far", route.name(), board.link_vp(route))
            }
            Event::Developed { face, .. } => format!("develops {face}"),
            Event::Sold { slot, merchant, .. } => {
                format!("sells from {} to {}", slot.place().name(), merchant.place().name())
            }
            Event::Supplied { resource, cubes, money, .. } => {
                format!("sells {cubes} {resource} for £{money}")
            }
            Event::Flipped { owner, face, from, to, .. } if owner == mover => {
                format!(
                    "flips your {}: {} VP, income up {}",
                    face.industry.name(),
                    face.vp,
                    count(to.space() - from.space(), "space")
                )
            }
            Event::Flipped { owner, face, .. } => {
                format!("flips {}'s {}", names[owner], face.industry.name())
            }
            Event::Bonus { bonus, .. } => format!("gains {}", bonus.name()),
            Event::Borrowed { income, .. } => {
                format!("borrows £30: income falls to {}", pounds(income.level()))
            }
            Event::Scouted { .. } => "scouts for two wild cards".into(),
            Event::Passed { .. } => "passes".into(),
            Event::Liquidated { slot, face, .. } => {
                format!("gives up {face} in {} for £{}", slot.place().name(), face.salvage())
            }
            Event::Defaulted { vp, .. } => format!("loses {vp} VP"),
            _ => return None,
        })
    };
    let cost: u16 = events.iter().map(Event::cost).sum();
    events.iter().filter_map(effect).chain((cost > 0).then(|| format!("costs £{cost}"))).collect()
}
