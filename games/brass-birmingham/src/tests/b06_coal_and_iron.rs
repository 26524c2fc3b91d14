//! B6. Coal, iron and the markets.

use super::situation::*;

/// Red's next manufacturer costs £12 and two coal.
const WORKSHOP: &str = "build manufacturer birmingham.2 card=birmingham";

fn workshop(coal: &str) -> String {
    format!("{WORKSHOP} coal={coal}")
}

/// From Birmingham, Dudley and Tamworth are one link away and Cannock two.
fn midlands() -> Situation {
    let mut game = canal(2);
    game.mat("red manufacturer 3")
        .links("blue birmingham-dudley birmingham-tamworth birmingham-walsall cannock-walsall");
    game
}

#[test]
fn b6_1_coal_is_needed_where_the_piece_goes() {
    rail(2)
        .tiles("red coal 2 cannock.2, red cotton 2 birmingham.1")
        .mat("red iron 2")
        .refuses("build iron birmingham.3 card=iron", "B6.6")
        .refuses("network birmingham-walsall card=leek", "B6.6")
        .allows("network cannock-walsall card=leek");
}

#[test]
fn b6_2_coal_comes_free_from_the_nearest_mine_whoever_owns_it() {
    midlands()
        .tiles("blue coal 2 dudley.1, red coal 2 cannock.2")
        .refuses(&workshop("cannock.2,cannock.2"), "B6.2")
        .refuses(&workshop("dudley.1,cannock.2"), "B6.2")
        .play(&workshop("dudley.1,dudley.1"))
        .expect_tiles("blue coal 2 dudley.1 holding 1")
        .expect_money(RED, 88)
        .expect_money(BLUE, 100);
}

#[test]
fn b6_3_the_player_chooses_among_tied_mines_for_each_cube() {
    for coal in ["dudley.1,dudley.1", "dudley.1,tamworth.1", "tamworth.1,dudley.1"] {
        midlands().tiles("blue coal 2 dudley.1, red coal 2 tamworth.1").allows(&workshop(coal));
    }
}

#[test]
fn b6_4_after_an_emptied_mine_comes_the_next_nearest_and_then_the_market() {
    let mut game = midlands();
    game.tiles("blue coal 1 dudley.1 holding 1").refuses(WORKSHOP, "B6.6");
    game.links("blue birmingham-oxford")
        .allows(&workshop("dudley.1,market"))
        .refuses(&workshop("market,dudley.1"), "B6.5");
    game.tiles("blue coal 2 cannock.2")
        .refuses(&workshop("dudley.1,dudley.1"), "B6.2")
        .refuses(&workshop("dudley.1,market"), "B6.5")
        .allows(&workshop("dudley.1,cannock.2"));
}

#[test]
fn b6_5_coal_is_bought_only_when_no_connected_mine_has_any() {
    midlands()
        .links("blue birmingham-oxford")
        .tiles("blue coal 2 leek.2, blue coal 1 dudley.1 flipped")
        .allows(&workshop("market,market"))
        .refuses(&workshop("leek.2,leek.2"), "B6.2")
        .tiles("blue coal 2 cannock.2")
        .refuses(&workshop("market,market"), "B6.5");
}

#[test]
fn b6_6_without_a_mine_or_a_merchant_there_is_no_coal() {
    midlands().refuses(&workshop("market,market"), "B6.6");
}

#[test]
fn b6_7_iron_comes_free_from_any_works_without_a_connection() {
    canal(2)
        .tiles("red iron 1 dudley.2, blue iron 1 derby.3")
        .play("develop coal,cotton iron=derby.3,dudley.2 card=leek")
        .expect_tiles("red iron 1 dudley.2 holding 3, blue iron 1 derby.3 holding 3")
        .expect_money(RED, 100);
}

#[test]
fn b6_8_iron_is_bought_only_when_no_works_has_any() {
    canal(2)
        .tiles("blue iron 1 derby.3 holding 1")
        .refuses("develop coal iron=market card=leek", "B6.8")
        .refuses("develop coal,cotton iron=market,derby.3 card=leek", "B6.8")
        .play("develop coal,cotton iron=derby.3,market card=leek")
        .expect_money(RED, 98);
}

#[test]
fn b6_9_buying_takes_the_cheapest_cube() {
    for (cubes, price) in (1..=14).rev().zip([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]) {
        rail(2)
            .markets(cubes, 8)
            .play("network birmingham-oxford card=leek")
            .expect_spent(RED, 5 + price)
            .expect_markets(cubes - 1, 8);
    }
    for (cubes, price) in (1..=10).rev().zip([1, 1, 2, 2, 3, 3, 4, 4, 5, 5]) {
        canal(2)
            .markets(13, cubes)
            .play("develop coal card=leek")
            .expect_spent(RED, price)
            .expect_markets(13, cubes - 1);
    }
}

#[test]
fn b6_10_an_empty_market_sells_coal_at_8_and_iron_at_6() {
    midlands()
        .markets(0, 0)
        .refuses(WORKSHOP, "B6.6")
        .links("blue birmingham-oxford")
        .play(WORKSHOP)
        .expect_spent(RED, 12 + 16)
        .play("develop coal,iron card=leek")
        .expect_spent(RED, 28 + 12)
        .expect_markets(0, 0);
}

#[test]
fn b6_11_a_market_is_never_refilled() {
    canal(2)
        .markets(3, 2)
        .tiles("blue iron 1 derby.3")
        .play("develop coal card=leek")
        .end_round()
        .end_era()
        .expect_markets(3, 2);
}
