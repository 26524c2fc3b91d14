//! Records as people and word processors write them.

use parlour_framework::text::LARGEST_FILE;
use parlour_framework::{Catalogue, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::wager::{ENTRY, record};

const CLEAN: &str = r#"{
  "format": 1,
  "setup": { "game": "wager", "players": 2, "prize": "level" },
  "seed": 7,
  "seats": [{ "name": "D'Arcy" }, { "name": "Ada", "bot": "hard" }],
  "hints": false,
  "lesson": [{ "before": 1, "text": "Begin", "point": ["Rest"] }],
  "lesson_place": { "script": [], "read": 0 },
  "shuffles": { "die": ["3"] },
  "moves": []
}"#;

/// The record as it would be saved again and its warnings, or why it is refused.
fn open(text: &str) -> Result<(Record, Vec<String>), String> {
    let catalogue = Catalogue::new([ENTRY]);
    let record = Record::parse(text).map_err(|error| error.to_string())?;
    let game = catalogue.open(&record, None).map_err(|error| error.to_string())?;
    Ok((game.record(), catalogue.warnings(&record)))
}

#[track_caller]
fn edited(from: &str, to: &str) -> String {
    assert!(CLEAN.contains(from), "{from} is not in the record");
    CLEAN.replace(from, to)
}

#[test]
fn every_known_key_and_name_is_read_in_any_letter_case() {
    let clean = open(CLEAN).unwrap();
    assert_eq!((clean.0.seed, clean.1.len()), (7, 0));
    let words = "format setup game players prize seed seats name bot hints lesson before text point \
                 lesson_place script read shuffles die moves wager level hard";
    for word in words.split(' ') {
        let capitalised = parlour_framework::text::capitalised(word);
        for typed in [word.to_uppercase(), capitalised, format!(" {word} ")] {
            let text = edited(&format!("\"{word}\""), &format!("\"{typed}\""));
            assert_eq!(open(&text).as_ref(), Ok(&clean), "{typed}");
        }
    }
    let pending = edited("\"moves\": []", "\"moves\": [], \"Pending\": \"rest\"");
    assert_eq!(Record::parse(&pending).unwrap().pending.as_deref(), Some("rest"));
}

#[test]
fn comments_commas_quotes_and_spaces_of_any_kind_give_the_clean_record() {
    let quoted = |open: &str, close: &str| -> String {
        let marks = [open, close].into_iter().cycle();
        let mut parts = CLEAN.split('"');
        let first = parts.next().unwrap().to_owned();
        first + &marks.zip(parts).flat_map(|(mark, part)| [mark, part]).collect::<String>()
    };
    for text in [
        edited("7,", "7, // \"lucky\", isn't it"),
        edited("7,", "7 /* , } */, # so"),
        format!("// A game\n{CLEAN} // and its end"),
        edited("[]\n}", "[],\n}"),
        edited("\"3\"]", "\"3\",]"),
        edited(" ", "\u{a0}"),
        edited("\"seed\"", "seed"),
        edited("false", "False"),
        edited("{ \"name\": \"D'Arcy\" }", "\"D'Arcy\""),
        quoted("“", "”"),
        quoted("„", "“"),
        quoted("«", "»"),
        quoted("'", "'"),
        quoted("‘", "’"),
        quoted("\"", "”"),
        quoted("“", "\""),
    ] {
        assert_eq!(open(&text), open(CLEAN), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_named_in_plain_words() {
    for (from, to, cause) in [
        ("7,", "7", "line 5, column 3. A comma or a } is missing"),
        ("7,", "7,,", "line 4, column 13. A key belongs here"),
        ("7,", ",", "A value is missing"),
        ("7,", "007,", "\"007\" is not a plain number"),
        ("7,", "7.5,", "\"seed\" must be a whole number from 0 to 18446744073709551615, not 7.5"),
        ("7,", "\"7\",", "not the text \"7\""),
        ("7,", "1e400,", "\"seed\" must be a whole number"),
        ("7,", "7, /* lucky", "comment that opens here is not closed"),
        ("\"seed\":", "\"seed\" =", "A colon is missing after \"seed\""),
        ("\"wager\"", "wager", "\"wager\" needs quotes"),
        ("\"Rest\"", "\"Rest", "line 7, column 56. The quotes that open here are not closed"),
        ("Ada", "C:\\Ada", "must be doubled"),
        ("[\"3\"]", "[\"3\"", "A ] is missing"),
        ("[\"3\"]", "[3]", "\"die\" is not a list of texts"),
        ("[]\n}", "[]}}", "more follows"),
        ("\"hard\"", "\"clever\"", "Seat 2: There is no bot \"clever\". The bots are random,"),
        ("\"Ada\"", "5", "Seat 2: \"name\" must be text in quotes, not 5"),
        ("\"players\": 2", "\"players\": 2, \"Prize\": \"seat\"", "has \"prize\" twice"),
        ("\"die\"", "\"Die\": [], \"die\"", "the pile \"die\" twice"),
        ("\"lesson\": [", "\"lesson\": 3, \"notes\": [", "it must be a list of pages, not 3"),
        ("\"before\": 1", "\"before\": 2", "page 1 must be from 1 to 1, not 2"),
        ("\"before\": 1,", "", "page 1 lacks \"before\""),
        ("\"text\"", "\"txet\"", "page 1 has \"txet\""),
        ("[\"Rest\"]", "\"Rest\"", "\"point\" of page 1 must be a list"),
        ("\"read\": 0", "\"read\": -1", "\"lesson_place\" is faulty: \"read\" must be"),
        ("{\n  \"format", "{\\rtf1 {\"format", "rich text"),
    ] {
        let error = open(&edited(from, to)).expect_err(to);
        assert!(error.contains(cause) && !error.contains("expected"), "{to}: {error}");
    }
}

#[test]
fn a_key_that_has_no_effect_is_kept_and_warned_of() {
    for (stray, warning) in [
        ("\"rounds\": 1", "\"rounds\" has no effect where it is. It belongs in \"setup\""),
        ("\"Prize\": \"seat\"", "It belongs in \"setup\""),
        // As in a save that was made while such keys were carried along unread.
        ("\"Seed\": 9", "\"Seed\" has no effect: only \"seed\" counts"),
        ("\"Pending\": \"dance\"", "\"Pending\" has no effect"),
        ("\"seeds\": 9", "meant to be \"seed\"?"),
    ] {
        let (mut record, warnings) = open(&edited("7,", &format!("7, {stray},"))).unwrap();
        assert!(matches!(&warnings[..], [only] if only.contains(warning)), "{warnings:?}");
        assert!(record.to_json().contains(stray));
        record.extra.shift_remove(stray.split('"').nth(1).unwrap());
        assert_eq!(record, open(CLEAN).unwrap().0);
    }
    let warnings = |from, to| open(&edited(from, to)).unwrap().1.join("\n");
    assert!(warnings("\"bot\"", "\"robot\"").contains("\"robot\" has no effect in seat 2"));
    assert!(warnings("\"seed\": 7", "\"Seed\": \"x\"").contains("must be a whole number"));
    assert!(warnings("false", "[]").contains("Hints stay on"));
    assert_eq!(warnings("7,", "7, \"notes\": 1, \"_seed\": 2,"), "");

    let (record, warnings) = open(&edited("false", "\"false\"")).unwrap();
    assert_eq!(record, open(CLEAN).unwrap().0);
    assert!(warnings[0].ends_with("It is read as false"));
}

#[test]
fn a_refused_move_comes_with_the_key_that_may_be_to_blame() {
    let error =
        open(&edited("\"moves\": []", "\"moves\": [\"dance\"], \"rounds\": 1")).unwrap_err();
    assert!(error.starts_with("Move 1") && error.contains("\"rounds\" has no effect"), "{error}");
}

#[test]
fn numbers_in_unknown_keys_are_written_back_unchanged() {
    let numbers = "[1e400,1.10,123456789012345678901234567890,-0,1E2,0.1000000000000000055511,7]";
    let text = edited("7,", &format!("7, \"notes\": {{\"all\": {numbers}, }}, \"one\": 2.50,"));
    let (mut record, _) = open(&text).unwrap();
    let saved = record.to_json();
    assert!(saved.contains(&format!("{{\"all\":{numbers}}}")) && saved.contains("2.50"), "{saved}");
    assert_eq!(open(&saved).unwrap().0.to_json(), saved);

    record.extra["one"] = json!(3.5);
    assert!(record.to_json().contains("\"one\": 3.5,"));
}

#[test]
fn a_record_is_written_without_indentation_rather_than_too_large() {
    let mut large = record(2);
    large.extra.insert("notes".into(), json!([[[[vec![1; 700_000]]]]]));
    assert!(serde_json::to_string_pretty(&large).unwrap().len() as u64 > LARGEST_FILE);
    let file = tempfile::NamedTempFile::new().unwrap();
    large.save(file.path()).unwrap();
    assert!(Record::load(file.path()).unwrap() == large);
}

#[test]
fn a_record_that_could_not_be_read_back_is_not_written() {
    let file = tempfile::NamedTempFile::new().unwrap();
    record(2).save(file.path()).unwrap();
    let deep = (0..200).fold(json!(1), |inner, _| json!([inner]));
    for (notes, cause) in [(json!("x".repeat(8 << 20)), "larger than 8 MiB"), (deep, "too deeply")]
    {
        let mut unreadable = record(4);
        unreadable.extra.insert("notes".into(), notes);
        assert!(unreadable.save(file.path()).unwrap_err().to_string().contains(cause));
        assert_eq!(Record::load(file.path()), Ok(record(2)));
    }
}

fn any_json() -> impl Strategy<Value = Value> {
    let text = || "[a\"'“”’,:\\]}/#*\\\\\n\t\u{0}é😀 ]{0,8}";
    let leaf = prop_oneof![
        any::<Option<bool>>().prop_map(|value| json!(value)),
        any::<i64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 1000, ..Default::default()
    })]

    #[test]
    fn strict_json_is_read_and_written_as_serde_json_does(notes in any_json()) {
        let mut noted = Record::new("wager", 2);
        noted.extra.insert("notes".into(), notes);
        let pretty = serde_json::to_string_pretty(&noted).unwrap() + "\n";
        prop_assert_eq!(&noted.to_json(), &pretty);
        prop_assert_eq!(&Record::parse(&pretty).unwrap(), &noted);
        prop_assert_eq!(&Record::parse(&json!(noted).to_string()).unwrap(), &noted);
    }

    #[test]
    fn whatever_opens_after_a_slip_of_the_hand_can_be_saved_and_opened_again(
        at in 0..CLEAN.len(), lost in 0..3usize, typed in "[\"“’,:\\[\\]{}/#*\\\\\n0.eé -]{0,3}",
    ) {
        let text = format!("{}{typed}{}", &CLEAN[..at], CLEAN.get(at + lost..).unwrap_or(""));
        if let Ok((record, _)) = open(&text) {
            prop_assert_eq!(open(&record.to_json()).unwrap().0, record);
        }
    }
}
