//! Measures whether reviews of four-player games mean anything. It takes a few minutes.
//!
//! `cargo run --release -p union-pacific --example union_pacific_review_study`

use std::error::Error;

use parlour_framework::bots::BotKind;
use parlour_framework::kit::ReviewStudy;
use parlour_framework::{AnyMatch, Match, Setup};
use union_pacific::{Options, Phase, Share, UnionPacific};

/// The plain blunder: throwing a turn away, by investing a single company share that changes nothing
/// in what the player would be paid.
fn wasted_turn(game: &Match<UnionPacific>) -> Option<String> {
    let seat = game.to_move(None)?;
    let view = game.sight(Some(seat), None).view;
    let pointless = |&share: &Share| {
        let after = view.with_invested([share].into_iter().collect());
        share.company().is_some()
            && after.settlement(share).payout(seat) == view.settlement(share).payout(seat)
    };
    let share = view.shares_in_hand().kinds().iter().find(pointless)?;
    let card = view.track_cards().kinds().first()?;
    (view.phase() == Phase::Act).then(|| format!("invest {share} card={card}"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let study = ReviewStudy::new(Setup::new(4, Options::default())?, 9_000);
    let [random, hard] = study.mean_losses([BotKind::Random, BotKind::Hard], 2)?;
    println!("Mean loss a move, in millions: random {random:.2}, hard {hard:.2}");
    let places = study.planted_blunders(BotKind::Hard, 20, 70, wasted_turn)?;
    let found = places.iter().flatten().filter(|&&place| place <= 3).count();
    println!("A wasted turn is among the three costliest moves in {found} of 20 games: {places:?}");
    Ok(())
}
