//! Following the opponent and planning a turn.

use egui::{Event, PointerButton};
use parlour::Parlour;
use parlour::framework::bots::BotKind;
use serde_json::json;

use super::{Position, board, click, clicks, last_move};
use crate::driver::{Driver, mouse_click};

/// Bob has just built a mine in Coventry and developed twice, and Ann is to move.
fn after_bobs_turn() -> Position {
    let mut position = Position::new();
    position.0.play("build cotton worcester.1 card=worcester; pass card=brewery");
    position.0.play("build coal coventry.2 card=coventry");
    position.0.play("develop cotton,cotton iron=market,market card=birmingham");
    position
}

#[test]
fn the_recap_gives_each_action_one_line_and_its_detail_on_a_click() {
    let mut driver = after_bobs_turn().open();
    let map = driver.find("Worcester 1:").rect();
    driver.click("Log");
    driver.assert_shows("3 moves since your last");
    let line = "Bob develops cotton mill 1 and cotton mill 1.";
    assert_eq!(driver.names().iter().filter(|name| *name == line).count(), 1);
    assert_eq!(driver.find("Worcester 1:").rect(), map, "the map keeps its size");
    assert!(!driver.shows("Bob buys iron"));
    driver.click(&format!("Details: {line}"));
    driver.assert_shows("Bob buys iron for £2.");
}

#[test]
fn pointing_at_a_line_lights_its_move_on_the_board() {
    let mut driver = after_bobs_turn().open();
    assert!(!driver.points_at("#slot-coventry.2"));
    driver.hover("Bob builds coal mine 1 in Coventry.");
    assert!(driver.points_at("#slot-coventry.2") && !driver.points_at("#market-iron"));
    driver.hover("Bob develops");
    assert!(driver.points_at("#market-iron") && !driver.points_at("#slot-coventry.2"));
}

#[test]
fn a_replay_animates_and_comes_to_rest_and_play_does_not_wait_for_it() {
    let mut driver = Driver::with(Parlour::new(), json!({"animation": "slow"}));
    driver.open(&after_bobs_turn().record(Some(BotKind::Random)), None);
    driver.click("Log");
    driver.control("Replay them").click();
    driver.harness.run_steps(4);
    assert!(driver.harness.ctx.has_requested_repaint());
    driver.control("Loan").click();
    driver.harness.run_steps(2);
    driver.assert_shows("A loan: income falls");
    driver.settle();
}

#[test]
fn nothing_is_news_when_i_move_twice_running() {
    // Ann spends less in the second round, so that she opens the third.
    let mut position = after_bobs_turn();
    position.0.play("pass card=cannock; pass card=cannock");
    let mut driver = position.open();
    driver.click("Log");
    driver.assert_shows("Nothing is new since your last move");
}

#[test]
fn another_actions_button_a_right_click_and_reset_each_take_back() {
    let mut driver = after_bobs_turn().open();
    clicks(&mut driver, &["Network", "Route Worcester – Gloucester", "Loan"]);
    assert!(driver.shows("A loan: income falls") && !driver.shows("VP as things stand"));
    let pos = driver.find("Dudley 1:").rect().center();
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Secondary, Default::default());
        driver.harness.event(Event::PointerMoved(pos));
        driver.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
    }
    driver.settle();
    driver.assert_shows("VP as things stand");
    click(&mut driver, "Card: Cannock");
    assert!(last_move(&driver).starts_with("network"));
    driver.click("Reset");
    assert!(last_move(&driver).starts_with("develop"));
}

#[test]
fn a_turn_that_leaves_a_debt_or_an_action_unused_is_warned_of() {
    let mut driver = after_bobs_turn().open();
    clicks(&mut driver, &["Pass", "Card: Cannock", "Loan", "Card: Cannock"]);
    driver.assert_shows("you are leaving an action unused");

    // £17 and a loan of £30, less £12 for the mill, £19 for the pottery, and twice £3 of income.
    let position = Position::new().then(&["loan", "build cotton worcester.1 card=worcester"]);
    let position = position.then(&["build pottery coventry.1 iron=market card=coventry"]);
    let money = position.board().players()[0].money;
    assert_eq!(money, 17 + 30 - 3 - 12 - 19 - 3);
    let mut driver = position.open();
    clicks(&mut driver, &["Dudley 1:", "Card: Dudley"]);
    clicks(&mut driver, &["Route Birmingham – Dudley", "Card: "]);
    driver.assert_shows("you will be £1 short");
}

#[test]
fn the_score_so_far_stays_while_an_action_is_composed() {
    let mut driver = Position::new().open();
    clicks(&mut driver, &["Score now", "Route Birmingham – Oxford"]);
    // Oxford has two link icons (B14.1).
    driver.assert_shows("13 links · →2 VP");
}

#[test]
fn all_mats_lie_side_by_side() {
    let mut driver = after_bobs_turn().open();
    driver.click("All mats");
    driver.assert_shows("Ann's cotton mill: I×2, II×2, III×3, IV×3");
    driver.assert_shows("Bob's cotton mill: I, II×2, III×3, IV×3");
    driver.assert_shows("Income space 10");
}

#[test]
fn the_canal_eras_sheet_shows_the_board_that_it_scored() {
    let works = ["develop cotton,cotton iron=market,market", "network birmingham-oxford"];
    let position = Position::new().then(&works);
    let position = position.then(&["build iron birmingham.3 coal=market card=birmingham"]);
    let mut driver =
        position.passing_until(|board| board.era() == brass_birmingham::Era::Rail).open();
    assert!(board(&driver).players()[0].links.is_empty());
    clicks(&mut driver, &["Score sheet of the canal era", "See the board that was scored"]);
    driver.assert_shows("Ann's canal Birmingham – Oxford scored 3 VP");
    driver.assert_shows("Ann's iron works 1 in Birmingham scored 3 VP");
    clicks(&mut driver, &["Back to the score sheet", "Continue"]);
    assert!(!driver.shows("scored 3 VP"));
}

#[test]
fn a_waiting_player_sees_their_own_hand_only_while_they_hold_the_button() {
    let mut driver = Driver::at(&Position::new().record(None));
    assert!(!driver.can_click("Hold to peek at Ann's hand"));
    let [moved, press, release] =
        mouse_click(driver.control("Hold to peek at Bob's hand").rect().center());
    driver.harness.input_mut().events.extend([moved, press]);
    driver.harness.run_steps(6);
    assert!(driver.shows("Card: Birmingham") && !driver.shows("Card: Dudley"));
    driver.harness.input_mut().events.push(release);
    driver.settle();
    assert!(!driver.shows("Card: ") && driver.can_click("Show my hand"));
}

#[test]
fn a_hint_names_the_whole_turn_and_a_review_names_the_round_and_the_action() {
    let mut driver = after_bobs_turn().open();
    driver.click("Hint");
    let hints: Vec<_> =
        driver.controls().into_iter().filter(|it| it.starts_with("Hint ")).collect();
    assert!(hints.len() == 3 && hints.iter().all(|hint| hint.contains(", then ")), "{hints:#?}");
    clicks(&mut driver, &["Pass", "Card: Cannock", "Pass", "Card: Cannock", "End my turn"]);
    driver.menu("Review the moves");
    driver.click_containing("Move 6 by Ann lost");
    driver.assert_shows("Canal era, round 2 of 10, move 2 of the turn. Ann:");
    driver.click_containing("Move 5 by Ann lost");
    driver.assert_shows("After the better move: ");
}
