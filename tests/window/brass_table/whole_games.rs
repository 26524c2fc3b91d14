//! Whole games by clicks: recorded ones move for move, and one against a bot.

use brass_birmingham::{Action, Brass, Source, Stage, Step};
use parlour::framework::bots::{BotKind, pick};
use parlour::framework::rand::SeedableRng;
use parlour::framework::{Game, Match, Random, Record, Sight};
use serde_json::Value;

use super::click;
use crate::driver::{Driver, new_game};

/// How the name starts of what is clicked to take the step.
fn thing(sight: &Sight<Brass>, step: Step) -> String {
    match step {
        Step::Build(_, slot)
        | Step::Sell(slot)
        | Step::Liquidate(slot)
        | Step::Take(_, Source::Tile(slot)) => format!("{}:", slot.name()),
        Step::Link(route) => format!("Route {}", route.name()),
        Step::Develop(industry) => format!("Mat: {}", industry.name()),
        Step::SellTo(merchant) | Step::Take(_, Source::Merchant(merchant)) => {
            format!("Merchant {}", merchant.name())
        }
        Step::Card(card) => format!("Card: {}", card.name()),
        Step::EndTurn => "End Turn".to_owned(),
        _ => Brass::label(&sight.view, step),
    }
}

/// Makes a move in the window as it is made in `game`, with no click where there is no choice.
/// `next` gives each step.
fn make_move(
    driver: &mut Driver,
    game: &mut Match<Brass>,
    mut next: impl FnMut(&Sight<Brass>) -> Step,
) {
    let mover = Some(game.state().view(None).board.mover());
    let mut sight = game.sight(mover, None);
    let (moves, mut begun) = (sight.moves, false);
    while sight.moves == moves {
        let step = next(&sight);
        let commits = matches!(step, Step::Card(_) | Step::EndTurn);
        // These are begun from the map, which saves a click.
        let implied = matches!(step, Step::Action(Action::Build | Action::Network));
        let is_unasked = matches!(step, Step::SellTo(_)) && !driver.shows("Choose the merchant");
        if !implied && !is_unasked && (!begun || commits || sight.steps.len() > 1) {
            click(driver, &thing(&sight, step));
            let way = format!("Choose: {}", Brass::label(&sight.view, step));
            let on_slot =
                matches!(sight.view.board.stage(), Stage::Build | Stage::Shortfall { .. });
            if on_slot && driver.can_click(&way) {
                driver.click(&way);
            }
            begun = true;
        }
        game.play(step).unwrap();
        sight = game.sight(mover, None);
    }
}

fn clear_the_way(driver: &mut Driver) {
    while let Some(label) =
        driver.controls().into_iter().find(|name| name == "Continue" || name == "Show my hand")
    {
        driver.click(&label);
    }
}

/// The moves, less the merchant of each sale that takes no barrel from it.
fn without_idle_choices(moves: &[String]) -> Vec<Vec<&str>> {
    let sales = moves.iter().flat_map(|line| line.split(" and "));
    let matters = |sale: &str, word: &str| !word.starts_with("to=") || sale.contains("merchant");
    sales.map(|sale| sale.split(' ').filter(|word| matters(sale, word)).collect()).collect()
}

fn replay(name: &str) {
    let cases = include_str!("../../../games/brass-birmingham/tests/cases.jsonl").lines();
    let line =
        cases.into_iter().find(|line| line.contains(&format!("\"name\":\"{name}\""))).unwrap();
    let case: Value = serde_json::from_str(line).unwrap();
    let mut record = Record::from_value(case["record"].clone()).unwrap();
    let moves = std::mem::take(&mut record.moves);
    let (mut driver, mut game) = (Driver::at(&record), Match::<Brass>::open(&record).unwrap());
    for line in &moves {
        clear_the_way(&mut driver);
        let mover = Some(game.state().view(None).board.mover());
        let mut steps = game.sight(mover, None).read_move(line).unwrap().into_iter();
        make_move(&mut driver, &mut game, |_| steps.next().unwrap_or(Step::EndTurn));
    }
    clear_the_way(&mut driver);
    assert!(driver.is_over());
    let recorded = parlour::framework::AnyMatch::record(&game).moves;
    assert_eq!(without_idle_choices(&driver.record().moves), without_idle_choices(&recorded));
    for (standing, expected) in
        driver.game().standings().iter().zip(case["expect"]["seats"].as_array().unwrap())
    {
        assert_eq!(expected["score"], standing.score);
    }
}

macro_rules! recorded {
    ($($test:ident: $name:literal,)*) => {
        $(#[test]
        fn $test() {
            replay($name);
        })*
    };
}

recorded! {
    recorded_game_0: "game-0",
    recorded_game_3: "game-3",
    recorded_game_6: "game-6",
    recorded_game_9: "game-9",

    recorded_game_18: "game-18",
    recorded_game_19: "game-19",
    recorded_game_21: "game-21",
    recorded_game_23: "game-23",
    recorded_game_24: "game-24",
    recorded_game_29: "game-29",
    recorded_game_30: "game-30",
 recorded_game_39: "game-39",
}

#[test]
fn a_whole_game_against_a_bot() {
    let mut driver = Driver::at(&new_game("brass-birmingham", &[None, Some(BotKind::Random)], 7));
    let (mut random, mut sheets) = (Random::seed_from_u64(7), 0);
    while !driver.is_over() {
        if driver.can_click("Continue") {
            sheets += 1;
            driver.click("Continue");
        } else {
            let mut game = Match::<Brass>::open(&driver.record()).unwrap();
            make_move(&mut driver, &mut game, |sight| pick(&sight.steps, &mut random));
        }
    }
    assert_eq!((sheets, driver.game().to_move(None)), (2, None));
}
