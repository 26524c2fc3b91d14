//! Small `Copy` parts that most games need.

mod bits;
mod json;
mod kind;
mod numbered;
mod pile;
mod seat;
mod tally;
mod unseen;
mod wide_bits;

pub use bits::Bits;
pub use json::Words;
pub use kind::Kind;
pub use pile::Pile;
pub use seat::{Names, Seat, Seats};
pub use tally::Tally;
pub use unseen::deal_unseen;
pub use wide_bits::WideBits;

/// Each entry's place, highest merit first. Level entries share the best of their places.
///
/// ```
/// assert_eq!(parlour_framework::ranks(&[7, 9, 9]), [3, 1, 1]);
/// ```
pub fn ranks<M: Ord>(merits: &[M]) -> Vec<usize> {
    let rank = |own: &M| 1 + merits.iter().filter(|other| *other > own).count();
    merits.iter().map(rank).collect()
}
