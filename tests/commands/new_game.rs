//! What `new-game` writes and refuses. `.ci/scaffold` compiles and tests what it writes.

use crate::{Desk, Ran, in_repository};

const EDITED: [&str; 3] = ["Cargo.toml", "gui/Cargo.toml", "gui/src/catalogue.rs"];

fn checkout() -> Desk {
    let desk = Desk::new();
    for file in EDITED.into_iter().chain(["Cargo.lock", "games/hearts/Cargo.toml"]) {
        desk.write(file, std::fs::read(in_repository(file)).unwrap());
    }
    desk
}

fn contents(desk: &Desk) -> Vec<(String, String)> {
    desk.files(".").into_iter().map(|file| (desk.read(&file), file)).collect()
}

#[test]
fn it_makes_a_crate_and_adds_a_line_to_three_files() {
    let (desk, before) = (checkout(), checkout());
    desk.run("new-game my-test-game").exits(0).prints("cargo test -p my-test-game");
    let made = ["Cargo.toml", "RULES.md", "src/lib.rs", "tests/rules.rs"]
        .map(|file| format!("games/my-test-game/{file}"));
    assert_eq!(desk.files("games/my-test-game"), made);
    assert!(made.iter().all(|file| !desk.read(file).contains("{{")));
    assert!(desk.read(&made[2]).contains("\"My Test Game\""));
    for file in EDITED {
        let after = desk.read(file);
        let (added, kept): (Vec<_>, Vec<_>) = after
            .split_inclusive('\n')
            .partition(|line| line.replace('_', "-").contains("my-test-game"));
        assert_eq!((added.len(), kept.concat()), (1, before.read(file)));
    }
    assert_eq!(desk.files(".").len(), before.files(".").len() + made.len());
}

#[test]
fn a_bad_or_taken_name_changes_nothing() {
    let desk = checkout();
    desk.run("new-game my-test-game").exits(0);
    let before = contents(&desk);
    for name in [
        "",
        "Snap",
        "gin rummy",
        "gin_rummy",
        "7up",
        "a--b",
        "snap-",
        "../snap",
        "échecs",
        "match",
        "std",
        "nul",
        &"a".repeat(31),
    ] {
        desk.run_with(["new-game", name]).exits(2).complains("cannot name a game");
    }
    for name in ["hearts", "union-pacific", "my-test-game", "rand", "serde-json", "parlour"] {
        desk.run_with(["new-game", name]).exits(1).complains("is taken");
    }
    assert_eq!(contents(&desk), before);
}

#[test]
fn the_wrong_folder_changes_nothing() {
    let empty = Desk::new();
    empty.run("new-game my-test-game").exits(1).complains("top folder");
    assert_eq!(std::fs::read_dir(empty.path(".")).unwrap().count(), 0);

    let desk = checkout();
    desk.write("gui/src/catalogue.rs", "// Rewritten\n");
    let before = contents(&desk);
    let mut within = desk.command();
    within.current_dir(desk.path("games")).args(["new-game", "my-test-game"]);
    Ran::of(within).exits(1).complains("Run it in");
    desk.run("new-game my-test-game").exits(1).complains("gui/src/catalogue.rs");
    assert_eq!(contents(&desk), before);
}

/// Otherwise a package of the program could be built with a stranger's crate of the same name.
#[test]
fn every_crate_of_the_workspace_is_pinned_and_so_is_a_new_one() {
    let desk = checkout();
    desk.run("new-game my-test-game").exits(0);
    let manifest = desk.read("Cargo.toml");
    let own: Vec<&str> = manifest.lines().filter(|line| line.contains("{ path = ")).collect();
    assert!(own.len() > 7);
    for line in own {
        assert!(line.contains(concat!("version = \"=", env!("CARGO_PKG_VERSION"))), "{line}");
    }
}
