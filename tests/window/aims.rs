//! The window follows a game's aim, and says when a record's result has changed.

#[path = "../../framework/tests/framework/picks.rs"]
#[allow(dead_code, reason = "the framework's tests use the rest")]
mod picks;

use parlour::Parlour;
use parlour::framework::{Aim, AnyMatch, Info, Seat};
use serde_json::json;

use crate::driver::Driver;
use picks::{Picks, Rules, played};

/// Four each load 0 to 2 crates, for their team or for all. More than 6 in all sinks the raft.
#[derive(Clone, Debug, PartialEq)]
pub struct Raft<const TEAMS: bool>;

impl<const TEAMS: bool> Rules for Raft<TEAMS> {
    const INFO: Info = if TEAMS {
        Info::new("rafts", "Rafts", 4, 4).aim(Aim::Teams)
    } else {
        Info::new("raft", "Raft", 4, 4).aim(Aim::Together)
    };

    fn choices(picks: &[u16]) -> u16 {
        if picks.len() < 4 { 3 } else { 0 }
    }

    fn score(game: &Picks<Self>, seat: Seat) -> i32 {
        let own = game.picks[seat] + game.picks[seat.left(2, 4)];
        i32::from(if TEAMS { own } else { game.picks.iter().sum() })
    }

    fn is_lost(picks: &[u16]) -> bool {
        picks.iter().sum::<u16>() > 6
    }
}

mod together {
    parlour_framework::register!(super::Picks<super::Raft<false>>, "raft");
}

mod teams {
    parlour_framework::register!(super::Picks<super::Raft<true>>, "rafts");
}

fn window() -> Driver {
    Driver::with(Parlour::empty().game(together::ENTRY).game(teams::ENTRY), json!({}))
}

#[test]
fn the_final_screen_names_the_side_that_won() {
    for (record, headline) in [
        (played::<Raft<false>>(&[2, 2, 1, 1]).record(), "Everyone wins"),
        (played::<Raft<false>>(&[2, 2, 2, 1]).record(), "The game is lost"),
        (played::<Raft<true>>(&[0, 2, 1, 0]).record(), "Player 2 and Player 4 win"),
        (
            played::<Raft<true>>(&[0, 1, 1, 0]).record(),
            "Player 1, Player 2, Player 3 and Player 4 share the win",
        ),
    ] {
        let mut driver = window();
        driver.open(&record, None);
        driver.assert_shows(headline);
    }
}

#[test]
fn a_record_that_replays_to_another_result_says_so() {
    let (mut driver, mut record) = (window(), played::<Raft<false>>(&[2, 2, 1, 1]).record());
    driver.open(&record, None);
    assert!(!driver.shows("The game was saved with"));
    record.result.as_mut().unwrap().scores.fill(5);
    driver.open(&record, None);
    driver.assert_shows("The game was saved with scores 5, 5, 5, 5");
}
