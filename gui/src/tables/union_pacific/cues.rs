//! What each move did on the table.

use parlour_framework::Seat;
use union_pacific::{Event, Source, View, millions};

use crate::widgets::Cue;

pub(super) fn of(view: &View, events: &[Event]) -> Vec<Cue> {
    let panel = |seat: Seat| format!("player-{seat}");
    let mut cues = Vec::new();
    for event in events {
        match *event {
            Event::Built { company, section, .. } => {
                let (share, section) = (company.share(), format!("section-{}", section.index()));
                cues.push(Cue::travels(share.id(), format!("company-{share}"), &section));
                cues.push(Cue::lands(section));
            }
            Event::Invested { seat, shares, .. } => cues.extend(
                shares.iter().map(|it| Cue::travels(it.id(), panel(seat), format!("holders-{it}"))),
            ),
            Event::Took { seat, source, share } => {
                let from = if source == Source::Deck { "share-deck" } else { "supply" };
                cues.push(Cue::travels(
                    share.map_or("deck", |share| share.id()),
                    from,
                    panel(seat),
                ));
            }
            Event::Paid { gains, .. } => {
                let paid = view.seats().filter(|&seat| gains[seat] > 0);
                cues.extend(
                    paid.map(|seat| Cue::says(panel(seat), format!("+{}", millions(gains[seat])))),
                );
            }
            _ => {}
        }
    }
    cues
}
