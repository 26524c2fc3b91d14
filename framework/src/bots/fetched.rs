//! Weights that a page fetches only when a bot first thinks, since they would hold up its start.

use std::sync::OnceLock;

static SOURCE: OnceLock<fn(&str) -> Vec<u8>> = OnceLock::new();

/// Says what gives each game's weights.
pub fn take_from(source: fn(&str) -> Vec<u8>) {
    SOURCE.get_or_init(|| source);
}

/// The weights of the game with that id. There are none outside a worker.
pub fn weights(game: &str) -> Vec<u8> {
    SOURCE.get().map(|source| source(game)).unwrap_or_default()
}
