//! Most of these bots are lines of shell, so that they need nothing installed.
#![cfg(unix)]

use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{Desk, GAMES, Ran, in_repository};

const FIRST_STEP: &str = r#"echo '{"step": 0}'"#;

fn call(desk: &Desk, script: &str, more: &str) -> Command {
    let mut command = desk.write("bot.sh", script).command();
    command.args("simulate hearts --games 1 --option target=1 --save-dir out --json".split(' '));
    command.args(["--seats", "exec:sh bot.sh,random,random,random"]).args(more.split_whitespace());
    command
}

/// Expects the game to stop for that cause, and to be saved with that many moves.
#[track_caller]
fn fails(script: &str, more: &str, cause: &str, moves: usize) -> Ran {
    let desk = Desk::new();
    let ran = Ran::of(call(&desk, script, more))
        .exits(1)
        .complains("Game 1, seat 1 (exec:sh bot.sh)")
        .complains(cause);
    let [file] = desk.files("out").try_into().unwrap();
    assert!(!desk.read(&file).contains("bot.sh"), "the record holds the command");
    assert_eq!(desk.run(&format!("replay {file} --json")).exits(0).json()["moves"], moves);
    ran.complains(&file)
}

fn answers(line: &str) -> String {
    format!("while read -r _; do echo '{line}'; done")
}

fn soon(holds: impl Fn() -> bool) -> bool {
    let began = Instant::now();
    while !holds() && began.elapsed() < Duration::from_secs(20) {
        std::thread::sleep(Duration::from_millis(10));
    }
    holds()
}

#[test]
fn the_python_example_plays_every_game() {
    if !Command::new("python3").arg("--version").output().is_ok_and(|ran| ran.status.success()) {
        assert!(std::env::var_os("CI").is_none(), "CI needs python3");
        // Unlike eprintln!, this is seen when the test passes.
        let note = b"note: python3 is not installed, so examples/bot.py is not tested\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    }
    let bot = format!("exec:python3 \"{}\"", in_repository("examples/bot.py").display());
    for game in GAMES {
        let (desk, seats) = (Desk::new(), format!("random,{bot},random,random"));
        let ran = desk.run_with([
            "simulate",
            game,
            "--seats",
            &seats,
            "--games",
            "2",
            "--save-dir",
            "out",
            "--json",
        ]);
        assert_eq!(ran.exits(0).json()["bots"][1]["bot"], bot);
        let games =
            desk.run(&format!("replay --json {}", desk.files("out").join(" "))).exits(0).lines();
        assert_eq!(games.iter().filter(|game| game["finished"] == true).count(), 2);
    }
}

#[test]
fn it_is_asked_with_its_own_view_and_the_legal_steps() {
    let desk = Desk::new();
    let script = format!(
        "while read -r line; do echo \"$line\" >>asked; {FIRST_STEP}; done; echo done >ended"
    );
    Ran::of(call(&desk, &script, "")).exits(0);
    let asked: Vec<Value> =
        desk.read("asked").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(asked.len(), 3 + 13, "three cards to pass, no confirmation, and 13 to play");
    let first = &asked[0];
    assert_eq!(
        ["protocol", "game", "players", "options", "seat", "prompt", "taken"]
            .map(|key| first[key].clone()),
        [
            json!(1),
            json!("hearts"),
            json!(4),
            json!({"target": 1}),
            json!(1),
            json!("Choose 3 cards to pass left"),
            json!([])
        ]
    );
    assert_eq!(
        (&first["view"][0]["title"], first["steps"].as_array().unwrap().len()),
        (&json!("Your hand"), 13)
    );
    assert_eq!((&asked[1]["taken"], &asked[3]["taken"]), (&json!([first["steps"][0]]), &json!([])));
    assert_eq!(desk.read("ended"), "done\n", "it may finish after its input closes");
}

#[test]
fn it_may_answer_with_a_whole_move() {
    let desk = Desk::new();
    let whole_moves = r#"while read -r line; do case $line in *'"taken":[]'*) ;; *) exit;; esac; read -r move <&3; echo "{\"move\": \"$move\"}"; done 3<moves"#;
    // The moves of one run, given whole, must play the same game in the next.
    Ran::of(call(&desk, &answers(r#"{"step": 0}"#), "")).exits(0);
    let [file] = desk.files("out").try_into().unwrap();
    let record = parlour::framework::Record::load(&desk.path(&file)).unwrap();
    let game = parlour::Parlour::new().catalogue().open(&record, None).unwrap();
    let own = game.moves().into_iter().filter(|made| made.seat.index() == 0);
    desk.write("moves", own.map(|made| made.notation + "\n").collect::<String>());
    let by_steps = desk.read(&file);
    std::fs::remove_file(desk.path(&file)).unwrap();
    Ran::of(call(&desk, whole_moves, "")).exits(0);
    assert_eq!(desk.read(&file), by_steps);
}

#[test]
fn a_comma_within_quotes_belongs_to_the_command() {
    let desk = Desk::new();
    desk.write("a,b.sh", answers(r#"{"step": 0}"#));
    desk.run_with([
        "simulate",
        "union-pacific",
        "--games",
        "1",
        "--seats",
        "exec:sh 'a,b.sh',random",
    ])
    .exits(0);
}

#[test]
fn a_crash_ends_the_game() {
    let after_the_pass =
        format!("for _ in 1 2 3; do read -r _; {FIRST_STEP}; done; echo Oh dear >&2; exit 3");
    let desk = Desk::new();
    Ran::of(call(&desk, &after_the_pass, ""))
        .exits(1)
        .complains("exit status: 3")
        .complains("Oh dear");
    let saved = desk.run(&format!("replay {}", desk.files("out")[0]));
    assert!(!saved.exits(0).prints("program 1 to move").out.contains(" 0 moves"));
    fails("no-such-program", "", "exit status: 127", 0);
    let mute =
        ["simulate", "union-pacific", "--games", "1", "--seats", "exec:exec >&-; sleep 60,random"];
    desk.run_with(mute).exits(1).complains("closed its output");
}

#[test]
fn a_stall_ends_the_game() {
    fails("sleep 60", "--time-limit 0.2", "time limit of 0.2 s", 0);
    fails(r#"printf '{"step": 0}'; sleep 60"#, "--time-limit 0.2", "must end its line", 0);
}

#[test]
fn a_flood_ends_the_game() {
    fails("cat /dev/zero", "", "over 64 KiB", 0);
    fails(r#"yes '{"step": 0}'"#, "", "several lines", 0);
    let ran = fails("yes >&2", "--time-limit 0.2", "time limit", 0);
    assert!(ran.err.len() < 70_000);
}

#[test]
fn an_illegal_answer_ends_the_game() {
    for (answer, cause) in [
        ("hello", "answered \"hello\""),
        (r#"{"step": 0, "move": "play 2c"}"#, "either"),
        (r#"{"step": 13}"#, "offered 13 steps"),
        (r#"{"step": -1}"#, "step -1"),
        (r#"{"step": "Resign"}"#, "not a legal step"),
        (r#"{"move": "dance"}"#, "\"dance\" is not a move"),
        (r#"{"move": "play 2c"}"#, "(H"),
    ] {
        fails(&answers(answer), "", cause, 0);
    }
    let midway = format!("read -r _; {FIRST_STEP}; {}", answers(r#"{"move": "pass 2c,3c,4c"}"#));
    fails(&midway, "", "finished by steps", 0);
}

#[test]
fn with_no_folder_named_a_stopped_game_is_still_saved() {
    let desk = Desk::new();
    desk.run("simulate union-pacific --seats exec:false,random --games 1")
        .exits(1)
        .complains("is saved as");
    desk.run(&format!("replay {}", desk.files(".")[0])).exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    let spawns = "sleep 600 & echo $$ $! >draft; mv draft pids";
    let all_ended = |desk: &Desk| {
        let state = |pid: &str| std::fs::read_to_string(format!("/proc/{pid}/stat"));
        soon(|| {
            desk.read("pids")
                .split_whitespace()
                .all(|pid| !state(pid).is_ok_and(|state| !state.contains(") Z ")))
        })
    };

    let desk = Desk::new();
    Ran::of(call(&desk, &format!("{spawns}; {}; wait", answers(r#"{"step": 0}"#)), "")).exits(0);
    assert!(all_ended(&desk), "after a whole game");

    let desk = Desk::new();
    Ran::of(call(&desk, &format!("{spawns}; echo nonsense; wait"), "")).exits(1);
    assert!(all_ended(&desk), "after a failure");

    let desk = Desk::new();
    let mut parlour = call(&desk, &format!("{spawns}; wait"), "--time-limit 600").spawn().unwrap();
    let started = soon(|| desk.path("pids").exists());
    parlour.kill().unwrap();
    parlour.wait().unwrap();
    assert!(started && all_ended(&desk), "after Parlour is killed");
}
