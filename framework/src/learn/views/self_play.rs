//! One game of the network against itself, as examples to learn from.

use rand::RngExt;

use super::judge::{Judge, Worths};
use super::vocabulary::Vocabulary;
use crate::game::list_steps;
use crate::learn::course::{Example, Round, Target};
use crate::{Game, Random, Seat, Setup, Silent};

/// A game is judged as it stands after this many steps.
pub(super) const LONGEST_GAME: usize = 5_000;
/// Of more steps than this, a sample is judged.
pub(super) const WIDEST: usize = 128;
/// About this many steps of a game are taken at random, and at most this share of them.
const WILD_STEPS: (f32, f32) = (4.0, 0.1);
/// The later surprises of a long game are mostly noise, so they fade sooner than its length implies.
const LONG_LAMBDA: f32 = 0.78;

/// A table of any size that the game has, or else of `players`.
pub(super) fn setup<G: Game>(players: Option<usize>, random: &mut Random) -> Option<Setup<G>> {
    let counts = G::INFO.min_players as u32..=G::INFO.max_players as u32;
    let mut count = || players.unwrap_or_else(|| random.random_range(counts.clone()) as usize);
    // A game may refuse some counts within its range.
    (0..100).map(|_| count()).find_map(|count| Setup::new(count, G::suggested_options(count)).ok())
}

/// Keeps the first step, the last, and a sample of the rest.
pub(super) fn thin_out<S>(steps: &mut Vec<S>, random: &mut Random) {
    while steps.len() > WIDEST {
        let last = steps.len() - 1;
        steps.swap(random.random_range(1..last as u32) as usize, last - 1);
        steps.swap_remove(last - 1);
    }
}

/// One choice: its position, and the worths of that and of the best choice.
struct Choice {
    example: Example,
    banked: Worths,
    chosen: Worths,
    best: Worths,
}

pub(super) fn play<G: Game>(
    vocabulary: &Vocabulary,
    round: &Round<'_>,
    random: &mut Random,
) -> Vec<Example> {
    let Some(setup) = setup::<G>(round.players, random) else { return Vec::new() };
    let (players, decisions) = (setup.players(), vocabulary.survey.decisions);
    let mut state = G::start(&setup, &mut Silent(random));
    let mut learner = Judge::new(vocabulary, round.weights);
    let mut rival = round.rivals.map(|rivals| Judge::new(vocabulary, rivals));
    let own = Seat::new(random.random_range(0..players as u32) as usize);
    let mut choices: Vec<Vec<Choice>> = Seat::each(players).map(|_| Vec::new()).collect();
    let (wildness, mut steps) = ((WILD_STEPS.0 / decisions).min(WILD_STEPS.1), Vec::new());

    for _ in 0..LONGEST_GAME {
        let Some(seat) = list_steps(&state, &mut steps).filter(|_| !steps.is_empty()) else {
            break;
        };
        let (judge, learns) = match &mut rival {
            Some(rival) if seat != own => (rival, false),
            _ => (&mut learner, true),
        };
        thin_out(&mut steps, random);
        let world = G::sample(&state.view(Some(seat)), random);
        let noise = match learns {
            false => 0.0,
            true if random.random::<f32>() < wildness => 1e3,
            true => 0.02 + 0.06 * round.left,
        };
        let (mut best, mut chosen) = ([f32::MIN; Seat::MAX], (steps[0], f32::MIN));
        for &step in steps.iter().filter(|_| steps.len() > 1) {
            let worths = judge.judge(&world, seat, step, random).worths;
            let (a, b): (f32, f32) = random.random();
            let appeal = worths[seat] + noise * a * a * (1.0 + 3.0 * b * b * b);
            best = if worths[seat] > best[seat] { worths } else { best };
            chosen = if appeal > chosen.1 { (step, appeal) } else { chosen };
        }
        if learns {
            let worths = judge.judge(&world, seat, chosen.0, random).worths;
            choices[seat.index()].push(Choice {
                example: Example::new(judge.position(), Target::Each(Box::default())),
                banked: judge.banked,
                chosen: worths,
                best: if steps.len() > 1 { best } else { worths },
            });
        }
        state.apply(seat, chosen.0, &mut Silent(random));
    }

    // TD(λ): each position learns from the seat's next best choice, plus a fading share of the
    // surprises that came later. What exploring gave away is thereby not held against it.
    let lambda = match vocabulary.survey.is_long() {
        true => LONG_LAMBDA,
        false => 1.0 - 1.0 / (1.0 + decisions / players as f32).sqrt(),
    };
    let (unit, mut examples) = (learner.unit(&state), Vec::new());
    let outputs = if vocabulary.survey.hides { 1 } else { players };
    for (seat, choices) in Seat::each(players).zip(choices) {
        let mut target = learner.standing(&state);
        for Choice { mut example, banked, chosen, best } in choices.into_iter().rev() {
            let seats = (0..outputs).map(|places| seat.left(places, players));
            example.target =
                Target::Each(seats.map(|at| (target[at] - banked[at]) / unit).collect());
            examples.push(example);
            target = std::array::from_fn(|at| best[at] + lambda * (target[at] - chosen[at]));
        }
    }
    examples
}
