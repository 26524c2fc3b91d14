//! The components, the setup and the share deck.

use parlour_framework::{AnyMatch, Bits, Game, Kind, Silent, rand::SeedableRng};

use super::situation::*;
use crate::components::{COMPONENTS, DeckCard};
use crate::{Company, Event, Map, Phase, Share, Step, Track, UnionPacific};

/// Where the dividend cards lie once the display is out, counted from 1, and the deck's size.
pub fn dividend_places(mut table: Table) -> (Vec<usize>, usize) {
    table.play(&"open up;".repeat(table.state().players()));
    let deck = &table.state().share_deck;
    ((1..=deck.len()).filter(|place| deck[place - 1] == DeckCard::Dividend).collect(), deck.len())
}

/// U1.1
#[test]
fn the_map_has_forty_cities_and_sections_of_one_to_four_spaces() {
    let map = Map::built_in();
    assert_eq!(map.cities().count(), 40);
    let sections = || map.sections().map(|section| map.section(section));
    assert!(sections().all(|section| (1..=4).contains(&section.spaces)));
    let of = |track| sections().filter(move |section| section.track == track);
    assert_eq!(Track::ALL.map(|track| of(track).count()), [28, 16, 12, 13]);
    assert_eq!(
        Track::ALL.map(|track| of(track).map(|section| section.spaces).sum::<u8>()),
        [51, 33, 26, 22]
    );
}

/// U1.1
#[test]
fn one_train_links_both_cities_of_a_wide_section() {
    table(2)
        .placed("eprg", "el_paso-laredo")
        .allows("build eprg laredo-houston card=plain take=deck");
}

/// U1.2: the code against the table in the rules.
#[test]
fn the_companies_are_those_of_the_rules() {
    let map = Map::built_in();
    for company in Company::all() {
        let (share, home) = (company.share(), &map.city(map.home(company)).name);
        let tracks = parlour_framework::text::join(map.tracks(company).iter(), ", ");
        let (name, colour, trains, count) =
            (share.name(), share.colour(), company.trains(), share.count());
        let row =
            format!("| {company} | {name} | {colour} | {trains} | {count} | {home} | {tracks} |");
        assert!(UnionPacific::INFO.docs.rules.contains(&row), "{row}");
    }
}

/// U1.3
#[test]
fn union_pacific_has_twenty_shares_and_cannot_be_built() {
    assert_eq!(Share::UnionPacific.count(), 20);
    table(2).refuses("build up seattle-portland card=plain take=deck", "is not a company");
}

/// U1.4
#[test]
fn there_are_forty_track_cards() {
    let all = [
        "plain ".repeat(14),
        "dashed ".repeat(9),
        "black ".repeat(7),
        "white ".repeat(6),
        "wild ".repeat(4),
    ];
    assert_eq!(COMPONENTS.all_track_cards(), cards(&all.concat()));
}

/// U1.5
#[test]
fn a_dividend_is_numbered_by_when_it_comes() {
    assert_eq!(dividend_places(Table::new(4)).0.len(), 4);
    assert!(table(2).paid(2).dividend().events(2).contains(&Event::DividendCard { number: 3 }));
}

/// U1.6
#[test]
fn only_invested_shares_earn_and_they_never_move_again() {
    table(2)
        .hand(2, "eprg eprg eprg")
        .invested("eprg", &[1, 0])
        .dividend()
        .expect_scores(&[4, 0])
        .refuses("swap eprg", "U5.10");
}

/// U1.7
#[test]
fn players_start_with_no_money_and_need_none() {
    table(3)
        .expect_scores(&[0, 0, 0])
        .build_and_take("up")
        .play("swap up")
        .expect_scores(&[0, 0, 0]);
}

/// U1.8
#[test]
fn a_card_lost_from_its_place_is_noticed() {
    let mut table = Table::new(3);
    assert_eq!(table.play("open up; open up; open up").state().audit(), Ok(()));
    let losses: [fn(&mut UnionPacific); 4] = [
        |game| _ = game.track_deck.draw(),
        |game| _ = game.share_deck.draw(),
        |game| game.public.display[0] = None,
        |game| game.public.up_pile -= 1,
    ];
    for loss in losses {
        assert!(table.clone().arrange(loss).state().audit().unwrap_err().contains("lost"));
    }
}

/// U2.1
#[test]
fn eleven_trains_start_on_the_map_and_come_out_of_stock() {
    let view = Table::new(2).view(1);
    assert_eq!(
        Company::ALL.map(|company| view.trains_placed(company)),
        [2, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    );
    assert_eq!(
        Company::ALL.map(|company| view.trains_left(company)),
        [21, 18, 16, 13, 12, 10, 9, 8, 7, 6]
    );
    assert_eq!(
        view.occupants(section(view.map(), "jacksonville-miami")),
        Bits::only(Company::Miami)
    );
}

/// U2.2, U2.3, U2.4
#[test]
fn each_player_is_dealt_three_track_cards_four_shares_and_one_of_union_pacific() {
    let mut table = Table::setup(2)
        .stack("tracks", "wild plain plain black white dashed")
        .stack("shares", "eprg eprg bnl ms ww kcc kcc dm")
        .deal();
    table.expect_hand(1, "eprg eprg bnl ms up").expect_hand(2, "ww kcc kcc dm up");
    assert_eq!(table.view(1).track_cards(), cards("wild plain plain"));
    assert_eq!(table.view(2).track_cards(), cards("black white dashed"));
}

/// U2.5
#[test]
fn opening_picks_stay_sealed_until_the_last_and_come_before_the_display() {
    let mut table = Table::setup(2).stack("shares", "eprg eprg bnl ms ww kcc kcc dm").deal();
    table.refuses("open ww", "U2.5").refuses("invest eprg card=plain", "U2.5").play("open eprg");
    assert_eq!(table.events(2), [Event::Picked { seat: seat(1), share: None }]);
    assert_eq!(table.view(2).invested(seat(1)), shares(""));
    table.expect_display("").play("open up").refuses("open bnl", "U2.5");
    assert_eq!(
        [1, 2].map(|number| table.view(2).invested(seat(number))),
        [shares("eprg"), shares("up")]
    );
}

/// U2.5
#[test]
fn the_opening_picks_may_be_made_in_any_order() {
    let mut game = Table::new(3).state().clone();
    let (step, mut random) = (Step::Open(Share::UnionPacific), SeedableRng::seed_from_u64(0));
    for number in [3, 1, 2] {
        assert_eq!((game.public.phase, game.check(seat(number), step)), (Phase::Opening, Ok(())));
        game.apply(seat(number), step, &mut Silent(&mut random));
        assert!(game.check(seat(number), step).is_err());
    }
    assert_eq!((game.public.phase, game.public.turn), (Phase::Act, seat(1)));
}

/// U2.6, U2.7, U11.8
#[test]
fn a_first_display_of_one_company_is_boxed_before_the_deck_is_built() {
    let top =
        "ms ms ms ms dm dm dm dm   eprg eprg eprg eprg   bnl bnl bnl bnl   ww kcc ww esl   mrr";
    let mut table = Table::setup(2).stack("shares", top).deal();
    table.play("open up; open up").expect_display("ww kcc ww esl");
    assert_eq!(table.view(1).flushed(), shares("eprg eprg eprg eprg bnl bnl bnl bnl"));
    assert_eq!((table.view(1).share_deck_size(), table.view(1).safe_cards()), (82, 6));
    assert_eq!(table.state().share_deck[0], DeckCard::Marquette);
}

/// U2.6
#[test]
fn flushes_that_use_up_every_share_leave_a_game_that_ends() {
    let fours =
        [("eprg", 16), ("bnl", 12), ("ms", 12), ("dm", 8), ("sfrb", 8), ("umr", 8), ("esl", 4)];
    let dealt = "eprg eprg bnl bnl bnl dm dm sfrb esl esl esl ".to_owned()
        + &"kcc ".repeat(7)
        + &"mrr ww ".repeat(6);
    let top = dealt + &fours.map(|(id, count)| format!("{id} ").repeat(count)).concat();
    let mut table = Table::setup(6).option("starting_shares", 5).stack("shares", &top).deal();
    table.play(&"open up;".repeat(6)).expect_display("");
    assert_eq!(table.state().audit(), Ok(()));
    table.cards(1, "white white white white").build_and_take("deck").expect_ranks(&[1; 6]);
}

/// U2.8
#[test]
fn turns_go_round_in_seat_order() {
    let mut table = table(3);
    for number in [1, 2, 3, 1] {
        table
            .expect_to_move(number)
            .hand(number, "ww")
            .cards(number, "plain")
            .play("invest ww card=plain");
    }
}

/// U3.1, U3.2, U3.3
#[test]
fn six_shares_lie_on_eighteen_with_one_dividend_card_and_those_on_the_rest() {
    let mut table = Table::setup(4)
        .stack("packets", "dividend")
        .stack("packets", "dividend dividend dividend")
        .deal();
    let record = table.game().record();
    let sizes: Vec<_> =
        record.shuffles["packets"].iter().map(|packet| packet.split(' ').count()).collect();
    assert_eq!(sizes, [18 + 1, 54 + 3]);
    assert_eq!(dividend_places(table).0, [7, 26, 27, 28]);
}

/// U3.4
#[test]
fn the_first_dividend_card_is_seventh_to_twenty_fifth_and_one_can_be_last() {
    let decks: Vec<_> =
        (0..150).map(|seed| dividend_places(Table::setup(6).seed(seed).deal())).collect();
    let firsts = || decks.iter().map(|(places, _)| places[0]);
    assert_eq!((firsts().min(), firsts().max()), (Some(7), Some(25)));
    assert!(decks.iter().all(|(places, _)| places[1] >= 26));
    assert!(decks.iter().any(|(places, size)| places[3] == *size));
}

/// U3.4
#[test]
fn the_piles_have_the_sizes_of_the_table() {
    for (players, sizes) in (2..).zip([
        [62, 90, 18, 34],
        [58, 86, 17, 31],
        [54, 82, 16, 28],
        [50, 78, 15, 25],
        [46, 74, 14, 22],
    ]) {
        let mut table = Table::setup(players).stack("shares", &"eprg bnl ".repeat(14)).deal();
        let track_deck = table.view(1).track_deck_size();
        let view = table.play(&"open up;".repeat(players)).view(1);
        assert_eq!(
            [view.packets()[2].shares.into(), view.share_deck_size(), view.up_pile(), track_deck],
            sizes
        );
    }
}
