//! The window: its screens, and all that games share around their tables.

mod announcer;
mod bar;
mod chart;
mod clock;
mod command;
mod drawer;
mod editing;
mod file_prompt;
mod launcher;
mod layout;
mod notice;
mod online;
mod picture;
mod placement;
mod quit;
mod refused;
mod results;
mod seating;
mod session;
mod settings;
mod shortcuts;
mod sitter;
mod teach;
mod window;

pub(crate) use window::Native;
#[cfg(target_arch = "wasm32")]
pub(crate) use window::Place;
pub use window::Window;
