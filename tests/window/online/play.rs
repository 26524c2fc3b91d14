//! Turns at an online table.

use std::time::Instant;

use egui::{ViewportCommand, ViewportId};
use parlour::framework::bots::pick;
use parlour::framework::rand::SeedableRng;
use parlour::framework::{Random, Record};

use super::{Club, PATIENCE, TWO_BOTS, join, wait, wait_for};
use crate::driver::Driver;

/// Takes random steps at the generic table until the game is over for both.
fn play_out(drivers: &mut [Driver; 2]) {
    let (mut random, mut stepped) = (Random::seed_from_u64(1), Instant::now());
    while !drivers.iter().all(Driver::is_over) {
        assert!(
            stepped.elapsed() < PATIENCE,
            "stuck: {:#?}",
            drivers.each_ref().map(Driver::names)
        );
        std::thread::sleep(std::time::Duration::from_millis(5));
        for driver in drivers.iter_mut() {
            driver.settle();
            while let steps @ [_, ..] = &driver.steps()[..] {
                assert!(!driver.shows("was not taken"), "{:#?}", driver.names());
                driver.activate(pick(
                    &steps.iter().map(String::as_str).collect::<Vec<_>>(),
                    &mut random,
                ));
                stepped = Instant::now();
            }
        }
    }
}

#[test]
fn two_windows_and_a_bot_finish_a_game_which_each_saves_once_and_then_play_again() {
    let club = Club::open();
    for (game, form) in [
        (
            "Brass: Birmingham",
            &["3 players", "Seat 3: More bots", "Seat 3: Random", "Introductory game"][..],
        ),
        ("Union Pacific", &["3 players", "Seat 3: More bots", "Seat 3: Random"]),
    ] {
        let (ann, bob, _) = club.pair(game, form, true);
        let mut drivers = [ann, bob];
        play_out(&mut drivers);
        let [mut ann, mut bob] = drivers;
        let saved = Record::load(&ann.saves()[0]).unwrap();
        assert_eq!(saved, Record::load(&bob.saves()[0]).unwrap());
        assert_eq!(
            (ann.game().to_move(None), &ann.game().names()[..2]),
            (None, &["Ann".into(), "Bob".into()][..])
        );

        ann.menu("My tables");
        ann.click_containing("Look back");
        wait(&mut ann, Driver::is_over);
        assert_eq!(ann.saves().len(), 1);
        ann.click("Rematch");
        wait_for(&mut ann, "Waiting for 1 player");
        wait(&mut bob, |bob| bob.can_click("Join the rematch"));
        bob.click("Join the rematch");
        for driver in [&mut ann, &mut bob] {
            wait(driver, |driver| driver.shows(" to move") && !driver.is_over());
        }
    }
}

fn cards(driver: &Driver) -> Vec<String> {
    let is_card = |name: &String| name.split(' ').count() == 3 && name.contains(" of ");
    driver.controls().into_iter().filter(is_card).collect()
}

fn choose_three(driver: &mut Driver) {
    cards(driver).iter().take(3).for_each(|card| driver.activate(card));
}

#[test]
fn sealed_choices_are_made_in_any_order_and_a_spectator_sees_no_hand() {
    let club = Club::open();
    let (mut ann, mut bob, link) = club.pair("Hearts", TWO_BOTS, false);
    let mut cyd = club.member("Cyd", false);
    join(&mut cyd, &link);
    cyd.assert_shows("You are watching");
    assert_eq!((cards(&cyd).len(), cards(&ann).len(), cards(&bob).len()), (0, 13, 13));

    // Ann's draft outlasts the news that Bob has passed.
    choose_three(&mut ann);
    choose_three(&mut bob);
    bob.click("Pass the cards");
    wait_for(&mut bob, "Ann to move");
    assert!(!bob.can_click("Undo"));
    ann.settle();
    ann.click("Pass the cards");
    for driver in [&mut ann, &mut bob, &mut cyd] {
        wait_for(driver, "2 of clubs");
    }
}

#[test]
fn a_dropped_connection_keeps_the_draft_and_the_move_arrives_when_it_mends() {
    let mut club = Club::open();
    let (mut ann, mut bob, _) = club.pair("Hearts", TWO_BOTS, false);
    choose_three(&mut bob);
    bob.click("Pass the cards");
    wait_for(&mut bob, "Ann to move");
    ann.activate(&cards(&ann)[0]);
    club.server = None;
    wait_for(&mut ann, "Reconnecting");
    cards(&ann).iter().skip(1).take(2).for_each(|card| ann.activate(card));
    ann.click("Undo");
    ann.click("Redo");
    ann.click("Pass the cards");

    let root = ViewportId::ROOT;
    ann.harness
        .input_mut()
        .viewports
        .entry(root)
        .or_default()
        .events
        .push(egui::ViewportEvent::Close);
    ann.harness.step();
    assert!(
        ann.harness.output().viewport_output[&root]
            .commands
            .contains(&ViewportCommand::CancelClose)
    );
    ann.settle();
    ann.click("Do not quit");
    ann.menu("Launcher");
    club.start();
    wait_for(&mut bob, "2 of clubs");
    wait(&mut bob, |bob| !bob.shows("Reconnecting"));
}

#[test]
fn hints_are_offered_only_where_the_maker_allowed_them() {
    let club = Club::open();
    let (ann, ..) = club.pair("Hearts", TWO_BOTS, false);
    assert!(!ann.shows("Hint"));
    let (_ann, mut bob, _) = club.pair("Hearts", &[TWO_BOTS, &["Allow hints"]].concat(), false);
    bob.click("Hint");
    bob.assert_shows("Hint 1");
    bob.click("Play this one");
    assert!(bob.can_click("Pass the cards"));
}

#[test]
fn a_minimised_window_asks_for_attention_when_play_comes_to_it() {
    let club = Club::open();
    let mut ann = club.member("Ann", false);
    let link = super::make(&mut ann, "Hearts", TWO_BOTS);
    join(&mut club.member("Bob", false), &link);
    let (ctx, began) = (ann.harness.ctx.clone(), Instant::now());
    let beckons =
        |command: &ViewportCommand| matches!(command, ViewportCommand::RequestUserAttention(_));
    loop {
        let output =
            ctx.run_logic(&egui::RawInput::default(), |ctx| ann.harness.state_mut().tick(ctx));
        if output.viewport_commands.values().flatten().any(beckons) {
            break;
        }
        assert!(began.elapsed() < PATIENCE);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}
