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

#[test]
fn the_running_score_counts_a_link_before_its_era_is_scored() {
    let line = include_str!("../../tests/cases.jsonl").lines().next().unwrap();
    let case: serde_json::Value = serde_json::from_str(line).unwrap();
    let record = parlour_framework::Record::from_value(case["record"].clone()).unwrap();
    let game = parlour_framework::Match::<Brass>::open(&record).unwrap();
    let scores = parlour_framework::AnyMatch::running_scores(&game);
    // Oxford shows two link icons (B14.1), and nothing has flipped in Birmingham.
    assert_eq!(record.moves[20], "network birmingham-oxford card=brewery");
    assert_eq!(scores.iter().map(|line| line[21] - line[20]).sum::<i32>(), 2);
    assert_eq!([scores[0][78], scores[1][78]], [51, 78]);
}
