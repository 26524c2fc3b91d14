//! The network's hints, against an exact search of the last moves.

use parlour_framework::bots::{Decision, Stop, pick};
use parlour_framework::rand::SeedableRng;
use parlour_framework::{Game, Random, Seat, Setup, Silent};
use reversi::Reversi;

type Step = <Reversi as Game>::Step;

fn steps(state: &Reversi) -> Vec<Step> {
    let mut steps = Vec::new();
    state.deciding().iter().for_each(|seat| state.steps(seat, &mut steps));
    steps
}

fn after(mut state: Reversi, step: Step) -> Reversi {
    let seat = state.deciding().first().unwrap();
    state.apply(seat, step, &mut Silent(&mut Random::seed_from_u64(0)));
    state
}

/// The seat's final lead if both play perfectly.
fn solved(state: Reversi, own: Seat) -> i32 {
    let leads = steps(&state).into_iter().map(|step| solved(after(state, step), own));
    let best = if state.deciding().contains(own) { leads.max() } else { leads.min() };
    best.unwrap_or_else(|| state.score(own) - state.score(own.left(1, 2)))
}

#[test]
fn the_best_hint_keeps_a_win_that_the_worst_move_throws_away() {
    let (setup, stop) = (Setup::new(2, ()).unwrap(), Stop::default());
    let mut met = 0;
    for seed in 0..30 {
        let random = &mut Random::seed_from_u64(seed);
        let mut state = Reversi::start(&setup, &mut Silent(random));
        for _ in 0..54 {
            state = after(state, pick(&steps(&state), random));
        }
        let (seat, steps) = (state.deciding().first().unwrap(), steps(&state));
        let lead = |step: &Step| solved(after(state, *step), seat);
        let worst = [*steps.iter().min_by_key(|step| lead(step)).unwrap()];
        if solved(state, seat) <= 0 || lead(&worst[0]) >= 0 {
            continue;
        }
        let decision = Decision::new(&state, seat, &steps, &stop);
        let found = Reversi::advisor().appraise(&decision, Some(&worst), random);
        let best = found.iter().max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap();
        let played = found.iter().find(|appraisal| appraisal.steps == worst).unwrap();
        assert!(lead(&best.steps[0]) > 0 && played.worth < best.worth, "seed {seed}: {found:?}");
        met += 1;
    }
    assert!(met >= 3, "{met}");
}
