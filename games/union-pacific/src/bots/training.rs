//! Learning in self-play: the network by temporal differences, and then the corrections. It serves
//! `examples/union_pacific_train.rs`, and is no part of the crate's promised interface.

use std::fmt::Display;

use parlour_framework::{Audience, Dealer, Kind, Random, Seat, Silent};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::choice::Choice;
use super::corrections::{Correction, Corrections};
use super::medium::Medium;
use super::network::{Model, Network};
use super::observation::Observation;
use crate::{
    DeckLayout, Event, MOST_PLAYERS, Options, Phase, Share, Shares, Step, UnionPacific, View,
};

/// How many games are played between lessons. Their positions are shuffled together.
const BATCH: u32 = 32;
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
fn table(random: &mut Random) -> (usize, Options) {
    let players = [2, 3, 3, 4, 4, 4, 5, 6][random.random_range(0..8_u8) as usize];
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

/// Plays one game, and adds each position at the end of a turn with what it turned out to be worth.
fn play(
    network: &Network,
    blur: f32,
    random: &mut Random,
    lessons: &mut Vec<(Observation, ByShare)>,
) {
    let (players, options) = table(random);
    let mut ledger = Ledger { random, players, leads: Default::default() };
    let mut game = UnionPacific::set_up(players, &options, &mut ledger);
    let (mut bot, mut positions) = (Medium::default(), Vec::new());
    while let Some(seat) = game.public.deciding().first() {
        let view = View::of(&game, Some(seat));
        // A rare wild guess shows the network the positions that good play avoids.
        let blur = if ledger.random.random_ratio(1, 40) { 8.0 } else { blur };
        let choice = bot.choose(
            Model { network, corrections: &[0.0; Correction::COUNT] },
            &view,
            blur,
            ledger.random,
        );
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
    let mut finals = ledger.leads;
    for (seat, observation, so_far) in positions.into_iter().rev() {
        let (worths, later) = (network.worths(&observation), finals[seat]);
        lessons.push((observation, std::array::from_fn(|kind| later[kind] - so_far[kind])));
        finals[seat] = std::array::from_fn(|kind| {
            LAMBDA * later[kind] + (1.0 - LAMBDA) * (so_far[kind] + worths[kind])
        });
    }
}

/// The weights after that many games, as `data/network.bin` holds them. They depend only on the
/// arguments. `progress` is given the games played and the latest mean squared error.
pub fn train(seed: u64, games: u32, mut progress: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut random = Random::seed_from_u64(seed);
    let mut network = Network::untrained(&mut random);
    let mut lessons = Vec::new();
    for played in (0..games).step_by(BATCH as usize) {
        let to_go = 1.0 - played as f32 / games as f32;
        lessons.clear();
        (0..BATCH).for_each(|_| play(&network, 0.2 + 0.8 * to_go, &mut random, &mut lessons));
        lessons.shuffle(&mut random);
        let rate = 0.000_03 + 0.003 * to_go * to_go;
        let squares: f32 = lessons
            .iter()
            .map(|(observation, targets)| network.learn(observation, targets, rate))
            .sum();
        progress(played + BATCH, squares / (lessons.len() * Share::COUNT) as f32);
    }
    Model { network: &network, corrections: &[0.0; Correction::COUNT] }.write()
}

/// Each seat's final lead in a game where each has corrections of its own.
fn final_leads(
    network: &Network,
    corrections: &[Corrections; MOST_PLAYERS],
    mut random: Random,
) -> [f32; MOST_PLAYERS] {
    let (players, options) = table(&mut random);
    let mut ledger = Ledger { random: &mut random, players, leads: Default::default() };
    let mut game = UnionPacific::set_up(players, &options, &mut ledger);
    let mut bot = Medium::default();
    while let Some(seat) = game.public.deciding().first() {
        let model = Model { network, corrections: &corrections[seat] };
        bot.choose(model, &View::of(&game, Some(seat)), 0.0, ledger.random).play(
            &mut game,
            seat,
            &mut ledger,
        );
    }
    ledger.leads.map(|leads| leads.iter().sum())
}

/// The weights that [`train`] gave, with corrections tuned in that many games by simultaneous
/// perturbation: each deal is played twice, with every seat's corrections nudged one way and then the other.
pub fn tune(weights: &[u8], seed: u64, games: u32) -> Vec<u8> {
    const NUDGE: f32 = 0.5;
    let mut random = Random::seed_from_u64(!seed);
    let (network, mut corrections) = Model::read(weights);
    for played in (0..games).step_by(2) {
        let mut nudge = |_| if random.random() { NUDGE } else { -NUDGE };
        let nudges: [Corrections; MOST_PLAYERS] =
            std::array::from_fn(|_| std::array::from_fn(&mut nudge));
        let deal = Random::seed_from_u64(random.random());
        let [up, down] = [1.0, -1.0].map(|way: f32| {
            let nudged =
                nudges.map(|nudge| std::array::from_fn(|at| corrections[at] + way * nudge[at]));
            final_leads(&network, &nudged, deal.clone())
        });
        let rate = 0.000_3 * (1.0 - played as f32 / games as f32);
        for (nudge, (up, down)) in nudges.iter().zip(up.into_iter().zip(down)) {
            corrections
                .iter_mut()
                .zip(nudge)
                .for_each(|(correction, nudge)| *correction += rate * nudge * (up - down));
        }
    }
    Model { network: &network, corrections: &corrections }.write()
}
