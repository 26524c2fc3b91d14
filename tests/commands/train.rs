//! `parlour train`, and its weights in `simulate`.

use super::{Desk, in_repository};

const QUICK: &str = "--games 20 --players 2 --against random";

#[test]
fn what_is_trained_can_be_trained_further_and_seated() {
    let desk = Desk::new();
    desk.run(&format!("train liars-dice {QUICK}"))
        .exits(0)
        .prints("liars-dice.weights has learned from 20 games");
    desk.run(&format!("train liars-dice {QUICK}"))
        .exits(0)
        .prints("Going on from")
        .prints("from 40 games");
    desk.run("simulate liars-dice --seats weights:liars-dice.weights,random --games 2")
        .exits(0)
        .prints("weights:liars-dice.weights");
}

#[test]
fn the_curve_comes_as_json_and_a_time_ends_the_training() {
    let ran = Desk::new().run("train reversi --minutes 0.001 --against random --json").exits(0);
    let points = ran.lines();
    assert!(points[0]["games"] == 0 && points[points.len() - 1]["games"].as_u64() > Some(0));
    assert_eq!(points[0]["strengths"][0]["against"], "random");
}

#[test]
fn the_games_with_their_own_inputs_train_and_can_be_exploited() {
    for game in ["brass-birmingham", "union-pacific"] {
        let (desk, shipped) = (Desk::new(), format!("games/{game}/weights/{game}.hard.weights"));
        desk.write("hard", std::fs::read(in_repository(&shipped)).unwrap());
        desk.run(&format!("train {game} --minutes 0.001 --games 2 --exploit hard"))
            .exits(0)
            .prints("against exploited");
        desk.run(&format!("train {game} --games 2 --default-inputs"))
            .exits(1)
            .complains("the game's own inputs");
    }
}

#[test]
fn a_file_that_is_not_this_games_weights_is_refused_and_kept() {
    let desk = Desk::new();
    desk.write("notes.txt", "Buy beer");
    desk.run("train reversi --games 1 --out notes.txt")
        .exits(1)
        .complains("notes.txt: These are not weights");
    assert_eq!(desk.read("notes.txt"), "Buy beer");
    let weights = std::fs::read(in_repository("tests/samples/weights-1/liars-dice.weights"));
    desk.write("dice", weights.unwrap());
    let cause = "trained for \"liars-dice\", not for reversi";
    desk.run("train reversi --games 1 --out dice").exits(1).complains(cause);
    desk.run("simulate reversi --seats weights:dice,easy").exits(1).complains(cause);
    desk.run("simulate reversi --seats weights:gone,easy").exits(1).complains("gone: Cannot read");
    desk.run("train reversi --games 1 --out gone/weights").exits(1).complains("Cannot write");
}

#[test]
fn a_wrong_call_is_refused() {
    let desk = Desk::new();
    desk.run("train reversi").exits(2).complains("--minutes");
    desk.run("train reversi --minutes 0").exits(2).complains("above 0");
    desk.run("train reversi --minutes 1e300").exits(2).complains("above 0");
    desk.run("train reversi --minutes 1 --players 3").exits(2).complains("players");
    desk.run("train reversi --minutes 1 --against clever").exits(2).complains("no bot");
}

/// They would play badly if the names of the inputs had changed.
#[test]
fn stored_weights_play_as_well_as_they_did() {
    let desk = Desk::new();
    let weights = std::fs::read(in_repository("tests/samples/weights-1/liars-dice.weights"));
    let ran = desk
        .write("dice", weights.unwrap())
        .run("simulate liars-dice --seats weights:dice,easy --games 300 --json");
    let report = ran.exits(0).json();
    assert!(report["bots"][0]["win_rate"].as_f64() > Some(0.55), "{report}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_training_with_its_weights_saved() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let call = "train liars-dice --games 100000000 --players 2 --against random".split(' ');
    let mut program = desk.command().args(call).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("against random"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", program.id())]).status().unwrap();
    assert!(lines.any(|line| line.starts_with("Stopped.")));
    assert!(program.wait().unwrap().success());
    desk.run("simulate liars-dice --seats weights:liars-dice.weights,random --games 1").exits(0);
}
