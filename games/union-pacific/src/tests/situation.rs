//! Checking a situation's result in the words of the notation. Seats count from 1.

use crate::Company;
pub use crate::situation::{Arrange, Table, begun, table};
pub(crate) use crate::situation::{cards, seat, section, shares, words};

/// Builds for seats 1, 2 and 3 that most tests need only as a way to take a share.
pub const BUILD: [&str; 3] = [
    crate::situation::FIRST_BUILD,
    "build mrr chicago-detroit card=dashed",
    "build esl new_york-boston card=plain",
];

pub trait Expect: Arrange {
    #[track_caller]
    fn expect_hand(&mut self, number: usize, text: &str) -> &mut Table {
        let table = self.change(|_| {});
        assert_eq!(table.view(number).shares_in_hand(), shares(text), "the hand of seat {number}");
        table
    }

    #[track_caller]
    fn expect_display(&mut self, text: &str) -> &mut Table {
        let table = self.change(|_| {});
        let shown: Vec<Company> = table.view(1).display().into_iter().flatten().collect();
        assert_eq!(shown, words::<Company, Vec<_>>(text), "the display");
        table
    }
}

impl Expect for Table {}
