//! Runs of the real program.

use std::ffi::OsStr;
use std::fs::File;
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::{Api, wait_for};

pub fn parlour() -> Command {
    Command::new(env!("CARGO_BIN_EXE_parlour"))
}

/// A program that runs in a folder of its own, and is killed when it is dropped.
pub struct Process {
    child: Child,
    pub folder: TempDir,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let file = |name: &str| File::create(folder.path().join(name)).unwrap();
        for name in ["DISPLAY", "WAYLAND_DISPLAY"] {
            command.env_remove(name);
        }
        for name in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"] {
            command.env_remove(name).env_remove(name.to_lowercase());
        }
        command
            .current_dir(folder.path())
            .envs(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, folder.path())))
            .stdin(Stdio::null())
            .stdout(file("out"))
            .stderr(file("err"));
        let child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        Self { child, folder }
    }

    /// `parlour join LINK --bot BOT --json`
    pub fn join(link: &str, bot: &str) -> Self {
        Self::start(parlour().args(["join", link, "--bot", bot, "--json"]))
    }

    pub fn read(&self, file: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.folder.path().join(file)).unwrap()).into()
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// Asks it to stop, as systemd does.
    #[cfg(unix)]
    pub fn terminate(&self) {
        let command = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// With SIGKILL, so that it can tidy nothing up.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Waits for it to end with that status, and gives its output and its errors.
    #[track_caller]
    pub fn exits(&mut self, status: i32) -> (String, String) {
        let found = wait_for("the program to end", || self.child.try_wait().unwrap());
        let (out, err) = (self.read("out"), self.read("err"));
        assert_eq!(found.code(), Some(status), "{out}\n{err}");
        (out, err)
    }

    /// The line of JSON that it prints before it succeeds.
    #[track_caller]
    pub fn result(&mut self) -> Value {
        serde_json::from_str(&self.exits(0).0).unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let errors = self.read("err");
            let last: Vec<&str> = errors.lines().rev().take(12).collect();
            last.iter().rev().for_each(|line| eprintln!("process {}: {line}", self.child.id()));
        }
    }
}

/// `parlour serve`, ready for calls.
pub struct Server {
    pub process: Process,
    pub address: SocketAddr,
}

impl Server {
    /// With a new database.
    pub fn start() -> Self {
        Self::on("server.db")
    }

    pub fn on(database: impl AsRef<OsStr>) -> Self {
        let mut command = parlour();
        command.args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limit", "--database"]);
        Self::run(command.arg(database))
    }

    pub fn run(command: &mut Command) -> Self {
        let mut process = Process::start(command);
        let line = wait_for("the server to listen", || {
            assert!(process.is_running(), "The server ended");
            process.read("out").split_once('\n').map(|(line, _)| line.to_owned())
        });
        let address = line.strip_prefix("Listening on http://").expect(&line).parse().unwrap();
        Self { process, address }
    }

    pub fn api(&self) -> Api {
        Api(self.address)
    }

    #[track_caller]
    pub fn assert_unharmed(&mut self) {
        let log = self.process.read("err");
        assert!(self.process.is_running() && !log.contains("panicked"), "{log}");
    }
}
