use parlour_framework::kit;

use crate::Brass;

#[test]
fn conforms() {
    kit::conformance::<Brass>();
}

#[test]
fn games_from_a_separate_implementation_give_their_results() {
    kit::cases::<Brass>(include_str!("../../tests/cases.jsonl"));
}
