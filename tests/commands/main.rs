//! The program as a user runs it, with no display.

mod calls;
mod files;

mod for_the_browser;
mod guide;
mod languages;
mod new_game;
mod outside_bots;
mod replay;
mod review;
mod simulate;
mod stored;
mod train;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const GAMES: [&str; 3] = ["brass-birmingham", "union-pacific", "hearts"];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// The text of a finished game in format 1.
fn sample(game: &str) -> String {
    let path = in_repository(&format!("tests/samples/format-1/{game}.json"));
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The game's sample, changed.
fn edited(game: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut record = serde_json::from_str(&sample(game)).unwrap();
    change(&mut record);
    record.to_string()
}

/// An empty folder to run the program in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file under a folder, by name from the desk.
    fn files(&self, folder: &str) -> Vec<String> {
        let mut files = Vec::new();
        for entry in std::fs::read_dir(self.path(folder)).unwrap().flatten() {
            let name = format!("{folder}/{}", entry.file_name().display());
            files.extend(if entry.path().is_dir() { self.files(&name) } else { vec![name] });
        }
        files.sort();
        files
    }

    fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
        command.current_dir(self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(name);
        }
        command
            .envs(["TMPDIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, self.0.path())));
        command
    }

    /// Runs the program with these words as its arguments.
    fn run(&self, words: &str) -> Ran {
        self.run_with(words.split_whitespace())
    }

    fn run_with(&self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Ran {
        let mut command = self.command();
        command.args(arguments);
        Ran::of(command)
    }
}

#[derive(Debug)]
struct Ran {
    status: Option<i32>,
    out: String,
    err: String,
}

impl Ran {
    fn of(command: std::process::Command) -> Self {
        let output = assert_cmd::Command::from_std(command)
            .timeout(Duration::from_secs(120))
            .output()
            .unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }

    #[track_caller]
    fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "{self:#?}");
        self
    }

    #[track_caller]
    fn prints(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    fn complains(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The only line.
    #[track_caller]
    fn json(&self) -> Value {
        let [line] = self.lines().try_into().unwrap();
        line
    }
}
