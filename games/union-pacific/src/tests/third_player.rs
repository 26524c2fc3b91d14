//! The printed game for two, and what is known at the end of a game.

use parlour_framework::bots::BotKind;
use parlour_framework::simulate::{Entrant, Simulation};
use parlour_framework::{AnyMatch, Game, Match, Record, Setup};

use super::situation::*;
use crate::{Dividend, ENTRY, Options, UnionPacific};

/// Before the third dividend, with no Union Pacific share left. Each company on display has its
/// one starting train, so it pays the imaginary player 2 + 1.
fn before_the_end() -> Table {
    let mut table = begun(Table::setup(2).option("third_player", true));
    table.paid(2).display("bnl ms dm sfrb").up_pile(0).deck("dividend ww dividend");
    table
}

fn imaginary(table: &mut Table) -> (i32, Option<usize>) {
    let dummies = table.game().dummies();
    assert_eq!(dummies.len(), 1);
    (dummies[0].score, dummies[0].rank)
}

/// U10.5
#[test]
fn the_imaginary_player_is_paid_and_takes_a_place() {
    assert_eq!(imaginary(&mut before_the_end()), (0, None));
    // As sole holder of El Paso, with that many trains, seat 1 gets 9, 12 or 15 against 12.
    for (trains, ranks, place) in [(5, [2, 3], 1), (7, [1, 3], 1), (9, [1, 3], 2)] {
        let mut table = before_the_end();
        table.trains("eprg", trains).invested("eprg", &[1, 0]).build_and_take("deck");
        table.expect_ranks(&ranks);
        assert_eq!(imaginary(&mut table), (12, Some(place)));
    }
}

/// U10.6, U10.E5
#[test]
fn the_imaginary_player_holds_the_union_pacific_pile() {
    let mut table = before_the_end();
    table.up_pile(6).invested("up", &[4, 1]);
    assert_eq!(table.view(1).dividend_now().total(seat(1)), 12);
    table.build_and_take("deck").expect_scores(&[12, 9]);
    assert_eq!(imaginary(&mut table), (12 + 15, Some(1)));
}

/// U10.7
#[test]
fn the_option_needs_two_players_and_excludes_the_earlier_reading() {
    let options = Options { third_player: true, ..Options::default() };
    let refusal = |players, options| Setup::<UnionPacific>::new(players, options).unwrap_err();
    assert!(refusal(3, options.clone()).to_string().contains("third_player is for 2 players"));
    let both = Options { third_holder: true, ..options };
    assert!(refusal(2, both).to_string().ends_with("(U10.7)"));
}

#[test]
fn it_is_suggested_for_two_but_off_in_a_record_that_leaves_it_out() {
    assert_eq!(ENTRY.suggested_options(2)["third_player"], true);
    assert_eq!(ENTRY.suggested_options(3), ENTRY.default_options());
    assert!(ENTRY.offers_option("third_player", 2) && !ENTRY.offers_option("third_player", 3));
    assert!(!ENTRY.offers_option("third_holder", 2) && ENTRY.offers_option("map", 2));
    let game = Match::<UnionPacific>::open(&Record::new("union-pacific", 2)).unwrap();
    assert!(game.dummies().is_empty() && game.setup().options().final_dividend() == 4);
}

#[test]
fn a_simulation_counts_the_games_that_no_seat_wins() {
    let setup = Setup::<UnionPacific>::new(2, UnionPacific::suggested_options(2)).unwrap();
    let bots = [BotKind::Random; 2].map(Entrant::Bot);
    let report = Simulation::new(bots, 200).run(&setup, &|_| {}).unwrap();
    let seats: f64 = report.seats.iter().map(|seat| seat.win_rate).sum();
    let imaginary = report.dummies[0].results.win_rate;
    assert!(imaginary > 0.0 && (seats + imaginary - 1.0).abs() < 1e-9, "{report:?}");
}

#[test]
fn at_the_end_the_view_has_the_last_dividend_as_it_was_paid() {
    let text = include_str!("../../tests/faults/third-holder-finished.json");
    let game = Match::<UnionPacific>::open(&Record::parse(text).unwrap()).unwrap();
    for viewer in [None, Some(seat(1)), Some(seat(2))] {
        let sight = game.sight(viewer, None);
        let paid = Dividend::gather(sight.events.iter().map(|told| &told.event));
        assert_eq!(sight.view.dividend_now(), paid[2]);
        assert!(sight.view.seats().any(|seat| paid[2].total(seat) == 37));
    }
}

/// U9.5
#[test]
fn hands_are_shown_at_the_end_and_not_before() {
    let mut table = before_the_end();
    table.hand(2, "kcc kcc up");
    assert_eq!(table.view(1).shares_left(seat(2)), None);
    table.build_and_take("deck");
    assert_eq!(table.view(1).shares_left(seat(2)), Some(shares("kcc kcc up")));
    assert_eq!(table.view(2).shares_left(seat(1)), Some(shares("ww")));
}

#[test]
fn the_log_marks_a_track_draw_as_the_drawers_own() {
    let mut table = table(2);
    table.hand(1, "ww").play("invest ww card=plain");
    let draw = table.game().log(Some(seat(2)), None).pop().unwrap();
    assert!(draw.text.starts_with("Player 2 draws"), "{draw:?}");
    assert_eq!((draw.mover, draw.actor), (Some(seat(1)), Some(seat(2))));
}
