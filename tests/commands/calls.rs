//! Help, wrong calls, and the small commands.

use serde_json::json;

use crate::{Desk, GAMES, Ran, sample};

#[test]
fn list_gives_each_game_and_its_player_counts() {
    let listed = Desk::new().run("list --json").exits(0).json();
    for (id, name, min, max) in [
        ("brass-birmingham", "Brass: Birmingham", 2, 4),
        ("union-pacific", "Union Pacific", 2, 6),
        ("hearts", "Hearts", 4, 4),
    ] {
        let game = json!({"id": id, "name": name, "min_players": min, "max_players": max});
        assert!(listed.as_array().unwrap().contains(&game), "{listed}");
    }
    Desk::new().run("list").exits(0).prints("hearts: Hearts, for 4 players").prints("default 100");
    Desk::new().run("list").prints("bot cotton").prints("search and expert.");
}

#[test]
fn check_plays_each_player_count() {
    let desk = Desk::new();
    for (game, counts) in GAMES.into_iter().zip([3, 5, 1]) {
        desk.run(&format!("check {game} --games 1")).exits(0).prints(&format!("in {counts} game"));
    }
    let checked = desk.run("check hearts --games 2 --json").exits(0).json();
    assert_eq!((&checked["passed"], &checked["games"]), (&json!(true), &json!(2)));
    assert_eq!(desk.files("."), [""; 0]);
}

#[test]
fn every_command_has_help() {
    let desk = Desk::new();
    let overview = desk.run("--help").exits(0).prints("Exit status");
    for command in ["open", "replay", "review", "simulate", "list", "template", "check", "new-game"]
    {
        assert!(overview.out.contains(&format!("\n  {command} ")), "{command}");
        desk.run(&format!("{command} --help")).exits(0).prints("Usage:");
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_cause() {
    let two = "simulate union-pacific --seats random,random";
    for (call, cause) in [
        ("shuffle", "shuffle"),
        ("replay", "FILE"),
        ("replay a.json --until many", "many"),
        ("replay a.json --until=-1", "-1"),
        ("open", "FILE"),
        ("check chess", "There is no game \"chess\""),
        ("check hearts --games 0", "1 or more"),
        ("template hearts", "no option that takes a file"),
        ("template hearts target", "does not take a file"),
        ("simulate hearts", "--seats"),
        ("simulate chess --seats random,random", "brass-birmingham"),
        ("simulate hearts --seats random,random", "for 4 players, not 2"),
        ("simulate hearts --seats random,clever,easy,easy", "There is no bot \"clever\""),
        (
            "simulate hearts --seats cotton,easy,easy,easy",
            "search and expert, or weights:FILE or exec:",
        ),
        ("simulate hearts --seats specialist1,easy,easy,easy", "There is no bot"),
        ("simulate brass-birmingham --seats wool,easy", "expert, cotton, pottery and goods"),
        ("--bot hard", "exec:COMMAND"),
        ("open a.json --bot exec:", "exec:COMMAND"),
        ("--time-limit 3", "--bot"),
        ("--bot exec:true list", "for the window"),
        ("simulate hearts --seats random,,easy,easy", "There is no bot"),
        ("simulate hearts --seats exec:,easy,easy,easy", "needs a command"),
        ("simulate hearts --seats exec:'a,easy,easy,easy", "never closed"),
        (&format!("{two} --games 0"), "1 or more"),
        (&format!("{two} --time-limit nan"), "seconds"),
        (&format!("{two} --option open_money"), "KEY=VALUE"),
        (&format!("{two} --option colour=red"), "no option \"colour\""),
        (&format!("{two} --option open_money=perhaps"), "true or false"),
        (&format!("{two} --option starting_shares=6"), "starting_shares"),
        (&format!("{two} --option open_money=true --option open_money=false"), "twice"),
    ] {
        assert_eq!(Desk::new().run(call).exits(2).complains(cause).out, "", "{call}");
    }
}

#[test]
#[cfg(all(unix, not(target_os = "macos")))]
fn with_no_display_it_points_to_the_other_commands() {
    let desk = Desk::new();
    desk.write("a.json", sample("hearts"));
    for call in ["", "open a.json --until 3"] {
        desk.run(call).exits(1).complains("no display").complains("replay");
    }
    desk.run("open missing.json").exits(1).complains("missing.json: The file cannot be read");
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let desk = Desk::new();
    desk.write("a.json", sample("hearts"));
    for (call, status) in [
        ("list", 0),
        ("--help", 0),
        ("replay a.json --log", 0),
        ("replay a.json b.json --json", 1),
        ("check chess", 2),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command();
        command.args(call.split(' ')).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(status), "{call}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_text_is_still_a_file() {
    use std::os::unix::ffi::OsStrExt;

    let (desk, name) = (Desk::new(), std::ffi::OsStr::from_bytes(b"\xff.json"));
    std::fs::write(desk.path(".").join(name), sample("hearts")).unwrap();
    let mut command = desk.command();
    command.args(["replay", "--json"]).arg(name);
    assert_eq!(Ran::of(command).exits(0).json()["file"], "\u{fffd}.json");
    desk.run_with(["check".as_ref(), name]).exits(2);
}

#[test]
#[cfg(target_os = "linux")]
fn a_display_that_does_not_answer_is_named() {
    let desk = Desk::new();
    let mut command = desk.command();
    command.env("WAYLAND_DISPLAY", desk.path("gone"));
    Ran::of(command).exits(1).complains("none answers at WAYLAND_DISPLAY=");
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_library_is_named_with_its_package_even_past_a_stale_wayland_display() {
    for (library, package) in [("libxkbcommon-x11", "libxkbcommon-x11-0"), ("libXi", "libxi6")] {
        // The loader stops at the first file of the name, and cannot load an empty one.
        let desk = Desk::new();
        for ending in ["so", "so.0", "so.6"] {
            desk.write(&format!("{library}.{ending}"), "");
        }
        let mut command = desk.command();
        command.env("LD_LIBRARY_PATH", desk.path("."));
        command.env("WAYLAND_DISPLAY", desk.path("gone")).env("DISPLAY", desk.path("unused"));
        Ran::of(command).exits(1).complains("this system lacks").complains(package);
    }
}
