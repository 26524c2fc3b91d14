//! The Parlour program as a library: the launcher, the shell that every game shares, and the
//! parts that tables are made of.
//!
//! A [`Parlour`] holds the games. Each is played on the generic table, or on a [`Table`] of its
//! own that is drawn with the shared [`widgets`].
#![warn(missing_docs)]

pub mod widgets;

mod bot_names;
#[cfg(target_arch = "wasm32")]
mod browser;
mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod client;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod display;
mod editor;
mod languages;
mod listing;
mod net;
mod online;
mod outcome;
mod platform;
mod program;
mod shell;
#[cfg(not(target_arch = "wasm32"))]
mod site;
mod sound;
mod table;
mod tables;
mod task;
mod verdicts;

#[cfg(not(target_arch = "wasm32"))]
pub use display::WindowError;
pub use program::Parlour;
pub use shell::Window;
pub use table::{Context, Table};

// Games outside this repository use these through here, so that their versions always agree.
pub use {egui, parlour_framework as framework};
