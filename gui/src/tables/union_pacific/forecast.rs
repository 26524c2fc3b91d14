//! What a dividend would pay now, and how the move in hand changes that.

use parlour_framework::language::all_of;
use parlour_framework::{Seat, Sight, tr, trc};
use union_pacific::{Dividend, Event, Settlement, Shares, UnionPacific, millions, prizes};

use super::holder::Holder;

pub(super) struct Forecast {
    /// With the move in hand.
    pub now: Dividend,
    /// Without it.
    pub before: Dividend,
}

impl Forecast {
    pub fn of(sight: &Sight<UnionPacific>) -> Self {
        let picked = sight.view.draft().shares();
        let now = sight.view.with_invested(picked).dividend_now();
        let mut before = now.clone();
        let mut take_back = |seat: Seat, shares: Shares| {
            shares.iter().for_each(|share| before.settlements[share].holdings[seat] -= 1);
        };
        sight.viewer.inspect(|&seat| take_back(seat, picked));
        let mut built = None;
        for event in sight.draft_events() {
            match *event {
                Event::Invested { seat, shares, .. } => take_back(seat, shares),
                Event::Built { company, .. } => built = Some(company),
                _ => {}
            }
        }
        if let Some(company) = built {
            let earlier = prizes(sight.view.trains_placed(company) - 1);
            before.settlements[company].prizes[..2].copy_from_slice(&earlier);
        }
        Self { now, before }
    }

    /// A sentence for each kind of share that the viewer's move changes.
    pub fn changes(&self, viewer: Seat, names: &[String]) -> Vec<String> {
        let pairs = self.before.settlements.iter().zip(&self.now.settlements);
        let changed = pairs.filter(|(before, now)| before != now);
        changed.map(|(before, now)| change(before, now, viewer, names)).collect()
    }
}

fn change(before: &Settlement, now: &Settlement, viewer: Seat, names: &[String]) -> String {
    let company = now.share.name();
    if before.prizes != now.prizes {
        let (first, second) = (millions(now.prizes[0]), millions(now.prizes[1]));
        return tr!("{company} now pays {first} and {second}.", company, first, second);
    }
    let standing = |settlement: &Settlement, seat: Seat| Holder::Player(seat).standing(settlement);
    let moved = |seat: Seat| standing(before, seat) != standing(now, seat);
    let place = |seat: Seat| standing(now, seat).unwrap_or_default();
    let passed = Seat::each(names.len()).filter(|&seat| seat != viewer && moved(seat));
    let others = all_of(passed.map(|seat| {
        trc!("place among holders", "{who} {place}", who = names[seat], place = place(seat))
    }));
    let place = place(viewer);
    match (moved(viewer), others.is_empty()) {
        (true, true) if now.has_sole_holder() => tr!("{company}: you become sole holder.", company),
        (true, true) => tr!("{company}: you become {place}.", company, place),
        (true, false) => {
            tr!("{company}: you become {place}, leaving {others}.", company, place, others)
        }
        (false, true) => tr!("{company}: you stay {place}.", company, place),
        (false, false) => {
            tr!("{company}: you stay {place}, leaving {others}.", company, place, others)
        }
    }
}
