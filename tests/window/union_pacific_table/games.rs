//! Whole games, by the mouse alone.

use union_pacific::Map;

use super::{case, make, seated};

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
