//! B10. Sell.

use super::situation::*;

/// Blue's links connect Red's mill in Worcester and manufacturer in Birmingham to Gloucester and Oxford.
fn goods() -> Situation {
    let mut game = canal(2);
    game.tiles("red cotton 1 worcester.1, red manufacturer 2 birmingham.2")
        .links("blue birmingham-oxford birmingham-worcester worcester-gloucester");
    game
}

#[test]
fn b10_1_one_card_makes_one_sale_or_more() {
    goods()
        .merchants("oxford.1 cotton, oxford.2 manufacturer")
        .hand(RED, "leek coal")
        .refuses("sell card=leek", "a tile to sell")
        .allows("sell worcester.1 card=leek")
        .play("sell worcester.1 and birmingham.2 card=leek")
        .expect_tiles("red cotton 1 worcester.1 flipped, red manufacturer 2 birmingham.2 flipped")
        .expect_hand(RED, "coal");
}

#[test]
fn b10_2_own_unflipped_goods_go_to_a_connected_merchant_that_buys_them() {
    goods()
        .merchants("oxford.1 any, shrewsbury.1 any")
        .tiles(
            "blue cotton 1 worcester.2, red cotton 1 birmingham.1 flipped, red iron 1 birmingham.3",
        )
        .refuses("sell worcester.2 to=oxford.1 card=leek", "B10.2")
        .refuses("sell birmingham.1 to=oxford.1 card=leek", "B10.2")
        .refuses("sell birmingham.3 to=oxford.1 card=leek", "B10.2")
        .refuses("sell birmingham.4 to=oxford.1 card=leek", "B10.2")
        .refuses("sell worcester.1 to=shrewsbury.1 card=leek", "B10.2");
    for (slot, industry) in
        [("worcester.1", "cotton"), ("birmingham.2", "manufacturer"), ("coventry.1", "pottery")]
    {
        for tile in ["any", "cotton", "manufacturer", "pottery"] {
            let (mut game, line) = (goods(), format!("sell {slot} to=oxford.1 card=leek"));
            game.tiles("red pottery 1 coventry.1")
                .links("blue birmingham-coventry")
                .merchants(&format!("oxford.1 {tile}"));
            if ["any", industry].contains(&tile) {
                game.allows(&line);
            } else {
                game.refuses(&line, "B10.2");
            }
        }
    }
}

#[test]
fn b10_3_a_blank_buys_nothing_and_another_tile_any_number() {
    goods()
        .merchants("oxford.1 any")
        .tiles("red brewery 1 stone.1")
        .refuses("sell worcester.1 to=oxford.2 card=leek", "B10.3")
        .refuses("sell worcester.1 to=warrington.1 card=leek", "B10.3")
        .allows(
            "sell worcester.1 to=oxford.1 beer=merchant and birmingham.2 to=oxford.1 card=leek",
        );
}

#[test]
fn b10_4_a_sale_takes_exactly_its_beer_and_pays_nothing() {
    goods()
        .merchants("oxford.1 any dry")
        .refuses("sell worcester.1 card=leek", "B10.4")
        .tiles("red manufacturer 5 birmingham.2, red brewery 1 stone.1")
        .refuses("sell birmingham.2 card=leek", "B10.4")
        .tiles("red brewery 1 burton.2")
        .refuses("sell worcester.1 beer=stone.1,burton.2 card=leek", "needs no beer")
        .play("sell birmingham.2 card=leek")
        .expect_income(RED, 10 + 2 + 4 + 4)
        .expect_money(RED, 100);
}

#[test]
fn b10_5_only_the_named_tiles_barrel_and_only_if_beer_is_needed() {
    let mut game = goods();
    game.merchants("oxford.1 any dry, oxford.2 manufacturer").tiles("red brewery 1 stone.1");
    game.refuses("sell worcester.1 to=oxford.1 beer=merchant card=leek", "has no barrel");
    game.clone()
        .play("sell birmingham.2 to=oxford.2 beer=stone.1 card=leek")
        .expect_barrels("oxford.2")
        .expect_income(RED, 10 + 1 + 4);
    game.tiles("red manufacturer 5 birmingham.2")
        .merchants("oxford.1 any")
        .refuses("sell birmingham.2 to=oxford.2 beer=merchant,merchant card=leek", "has no barrel")
        .allows("sell birmingham.2 to=oxford.2 beer=merchant,stone.1 card=leek");
    for level in [3, 7] {
        game.clone()
            .tiles(&format!("red manufacturer {level} birmingham.2"))
            .refuses("sell birmingham.2 to=oxford.2 beer=merchant card=leek", "needs no beer")
            .play("sell birmingham.2 to=oxford.2 card=leek")
            .expect_barrels("oxford.1 oxford.2")
            .expect_income(RED, 14);
    }
}

#[test]
fn b10_6_each_merchants_barrel_gives_its_bonus() {
    // The mill itself gives 5 spaces.
    for (mill, links, merchant, develop, vp, money, space, coal) in [
        (
            "kidderminster.2",
            "coalbrookdale-kidderminster coalbrookdale-shrewsbury",
            "shrewsbury",
            "",
            4,
            100,
            15,
            1,
        ),
        ("derby.1", "derby-nottingham", "nottingham", "", 3, 100, 15, 1),
        ("stoke.1", "warrington-stoke", "warrington", "", 0, 105, 15, 1),
        ("birmingham.1", "birmingham-oxford", "oxford", "", 0, 100, 17, 1),
        ("worcester.1", "worcester-gloucester", "gloucester", "develop=coal", 0, 100, 15, 2),
    ] {
        canal(4)
            .tiles(&format!("red cotton 1 {mill}"))
            .links(&format!("blue {links}"))
            .merchants(&format!("{merchant}.1 cotton"))
            .play(&format!("sell {mill} beer=merchant {develop} card=leek"))
            .expect_scores(&[vp, 0, 0, 0])
            .expect_money(RED, money)
            .expect_income(RED, space)
            .expect_mat(&format!("red coal {coal}"))
            .expect_markets(13, 8);
    }
}

#[test]
fn b10_7_gloucester_must_remove_a_tile_and_not_a_lightbulb() {
    goods()
        .merchants("gloucester.1 any")
        .refuses("sell worcester.1 card=leek", "B10.7")
        .refuses("sell worcester.1 develop=pottery card=leek", "lightbulb")
        .allows("sell worcester.1 develop=iron card=leek");
}

#[test]
fn b10_8_each_barrel_gives_a_bonus_and_stays_used() {
    goods()
        .merchants("oxford.1 any, gloucester.1 any, gloucester.2 any")
        .play(
            "sell worcester.1 to=oxford.1 and birmingham.2 to=gloucester.2 develop=coal card=leek",
        )
        .expect_income(RED, 10 + 5 + 2 + 1)
        .expect_mat("red coal 2")
        .end_round()
        .expect_barrels("gloucester.1");
}
