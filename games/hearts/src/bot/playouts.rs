//! The stronger bots. Each tries its steps in the same sampled deals, played out to the last trick,
//! and drops the worse half of them after each round.

use parlour_framework::bots::{Bot, BotError, Decision};
use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::rand::{RngExt, SeedableRng};
use parlour_framework::{Game, Random, Seat, Silent};

use super::{Variant, moon, thumb};
use crate::{Hearts, Step, points};

/// What winning the game is worth, in thirds of a point.
const WIN: i32 = 30;
/// What a rival's moon costs beyond its score, in the same unit.
const DREAD: i32 = 40;
/// The points that the bot can gather before others stand in the way of its moon.
const NOTICED: i32 = 4;
/// Whoever goes for the moon has better cards than most: the best of this many samples.
const SHOOTERS_DEALS: usize = 3;
/// The work charged for sampling a deal.
const SAMPLING: usize = 10;

pub struct Playouts {
    /// About how many cards it plays out for one decision.
    pub work: usize,
}

/// A step, and what it has come to so far.
struct Trial {
    step: Step,
    /// Whether the bot goes on for the moon.
    shoots: bool,
    total: i64,
}

/// What a deal came to for one seat, in thirds of a point.
pub struct Outcome {
    /// Over the mean of the others.
    pub lead: i32,
    /// That, with the hope of winning and the dread of a rival's moon.
    worth: i32,
}

/// One guess at all that is hidden.
pub struct World {
    state: Hearts,
    /// The rival who is going for the moon.
    shooter: Option<Seat>,
    luck: u64,
}

impl<G: Variant> Bot<G> for Playouts {
    fn plan(
        &mut self,
        decision: &Decision<'_, G>,
        random: &mut Random,
        plan: &mut Vec<Step>,
    ) -> Result<(), BotError> {
        let view = decision.view();
        let sample = |random: &mut Random| G::sample(&view, random).plain().clone();
        let step = self.choose(
            decision.seat(),
            decision.steps(),
            &sample,
            &|| decision.is_interrupted(),
            random,
        );
        plan.push(step);
        Ok(())
    }
}

type Sampler<'a> = &'a dyn Fn(&mut Random) -> Hearts;

impl Playouts {
    pub fn choose(
        &self,
        me: Seat,
        steps: &[Step],
        sample: Sampler<'_>,
        is_interrupted: &dyn Fn() -> bool,
        random: &mut Random,
    ) -> Step {
        if let [only] = steps {
            return *only;
        }
        let table = sample(random).table;
        let trials =
            |&shoots: &bool| steps.iter().map(move |&step| Trial { step, shoots, total: 0 });
        let mut trials: Vec<Trial> = moon::plans(&table, me).iter().flat_map(trials).collect();
        let rounds = trials.len().next_power_of_two().ilog2() as usize;
        let (length, mut buffer) = (52 - table.gone().len(), Vec::new());
        for _ in 0..rounds {
            let worlds = self.work / rounds / (trials.len() * length + SAMPLING);
            for _ in (0..worlds.max(1)).take_while(|_| !is_interrupted()) {
                let world = World::guess(me, sample, random);
                for trial in &mut trials {
                    let outcome = world.play_out(me, &[trial.step], trial.shoots, &mut buffer);
                    trial.total += i64::from(outcome.worth);
                }
            }
            trials.sort_by_key(|trial| -trial.total);
            trials.truncate(trials.len().div_ceil(2));
        }
        trials[0].step
    }
}

impl World {
    pub fn guess(me: Seat, sample: Sampler<'_>, random: &mut Random) -> Self {
        let mut state = sample(random);
        let odds: [f32; 4] = std::array::from_fn(|at| moon::odds(&state, me, Seat::new(at)));
        let mut lot = random.random::<f32>() * (1.0 + odds.iter().sum::<f32>());
        let shooter = Seat::each(4).find(|&seat| {
            lot -= odds[seat];
            lot < 0.0
        });
        if let Some(shooter) = shooter {
            for other in (1..SHOOTERS_DEALS).map(|_| sample(random)) {
                if moon::strength(other.hands[shooter]) > moon::strength(state.hands[shooter]) {
                    state = other;
                }
            }
        }
        Self { state, shooter, luck: random.random() }
    }

    /// What the deal comes to for `me`, who takes the steps `first` and then goes for the moon or not.
    pub fn play_out(
        &self,
        me: Seat,
        first: &[Step],
        shoots: bool,
        steps: &mut Vec<Step>,
    ) -> Outcome {
        let (mut state, luck) = (self.state.clone(), &mut Random::seed_from_u64(self.luck));
        let (mut seat, mut first) = (me, first.iter().copied());
        loop {
            let step = first.next().unwrap_or_else(|| {
                steps.clear();
                state.steps(seat, steps);
                self.step(&state, seat, (me, shoots), steps, luck)
            });
            match step {
                // `apply` would deal again after the last card.
                Step::Play(card) => {
                    state.hands[seat].remove(card);
                    state.table.play(seat, card, state.house, &mut Silent(luck));
                }
                _ => drop(state.apply(seat, step, &mut Silent(luck))),
            }
            match state.deciding().first() {
                _ if first.len() > 0 => {}
                Some(next) if !state.hands[next].is_empty() => seat = next,
                _ => break,
            }
        }
        // These rivals duck even into a moon, and real ones do not. So half of those not yet begun fail.
        let is_begun = points(self.state.table.taken[me]) > 0;
        if points(state.table.taken[me]) == 26 && !is_begun && luck.random() {
            let heart = Cards::only(Card::new(2, Suit::Hearts));
            state.table.taken[me] -= heart;
            state.table.taken[me.left(1, 4)] |= heart;
        }
        outcome(state, me, luck)
    }

    /// What `seat` does next. Nobody but the bot is counted on to stop a rival's moon.
    fn step(
        &self,
        state: &Hearts,
        seat: Seat,
        (me, i_shoot): (Seat, bool),
        steps: &[Step],
        luck: &mut Random,
    ) -> Step {
        if let [only] = steps {
            return *only;
        }
        let is_open = |&seat: &Seat| moon::is_open(&state.table, seat);
        let (shoots, feared) = if seat == me {
            (i_shoot, self.shooter)
        } else {
            let is_noticed = i_shoot && points(state.table.taken[me]) >= NOTICED;
            (Some(seat) == self.shooter, is_noticed.then_some(me))
        };
        if shoots && is_open(&seat) {
            return moon::shoot(state, seat, steps);
        }
        let guard = feared.filter(is_open).and_then(|rival| moon::guard(state, seat, rival, steps));
        guard.unwrap_or_else(|| thumb::step(state, seat, steps, luck))
    }
}

fn outcome(mut state: Hearts, me: Seat, luck: &mut Random) -> Outcome {
    let table = &mut state.table;
    let is_shot = Seat::each(4).any(|seat| seat != me && points(table.taken[seat]) == 26);
    table.score_deal(state.house, &mut Silent(luck));
    let has_won = table.is_over() && table.scores.iter().all(|&score| score >= table.scores[me]);
    let lead = table.scores.iter().sum::<i32>() - 4 * table.scores[me];
    Outcome { lead, worth: lead + WIN * i32::from(has_won) - DREAD * i32::from(is_shot) }
}
