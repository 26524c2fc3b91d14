use parlour_framework::bots::{BotKind, Stop, whole_move};
use parlour_framework::simulate::{Entrant, Simulation};
use parlour_framework::{AnyMatch, Game, Match, Random, Record, Seat, Setup, Silent};
use rand::SeedableRng;

use super::levels::{Method, NO_HANDICAP, Opponent};
use super::model::Model;
use super::style::Style;
use crate::{Action, Brass, Options, Step};

/// A game of easy bots, stopped after that many moves.
fn game_after(players: usize, moves: usize) -> Match<Brass> {
    let mut game = Match::new(Setup::new(players, Options::default()).unwrap(), 3);
    for _ in 0..moves {
        let line = game.think(BotKind::Easy).unwrap()(&Stop::default()).unwrap();
        game.play_move(&line).unwrap();
    }
    game
}

fn move_of(kind: BotKind, state: &Brass, stop: &Stop) -> Vec<Step> {
    let mut random = Random::seed_from_u64(1);
    whole_move(state, state.board.mover(), kind.bot().as_mut(), &mut random, stop).unwrap()
}

#[test]
fn changing_hidden_cards_does_not_change_the_move() {
    for (players, moves) in [(4, 21), (2, 50)] {
        let state = game_after(players, moves).state().clone();
        let other =
            Brass::sample(&state.view(Some(state.board.mover())), &mut Random::seed_from_u64(2));
        assert_ne!(other.hands, state.hands);
        assert_ne!(other.deck, state.deck);
        for kind in [BotKind::Easy, BotKind::Medium, BotKind::Hard, BotKind::Expert] {
            let stop = Stop::default();
            assert_eq!(move_of(kind, &state, &stop), move_of(kind, &other, &stop), "{kind}");
        }
    }
}

#[test]
fn easy_beats_three_random_players_nine_times_in_ten() {
    let seats =
        [BotKind::Easy, BotKind::Random, BotKind::Random, BotKind::Random].map(Entrant::Bot);
    let setup = Setup::<Brass>::new(4, Options::default()).unwrap();
    let report = Simulation::new(seats, 20).run(&setup, &|_| {}).unwrap();
    assert!(report.bots[0].results.win_rate >= 0.9, "{report:?}");
}

#[test]
fn an_interrupted_bot_still_makes_a_legal_move() {
    let mut game = game_after(3, 30);
    let stop = Stop::default();
    stop.request();
    let line = game.think(BotKind::Hard).unwrap()(&stop).unwrap();
    game.play_move(&line).unwrap();
    assert_eq!(game.move_count(), 31);
}

#[test]
fn a_bot_can_finish_an_action_that_is_half_made() {
    let mut game = game_after(2, 6);
    game.play(Step::Action(Action::Scout)).unwrap();
    let steps = move_of(BotKind::Medium, game.state(), &Stop::default());
    assert_eq!(steps.iter().filter(|step| matches!(step, Step::Card(_))).count(), 3);
}

/// The VP that the first seat's flipped tiles of each style show, over some games without search.
fn built_by(style: Option<Style>) -> [u32; Style::ALL.len()] {
    let (mut random, mut built) = (Random::seed_from_u64(5), [0; Style::ALL.len()]);
    let setup = Setup::new(4, Options::default()).unwrap();
    for _ in 0..8 {
        let mut game = Brass::start(&setup, &mut Silent(&mut random));
        while let Some(seat) = game.deciding().first() {
            let style = style.filter(|_| seat == Seat::new(0));
            let mut bot =
                Opponent { model: Model::Expert, style, method: Method::Glance(NO_HANDICAP) };
            let steps = whole_move(&game, seat, &mut bot, &mut random, &Stop::default()).unwrap();
            game.make(steps.strip_suffix(&[Step::EndTurn]).unwrap_or(&steps), &mut random);
        }
        let board = &game.board;
        for (_, tile) in board.tiles_in(board.flipped & board.players[0].tiles) {
            for style in Style::ALL.into_iter().filter(|style| style.industry() == tile.industry) {
                built[style] += u32::from(tile.face().vp);
            }
        }
    }
    built
}

#[test]
fn each_specialist_builds_more_of_its_industry_than_any_other_player() {
    let (plain, built) = (built_by(None), Style::ALL.map(|style| built_by(Some(style))));
    for style in Style::ALL {
        let others = Style::ALL.into_iter().filter(|&other| other != style);
        let most = others.map(|other| built[other][style]).fold(plain[style], u32::max);
        assert!(built[style][style] > most, "{style}: {built:?}, plain {plain:?}");
    }
}

#[test]
fn hints_are_three_legal_moves_that_differ_in_more_than_the_card() {
    let game = game_after(4, 40);
    let hints = game.position(40).unwrap().hints(&Stop::default()).unwrap();
    let mut deeds: Vec<_> = hints.iter().map(|hint| hint.notation.split(" card=").next()).collect();
    deeds.sort();
    deeds.dedup();
    assert_eq!(deeds.len(), 3);
    for hint in &hints {
        game.clone().play_move(&hint.notation).unwrap();
        assert!(!hint.words.is_empty() && !hint.words.contains(" · "), "{hint:?}");
    }
}

#[test]
fn passing_in_the_rail_era_is_judged_a_loss() {
    let mut game = game_after(4, 70);
    let card = game.state().position().hand.iter().next().unwrap();
    game.play_move(&format!("pass card={card}")).unwrap();
    let verdict = game.position(70).unwrap().judge(&Stop::default()).unwrap();
    assert!(verdict.loss > 2.0 && !verdict.best.starts_with("pass"), "{verdict:?}");
}

#[test]
fn two_players_leads_cancel_out() {
    let cases = include_str!("../../tests/cases.jsonl");
    let case: serde_json::Value = serde_json::from_str(cases.lines().next().unwrap()).unwrap();
    let game = Match::<Brass>::open(&Record::from_value(case["record"].clone()).unwrap()).unwrap();
    // The last move of one player's turn, and the first of the other's.
    for last in [15, 43] {
        assert_ne!(game.moves()[last].seat, game.moves()[last + 1].seat);
        let judge = |at| game.position(at).unwrap().judge(&Stop::default()).unwrap();
        let (mine, theirs) = (judge(last), judge(last + 1));
        let sum = mine.prospects + theirs.prospects + theirs.loss;
        // Neither knows the other's hand, so they need not agree exactly.
        assert!(sum.abs() < 15.0, "{mine:?} {theirs:?}");
    }
}
