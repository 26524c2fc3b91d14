//! Failures of the machine under the server. These tests need root and other programs, so they run
//! only through `.ci/online-faults`, which gives them a network and mounts of their own.

mod disk;
mod link;
mod network;
mod postgres;
mod proxy;

use std::process::Command;

/// Refuses to touch the real network and mounts.
fn require_own_namespaces() {
    let is_inside = std::env::var_os("PARLOUR_OWN_NAMESPACES").is_some();
    assert!(is_inside, "Run this test with .ci/online-faults");
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().into()
}
