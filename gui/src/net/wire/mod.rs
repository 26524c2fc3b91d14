//! A WebSocket that carries texts.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::Wire;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Wire;
