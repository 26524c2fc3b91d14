//! Undo is free within a turn, and stops at End Turn.

use super::b13_end_of_round::short;
use super::situation::*;

fn take(game: &mut Situation, steps: &[Step]) {
    for &step in steps {
        game.game().play(step).unwrap();
    }
}

const LOAN: [Step; 2] = [Step::Action(Action::Loan), Step::Card(Card::Leek)];

#[test]
fn both_actions_can_be_undone_and_redone_before_end_turn() {
    let mut game = canal(2);
    let start = game.tiles("blue coal 1 dudley.1 holding 1").state().clone();
    take(game.play("build iron dudley.2 card=iron"), &LOAN);
    let end = game.state().clone();
    assert_eq!((game.game().steps(), end.deck), (vec![Step::EndTurn], start.deck));
    while game.game().undo() {}
    assert_eq!(game.state(), &start);
    while game.game().redo() {}
    assert_eq!(game.state(), &end);
}

#[test]
fn end_turn_cannot_be_undone_even_with_no_draw_and_the_same_player_next() {
    let mut game = canal(2);
    game.arrange(|game| game.deck = Default::default())
        .spent(&[1, 0])
        .end_round()
        .expect_order(&[BLUE, RED])
        .spent(&[0, 1])
        .end_round()
        .expect_order(&[RED, BLUE]);
    assert!(!game.game().undo());
}

#[test]
fn an_eras_scoring_waits_for_end_turn() {
    let mut game = rail(2);
    take(game.last_round().links("red birmingham-oxford").pass().pass().pass(), &LOAN);
    assert!(game.expect_scores(&[0, 0]).game().can_undo());
    take(&mut game, &[Step::EndTurn]);
    assert!(!game.expect_scores(&[2, 0]).game().can_undo());
}

#[test]
fn tiles_given_up_can_be_taken_back_until_the_shortfall_is_confirmed() {
    let mut game = short(canal(2), "red cotton 1 leek.1, red coal 1 dudley.1");
    let start = game.end_round().state().clone();
    take(&mut game, &["dudley.1", "leek.1"].map(|slot| Step::Liquidate(the(slot))));
    while game.game().undo() {}
    assert_eq!(game.state(), &start);
    assert!(!game.play("liquidate leek.1").game().can_undo());
}
