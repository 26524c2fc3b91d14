//! Every game in the catalogue, on the table that needs no code of its own.

use parlour::Parlour;
use parlour::framework::bots::{BotKind, pick};
use parlour::framework::rand::SeedableRng;
use parlour::framework::{Random, Record};

use crate::driver::{Driver, new_game};

#[test]
fn every_game_starts_from_the_launcher_and_is_saved_at_once() {
    for entry in Parlour::new().catalogue().entries() {
        let mut driver = Driver::launcher();
        driver.activate(&format!("New game of {}", entry.info.name));
        for seat in 2..=4.clamp(entry.info.min_players, entry.info.max_players) {
            driver.click(&format!("Seat {seat}: More bots"));
            driver.click(&format!("Seat {seat}: Random"));
        }
        driver.click("Start the game");
        assert_eq!(driver.record().game(), entry.info.id);
        assert_eq!(Record::load(&driver.saves()[0]).unwrap(), driver.record());
        driver.assert_shows("Player 1 to move");
    }
}

#[test]
fn every_game_is_played_to_the_end_by_clicks() {
    for entry in Parlour::new().catalogue().entries() {
        let mut seats = vec![Some(BotKind::Random); entry.info.min_players];
        seats[0] = None;
        let mut driver = Driver::at_generic(&new_game(entry.info.id, &seats, 3));
        let mut random = Random::seed_from_u64(3);
        while !driver.is_over() {
            let steps = driver.steps();
            driver
                .activate(pick(&steps.iter().map(String::as_str).collect::<Vec<_>>(), &mut random));
        }
        let game = driver.game();
        let winner = game.standings().iter().position(|standing| standing.rank == Some(1)).unwrap();
        let headline = driver
            .names()
            .into_iter()
            .find(|name| name.ends_with(" wins") || name.ends_with(" share the win"));
        assert!(headline.unwrap().contains(&game.names()[winner]));
        driver.assert_shows("Chart of the scores");
        assert_eq!(Record::load(&driver.saves()[0]).unwrap(), driver.record());
    }
}
