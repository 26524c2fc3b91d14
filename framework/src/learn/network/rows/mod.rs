//! Arithmetic on whole rows of weights. Both ways of doing it give exactly the same numbers.

#[cfg(not(target_feature = "simd128"))]
mod plain;
#[cfg(target_feature = "simd128")]
mod wasm;

#[cfg(not(target_feature = "simd128"))]
pub(super) use plain::*;
#[cfg(target_feature = "simd128")]
pub(super) use wasm::*;
