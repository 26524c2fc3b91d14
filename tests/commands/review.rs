use serde_json::json;

use crate::{Desk, edited};

/// After the pass, seat 2 has the queen of spades and the three under it. When the ace is played to the
/// second trick, seat 2 plays the three and keeps a queen that it could have given away.
fn missed_chance() -> String {
    let deck = "6c 7c 8c ac as 2d 3d 4d 5d 2h 3h 4h 5h  9c 10c jc qs 3s 6d 7d 8d 9d ah kh qh jh \
                qc kc 5c 2s 4s 5s 6s 7s 10d jd 6h 7h 8h  2c 3c 4c 8s 9s 10s js ks qd kd ad 9h 10h";
    let moves = [
        "pass 6c,7c,8c",
        "pass 9c,10c,jc",
        "pass qc,kc,5c",
        "pass 2c,3c,4c",
        "play 2c",
        "play 8c",
        "play 9c",
        "play kc",
        "play ks",
        "play as",
        "play 3s",
    ];
    edited("hearts", |record| {
        (record["shuffles"]["deck"], record["moves"]) = (json!([deck]), json!(moves))
    })
}

#[test]
fn each_move_gets_a_verdict_and_a_blunder_its_better_move() {
    let desk = Desk::new();
    desk.write("a.json", missed_chance());
    let review = desk.run("review a.json --json").exits(0).json();
    let verdicts = review["moves"].as_array().unwrap();
    assert_eq!(verdicts.len(), 11);
    for (verdict, number) in verdicts.iter().zip(1..) {
        assert_eq!(verdict["move"], number);
        assert!(verdict["loss"].as_f64().unwrap() >= 0.0);
    }
    let (forced, blunder) = (&verdicts[4], &verdicts[10]);
    assert_eq!([&forced["best"], &forced["loss"]], [&json!("play 2c"), &json!(0.0)]);
    assert_eq!(
        [&blunder["seat"], &blunder["played"], &blunder["best"]],
        [&json!(2), &json!("play 3s"), &json!("play qs")]
    );
    assert!(blunder["loss"].as_f64().unwrap() > 3.0, "{blunder}");
    assert_eq!([&forced["line"], &blunder["line"]], [&json!([]), &json!(["play qs"])]);
    assert!(blunder["why"].as_str().unwrap().contains("points: Play queen of spades."));
    desk.run("review a.json").exits(0).prints("Move 11 lost").prints("better  play qs");
}

#[test]
fn a_game_not_begun_has_no_verdicts() {
    let desk = Desk::new();
    desk.write("a.json", edited("union-pacific", |record| record["moves"] = json!([])));
    assert_eq!(desk.run("review a.json --json").exits(0).json(), json!({"moves": []}));
    desk.run("review a.json").exits(0).prints("Player 2 has not moved");
}
