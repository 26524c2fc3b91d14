//! What the others have done since the viewer's last turn.

use parlour_framework::language::{listed, sentences};
use parlour_framework::{Game, Seat, Sight, tr, trc};
use union_pacific::{Company, Event, Section, Share, UnionPacific};

#[derive(Default)]
pub(super) struct News {
    pub trains: Vec<(Company, Section)>,
    /// Who built each of those.
    pub builders: Vec<Seat>,
    pub holdings: Vec<(Seat, Share)>,
    /// The latest turn, in a sentence or two.
    pub latest: String,
}

impl News {
    pub fn of(sight: &Sight<UnionPacific>) -> Self {
        let mut news = Self::default();
        // An onlooker is shown the whole of the last round, for whoever lifts the curtain next.
        // At the end nobody does.
        let reader = sight.viewer.or(sight.to_move);
        let moves =
            sight.events.iter().rev().filter(|told| !matches!(told.event, Event::Drew { .. }));
        let others = moves.skip_while(|told| told.move_number > sight.moves);
        for told in others.take_while(|told| reader.is_some() && told.mover != reader) {
            match told.event {
                Event::Built { seat, company, section, .. } => {
                    news.trains.push((company, section));
                    news.builders.push(seat);
                }
                Event::Invested { seat, shares, .. } => {
                    news.holdings.extend(shares.kinds().iter().map(|share| (seat, share)));
                }
                _ => {}
            }
        }
        news.latest = latest(sight);
        news
    }
}

fn latest(sight: &Sight<UnionPacific>) -> String {
    let events = || sight.events.iter().map(|told| &told.event);
    let acts = |event: &Event| {
        matches!(event, Event::Built { .. } | Event::Invested { .. } | Event::Stalled { .. })
    };
    if let Some(start) = events().rposition(acts) {
        let is_choice = |event: &&Event| {
            acts(event) || matches!(event, Event::Took { .. } | Event::Swapped { .. })
        };
        let tell = |event| UnionPacific::narrate(&sight.view, event, &sight.names);
        return sentences(events().skip(start).filter(is_choice).map(tell));
    }
    // Six opening picks fit on the line only by their marks.
    let pick = |event: &Event| match *event {
        Event::Opened { seat, share } => Some(trc!(
            "opening pick",
            "{who} {company}",
            who = sight.names[seat],
            company = share.mark()
        )),
        _ => None,
    };
    match listed(events().filter_map(pick)) {
        picks if picks.is_empty() => picks,
        picks => tr!("The opening picks: {picks}.", picks),
    }
}
