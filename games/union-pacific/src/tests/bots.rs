//! The bots and the advisor.

use parlour_framework::bots::{Bot, BotKind, Decision, Stop, whole_move};
use parlour_framework::rand::SeedableRng;
use parlour_framework::simulate::{Entrant, Simulation};
use parlour_framework::{AnyMatch, Game, Match, Random, Seat, Setup, Silent};

use super::situation::*;
use crate::{Company, Options, Phase, Share, Shares, Step, UnionPacific};

const LEVELS: [BotKind; 4] = [BotKind::Easy, BotKind::Medium, BotKind::Hard, BotKind::Expert];

fn four_players() -> Setup<UnionPacific> {
    Setup::new(4, Options::default()).unwrap()
}

fn move_of(bot: &mut dyn Bot<UnionPacific>, game: &UnionPacific, stop: &Stop) -> Vec<Step> {
    whole_move(game, game.deciding().first().unwrap(), bot, &mut Random::seed_from_u64(1), stop)
        .unwrap()
}

/// A game after `medium` has made that many moves.
fn after(moves: usize, seed: u64) -> Match<UnionPacific> {
    let mut game = Match::new(four_players(), seed);
    for _ in 0..moves {
        let steps = move_of(BotKind::Medium.bot().as_mut(), game.state(), &Stop::default());
        steps.into_iter().for_each(|step| _ = game.play(step).unwrap());
    }
    game
}

fn win_rate(bot: BotKind, against: BotKind, games: u64) -> f64 {
    let simulation = Simulation::new([bot, against, against, against].map(Entrant::Bot), games);
    simulation.run(&four_players(), &|_| {}).unwrap().bots[0].results.win_rate
}

/// The last dividend card is the next card, and seat 1 can take El Paso & Rio Grande from seat 2.
fn last_chance() -> Table {
    let mut table = Table::setup(2).stack("shares", "eprg eprg eprg ww eprg").deal();
    table.play("open up; open eprg").trains("eprg", 15).paid(3).up_pile(0).arrange(|game| {
        game.public.flushed =
            game.share_deck.iter().filter_map(|card| card.company()).map(Company::share).collect();
        game.public.investors[1].invested = shares(&"up ".repeat(18)) + shares("eprg");
    });
    table.deck("dividend");
    table
}

#[test]
fn changing_hidden_cards_does_not_change_a_move() {
    for (kind, moves) in LEVELS.into_iter().flat_map(|kind| [2, 21, 70].map(|moves| (kind, moves)))
    {
        let game = after(moves, 5).state().clone();
        let view = game.view(game.deciding().first());
        let other = UnionPacific::sample(&view, &mut Random::seed_from_u64(9));
        assert!(other.hands != game.hands && other.share_deck != game.share_deck);
        let [real, changed] =
            [game, other].map(|game| move_of(kind.bot().as_mut(), &game, &Stop::default()));
        assert_eq!(real, changed, "{kind} after {moves} moves");
    }
}

#[test]
fn easy_beats_three_random_players_nine_times_in_ten() {
    assert!(win_rate(BotKind::Easy, BotKind::Random, 100) >= 0.9);
}

#[test]
fn medium_beats_three_easy_players_four_times_in_ten() {
    assert!(win_rate(BotKind::Medium, BotKind::Easy, 200) >= 0.4);
}

#[test]
fn hard_invests_before_a_last_dividend_that_is_certain() {
    let table = last_chance();
    let steps = move_of(BotKind::Hard.bot().as_mut(), table.state(), &Stop::default());
    assert!(table.state().write_move(&steps).starts_with("invest eprg,eprg,eprg "), "{steps:?}");
}

#[test]
fn a_review_charges_for_missing_that_and_names_the_investment() {
    let mut table = last_chance();
    let verdict =
        table.cards(1, "white plain plain plain").build_and_take("deck").game().position(2);
    let verdict = verdict.unwrap().judge(&Stop::default()).unwrap();
    assert!(
        verdict.best.starts_with("invest eprg,eprg,eprg ") && verdict.loss > 15.0,
        "{verdict:?}"
    );
}

#[test]
fn ending_the_game_ahead_of_the_rival_but_behind_the_imaginary_player_is_a_loss() {
    let worth = |option: &str| {
        let mut table = Table::setup(2).option(option, true).deal();
        table.play("open up; open up").paid(2).cards(1, "white plain plain plain").arrange(
            |game| {
                let in_deck = game.share_deck.iter().filter_map(|card| card.company());
                game.public.flushed = in_deck.map(Company::share).collect();
                game.public.investors[0].money = 5;
            },
        );
        let state = table.deck("dividend").state().clone();
        let played = table.game().sight(Some(seat(1)), None);
        let played = played.read_move(&format!("{} take=deck", BUILD[0])).unwrap();
        let (steps, stop) = (table.game().steps(), Stop::default());
        let decision = Decision::new(&state, seat(1), &steps, &stop);
        let mut random = Random::seed_from_u64(1);
        let found = UnionPacific::advisor().appraise(&decision, Some(&played), &mut random);
        found.iter().find(|found| found.steps == played).unwrap().worth
    };
    // Seat 1 ends with 5 + 10, seat 2 with 10, and the imaginary player with 15 and the display's.
    assert!(worth("third_holder") > 0.0 && worth("third_player") < 0.0);
}

#[test]
fn hints_are_three_legal_moves_that_differ_in_more_than_the_card() {
    for moves in [0, 4, 5, 40] {
        let game = after(moves, 3);
        let hints = game.position(moves).unwrap().hints(&Stop::default()).unwrap();
        let without_card = |line: &str| {
            line.split(' ').filter(|word| !word.starts_with("card=")).collect::<String>()
        };
        let distinct: std::collections::HashSet<_> =
            hints.iter().map(|hint| without_card(&hint.notation)).collect();
        assert_eq!(distinct.len(), game.steps().len().min(3));
        hints.iter().for_each(|hint| game.clone().play_move(&hint.notation).unwrap());
    }
}

#[test]
fn every_move_of_a_random_game_can_be_appraised_and_an_interruption_leaves_a_legal_answer() {
    let options = Options { dead_track_exchange: true, third_holder: true, ..Options::default() };
    let small = Options {
        map: crate::Map::parse(include_str!("../../tests/four-corners.toml")).ok(),
        ..options.clone()
    };
    let (stop, mut random) = (Stop::default(), Random::seed_from_u64(2));
    stop.request();
    for options in [options, small] {
        let mut game = Match::<UnionPacific>::new(Setup::new(2, options).unwrap(), 1);
        while let Some(seat) = game.to_move(None) {
            let (state, steps) = (game.state().clone(), game.steps());
            let played =
                whole_move(&state, seat, BotKind::Random.bot().as_mut(), &mut random, &stop)
                    .unwrap();
            let found = UnionPacific::advisor().appraise(
                &Decision::new(&state, seat, &steps, &stop),
                Some(&played),
                &mut random,
            );
            assert!(
                found.iter().any(|found| found.steps == played)
                    && found.iter().all(|found| found.worth.is_finite())
            );
            // A bot may be handed the seat in the middle of a move.
            for step in played {
                LEVELS
                    .iter()
                    .for_each(|kind| _ = move_of(kind.bot().as_mut(), game.state(), &stop));
                game.play(step).unwrap();
            }
        }
    }
}

#[test]
fn medium_never_swaps_union_pacific_for_itself() {
    let game = after(100, 8);
    let swaps: u8 = game.state().public.investors.iter().map(|investor| investor.swaps).sum();
    assert!(game.state().public.phase != Phase::Opening && swaps >= 4, "{swaps}");
    assert!(
        Seat::each(4).all(|seat| !game.state().hands[seat].boxed.contains(Share::UnionPacific))
    );
}

#[test]
fn swapping_union_pacific_for_itself_is_never_the_best_hint() {
    let record = parlour_framework::Record::parse(include_str!("../../guided-game.json")).unwrap();
    let game = Match::<UnionPacific>::open(&record).unwrap();
    assert!(record.moves[10].starts_with("swap"));
    let hints = game.position(10).unwrap().hints(&Stop::default()).unwrap();
    assert_ne!(hints[0].notation, "swap up");
}

#[test]
fn a_rival_that_builds_for_a_company_is_dealt_its_shares_more_often() {
    let mut game = after(4, 3).state().clone();
    let (viewer, rival) = (Seat::new(0), Seat::new(1));
    let invested = game.public.investors[rival].invested;
    let share = Share::ALL.into_iter().find(|&share| !invested.contains(share)).unwrap();
    game.public.investors[rival].backed = [share; 2].into_iter().collect();
    let (view, mut random) = (game.view(Some(viewer)), Random::seed_from_u64(0));
    let mut held = |reads_rivals: bool| {
        let deal = |_| {
            let deal = crate::bots::likely_deal(&view, reads_rivals, &mut random);
            assert_eq!((deal.audit(), &deal.view(Some(viewer))), (Ok(()), &view));
            f32::from(deal.hands[rival].shares[share])
        };
        (0..400).map(deal).sum::<f32>()
    };
    let (by_chance, by_deeds) = (held(false), held(true));
    assert!(by_deeds > 1.3 * by_chance, "{by_deeds} {by_chance}");
}

#[test]
fn a_deal_that_is_sampled_in_the_opening_has_its_dividends_in_their_packets() {
    let (view, mut random) =
        (after(0, 5).state().view(Some(Seat::new(0))), Random::seed_from_u64(0));
    // Enough for some to begin with a flush (U2.6).
    for _ in 0..5_000 {
        let mut deal = crate::bots::likely_deal(&view, true, &mut random);
        for seat in Seat::each(4) {
            let share = deal.hands[seat].shares.iter().next().unwrap();
            deal.apply(seat, Step::Open(share), &mut Silent(&mut random));
        }
        assert_eq!(deal.audit(), Ok(()));
    }
}

#[test]
fn medium_does_not_recall_what_the_others_took() {
    for seed in 0..10 {
        let game = after(40, seed).state().clone();
        let mut forgotten = game.clone();
        for known in &mut forgotten.public.investors {
            let up =
                |shares: Shares| shares.iter().filter(|share| share.company().is_none()).collect();
            (known.shown, known.surely_held) = (up(known.shown), up(known.surely_held));
        }
        let [first, second] = [game, forgotten]
            .map(|game| move_of(BotKind::Medium.bot().as_mut(), &game, &Stop::default()));
        assert_eq!(first, second);
    }
}
