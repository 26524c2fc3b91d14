use serde_json::json;

use crate::{Desk, GAMES, edited, in_repository, sample};

/// The results of Brass and Union Pacific come from a separate implementation of their rules. In
/// Hearts the first seat shoots the moon.
#[test]
fn format_1_stays_readable() {
    let desk = Desk::new();
    for game in GAMES {
        desk.write(game, sample(game));
    }
    let (first, second) = (json!({"score": 0, "rank": 1}), json!({"score": 26, "rank": 2}));
    assert_eq!(
        desk.run("replay brass-birmingham union-pacific hearts --json").exits(0).lines(),
        [
            json!({"file": "brass-birmingham", "game": "brass-birmingham", "moves": 78, "finished": true,
                "seats": [{"score": 51, "rank": 2, "money": 31, "income_space": 13},
                    {"score": 78, "rank": 1, "money": 6, "income_space": 42}]}),
            json!({"file": "union-pacific", "game": "union-pacific", "moves": 87, "finished": true,
                "seats": [{"score": 181, "rank": 1}, {"score": 144, "rank": 2}]}),
            json!({"file": "hearts", "game": "hearts", "moves": 56, "finished": true,
                "seats": [first, second, second, second]}),
        ]
    );
}

#[test]
fn until_checks_at_most_that_many_moves() {
    let desk = Desk::new();
    desk.write("good", sample("brass-birmingham"));
    desk.write("bad", edited("hearts", |record| record["moves"][5] = json!("play as")));
    let seat = json!({"score": 0, "rank": null, "money": 17, "income_space": 10});
    assert_eq!(
        desk.run("replay good --until 0 --json").exits(0).json(),
        json!({"file": "good", "game": "brass-birmingham", "moves": 0, "finished": false, "seats": [seat, seat]})
    );
    assert_eq!(desk.run("replay good --until 9999 --json").exits(0).json()["finished"], true);
    assert_eq!(desk.run("replay bad --until 5 --json").exits(0).json()["moves"], 5);
    desk.run("replay bad --until 6 --json").exits(1);
}

#[test]
fn it_goes_on_after_a_refused_file() {
    let desk = Desk::new();
    desk.write("good", sample("hearts"));
    desk.write("bad", edited("hearts", |record| record["moves"][4] = json!("play 3c")));
    let lines = desk.run("replay bad missing good --json").exits(1).lines();
    let reason = "The 2 of clubs must lead the first trick (H3.1)";
    assert_eq!(lines[0], json!({"file": "bad", "error": {"move": 5, "reason": reason}}));
    assert_eq!(lines[1]["error"].get("move"), Some(&json!(null)));
    assert_eq!((lines.len(), &lines[2]["finished"]), (3, &json!(true)));
    desk.run("replay bad good")
        .exits(1)
        .prints(&format!("bad: refused. Move 5: {reason}"))
        .prints("good: Hearts, 56 moves, finished");
}

#[test]
fn a_pending_move_is_checked_and_not_counted() {
    let pending = |line: &str| {
        edited("hearts", |record| (record["moves"], record["pending"]) = (json!([]), json!(line)))
    };
    let desk = Desk::new();
    desk.write("good", pending("pass 2d,3d,4d")).write("bad", pending("pass 2d,3d,ah"));
    let lines = desk.run("replay good bad --json").exits(1).lines();
    assert_eq!((&lines[0]["moves"], &lines[1]["error"]["move"]), (&json!(0), &json!(1)));
}

#[test]
fn names_are_shown_and_cannot_steer_the_terminal() {
    let desk = Desk::new();
    desk.write("a", edited("hearts", |record| record["seats"] = json!([{"name": "Zoë\u{1b}[2J"}])));
    let ran = desk.run("replay a --log").exits(0).prints("Zoë [2J shoots the moon");
    assert!(!ran.out.contains('\u{1b}'));
}

#[test]
fn the_record_in_the_reference_is_legal() {
    let page = std::fs::read_to_string(in_repository("docs/records.md")).unwrap();
    let record = page.split("```").nth(1).unwrap().strip_prefix("json").unwrap();
    assert_eq!(Desk::new().write("a", record).run("replay a --json").exits(0).json()["moves"], 1);
}

#[test]
fn a_record_that_replays_to_another_result_says_so() {
    let with_result = |scores: [i32; 4]| {
        let result = json!({"moves": 56, "scores": scores, "ranks": [1, 2, 2, 2]});
        edited("hearts", |record| record["result"] = result)
    };
    let desk = Desk::new();
    desk.write("same", with_result([0, 26, 26, 26])).write("other", with_result([0, 25, 25, 25]));
    assert!(desk.run("replay same").exits(0).err.is_empty());
    desk.run("replay other").exits(0).complains("saved with scores 0, 25, 25, 25");
    let warning = &desk.run("replay other --json").exits(0).json()["warnings"][0];
    assert!(warning.as_str().unwrap().contains("ends with scores 0, 26, 26, 26"));
}
