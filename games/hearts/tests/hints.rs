//! What the judge behind hints and reviews says.

use hearts::{Hearts, Options, QUEEN, Step};
use parlour_framework::bots::{Appraisal, Decision, Stop, pick};
use parlour_framework::cards::Cards;
use parlour_framework::kit::Scenario;
use parlour_framework::rand::SeedableRng;
use parlour_framework::{Game, Random, Seat, Setup, Silent};

/// A game of one deal after that many random steps, with who is to decide and what they can do.
fn after(count: usize, seed: u64) -> (Hearts, Seat, Vec<Step>) {
    let random = &mut Random::seed_from_u64(seed);
    let mut state =
        Hearts::start(&Setup::new(4, Options { target: 1 }).unwrap(), &mut Silent(random));
    let open = |state: &Hearts| {
        let (seat, mut steps) = (state.deciding().first().unwrap(), Vec::new());
        state.steps(seat, &mut steps);
        (seat, steps)
    };
    for _ in 0..count {
        let (seat, steps) = open(&state);
        state.apply(seat, pick(&steps, random), &mut Silent(random));
    }
    let (seat, steps) = open(&state);
    (state, seat, steps)
}

fn appraise(state: &Hearts, seat: Seat, steps: &[Step], played: &[Step]) -> Vec<Appraisal<Step>> {
    let stop = Stop::default();
    let decision = Decision::new(state, seat, steps, &stop);
    Hearts::advisor().appraise(&decision, Some(played), &mut Random::seed_from_u64(1))
}

#[test]
fn passes_are_whole_and_differ_and_include_the_one_that_was_made() {
    let (state, seat, steps) = after(0, 3);
    let played = [steps[2], steps[0], steps[1], Step::Pass];
    let found = appraise(&state, seat, &steps, &played);
    assert!(found.len() >= 4 && found.iter().any(|appraisal| appraisal.steps == played));
    let card = |step: &Step| if let Step::Choose(card) = *step { Some(card) } else { None };
    let passes: Vec<Cards> =
        found.iter().map(|found| found.steps.iter().filter_map(card).collect()).collect();
    for (at, pass) in passes.iter().enumerate() {
        assert!(pass.len() == 3 && !passes[..at].contains(pass), "{found:?}");
    }
}

#[test]
fn a_bare_queen_is_passed_rather_than_kept_for_an_unlikely_moon() {
    let hand = "6c 8c 10c kc 6d jd qd qs ks 6h 7h 8h ah";
    let game = Scenario::<Hearts>::setup(4).stack("deck", hand).deal();
    let (seat, stop, mut steps) = (Seat::new(0), Stop::default(), Vec::new());
    game.state().steps(seat, &mut steps);
    for seed in 0..3 {
        let decision = Decision::new(game.state(), seat, &steps, &stop);
        let found = Hearts::advisor().appraise(&decision, None, &mut Random::seed_from_u64(seed));
        let best = found.iter().max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap();
        assert!(best.steps.contains(&Step::Choose(QUEEN)), "{found:?}");
    }
}

#[test]
fn a_pass_that_is_begun_is_finished() {
    for begun in 1..=3 {
        let (state, seat, steps) = after(begun, 3);
        let stop = Stop::default();
        let decision = Decision::new(&state, seat, &steps, &stop);
        let found = Hearts::advisor().appraise(&decision, None, &mut Random::seed_from_u64(1));
        assert!(!found.is_empty() && found.iter().all(|found| found.steps.len() == 4 - begun));
    }
}

#[test]
fn the_last_card_is_worth_the_lead_that_it_leaves() {
    for seed in 0..5 {
        // Four passes of four steps, and 51 cards.
        let (mut state, seat, steps) = after(16 + 51, seed);
        let found = appraise(&state, seat, &steps, &steps);
        state.apply(seat, steps[0], &mut Silent(&mut Random::seed_from_u64(0)));
        let all: i32 = Seat::each(4).map(|seat| state.score(seat)).sum();
        let lead = (all - state.score(seat)) as f32 / 3.0 - state.score(seat) as f32;
        assert!(found.len() == 1 && (found[0].worth - lead).abs() < 0.01, "{lead}: {found:?}");
    }
}
