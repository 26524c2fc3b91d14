use parlour_framework::Names;
use parlour_framework::text::series;

use crate::Event;

/// The action that caused these events, as a phrase with no subject.
pub(crate) fn summary(events: &[Event], names: &Names) -> String {
    let objects =
        |object: &dyn Fn(&Event) -> Option<String>| series(events.iter().filter_map(object), "and");
    // The first deed names the action: a sale can go on to develop (B10.7).
    let phrase = |event: &Event| {
        Some(match *event {
            Event::Built { seat, slot, face, over } => {
                let over = over.map(|old| match old.owner == seat {
                    true => format!(", over level {}", old.face().level),
                    false => format!(", over {}'s level {}", names[old.owner], old.face().level),
                });
                format!("builds {face} in {}{}", slot.place().name(), over.unwrap_or_default())
            }
            Event::Linked { .. } => format!(
                "links {}",
                objects(&|event| match event {
                    Event::Linked { route, .. } => Some(route.name()),
                    _ => None,
                })
            ),
            Event::Developed { .. } => format!(
                "develops {}",
                objects(&|event| match event {
                    Event::Developed { face, .. } => Some(face.to_string()),
                    _ => None,
                })
            ),
            Event::Sold { .. } => format!(
                "sells from {}",
                objects(&|event| match event {
                    Event::Sold { slot, face, .. } => {
                        Some(format!("{face} in {}", slot.place().name()))
                    }
                    _ => None,
                })
            ),
            Event::Liquidated { .. } => format!(
                "gives up {}",
                objects(&|event| match event {
                    Event::Liquidated { slot, face, .. } => {
                        Some(format!("{face} in {}", slot.place().name()))
                    }
                    _ => None,
                })
            ),
            Event::Borrowed { .. } => "takes a loan".into(),
            Event::Scouted { .. } => "scouts for two wild cards".into(),
            Event::Passed { .. } => "passes".into(),
            _ => return None,
        })
    };
    events.iter().find_map(phrase).unwrap_or_default()
}
