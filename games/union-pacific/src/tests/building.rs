//! Building, taking a share, and swapping.

use super::situation::*;
use crate::{Company, Event, Phase, Step, TrackCard};

/// U5.1, U5.4
#[test]
fn any_company_may_be_built_with_a_card_from_hand() {
    let mut table = table(2);
    table.refuses("build ms jacksonville-atlanta card=wild take=deck", "U5.1");
    let view = table.play("build ms jacksonville-atlanta card=black take=deck").view(2);
    assert!(view.network(Company::Miami).contains(section(view.map(), "jacksonville-atlanta")));
    assert_eq!((view.trains_left(Company::Miami), view.track_discards()), (15, cards("black")));
}

/// U5.2, U5.2a
#[test]
fn the_card_shows_the_track_type_or_is_wild() {
    table(2)
        .cards(1, "plain black wild wild")
        .refuses("build ms jacksonville-atlanta card=plain take=deck", "U5.2a")
        .allows("build ms jacksonville-atlanta card=black take=deck")
        .allows("build ms jacksonville-atlanta card=wild take=deck");
}

/// U5.2a
#[test]
fn a_card_is_asked_for_only_when_two_kinds_fit() {
    for (hand, asked) in [("black black plain", false), ("wild plain", false), ("black wild", true)]
    {
        let mut table = table(2);
        let section = section(table.view(1).map(), "jacksonville-atlanta");
        table.cards(1, hand).game().play(Step::Section(section)).unwrap();
        table.game().play(Step::Company(Company::Miami)).unwrap();
        assert_eq!(table.view(1).phase() == Phase::Act, asked);
        assert_eq!(
            table.game().steps() == [TrackCard::Black, TrackCard::Wild].map(Step::Card),
            asked
        );
    }
}

/// U5.2b
#[test]
fn not_even_a_wild_card_builds_on_a_forbidden_track() {
    table(2)
        .cards(1, "dashed wild")
        .refuses("build kcc chicago-kansas_city card=dashed take=deck", "U5.2b")
        .refuses("build kcc chicago-kansas_city card=wild take=deck", "U5.2b");
}

/// U5.2c
#[test]
fn the_section_needs_an_empty_space() {
    table(2)
        .placed("dm", "casper-denver")
        .allows("build ww casper-denver card=white take=deck")
        .placed("eprg", "denver-albuquerque casper-denver")
        .refuses("build ww casper-denver card=white take=deck", "U5.2c");
}

/// U5.2d
#[test]
fn a_company_has_one_train_on_a_section() {
    table(2).refuses("build kcc st_louis-kansas_city card=black take=deck", "U5.2d");
}

/// U5.2e
#[test]
fn the_section_touches_the_main_station_or_the_companys_own_trains() {
    table(2)
        .allows("build kcc kansas_city-dallas card=black take=deck")
        .allows("build kcc memphis-st_louis card=black take=deck")
        .placed("sfrb", "sioux_falls-kansas_city st_louis-kansas_city memphis-st_louis")
        .refuses("build kcc atlanta-memphis card=black take=deck", "U5.2e");
}

/// U5.2f
#[test]
fn the_company_needs_a_train_in_stock() {
    let six =
        "casper-denver casper-rapid_city denver-albuquerque albuquerque-amarillo amarillo-dallas";
    table(2)
        .placed("ww", six)
        .allows("build ww dallas-laredo card=white take=deck")
        .placed("ww", "salt_lake_city-boise")
        .refuses("build ww dallas-laredo card=white take=deck", "U5.2f");
}

/// U5.3
#[test]
fn forks_loops_rival_stations_and_a_rivals_last_space_are_all_allowed() {
    let mut table = table(2);
    table
        .placed("ww", "casper-denver casper-rapid_city")
        .allows("build ww denver-salt_lake_city card=white take=deck")
        .placed(
            "sfrb",
            "chicago-minneapolis chicago-st_louis chicago-kansas_city sioux_falls-kansas_city",
        )
        .placed("bnl", "chicago-minneapolis chicago-st_louis chicago-kansas_city")
        .placed("dm", "chicago-minneapolis chicago-detroit")
        .placed("esl", "chicago-minneapolis");
    assert_eq!(table.view(1).frontier(Company::Marquette).len(), 1);
    table.play("build sfrb chicago-detroit card=dashed take=deck");
    assert!(table.view(1).frontier(Company::Marquette).is_empty());
}

/// U5.5
#[test]
fn one_share_is_taken_from_the_display_the_deck_or_the_union_pacific_pile() {
    table(2).build_and_take("ms").expect_hand(1, "ms");
    table(2).deck("kcc dividend").build_and_take("deck").expect_hand(1, "kcc");
    assert_eq!(table(2).build_and_take("up").expect_hand(1, "up").view(2).up_pile(), 17);
    table(2).refuses(&format!("{} take=ww", BUILD[0]), "U5.5").refuses(BUILD[0], "lacks take=");
}

/// U5.6, U11.7
#[test]
fn the_gap_in_the_display_is_filled_before_the_swap() {
    table(2)
        .deck("kcc dividend")
        .build_and_take("bnl")
        .expect_display("eprg kcc ms dm")
        .allows("swap bnl");
}

/// U5.7
#[test]
fn the_card_after_a_dividend_card_goes_where_that_was_headed() {
    let deck = "dividend dividend kcc ww dividend";
    table(2)
        .deck(deck)
        .build_and_take("deck")
        .expect_hand(1, "kcc")
        .expect_display("eprg bnl ms dm");
    table(2).deck(deck).build_and_take("ms").expect_hand(1, "ms").expect_display("eprg bnl kcc dm");
}

/// U5.7
#[test]
fn an_exhausted_deck_leaves_the_hand_or_the_display_without() {
    table(2)
        .paid(3)
        .deck("dividend")
        .build_and_take("deck")
        .expect_hand(1, "")
        .expect_ranks(&[1, 1]);
    table(2).paid(3).deck("dividend").build_and_take("ms").expect_display("eprg bnl dm");
}

/// U5.8
#[test]
fn four_of_one_company_are_flushed_as_often_as_needed() {
    let mut table = table(2);
    table
        .display("eprg eprg ms eprg")
        .deck("eprg  bnl bnl dividend bnl bnl  ww ww ww kcc  dividend")
        .build_and_take("ms")
        .expect_display("ww ww ww kcc");
    assert_eq!(table.view(2).flushed(), shares("eprg eprg eprg eprg bnl bnl bnl bnl"));
    assert_eq!(table.view(2).dividends_paid(), 1);
}

/// U5.8
#[test]
fn no_flush_begins_after_the_final_dividend_card_but_one_under_way_is_finished() {
    let flush = |deck, display| {
        _ = table(2)
            .paid(3)
            .display("ms ms ms dm")
            .deck(deck)
            .build_and_take("dm")
            .expect_display(display)
    };
    flush("dividend ms ww ww ww kcc", "ms ms ms ms");
    flush("ms ww dividend ww ww kcc bnl", "ww ww ww kcc");
    flush("ms ww dividend ww ww ww bnl", "ww ww ww ww");
}

/// U5.9
#[test]
fn the_train_just_placed_counts_and_the_dividend_comes_after_the_share() {
    let mut table = table(2);
    table.invested("ww", &[0, 1]).dividend().expect_scores(&[0, 3 + 1]);
    let events = table.events(1);
    let took = events.iter().position(|event| matches!(event, Event::Took { .. })).unwrap();
    assert!(took < events.iter().position(|event| matches!(event, Event::Settled(_))).unwrap());
}

/// U5.9
#[test]
fn there_is_no_swap_after_the_final_dividend() {
    table(2).paid(2).dividend().allows("swap ww");
    table(2).paid(3).dividend().refuses("swap ww", "over").refuses("keep", "over");
}

/// U5.10
#[test]
fn a_share_from_hand_may_be_boxed_for_one_of_union_pacific() {
    let mut table = table(2);
    table.hand(1, "kcc").build_and_take("ms").refuses(&format!("{} take=deck", BUILD[1]), "U5.10");
    table
        .allows("keep")
        .allows("swap kcc")
        .refuses("swap bnl", "U5.10")
        .play("swap ms")
        .expect_hand(1, "kcc up");
    assert_eq!((table.view(1).boxed_shares(), table.view(1).up_pile()), (shares("ms"), 17));
}

/// U5.10
#[test]
fn taking_and_swapping_gains_two() {
    table(2).hand(1, "kcc").build_and_take("up").play("swap kcc").expect_hand(1, "up up");
}

/// U5.11
#[test]
fn there_is_one_swap_a_turn_even_of_union_pacific_for_itself() {
    let mut table = table(2);
    table
        .hand(1, "up")
        .build_and_take("ms")
        .play("swap up")
        .expect_hand(1, "ms up")
        .refuses("swap ms", "U5.11");
    assert_eq!(table.expect_to_move(2).view(1).up_pile(), 17);
}

#[test]
fn a_company_or_a_section_that_cannot_be_picked_says_why() {
    let mut table = table(2);
    table.trains("ww", 7).cards(1, "plain dashed");
    let on = |id| Step::Section(section(crate::Map::built_in(), id));
    for (step, reason) in [
        (Step::Company(Company::Wyoming), "Wyoming & Western has no train left (U5.2f)"),
        (
            Step::Company(Company::KansasCity),
            "None of your track cards fits a section that Kansas City Central can build on (U5.2a)",
        ),
        (on("phoenix-el_paso"), "Phoenix–El Paso has no empty space (U5.2c)"),
        (
            on("seattle-portland"),
            "No company that could build on Seattle–Portland has reached it (U5.2e)",
        ),
        (
            on("el_paso-dallas"),
            "That is black track, and you hold neither a black card nor a wild one (U5.2a)",
        ),
    ] {
        assert_eq!(table.game().play(step).unwrap_err().to_string(), reason);
    }
}
