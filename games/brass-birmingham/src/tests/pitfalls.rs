//! Mistakes that are easy to make in a program for this game, each with the rule that it breaks.

use super::situation::*;

#[test]
fn pitfall_b8_7_the_canal_limit_is_each_players_own() {
    let works = "build iron coalbrookdale.2 card=coalbrookdale";
    canal(2).tiles("red coal 1 coalbrookdale.3").refuses(works, "B8.7").pass().pass().allows(works);
    rail(2).tiles("red coal 2 coalbrookdale.3").mat("red iron 2").allows(works);
}

#[test]
fn pitfall_b8_11_the_neighbouring_tile_plays_no_part_in_overbuilding() {
    for (blue, red) in [(1, 2), (2, 1)] {
        canal(2)
            .tiles(&format!("blue coal 3 cannock.{blue}, red coal 1 cannock.{red}"))
            .play(&format!("build coal cannock.{red} card=cannock"))
            .expect_tiles(&format!(
                "blue coal 3 cannock.{blue} holding 4, red coal 2 cannock.{red} holding 3"
            ));
    }
}

#[test]
fn pitfall_b8_14_the_player_chooses_between_overbuilding_and_an_empty_slot() {
    rail(2)
        .tiles("red cotton 2 worcester.1")
        .links("blue worcester-gloucester")
        .mat("red cotton 3")
        .allows("build cotton worcester.1 card=worcester")
        .allows("build cotton worcester.2 card=worcester")
        .refuses("build cotton worcester card=worcester", "choice open");
}

#[test]
fn pitfall_b8_6_every_shared_slot_waits_for_the_sole_one() {
    for (industry, town, shared, sole) in [
        ("coal", "cannock", 1, 2),
        ("manufacturer", "stoke", 1, 3),
        ("manufacturer", "birmingham", 1, 4),
        ("manufacturer", "wolverhampton", 2, 1),
        ("iron", "coalbrookdale", 1, 2),
        ("cotton", "kidderminster", 1, 2),
    ] {
        canal(2).links("blue warrington-stoke birmingham-oxford coalbrookdale-shrewsbury wolverhampton-coalbrookdale").refuses(&format!("build {industry} {town}.{shared} card={town}"), "B8.6").allows(&format!("build {industry} {town}.{sole} card={town}"));
    }
}

#[test]
fn pitfall_b8_11_overbuilding_needs_the_same_industry_and_a_higher_level() {
    rail(2)
        .tiles("red coal 2 redditch.1")
        .mat("red manufacturer 4")
        .refuses("build coal redditch.1 card=redditch", "lower level")
        .refuses("build manufacturer redditch.1 card=redditch", "same industry")
        .tiles("blue coal 2 redditch.1 flipped")
        .markets(0, 8)
        .refuses("build coal redditch.1 card=redditch", "lower level");
}

#[test]
fn pitfall_b3_3_connected_is_not_in_the_network() {
    canal(2)
        .tiles("red cotton 1 birmingham.1")
        .links("blue birmingham-dudley")
        .hand(RED, "coal wild-industry")
        .refuses("build coal dudley.1 card=coal", "not in the player's network")
        .refuses("build coal dudley.1 card=wild-industry", "not in the player's network")
        .refuses("network wolverhampton-dudley card=coal", "B9.2");
}

#[test]
fn pitfall_b8_3_only_own_pieces_are_presence() {
    let mine = "build coal cannock.2 card=coal";
    canal(2)
        .tiles("blue cotton 1 leek.1")
        .links("blue stoke-leek")
        .allows(mine)
        .links("red stoke-stone")
        .refuses(mine, "B8.2");
}

#[test]
fn pitfall_b8_4_a_canal_tile_blocks_its_industry_in_the_rail_era() {
    rail(2)
        .refuses("build coal dudley.1 card=dudley", "B8.4")
        .allows("build pottery belper.3 card=belper")
        .play("develop coal card=leek; build coal dudley.1 card=dudley")
        .expect_tiles("red coal 2 dudley.1 holding 3");
}

#[test]
fn pitfall_b8_9_iron_sells_with_no_merchant_connected() {
    canal(2)
        .markets(13, 6)
        .tiles("blue coal 1 dudley.1")
        .play("build iron dudley.2 card=dudley")
        .expect_money(RED, 100 - 5 + 6)
        .expect_markets(13, 10)
        .expect_tiles("red iron 1 dudley.2 flipped")
        .expect_income(RED, 13);
}

#[test]
fn pitfall_b6_5_the_site_needs_the_connection_and_not_the_player() {
    let works = "build iron coalbrookdale.2 coal=market card=coalbrookdale";
    canal(2)
        .links("red birmingham-oxford")
        .refuses(works, "B6.6")
        .links("blue coalbrookdale-shrewsbury")
        .allows(works);
}

#[test]
fn pitfall_b9_7_the_second_rail_may_extend_the_first() {
    rail(2)
        .tiles("red coal 2 kidderminster.1, red brewery 2 stone.1")
        .allows("network kidderminster-coalbrookdale,coalbrookdale-shrewsbury card=leek");
}

#[test]
fn pitfall_b4_8_a_pound_too_little_is_refused_and_the_exact_price_is_enough() {
    for (mut game, action, price) in [
        (canal(2), "network stoke-leek", 3),
        (rail(2), "network birmingham-oxford", 5 + 1),
        (canal(2), "build cotton leek.1", 12),
        (rail(2), "build pottery belper.3", 17 + 2),
        (canal(2), "develop coal", 2),
    ] {
        let line =
            format!("{action} card={}", if action.contains("belper") { "belper" } else { "leek" });
        game.money(RED, price - 1)
            .refuses(&line, "B4.8")
            .money(RED, price)
            .play(&line)
            .expect_money(RED, 0);
    }
}

#[test]
fn pitfall_b3_2_the_three_ended_route_scores_all_its_ends() {
    let mut game = canal(2);
    game.links("red kidderminster-worcester")
        .tiles("blue brewery 1 farm_south.1 flipped, blue cotton 3 worcester.1 flipped");
    game.clone().end_era().expect_scores(&[3, 13]);
    game.tiles("blue coal 1 kidderminster.1 flipped").end_era().expect_scores(&[5, 14]);
}

#[test]
fn pitfall_b7_2_the_player_chooses_the_beer_the_iron_and_the_coal() {
    let mut game = canal(2);
    game.merchants("oxford.1 any").links("blue birmingham-oxford birmingham-dudley birmingham-tamworth birmingham-coventry").tiles("red cotton 1 birmingham.1, red brewery 1 stone.1, red iron 1 derby.3, blue iron 1 dudley.2").tiles("red coal 1 dudley.1, blue coal 1 tamworth.1");
    for (action, key, sources) in [
        ("sell birmingham.1", "beer", ["merchant", "stone.1"]),
        ("develop coal", "iron", ["derby.3", "dudley.2"]),
        ("build manufacturer coventry.2", "coal", ["dudley.1", "tamworth.1"]),
    ] {
        for source in sources.map(|source| format!("{key}={source}")) {
            game.allows(&format!("{action} {source} card=coventry"))
                .refuses(&format!("{action} card=coventry"), &source);
        }
    }
}

#[test]
fn pitfall_b10_1_any_of_the_goods_may_be_sold_in_any_order() {
    let mills = ["birmingham.1", "worcester.1", "tamworth.1"];
    for order in "0 1 2 01 02 10 12 20 21 012 021 102 120 201 210".split(' ') {
        let sold: Vec<&str> = order.bytes().map(|digit| mills[usize::from(digit - b'0')]).collect();
        let sales = sold
            .iter()
            .zip(["merchant", "stone.1", "burton.2"])
            .map(|(mill, beer)| format!("{mill} beer={beer}"));
        let mut game = canal(2);
        game.merchants("oxford.1 cotton")
            .links("blue birmingham-oxford birmingham-worcester birmingham-tamworth")
            .tiles("red cotton 1 birmingham.1, red cotton 1 worcester.1, red cotton 1 tamworth.1")
            .tiles("red brewery 1 stone.1, red brewery 1 burton.2")
            .play(&format!("sell {} card=leek", sales.collect::<Vec<_>>().join(" and ")));
        for mill in mills {
            assert_eq!(game.board().tile(the(mill)).unwrap().flipped, sold.contains(&mill));
        }
    }
}

#[test]
fn pitfall_b10_7_gloucester_is_free_and_with_nothing_to_remove_the_sale_still_ends() {
    let mut game = canal(2);
    game.merchants("gloucester.1 any")
        .links("red worcester-gloucester")
        .tiles("red cotton 1 worcester.1, blue iron 1 derby.3")
        .money(RED, 0);
    for industry in ["manufacturer", "coal", "iron"] {
        game.clone()
            .play(&format!("sell worcester.1 develop={industry} card=leek"))
            .expect_mat(&format!("red {industry} 2"))
            .expect_tiles("blue iron 1 derby.3 holding 4");
    }
    game.mat(
        "red cotton none, red manufacturer none, red coal none, red iron none, red brewery none",
    )
    .play("sell worcester.1 beer=merchant card=leek")
    .expect_tiles("red cotton 1 worcester.1 flipped")
    .expect_mat("red pottery 1")
    .expect_barrels("");
}

#[test]
fn pitfall_b11_3_no_pottery_is_developed_past_a_lightbulb() {
    for level in 1..=5 {
        let mut game = canal(2);
        game.mat(&format!("red pottery {level}"));
        for line in ["develop pottery card=leek", "develop coal,pottery card=leek"] {
            if level == 1 || level == 3 {
                game.refuses(line, "B11.3");
            } else {
                game.allows(line);
            }
        }
    }
}

#[test]
fn pitfall_b14_5_a_blank_tile_or_an_empty_slot_gets_no_barrel() {
    for players in 2..=4 {
        canal(players).merchants("oxford.2 any dry").end_era().expect_barrels("oxford.2");
    }
}

#[test]
fn pitfall_b5_1_gains_are_in_spaces_and_loans_in_levels() {
    let mut game = canal(2);
    game.mat("red coal 2")
        .markets(5, 8)
        .links("red redditch-oxford")
        .play("build coal redditch.1 card=coal")
        .expect_income(RED, 17);
    assert_eq!(game.player(RED).income.level(), 4);
    game.play("loan card=leek").expect_income(RED, 12);
    assert_eq!(game.player(RED).income.level(), 1);
    game.income(BLUE, 3)
        .allows("loan card=leek")
        .income(BLUE, 2)
        .refuses("loan card=leek", "B12.2");
}

#[test]
fn pitfall_b13_3_income_follows_the_last_canal_round_and_not_the_last_rail_round() {
    canal(2)
        .income(RED, 5)
        .income(BLUE, 20)
        .end_era()
        .expect_money(RED, 95)
        .expect_money(BLUE, 105)
        .money(RED, 2)
        .vp(RED, 9)
        .end_era()
        .expect_money(RED, 2)
        .expect_money(BLUE, 105)
        .expect_scores(&[9, 0]);
}

#[test]
fn pitfall_b13_1_equal_spenders_keep_their_order() {
    canal(3)
        .play("build cotton leek.1 card=leek")
        .pass()
        .play("network stoke-leek card=leek")
        .pass()
        .play("network stoke-stone card=leek")
        .pass()
        .expect_order(&[BLUE, YELLOW, RED]);
}

#[test]
fn pitfall_b14_4_a_level_1_mine_goes_and_a_level_2_works_scores_twice() {
    canal(2)
        .tiles("red coal 1 dudley.1, red iron 2 derby.3 flipped")
        .end_era()
        .expect_empty("dudley.1")
        .expect_markets(13, 8)
        .expect_scores(&[5, 0])
        .end_era()
        .expect_scores(&[10, 0])
        .expect_income(RED, 10);
}

#[test]
fn pitfall_b4_10_four_players_have_15_and_16_actions_and_draw_after_the_turn() {
    let (mut game, mut actions) = (dealt(4), [[0; 4]; 2]);
    while let Some(mover) = game.game().to_move(None) {
        let (before, second) = (game.view(RED), game.board().actions_left == 1);
        actions[before.board.era][mover] += 1;
        assert!(before.board.round <= 8);
        assert!(game.pass().view(RED).deck_size == before.deck_size || second);
    }
    assert_eq!(actions, [[15; 4], [16; 4]]);
}

#[test]
fn pitfall_b8_2_a_wild_location_builds_no_farm_and_is_not_discarded() {
    let mut game = canal(2);
    game.hand(RED, "wild-location leek")
        .links("red cannock-farm_north kidderminster-worcester")
        .refuses("build brewery farm_north.1 card=wild-location", "B8.2")
        .refuses("build brewery farm_south.1 card=wild-location", "B8.2")
        .play("build brewery stone.1 card=wild-location")
        .expect_hand(RED, "leek");
    assert!(game.view(RED).discards[0].is_empty());
}

#[test]
fn pitfall_b8_8_the_era_decides_a_brewerys_barrels() {
    for (mut game, levels, barrels) in [(canal(2), 1..=3, 1), (rail(2), 2..=4, 2)] {
        for level in levels {
            game.mat(&format!("red brewery {level}"))
                .clone()
                .play("build brewery stone.1 card=stone")
                .expect_tiles(&format!("red brewery {level} stone.1 holding {barrels}"));
        }
    }
}
