//! The kit passes the honest toy, and catches each broken one.

use std::panic::{AssertUnwindSafe, catch_unwind};

use parlour_framework::kit::{self, Conformance, Promise, Scenario};
use parlour_framework::{AnyMatch, Match, Record};
use serde_json::json;

use crate::wager::{Event, FIRST, Flaw, SECOND, Wager, after, record};

#[test]
fn the_honest_toy_passes_at_every_player_count() {
    kit::strict_conformance::<Wager>();
    let mut many = Conformance::new(60);
    many.seed = 1;
    assert_eq!(many.run::<Wager>().unwrap().games, 120);
}

/// The kit, run as [`kit::conformance`] runs it, blames that promise and writes a game that opens.
fn caught(flaw: Flaw, promise: Promise) {
    flaw.inflict();
    let failure = Conformance::new(6).run::<Wager>().expect_err("the kit missed it");
    assert_eq!(failure.promise, promise, "{failure}");
    let words = failure.to_string();
    assert!(words.starts_with("After ") && !words.contains(&promise.to_string()), "{words}");
    for stray in ["told Some(", "lacks Some(", "as Ok(", "as Err(", "gives Err("] {
        assert!(!words.contains(stray), "{words}");
    }
    let folder = tempfile::tempdir().unwrap();
    let saved = Record::load(&failure.save_in(folder.path()).unwrap()).unwrap();
    assert_eq!(saved, failure.record);
    // No record can pin down a game that takes its chance from elsewhere.
    if flaw != Flaw::ChanceOfItsOwn {
        assert_eq!(Match::<Wager>::open(&saved).unwrap().move_count(), saved.moves.len());
    }
}

macro_rules! catches {
    ($($test:ident: $flaw:ident breaks $promise:ident,)*) => {$(
        #[test]
        fn $test() {
            caught(Flaw::$flaw, Promise::$promise);
        }
    )*};
}

catches! {
    a_panic_in_a_rule: PanicsInARule breaks NoPanic,
    a_panic_in_the_log: PanicsInTheLog breaks NoPanic,
    a_panic_in_the_stage: PanicsInTheStage breaks NoPanic,
    a_panic_on_a_mistyped_move: PanicsOnATypo breaks NoPanic,
    a_game_that_never_ends: NeverEnds breaks Ends,
    a_move_that_cannot_be_finished: DeadEnd breaks NoDeadEnd,
    a_listed_step_that_is_refused: ListsARefusedStep breaks OneLegality,
    a_step_listed_twice: ListsAStepTwice breaks OneLegality,
    an_unlisted_step_that_is_accepted: AcceptsAnUnlistedStep breaks OneLegality,
    a_step_accepted_after_the_end: AcceptsAfterTheEnd breaks OneLegality,
    a_refusal_that_changes_the_state: RemembersARefusal breaks RefusalChangesNothing,
    a_lost_card: LosesACard breaks Conservation,
    a_move_written_as_another: WritesAnotherMove breaks Notation,
    a_move_that_cannot_be_read_back: WritesAnUnknownVerb breaks Notation,
    a_pile_that_is_not_declared: UnlistedPile breaks Records,
    chance_that_is_not_the_dealers: ChanceOfItsOwn breaks Records,
    a_draw_that_can_be_undone: DrawsWithoutRevealing breaks Undo,
    a_roll_in_the_middle_of_a_move: RollsMidway breaks Undo,
    a_view_of_other_hands: ShowsHands breaks Secrecy,
    a_view_of_the_deck: ShowsTheDeck breaks Secrecy,
    a_view_of_sealed_choices: ShowsSeals breaks Secrecy,
    a_view_of_secret_dice: ShowsCharms breaks Secrecy,
    a_draw_told_to_everyone: AnnouncesDraws breaks Secrecy,
    a_deal_told_to_everyone: AnnouncesTheDeal breaks Secrecy,
    a_sealed_choice_told_to_everyone: AnnouncesSeals breaks Secrecy,
    a_secret_die_told_to_everyone: AnnouncesCharms breaks Secrecy,
    steps_that_depend_on_the_deck: StepsPeekAtTheDeck breaks Secrecy,
    an_open_score_that_holds_a_secret: ScoreShowsTheCharm breaks Secrecy,
    a_sample_with_another_view: SampleForgets breaks Sampling,
    a_sample_with_a_card_twice: SampleDuplicatesCards breaks Sampling,
    samples_that_are_all_alike: SamplesAreAlike breaks Sampling,
    two_steps_with_one_label: SameLabels breaks Words,
    a_decision_with_no_prompt: NoPrompt breaks Words,
    a_view_that_is_not_sent_whole: SendsNoScores breaks Online,
    an_event_that_is_not_sent_whole: SendsNoCharm breaks Online,
    sealed_choices_that_need_seat_order: SealsOnlyInSeatOrder breaks Online,
    a_sealed_choice_that_reveals: SealReveals breaks Online,
    an_onlooker_who_sees_what_a_seat_may_not: OnlookersSeeBackwardCharms breaks Secrecy,
    a_stated_secret_in_both_view_and_event: ShowsAndAnnouncesCharms breaks Secrecy,
}

#[test]
fn a_secret_can_be_told_to_every_seat_but_its_owner() {
    Flaw::BackwardCharms.inflict();
    kit::strict_conformance::<Wager>();
    let game = after(0);
    let charms = |viewer| {
        let seen = game.events(viewer, None).into_iter().filter_map(|told| match told.event {
            Event::Charm(_, charm) => Some(charm),
            _ => None,
        });
        seen.collect::<Vec<_>>()
    };
    assert_eq!(charms(Some(FIRST)), [None, Some(5)]);
    assert_eq!(charms(Some(SECOND)), [Some(2), None]);
    assert_eq!(charms(None), [None, None]);
}

#[test]
fn what_a_correct_game_could_do_is_a_warning_and_fails_only_a_strict_run() {
    for (flaw, words) in [
        (Flaw::SampleLeavesTheDeckInOrder, "Samples of `deck`"),
        (Flaw::SampleSealsTheLowest, "Samples of `seals`"),
        (Flaw::CitesAnUnknownRule, "cites W1.1, but no rule starts with **W1.1**"),
        (Flaw::CitesNoRule, "cites no rule"),
    ] {
        flaw.inflict();
        let mut conformance = Conformance::new(6);
        let warnings = conformance.examine::<Wager>().unwrap().warnings;
        assert!(warnings.iter().any(|warning| warning.contains(words)), "{flaw:?}: {warnings:?}");
        conformance.strict = true;
        assert_eq!(conformance.run::<Wager>().unwrap_err().promise, Promise::NoWarning);
    }
}

#[test]
fn an_honest_sampler_draws_no_warning_whatever_the_seed() {
    let mut conformance = Conformance::new(6);
    for seed in 1..10 {
        conformance.seed = seed;
        assert_eq!(conformance.examine::<Wager>().unwrap().warnings, [""; 0], "seed {seed}");
    }
}

fn panics(test: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(test)).is_err()
}

#[test]
fn a_scenario_holds_only_what_is_true() {
    let mut game = Scenario::<Wager>::setup(2).stack("deck", "1 2 3 4").stack("die", "6").deal();
    game.play("seal 1; seal 4\nroll")
        .allows("lay 2 to=bank")
        .refuses("rest", "W1.12")
        .expect_scores(&[4, 4])
        .expect_to_move(1);
    type Claim = fn(&mut Scenario<Wager>) -> &mut Scenario<Wager>;
    let untrue: [Claim; 9] = [
        |game| game.play("rest"),
        |game| game.allows("rest"),
        |game| game.refuses("lay 2 to=bank", ""),
        |game| game.refuses("rest", "W2.1"),
        |game| game.refuses("rest", "W1.1"),
        |game| game.expect_scores(&[4, 5]),
        |game| game.expect_ranks(&[1, 1]),
        |game| game.expect_to_move(2),
        |game| game.expect_figure(1, "money", 0),
    ];
    for (number, claim) in untrue.into_iter().enumerate() {
        assert!(
            panics(|| {
                claim(&mut game.clone());
            }),
            "claim {number} was let through"
        );
    }
    assert!(panics(|| drop(Scenario::<Wager>::setup(2).stack("deck", "1 1").deal())));
}

#[test]
fn stored_records_are_held_to_their_transcripts() {
    let folder = tempfile::tempdir().unwrap();
    let check = || kit::records::<Wager>(folder.path());
    assert!(panics(check));
    std::fs::write(folder.path().join("game.txt"), kit::transcript(&after(4))).unwrap();
    record(4).save(&folder.path().join("game.json")).unwrap();
    check();
    record(5).save(&folder.path().join("game.json")).unwrap();
    assert_eq!(panics(check), std::env::var_os("UPDATE_TRANSCRIPTS").is_none());
}

#[test]
fn cases_are_held_to_their_results() {
    let check = |record: &Record, expect| {
        kit::cases::<Wager>(
            &json!({"name": "case", "record": record, "expect": expect}).to_string(),
        )
    };
    let result = |score| json!({"game": "wager", "moves": 10, "finished": true, "seats": [{"score": score, "rank": 2}, {"score": 39, "rank": 1}]});
    check(&record(10), result(23));
    assert!(panics(|| check(&record(10), result(24))));
    let mut illegal = record(10);
    illegal.moves[2] = "seal 2".into();
    check(&illegal, json!({"error": {"move": 3}}));
    assert!(panics(|| check(&illegal, json!({"error": {"move": 4}}))));
    assert!(panics(|| check(&illegal, result(23))));
}
