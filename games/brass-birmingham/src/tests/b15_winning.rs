//! B15. Winning.

use super::situation::*;

#[test]
fn b15_1_the_most_vp_win_and_nothing_follows() {
    rail(2)
        .vp(RED, 50)
        .income(RED, 99)
        .vp(BLUE, 51)
        .money(BLUE, 0)
        .end_era()
        .expect_scores(&[50, 51])
        .expect_ranks(&[2, 1])
        .refuses("pass card=leek", "game is over");
}

#[test]
fn b15_2_a_tie_goes_to_the_higher_space_even_on_one_level() {
    rail(2).income(RED, 31).income(BLUE, 32).money(BLUE, 0).end_era().expect_ranks(&[2, 1]);
}

#[test]
fn b15_3_then_to_more_money_and_then_it_is_shared() {
    rail(3).money(RED, 99).end_era().expect_ranks(&[3, 1, 1]);
}

#[test]
fn b15_4_lower_places_are_ranked_alike() {
    rail(4).vp(PURPLE, 1).income(YELLOW, 11).money(BLUE, 101).end_era().expect_ranks(&[4, 3, 2, 1]);
}
