//! The Parlour program as a library: the launcher, the shell that every game shares, and the
//! parts that tables are made of.
//!
//! A [`Parlour`] holds the games. Each is played on the generic table, or on a [`Table`] of its
//! own that is drawn with the shared [`widgets`].
#![warn(missing_docs)]

pub mod widgets;

mod catalogue;
mod cli;
mod program;
mod shell;
mod table;
mod tables;

pub use program::{Parlour, WindowError};
pub use shell::Window;
pub use table::{Context, Table};

// Games outside this repository use these through here, so that their versions always agree.
pub use {egui, parlour_framework as framework};
