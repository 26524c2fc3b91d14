//! Finding a Rust that can compile for the browser, or getting one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::shell::{cargo, cargo_at, read, run, target};

pub const WASM: &str = "wasm32-unknown-unknown";

/// Names the folder of another Rust, which has the library for the browser.
const OTHER_RUST: &str = "PARLOUR_WASM_RUST";
const CONDA: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// A cargo command on the program, for the browser.
pub fn wasm(subcommand: &str) -> Result<Command> {
    let mut command = match other_rust()? {
        None => cargo(),
        Some(rust) => {
            let (programs, path) = (rust.join("bin"), env::var_os("PATH").unwrap_or_default());
            // cargo itself would take the clippy that rustup has installed.
            let program = if subcommand == "clippy" { "cargo-clippy" } else { "cargo" };
            let mut command = cargo_at(&programs.join(program));
            let path =
                env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&path)))?;
            command.env("PATH", path).env("RUSTC", programs.join("rustc"));
            command.env_remove("CARGO");
            command
        }
    };
    command.args([subcommand, "--locked", "--package", "parlour", "--bin", "parlour"]);
    command.args(["--target", WASM]);
    Ok(command)
}

/// `None` if the Rust that runs this will do.
fn other_rust() -> Result<Option<PathBuf>> {
    if let Some(rust) = env::var_os(OTHER_RUST).map(PathBuf::from) {
        let is_fit = has_library(&rust.join("bin/rustc"));
        ensure!(is_fit, "{OTHER_RUST} names {}, which has no Rust for {WASM}", rust.display());
        return Ok(Some(rust));
    }
    let fetched = target().join("wasm-rust");
    if has_library("rustc".as_ref()) {
        return Ok(None);
    }
    if has_library(&fetched.join("bin/rustc")) {
        return Ok(Some(fetched));
    }

    eprintln!("This Rust has no standard library for {WASM}. Asking rustup for it.");
    let Err(rustup) = run(Command::new("rustup").args(["target", "add", WASM])) else {
        return Ok(None);
    };
    eprintln!("{rustup}. Asking micromamba for conda-forge's Rust, in {}.", fetched.display());
    let create = ["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"];
    let Err(conda) = run(Command::new("micromamba").args(create).arg(&fetched).args(CONDA)) else {
        return Ok(Some(fetched));
    };
    bail!(
        "The web build needs Rust's standard library for {WASM}, and it could not be fetched: \
         {rustup}, and {conda}.\nRun `rustup target add {WASM}`, or install your distribution's \
         package of it, or set {OTHER_RUST} to the folder of a Rust that has it."
    )
}

fn has_library(rustc: &Path) -> bool {
    let mut ask = Command::new(rustc);
    ask.args(["--print", "target-libdir", "--target", WASM]);
    read(&mut ask).is_ok_and(|folder| Path::new(&folder).is_dir())
}
