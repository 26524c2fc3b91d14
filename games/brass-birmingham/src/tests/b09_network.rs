//! B9. Network.

use super::situation::*;

/// The rail era, with a brewery of Red's in Nuneaton and a mill in Birmingham.
fn brewer() -> Situation {
    let mut game = rail(2);
    game.tiles("red brewery 2 nuneaton.1, red cotton 2 birmingham.1");
    game
}

#[test]
fn b9_1_a_link_needs_an_empty_route() {
    let mut game = canal(2);
    game.links("blue stoke-leek")
        .refuses("network stoke-leek card=leek", "B9.1")
        .play("network stoke-stone card=leek");
    assert_eq!(game.board().link(the("stoke-stone")), Some(seat(RED)));
    brewer().refuses("network birmingham-oxford,birmingham-oxford card=leek", "B9.1");
}

#[test]
fn b9_2_a_link_must_touch_the_network_if_there_is_one() {
    canal(2)
        .links("blue stoke-stone")
        .allows("network birmingham-oxford card=leek")
        .tiles("red cotton 1 stoke.1")
        .refuses("network birmingham-oxford card=leek", "B9.2")
        .refuses("network stone-stafford card=leek", "B9.2")
        .allows("network stoke-leek card=leek");
}

#[test]
fn b9_3_one_canal_for_3_pounds() {
    canal(2)
        .refuses("network stoke-leek,stoke-stone card=leek", "B9.3")
        .play("network stoke-leek card=leek")
        .expect_money(RED, 97)
        .expect_markets(13, 8);
}

#[test]
fn b9_4_one_rail_for_5_pounds_and_coal_that_it_may_reach_itself() {
    rail(2)
        .tiles("blue coal 2 dudley.1")
        .refuses("network stoke-leek card=leek", "B6.6")
        .play("network birmingham-dudley card=leek")
        .expect_money(RED, 95)
        .expect_tiles("blue coal 2 dudley.1 holding 2");
}

#[test]
fn b9_5_two_rails_for_15_pounds_two_coal_and_a_beer() {
    let double = "network birmingham-oxford,birmingham-dudley card=leek";
    brewer()
        .refuses("network birmingham-oxford,birmingham-dudley,birmingham-walsall card=leek", "B9.5")
        .money(RED, 17)
        .refuses(double, "B4.8")
        .money(RED, 18)
        .play(double)
        .expect_money(RED, 0)
        .expect_markets(11, 8)
        .expect_tiles("red brewery 2 nuneaton.1 holding 1");
}

#[test]
fn b9_6_each_rail_finds_its_coal_in_turn() {
    brewer()
        .tiles("blue coal 2 dudley.1 holding 1")
        .refuses("network birmingham-dudley,birmingham-walsall card=leek", "B6.6")
        .refuses("network birmingham-walsall,birmingham-oxford card=leek", "B6.6")
        .allows("network birmingham-dudley,birmingham-oxford coal=dudley.1,market card=leek")
        .allows("network birmingham-oxford,birmingham-dudley coal=market,dudley.1 card=leek")
        .refuses(
            "network birmingham-oxford,birmingham-dudley coal=dudley.1,market card=leek",
            "B6.2",
        );
}

#[test]
fn b9_7_each_rail_must_touch_the_network_but_not_the_other() {
    brewer()
        .tiles("red coal 2 cannock.2")
        .allows("network birmingham-oxford,stafford-cannock card=leek")
        .refuses("network redditch-oxford,birmingham-oxford card=leek", "B9.2");
    rail(2)
        .tiles("blue brewery 2 stone.1")
        .links("blue stoke-stone")
        .refuses("network birmingham-oxford,warrington-stoke card=leek", "B9.2")
        .allows("network warrington-stoke,stoke-leek card=leek");
}

#[test]
fn b9_8_a_rivals_beer_must_reach_the_second_rail_and_a_merchants_will_not_do() {
    let mut game = rail(2);
    game.merchants("oxford.1 any").tiles("red coal 2 cannock.2, red cotton 2 birmingham.1");
    game.refuses("network birmingham-oxford,redditch-oxford beer=merchant card=leek", "B9.8");
    game.tiles("blue brewery 2 stafford.1")
        .allows("network birmingham-oxford,stafford-cannock beer=stafford.1 card=leek")
        .allows("network stafford-cannock,cannock-walsall beer=stafford.1 card=leek")
        .refuses("network stafford-cannock,birmingham-oxford beer=stafford.1 card=leek", "B9.8")
        .refuses("network stafford-cannock,cannock-walsall beer=merchant card=leek", "B9.8");
}

#[test]
fn b9_9_two_actions_are_priced_separately() {
    brewer()
        .tiles("blue coal 4 dudley.1")
        .play("network birmingham-dudley card=leek; network birmingham-oxford card=leek")
        .expect_spent(RED, 10)
        .expect_tiles("blue coal 4 dudley.1 holding 3, red brewery 2 nuneaton.1 holding 2");
    brewer()
        .tiles("blue coal 4 dudley.1")
        .play("network birmingham-dudley,birmingham-oxford card=leek")
        .play("network birmingham-walsall,birmingham-coventry card=leek")
        .expect_spent(RED, 30)
        .expect_tiles("blue coal 4 dudley.1 holding 1, red brewery 2 nuneaton.1 flipped");
}
