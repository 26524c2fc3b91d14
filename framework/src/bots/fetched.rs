//! Weights that a page fetches only when a bot first thinks, since they would hold up its start.

use std::sync::OnceLock;

static SOURCE: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Says what gives each file of weights.
pub fn take_from(source: fn(&str) -> Vec<u8>) {
    SOURCE.get_or_init(|| source);
}

/// The weights of that name. There are none outside a worker.
pub fn weights(name: &str) -> Vec<u8> {
    SOURCE.get().map(|source| source(name)).unwrap_or_default()
}
