//! The client that is bound to a viewer, and its draft.

use parlour_framework::bots::pick;
use parlour_framework::client::{AnyClient, Choice, Client, Edit, Source};
use parlour_framework::rand::{RngExt, SeedableRng};
use parlour_framework::{AnyMatch, Match, Random, Record, Seat};

use crate::wager::{Card, FIRST, Flaw, Step, Wager, record};

fn open(record: &Record, viewer: Seat) -> Client<Wager> {
    let mut client = Client::open(Source::Record { record, until: None }).unwrap();
    client.whole_game().unwrap().set_viewer(Some(viewer));
    client
}

fn choose(client: &mut Client<Wager>, steps: &[Step]) {
    client.choose(&Choice::of(steps.to_vec()), &|_| false).unwrap();
}

fn saved(client: &mut Client<Wager>) -> Record {
    client.whole_game().unwrap().game().record()
}

#[test]
fn whatever_is_drafted_and_undone_the_client_shows_what_the_match_would() {
    for seed in 0..20 {
        let mut random = Random::seed_from_u64(seed);
        let mut start = Record::new("wager", 3);
        start.seed = seed;
        let mut client = open(&start, FIRST);
        while let Some(seat) = client.to_move() {
            client.whole_game().unwrap().set_viewer(Some(seat));
            match random.random_range(0..10) {
                0..3 => client
                    .edit(pick(&[Edit::Undo, Edit::Redo, Edit::Cancel, Edit::Reset], &mut random)),
                _ => client.press(random.random_range(0..client.buttons().len())),
            }
            let mut game = Match::<Wager>::open(&saved(&mut client)).unwrap();
            if !game.is_midway() {
                for &step in &client.sight().draft {
                    game.play(step).unwrap();
                }
            }
            let (own, real) = (client.sight(), game.sight(Some(seat), None));
            assert_eq!(
                (&own.view, &own.events, &own.steps),
                (&real.view, &real.events, &real.steps)
            );
            assert_eq!((own.moves, own.to_move), (real.moves, real.to_move));
            assert_eq!(client.log(), game.log(Some(seat), None));
        }
    }
}

#[test]
fn a_step_that_shows_a_card_binds_all_before_it() {
    let mut client = open(&record(2), FIRST);
    choose(&mut client, &[Step::Draw]);
    assert!(client.is_acting() && !client.can_edit(Edit::Undo) && !client.can_edit(Edit::Reset));
}

#[test]
fn rules_that_forget_to_say_that_a_step_reveals_show_no_made_up_card() {
    Flaw::DrawsWithoutRevealing.inflict();
    let mut client = open(&record(2), FIRST);
    choose(&mut client, &[Step::Draw]);
    let mut game = Match::<Wager>::open(&record(2)).unwrap();
    game.play(Step::Draw).unwrap();
    assert_eq!(client.sight().view, game.sight(Some(FIRST), None).view);
}

#[test]
fn a_revision_is_one_choice_and_a_refused_one_changes_nothing() {
    let mut client = open(&record(2), FIRST);
    choose(&mut client, &[Step::Rest, Step::Lay(Card::Two)]);
    let revise = |client: &mut Client<Wager>, card| {
        client.choose(&Choice { replaces: true, ..Choice::of(vec![Step::Lay(card)]) }, &|_| false)
    };
    assert!(revise(&mut client, Card::Twelve).is_err());
    assert_eq!(client.sight().draft, [Step::Lay(Card::Two)]);
    revise(&mut client, Card::Three).unwrap();
    assert_eq!(
        (&client.sight().draft[..], client.move_count()),
        (&[Step::Lay(Card::Three)][..], 3)
    );
    client.edit(Edit::Undo);
    assert_eq!(client.sight().draft, [Step::Lay(Card::Two)]);
    client.edit(Edit::Cancel);
    assert!(client.sight().draft.is_empty() && client.move_count() == 3);
    client.edit(Edit::Reset);
    assert_eq!(saved(&mut client).moves, record(2).moves);
}

#[test]
fn a_held_step_waits_to_be_confirmed() {
    let mut client = open(&record(2), FIRST);
    let hold = Choice { holds: true, ..Choice::of(vec![Step::Draw]) };
    client.choose(&hold, &|_| false).unwrap();
    assert_eq!((client.draft().held(), client.move_count()), (Some(Step::Draw), 2));
    client.edit(Edit::Undo);
    assert!(!client.can_edit(Edit::Confirm));
    client.choose(&hold, &|_| false).unwrap();
    client.edit(Edit::Confirm);
    assert_eq!((client.draft().held(), client.move_count()), (None, 3));
}
