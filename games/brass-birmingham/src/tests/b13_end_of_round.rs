//! B13. The end of a round.

use super::situation::*;

/// Red has £1 and an income of -£6, and so will be £5 short.
pub fn short(mut game: Situation, tiles: &str) -> Situation {
    game.money(RED, 1).income(RED, 4).vp(RED, 20).tiles(tiles);
    game
}

#[test]
fn b13_1_the_lowest_spender_goes_first_and_ties_keep_this_rounds_order() {
    canal(3)
        .spent(&[9, 5, 0])
        .end_round()
        .expect_order(&[YELLOW, BLUE, RED])
        .expect_spent(RED, 0)
        .spent(&[2, 2, 7])
        .end_round()
        .expect_order(&[BLUE, RED, YELLOW]);
}

#[test]
fn b13_2_income_is_received_or_paid() {
    canal(3)
        .income(RED, 31)
        .income(BLUE, 6)
        .end_round()
        .expect_money(RED, 111)
        .expect_money(BLUE, 96)
        .expect_money(YELLOW, 100);
}

#[test]
fn b13_3_the_last_canal_income_comes_before_the_scoring() {
    short(canal(2), "red cotton 2 worcester.1 flipped")
        .end_era()
        .expect_round(Era::Canal, 10)
        .play("liquidate worcester.1")
        .expect_round(Era::Rail, 1)
        .expect_scores(&[20, 0]);
}

#[test]
fn b13_4_a_shortfall_is_met_with_own_tiles_at_half_their_cost() {
    short(canal(2), "red coal 2 dudley.1, red cotton 3 leek.1 flipped, blue cotton 1 worcester.1")
        .end_round()
        .refuses("pass card=leek", "B13.4")
        .refuses("liquidate worcester.1", "B13.4")
        .refuses("liquidate stone.1", "B13.4")
        .play("liquidate dudley.1")
        .expect_empty("dudley.1")
        .expect_money(RED, 0)
        .play("liquidate leek.1")
        .expect_money(RED, 3 + 8 - 5)
        .expect_income(RED, 4);
}

#[test]
fn b13_5_tiles_are_given_up_only_while_money_is_owed() {
    let mut game = short(canal(2), "red manufacturer 2 leek.1, red coal 1 dudley.1");
    game.refuses("liquidate leek.1", "B13.5");
    game.clone().money(RED, 6).end_round().expect_round(Era::Canal, 3).expect_money(RED, 0);
    game.end_round()
        .play("liquidate leek.1")
        .expect_money(RED, 0)
        .refuses("liquidate dudley.1", "B13.5")
        .expect_scores(&[20, 0]);
}

#[test]
fn b13_6_what_no_tile_can_raise_costs_vp_and_the_debt_ends() {
    short(canal(2), "red coal 1 dudley.1")
        .links("red stoke-leek")
        .end_round()
        .expect_scores(&[20, 0])
        .play("liquidate dudley.1")
        .expect_scores(&[17, 0])
        .income(RED, 12)
        .end_round()
        .expect_money(RED, 1)
        .expect_scores(&[17, 0]);
}

#[test]
fn b13_7_a_tile_worth_nothing_may_go_but_is_never_forced_off() {
    short(canal(2), "red pottery 2 belper.3, red pottery 4 stafford.2")
        .end_round()
        .expect_round(Era::Canal, 3)
        .expect_scores(&[15, 0]);
    short(canal(2), "red pottery 2 belper.3, red pottery 4 stafford.2, red coal 1 dudley.1")
        .end_round()
        .play("liquidate belper.3; liquidate dudley.1")
        .expect_round(Era::Canal, 3)
        .expect_tiles("red pottery 4 stafford.2")
        .expect_scores(&[17, 0]);
}

#[test]
fn b13_8_income_is_settled_one_player_at_a_time_in_the_new_order() {
    short(canal(4), "red cotton 1 leek.1, yellow cotton 1 stone.1")
        .money(YELLOW, 0)
        .income(YELLOW, 9)
        .income(BLUE, 12)
        .income(PURPLE, 12)
        .spent(&[2, 3, 1, 0])
        .end_round()
        .expect_to_move(YELLOW)
        .expect_money(PURPLE, 101)
        .expect_money(RED, 1)
        .play("liquidate stone.1")
        .expect_to_move(RED)
        .expect_money(RED, 0)
        .expect_money(BLUE, 100)
        .play("liquidate leek.1")
        .expect_money(BLUE, 101)
        .expect_money(PURPLE, 101)
        .expect_to_move(PURPLE);
}
