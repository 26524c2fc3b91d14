use parlour_framework::text::count;
use parlour_framework::{Names, Seat};

use super::pounds;
use crate::{Board, Event};

/// What a move does beyond its summary, in a few words each, spoken to its player.
pub(crate) fn effects(board: &Board, mover: Seat, events: &[Event], names: &Names) -> Vec<String> {
    let effect = |event: &Event| {
        Some(match *event {
            Event::Built { over: Some(old), .. } if old.flipped => {
                let loser = if old.owner == mover { "you" } else { &names[old.owner] };
                format!("costs {loser} the old tile's {} VP", old.face().vp)
            }
            Event::Linked { route, .. } => {
                format!("{} is worth {} VP so far", route.name(), board.link_vp(route))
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
                format!("gives £30, and income falls to {}", pounds(income.level()))
            }
            Event::Liquidated { face, .. } => format!("raises £{}", face.salvage()),
            Event::Defaulted { vp: vp @ 1.., .. } => format!("loses {vp} VP"),
            _ => return None,
        })
    };
    let cost: u16 = events.iter().map(Event::cost).sum();
    events.iter().filter_map(effect).chain((cost > 0).then(|| format!("costs £{cost}"))).collect()
}
