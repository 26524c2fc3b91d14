//! A whole turn in one phrase.

use parlour_framework::text::series;

use super::{ordinal, some};
use crate::{Event, Share, View};

pub(crate) fn of(view: &View, events: &[Event]) -> String {
    let deed = |event: &Event| {
        Some(match *event {
            Event::Built { company, section, .. } => {
                format!("builds {} for {}", view.map().section_name(section), company.name())
            }
            Event::Invested { shares, .. } => format!("invests {}", some(shares)),
            Event::Took { share, .. } => {
                format!("takes {}", share.map_or("a share from the deck", Share::name))
            }
            Event::Swapped { share, .. } => {
                format!("swaps {} for Union Pacific", share.map_or("a share", Share::name))
            }
            Event::Paid { number, .. } => {
                format!("brings on the {} dividend", ordinal(number.into()))
            }
            _ => return None,
        })
    };
    series(events.iter().filter_map(deed), "and")
}
