//! B2. Setup.

use super::situation::*;

fn merchant_tiles(game: &mut Situation) -> Vec<&'static str> {
    MerchantSlot::all()
        .map(|slot| game.board().merchant(slot).map_or("-", MerchantTile::id))
        .collect()
}

#[test]
fn b2_1_the_deck_depends_on_the_player_count() {
    let decks = [2, 3, 4].map(|players| dealt(players).state().view(None).unseen());
    assert_eq!(decks.map(|deck| deck.len()), [40, 54, 64]);
    for (card, copies) in [
        ("derby", [0, 0, 3]),
        ("stoke", [0, 3, 3]),
        ("uttoxeter", [0, 1, 2]),
        ("birmingham", [3, 3, 3]),
        ("coal", [2, 2, 3]),
        ("pottery", [2, 2, 3]),
        ("cotton-manufacturer", [0, 6, 8]),
    ] {
        assert_eq!(decks.map(|deck| deck[the(card)]), copies, "{card}");
    }
}

#[test]
fn b2_2_merchant_tiles_go_to_the_slots_in_use() {
    for (players, tiles, empty) in [
        (2, "blank cotton any blank manufacturer", " - - - -"),
        (3, "pottery blank cotton any blank manufacturer blank", " - -"),
        (4, "cotton blank manufacturer blank any pottery blank cotton manufacturer", ""),
    ] {
        let mut game = Situation::setup(players).stack("merchants", tiles).deal();
        assert_eq!(merchant_tiles(&mut game).join(" "), format!("{tiles}{empty}"));
    }
}

#[test]
fn b2_3_each_merchant_tile_but_a_blank_has_a_barrel() {
    Situation::setup(2)
        .stack("merchants", "blank cotton any blank manufacturer")
        .deal()
        .expect_barrels("gloucester.1 gloucester.2 oxford.2");
}

#[test]
fn b2_4_the_markets_start_with_13_coal_and_8_iron() {
    for players in 2..=4 {
        dealt(players).expect_markets(13, 8);
    }
}

#[test]
fn b2_5_each_player_starts_with_17_pounds_and_nothing_built() {
    for players in 2..=4 {
        let mut game = dealt(players);
        for number in 1..=players {
            game.expect_money(number, 17).expect_income(number, 10);
        }
        game.expect_scores(&vec![0; players]);
        assert!(Slot::all().all(|slot| game.board().tile(slot).is_none()));
        assert!(Route::all().all(|route| game.board().link(route).is_none()));
    }
}

#[test]
fn b2_6_eight_cards_each_and_one_face_down() {
    let red = "iron iron iron iron coal coal pottery pottery";
    let blue = "brewery brewery brewery brewery brewery dudley dudley walsall";
    let deck = format!("{red} {blue} tamworth redditch nuneaton");
    let mut game = Situation::setup(2).stack("order", "2 1").stack("deck", &deck).deal();
    game.expect_hand(RED, red)
        .expect_hand(BLUE, blue)
        .play("pass card=walsall")
        .expect_hand(BLUE, &blue.replace("walsall", "nuneaton"));
    assert_eq!([2, 3, 4].map(|players| dealt(players).view(RED).deck_size), [22, 27, 28]);
}

#[test]
fn b2_7_any_seat_may_start() {
    let first = |seed| Situation::setup(4).seed(seed).deal().board().mover();
    assert_eq!((0..40).map(first).collect::<parlour_framework::Seats>().len(), 4);
}

#[test]
fn b2_8_the_whole_map_is_open_to_two_players() {
    canal(2).play("build coal belper.2 card=coal").allows("network belper-derby card=iron");
}
