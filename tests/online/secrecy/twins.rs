//! Pairs of games that differ only in what one viewer cannot know.
//!
//! What a viewer can know is taken from the words that a game at one screen shows them: its log and
//! its description. Those owe nothing to the JSON or the server, which are what is on trial.

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::{AnyMatch, Random, Record, Seat};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::harness::{catalogue, record_of};

fn random_move(game: &dyn AnyMatch) -> Option<String> {
    Some(game.think(BotKind::Random)?(&Stop::default()).unwrap())
}

/// A game of random moves, which stops after `moves` or else one short of its end.
pub fn random_game(setup: &Value, seed: u64, moves: usize) -> Record {
    let mut record = record_of(setup);
    record.seed = seed;
    let mut game = catalogue().open(&record, None).unwrap();
    while let Some(line) = random_move(game.as_ref()).filter(|_| game.move_count() < moves) {
        game.play_move(&line).unwrap();
    }
    if game.to_move(None).is_none() {
        game.take_back_to(game.move_count() - 1);
    }
    game.record()
}

fn shown(game: &dyn AnyMatch, viewer: Option<Seat>) -> String {
    let views = [Some(0), None].map(|at| game.describe(viewer, at));
    let movers: Vec<Seat> = game.moves().iter().map(|made| made.seat).collect();
    format!("{:?} {views:?} {movers:?} {:?}", game.log(viewer, None), game.to_move(None))
}

/// Exchanges two cards of one shuffle.
fn exchange_cards(record: &mut Record, random: &mut Random) {
    let pile = record.shuffles.keys().choose(random).unwrap().clone();
    let outcome = record.shuffles.get_mut(&pile).unwrap().iter_mut().choose(random).unwrap();
    let mut cards: Vec<&str> = outcome.split(' ').collect();
    // Hands are dealt from the top.
    let top = random.random_range(0..cards.len().min(32));
    let other = random.random_range(0..cards.len());
    cards.swap(top, other);
    *outcome = cards.join(" ");
    // Union Pacific's packets are made of what the deal leaves, so the seed must stack them anew.
    if pile == "shares" {
        record.shuffles.remove("packets");
    }
}

/// Has another seat choose otherwise, in a move of which the viewer may not see everything.
fn change_choice(record: &mut Record, viewer: Option<Seat>, random: &mut Random) {
    let game = catalogue().open(record, None).unwrap();
    let is_hidden =
        |line: &str| ["open ", "pass ", "swap "].iter().any(|verb| line.starts_with(verb));
    let moves = game.moves().into_iter().enumerate();
    let hidden: Vec<usize> = moves
        .filter(|(_, made)| Some(made.seat) != viewer && is_hidden(&made.notation))
        .map(|(index, _)| index)
        .collect();
    if let Some(&index) = hidden.choose(random) {
        let mut reseeded = record.clone();
        reseeded.seed = random.random();
        let before = catalogue().open(&reseeded, Some(index)).unwrap();
        record.moves[index] = random_move(before.as_ref()).unwrap();
    }
}

/// The game with as many of its secrets changed as chance finds, and another seed for what follows.
pub fn twin_of(record: &Record, viewer: Option<Seat>) -> Record {
    let mut random = Random::seed_from_u64(record.seed);
    let known = shown(catalogue().open(record, None).unwrap().as_ref(), viewer);
    let mut twin = record.clone();
    for attempt in 0..160 {
        let mut changed = twin.clone();
        if attempt % 8 == 7 {
            change_choice(&mut changed, viewer, &mut random);
        } else {
            exchange_cards(&mut changed, &mut random);
        }
        if let Ok(game) = catalogue().open(&changed, None)
            && shown(game.as_ref(), viewer) == known
        {
            twin = game.record();
        }
    }
    twin.seed = !record.seed;
    twin
}
