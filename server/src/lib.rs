//! Tables that live on a server, for any game of the framework that plays online.
//!
//! ```no_run
//! use parlour_framework::Catalogue;
//! use parlour_server::{Config, Database, Server};
//!
//! let config = Config::new("127.0.0.1:0".parse()?, Database::Sqlite("tables.db".into()));
//! let server = Server::start(Catalogue::new([hearts::ENTRY]), config)?;
//! println!("Listening on http://{}", server.address());
//! drop(server); // Stops it.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A request comes in through `http`, which asks the `hall` to change a `table`. The hall has the
//! `store` commit the change, and then wakes the sockets, the `bots` and the `webhooks`.
#![warn(missing_docs)]

pub mod protocol;

#[cfg(not(target_arch = "wasm32"))]
mod bots;
#[cfg(not(target_arch = "wasm32"))]
mod config;
#[cfg(not(target_arch = "wasm32"))]
mod hall;
#[cfg(not(target_arch = "wasm32"))]
mod http;
#[cfg(not(target_arch = "wasm32"))]
mod ids;
#[cfg(not(target_arch = "wasm32"))]
mod metrics;
#[cfg(not(target_arch = "wasm32"))]
mod presence;
#[cfg(not(target_arch = "wasm32"))]
mod refuse;
#[cfg(not(target_arch = "wasm32"))]
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod site;
#[cfg(not(target_arch = "wasm32"))]
mod store;
#[cfg(not(target_arch = "wasm32"))]
mod table;
#[cfg(not(target_arch = "wasm32"))]
mod time;
#[cfg(not(target_arch = "wasm32"))]
mod upkeep;
#[cfg(not(target_arch = "wasm32"))]
mod webhooks;
#[cfg(not(target_arch = "wasm32"))]
mod words;

#[cfg(not(target_arch = "wasm32"))]
use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(not(target_arch = "wasm32"))]
pub use config::{BaseUrl, Config, Database, NotABaseUrl};
#[cfg(not(target_arch = "wasm32"))]
pub use server::{Server, ServerError, back_up};
#[cfg(not(target_arch = "wasm32"))]
pub use site::Site;

/// What these locks guard is whole between any two statements, so a panic leaves it fit for use.
#[cfg(not(target_arch = "wasm32"))]
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
