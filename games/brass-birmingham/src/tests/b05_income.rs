//! B5. The income track, and flipping.

use super::situation::*;

#[test]
fn b5_1_each_space_has_its_level() {
    let widths = [(-10..=0, 1), (1..=10, 2), (11..=20, 3), (21..=29, 4), (30..=30, 3)];
    let track: Vec<i16> = widths
        .into_iter()
        .flat_map(|(levels, spaces)| levels.flat_map(move |level| vec![level; spaces]))
        .collect();
    assert_eq!((0..100).map(|space| Income::at(space).level()).collect::<Vec<_>>(), track);
}

#[test]
fn b5_2_the_marker_stops_at_space_99() {
    canal(2)
        .income(RED, 97)
        .markets(13, 0)
        .links("red birmingham-oxford")
        .play("build iron birmingham.3 card=iron")
        .expect_income(RED, 99);
}

#[test]
fn b5_3_goods_flip_only_when_sold() {
    canal(2)
        .merchants("oxford.1 any")
        .links("red birmingham-oxford")
        .play("build cotton birmingham.1 card=birmingham")
        .end_round()
        .expect_tiles("red cotton 1 birmingham.1")
        .pass()
        .pass()
        .play("sell birmingham.1 card=leek")
        .expect_tiles("red cotton 1 birmingham.1 flipped");
}

#[test]
fn b5_4_a_resource_tile_flips_when_anyone_empties_it() {
    rail(2)
        .tiles("blue coal 2 dudley.1 holding 2, blue brewery 2 walsall.2 holding 1")
        .tiles("blue iron 2 derby.3 holding 1")
        .links("blue birmingham-walsall")
        .play("network birmingham-dudley,birmingham-coventry card=leek; develop coal card=leek")
        .expect_tiles("blue coal 2 dudley.1 flipped, blue brewery 2 walsall.2 flipped")
        .expect_tiles("blue iron 2 derby.3 flipped");
}

#[test]
fn b5_5_a_flip_gives_its_owner_income_spaces_and_nothing_else() {
    canal(2)
        .tiles("blue iron 1 derby.3 holding 1")
        .play("develop coal card=leek")
        .expect_income(BLUE, 13)
        .expect_income(RED, 10)
        .expect_money(BLUE, 100)
        .expect_scores(&[0, 0]);
}

#[test]
fn b5_6_a_tile_that_leaves_does_not_flip_and_its_income_stays() {
    canal(2)
        .tiles("red coal 1 dudley.1, red cotton 1 leek.1 flipped, red iron 1 derby.3")
        .income(RED, 15)
        .play("build coal dudley.1 card=coal")
        .end_era()
        .expect_income(RED, 15)
        .expect_markets(13, 8)
        .expect_scores(&[5, 0]);
}

#[test]
fn b5_7_vp_have_a_floor_and_no_ceiling() {
    canal(2)
        .vp(RED, 254)
        .links("red birmingham-oxford")
        .vp(BLUE, 3)
        .money(BLUE, 0)
        .income(BLUE, 0)
        .end_era()
        .expect_scores(&[256, 0]);
}
