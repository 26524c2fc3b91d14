//! Dividends, with the rules' worked examples.

use parlour_framework::Game;

use super::situation::*;
use crate::{Company, Dividend, Event, Share, prizes, up_payouts};

#[track_caller]
fn company_pays(company: &str, trains: u8, invested: &[usize], payouts: &[i32]) {
    table(invested.len())
        .trains(company, trains)
        .invested(company, invested)
        .dividend()
        .expect_scores(payouts);
}

#[track_caller]
fn union_pacific_pays(dividend: u8, invested: &[usize], payouts: &[i32]) {
    table(invested.len())
        .paid(dividend - 1)
        .invested("up", invested)
        .dividend()
        .expect_scores(payouts);
}

/// U7.1
#[test]
fn the_first_prize_is_the_trains_and_one_and_the_second_half_of_that() {
    assert_eq!([1, 2, 6, 9, 23].map(prizes), [[2, 1], [3, 1], [7, 3], [10, 5], [24, 12]]);
}

/// U7.2, U7.E9
#[test]
fn a_company_without_holders_pays_nothing() {
    company_pays("eprg", 9, &[0, 0, 0, 0], &[0, 0, 0, 0]);
}

/// U7.3, U7.E1
#[test]
fn the_two_largest_holders_get_the_prizes() {
    company_pays("eprg", 6, &[4, 2, 1, 0], &[7, 3, 0, 0]);
}

/// U7.4, U7.E2, U7.E7
#[test]
fn a_sole_holder_gets_both_prizes() {
    company_pays("eprg", 6, &[0, 1, 0, 0], &[0, 10, 0, 0]);
    company_pays("eprg", 2, &[1, 0, 0, 0], &[4, 0, 0, 0]);
}

/// U7.5, U7.E3, U7.E4
#[test]
fn holders_tied_at_the_top_split_both_prizes() {
    company_pays("eprg", 6, &[3, 3, 1, 0], &[5, 5, 0, 0]);
    company_pays("eprg", 6, &[2, 2, 2, 1], &[3, 3, 3, 0]);
}

/// U7.6, U7.E5, U7.E6, U7.E8
#[test]
fn holders_tied_behind_the_leader_split_the_second_prize() {
    company_pays("eprg", 6, &[4, 2, 2, 1], &[7, 1, 1, 0]);
    company_pays("bnl", 1, &[2, 1, 1, 0], &[2, 0, 0, 0]);
    company_pays("eprg", 23, &[5, 4, 4, 4], &[24, 4, 4, 4]);
}

/// U7.7
#[test]
fn a_dividend_changes_only_money() {
    let after = |deck| {
        let mut table = table(3);
        table
            .invested("eprg", &[1, 2, 0])
            .deck(deck)
            .build_and_take("deck")
            .play("keep")
            .expect_to_move(2);
        table.state().clone()
    };
    let (mut paid, unpaid) = (after("dividend ww dividend"), after("ww dividend"));
    assert_eq!([1, 2].map(|number| paid.score(seat(number))), [1, 3]);
    paid.public.investors.iter_mut().for_each(|investor| investor.money = 0);
    (paid.public.dividend_cards, paid.public.dividends_paid) = (0, 0);
    assert_eq!(paid, unpaid);
}

/// U8.1, U8.E1
#[test]
fn union_pacific_pays_by_its_table() {
    let rows = [[0; 6], [10, 8, 6, 4, 2, 0], [15, 12, 9, 6, 3, 0], [20, 16, 12, 8, 4, 0]];
    assert_eq!([1, 2, 3, 4].map(up_payouts), rows);
    union_pacific_pays(1, &[3, 1, 0], &[0, 0, 0]);
    union_pacific_pays(4, &[1, 2, 3, 4, 5, 6], &[0, 4, 8, 12, 16, 20]);
}

/// U8.2, U8.E3, U8.E4, U8.E6
#[test]
fn tied_union_pacific_holders_split_the_places_that_they_fill() {
    union_pacific_pays(3, &[4, 4, 2, 1], &[13, 13, 9, 6]);
    union_pacific_pays(4, &[6, 3, 3, 3, 1, 1], &[20, 12, 12, 12, 2, 2]);
    union_pacific_pays(2, &[1, 1, 1, 1, 1, 1], &[5, 5, 5, 5, 5, 5]);
}

/// U8.3, U8.E2, U8.E5
#[test]
fn unfilled_union_pacific_places_are_not_paid() {
    union_pacific_pays(2, &[5, 3, 2, 1, 0], &[10, 8, 6, 4, 0]);
    union_pacific_pays(3, &[0, 2, 0], &[0, 15, 0]);
}

/// U8.E7, with Cy in seat 1, Ann in seat 2 and Ben in seat 3.
#[test]
fn two_dividend_cards_in_a_row_are_two_dividends() {
    let mut table = table(3);
    table
        .paid(1)
        .trains("kcc", 4)
        .invested("kcc", &[0, 1, 0])
        .invested("up", &[0, 1, 2])
        .deck("dividend dividend esl dividend")
        .build_and_take("deck")
        .expect_hand(1, "esl")
        .expect_scores(&[0, 34, 25])
        .allows("swap esl");
    let sheets = Dividend::gather(&table.events(1));
    let totals: Vec<_> = sheets
        .iter()
        .map(|sheet| (sheet.number, sheet.total(seat(2)), sheet.total(seat(3))))
        .collect();
    assert_eq!(totals, [(2, 7 + 8, 10), (3, 7 + 12, 15)]);
}

#[test]
fn a_sheet_explains_each_kind_of_tie() {
    let names = ["Ann", "Ben", "Cy"].map(String::from);
    for (invested, sentence) in [
        ([0, 1, 0], "Ben is the sole holder and gets both prizes, $10M."),
        ([3, 3, 1], "Ann and Ben tie for first and split $7M + $3M: $5M each."),
        (
            [2, 4, 2],
            "Ben is first and gets $7M. Ann and Cy tie for second and split $3M: $1M each.",
        ),
        ([0, 0, 0], "No player has invested in it."),
    ] {
        let view = table(3).trains("eprg", 6).invested("eprg", &invested).view(1);
        assert_eq!(view.settlement(Share::ElPaso).explain(&names), sentence);
    }
}

#[test]
fn a_hint_says_what_a_move_gains() {
    let mut table = table(2);
    let view = table
        .hand(1, "eprg eprg")
        .trains("eprg", 6)
        .invested("eprg", &[0, 1])
        .invested("ww", &[1, 0])
        .view(1);
    let effects = |events: Vec<Event>| crate::UnionPacific::effects(&view, seat(1), &events, &[]);
    assert_eq!(
        effects(table.clone().play("invest eprg,eprg card=plain").events(1)),
        ["first in El Paso & Rio Grande with 2: $7M more a dividend"]
    );
    assert_eq!(effects(table.clone().build_and_take("deck").events(1))[1], "draws a share blind");
    assert_eq!(view.trains_placed(Company::Wyoming), 1);
    assert_eq!(
        effects(table.build_and_take("ms").events(1))[0],
        "raises Wyoming & Western to $3M and $1M: $1M more a dividend"
    );
}
