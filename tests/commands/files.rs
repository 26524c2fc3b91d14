//! Nothing lost, and clear errors.

use serde_json::{Value, json};

use crate::{Desk, GAMES, edited, in_repository, sample};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_encoding_and_line_end_reads_like_a_clean_file() {
    for game in GAMES {
        let clean = sample(game);
        let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
        let desk = Desk::new();
        desk.write("clean", &clean)
            .write("bom", format!("\u{feff}{clean}"))
            .write("crlf", clean.replace('\n', "\r\n"))
            .write("le", utf16(&windows, u16::to_le_bytes))
            .write("be", utf16(&windows, u16::to_be_bytes))
            .write("bare", utf16(&clean, u16::to_le_bytes));
        let mut lines = desk.run("replay clean bom crlf le be bare --json").exits(0).lines();
        lines.iter_mut().for_each(|line| line["file"] = Value::Null);
        assert_eq!(lines, vec![lines[0].clone(); 6]);
    }
}

#[track_caller]
fn refused(contents: impl AsRef<[u8]>, at: Option<usize>, cause: &str) {
    let desk = Desk::new();
    desk.write("a.json", &contents);
    for command in ["replay", "review"] {
        let error = &desk.run(&format!("{command} a.json --json")).exits(1).json()["error"];
        assert_eq!(error["move"], json!(at), "{error}");
        assert!(error["reason"].as_str().unwrap().contains(cause), "{error}");
    }
    assert!(std::fs::read(desk.path("a.json")).unwrap() == contents.as_ref(), "the file changed");
    assert_eq!(desk.files("."), ["./a.json"]);
}

fn hearts_with(key: &str, value: Value) -> String {
    edited("hearts", |record| *key.split('.').fold(record, |part, key| &mut part[key]) = value)
}

#[test]
fn a_file_that_is_not_a_whole_record() {
    let thirty_lines: String = sample("hearts").split_inclusive('\n').take(30).collect();
    refused(thirty_lines + "    \"pla", None, "cut off at line 31");
    refused("", None, "empty");
    refused("[]", None, "not a record");
    refused("{\n\"format\": 1,,", None, "line 2");
    refused(b"\x89PNG\r\n", None, "not UTF-8");
    refused("[".repeat(100_000), None, "not valid JSON");
}

#[test]
fn an_impossible_setup() {
    refused(hearts_with("setup.game", json!("chess")), None, "no game \"chess\"");
    refused(hearts_with("setup.jokers", json!(true)), None, "no option \"jokers\"");
    refused(hearts_with("setup.target", json!(0)), None, "target");
    refused(hearts_with("setup.players", json!(5)), None, "for 4 players, not 5");
    refused(hearts_with("setup.players", json!(-1)), None, "\"players\"");
}

#[test]
fn a_newer_format() {
    refused(hearts_with("format", json!(2)), None, "format 2, newer");
}

#[test]
fn a_wrong_shuffle() {
    refused(hearts_with("shuffles.deck", json!(["2c 3c"])), None, "not a rearrangement");
    refused(hearts_with("shuffles.kitty", json!(["2c"])), None, "no pile \"kitty\"");
}

#[test]
fn an_illegal_move() {
    for game in GAMES {
        refused(edited(game, |record| record["moves"][6] = json!("dance")), Some(7), "\"dance\"");
    }
    refused(edited("hearts", |record| record["moves"][5] = json!("play as")), Some(6), "(H1.2)");
    let after_the_end =
        |record: &mut Value| record["moves"].as_array_mut().unwrap().push(json!("play 2c"));
    refused(edited("hearts", after_the_end), Some(57), "over");
}

#[test]
fn more_than_8_mib() {
    let mut padded = sample("hearts").into_bytes();
    padded.resize(8 << 20, b' ');
    Desk::new().write("a.json", &padded).run("replay a.json").exits(0);
    padded.push(b' ');
    refused(padded, None, "8 MiB");
}

#[test]
fn a_folder() {
    Desk::new().run("replay .").exits(1).prints("cannot be read");
}

#[test]
fn a_record_cannot_name_a_program() {
    refused(hearts_with("seats", json!([{"bot": "exec:touch ran"}])), None, "\"seats\"");
}

#[test]
fn a_typed_record_gives_the_clean_result_or_names_the_cause() {
    let desk = Desk::new();
    let replay = |name: &str, flag: &str| {
        let typed = in_repository(&format!("tests/samples/typed/{name}.json"));
        desk.write("a.json", std::fs::read(typed).unwrap()).run(&format!("replay a.json {flag}"))
    };
    // The loan is legal only with the hand that seed 7 deals.
    for name in ["key-Seed", "key-Bot", "json-comment", "json-smart"] {
        assert_eq!(replay(name, "").exits(0).prints("1 move, Robin to move").err, "", "{name}");
    }
    for (name, warning) in [("option-outside-setup", "belongs in"), ("hints-str", "true or false")]
    {
        replay(name, "").exits(0).complains(warning);
        let line = replay(name, "--json").exits(0).json();
        assert!(line["warnings"][0].as_str().unwrap().contains(warning), "{line}");
    }
    replay("badlesson", "").exits(1).prints("\"lesson\" is faulty: it must be a list of pages");
}

#[test]
#[cfg(unix)]
fn nothing_from_a_file_or_a_call_steers_the_terminal() {
    let sly = "a\u{202e}b\u{9b}c\u{2066}d\u{7f}";
    let real = "שרה\u{200f} 👩\u{200d}👧";
    let file = format!("{sly}.json");
    let desk = Desk::new();
    desk.write(&file, hearts_with("seats", json!([{"name": sly, sly: 1}, {"name": real}])))
        .write("move.json", hearts_with("moves", json!([sly])))
        .write("key.json", hearts_with(&format!("setup.{sly}"), json!(1)));
    for call in [
        format!("replay {file} move.json key.json --log"),
        format!("replay {file} move.json key.json --json"),
        format!("review {sly} --json"),
        format!("open {sly}"),
        format!("simulate hearts --seats {sly}"),
        format!("replay --{sly}"),
        sly.to_owned(),
    ] {
        let ran = desk.run(&call);
        let all = ran.out + &ran.err;
        assert!(!all.contains(['\u{202e}', '\u{9b}', '\u{2066}', '\u{7f}']), "{call:?}: {all:?}");
    }
    assert_eq!(desk.run(&format!("replay {file} --json")).json()["file"], file);
    desk.run(&format!("replay {file}")).prints(real);
}
