//! B7. Beer.

use super::situation::*;

/// Red has a mill in Birmingham, which is connected to Oxford and Walsall.
fn mill() -> Situation {
    let mut game = rail(2);
    game.tiles("red cotton 2 birmingham.1").links("blue birmingham-oxford birmingham-walsall");
    game
}

#[test]
fn b7_1_sales_and_double_rails_take_beer_and_a_single_rail_none() {
    let mut game = mill();
    game.merchants("oxford.1 any dry").tiles("red brewery 2 stone.1");
    for (action, left) in [
        ("sell birmingham.1", 1),
        ("network birmingham-dudley,birmingham-coventry", 1),
        ("network birmingham-dudley", 2),
    ] {
        game.clone()
            .play(&format!("{action} card=leek"))
            .expect_tiles(&format!("red brewery 2 stone.1 holding {left}"));
    }
}

#[test]
fn b7_2_beer_is_own_connected_or_the_merchants() {
    mill()
        .merchants("oxford.1 any")
        .tiles("red brewery 2 stone.1, blue brewery 2 walsall.2, blue brewery 2 burton.2")
        .allows("sell birmingham.1 beer=stone.1 card=leek")
        .allows("sell birmingham.1 beer=walsall.2 card=leek")
        .allows("sell birmingham.1 beer=merchant card=leek")
        .refuses("sell birmingham.1 beer=burton.2 card=leek", "B7.2");
}

#[test]
fn b7_3_two_barrels_may_come_free_from_two_breweries() {
    mill()
        .merchants("oxford.1 any")
        .tiles("red manufacturer 5 birmingham.2, red brewery 2 stone.1, blue brewery 2 walsall.2")
        .play("sell birmingham.2 beer=walsall.2,stone.1 card=leek")
        .expect_tiles("red brewery 2 stone.1 holding 1, blue brewery 2 walsall.2 holding 1")
        .expect_money(RED, 100)
        .expect_money(BLUE, 100);
}

#[test]
fn b7_4_there_is_no_beer_market() {
    mill().merchants("oxford.1 any").refuses("sell birmingham.1 beer=market card=leek", "B7.4");
}
