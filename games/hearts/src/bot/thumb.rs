//! How a sensible player ducks points, with no thought of the moon.

use parlour_framework::bots::pick;
use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::rand::RngExt;
use parlour_framework::{Random, Seat};

use crate::{Hearts, JACK, QUEEN, Step, Table, points};

/// The [`best`] step, or now and then any: slips keep a search from counting on every card.
pub fn step(state: &Hearts, seat: Seat, steps: &[Step], random: &mut Random) -> Step {
    if steps.len() == 1 || random.random_ratio(1, 16) {
        return pick(steps, random);
    }
    best(state, seat, steps)
}

pub fn best(state: &Hearts, seat: Seat, steps: &[Step]) -> Step {
    let hand = state.hands[seat];
    let appeal = |step: &&Step| match **step {
        Step::Choose(JACK) if state.house.jack_of_diamonds => -300,
        Step::Play(JACK) if state.house.jack_of_diamonds => {
            if jack_wins(&state.table) {
                300
            } else {
                -300
            }
        }
        Step::Choose(card) => burden(&state.table, hand - state.passes[seat], card),
        Step::Play(card) => appeal(&state.table, hand, card),
        Step::Pass => 0,
    };
    *steps.iter().max_by_key(appeal).unwrap_or(&steps[0])
}

/// Whether the jack of diamonds, played now, is sure to take the trick.
fn jack_wins(table: &Table) -> bool {
    let higher = (Suit::Diamonds.cards() - table.gone()).filter(|card| card > JACK);
    let is_ahead = |(best, _): (Card, Seat)| best.suit() == Suit::Diamonds && best < JACK;
    table.trick.winning().is_none_or(is_ahead)
        && (higher.is_empty() || table.trick.cards.len() == 3)
}

/// Whether the card is the queen, or could be made to take her.
fn risks_queen(table: &Table, card: Card) -> bool {
    card.suit() == Suit::Spades && card >= QUEEN && !table.gone().contains(QUEEN)
}

/// How glad the hand would be to lose the card.
fn burden(table: &Table, hand: Cards, card: Card) -> i32 {
    let (rank, length) = (i32::from(card.rank()), (hand & card.suit().cards()).len() as i32);
    match card.suit() {
        _ if card == QUEEN => 60,
        _ if risks_queen(table, card) => 25 + rank,
        // Low spades guard against the queen.
        Suit::Spades if !table.gone().contains(QUEEN) => rank - 12,
        Suit::Hearts => 2 * rank,
        _ => 2 * rank - 2 * length,
    }
}

/// How good the card is to play, against the hand's other legal cards.
fn appeal(table: &Table, hand: Cards, card: Card) -> i32 {
    let rank = i32::from(card.rank());
    let Some((best, _)) = table.trick.winning() else {
        let rivals = card.suit().cards() - table.gone() - hand;
        let lower = rivals.filter(|rival| rival < card).len() as i32;
        let flushes_queen = i32::from(rivals.contains(QUEEN));
        let danger =
            20 * i32::from(risks_queen(table, card)) + 20 * lower / rivals.len().max(1) as i32;
        return if rivals.is_empty() { -30 } else { 6 * flushes_queen - danger };
    };
    let at_stake = points(table.trick.cards.iter().copied().collect());
    let is_last = table.trick.cards.len() == 3;
    let is_safe = at_stake == 0 && (is_last || table.gone().len() < 4);
    match card {
        _ if card.suit() != best.suit() => burden(table, hand, card),
        QUEEN => {
            if card < best {
                200
            } else {
                -200
            }
        }
        _ if is_safe => rank,
        _ if card < best => 100 + rank,
        _ if is_last => rank,
        _ => -rank,
    }
}
