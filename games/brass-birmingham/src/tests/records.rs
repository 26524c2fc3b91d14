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

#[test]
fn stored_games_replay_as_their_transcripts_say() {
    kit::records::<Brass>("tests/records");
}
