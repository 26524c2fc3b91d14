//! B11. Develop.

use super::situation::*;

#[test]
fn b11_1_one_or_two_tiles_go_for_an_iron_each() {
    canal(2)
        .refuses("develop coal,iron,cotton card=leek", "B11.1")
        .play("develop coal card=leek")
        .expect_money(RED, 98)
        .play("develop iron,manufacturer card=leek")
        .expect_money(RED, 98 - 2 - 3)
        .expect_mat("red coal 2, red iron 2, red manufacturer 2, blue coal 1");
    canal(2)
        .money(RED, 3)
        .refuses("develop coal,iron card=leek", "B4.8")
        .allows("develop coal card=leek");
}

#[test]
fn b11_2_the_second_tile_may_be_the_one_that_the_first_uncovered() {
    canal(2)
        .play("develop iron,iron card=leek")
        .expect_mat("red iron 3")
        .mat("red iron 4")
        .refuses("develop iron,iron card=leek", "B1.3");
}

#[test]
fn b11_3_potteries_1_and_3_leave_the_mat_only_by_being_built() {
    canal(2)
        .play("build pottery belper.3 card=belper")
        .refuses("develop pottery,pottery card=leek", "B11.3")
        .play("develop pottery card=leek")
        .expect_mat("red pottery 3");
}

#[test]
fn b11_4_developing_needs_no_presence_ignores_eras_and_gains_nothing() {
    for mut game in [canal(2), rail(2)] {
        game.mat("red brewery 4")
            .play("develop brewery,coal card=leek")
            .expect_mat("red brewery none, red coal 2")
            .expect_scores(&[0, 0])
            .expect_income(RED, 10);
    }
}
