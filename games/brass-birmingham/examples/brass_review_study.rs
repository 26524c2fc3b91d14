//! Measures whether reviews of four-player games mean anything. It takes about ten minutes.
//!
//! `cargo run --release -p brass-birmingham --example brass_review_study`

use std::error::Error;

use brass_birmingham::{Brass, Options, Stage};
use parlour_framework::bots::BotKind;
use parlour_framework::kit::ReviewStudy;
use parlour_framework::{AnyMatch, Match, Setup};

/// The plain blunder: throwing an action away, by passing with the first card in the hand.
fn pass(game: &Match<Brass>) -> Option<String> {
    let view = game.sight(game.to_move(None), None).view;
    let card = view.hand.iter().next().filter(|_| view.board.stage() == Stage::Action)?;
    Some(format!("pass card={card}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let study = ReviewStudy::new(Setup::new(4, Options::default())?, 9_000);
    let [random, hard] = study.mean_losses([BotKind::Random, BotKind::Hard], 2)?;
    println!("Mean loss a move: random {random:.2} VP, hard {hard:.2} VP");
    let places = study.planted_blunders(BotKind::Hard, 20, 124, pass)?;
    let found = places.iter().flatten().filter(|&&place| place <= 3).count();
    println!(
        "A planted pass is among the three costliest moves in {found} of 20 games: {places:?}"
    );
    Ok(())
}
