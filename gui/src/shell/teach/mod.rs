//! Learning at the table: the rules, guided games, hints and reviews.

mod hints;
mod lesson;
mod markdown;
mod prose;
mod puzzle;
mod reader;
mod review;
mod search;

pub(crate) use hints::Hints;
pub(crate) use lesson::Lesson;
pub(crate) use puzzle::Puzzle;
pub(crate) use reader::Reader;
pub(crate) use review::Review;
