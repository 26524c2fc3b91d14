//! Online play, tried from outside: the real program as the server, and real sockets to it.
//!
//! The tests in `machine` need root and other programs, and `.ci/online-faults` runs them.

mod connection;
mod fuzz;
mod harness;
mod join;
mod json;
mod kills;
mod load;
#[cfg(target_os = "linux")]
mod machine;
mod secrecy;
mod serve;

// The window's client is private to the program, so it is compiled here once more.
#[allow(dead_code, unused_imports)]
#[path = "../../gui/src/net/mod.rs"]
mod net;
