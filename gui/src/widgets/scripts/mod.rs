//! Typefaces for other scripts, which the desktop carries and a page fetches.

#[cfg(not(target_arch = "wasm32"))]
mod bundled;
#[cfg(target_arch = "wasm32")]
mod fetched;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use bundled::install;
#[cfg(target_arch = "wasm32")]
pub(crate) use fetched::{add, forget, install};
