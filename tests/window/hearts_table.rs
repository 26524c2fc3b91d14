//! Hearts on its own table.

use egui::Key;
use parlour::Parlour;
use parlour::framework::Record;
use parlour::framework::bots::BotKind;
use serde_json::json;

use crate::driver::{Driver, new_game};

/// Ann shoots the moon with all the clubs, and Bob holds the diamonds.
fn moon(moves: usize) -> Record {
    let mut record = Record::parse(include_str!("../samples/format-1/hearts.json")).unwrap();
    record.seats = new_game("hearts", &[None; 4], 0).seats;
    record.moves.truncate(moves);
    record
}

/// The cards of the hand that are not refused.
fn hand(driver: &Driver) -> Vec<String> {
    let is_card = |name: &String| name.split(' ').count() == 3 && name.contains(" of ");
    driver.controls().into_iter().filter(is_card).collect()
}

#[test]
fn a_game_is_played_to_the_end_by_clicks() {
    let bot = Some(BotKind::Random);
    let mut record = new_game("hearts", &[bot, None, bot, bot], 1);
    record.setup.insert("target".into(), 27.into());
    let (mut driver, mut sheets) = (Driver::at(&record), 0);
    while !driver.is_over() {
        let moves = driver.record().moves.len();
        if driver.can_click("Continue") {
            sheets += 1;
            driver.click("Continue");
            continue;
        }
        let passing = driver.shows("Choose 3 cards");
        hand(&driver).iter().take(if passing { 3 } else { 1 }).for_each(|card| driver.click(card));
        if passing {
            driver.click("Pass the cards");
        }
        assert!(driver.record().moves.len() > moves, "{:#?}", driver.names());
    }
    assert!(sheets > 1);
    assert_eq!(sheets, driver.record().shuffles["deck"].len());
}

#[test]
fn a_screen_reader_is_told_of_others_moves_of_turns_and_of_refusals() {
    let mut record = moon(4);
    record.seats[1..].iter_mut().for_each(|player| player.bot = Some(BotKind::Random));
    let mut driver = Driver::at(&record);
    assert_eq!(driver.announced(), ["It is your turn."]);
    driver.click_containing("9 of clubs");
    assert!(driver.announced().iter().any(|text| text.contains("H3.1")));
    driver.click("2 of clubs");
    // Nobody else has a club, so the trick is Ann's, and she leads again.
    let news = driver.announced().join(" ");
    assert!(news.contains("Dee ") && news.ends_with("It is your turn."), "{news}");
}

#[test]
fn any_card_of_the_pass_can_be_put_back() {
    let mut driver = Driver::at(&moon(0));
    assert_eq!(hand(&driver), [""; 0], "the curtain is down");
    driver.lift_curtain();
    for card in ["5 of clubs", "6 of clubs", "7 of clubs", "8 of clubs"] {
        driver.click(card);
    }
    driver.assert_shows("Three cards are chosen already");
    driver.key(Key::Escape);
    driver.click("5 of clubs");
    assert!(!driver.can_click("Pass the cards"));
    driver.click("ace of clubs");
    driver.click("2 of diamonds");
    driver.click("Pass the cards");
    assert_eq!(driver.record().moves, ["pass 6c,ac,2d"]);
}

#[test]
fn a_refused_card_says_why() {
    let mut driver = Driver::at(&moon(4));
    driver.lift_curtain();
    assert_eq!(hand(&driver), ["2 of clubs"]);
    driver.click_containing("9 of clubs");
    driver.assert_shows("Rule H3.1");
    assert_eq!(driver.record().moves.len(), 4);
}

#[test]
fn the_sheet_comes_before_the_next_hand() {
    let mut record = moon(55);
    record.setup.insert("target".into(), 100.into());
    let mut driver = Driver::at(&record);
    driver.lift_curtain();
    driver.click("ace of hearts");
    driver.assert_shows("Total");
    assert_eq!(
        driver.names().iter().filter(|name| *name == "26").count(),
        3 * 3,
        "deal, total and panel"
    );
    driver.click("Continue");
    assert_eq!(hand(&driver), [""; 0]);
    driver.lift_curtain();
    assert_eq!(hand(&driver).len(), 13);
}

fn with_bots(mut record: Record) -> Record {
    record.seats[1..].iter_mut().for_each(|player| player.bot = Some(BotKind::Random));
    record
}

#[test]
fn the_cards_passed_to_me_are_shown_until_i_play() {
    let mut driver = Driver::at(&with_bots(moon(4)));
    driver.assert_shows("From Dee");
    driver.click("2 of clubs");
    assert!(!driver.shows("From Dee") && driver.shows("Taken by Ann"));
}

#[test]
fn the_list_of_cards_played_can_be_hidden() {
    let mut driver = Driver::at(&with_bots(moon(8)));
    driver.assert_shows("Dee plays the 2 of hearts");
    driver.click("List the cards played");
    assert!(!driver.shows("Dee plays the 2 of hearts"));
}

#[test]
fn the_scores_wait_until_the_last_trick_has_been_seen() {
    let mut driver = Driver::with(Parlour::new(), json!({"animation": "slow"}));
    let mut record = with_bots(moon(52));
    record.setup.insert("target".into(), 100.into());
    driver.open(&record, None);
    driver.click("ace of clubs");
    assert!(driver.shows("Dee played the ace of hearts") && !driver.shows("Total"));
    driver.harness.run_steps(20);
    driver.assert_shows("Total");
}

#[test]
fn once_nothing_is_at_stake_my_cards_play_themselves() {
    let bot = Some(BotKind::Easy);
    // The first deal in which the last two tricks hold no points, and the trick before them does.
    let deal = |seed: u64| {
        let record = new_game("house-hearts", &[None, bot, bot, bot], seed);
        let mut game = Parlour::new().catalogue().open(&record, None).unwrap();
        while game.move_count() < 4 + 52 {
            let line = game.think(BotKind::Easy).unwrap()(&Default::default()).unwrap();
            game.play_move(&line).unwrap();
        }
        let plays = game.record().moves.split_off(4);
        let last = plays.iter().rposition(|play| play.ends_with('h') || play == "play qs")?;
        (last / 4 == 10).then(|| game.record())
    };
    let (record, mut driver) = ((0..200).find_map(deal).unwrap(), Driver::launcher());
    driver.open(&record, Some(4 + 40));
    assert_eq!(driver.record().moves.len() / 4, 11, "the eleventh trick waits for Ann");
    driver.open(&record, Some(4 + 44));
    driver.assert_shows("After deal 1");
}
