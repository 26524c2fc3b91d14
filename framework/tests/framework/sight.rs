//! What a table is given.

use parlour_framework::{AnyMatch, Match, Seat};

use crate::wager::{Card, Event, FIRST, SECOND, Step, Wager, after, record};

#[test]
fn only_the_mover_has_steps_and_a_draft_and_only_now() {
    let mut game = after(2);
    game.play(Step::Lay(Card::Two)).unwrap();
    let own = game.sight(Some(FIRST), None);
    assert!(own.draft_events().eq([&Event::Showed(FIRST, Card::Two)]));
    assert!(own.check(Step::Bank).is_ok() && own.check(Step::Rest).is_err());
    assert_eq!(
        (own.steps, own.draft, own.moves),
        (vec![Step::Bank, Step::Spoil], vec![Step::Lay(Card::Two)], 2)
    );
    for (viewer, at) in [(Some(SECOND), None), (None, None), (Some(FIRST), Some(2))] {
        let sight = game.sight(viewer, at);
        assert_eq!((sight.steps, sight.draft, sight.to_move), (vec![], vec![], Some(FIRST)));
    }
}

#[test]
fn a_sight_and_its_previews_do_not_depend_on_secrets() {
    let mut other = record(2);
    other.shuffles.insert("deck".into(), vec!["1 2 3 4 12 11 10 9 8 7 6 5".into()]);
    let [one, other] = [after(2), Match::<Wager>::open(&other).unwrap()].map(|game| {
        let sight = game.sight(Some(FIRST), None);
        format!("{sight:?} {:?}", sight.after(&[Step::Draw]).unwrap())
    });
    assert_eq!(one, other);
}

#[test]
fn a_preview_is_what_the_steps_would_give() {
    let mut game = after(2);
    let steps = [Step::Rest, Step::Lay(Card::Three), Step::Spoil];
    let sight = game.sight(Some(FIRST), None);
    let preview = sight.after(&steps).unwrap();
    for step in steps {
        game.play(step).unwrap();
    }
    let real = game.sight(Some(FIRST), None);
    assert_eq!(preview.view.table.scores, [2, 3, 0]);
    assert_eq!(
        (preview.view, preview.events, preview.steps, preview.draft, preview.moves),
        (real.view, real.events, real.steps, real.draft, real.moves)
    );
    assert!(sight.after(&[Step::Rest, Step::Rest]).is_err());
    assert_eq!(sight.read_move("lay 3 to=spoil").unwrap(), [steps[1], steps[2], Step::EndTurn]);
}

#[test]
fn news_is_what_others_did_since_the_viewers_last_turn() {
    let news = |game: &Match<Wager>, viewer: Option<Seat>| {
        let mut moves: Vec<usize> =
            game.sight(viewer, None).news().map(|told| told.move_number).collect();
        moves.dedup();
        moves
    };
    assert!(news(&after(0), Some(FIRST)).is_empty());
    let mut game = after(3);
    for line in ["rest", "lay 5 to=bank"] {
        game.play_move(line).unwrap();
    }
    assert_eq!((news(&game, Some(FIRST)), news(&game, None)), (vec![5, 4], vec![5]));
    let is_fresh =
        |game: &Match<Wager>| game.sight(Some(FIRST), None).fresh_news().next().is_some();
    assert!(is_fresh(&game));
    // It stays on show while the viewer takes their turn.
    game.play_move("rest").unwrap();
    assert_eq!(news(&game, Some(FIRST)), [5, 4]);
    assert!(!is_fresh(&game));
}
