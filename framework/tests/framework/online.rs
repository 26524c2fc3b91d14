//! The referee that a server holds, and the parts as JSON.

use std::collections::HashSet;
use std::time::Duration;

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::cards::{Card, Cards};
use parlour_framework::online::{Chance, PlayError, Referee};
use parlour_framework::simulate::Entrant;
use parlour_framework::{AnyMatch, Pile, Record, Seat, Seats, Shuffles, Tally};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::wager::{self, ENTRY, FIRST, MOVES, SECOND, after, record};

fn referee(moves: usize) -> Box<dyn Referee> {
    ENTRY.referee(&record(moves), Chance::Seed).unwrap()
}

fn lines(moves: &[&str]) -> Vec<String> {
    moves.iter().map(|&line| line.into()).collect()
}

fn everything(game: &dyn Referee) -> Vec<(Value, Vec<Value>)> {
    let seen = |viewer| (game.view(viewer, None), game.events(viewer, 0, None));
    [None, Some(FIRST), Some(SECOND)].map(seen).into()
}

#[test]
fn a_saved_game_goes_on_as_it_would_at_one_screen() {
    let mut game = referee(0);
    for (line, seat) in MOVES.into_iter().zip([FIRST, SECOND].into_iter().cycle()) {
        assert!(game.standings().is_empty());
        assert_eq!(game.play(seat, &[line.to_uppercase()]).unwrap().moves, [line]);
    }
    assert_eq!(game.record(), after(10).record());
    let standings: Vec<_> = game.standings().iter().map(|seat| (seat.score, seat.rank)).collect();
    assert_eq!(standings, [(23, Some(2)), (39, Some(1))]);
    assert_eq!(game.play(FIRST, &lines(&["rest"])), Err(PlayError::Over));
}

#[test]
fn the_written_form_is_the_same_json() {
    for moves in 0..=MOVES.len() {
        let game = referee(moves);
        for (viewer, sealed) in [(None, None), (Some(SECOND), None), (Some(FIRST), Some(MOVES[0]))]
        {
            let written = game.written(viewer, 1, sealed).map(|json| json.get().to_owned());
            let values = [game.view(viewer, sealed), game.events(viewer, 1, sealed).into()];
            assert_eq!(written, values.map(|json| json.to_string()));
        }
    }
}

#[test]
fn events_carry_their_move_and_only_what_the_viewer_is_told() {
    let game = referee(3);
    let laid = |drawn: Value| {
        [json!({"Showed": [1, "2"]}), json!({"Scored": [1, 2]})]
            .into_iter()
            .chain(drawn.as_array().unwrap().iter().map(|card| json!({"Drew": [1, card]})))
            .map(|event| json!({"move": 3, "seat": 1, "event": event}))
            .collect::<Vec<_>>()
    };
    assert_eq!(game.events(Some(FIRST), 3, None), laid(json!(["7", "8"])));
    assert_eq!(game.events(Some(SECOND), 3, None), laid(json!([null, null])));
    assert_eq!(
        game.events(None, 0, None)[0],
        json!({"move": 0, "seat": null, "event": {"Drew": [1, null]}})
    );
    assert!(game.events(None, usize::MAX, None).is_empty());
}

#[test]
fn moves_are_taken_all_or_none_and_none_may_follow_a_reveal() {
    let mut game = referee(2);
    let before = (game.record(), everything(game.as_ref()));
    assert_eq!(game.play(SECOND, &lines(&["rest"])), Err(PlayError::OutOfTurn(SECOND)));
    assert_eq!(game.play(FIRST, &[]), Err(PlayError::NoMove));
    let refusal = game.play(FIRST, &lines(&["rest", "lay 9 to=bank"]));
    assert!(matches!(refusal, Err(PlayError::Illegal { index: 1, .. })), "{refusal:?}");
    // The 7 is on top of the deck and the 9 is not, and the refusal must not say which.
    for moves in [["draw", "lay 7 to=bank"], ["draw", "lay 9 to=bank"], ["lay 2 to=bank", "rest"]] {
        assert_eq!(game.play(FIRST, &lines(&moves)), Err(PlayError::AfterBinding(1)));
    }
    assert_eq!((game.record(), everything(game.as_ref())), before);
    assert_eq!(game.play(FIRST, &lines(&["rest", "lay 2 to=bank"])).unwrap().moves.len(), 2);
}

#[test]
fn a_waiting_choice_is_checked_for_any_seat_and_shown_only_to_its_own() {
    let mut game = referee(0);
    assert_eq!(game.check_sealed(SECOND, " SEAL 4").as_deref(), Ok("seal 4"));
    assert!(game.check_sealed(SECOND, "seal 1").is_err());
    assert_eq!(game.check_sealed(Seat::new(2), "seal 1"), Err(PlayError::OutOfTurn(Seat::new(2))));
    assert_eq!(game.play(SECOND, &lines(&["seal 4"])), Err(PlayError::OutOfTurn(SECOND)));

    assert_eq!(game.view(Some(SECOND), Some("seal 4"))["seals"], json!([null, "4", null]));
    let told = json!({"move": 2, "seat": 2, "event": {"Sealed": [2, "4"]}});
    assert_eq!(game.events(Some(SECOND), 1, Some("seal 4")), [told]);
    assert_eq!(game.view(None, Some("seal 4")), game.view(None, None));
    assert_eq!((game.move_count(), game.deciding().len()), (0, 2));

    // The last choice would show the others, so it is never provisional.
    let game = referee(1);
    assert_eq!(game.view(Some(SECOND), Some("seal 4")), game.view(Some(SECOND), None));
}

#[test]
fn a_fresh_table_owes_nothing_to_the_seed() {
    let deal =
        || ENTRY.referee(&Record::new("wager", 2), Chance::Secure).unwrap().record().shuffles;
    let deals: Vec<Shuffles> = (0..40).map(|_| deal()).collect();
    let distinct = |pile: &str| deals.iter().map(|deal| &deal[pile]).collect::<HashSet<_>>().len();
    assert!(distinct("deck") > 35 && distinct("charm") > 5);
}

#[test]
fn a_table_is_rebuilt_from_what_was_stored() {
    let mut game = ENTRY.referee(&Record::new("wager", 2), Chance::Secure).unwrap();
    let mut copy = ENTRY.referee(&game.record(), Chance::Secure).unwrap();
    let mut shuffled = 0;
    while let Some(seat) = game.deciding().first() {
        let line = game.think(seat, BotKind::Random).unwrap()(&Stop::default()).unwrap();
        let (before, checkpoint) = (game.record(), game.checkpoint());
        game.play(seat, std::slice::from_ref(&line)).unwrap();
        game.roll_back(checkpoint);
        assert_eq!(game.record(), before);

        let played = game.play(seat, &[line]).unwrap();
        if !played.shuffles.is_empty() {
            shuffled += 1;
            assert!(copy.replay(&played.moves, &Shuffles::new()).is_err());
        }
        copy.replay(&played.moves, &played.shuffles).unwrap();
        assert_eq!(everything(copy.as_ref()), everything(game.as_ref()));
    }
    assert!(shuffled > 0);
    let mut record = game.record();
    assert_eq!(ENTRY.referee(&record, Chance::Secure).unwrap().record(), record);
    record.shuffles.remove("charm");
    assert!(ENTRY.referee(&record, Chance::Secure).is_err());
}

#[test]
fn a_view_that_no_game_has_is_refused() {
    let entrant = Entrant::Bot(BotKind::Easy);
    let mut bot = ENTRY.distant_bot(&record(0), &entrant, Duration::from_secs(1)).unwrap();
    let mut game = referee(2);
    let view = game.view(Some(FIRST), None);
    assert!(bot.choose(SECOND, &view).is_err());
    for (path, value) in [
        ("/table/players", json!(7)),
        ("/table/discards", json!(["1", "2", "4"])),
        ("/hands/0", json!(["13"])),
        ("/sealed", json!([9])),
    ] {
        let mut damaged = view.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        let refusal = bot.choose(FIRST, &damaged).unwrap_err().to_string();
        assert!(refusal.starts_with("The server sent"), "{path}: {refusal}");
    }
    game.play(FIRST, &[bot.choose(FIRST, &view).unwrap()]).unwrap();
}

/// The JSON is read, and written back the same. Each of `refused` is not.
fn reads<T: Serialize + DeserializeOwned>(json: &str, refused: &[&str]) {
    assert_eq!(serde_json::to_string(&serde_json::from_str::<T>(json).unwrap()).unwrap(), json);
    for json in refused {
        assert!(serde_json::from_str::<T>(json).is_err(), "{json}");
    }
}

#[test]
fn parts_are_written_as_people_name_them_and_read_only_within_range() {
    assert_eq!(json!(Seat::new(0)), 1);
    reads::<Seats>("[1,16]", &["[0]", "[17]", "[257]", "5"]);
    reads::<Cards>(r#"["2c","qs","10h"]"#, &[r#"["1c"]"#, "[3]"]);
    reads::<Pile<Card, 2>>(r#"["qs","2c"]"#, &[r#"["qs","2c","3c"]"#]);
    reads::<Tally<wager::Card, 12>>(r#"{"2":3,"10":1}"#, &[r#"{"2":256}"#, r#"{"13":1}"#]);
}
