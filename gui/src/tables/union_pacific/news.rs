//! What the others have done since the viewer's last turn.

use parlour_framework::{Game, Seat, Sight};
use union_pacific::{Company, Event, Phase, Section, Share, UnionPacific};

#[derive(Default)]
pub(super) struct News {
    pub trains: Vec<(Company, Section)>,
    pub holdings: Vec<(Seat, Share)>,
    /// The latest turn, in a sentence or two.
    pub latest: String,
}

impl News {
    pub fn of(sight: &Sight<UnionPacific>) -> Self {
        let mut news = Self::default();
        // An onlooker is shown the whole of the last round, for whoever lifts the curtain next.
        let reader = sight.viewer.or(sight.to_move);
        let moves =
            sight.events.iter().rev().filter(|told| !matches!(told.event, Event::Drew { .. }));
        let others = moves.clone().skip_while(|told| told.mover == reader);
        for told in others.take_while(|told| told.mover != reader) {
            match told.event {
                Event::Built { company, section, .. } => news.trains.push((company, section)),
                Event::Invested { seat, shares, .. } => {
                    news.holdings.extend(shares.kinds().iter().map(|share| (seat, share)));
                }
                _ => {}
            }
        }
        let mut sentences = Vec::new();
        for event in moves.map(|told| &told.event).filter(|_| sight.view.phase() != Phase::Opening)
        {
            let opens_turn = matches!(
                event,
                Event::Built { .. } | Event::Invested { .. } | Event::Stalled { .. }
            );
            if opens_turn
                || matches!(
                    event,
                    Event::Took { .. } | Event::Swapped { .. } | Event::Opened { .. }
                )
            {
                sentences.push(UnionPacific::narrate(&sight.view, event, &sight.names));
            }
            if opens_turn {
                break;
            }
        }
        sentences.reverse();
        news.latest = sentences.join(" ");
        news
    }
}
