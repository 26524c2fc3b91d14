//! B1. Terms and pieces.

use super::situation::*;

#[test]
fn b1_1_a_canal_era_then_a_rail_era_each_with_a_scoring() {
    canal(2)
        .tiles("blue cotton 2 worcester.1 flipped")
        .end_era()
        .expect_round(Era::Rail, 1)
        .expect_scores(&[0, 5])
        .end_era()
        .expect_scores(&[0, 10])
        .expect_ranks(&[2, 1]);
}

#[test]
fn b1_2_three_industries_make_goods_and_three_hold_resources() {
    let held = ["cotton", "manufacturer", "pottery", "coal", "iron", "brewery"]
        .map(|name| the::<Industry>(name).resource().map(Resource::id));
    assert_eq!(held, [None, None, None, Some("coal"), Some("iron"), Some("beer")]);
}

#[test]
fn b1_3_a_mat_has_45_tiles_which_leave_lowest_first() {
    let player = dealt(2).player(RED);
    let levels = Industry::ALL.map(|industry| {
        player.mat(industry).iter().map(|face| face.level.to_string()).collect::<String>()
    });
    assert_eq!(levels, ["11122333444", "12234556788", "12345", "1223344", "1234", "1122334"]);
    canal(2)
        .mat("red coal none")
        .refuses("build coal dudley.1 card=dudley", "B1.3")
        .refuses("develop coal card=leek", "B1.3");
}

#[test]
fn b1_4_a_tile_arrives_unflipped_and_never_flips_back() {
    canal(2)
        .tiles("red brewery 2 stone.1 flipped")
        .play("build cotton worcester.1 card=worcester")
        .expect_tiles("red cotton 1 worcester.1")
        .end_era()
        .expect_tiles("red brewery 2 stone.1 flipped");
}

#[test]
fn b1_5_towns_and_farms_have_49_slots_and_merchants_none() {
    assert_eq!((Place::TOWNS.len(), Place::MERCHANTS.len(), Place::COUNT), (20, 5, 27));
    assert_eq!(Place::all().map(|place| place.slots().len()).sum::<usize>(), 49);
    assert!(Slot::all().all(|slot| (1..=2).contains(&slot.industries().len())));
    for merchant in Place::MERCHANTS.iter() {
        canal(4).refuses(&format!("build coal {merchant}.1 card=coal"), "is not a slot");
    }
}

#[test]
fn b1_6_each_of_39_routes_holds_one_link() {
    assert_eq!((Route::of(Era::Canal) | Route::of(Era::Rail)).len(), 39);
    canal(2)
        .play("network stoke-leek card=leek")
        .refuses("network stoke-leek card=leek", "already holds a link");
}

const THIRTEEN: &str = "red warrington-stoke stoke-leek stoke-stone stone-burton stone-stafford \
    derby-burton belper-derby derby-nottingham stafford-cannock cannock-walsall burton-tamworth \
    tamworth-nuneaton birmingham-walsall";

#[test]
fn b1_7_fourteen_links_are_the_limit_in_each_era() {
    canal(2)
        .links(THIRTEEN)
        .play("network birmingham-oxford card=leek")
        .refuses("network birmingham-dudley card=leek", "B1.7")
        .end_era()
        .pass()
        .pass()
        .expect_to_move(RED)
        .allows("network birmingham-oxford coal=market card=iron");
    rail(2)
        .hand(RED, "iron")
        .links(THIRTEEN)
        .tiles("red brewery 2 stone.1")
        .refuses("network birmingham-oxford,birmingham-dudley card=iron", "B1.7")
        .allows("network birmingham-oxford card=iron");
}

#[test]
fn b1_8_the_supply_never_runs_out() {
    // The market and these mines hold 33 cubes, and the box 30.
    rail(4)
        .tiles("blue coal 4 cannock.1, blue coal 4 cannock.2")
        .tiles("yellow coal 4 tamworth.1, yellow coal 4 tamworth.2")
        .mat("red coal 4")
        .play("build coal dudley.1 card=dudley")
        .expect_tiles("red coal 4 dudley.1 holding 5")
        .money(RED, 5000)
        .play("loan card=leek")
        .expect_money(RED, 5030);
}

#[test]
fn b1_9_there_are_cards_for_towns_and_industries_and_wild_ones_apart() {
    let deck = Card::deck(4).kinds();
    assert_eq!(deck.iter().filter_map(Card::town).collect::<Places>(), Place::TOWNS);
    let others: Vec<_> = deck.iter().filter(|card| card.town().is_none()).map(Card::id).collect();
    assert_eq!(others, ["coal", "iron", "brewery", "pottery", "cotton-manufacturer"]);
    for card in ["cotton", "manufacturer", "farm_north", "oxford"] {
        canal(4).refuses(&format!("pass card={card}"), "is not a card");
    }
}

#[test]
fn b1_10_hands_the_deck_and_the_face_down_cards_are_secret() {
    let mut game = dealt(3);
    let before = game.view(RED);
    game.arrange(|game| {
        game.hands.swap(1, 2);
        game.deck.reverse();
        game.face_down.swap_with_slice(&mut game.deck[..3]);
    });
    assert_eq!(game.view(RED), before);
    assert_eq!(before.unseen().len(), 54 - 8);
}

#[test]
fn b1_10_discards_and_wild_cards_are_public() {
    let view =
        canal(2).hand(RED, "leek coal iron stone").play("scout card=leek,coal,iron").view(BLUE);
    assert_eq!(view.discards[0], [Card::Leek, Card::Coal, Card::Iron].into_iter().collect());
    assert_eq!((view.wild_cards[0].len(), view.hand_sizes[0]), (2, 3));
}

#[test]
fn b1_11_money_is_never_negative_or_given_away() {
    canal(2)
        .money(RED, 1)
        .income(RED, 0)
        .refuses("give 1 to=2 card=leek", "is not a move")
        .end_round()
        .expect_money(RED, 0)
        .expect_money(BLUE, 100);
}
