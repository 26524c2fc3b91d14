//! Whole games: the conformance kit, and records with known results.

use parlour_framework::kit;

use crate::UnionPacific;

#[test]
fn conforms() {
    kit::conformance::<UnionPacific>();
}

/// These games were made by a separate implementation of the rules.
#[test]
fn every_case_gives_its_expected_result() {
    kit::cases::<UnionPacific>(include_str!("../../tests/cases.jsonl"));
}
