//! Reading the files that people save, writing files safely, and small helpers for sentences.

mod english;
mod foreign;
mod read;
mod write;

pub use english::{capitalised, count, join, series};
pub(crate) use foreign::{describe, same_name};
pub use foreign::{is_steering, one_line, quote};
pub use read::{LARGEST_FILE, ReadError, decode, read};
pub(crate) use write::replace;
pub use write::write;
