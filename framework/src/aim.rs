//! Who wins with whom, and how a state is placed and valued.

use serde::Serialize;

use crate::{Dummy, Game, Seat, Standing};

/// What the players are trying to do. Bots, hints, reviews, reports and the final screen follow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// Each plays for themselves.
    #[default]
    Alone,
    /// The seats of a [team](Game::team) have one score, and win or lose as one.
    Teams,
    /// All seats have one score, and all win unless the game [is lost](Game::is_lost).
    Together,
}

/// The number of the seat's team. A seat that plays alone is a team of one.
#[inline]
pub(crate) fn team<G: Game>(state: &G, seat: Seat) -> usize {
    match G::INFO.aim {
        Aim::Alone => seat.index(),
        Aim::Teams => state.team(seat),
        Aim::Together => 0,
    }
}

/// Whether no earlier seat is in the same team.
pub(crate) fn speaks_for_team<G: Game>(state: &G, seat: Seat) -> bool {
    Seat::each(seat.index()).all(|earlier| team(state, earlier) != team(state, seat))
}

/// The score, signed so that more is better.
pub(crate) fn signed<G: Game>(score: i32) -> i32 {
    if G::INFO.lowest_wins { -score } else { score }
}

/// Whether the game is over and has beaten everyone.
pub(crate) fn is_lost<G: Game>(state: &G) -> bool {
    state.deciding().is_empty() && state.is_lost()
}

/// Each seat's place and then each [dummy's](Game::dummies), as if the game ended now. A team takes
/// one place, and a game that is lost takes the first itself.
pub(crate) fn places<G: Game>(state: &G) -> Vec<usize> {
    let seats = Seat::each(state.players()).map(|seat| {
        let merit = (signed::<G>(state.score(seat)), state.tie_breaks(seat));
        (merit, speaks_for_team(state, seat))
    });
    let dummies = state.dummies().into_iter().map(|(_, score)| (signed::<G>(score), [0; 3]));
    let all: Vec<_> = seats.chain(dummies.map(|merit| (merit, true))).collect();
    let best = 1 + usize::from(is_lost(state));
    let ahead_of = |own| all.iter().filter(|&&(other, counts)| counts && other > own).count();
    all.iter().map(|&(merit, _)| best + ahead_of(merit)).collect()
}

/// Each seat's score and team, and at the end its place.
pub(crate) fn standings<G: Game>(state: &G) -> Vec<Standing> {
    let over = state.deciding().is_empty();
    let standing = |(seat, place): (Seat, usize)| Standing {
        score: state.score(seat),
        rank: over.then_some(place),
        team: team(state, seat),
        figures: state.figures(seat),
    };
    Seat::each(state.players()).zip(places(state)).map(standing).collect()
}

/// The same for each dummy.
pub(crate) fn dummies<G: Game>(state: &G) -> Vec<Dummy> {
    let over = state.deciding().is_empty();
    let dummy = |((name, score), place): ((&str, i32), usize)| Dummy {
        name: name.to_owned(),
        score,
        rank: over.then_some(place),
    };
    let places = places(state).into_iter().skip(state.players());
    state.dummies().into_iter().zip(places).map(dummy).collect()
}

/// Each seat's `points` less the mean of those outside its team, if there are any.
pub(crate) fn leads<G: Game>(state: &G, points: &[f32; Seat::MAX]) -> [f32; Seat::MAX] {
    let total: f32 = points.iter().sum();
    let (seats, mut leads) = (Seat::each(state.players()), [0.0; Seat::MAX]);
    for seat in seats.clone() {
        let (mut rivals, mut own) = (state.players(), 0.0);
        for mate in seats.clone().filter(|&other| team(state, other) == team(state, seat)) {
            rivals -= 1;
            own += points[mate];
        }
        leads[seat] = points[seat] - (total - own) / rivals.max(1) as f32;
    }
    leads
}
