//! Whole games, by the mouse alone.

use union_pacific::Map;

use super::{case, make, seated};
use crate::driver::Driver;

#[test]
fn two_people_play_a_stored_game_to_its_end() {
    let (whole, expected) = case("game-5");
    let mut record = whole.clone();
    record.moves.clear();
    let mut driver = seated(&record);
    for line in &whole.moves {
        make(&mut driver, Map::built_in(), line);
    }
    driver.assert_shows("The fourth dividend");
    while driver.can_click("Continue") {
        driver.click("Continue");
    }
    assert!(driver.is_over());
    assert_eq!(driver.record().moves, whole.moves);
    for (seat, standing) in driver.game().standings().iter().enumerate() {
        assert_eq!(standing.score, expected["seats"][seat]["score"]);
    }
}

#[test]
fn a_new_game_of_two_has_the_imaginary_player_and_a_larger_one_has_not() {
    for (counts, is_on) in [(&["2 players"][..], true), (&["2 players", "3 players"], false)] {
        let mut driver = Driver::launcher();
        driver.activate("New game of Union Pacific");
        counts.iter().for_each(|count| driver.activate(count));
        driver.activate("Preset: Second edition");
        assert_eq!(driver.can_click("Imaginary third player"), is_on);
        assert!(!driver.shows("Imaginary third holder"));
        driver.activate("Start the game");
        assert_eq!(driver.record().setup["third_player"], is_on);
    }
}

#[test]
fn the_final_screen_names_the_imaginary_player_when_it_wins() {
    let driver = Driver::at(&case("third-player-4").0);
    assert!(driver.is_over());
    driver.assert_shows("The imaginary player wins");
    assert!(driver.names().contains(&"The imaginary player".to_owned()));
}
