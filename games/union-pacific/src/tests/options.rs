//! The two-player option and the designer's changes.

use parlour_framework::{AnyMatch, Game, Match, Record, Setup};
use serde_json::json;

use super::setup::dividend_places;
use super::situation::*;
use crate::{Company, Event, Options, Share, Step, Track, UnionPacific};

/// Two players before the third dividend.
fn with_third_holder() -> Table {
    let mut table = begun(Table::setup(2).option("third_holder", true));
    table.paid(2).display("bnl ms dm sfrb");
    table
}

#[track_caller]
fn third_dividend_pays(invested: [usize; 2], imaginary: usize, payouts: [i32; 2]) {
    with_third_holder()
        .trains("eprg", 9)
        .invested("eprg", &invested)
        .deck(&format!("dividend ww {} dividend", "eprg ".repeat(imaginary)))
        .build_and_take("deck")
        .expect_scores(&payouts);
}

/// Seat 2's turn begins with every white space full.
fn with_white_dead(deck: &str, discards: &str) -> Table {
    let mut table = begun(Table::setup(2).option("dead_track_exchange", true));
    table.arrange(|game| {
        let (map, rails) = (game.public.options.map(), &mut game.public.rails);
        for section in map.of_track(Track::White).iter() {
            for company in [Company::ElPaso, Company::Billings] {
                if !rails.full().contains(section) && !rails.occupants(section).contains(company) {
                    rails.place(map, company, section);
                }
            }
        }
    });
    table
        .cards(2, "white plain wild")
        .track_piles(deck, discards)
        .hand(1, "ww")
        .play("invest ww card=plain");
    table
}

#[test]
fn the_third_holder_needs_exactly_two_players() {
    let options = Options { third_holder: true, ..Options::default() };
    assert!(Setup::<UnionPacific>::new(3, options).unwrap_err().to_string().ends_with("(U10)"));
}

/// U10.1
#[test]
fn the_third_dividend_is_the_last() {
    with_third_holder().dividend().expect_ranks(&[1, 1]);
}

/// U10.2
#[test]
fn the_deck_and_the_display_are_a_holder_at_the_third_dividend_only() {
    let pays = |paid, scores: [i32; 2]| {
        let mut table = with_third_holder();
        table
            .paid(paid)
            .invested("ms", &[1, 0])
            .deck("dividend ww ms dividend")
            .build_and_take("deck")
            .expect_scores(&scores);
    };
    pays(1, [2 + 1, 0]);
    pays(2, [1, 0]);
}

/// U10.3
#[test]
fn a_fourth_dividend_card_is_set_aside_unpaid() {
    assert_eq!(dividend_places(Table::setup(2).option("third_holder", true).deal()).0.len(), 4);
    let mut table = with_third_holder();
    table
        .invested("up", &[1, 0])
        .deck("dividend dividend kcc")
        .build_and_take("deck")
        .expect_hand(1, "kcc")
        .expect_scores(&[15, 0]);
}

/// U10.4
#[test]
fn the_imaginary_holding_leaves_out_the_replacement_the_hands_and_the_box() {
    with_third_holder()
        .invested("kcc", &[0, 1])
        .hand(1, "kcc")
        .arrange(|game| game.hands[0].boxed = shares("kcc"))
        .deck("dividend kcc dividend")
        .build_and_take("deck")
        .expect_scores(&[0, 2 + 1]);
}

/// U10.5, U10.E1, U10.E2, U10.E3, U10.E4
#[test]
fn the_imaginary_player_ranks_ties_and_denies_sole_ownership() {
    third_dividend_pays([3, 1], 2, [10, 0]);
    third_dividend_pays([2, 0], 4, [5, 0]);
    third_dividend_pays([2, 1], 2, [7, 0]);
    third_dividend_pays([2, 0], 0, [15, 0]);
}

/// U10.7
#[test]
fn the_third_holder_has_no_union_pacific_shares_and_no_place() {
    with_third_holder().dividend().expect_scores(&[0, 0]).expect_ranks(&[1, 1]);
    with_third_holder().invested("up", &[1, 2]).dividend().expect_scores(&[12, 15]);
}

/// U11.1
#[test]
fn the_second_edition_has_no_dividend_card_in_the_last_six() {
    let deal = |seed| {
        dividend_places(Table::setup(6).option("deck_layout", "second_edition").seed(seed).deal())
    };
    assert_eq!((0..100).map(deal).map(|(places, size)| size - places[3]).min(), Some(6));
}

/// U11.2
#[test]
fn five_company_shares_may_be_dealt() {
    let top = "eprg eprg bnl ms ww   kcc kcc dm dm esl";
    Table::setup(2)
        .option("starting_shares", 5)
        .stack("shares", top)
        .deal()
        .expect_hand(2, "kcc kcc dm dm esl up");
}

/// U11.3
#[test]
fn union_pacific_may_be_had_by_swap_only() {
    begun(Table::setup(2).option("up_by_swap_only", true))
        .refuses(&format!("{} take=up", BUILD[0]), "U11.3")
        .build_and_take("ms")
        .play("swap ms")
        .expect_hand(1, "up");
}

/// U11.4
#[test]
fn dead_cards_are_shown_and_exchanged_before_the_draw() {
    let mut table = with_white_dead("white black dashed dashed dashed", "");
    table
        .refuses("build mrr chicago-detroit card=wild take=deck", "U11.4")
        .refuses("exchange wild", "never dead (U11.4)")
        .refuses("exchange plain", "still an empty space")
        .play("exchange white; exchange white");
    assert!(
        table.events(1).contains(&Event::Exchanged { seat: seat(2), card: Track::White.card() })
    );
    assert_eq!(table.game().steps(), [Step::Draw], "the choice is offered whatever the hand holds");
    table.play("draw").refuses("draw", "U11.4");
    assert_eq!(
        (table.view(2).track_cards(), table.view(2).track_discards()),
        (cards("plain wild black dashed"), cards("plain"))
    );
}

/// U11.4
#[test]
fn an_exchange_needs_the_option_a_dead_type_and_two_cards_to_draw() {
    table(2).refuses("exchange white", "without the exchange");
    begun(Table::setup(2).option("dead_track_exchange", true))
        .refuses("exchange white", "No exchange is on offer");
    with_white_dead("", "").refuses("exchange white", "No exchange is on offer");
    let mut table = with_white_dead("black", "");
    table.play("exchange white").refuses("draw", "No exchange is on offer");
    assert_eq!(table.view(2).track_cards(), cards("plain wild black plain"));
}

/// U11.5
#[test]
fn the_even_layout_has_five_buffers_and_gives_odd_shares_to_the_lowest_packets() {
    // Three players with five shares each leave 79 shares: 30 in buffers, and 12, 12, 12 and 13.
    let mut setup = Table::setup(3).option("deck_layout", "even").option("starting_shares", 5);
    for _ in 0..4 {
        setup = setup.stack("packets", "dividend");
    }
    let mut table = setup.deal();
    let view = table.clone().play("open up; open up; open up").view(1);
    let sizes: Vec<_> = view.packets().iter().map(|packet| packet.shares).collect();
    assert_eq!(sizes, [6, 12, 6, 12, 6, 12, 6, 13, 6]);
    assert_eq!(table.game().record().shuffles["packets"].len(), 4);
    assert_eq!(dividend_places(table), (vec![7, 26, 45, 64], 83));
}

/// U11.10
#[test]
fn the_spaced_layout_has_four_buffers_and_none_at_the_bottom() {
    // Three players leave 82 shares: 24 in buffers, and 14, 14, 15 and 15.
    let mut table = Table::setup(3).option("deck_layout", "spaced").deal();
    let view = table.play("open up; open up; open up").view(1);
    let packets: Vec<_> = view.packets().iter().map(|it| (it.shares, it.dividends)).collect();
    assert_eq!(packets, [(6, 0), (14, 1), (6, 0), (14, 1), (6, 0), (15, 1), (6, 0), (15, 1)]);
}

/// U11.9
#[test]
fn open_money_is_shown_throughout() {
    let mut table = begun(Table::setup(2).option("open_money", true));
    table.invested("eprg", &[1, 0]).dividend();
    assert!(table.state().scores_are_open());
    assert_eq!(table.view(2).money(seat(1)), Some(4));
}

#[test]
fn the_presets_are_the_two_editions() {
    let options = |preset: usize| {
        let mut record = Record::new("union-pacific", 4);
        for &(key, typed) in UnionPacific::INFO.presets[preset].values {
            record
                .setup
                .insert(key.into(), UnionPacific::INFO.option(key).unwrap().parse(typed).unwrap());
        }
        Match::<UnionPacific>::open(&record).unwrap().setup().options().clone()
    };
    assert_eq!(options(0), Options::default());
    let second = json!({"deck_layout": "second_edition", "starting_shares": 5, "up_by_swap_only": true, "dead_track_exchange": true});
    assert_eq!(options(1), serde_json::from_value(second).unwrap());
}

#[test]
fn a_preview_estimates_the_imaginary_holding_from_public_knowledge() {
    let mut table = Table::setup(2).option("third_holder", true).deal();
    table.play("open up; open up");
    assert_eq!(table.view(1).settlement(Share::ElPaso).imaginary, 0);
    // Only seat 2's four dealt shares are unseen and not in the deck.
    let view = table.paid(2).view(1);
    let most = view.unseen()[Share::ElPaso] + view.public.displayed()[Share::ElPaso];
    assert!((most - 1..=most).contains(&view.settlement(Share::ElPaso).imaginary));
}
