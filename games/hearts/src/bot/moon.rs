//! The moon: who may be going for it, how they would play, and how to stop them.

use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::{Seat, Seats};

use crate::{Hearts, QUEEN, Step, Table, points};

/// Whether no other seat has taken a point.
pub fn is_open(table: &Table, seat: Seat) -> bool {
    Seat::each(4).all(|other| other == seat || points(table.taken[other]) == 0)
}

/// What `seat` can set out to do: to duck (false), and while it is open to go for the moon (true).
pub fn plans(table: &Table, seat: Seat) -> &'static [bool] {
    if is_open(table, seat) { &[false, true] } else { &[false] }
}

/// The odds, against 1 for ordinary play, that `rival` is going for the moon. They go only by what
/// `me` has seen, and err on the side of fear.
pub fn odds(state: &Hearts, me: Seat, rival: Seat) -> f32 {
    let table = &state.table;
    if rival == me || !is_open(table, rival) {
        return 0.0;
    }
    let won = table.taken[rival].len() / 4;
    let mut odds: f32 = 0.06;
    for trick in 0..table.gone().len() / 4 {
        odds *= if trick < won { 2.0 } else { 0.7 };
    }
    if points(table.taken[rival]) > 0 {
        odds *= 2.0;
    }
    // Those who duck pass high cards and lead low ones.
    if table.passing.is_empty() && table.receiver(rival) == me {
        odds *= if state.passes[rival].iter().all(|card| card.rank() <= 7) { 8.0 } else { 0.5 };
    }
    for trick in [table.last_trick, table.trick] {
        let lead = trick.cards.first().filter(|&&card| table.played[rival].contains(card));
        if trick.leader == rival && lead.is_some_and(|card| card.rank() >= Card::JACK) {
            odds *= 2.0;
        }
    }
    odds.min(4.0)
}

/// How well the hand is made for taking every trick.
pub fn strength(hand: Cards) -> i32 {
    hand.iter().map(|card| i32::from(card.rank()).pow(2)).sum()
}

/// The step of a seat that means to take every point.
pub fn shoot(state: &Hearts, seat: Seat, steps: &[Step]) -> Step {
    let (table, hand) = (&state.table, state.hands[seat]);
    let (winning, out) = (table.trick.winning(), Cards::ALL - table.gone() - hand);
    let appeal = |step: &&Step| {
        let (Step::Choose(card) | Step::Play(card)) = **step else { return 0 };
        let (rank, counts) = (i32::from(card.rank()), i32::from(points(Cards::only(card)) > 0));
        match (**step, winning) {
            (Step::Choose(_), _) => -rank,
            (_, None) => rank + 40 * i32::from(!above(card).meets(out)) - 20 * counts,
            (_, Some((best, _))) if above(best).contains(card) => 20 + rank,
            _ => -rank - 20 * counts,
        }
    };
    *steps.iter().max_by_key(appeal).unwrap_or(&steps[0])
}

/// The card with which `seat` stands in the way of `shooter`, where that is not its usual play.
pub fn guard(state: &Hearts, seat: Seat, shooter: Seat, steps: &[Step]) -> Option<Step> {
    let table = &state.table;
    let (best, winner) = table.trick.winning()?;
    let earlier: Seats =
        (0..table.trick.cards.len()).map(|at| table.trick.leader.left(at, 4)).collect();
    let legal = state.hands[seat].filter(|card| steps.contains(&Step::Play(card)));
    let (higher, hearts) = (legal & above(best), legal & Suit::Hearts.cards());
    let at_stake = points(table.trick.cards.iter().copied().collect());
    let card = if at_stake > 0
        && !higher.is_empty()
        && (winner == shooter || !earlier.contains(shooter))
    {
        higher.iter().last()
    } else if winner != shooter && earlier.contains(shooter) && best.suit() != Suit::Hearts {
        hearts.iter().last()
    } else if winner == shooter {
        legal.iter().min_by_key(|&card| (card == QUEEN, card.rank()))
    } else {
        None
    };
    card.map(Step::Play)
}

/// The higher cards of its suit.
fn above(card: Card) -> Cards {
    card.suit().cards() - Cards::from_mask((Cards::only(card).mask() << 1) - 1)
}
