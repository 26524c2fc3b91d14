//! Reviews that are kept, my results, and my mistakes as puzzles.

use egui::Key;
use parlour::framework::bots::BotKind::Easy;

use crate::driver::Driver;
use crate::toy::against;

/// Ann is a stone behind because of move 10, and level but for it. The game is among the saves.
fn lost_by_one() -> Driver {
    let mut moves = ["two"; 12];
    moves[9] = "one";
    let mut driver = against(Some(Easy), &moves);
    std::fs::create_dir_all(driver.path("saves")).unwrap();
    driver.record().save(&driver.path("saves/lost.json")).unwrap();
    driver.restart();
    driver
}

fn review(driver: &mut Driver) {
    driver.click_containing("Look back Quarry");
    driver.click("Review the game");
}

#[test]
fn each_move_has_its_verdict_as_the_game_is_stepped_through() {
    let mut driver = lost_by_one();
    review(&mut driver);
    driver.click_containing("Move 10 by Ann lost");
    driver.assert_shows("Better by 1.0");
    driver.assert_shows("Move 10. Ann:");
    driver.key(Key::PageDown);
    driver.assert_shows(". Bob:");
    driver.assert_shows("No better move was found.");
}

#[test]
fn a_review_is_kept_for_the_game_and_for_its_branches() {
    let mut driver = lost_by_one();
    review(&mut driver);
    // A figure that no judge would give shows that nothing is judged again.
    let file = std::fs::read_dir(driver.path("reviews")).unwrap().next().unwrap().unwrap().path();
    let kept = std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, kept.replace("\"loss\":0.0", "\"loss\":77.0")).unwrap();
    driver.restart();
    review(&mut driver);
    driver.click_containing("Move 5 by Ann lost 77.0");
    driver.activate("Try again from here");
    driver.menu("Review the moves");
    driver.assert_shows("2 of 2 moves judged");
    driver.assert_shows("Move 1 by Ann lost 77.0");
}

#[test]
fn a_kept_review_opens_and_a_damaged_one_is_judged_again() {
    let sample = include_str!("../samples/review.json");
    for text in [sample, "{", &sample.replace("\"seat\":0", "\"seat\":99")] {
        let mut driver = lost_by_one();
        review(&mut driver);
        let file = std::fs::read_dir(driver.path("reviews")).unwrap().next().unwrap().unwrap();
        std::fs::write(file.path(), text).unwrap();
        driver.restart();
        review(&mut driver);
        driver.assert_shows("12 of 12 moves judged");
        assert_eq!(driver.shows("Move 10 by Ann lost 4.2"), text == sample);
    }
}

#[test]
fn my_results_count_finished_games_by_opponent() {
    let mut driver = lost_by_one();
    let mut won = ["two"; 12];
    won[2] = "one";
    against(Some(Easy), &won).record().save(&driver.path("saves/won.json")).unwrap();
    against(Some(Easy), &won[..4]).record().save(&driver.path("saves/open.json")).unwrap();
    driver.click("Results");
    // 11 stones and 12.
    driver.assert_shows("Easy bots: 2 games, 1 won, 12 ");
    driver.assert_shows("game by game");
    assert!(!driver.controls().iter().any(|name| name.starts_with("Practise")));
}

#[test]
fn my_costliest_move_comes_back_as_a_puzzle_that_leaves_no_save() {
    let mut driver = lost_by_one();
    review(&mut driver);
    driver.menu("My results");
    driver.assert_shows("loss 0.2");
    driver.click("Practise my mistakes: 1 puzzle of Quarry");
    driver.assert_shows("Puzzle 1 of 1");
    assert!(driver.record().moves.len() == 9 && !driver.can_click("Hint"));
    for (heap, verdict) in [("Heap of 1", "Not yet: that loses 1.0"), ("Heap of 2", "Solved")] {
        driver.click(heap);
        driver.click("End Turn");
        driver.assert_shows(verdict);
        assert_eq!(driver.record().moves.len(), 10, "Bob does not move");
        driver.click("Try again");
    }
    driver.click("Show the answer");
    driver.assert_shows("marked [Pick(2), Carry");
    driver.click("Finish");
    assert_eq!(driver.saves().len(), 1);
}
