//! A position can be set up from outside the crate.

use union_pacific::situation::{Arrange, table};

/// U7.E1
#[test]
fn a_first_dividend_pays_the_two_largest_holders() {
    let mut game = table(4);
    game.trains("eprg", 6).invested("eprg", &[4, 2, 1, 0]);
    game.dividend().expect_scores(&[7, 3, 0, 0]);
}
