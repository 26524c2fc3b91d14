//! The window: its screens, and all that games share around their tables.

mod bar;
mod chart;
mod command;
mod dialogs;
mod drawer;
mod host;
mod job;
mod launcher;
mod notice;
mod refused;
mod saves;
mod seating;
mod session;
mod settings;
mod teach;
mod window;

pub(crate) use host::{Host, Moment, Seen, Typed};
pub(crate) use saves::Folders;
pub(crate) use window::Native;
pub use window::Window;
