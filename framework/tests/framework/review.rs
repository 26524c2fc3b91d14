//! Hints and verdicts.

use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_framework::bots::Stop;
use parlour_framework::review::Review;
use parlour_framework::{AnyMatch, Match};

use crate::wager::{MOVES, SECOND, Wager, after, record};

/// The game's last move, made from a hand of 12, 10 and a low card.
fn ending(line: &str) -> Match<Wager> {
    let mut game = after(9);
    for line in ["rest", line] {
        game.play_move(line).unwrap();
    }
    game
}

#[test]
fn hints_come_best_first_with_their_effects() {
    let hints = ending(MOVES[9]).position(10).unwrap().hints(&Stop::default()).unwrap();
    assert_eq!(hints.len(), 3);
    assert_eq!([&hints[0].notation, &hints[1].notation], ["lay 12 to=bank", "lay 10 to=bank"]);
    assert_eq!(hints[0].effects, ["Player 2 shows 12", "Player 2 scores 12"]);
    // 25 + 12 + 5 against 21 and an unseen die, whose mean is 3.5.
    assert!((hints[0].worth - 17.5).abs() < 0.2, "{hints:?}");
}

#[test]
fn a_verdict_gives_the_points_lost_against_the_best_move() {
    for (played, loss) in
        [("lay 12 to=bank", 0.0), ("lay 10 to=bank", 2.0), ("lay 10 to=spoil", 7.0)]
    {
        let verdict = ending(played).position(10).unwrap().judge(&Stop::default()).unwrap();
        assert_eq!((verdict.move_number, verdict.seat, verdict.loss), (11, SECOND, loss));
        assert_eq!(verdict.line.is_empty(), loss == 0.0);
        assert_eq!([verdict.played, verdict.best], [played, "lay 12 to=bank"]);
    }
}

#[test]
fn a_verdict_goes_only_by_what_the_mover_knew() {
    let mut other = record(2);
    other.shuffles.insert("deck".into(), vec!["1 2 3 4 5 6 12 11 10 9 8 7".into()]);
    let [one, other] = [after(2), Match::open(&other).unwrap()].map(|mut game| {
        game.play_move("draw").unwrap();
        game.position(2).unwrap().judge(&Stop::default()).unwrap()
    });
    assert_eq!(one, other);
    assert!(one.played_effects.is_empty(), "{one:?}");
}

#[test]
fn a_review_judges_every_move_in_order_unless_stopped() {
    let (review, stop, reported) = (Review::of(&after(4)), Stop::default(), AtomicUsize::new(0));
    let verdicts = review.run(&stop, &|_| {
        reported.fetch_add(1, Ordering::Relaxed);
    });
    assert!(verdicts.iter().map(|verdict| verdict.played.as_str()).eq(MOVES[..4].iter().copied()));
    assert_eq!(reported.into_inner(), 4);
    stop.request();
    assert!(review.run(&stop, &|_| {}).is_empty());
    assert!(after(4).position(0).unwrap().hints(&stop).is_none());
}

#[test]
fn there_is_nothing_to_judge_before_a_move_or_after_the_end() {
    assert!(after(9).position(9).unwrap().judge(&Stop::default()).is_none());
    assert!(after(9).position(10).is_none() && after(10).position(10).is_none());
}

#[test]
fn a_verdict_says_why_from_the_figures_and_what_differs() {
    let why = |played| ending(played).position(10).unwrap().judge(&Stop::default()).unwrap().why;
    assert_eq!(why("lay 12 to=bank"), "No better move was found.");
    assert_eq!(
        why("lay 12 to=spoil"),
        "Better by 6.0 points: Lay(Twelve) · Bank. \
         Only that move: Player 2 scores 12. Only this one: Player 1 scores -6."
    );
}

#[test]
fn a_better_move_is_followed_to_the_end_of_its_turn() {
    let (position, stop) = (after(10).position(9).unwrap(), Stop::default());
    let rest = |first: &str| -> Vec<String> {
        position.rest_of_turn(first, &stop).into_iter().map(|hint| hint.notation).collect()
    };
    assert_eq!(rest("rest"), ["lay 12 to=bank"]);
    assert!(rest("roll").is_empty(), "what follows rests on the die");
    assert!(rest("lay 12 to=bank").is_empty());
}
