//! Playing, undoing, taking back and logs.

use parlour_framework::{AnyMatch, Match, Player, Progress, Seat};

use crate::wager::{Card, FIRST, MOVES, SECOND, Step, Wager, after, record};

fn log(game: &dyn AnyMatch, viewer: Option<Seat>, move_number: usize) -> Vec<String> {
    let lines = game.log(viewer, None).into_iter();
    lines.filter(|line| line.move_number == move_number).map(|line| line.text).collect()
}

#[test]
fn a_move_is_complete_with_its_last_step() {
    let mut game = after(2);
    assert_eq!(game.play(Step::Lay(Card::Two)), Ok(Progress::Midway));
    assert_eq!(
        (game.prompt(), game.step_labels()),
        ("Bank or spoil".into(), vec!["Bank".into(), "Spoil".into()])
    );
    assert!(game.is_midway() && !game.awaits_confirmation());
    game.play_step(1).unwrap();
    assert!(game.awaits_confirmation() && game.move_count() == 2);
    assert_eq!(game.play(Step::EndTurn), Ok(Progress::Moved));
    assert_eq!(game.moves()[2].notation, "lay 2 to=spoil");
}

#[test]
fn a_refusal_changes_nothing_not_even_a_half_made_move() {
    let mut game = after(2);
    game.play(Step::Lay(Card::Two)).unwrap();
    let (state, revision) = (game.state().clone(), game.revision());
    assert!(game.play(Step::Rest).is_err() && game.play_step(2).is_err());
    for (line, cause) in [
        ("", "empty"),
        ("jump", "is not a move"),
        ("lay 9 to=bank", "W1.12"),
        ("lay 3", "not complete: Bank or spoil"),
        ("rest now", "no use for \"now\""),
        (&"rest ".repeat(1000), "longer than"),
    ] {
        let refusal = game.play_move(line).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!((game.state(), game.revision()), (&state, revision));
}

#[test]
fn a_whole_move_replaces_a_half_made_one() {
    let mut game = after(2);
    game.play(Step::Lay(Card::Three)).unwrap();
    game.play_move(MOVES[2]).unwrap();
    assert_eq!((game.state(), game.log(None, None)), (after(3).state(), after(3).log(None, None)));
}

#[test]
fn undo_goes_back_through_the_turn_and_redo_forward_again() {
    let mut game = after(2);
    for step in [Step::Rest, Step::Lay(Card::Two), Step::Bank] {
        game.play(step).unwrap();
    }
    let end = game.clone();
    assert_eq!([(); 4].map(|()| game.undo()), [true, true, true, false]);
    assert_eq!(
        (game.record(), game.log(None, None)),
        (after(2).record(), after(2).log(None, None))
    );
    assert_eq!([(); 4].map(|()| game.redo()), [true, true, true, false]);
    assert_eq!((game.state(), game.record()), (end.state(), end.record()));
}

#[test]
fn undo_stops_at_a_seal_a_draw_a_roll_and_the_end_of_a_turn() {
    for (moves, line) in
        [(0, "seal 1"), (1, "seal 4"), (2, "draw"), (2, "roll"), (2, MOVES[2]), (9, MOVES[9])]
    {
        let mut game = after(moves);
        game.play_move(line).unwrap();
        assert!(!game.can_undo() && !game.undo(), "{line}");
    }
}

#[test]
fn redo_survives_the_same_step_and_no_other() {
    for (step, kept) in [(Step::Lay(Card::Two), true), (Step::Lay(Card::Three), false)] {
        let mut game = after(2);
        game.play(Step::Lay(Card::Two)).and_then(|_| game.play(Step::Bank)).unwrap();
        assert!(game.undo() && game.undo());
        game.play(step).unwrap();
        assert_eq!(game.can_redo(), kept);
    }
}

#[test]
fn an_unconfirmed_move_is_saved_as_pending_and_can_still_be_undone() {
    let mut game = after(2);
    game.play(Step::Lay(Card::Two)).unwrap();
    assert_eq!(game.record().pending, None);
    game.play(Step::Bank).unwrap();
    let saved = game.record();
    assert_eq!((saved.moves.len(), saved.pending.as_deref()), (2, Some(MOVES[2])));
    let mut reopened = Match::<Wager>::open(&saved).unwrap();
    assert_eq!(reopened.state(), game.state());
    assert!(reopened.undo() && reopened.undo());
    assert_eq!(reopened.state(), after(2).state());
}

#[test]
fn taking_back_and_playing_the_same_again_gives_the_same_luck() {
    let mut game = after(10);
    let whole = game.record();
    game.take_back_to(3);
    assert_eq!((game.state(), game.can_redo()), (after(3).state(), false));
    MOVES[3..].iter().for_each(|line| game.play_move(line).unwrap());
    assert_eq!(game.record(), whole);
}

#[test]
fn a_branch_keeps_a_listed_shuffle_that_fits_and_replaces_one_that_does_not() {
    let mut listed = record(10);
    listed.shuffles.get_mut("deck").unwrap().push("7 6 5 4 3 2 1".into());
    let game = Match::<Wager>::open(&listed).unwrap();
    for (line, laid) in [("lay 7 to=spoil", "7"), ("lay 8 to=bank", "8")] {
        let mut branch = game.branch(6);
        branch.play_move(line).unwrap();
        let saved = branch.record();
        let second = &saved.shuffles["deck"][1];
        assert!(second.contains(laid) && (second == "7 6 5 4 3 2 1") == (laid == "7"), "{second}");
        assert_eq!(Match::<Wager>::open(&saved).unwrap().record(), saved);
    }
    assert_eq!(game.move_count(), 10);
}

#[test]
fn each_seat_has_its_own_log() {
    let mut game = after(3);
    game.set_players(vec![Player::new("Zoë\n李", None)]);
    let open = ["Zoë 李 shows 2", "Zoë 李 scores 2"];
    assert_eq!(log(&game, Some(FIRST), 3), [open, ["Zoë 李 draws 7", "Zoë 李 draws 8"]].concat());
    for viewer in [Some(SECOND), None] {
        assert_eq!(log(&game, viewer, 3), [open, ["Zoë 李 draws"; 2]].concat());
    }
    assert_eq!(log(&game, Some(SECOND), 0)[2..4], ["Zoë 李 draws", "Player 2 draws 4"]);
}

#[test]
fn any_earlier_moment_reads_as_it_did_then() {
    let whole = after(10);
    for moves in 0..=10 {
        let (then, at) = (after(moves), Some(moves));
        assert_eq!((whole.to_move(at), whole.stage(at)), (then.to_move(None), then.stage(None)));
        for viewer in [Some(FIRST), Some(SECOND), None] {
            assert_eq!(whole.log(viewer, at), then.log(viewer, None));
            assert_eq!(whole.describe(viewer, at), then.describe(viewer, None));
        }
    }
    assert_eq!(whole.log(None, Some(usize::MAX)), whole.log(None, None));
}

#[test]
fn hidden_scores_open_and_places_are_given_at_the_end() {
    let mut screened = record(9);
    screened.setup.insert("screens".into(), true.into());
    let mut game = Match::<Wager>::open(&screened).unwrap();
    assert_eq!(
        (game.scores(Some(FIRST), None), game.scores(None, Some(2))),
        (vec![Some(21), None], vec![None, None])
    );
    assert_eq!(game.standings()[0].rank, None);
    game.play_move(MOVES[9]).unwrap();
    assert_eq!(game.scores(None, Some(2)), [Some(1), Some(4)]);
    let standings: Vec<_> = game.standings().iter().map(|seat| (seat.score, seat.rank)).collect();
    assert_eq!(standings, [(23, Some(2)), (39, Some(1))]);
}
