//! Which of the network's rows each named input has. A survey of random games finds the names.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::inputs::{Inputs, Key, List};
use super::self_play::{LONGEST_GAME, setup};
use crate::bots::pick;
use crate::game::list_steps;
use crate::learn::TrainingError;
use crate::learn::network::number;
use crate::{Game, Random, Seat, Silent, aim};

const MOST_FLAGS: usize = 6_000;
const MOST_NUMBERS: usize = 256;
/// The survey plays this many games, or fewer if it has seen so many positions.
const GAMES: usize = 400;
const POSITIONS: usize = 30_000;
/// An amount with fewer values than this needs only its flags.
const FEWEST_VALUES: usize = 5;
/// Copies of one input, such as like cards in a hand, are told apart up to this many.
const COPIES: u32 = 8;

/// What random games showed. It is kept with the weights.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Survey {
    flags: Vec<Key>,
    numbers: Vec<Key>,
    lists: Vec<(Key, List)>,
    /// The usual size of a final lead, in points.
    pub spread: f32,
    /// How many steps a game has, on average.
    pub decisions: f32,
    /// Whether a seat with several rival sides goes by its own score and not by its lead.
    #[serde(default)]
    pub by_own_score: bool,
    /// Whether views hide something. No search then reaches a rival's steps, so only the viewer's
    /// worth is learned.
    #[serde(default)]
    pub hides: bool,
}

impl Survey {
    pub fn of<G: Game>(players: Option<usize>, random: &mut Random) -> Result<Self, TrainingError> {
        let (mut positions, mut leads, mut games) = (Vec::new(), Vec::new(), 0);
        let mut steps = Vec::new();
        while games < GAMES && positions.len() < POSITIONS {
            let refused = || TrainingError("The game refuses its suggested options".into());
            let setup = setup::<G>(players, random).ok_or_else(refused)?;
            let mut state = G::start(&setup, &mut Silent(random));
            for _ in 0..LONGEST_GAME {
                let Some(seat) = list_steps(&state, &mut steps).filter(|_| !steps.is_empty())
                else {
                    break;
                };
                state.apply(seat, pick(&steps, random), &mut Silent(random));
                positions.push((state.clone(), seat));
            }
            let mut points = [0.0; Seat::MAX];
            Seat::each(state.players()).for_each(|seat| points[seat] = state.score(seat) as f32);
            leads.extend_from_slice(&aim::leads(&state, &points)[..state.players()]);
            games += 1;
        }
        let squares: f32 = leads.iter().map(|lead| lead * lead).sum();
        let mut survey = Self {
            lists: lists(&positions),
            spread: (squares / leads.len() as f32).sqrt().max(1.0),
            decisions: (positions.len() as f32 / games as f32).max(1.0),
            by_own_score: true,
            hides: positions.iter().any(|(state, seat)| hides(state, *seat, &mut random.clone())),
            ..Self::default()
        };
        survey.name_inputs(&positions);
        if survey.flags.is_empty() {
            return Err(TrainingError(format!(
                "{} gives the learner nothing to read. It needs Game::ONLINE, or Game::inputs",
                G::INFO.name
            )));
        }
        Ok(survey)
    }

    fn name_inputs<G: Game>(&mut self, positions: &[(G, Seat)]) {
        let mut inputs = self.inputs();
        let mut counts: BTreeMap<Key, usize> = BTreeMap::new();
        let mut values: BTreeMap<Key, BTreeSet<u32>> = BTreeMap::new();
        for (state, seat) in positions {
            inputs.read(state, *seat);
            inputs.flags.sort_unstable();
            for copies in inputs.flags.chunk_by(|a, b| a == b) {
                for key in copies_of(copies[0]).take(copies.len()) {
                    *counts.entry(key).or_default() += 1;
                }
            }
            for &(key, value) in &inputs.numbers {
                values.entry(key).or_default().insert(value.to_bits());
            }
        }
        self.flags = largest(counts, MOST_FLAGS);
        let variety = values.into_iter().map(|(key, values)| (key, values.len()));
        self.numbers = largest(variety.filter(|&(_, count)| count >= FEWEST_VALUES), MOST_NUMBERS);
    }

    pub fn is_long(&self) -> bool {
        self.decisions > 200.0
    }

    pub fn is_possible(&self) -> bool {
        self.flags.len() <= MOST_FLAGS
            && self.numbers.len() <= MOST_NUMBERS
            && self.spread >= 1.0
            && self.decisions >= 1.0
    }

    pub fn inputs(&self) -> Inputs {
        Inputs { lists: self.lists.iter().copied().collect(), ..Inputs::default() }
    }
}

fn hides<G: Game>(state: &G, seat: Seat, random: &mut Random) -> bool {
    let view = state.view(Some(seat));
    G::sample(&view, random) != G::sample(&view, random)
}

fn copies_of(key: Key) -> impl Iterator<Item = Key> {
    (0..COPIES).map(move |copy| if copy == 0 { key } else { key.with(!0 << 8 | copy) })
}

fn largest(sizes: impl IntoIterator<Item = (Key, usize)>, most: usize) -> Vec<Key> {
    let mut sizes: Vec<_> = sizes.into_iter().collect();
    sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
    sizes.into_iter().take(most).map(|(key, _)| key).collect()
}

/// The lists that do not vary.
fn lists<G: Game>(positions: &[(G, Seat)]) -> Vec<(Key, List)> {
    let mut inputs = Inputs { lengths: Some(Vec::new()), ..Inputs::default() };
    let mut found: BTreeMap<Key, (usize, bool, bool)> = BTreeMap::new();
    for (state, seat) in positions {
        inputs.read(state, *seat);
        for (kind, len) in inputs.lengths.iter_mut().flat_map(|lengths| lengths.drain(..)) {
            let (first, fixed, by_seat) = found.entry(kind).or_insert((len, true, true));
            *fixed &= len == *first;
            *by_seat &= len == state.players() || len == G::INFO.max_players;
        }
    }
    let list = |(kind, (_, fixed, by_seat))| match (by_seat, fixed) {
        (true, _) => Some((kind, List::BySeat)),
        (false, true) => Some((kind, List::Fixed)),
        (false, false) => None,
    };
    found.into_iter().filter_map(list).collect()
}

/// Keys with their places in a list. Keys are well mixed already, so they are their own hashes.
struct Places(Vec<Option<(Key, u16)>>);

impl Places {
    fn new(keys: &[Key]) -> Self {
        let mut places = Self(vec![None; (4 * keys.len() + 1).next_power_of_two()]);
        for (&key, place) in keys.iter().zip(0..) {
            let slot = places.slot(key);
            places.0[slot] = Some((key, place));
        }
        places
    }

    #[inline]
    fn slot(&self, key: Key) -> usize {
        let mut slot = key.0 as usize & (self.0.len() - 1);
        while self.0[slot].is_some_and(|(held, _)| held != key) {
            slot = (slot + 1) & (self.0.len() - 1);
        }
        slot
    }

    #[inline]
    fn get(&self, key: Key) -> Option<usize> {
        self.0[self.slot(key)].map(|(_, place)| place.into())
    }
}

pub(super) struct Vocabulary {
    pub survey: Survey,
    flags: Places,
    numbers: Places,
}

impl Vocabulary {
    /// The first number is always 1, and the second is the viewer's worth so far.
    const OWN_NUMBERS: usize = 2;

    pub fn new(survey: Survey) -> Self {
        Self { flags: Places::new(&survey.flags), numbers: Places::new(&survey.numbers), survey }
    }

    /// The rows that inputs share which random games never showed.
    fn spare(&self) -> usize {
        128 + self.survey.flags.len() / 2
    }

    pub fn flags(&self) -> usize {
        self.survey.flags.len() + self.spare()
    }

    pub fn numbers(&self) -> usize {
        Self::OWN_NUMBERS + self.survey.numbers.len()
    }

    #[inline]
    pub fn encode(&self, inputs: &Inputs, banked: f32, flags: &mut [u64], numbers: &mut [i16]) {
        flags.fill(0);
        for &key in &inputs.flags {
            for key in copies_of(key) {
                let shared = || self.survey.flags.len() + key.0 as usize % self.spare();
                let row = self.flags.get(key).unwrap_or_else(shared);
                let (word, bit) = (&mut flags[row / 64], 1 << (row % 64));
                if std::mem::replace(word, *word | bit) & bit == 0 {
                    break;
                }
            }
        }
        numbers.fill(0);
        numbers[..Self::OWN_NUMBERS].copy_from_slice(&[number(1.0), number(banked)]);
        for &(key, value) in &inputs.numbers {
            if let Some(place) = self.numbers.get(key) {
                // Good play goes far beyond the amounts of random play, so a root keeps them in range.
                let sum = &mut numbers[Self::OWN_NUMBERS + place];
                *sum = sum.saturating_add(number(value.abs().sqrt().copysign(value) / 4.0));
            }
        }
    }
}
