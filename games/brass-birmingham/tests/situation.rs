//! A position can be set up from outside the crate.

use brass_birmingham::situation::{Arrange, BLUE, RED, canal};
use parlour_framework::AnyMatch;

#[test]
fn b6_3_the_player_chooses_between_mines_that_are_as_near() {
    canal(2)
        .tiles("blue coal 2 dudley.1 holding 1, red coal 2 tamworth.1")
        .links("blue birmingham-dudley birmingham-tamworth")
        .allows("build iron birmingham.3 coal=tamworth.1 card=birmingham")
        .play("build iron birmingham.3 coal=dudley.1 card=birmingham")
        // From space 10, by the 7 that a flipped coal mine of level 2 gives.
        .expect_figure(BLUE, "income_space", 17);
}

#[test]
fn a_debt_with_no_vp_to_lose_is_logged_as_that() {
    let mut game = canal(2);
    game.money(RED, 0).income(RED, 7).end_round();
    let log = game.game().log(None, None);
    assert!(log.iter().any(|line| line.text == "Player 1 cannot pay £3, and has no VP to lose."));
}
