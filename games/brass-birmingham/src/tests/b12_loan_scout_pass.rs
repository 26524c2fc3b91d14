//! B12. Loan, Scout and Pass.

use super::situation::*;

#[test]
fn b12_1_a_loan_gives_30_pounds_for_three_levels() {
    for space in 3..=99 {
        let level = Income::at(space).level() - 3;
        let highest = (0..=99).rfind(|&space| Income::at(space).level() == level).unwrap();
        canal(2)
            .income(RED, space)
            .play("loan card=leek")
            .expect_money(RED, 130)
            .expect_income(RED, highest.into());
    }
}

#[test]
fn b12_2_no_loan_below_level_minus_7() {
    for space in 0..=2 {
        canal(2).income(RED, space).refuses("loan card=leek", "B12.2");
    }
}

#[test]
fn b12_3_loans_may_be_taken_twice_in_the_last_turn() {
    rail(2)
        .last_round()
        .arrange(|game| game.deck = Default::default())
        .hand(RED, "leek leek")
        .play("loan card=leek; loan card=leek")
        .end_round()
        .expect_money(RED, 160)
        .expect_income(RED, 4);
}

#[test]
fn b12_4_scout_turns_three_cards_into_the_two_wild_ones() {
    canal(2)
        .hand(RED, "leek leek coal iron")
        .refuses("scout card=leek,coal", "B12.4")
        .refuses("scout card=leek,leek,coal,iron", "B12.4")
        .refuses("scout card=coal,coal,iron", "B4.4")
        .play("scout card=leek,coal,leek")
        .expect_hand(RED, "iron wild-location wild-industry");
}

#[test]
fn b12_5_no_scout_with_a_wild_card_even_as_one_of_the_three() {
    for wild in ["wild-location", "wild-industry"] {
        canal(2)
            .hand(RED, &format!("leek coal iron {wild}"))
            .refuses("scout card=leek,coal,iron", "B12.5")
            .refuses(&format!("scout card={wild},coal,iron"), "B12.5");
    }
}

#[test]
fn b12_6_scout_needs_three_cards_and_its_wild_cards_work_at_once() {
    canal(2).hand(RED, "leek coal").refuses("scout card=leek,coal,coal", "B12.4");
    canal(2)
        .play("scout card=leek,coal,iron")
        .refuses("scout card=leek,coal,iron", "B12.5")
        .allows("build coal dudley.1 card=wild-location");
    canal(2)
        .hand(RED, "leek coal iron wild-industry")
        .play("pass card=wild-industry")
        .allows("scout card=leek,coal,iron");
    let mut game = canal(4);
    for number in [RED, BLUE, YELLOW, PURPLE] {
        game.expect_to_move(number).pass().play("scout card=leek,coal,iron");
    }
    assert_eq!(game.view(RED).wild_cards.map(|cards| cards.len()), [2; 4]);
}

#[test]
fn b12_7_a_pass_uses_one_action_and_is_always_legal() {
    canal(2)
        .money(RED, 0)
        .income(RED, 0)
        .hand(RED, "leek coal")
        .play("pass card=coal")
        .expect_to_move(RED)
        .expect_hand(RED, "leek")
        .expect_money(RED, 0);
}
