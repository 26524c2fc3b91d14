//! How `parlour train` learns Union Pacific: the network by temporal differences, and towards the
//! end the corrections.

use std::fmt::Display;
use std::sync::Arc;

use parlour_framework::bots::{Bot, BotKind, pick};
use parlour_framework::learn::custom::{Course, Design, Example, Pace, Round, Schedule, Weights};
use parlour_framework::serde_json::{Value, json};
use parlour_framework::{Audience, Dealer, Kind, Random, Seat, Silent};
use rand::{RngExt, SeedableRng};

use super::choice::Choice;
use super::corrections::Corrections;
use super::evaluator::{Evaluator, best_priced};
use super::medium::{Glance, first_thought};
use super::model::{self, Learned, Model};
use super::observation::Observation;
use super::planner::Planner;
use crate::{
    DeckLayout, Event, MOST_PLAYERS, Options, Phase, Share, Shares, Step, UnionPacific, View,
};

/// The corrections are tuned in this last part of the training, in so many deals a round.
const TUNING: (f32, usize) = (0.35, 48);
/// How far a correction is nudged either way, in millions.
const NUDGE: f32 = 0.5;
/// How much a position's target owes to what came later, rather than to the next position's worth.
const LAMBDA: f32 = 0.7;

/// An amount for each kind of share.
type ByShare = [f32; Share::COUNT];

/// A dealer that keeps count of each seat's lead in each kind of share.
struct Ledger<'a> {
    random: &'a mut Random,
    players: usize,
    leads: [ByShare; MOST_PLAYERS],
}

impl Dealer<Event> for Ledger<'_> {
    fn shuffle<T: Copy + Display>(&mut self, pile: &'static str, cards: &mut [T]) {
        Dealer::<Event>::shuffle(&mut Silent(self.random), pile, cards);
    }

    fn roll(&mut self, name: &'static str, sides: u8, dice: &mut [u8]) {
        Dealer::<Event>::roll(&mut Silent(self.random), name, sides, dice);
    }

    fn tell(&mut self, _audience: Audience, event: Event) {
        let Event::Settled(settlement) = event else { return };
        let paid = |seat: Seat| f32::from(settlement.payout(seat));
        let total: f32 = Seat::each(self.players).map(paid).sum();
        for seat in Seat::each(self.players) {
            self.leads[seat][settlement.share] +=
                paid(seat) - (total - paid(seat)) / (self.players - 1) as f32;
        }
    }

    fn reveal(&mut self) {}
}

/// Every player count and option comes up, the usual ones most.
fn table(round: &Round<'_>, random: &mut Random) -> (usize, Options) {
    let players = round.players.unwrap_or_else(|| pick(&[2, 3, 3, 4, 4, 4, 5, 6], random));
    let second = random.random_ratio(1, 3);
    let deck_layout = match (second, random.random_ratio(1, 3)) {
        (false, _) => DeckLayout::FirstEdition,
        (true, false) => DeckLayout::SecondEdition,
        (true, true) => DeckLayout::Even,
    };
    let options = Options {
        deck_layout,
        starting_shares: 4 + u8::from(second),
        up_by_swap_only: second != random.random_ratio(1, 10),
        third_holder: players == 2 && random.random_ratio(1, 3),
        ..Options::default()
    };
    (players, options)
}

/// Plays one game, and gives each position at the end of a turn with what it turned out to be worth.
fn play(round: &Round<'_>, random: &mut Random) -> Vec<Example> {
    let (players, options) = table(round, random);
    let own = Seat::new(random.random_range(0..players as u32) as usize);
    let (model, rivals) = (Model::of(round.weights), round.rivals.map(Model::of));
    let mut ledger = Ledger { random, players, leads: Default::default() };
    let mut game = UnionPacific::set_up(players, &options, &mut ledger);
    let (mut choices, mut positions) = (Vec::new(), Vec::new());
    while let Some(seat) = game.public.deciding().first() {
        let view = View::of(&game, Some(seat));
        if let Some(rivals) = rivals.as_ref().filter(|_| seat != own) {
            first_thought(rivals, &view, &mut choices).play(&mut game, seat, &mut ledger);
            continue;
        }
        // A rare wild guess shows the network the positions that good play avoids.
        let blur = if ledger.random.random_ratio(1, 40) { 8.0 } else { 0.2 + 0.8 * round.left };
        let slip = || blur * ledger.random.random_range(-1.0..1.0);
        Evaluator::new(&model, &view).list(&mut choices, slip);
        let choice = best_priced(&choices);
        choice.play(&mut game, seat, &mut ledger);
        let after = match choice {
            Choice::Single(Step::Open(share)) => view.with_invested(Shares::from_iter([share])),
            _ if game.public.phase != Phase::Over && game.public.turn != seat => {
                View::of(&game, Some(seat))
            }
            _ => continue,
        };
        positions.push((seat, Observation::of(&after), ledger.leads[seat]));
    }

    // Each seat's final leads as its next position sees them, working back from the end.
    let (mut finals, mut examples) = (ledger.leads, Vec::new());
    for (seat, observation, so_far) in positions.into_iter().rev() {
        let (worths, later) = (model.worths(&observation), finals[seat]);
        let to_come = std::array::from_fn(|kind| later[kind] - so_far[kind]);
        examples.extend(model::examples(&observation, to_come));
        finals[seat] = std::array::from_fn(|kind| {
            LAMBDA * later[kind] + (1.0 - LAMBDA) * (so_far[kind] + worths[kind])
        });
    }
    examples
}

/// Each seat's final lead in a game where each has a model of its own.
fn final_leads(
    round: &Round<'_>,
    models: &[Model<'_>; MOST_PLAYERS],
    mut random: Random,
) -> [f32; MOST_PLAYERS] {
    let (players, options) = table(round, &mut random);
    let mut ledger = Ledger { random: &mut random, players, leads: Default::default() };
    let mut game = UnionPacific::set_up(players, &options, &mut ledger);
    let mut choices = Vec::new();
    while let Some(seat) = game.public.deciding().first() {
        let choice = first_thought(&models[seat], &View::of(&game, Some(seat)), &mut choices);
        choice.play(&mut game, seat, &mut ledger);
    }
    ledger.leads.map(|leads| leads.iter().sum())
}

/// One step of simultaneous perturbation: a deal is played twice, with every seat's corrections
/// nudged one way and then the other.
fn tune(round: &Round<'_>, model: &mut Model<'_>, random: &mut Random) {
    let mut nudge = |_| if random.random() { NUDGE } else { -NUDGE };
    let nudges: [Corrections; MOST_PLAYERS] =
        std::array::from_fn(|_| std::array::from_fn(&mut nudge));
    let deal = Random::seed_from_u64(random.random());
    let [up, down] = [1.0, -1.0].map(|way: f32| {
        let nudged = |nudge: Corrections| {
            let mut nudged = *model;
            nudged.corrections = std::array::from_fn(|at| model.corrections[at] + way * nudge[at]);
            nudged
        };
        final_leads(round, &nudges.map(nudged), deal.clone())
    });
    let rate = 0.000_3 * round.left / TUNING.0;
    for (nudge, (up, down)) in nudges.iter().zip(up.into_iter().zip(down)) {
        for (correction, nudge) in model.corrections.iter_mut().zip(nudge) {
            *correction += rate * nudge * (up - down);
        }
    }
}

pub(crate) struct SelfPlay;

impl Course<UnionPacific> for SelfPlay {
    fn design(&self) -> Design {
        model::design()
    }

    fn schedule(&self) -> Schedule {
        Schedule { rate: 6e-4, games_a_round: 64, kept: 600_000, passes: 1 }
    }

    fn play(&self, round: &Round<'_>, random: &mut Random) -> Vec<Example> {
        play(round, random)
    }

    fn tune(&self, round: &Round<'_>, notes: &mut Value, random: &mut Random) {
        if round.left < TUNING.0 {
            let mut model = Model::of(round.weights);
            (0..TUNING.1).for_each(|_| tune(round, &mut model, random));
            *notes = json!(model.corrections);
        }
    }

    fn bot(&self, weights: Arc<Weights>, pace: Pace) -> Box<dyn Bot<UnionPacific>> {
        match pace {
            Pace::Glance => Box::new(Glance { learned: Learned::Given(weights), is_casual: false }),
            Pace::Full => Box::new(Planner::expert(Learned::Given(weights))),
        }
    }

    fn yardsticks(&self) -> Vec<BotKind> {
        vec![BotKind::Medium]
    }
}
