//! Reading, refusing, salvaging and writing records.

use parlour_framework::text::LARGEST_FILE;
use parlour_framework::{AnyMatch, Catalogue, Player, Record, RecordError, Setup};
use serde_json::{Value, json};

use crate::wager::{ENTRY, MOVES, Options, Wager, after, record};

fn open(text: &str) -> Result<Box<dyn AnyMatch>, RecordError> {
    Catalogue::new([ENTRY]).open(&Record::parse(text)?, None)
}

/// The whole game's text, with the value at a path such as `setup/players` replaced.
fn with(path: &str, value: Value) -> String {
    let mut file = json!(record(10));
    *path.split('/').fold(&mut file, |at, key| match key.parse::<usize>() {
        Ok(index) => &mut at[index],
        Err(_) => &mut at[key],
    }) = value;
    file.to_string()
}

#[track_caller]
fn refused(text: &str, cause: &str) -> RecordError {
    let error = open(text).err().unwrap_or_else(|| panic!("{text} was opened"));
    assert!(error.reason.contains(cause), "{error}: that does not say {cause}");
    error
}

#[test]
fn a_text_that_is_no_record_is_refused_with_its_cause_and_place() {
    for (text, cause) in [
        (" \n", "empty"),
        ("[]", "one JSON object"),
        ("{}", "lacks \"format\""),
        ("{\"format\": 1,\n\"setup\": {", "cut off at line 2"),
        ("{\n\n\"format\": one}", "line 3"),
        ("{\"moves\": [], \"moves\": []}", "\"moves\" is there twice"),
        (&"[".repeat(100_000), "not valid JSON"),
    ] {
        assert_eq!(refused(text, cause).move_number, None);
    }
}

#[test]
fn a_fault_before_the_moves_is_refused_by_name() {
    for (path, value, cause) in [
        ("format", json!(2), "format 2, newer"),
        ("format", json!(0), "no format 0"),
        ("format", json!("1"), "\"format\" must be"),
        ("setup", json!(null), "lacks \"setup\""),
        ("setup", json!({"players": 2}), "lacks \"game\""),
        ("setup", json!({"game": "wager"}), "lacks \"players\""),
        ("setup/game", json!("chess"), "no game \"chess\". The games are wager"),
        ("setup/players", json!(4), "2 to 3 players, not 4"),
        ("setup/players", json!(-2), "whole number, not -2"),
        ("setup/jokers", json!(true), "no option \"jokers\""),
        ("setup/rounds", json!(10), "from 1 to 9, not 10"),
        ("setup/prize", json!("cup"), "points, level or seat"),
        ("setup/screens", json!("yes"), "true or false"),
        ("seed", json!(-1), "\"seed\" must be"),
        ("seats", json!([{}, {}, {}]), "3 seats for 2 players"),
        ("seats", json!([{"bot": "exec:true"}]), "\"seats\" must be"),
        ("moves", json!(null), "lacks \"moves\""),
        ("shuffles/stock", json!([]), "no pile \"stock\""),
        ("shuffles/deck", json!("1 2"), "\"shuffles\" must be"),
        ("shuffles/deck/0", json!("1 2 3"), "lists 3 of 12"),
        ("shuffles/deck/0", json!("1 1"), "\"1\" too often"),
        ("shuffles/deck/0", json!("13"), "\"13\" is not in the pile"),
        ("shuffles/charm/1", json!("7"), "Outcome 2 of \"charm\" must be 1 number from 1 to 6"),
        ("shuffles/charm/1", json!("0"), "from 1 to 6"),
        ("shuffles/charm/0", json!("1 2"), "must be 1 number"),
    ] {
        let error = refused(&with(path, value), cause);
        assert_eq!((error.move_number, error.good_moves), (None, None), "{path}");
    }
}

#[test]
fn an_illegal_move_is_refused_by_number_and_the_moves_before_it_open() {
    let text = with("moves/4", json!("lay 12 to=bank"));
    let error = refused(&text, "W1.12");
    assert!(error.to_string().starts_with("Move 5: "));
    let copy = Catalogue::new([ENTRY]).open(&Record::parse(&text).unwrap(), error.good_moves);
    assert_eq!(copy.unwrap().record().moves, MOVES[..4]);
    assert_eq!(refused(&with("moves/1", json!(4)), "text in quotes").move_number, Some(2));
    assert_eq!(
        refused(&with("moves", json!([&MOVES[..], &["rest"]].concat())), "over").move_number,
        Some(11)
    );
    assert_eq!(refused(&with("pending", json!("rest")), "over").good_moves, Some(10));
}

#[test]
fn a_later_shuffle_waits_its_turn_and_is_checked_when_it_comes() {
    let mut waiting = record(10);
    waiting.shuffles.get_mut("deck").unwrap().push("1 2 3".into());
    let error = refused(&waiting.to_json(), "Outcome 2 of \"deck\"");
    assert_eq!((error.move_number, error.good_moves), (None, Some(6)));
    waiting.moves.truncate(6);
    assert_eq!(open(&waiting.to_json()).unwrap().record().shuffles, waiting.shuffles);
}

#[test]
fn listed_dice_are_replayed_and_the_seed_rolls_the_rest() {
    let roll = |record: &Record| {
        let mut game = open(&record.to_json()).unwrap();
        game.play_move("roll").unwrap();
        let face: i32 = game.record().shuffles["die"][0].parse().unwrap();
        assert_eq!(game.standings()[0].score, 1 + face - 3);
        face
    };
    let mut start = record(2);
    let mut faces = std::collections::BTreeSet::new();
    for seed in 0..60 {
        start.seed = seed;
        faces.insert(roll(&start));
    }
    assert!(faces.into_iter().eq(1..=6));
    for face in 1..=6 {
        start.shuffles.insert("die".into(), vec![face.to_string()]);
        assert_eq!(roll(&start), face);
    }
}

#[test]
fn a_saved_game_does_not_depend_on_its_seed() {
    let mut saved = after(10).record();
    assert_eq!(saved.shuffles["deck"].len(), 2);
    saved.seed = u64::MAX;
    assert_eq!(open(&saved.to_json()).unwrap().debug(), after(10).debug());
}

#[test]
fn unknown_keys_and_seats_are_written_back() {
    let notes = json!({"moves": ["not these"], "by": "Zoë"});
    let mut game = open(&with("notes", notes.clone())).unwrap();
    let seats = vec![Player::new("../\"李\"", None), Player::new("", "hard".parse().ok())];
    game.set_players(seats.clone());
    let again = open(&game.record().to_json()).unwrap();
    assert_eq!((&again.extra()["notes"], again.players()), (&notes, seats));
}

#[test]
fn a_file_reads_the_same_however_its_text_was_saved() {
    let mut clean = record(10);
    clean.seats.push(Player::new("Zoë 🎲", None));
    let file = tempfile::NamedTempFile::new().unwrap();
    for (mark, line_end) in [("", "\n"), ("\u{feff}", "\n"), ("", "\r\n"), ("\u{feff}", "\r")] {
        let text = format!("{mark}{}", clean.to_json().replace('\n', line_end));
        let wide =
            |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
        for bytes in [text.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            std::fs::write(&file, &bytes).unwrap();
            assert_eq!(Record::load(file.path()).as_ref(), Ok(&clean));
            assert_eq!(std::fs::read(&file).unwrap(), bytes);
        }
    }
    std::fs::write(&file, b"{\n\"Zo\xeb\": 1}").unwrap();
    assert!(Record::load(file.path()).unwrap_err().reason.contains("text (line 2)"));
}

#[test]
fn eight_mib_are_read_and_no_more() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut bytes = record(2).to_json().into_bytes();
    bytes.resize(8 * 1024 * 1024, b' ');
    std::fs::write(&file, bytes).unwrap();
    assert_eq!(Record::load(file.path()), Ok(record(2)));
    file.as_file().set_len(LARGEST_FILE + 1).unwrap();
    assert!(Record::load(file.path()).unwrap_err().reason.contains("larger than 8 MiB"));
}

#[test]
fn a_file_cut_anywhere_is_refused_and_its_whole_moves_are_salvaged() {
    let mut whole = after(10).record();
    whole.extra.insert("notes".into(), json!({"moves": ["not these"]}));
    let text = whole.to_json();
    let list = text.rfind("\"moves\": [").unwrap() + "\"moves\": ".len();
    let list_end = list + text[list..].find(']').unwrap();
    for end in 1..text.trim_end().len() {
        refused(&text[..end], "cut off");
        // The result is the last key, and is kept only if it is whole.
        let salvaged = Record::salvage(&text[..end]).map(|mut record| {
            assert!(record.result.is_none() || record.result == whole.result);
            record.result.clone_from(&whole.result);
            record
        });
        let expected = (end > list).then(|| {
            let mut kept = whole.clone();
            kept.moves.truncate(text[list..end.min(list_end)].matches('"').count() / 2);
            kept
        });
        assert_eq!(salvaged, expected, "cut at {end}");
    }
    let garbled = text.replace("\"lay 3", "\u{0}\u{0}");
    assert_eq!(Record::salvage(&garbled).unwrap().moves, MOVES[..4]);
}

#[test]
fn saving_replaces_the_file_and_leaves_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let (path, taken) = (folder.path().join("game.json"), folder.path().join("folder.json"));
    for moves in [10, 2] {
        record(moves).save(&path).unwrap();
        assert_eq!(Record::load(&path), Ok(record(moves)));
    }
    std::fs::create_dir(&taken).unwrap();
    assert!(record(2).save(&taken).is_err() && Record::load(&taken).is_err());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_catalogue_opens_its_own_game_whatever_else_has_that_id() {
    // A second registration of the id, as a program has that replaces a built-in game.
    mod twin {
        parlour_framework::register!(crate::wager::Wager, "wager");
    }
    for entry in [ENTRY, twin::ENTRY] {
        let catalogue = Catalogue::new([entry]);
        assert_eq!(catalogue.open(&record(10), None).unwrap().move_count(), 10);
        assert_eq!(json!(catalogue.setup(&record(0)).unwrap())["game"], "wager");
    }
}

#[test]
fn a_setup_made_in_code_is_held_to_the_limits_of_a_record() {
    let refusal = Setup::<Wager>::new(2, Options { rounds: 0, ..Options::default() }).unwrap_err();
    refused(&with("setup/rounds", json!(0)), &refusal.to_string());
    assert!(refusal.to_string().ends_with("from 1 to 9, not 0"));
}
