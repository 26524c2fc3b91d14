//! A server inside the window, for the local network. A browser never has one.

#[cfg(not(target_arch = "wasm32"))]
mod start;

use crate::net::Origin;

/// The server stops when this is dropped. Its tables stay in its database.
pub struct Hosting {
    #[cfg(not(target_arch = "wasm32"))]
    _server: parlour_server::Server,
    /// The address by which this computer reaches it.
    pub own: Origin,
    /// Those by which others may, the likeliest first.
    pub shared: Vec<Origin>,
}
