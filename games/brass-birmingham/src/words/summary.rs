use parlour_framework::language::all_of;
use parlour_framework::{Names, tr};

use super::located;
use crate::Event;

/// The action that caused these events, as a phrase with no subject.
pub(crate) fn summary(events: &[Event], names: &Names) -> String {
    let objects =
        |object: &dyn Fn(&Event) -> Option<String>| all_of(events.iter().filter_map(object));
    // The first deed names the action: a sale can go on to develop (B10.7).
    let phrase = |event: &Event| {
        Some(match *event {
            Event::Built { seat, slot, face: tile, over } => {
                let place = slot.place().name();
                match over.map(|old| (old.owner, old.face().level)) {
                    Some((owner, level)) if owner == seat => {
                        tr!("builds {tile} in {place}, over level {level}", tile, place, level)
                    }
                    Some((owner, level)) => tr!(
                        "builds {tile} in {place}, over {owner}'s level {level}",
                        tile,
                        place,
                        owner = names[owner],
                        level
                    ),
                    None => tr!("builds {tile} in {place}", tile, place),
                }
            }
            Event::Linked { .. } => tr!(
                "links {routes}",
                routes = objects(&|event| match event {
                    Event::Linked { route, .. } => Some(route.name()),
                    _ => None,
                })
            ),
            Event::Developed { .. } => tr!(
                "develops {tiles}",
                tiles = objects(&|event| match event {
                    Event::Developed { face, .. } => Some(face.to_string()),
                    _ => None,
                })
            ),
            Event::Sold { .. } => tr!(
                "sells from {tiles}",
                tiles = objects(&|event| match event {
                    Event::Sold { slot, face, .. } => {
                        Some(located(face, slot.place().name()))
                    }
                    _ => None,
                })
            ),
            Event::Liquidated { .. } => tr!(
                "gives up {tiles}",
                tiles = objects(&|event| match event {
                    Event::Liquidated { slot, face, .. } => {
                        Some(located(face, slot.place().name()))
                    }
                    _ => None,
                })
            ),
            Event::Borrowed { .. } => tr!("takes a loan").into(),
            Event::Scouted { .. } => tr!("scouts for two wild cards").into(),
            Event::Passed { .. } => tr!("passes").into(),
            _ => return None,
        })
    };
    events.iter().find_map(phrase).unwrap_or_default()
}
