//! B8. Build.

use super::situation::*;

#[test]
fn b8_1_the_next_tile_goes_in_the_named_slot() {
    canal(2)
        .mat("red coal 2")
        .play("build coal tamworth.2 card=tamworth")
        .expect_tiles("red coal 2 tamworth.2 holding 3")
        .expect_empty("tamworth.1");
}

#[test]
fn b8_2_each_card_allows_its_own_builds() {
    let builds = [
        ("coal dudley.1", "dudley coal wild-location wild-industry"),
        ("cotton birmingham.1", "birmingham cotton-manufacturer wild-location wild-industry"),
        ("manufacturer birmingham.2", "birmingham cotton-manufacturer wild-location wild-industry"),
        ("iron dudley.2", "dudley iron wild-location wild-industry"),
        ("pottery stafford.2", "stafford pottery wild-location wild-industry"),
        ("coal belper.2", "belper wild-location"),
        ("brewery farm_north.1", "brewery wild-industry"),
        ("brewery farm_south.1", ""),
    ];
    let mut game = canal(2);
    game.links("red birmingham-dudley birmingham-oxford cannock-farm_north stafford-cannock");
    for (build, cards) in builds {
        for card in Card::ALL.map(Card::id) {
            let line = format!("build {build} card={card}");
            if cards.split(' ').any(|allowed| allowed == card) {
                game.hand(RED, card).allows(&line);
            } else {
                // A card that would do must not excuse the one that is spent.
                game.hand(RED, card)
                    .refuses(&line, "B8.2")
                    .hand(RED, &format!("{card} wild-location wild-industry"))
                    .refuses(&line, "B8.2");
            }
        }
    }
}

#[test]
fn b8_3_with_no_presence_an_industry_card_builds_on_any_empty_slot() {
    canal(2)
        .hand(RED, "coal iron brewery wild-industry")
        .allows("build coal leek.2 card=coal")
        .allows("build brewery farm_south.1 card=brewery")
        .allows("build pottery belper.3 card=wild-industry")
        .refuses("build iron dudley.2 card=iron", "B6.6")
        .tiles("blue coal 1 dudley.1 flipped")
        .markets(0, 8)
        .mat("red coal 2")
        .refuses("build coal dudley.1 card=coal", "B8.3")
        .hand(RED, "coal dudley")
        .refuses("build coal dudley.1 card=coal", "B8.2")
        .allows("build coal dudley.1 card=dudley");
}

#[test]
fn b8_4_each_tile_is_built_only_in_its_eras() {
    let sites =
        ["birmingham.1", "birmingham.2", "coventry.1", "dudley.1", "dudley.2", "farm_south.1"];
    for (industry, site) in Industry::ALL.into_iter().zip(sites) {
        for level in industry.mat().iter().map(|face| face.level) {
            let canal_only = level == 1 && industry != Industry::Pottery;
            let rail_only =
                matches!((industry, level), (Industry::Brewery, 4) | (Industry::Pottery, 5));
            for (mut game, barred) in [(canal(2), rail_only), (rail(2), canal_only)] {
                let line = format!("build {industry} {site} card=wild-industry");
                game.links("blue birmingham-oxford birmingham-coventry birmingham-dudley")
                    .hand(RED, "wild-industry")
                    .mat(&format!("red {industry} {level}"));
                if barred {
                    game.refuses(&line, "B8.4");
                } else {
                    game.allows(&line);
                }
            }
        }
    }
}

#[test]
fn b8_5_the_slot_must_accept_the_industry_and_be_empty() {
    canal(2)
        .tiles("blue cotton 1 worcester.1")
        .refuses("build coal worcester.2 card=worcester", "B8.5")
        .refuses("build cotton worcester.1 card=worcester", "B8.13")
        .allows("build cotton worcester.2 card=worcester");
}

#[test]
fn b8_6_a_slot_for_that_industry_alone_goes_first() {
    canal(2)
        .refuses("build cotton kidderminster.1 card=kidderminster", "B8.6")
        .allows("build coal kidderminster.1 card=kidderminster")
        .allows("build cotton leek.1 card=leek")
        .allows("build cotton leek.2 card=leek")
        .tiles("blue cotton 1 kidderminster.2")
        .allows("build cotton kidderminster.1 card=kidderminster");
}

#[test]
fn b8_7_one_tile_a_location_in_the_canal_era() {
    let second = "build cotton worcester.2 card=worcester";
    canal(2).tiles("red cotton 1 worcester.1 flipped").refuses(second, "B8.7");
    rail(2).tiles("red cotton 2 worcester.1").links("red worcester-gloucester").allows(second);
}

#[test]
fn b8_8_a_tile_is_paid_for_and_stocked() {
    canal(2)
        .mat("red cotton 3")
        .links("blue birmingham-oxford")
        .play("build cotton birmingham.1 card=birmingham")
        .expect_money(RED, 100 - 16 - 1 - 2)
        .expect_markets(12, 7);
    for (level, cubes) in [(1, 2), (2, 3), (3, 4), (4, 5)] {
        canal(2)
            .mat(&format!("red coal {level}"))
            .play("build coal dudley.1 card=coal")
            .expect_tiles(&format!("red coal {level} dudley.1 holding {cubes}"));
    }
    for (level, cubes) in [(1, 4), (2, 4), (3, 5), (4, 6)] {
        canal(2)
            .tiles("blue coal 1 dudley.1")
            .markets(13, 10)
            .mat(&format!("red iron {level}"))
            .play("build iron dudley.2 card=iron")
            .expect_tiles(&format!("red iron {level} dudley.2 holding {cubes}"));
    }
}

#[test]
fn b8_9_a_new_mine_supplies_the_market_only_if_connected_to_a_merchant() {
    let mine = "build coal redditch.1 card=redditch";
    canal(2)
        .markets(9, 8)
        .play(mine)
        .expect_tiles("red coal 1 redditch.1 holding 2")
        .expect_markets(9, 8);
    canal(2)
        .links("blue redditch-oxford")
        .play(mine)
        .expect_tiles("red coal 1 redditch.1 holding 1")
        .expect_markets(14, 8)
        .expect_money(RED, 96);
    canal(2)
        .links("blue redditch-oxford")
        .markets(9, 8)
        .play(mine)
        .expect_tiles("red coal 1 redditch.1 flipped")
        .expect_money(RED, 100 - 5 + 3 + 2)
        .expect_income(RED, 14);
    canal(2)
        .links("blue redditch-oxford")
        .markets(0, 8)
        .play(mine)
        .expect_money(RED, 100 - 5 + 7 + 7);
}

#[test]
fn b8_10_cubes_move_to_a_market_only_when_their_tile_is_built() {
    canal(2)
        .markets(5, 2)
        .tiles("blue iron 1 derby.3")
        .play("build coal redditch.1 card=coal; network redditch-oxford card=leek")
        .end_round()
        .expect_tiles("red coal 1 redditch.1 holding 2, blue iron 1 derby.3 holding 4")
        .expect_markets(5, 2);
}

#[test]
fn b8_11_overbuilding_takes_a_higher_tile_at_full_cost() {
    canal(2)
        .tiles("red cotton 1 worcester.1 flipped")
        .links("blue worcester-gloucester")
        .refuses("build cotton worcester.1 card=worcester", "B8.11")
        .mat("red cotton 2")
        .refuses("build cotton worcester.1 card=leek", "B8.2")
        .play("build cotton worcester.1 card=worcester")
        .expect_tiles("red cotton 2 worcester.1")
        .expect_money(RED, 100 - 14 - 1)
        .end_era()
        .expect_scores(&[0, 2]);
    canal(2)
        .tiles("red brewery 3 stone.1")
        .mat("red brewery 4")
        .refuses("build brewery stone.1 card=stone", "B8.4");
}

#[test]
fn b8_12_what_is_on_an_own_overbuilt_tile_is_lost() {
    canal(2)
        .tiles("red coal 1 dudley.1, red brewery 1 stone.1")
        .mat("red brewery 2")
        .play("build coal dudley.1 card=coal; build brewery stone.1 card=brewery")
        .expect_tiles("red coal 2 dudley.1 holding 3, red brewery 2 stone.1 holding 1")
        .expect_income(RED, 10);
}

#[test]
fn b8_13_a_rivals_mine_or_works_is_overbuilt_only_when_its_resource_is_gone() {
    let (mine, works) = ("build coal dudley.1 card=dudley", "build iron dudley.2 card=dudley");
    let mut game = canal(2);
    game.tiles("blue coal 1 dudley.1 flipped, blue iron 1 dudley.2 flipped")
        .links("blue birmingham-dudley birmingham-oxford")
        .mat("red coal 2, red iron 2");
    game.markets(1, 0).refuses(mine, "B8.13").allows(works);
    game.markets(0, 1).refuses(works, "B8.13").allows(mine);
    game.markets(0, 0)
        .tiles("red coal 1 leek.2 holding 1, blue iron 2 derby.3 holding 1")
        .refuses(mine, "B8.13")
        .refuses(works, "B8.13");
    game.tiles("blue brewery 1 stone.1 flipped, blue cotton 1 worcester.1 flipped")
        .mat("red brewery 2, red cotton 2")
        .refuses("build brewery stone.1 card=stone", "B8.13")
        .refuses("build cotton worcester.1 card=worcester", "B8.13");
}

#[test]
fn b8_14_overbuilding_ignores_empty_slots_and_the_old_tile_is_network() {
    rail(2)
        .tiles("red coal 2 cannock.1")
        .links("red stoke-leek")
        .mat("red coal 3")
        .allows("build coal cannock.1 card=coal")
        .allows("build coal cannock.2 card=coal");
}

#[test]
fn b8_15_the_canal_limit_is_judged_on_the_result() {
    canal(2)
        .markets(0, 8)
        .tiles("red coal 1 cannock.1 flipped, blue coal 1 cannock.2 flipped")
        .allows("build coal cannock.1 card=cannock")
        .refuses("build coal cannock.2 card=cannock", "B8.7");
}

#[test]
fn b8_16_no_mine_costs_coal_and_no_works_iron() {
    assert_eq!(Industry::Coal.mat().iter().map(|face| face.coal).max(), Some(0));
    assert_eq!(Industry::Iron.mat().iter().map(|face| face.iron).max(), Some(0));
}
