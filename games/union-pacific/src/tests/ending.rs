//! The end of the game, and running out of things.

use parlour_framework::bots::pick;
use parlour_framework::rand::SeedableRng;
use parlour_framework::{Game, Random, Setup, Silent};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::situation::*;
use crate::{Company, Draft, Options, Phase, Step, UnionPacific};

/// U9.1, U9.2
#[test]
fn the_fourth_dividend_ends_the_game_at_once_and_the_richest_wins() {
    table(3)
        .paid(3)
        .invested("eprg", &[1, 2, 0])
        .hand(3, "eprg eprg eprg up up")
        .dividend()
        .expect_scores(&[1, 3, 0])
        .expect_ranks(&[2, 1, 3])
        .refuses(&format!("{} take=deck", BUILD[1]), "over");
}

/// U9.3
#[test]
fn players_level_on_money_share_their_place() {
    table(3).paid(3).invested("eprg", &[1, 0, 1]).hand(3, "up").dividend().expect_ranks(&[1, 3, 1]);
}

/// U9.7
#[test]
fn a_company_that_cannot_be_built_is_still_taken_invested_and_paid() {
    let mut table = table(2);
    table.placed("sfrb", "kansas_city-dallas memphis-st_louis").placed("ms", "memphis-st_louis");
    let refusal = table.game().play(Step::Company(Company::KansasCity)).unwrap_err();
    assert!(refusal.to_string().ends_with("(U9.7)"));
    table
        .display("kcc bnl ms dm")
        .hand(2, "kcc")
        .build_and_take("kcc")
        .play("keep; invest kcc card=plain")
        .deck("dividend ww")
        .play(&format!("{} take=deck", BUILD[2]))
        .expect_scores(&[0, 2 + 1]);
}

/// U9.8
#[test]
fn an_empty_union_pacific_pile_gives_no_shares_and_no_swaps() {
    table(2)
        .up_pile(1)
        .build_and_take("up")
        .expect_to_move(2)
        .refuses(&format!("{} take=up", BUILD[1]), "U9.8")
        .play(&format!("{} take=ms", BUILD[1]))
        .expect_to_move(1)
        .refuses("swap up", "U9.8");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// U9.9, U9.10, U9.11, U9.12, at random and with a player who drags the game out.
    #[test]
    fn every_turn_has_its_cards_and_a_move_and_the_game_ends(
        seed: u64, players in 2..=6_usize, dead_track_exchange: bool, dawdling: bool,
    ) {
        let setup = Setup::new(players, Options { dead_track_exchange, ..Options::default() }).unwrap();
        let mut random = Random::seed_from_u64(seed);
        let mut game = UnionPacific::start(&setup, &mut Silent(&mut random));
        let (mut turns, mut deck, mut steps) = (0, usize::MAX, Vec::new());
        while let Some(seat) = game.deciding().first() {
            if game.public.phase == Phase::Act && game.draft == Draft::Empty {
                turns += 1;
                prop_assert!(game.share_deck.len() <= deck && game.share_deck.iter().any(|card| card.company().is_none()));
                prop_assert!(game.public.display.iter().all(Option::is_some));
                prop_assert!(game.hands.iter().map(|hand| hand.track_cards.len()).sum::<usize>() <= 19);
                deck = game.share_deck.len();
            }
            steps.clear();
            game.steps(seat, &mut steps);
            prop_assert!(!steps.is_empty() && turns <= 236);
            let step = if dawdling { steps[steps.len() - 1] } else { pick(&steps, &mut random) };
            game.apply(seat, step, &mut Silent(&mut random));
        }
        prop_assert_eq!((game.public.dividends_paid, game.audit()), (4, Ok(())));
    }
}
