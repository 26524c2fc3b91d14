//! Each kind of move, by clicks. Prices are worked out from the rules.

use brass_birmingham::{Card, Era, Industry, Stage};
use egui::Key;

use super::{Position, ann, board, click, clicks, last_move};
use crate::driver::Driver;

fn second_round() -> Driver {
    Position::new().then(&["pass card=cannock"]).open()
}

#[test]
fn a_build_is_begun_from_its_action_its_card_its_tile_or_its_slot() {
    for way in [
        &["Build", "Dudley 1:", "Card: Dudley"][..],
        &["Card: Dudley", "Dudley 1:", "Confirm"],
        &["Mat: coal mine 1", "Dudley 1:", "Card: Dudley"],
        &["Dudley 1:", "Card: Dudley"],
    ] {
        let mut driver = second_round();
        clicks(&mut driver, way);
        assert_eq!(last_move(&driver), "build coal dudley.1 card=dudley", "{way:?}");
        assert_eq!(ann(&driver).money, 17 - 5);
    }
}

#[test]
fn a_build_is_priced_and_waits_for_a_click_even_if_only_one_card_will_do() {
    let mut driver = Position::new().then(&["network birmingham-oxford card=cannock"]).open();
    let before = driver.record().moves;
    click(&mut driver, "Birmingham 3:");
    // £5 and a £1 coal. Two cubes then fill the market's £1 spaces (B8.9).
    for words in ["Coal from the market", "2 iron sold to the market", "Costs £6, leaves £10"] {
        driver.assert_shows(words);
    }
    assert_eq!(driver.record().moves, before);
    click(&mut driver, "Card: Birmingham");
    assert_eq!(last_move(&driver), "build iron birmingham.3 coal=market card=birmingham");
}

#[test]
fn a_slot_with_two_industries_asks_which() {
    let mut driver = Position::new()
        .then(&["network birmingham-oxford card=cannock", "network birmingham-coventry"])
        .at_new_turn()
        .open();
    click(&mut driver, "Coventry 3:");
    assert!(driver.can_click("Choose: Iron works 1 in Coventry 3"));
    clicks(&mut driver, &["Choose: Manufacturer 1", "Card: Coventry"]);
    assert_eq!(last_move(&driver), "build manufacturer coventry.3 coal=market card=coventry");
}

#[test]
fn an_overbuild() {
    let mut driver = Position::new().then(&["build coal dudley.1 card=dudley"]).open();
    click(&mut driver, "Dudley 1: Ann's coal mine 1, 2 coal");
    driver.assert_shows("Coal mine 2 in Dudley, over your level 1");
    click(&mut driver, "Card: Dudley");
    driver.assert_shows("Dudley 1: Ann's coal mine 2, 3 coal");
    assert_eq!(ann(&driver).money, 17 - 5 - 7);
}

#[test]
fn a_canal() {
    let mut driver = second_round();
    clicks(&mut driver, &["Network", "Route Birmingham – Oxford", "Card: Cannock"]);
    assert_eq!(last_move(&driver), "network birmingham-oxford card=cannock");
    assert_eq!(ann(&driver).money, 17 - 3);
}

#[test]
fn a_double_rail() {
    let canal_era = [
        "develop brewery,brewery iron=market,market",
        "build brewery coalbrookdale.1 iron=market card=brewery",
    ];
    let position = Position::new().then(&canal_era).passing_until(|board| board.era() == Era::Rail);
    let mut driver = position.then(&["loan"]).open();
    clicks(
        &mut driver,
        &["Route Coalbrookdale – Shrewsbury", "Route Coalbrookdale – Kidderminster"],
    );
    // £15, and coal for £1 and £2 (B9.5).
    for words in
        ["Costs £18", "Beer from your brewery in Coalbrookdale", "Your brewery flips for 5 VP"]
    {
        driver.assert_shows(words);
    }
    clicks(&mut driver, &["Card: ", "End my turn"]);
    let rails = "network coalbrookdale-shrewsbury,coalbrookdale-kidderminster coal=market,market beer=coalbrookdale.1";
    assert!(driver.record().moves.iter().any(|made| made.starts_with(rails)));
}

#[test]
fn a_sale_of_two_tiles_with_a_choice_of_merchant_and_beer() {
    let position = Position::new().then(&[
        "loan",
        "loan",
        "build cotton birmingham.1 card=birmingham",
        "network birmingham-oxford",
        "network birmingham-worcester",
        "build cotton worcester.1 card=worcester",
        "network kidderminster-worcester",
        "build brewery farm_south.1 iron=market card=brewery",
    ]);
    let mut driver = position.at_new_turn().open();
    clicks(&mut driver, &["Sell", "Birmingham 1:", "Merchant Oxford 2"]);
    driver.assert_shows("Choose where the beer comes from");
    clicks(&mut driver, &["South Farm:", "Worcester 1:", "Merchant Oxford 1", "Card: Dudley"]);
    assert_eq!(
        last_move(&driver),
        "sell birmingham.1 to=oxford.2 beer=farm_south.1 and worcester.1 to=oxford.1 beer=merchant card=dudley"
    );
    // Two loans leave space 4. Each mill gives 5, the brewery 4 and Oxford 2.
    assert_eq!(ann(&driver).income.space(), 4 + 5 + 5 + 4 + 2);
}

#[test]
fn a_develop_of_two_tiles() {
    let mut driver = second_round();
    clicks(&mut driver, &["Develop", "Mat: coal mine 1", "Mat: iron works 1"]);
    driver.assert_shows("Costs £4, leaves £13");
    click(&mut driver, "Card: Cannock");
    assert_eq!(last_move(&driver), "develop coal,iron iron=market,market card=cannock");
    assert_eq!(ann(&driver).next_tile(Industry::Iron).unwrap().level, 2);
}

#[test]
fn a_loan() {
    let mut driver = second_round();
    clicks(&mut driver, &["Loan", "Card: Cannock"]);
    assert_eq!((ann(&driver).money, ann(&driver).income.level()), (47, -3));
}

#[test]
fn a_scout() {
    let mut driver = second_round();
    clicks(&mut driver, &["Scout", "Card: Dudley", "Card: Dudley", "Card: Cannock"]);
    assert!(last_move(&driver).starts_with("scout "));
    for card in [Card::WildLocation, Card::WildIndustry] {
        assert!(driver.can_click(&format!("Card: {}", card.name())));
    }
}

#[test]
fn a_pass() {
    let mut driver = second_round();
    clicks(&mut driver, &["Card: Worcester", "Pass", "Confirm"]);
    assert_eq!(last_move(&driver), "pass card=worcester");
}

#[test]
fn a_shortfall_is_met_by_a_tile_only_after_its_price_is_shown() {
    let spending = [
        "loan",
        "build pottery coventry.1 iron=market card=coventry",
        "build cotton worcester.1 card=worcester",
    ];
    let position = Position::new().then(&spending);
    let mut driver =
        position.passing_until(|board| matches!(board.stage(), Stage::Shortfall { .. })).open();
    // £16 were left, which pay five rounds at £3 and £1 of the sixth.
    driver.assert_shows("You owe £2");
    click(&mut driver, "Worcester 1:");
    assert_eq!(ann(&driver).tiles.len(), 2);
    click(&mut driver, "Choose: Give up cotton mill 1 in Worcester 1 for £6");
    driver.assert_shows("Leaves you £4");
    click(&mut driver, "Settle");
    assert!(driver.record().moves.contains(&"liquidate worcester.1".to_owned()));
}

#[test]
fn another_action_replaces_one_that_has_only_been_named() {
    let mut driver = second_round();
    clicks(&mut driver, &["Card: Cannock", "Build", "Loan", "Pass", "Confirm"]);
    assert_eq!(last_move(&driver), "pass card=cannock");
    assert_eq!(ann(&driver).money, 17);
}

#[test]
fn escape_steps_back_one_choice_at_a_time() {
    let mut driver = second_round();
    clicks(&mut driver, &["Card: Dudley", "Build", "Dudley 1:"]);
    for prompt in
        ["Choose what to build", "Dudley: build on a lit slot", "Choose your first action"]
    {
        driver.key(Key::Escape);
        driver.assert_shows(prompt);
    }
    assert!(!driver.shows("Ann's coal mine"));
}

#[test]
fn both_actions_are_undone_and_redone_until_the_turn_is_ended() {
    let mut driver = second_round();
    let before = driver.record().moves;
    clicks(&mut driver, &["Dudley 1:", "Card: Dudley", "Loan", "Card: Cannock"]);
    clicks(&mut driver, &["Undo"; 4]);
    assert_eq!((driver.record().moves, ann(&driver).money), (before.clone(), 17));
    clicks(&mut driver, &["Redo"; 4]);
    click(&mut driver, "End Turn");
    assert_eq!(
        driver.record().moves[before.len()..][..2],
        ["build coal dudley.1 card=dudley", "loan card=cannock"]
    );
    assert!(!driver.can_click("Undo"));
}

#[test]
fn a_turn_is_played_by_keys_alone() {
    let mut driver = Position::new().open();
    // The hand is in the order of the map, so Cannock is first.
    for key in [Key::L, Key::Num1, Key::Enter] {
        driver.key(key);
    }
    assert_eq!(driver.record().moves[0], "loan card=cannock");
    assert_eq!(board(&driver).round(), 2);
}

#[test]
fn keys_typed_in_a_field_never_reach_the_table() {
    let record = include_str!("../../samples/saves/brass-enter.json");
    let mut driver = Driver::at(&parlour::framework::Record::parse(record).unwrap());
    driver.key(Key::Num1);
    driver.key(Key::L);
    assert!(driver.can_click("Confirm"));
    let before = driver.record();
    driver.keys(egui::Modifiers::COMMAND, Key::S);
    let file = driver.path("named.json");
    driver.type_in("Path of the file", file.to_str().unwrap());
    // Held down, it repeats after the field has gone.
    for _ in 0..3 {
        driver.harness.key_down(Key::Enter);
        driver.settle();
    }
    driver.harness.key_up(Key::Enter);
    driver.settle();
    assert!(file.exists() && driver.can_click("Confirm") && driver.record() == before);
    driver.key(Key::Enter);
    assert_ne!(driver.record(), before);
}

#[test]
fn one_turn_is_taken_back_of_two_in_a_row() {
    // Bob's canal costs more than Ann's passes, so she goes from last to first (B13.1).
    let mut position = Position::new();
    position.0.play("network birmingham-dudley card=cannock");
    for action in ["pass", "network birmingham-coventry", "pass", "pass", "pass"] {
        position.with_spare_card(action);
    }
    let mut driver = position.open();
    let moves = driver.record().moves;
    clicks(&mut driver, &["Pass", "Card:"]);
    driver.menu("Take back my turn");
    assert_eq!(driver.record().moves, moves);
    driver.menu("Take back my turn");
    assert_eq!(driver.record().moves, moves[..4]);
}
