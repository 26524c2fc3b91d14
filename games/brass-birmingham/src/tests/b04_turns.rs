//! B4. Rounds and turns.

use super::situation::*;

#[test]
fn b4_1_each_player_takes_one_turn_in_order() {
    let mut game = Situation::setup(3).stack("order", "3 1 2").deal();
    for mover in [YELLOW, RED, BLUE] {
        game.expect_round(Era::Canal, 1).expect_to_move(mover).pass();
    }
    game.expect_round(Era::Canal, 2).expect_to_move(YELLOW);
}

#[test]
fn b4_2_only_the_first_canal_round_has_one_action() {
    dealt(2)
        .pass()
        .expect_to_move(BLUE)
        .pass()
        .pass()
        .expect_to_move(RED)
        .pass()
        .expect_to_move(BLUE);
    canal(2).end_era().expect_round(Era::Rail, 1).pass().expect_to_move(RED);
}

#[test]
fn b4_3_the_first_action_is_over_before_the_second_and_may_be_repeated() {
    canal(2)
        .money(RED, 0)
        .play("loan card=leek; build cotton worcester.1 card=worcester")
        .expect_money(RED, 18)
        .play("build coal dudley.1 card=dudley; build cotton leek.1 card=leek")
        .expect_money(BLUE, 83);
}

#[test]
fn b4_4_every_action_costs_a_card_from_the_hand() {
    for action in [
        "build cotton leek.1",
        "network birmingham-dudley",
        "sell birmingham.1",
        "develop coal",
        "loan",
        "pass",
    ] {
        canal(2)
            .tiles("red cotton 1 birmingham.1")
            .links("red birmingham-oxford")
            .merchants("oxford.1 any")
            .hand(RED, "leek leek coal")
            .refuses(action, "lacks card=")
            .refuses(&format!("{action} card=iron"), "B4.4")
            .refuses(&format!("{action} card=leek,coal"), "B4.4")
            .play(&format!("{action} card=leek"))
            .expect_hand(RED, "leek coal");
    }
}

#[test]
fn b4_5_a_spent_card_is_discarded_unless_it_is_wild() {
    let view = canal(2)
        .hand(RED, "leek wild-industry")
        .play("pass card=wild-industry; loan card=leek")
        .view(BLUE);
    assert_eq!(view.discards[..2], [[Card::Leek].into_iter().collect(), Hand::EMPTY]);
    assert!(view.wild_cards[0].is_empty());
}

#[test]
fn b4_6_the_hand_is_refilled_after_the_turn_and_wild_cards_count() {
    let mut game = canal(2);
    game.hand(RED, "leek leek leek coal coal iron iron iron").play("pass card=coal");
    assert_eq!((game.view(RED).hand.len(), game.view(RED).deck_size), (7, 22));
    game.play("scout card=leek,leek,leek");
    assert_eq!((game.view(RED).hand.len(), game.view(RED).deck_size), (8, 20));
}

#[test]
fn b4_6_the_draw_stops_with_the_deck() {
    let view = dealt(2)
        .end_round()
        .arrange(|game| game.deck = [Card::Leek].into_iter().collect())
        .pass()
        .pass()
        .view(RED);
    assert_eq!((view.hand.len(), view.deck_size), (7, 0));
}

#[test]
fn b4_7_all_that_is_paid_is_spending_and_nothing_received_reduces_it() {
    // £3, then £5 and £1 for coal. Two cubes sell for £2.
    canal(2)
        .play("network birmingham-oxford card=leek; build iron birmingham.3 card=iron")
        .expect_spent(RED, 9)
        .expect_money(RED, 93);
    canal(2).play("develop coal card=leek").expect_spent(RED, 2).expect_spent(BLUE, 0);
    canal(2)
        .play("network stoke-leek card=leek; loan card=leek")
        .expect_spent(RED, 3)
        .end_round()
        .expect_money(RED, 124)
        .expect_spent(RED, 0);
}

#[test]
fn b4_8_money_from_an_action_cannot_pay_for_it() {
    canal(2)
        .links("red birmingham-oxford")
        .markets(13, 0)
        .money(RED, 5)
        .refuses("build iron birmingham.3 card=iron", "B4.8")
        .money(RED, 6)
        .play("build iron birmingham.3 card=iron")
        .expect_money(RED, 5 + 5 + 4 + 4);
}

#[test]
fn b4_9_an_era_has_10_9_or_8_rounds() {
    for (players, rounds) in [(2, 10), (3, 9), (4, 8)] {
        let mut game = dealt(players);
        for era in Era::ALL {
            for round in 1..=rounds {
                game.expect_round(era, round).end_round();
            }
        }
        game.expect_ranks(&vec![1; players]);
    }
}

#[test]
fn b4_10_all_hands_run_out_together() {
    for (players, canal, rail) in [(2, 19, 20), (3, 17, 18), (4, 15, 16)] {
        let mut game = dealt(players);
        for (era, actions) in [(Era::Canal, canal), (Era::Rail, canal + rail)] {
            let mut hands = Vec::new();
            while game.board().era == era && game.board().stage != Stage::Over {
                let view = game.view(RED);
                if view.deck_size == 0 {
                    hands.push(view.hand_sizes[..players].to_vec());
                }
                game.end_round();
            }
            assert_eq!(hands, [8, 6, 4, 2].map(|cards| vec![cards; players]));
            assert_eq!(game.game().move_count(), actions * players);
        }
    }
}
