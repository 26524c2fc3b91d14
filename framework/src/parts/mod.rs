//! Small `Copy` parts that most games need.

mod bits;
mod kind;
mod pile;
mod seat;
mod tally;
mod unseen;

pub use bits::Bits;
pub use kind::Kind;
pub use pile::Pile;
pub use seat::{Names, Seat, Seats};
pub use tally::Tally;
pub use unseen::deal_unseen;

/// Each entry's place, highest merit first. Level entries share the best of their places.
///
/// ```
/// assert_eq!(parlour_framework::ranks(&[7, 9, 9]), [3, 1, 1]);
/// ```
pub fn ranks<M: Ord>(merits: &[M]) -> Vec<usize> {
    let rank = |own: &M| 1 + merits.iter().filter(|other| *other > own).count();
    merits.iter().map(rank).collect()
}
