//! The client of a Parlour server, for the window and for `parlour join`.
//!
//! A [`Link`] is what people paste. A [`Client`] makes one call for each route. A
//! [`Connection`] follows one table in the background, and is polled without blocking.

mod backoff;
mod client;
mod connection;
mod error;
mod http;
mod link;
mod mailbox;
mod runtime;
mod socket;
mod wire;

#[cfg(not(target_arch = "wasm32"))]
pub use backoff::persist;
pub use client::Client;
pub use connection::Connection;
pub use error::NetError;
pub use link::{Link, Origin, Secret};
pub use mailbox::{State, Verdict};
pub use runtime::{Portable, spawn};
