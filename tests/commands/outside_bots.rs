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
    let hand = first["data"]["hand"].as_array().unwrap().iter();
    let ids: Vec<String> = hand.map(|card| format!("pass:{}", card.as_str().unwrap())).collect();
    assert_eq!((&first["ids"], &asked[1]["taken_ids"]), (&json!(ids), &json!([ids[0]])));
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
fn a_crash_is_seen_while_a_helper_holds_the_output_open() {
    // Waiting for either the helper or the limit would outlast the test's own patience.
    for status in [0, 3] {
        let script = format!("read -r _; sleep 600 & exit {status}");
        fails(
            &script,
            "--time-limit 600",
            &format!("without answering (exit status: {status})"),
            0,
        );
    }
}

#[test]
fn a_second_answer_is_refused_however_late_it_comes() {
    let twice = format!("while read -r _; do {FIRST_STEP}; sleep 0.02; {FIRST_STEP}; done");
    let at_the_end = format!("{}; {FIRST_STEP}", answers(r#"{"step": 0}"#));
    for script in [twice, at_the_end] {
        // On a busy machine two answers are read together, and are then "several lines".
        Ran::of(call(&Desk::new(), &script, "")).exits(1).complains(" lines ");
    }
}

#[test]
fn a_farewell_and_an_id_of_its_own_are_no_faults() {
    let script = format!("{}; echo Good; echo bye", answers(r#"{"step": 0, "id": "mine"}"#));
    Ran::of(call(&Desk::new(), &script, "")).exits(0);
}

#[test]
fn it_may_answer_with_an_id() {
    let by_id =
        r#"while read -r line; do id=${line#*'"ids":['}; echo "{\"id\": ${id%%[],]*}}"; done"#;
    let saved = |script: &str| {
        let desk = Desk::new();
        Ran::of(call(&desk, script, "")).exits(0);
        desk.read(&desk.files("out")[0])
    };
    assert_eq!(saved(by_id), saved(&answers(r#"{"step": 0}"#)));
}

#[test]
fn keep_going_counts_each_failure_as_a_loss() {
    let desk = Desk::new();
    let script = r#"while read -r line; do case $line in *'"seat":2,"prompt"'*) exit 3;; esac; echo '{"step": 0}'; done"#;
    desk.write("bot.sh", script);
    let run = |seats: &str, more: &str| {
        let words = format!("simulate reversi --keep-going {more}");
        desk.run_with(words.split_whitespace().chain(["--seats", seats]))
    };
    let report = run("exec:sh bot.sh,random", "--games 6 --json --save-dir out").exits(0).json();
    let [program, other] = [0, 1].map(|at| &report["bots"][at]);
    assert_eq!(
        [&report["games"], &report["failed_games"], &program["failures"], &other["failures"]],
        [6, 3, 3, 0]
    );
    let wins = [program, other].map(|bot| bot["win_rate"].as_f64().unwrap());
    assert!(wins[0] <= 0.5 && (wins[0] + wins[1] - 1.0).abs() < 1e-9, "{report}");
    assert!(report["mean_score"].as_f64() > Some(25.0), "unfinished games lower it: {report}");
    assert!(program["first_failure"].as_str().unwrap().starts_with("Game 2, seat 2: "));
    assert_eq!(desk.files("out").len(), 6);

    let never = run("exec:false,random", "--games 2").exits(0).prints("failed in 2 of 2 games");
    assert!(!never.out.contains("NaN"), "{never:?}");
    run("exec:sh bot.sh,random", "--games 1 --move-limit 2").exits(1).complains("limit of 2 moves");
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
        (r#"{"id": "play:1x"}"#, "not a legal step"),
        (r#"{"id": 0}"#, "either"),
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
