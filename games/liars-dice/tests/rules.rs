use liars_dice::LiarsDice;
use parlour_framework::kit::{self, Scenario};

/// The first round has these cups.
fn rolled(cups: &[&str]) -> Scenario<LiarsDice> {
    cups.iter().fold(Scenario::setup(cups.len()), |setup, cup| setup.stack("dice", cup)).deal()
}

#[test]
fn conforms() {
    kit::conformance::<LiarsDice>();
}

#[test]
fn l3_l5_the_opening_is_a_bid_within_the_dice() {
    Scenario::<LiarsDice>::new(2)
        .refuses("challenge", "L5")
        .refuses("bid 2 1", "L3")
        .refuses("bid 2 7", "L3")
        .refuses("bid 0 4", "L3")
        .refuses("bid 11 4", "L3")
        .allows("bid 10 6");
}

#[test]
fn l4_a_bid_has_more_dice_or_a_higher_face() {
    Scenario::<LiarsDice>::new(3)
        .play("bid 3 4")
        .expect_to_move(2)
        .refuses("bid 3 4", "L4")
        .refuses("bid 3 3", "L4")
        .refuses("bid 2 6", "L4")
        .allows("bid 3 5")
        .allows("bid 4 2");
}

#[test]
fn l6_l7_ones_are_wild_and_the_loser_begins() {
    let cups = ["5 5 2 3 4", "1 6 6 2 3", "2 2 3 3 4"];
    rolled(&cups).play("bid 3 5; challenge").expect_scores(&[5, 4, 5]).expect_to_move(2);
    rolled(&cups).play("bid 4 5; challenge").expect_scores(&[4, 5, 5]).expect_to_move(1);
}

#[test]
fn l2_l7_l8_a_player_with_no_dice_is_passed_over_and_placed_by_how_long_they_lasted() {
    // Seat 3 has no 6 and no 1 in any round, so a bid that every die is a 6 always fails.
    let mut setup = Scenario::<LiarsDice>::setup(3);
    let cup = |dice: usize| vec!["2"; dice].join(" ");
    for lost in 0..10_usize {
        for dice in
            [5 - lost.min(5), 5 - lost.saturating_sub(5), 5].into_iter().filter(|&dice| dice > 0)
        {
            setup = setup.stack("dice", &cup(dice));
        }
    }
    let mut game = setup.deal();
    for dice in (6..=15).rev() {
        game.expect_to_move(if dice > 10 { 1 } else { 2 })
            .play(&format!("bid {dice} 6; challenge"));
    }
    game.expect_scores(&[0, 0, 5]).expect_ranks(&[3, 2, 1]);
}
