//! B17. The worked examples.

use super::b13_end_of_round::short;
use super::situation::*;

#[test]
fn b17_1_market_prices() {
    rail(2).play("network birmingham-oxford card=leek").expect_spent(RED, 5 + 1);
    canal(2).play("develop coal,iron card=leek").expect_spent(RED, 4);
    for (cubes, price) in [(13, 3), (1, 15)] {
        canal(2)
            .markets(cubes, 8)
            .links("red birmingham-oxford")
            .mat("red manufacturer 3")
            .play("build manufacturer birmingham.2 card=birmingham")
            .expect_spent(RED, 12 + price);
    }
}

#[test]
fn b17_2_an_iron_works_supplies_the_market() {
    for (cubes, left, pounds, space) in [(8, "holding 2", 2, 10), (5, "flipped", 8, 13)] {
        canal(2)
            .markets(13, cubes)
            .tiles("blue coal 1 dudley.1")
            .play("build iron dudley.2 card=dudley")
            .expect_tiles(&format!("red iron 1 dudley.2 {left}"))
            .expect_money(RED, 95 + pounds)
            .expect_income(RED, space);
    }
}

#[test]
fn b17_3_which_slot() {
    canal(2)
        .links("blue warrington-stoke")
        .refuses("build coal cannock.1 card=cannock", "B8.6")
        .allows("build coal cannock.2 card=cannock")
        .refuses("build manufacturer stoke.1 card=stoke", "B8.6")
        .allows("build manufacturer stoke.3 card=stoke")
        .allows("build brewery uttoxeter.1 card=uttoxeter")
        .allows("build brewery uttoxeter.2 card=uttoxeter");
}

#[test]
fn b17_4_loans() {
    for (from, to) in [(10, 7), (17, 12), (34, 28), (99, 88), (3, 0)] {
        canal(2).income(RED, from).play("loan card=leek").expect_income(RED, to);
    }
    canal(2).income(RED, 2).refuses("loan card=leek", "B12.2");
}

#[test]
fn b17_5_turn_order() {
    canal(4).spent(&[8, 0, 8, 3]).end_round().expect_order(&[BLUE, PURPLE, RED, YELLOW]);
}

#[test]
fn b17_6_a_shortfall() {
    let mut game = short(canal(2), "red cotton 1 leek.1, red coal 1 dudley.1");
    game.end_round();
    game.clone().play("liquidate leek.1").expect_money(RED, 1).expect_round(Era::Canal, 3);
    game.play("liquidate dudley.1")
        .refuses("pass card=leek", "B13.4")
        .play("liquidate leek.1")
        .expect_money(RED, 3);
    short(canal(2), "red coal 1 dudley.1")
        .vp(RED, 2)
        .end_round()
        .play("liquidate dudley.1")
        .expect_empty("dudley.1")
        .expect_money(RED, 0)
        .expect_scores(&[0, 0]);
}

#[test]
fn b17_7_a_links_score() {
    canal(3)
        .tiles("blue cotton 2 birmingham.1 flipped, yellow iron 1 birmingham.3 flipped")
        .tiles("red manufacturer 1 birmingham.2")
        .links("red birmingham-oxford")
        .end_era()
        .expect_scores(&[5, 5, 3]);
}

#[test]
fn b17_8_the_order_of_a_double_rail() {
    rail(2)
        .tiles("blue coal 2 dudley.1, red cotton 2 birmingham.1, red brewery 2 stone.1")
        .refuses("network birmingham-coventry,birmingham-dudley card=leek", "B6.6")
        .play("network birmingham-dudley,birmingham-coventry card=leek")
        .expect_money(RED, 85)
        .expect_tiles("blue coal 2 dudley.1 holding 1, red brewery 2 stone.1 holding 1");
}
