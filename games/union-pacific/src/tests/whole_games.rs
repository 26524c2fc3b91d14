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
    kit::cases::<UnionPacific>(include_str!("../../tests/rulebook.jsonl"));
}

/// They also show that records in today's format, one with a map of its own, go on opening.
#[test]
fn stored_records_replay_as_their_transcripts() {
    kit::records::<UnionPacific>("tests/records");
}
