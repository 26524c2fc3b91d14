//! Records as tests.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use crate::{AnyMatch, Game, Match, Record, Seat};

/// The match for a person to read: each move with what its mover was told, then the standings.
pub fn transcript(game: &dyn AnyMatch) -> String {
    let names = game.names();
    let onlooker = game.log(None, None);
    let logs: Vec<_> = Seat::each(names.len()).map(|seat| game.log(Some(seat), None)).collect();
    let moves = game.moves();
    let headings = moves.iter().zip(1..).map(|(made, number)| {
        (
            format!("{number}. {}: {}", names[made.seat.index()], made.notation),
            &logs[made.seat.index()],
        )
    });
    let mut text = String::new();
    for (number, (heading, log)) in
        std::iter::once((game.info().name.to_owned(), &onlooker)).chain(headings).enumerate()
    {
        let _ = writeln!(text, "{heading}");
        for line in log.iter().filter(|line| line.move_number == number) {
            let _ = writeln!(text, "    {}", line.text);
        }
    }
    let seats = names.into_iter().zip(game.standings());
    let seats = seats.map(|(name, standing)| (name, standing.score, standing.rank));
    let dummies = game.dummies().into_iter().map(|dummy| (dummy.name, dummy.score, dummy.rank));
    for (name, score, rank) in seats.chain(dummies) {
        let place = rank.map(|rank| format!(", place {rank}")).unwrap_or_default();
        let _ = writeln!(text, "{name}: {score}{place}");
    }
    text
}

/// Replays every `.json` record in the folder, and compares its [`transcript`] with the `.txt` file
/// beside it. A missing one is written, unless the variable `CI` is set. With `UPDATE_TRANSCRIPTS`
/// set, all are written afresh. Panics on a refusal, a difference or a folder with no record.
///
/// Under `cargo test` a relative path starts at the crate's folder.
#[track_caller]
pub fn records<G: Game>(folder: impl AsRef<Path>) {
    let folder = folder.as_ref();
    let entries =
        std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    assert!(!paths.is_empty(), "{} holds no record", folder.display());
    let is_set = |name: &str| std::env::var_os(name).is_some();
    for path in paths {
        let game = Record::load(&path).and_then(|record| Match::<G>::open(&record));
        let found = transcript(&game.unwrap_or_else(|error| panic!("{}: {error}", path.display())));
        let path = path.with_extension("txt");
        if is_set("UPDATE_TRANSCRIPTS") || !(path.exists() || is_set("CI")) {
            crate::text::write(&path, &found)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        }
        let stored =
            crate::text::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let (mut stored, mut found) = (stored.lines(), found.lines());
        for number in 1.. {
            let (stored, found) = (stored.next(), found.next());
            assert_eq!(
                found,
                stored,
                "{}:{number} differs. If that is meant, run with UPDATE_TRANSCRIPTS=1",
                path.display()
            );
            if found.is_none() {
                break;
            }
        }
    }
}

/// Checks lines of JSON, each with a `name`, a `record`, and in `expect` what `parlour replay --json`
/// gives for it. Of a refusal only `move` is compared. A legal record must also be written back with
/// the same moves. Panics on a difference, or if there is no line.
#[track_caller]
pub fn cases<G: Game>(lines: &str) {
    assert!(!lines.trim().is_empty(), "there are no cases");
    for line in lines.lines() {
        let case: Value = serde_json::from_str(line)
            .unwrap_or_else(|error| panic!("a case is not JSON: {error}"));
        let (name, expected) = (&case["name"], &case["expect"]);
        match Record::from_value(case["record"].clone())
            .and_then(|record| Match::<G>::open(&record))
        {
            Ok(game) => {
                assert_eq!(&outcome(&game), expected, "{name}");
                assert_eq!(
                    json!(game.record().moves),
                    case["record"]["moves"],
                    "{name} is written otherwise"
                );
            }
            Err(error) => {
                let expected = expected.get("error").map(|error| &error["move"]);
                assert_eq!(Some(&json!(error.move_number)), expected, "{name}: {error}");
            }
        }
    }
}

/// How the match stands, as `parlour replay --json` gives it.
pub fn outcome(game: &dyn AnyMatch) -> Value {
    let seats = game.standings().into_iter().map(|standing| {
        let mut seat = json!({"score": standing.score, "rank": standing.rank});
        for (name, figure) in standing.figures {
            seat[name] = figure.into();
        }
        seat
    });
    json!({
        "game": game.info().id,
        "moves": game.move_count(),
        "finished": game.to_move(None).is_none(),
        "seats": seats.collect::<Vec<_>>(),
    })
}
