//! B16. The introductory game.

use super::situation::*;

/// Nobody has any money.
fn introductory() -> Situation {
    let mut game = canal(2);
    game.change(|board| board.introductory = true).money(RED, 0).money(BLUE, 0);
    game
}

#[test]
fn b16_1_only_the_canal_era_is_played_and_scored() {
    let mut game = Situation::setup(2).option("introductory", true).deal();
    game.links("blue birmingham-oxford");
    for _ in 0..10 {
        game.end_round();
    }
    // £17 is worth 4 VP.
    game.expect_scores(&[4, 6]).expect_ranks(&[2, 1]);
}

#[test]
fn b16_2_no_income_follows_the_last_round() {
    introductory()
        .income(RED, 30)
        .income(BLUE, 5)
        .tiles("blue coal 1 dudley.1")
        .end_era()
        .expect_money(RED, 0)
        .expect_ranks(&[1, 2]);
}

#[test]
fn b16_3_money_income_and_higher_flipped_tiles_add_vp() {
    for (pounds, vp) in [(3, 0), (4, 1), (59, 14), (60, 15), (200, 15)] {
        introductory().money(RED, pounds).end_era().expect_scores(&[vp, 0]);
    }
    introductory().income(RED, 33).income(BLUE, 7).vp(BLUE, 10).end_era().expect_scores(&[11, 7]);
    introductory()
        .tiles("red cotton 1 leek.1 flipped, red cotton 3 stone.1 flipped, red cotton 4 derby.1")
        .end_era()
        .expect_scores(&[5 + 9 + 9, 0]);
}

#[test]
fn b16_4_the_floor_of_0_vp_comes_last() {
    // Red: 1 - 10 + 5 + 5. Blue: 2 - 10.
    introductory()
        .money(RED, 4)
        .income(RED, 0)
        .tiles("red cotton 2 leek.1 flipped")
        .money(BLUE, 8)
        .income(BLUE, 0)
        .end_era()
        .expect_scores(&[1, 0])
        .expect_ranks(&[1, 2]);
}
