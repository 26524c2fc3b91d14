//! A whole turn in one phrase.

use parlour_framework::language::listed;
use parlour_framework::{tr, trc};

use super::{ordinal, some};
use crate::{Event, Share, View};

pub(crate) fn of(view: &View, events: &[Event]) -> String {
    let deed = |event: &Event| {
        Some(match *event {
            Event::Built { company, section, .. } => {
                let section = view.map().section_name(section);
                tr!("builds {section} for {company}", section, company = company.name())
            }
            Event::Invested { shares, .. } => tr!("invests {shares}", shares = some(shares)),
            Event::Took { share: Some(share), .. } => {
                tr!("takes {company}", company = share.name())
            }
            Event::Took { share: None, .. } => tr!("takes a share from the deck").into(),
            Event::Swapped { share, .. } => {
                let share = share.map_or(tr!("a share"), Share::name);
                tr!("swaps {share} for Union Pacific", share)
            }
            Event::Paid { number, .. } => {
                tr!("brings on the {nth} dividend", nth = ordinal(number.into()))
            }
            _ => return None,
        })
    };
    let mut deeds: Vec<String> = events.iter().filter_map(deed).collect();
    let last = deeds.pop().unwrap_or_default();
    if deeds.is_empty() {
        return last;
    }
    // Some languages do not join verbs as they join nouns.
    trc!("verbs", "{deeds} and {last}", deeds = listed(deeds), last)
}
