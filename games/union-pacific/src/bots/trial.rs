//! A trial: one move, played on for some rounds in one sampled deal.

use parlour_framework::{Random, Seat, Silent};
use rand::RngExt;

use super::choice::Choice;
use super::medium::first_thought;
use super::model::Model;
use super::observation::{Observation, money_lead};
use crate::{MOST_PLAYERS, Phase, UnionPacific, View};

/// How far a rival's temperament moves each correction either way, in millions.
const TEMPERAMENT: f32 = 1.2;
/// What a sure win counts as, in millions. In an even game a million of lead then counts about 1.
const WIN: f32 = 50.0;

/// What each seat plays by.
pub(super) type Cast<'a> = [Model<'a>; MOST_PLAYERS];

/// Gives each rival one of the two models, and a temperament. Against rivals who always answered
/// alike, the trials would favour moves that only work on those answers.
pub(super) fn varied_cast<'a>(
    own: Model<'a>,
    other: Model<'a>,
    seat: Seat,
    random: &mut Random,
) -> Cast<'a> {
    let mut cast = [own; MOST_PLAYERS];
    for rival in Seat::each(MOST_PLAYERS).filter(|&rival| rival != seat) {
        cast[rival] = if random.random() { own } else { other };
        for correction in &mut cast[rival].corrections {
            *correction += TEMPERAMENT * random.random_range(-1.0..1.0);
        }
    }
    cast
}

/// Makes the move, and plays on until the seat has had `rounds` more turns. Each player goes by its
/// own view, so none uses what the deal only supposes.
pub(super) fn play_on(
    game: &mut UnionPacific,
    cast: &Cast<'_>,
    (seat, mut choice): (Seat, Choice),
    rounds: usize,
    buffer: &mut Vec<(Choice, f32)>,
    random: &mut Random,
) {
    let (mut mover, mut turns) = (seat, 0);
    loop {
        choice.play(game, mover, &mut Silent(random));
        let Some(next) = game.public.deciding().first() else { break };
        turns += usize::from(mover == seat && next != seat);
        if turns > rounds {
            break;
        }
        mover = next;
        choice = first_thought(&cast[mover], &View::of(game, Some(mover)), buffer);
    }
}

/// The final lead that the seat expects.
pub(super) fn lead(model: &Model<'_>, game: &UnionPacific, seat: Seat) -> f32 {
    let view = View::of(game, Some(seat));
    let to_come: f32 = match view.phase() {
        Phase::Over => 0.0,
        _ => model.worths(&Observation::of(&view)).iter().sum(),
    };
    money_lead(&view) + to_come
}

/// The seat's chance of winning as an amount, by the leads that all the players expect.
pub(super) fn prospect(model: &Model<'_>, game: &UnionPacific, seat: Seat) -> f32 {
    let (view, own) = (View::of(game, Some(seat)), lead(model, game, seat));
    // The imaginary player has no view, but the lead allows for it (U10.5).
    if view.options().third_player {
        return own;
    }
    let left = view.options().final_dividend() - view.dividends_paid();
    let rivals = view.seats().filter(|&rival| rival != seat);
    // Leads are over the mean of the others, so they differ by more than the money does.
    let to_money = 1.0 - 1.0 / view.players() as f32;
    WIN * win_chance(rivals.map(|rival| to_money * (lead(model, game, rival) - own)), left)
}

/// `gaps` are how far each rival is expected to finish ahead. With fewer dividends `left`, the same
/// gap is surer.
fn win_chance(gaps: impl Iterator<Item = f32>, left: u8) -> f32 {
    let doubt = if left == 0 { 0.7 } else { 3.0 + 2.5 * f32::from(left) };
    // `exp` differs between machines, and this is near enough.
    let odds = |gap: f32| (0..4).fold((1.0 + gap / doubt / 16.0).clamp(0.0, 4.0), |x, _| x * x);
    1.0 / (1.0 + gaps.map(odds).sum::<f32>())
}

#[cfg(test)]
mod tests {
    use super::win_chance;

    #[test]
    fn the_chance_of_winning_goes_by_the_nearest_rival_and_the_dividends_left() {
        let chance = |gaps: [f32; 3], left| win_chance(gaps.into_iter(), left);
        assert_eq!(chance([0.0; 3], 2), 0.25);
        // Both are the same lead over the mean.
        assert!(chance([-10.0; 3], 1) > 2.0 * chance([10.0, -20.0, -20.0], 1));
        assert!(chance([-10.0; 3], 1) > chance([-10.0; 3], 4));
        assert!(chance([-5.0, -300.0, -300.0], 0) > 0.99);
        assert!((0.0..0.01).contains(&chance([300.0; 3], 0)));
    }
}
