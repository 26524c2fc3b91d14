//! Hints before a move and judgement after it, from a game's [`Advisor`](crate::bots::Advisor).
//! Both go only by what the mover could know.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use crate::bots::{Appraisal, Decision, Stop};
use crate::dealer::stream;
use crate::matches::{Misfit, Recorder};
use crate::{AnyMatch, Game, Seat, Shuffles};

/// A move worth considering.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move in record notation.
    pub notation: String,
    /// The lead that it is expected to end in, over the mean of the others, in the game's points.
    pub worth: f32,
    /// What it does, in a few words each. Nothing that it would reveal is among them.
    pub effects: Vec<String>,
}

/// How good one move was. It serialises as an entry of the `review` command's JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The move, counted from 1.
    #[serde(rename = "move")]
    pub move_number: usize,
    /// Who made it.
    #[serde(serialize_with = "seat_number")]
    pub seat: Seat,
    /// What was played, in record notation.
    pub played: String,
    /// The best move found, which is `played` if that lost nothing.
    pub best: String,
    /// How many points worse than `best` it is thought to be. Never negative.
    pub loss: f64,
    /// The mover's expected final lead over the mean of the others, after the move.
    pub prospects: f64,
    /// What the played move did.
    #[serde(skip)]
    pub played_effects: Vec<String>,
    /// What the best move would have done.
    #[serde(skip)]
    pub best_effects: Vec<String>,
}

fn seat_number<S: serde::Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u64(seat.index() as u64 + 1)
}

/// The advisor's findings, best first, and among them the move that was played.
type Findings = (Vec<Hint>, Option<Hint>);

/// Asks the advisor, with or without the move that was played.
type Appraise = dyn Fn(bool, &Stop) -> Findings + Send + Sync;

/// One decision in a match of any game, ready to be thought about on any thread. The same decision
/// always gets the same answers.
#[derive(Clone)]
pub struct Position {
    move_number: usize,
    seat: Seat,
    appraise: Arc<Appraise>,
}

impl Position {
    pub(crate) fn new<G: Game>(
        state: &G,
        move_number: usize,
        played: Option<Vec<G::Step>>,
        names: Vec<String>,
    ) -> Option<Self> {
        let seat = state.deciding().first()?;
        let view = state.view(Some(seat));
        let appraise = move |judging: bool, stop: &Stop| {
            let mut random = stream(0, move_number as u64);
            let state = G::sample(&view, &mut random);
            let mut steps = Vec::new();
            state.steps(seat, &mut steps);
            let played = played.as_deref().filter(|_| judging);
            let mut found = G::advisor().appraise(
                &Decision::new(&state, seat, &steps, stop),
                played,
                &mut random,
            );
            found.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            let hint = |appraisal: &Appraisal<G::Step>| Hint {
                notation: state.write_move(&appraisal.steps),
                worth: appraisal.worth,
                effects: effects(&state, seat, &appraisal.steps, &names),
            };
            let played = played.map(|steps| state.write_move(steps));
            let played = found.iter().find(|found| Some(state.write_move(&found.steps)) == played);
            (found.iter().take(3).map(hint).collect(), played.map(hint))
        };
        Some(Self { move_number, seat, appraise: Arc::new(appraise) })
    }

    /// The three best moves, or all if there are fewer, best first. `None` if stopped.
    pub fn hints(&self, stop: &Stop) -> Option<Vec<Hint>> {
        let (hints, _) = (self.appraise)(false, stop);
        (!stop.is_requested()).then_some(hints)
    }

    /// Judges the move that was made here. `None` if stopped, or if none has been made.
    pub fn judge(&self, stop: &Stop) -> Option<Verdict> {
        let (hints, played) = (self.appraise)(true, stop);
        let played = played.filter(|_| !stop.is_requested())?;
        let tenths = |points: f32| (f64::from(points) * 10.0).round() / 10.0;
        let best = hints.into_iter().next().filter(|best| tenths(best.worth - played.worth) > 0.0);
        let best = best.unwrap_or_else(|| played.clone());
        Some(Verdict {
            move_number: self.move_number,
            seat: self.seat,
            loss: tenths(best.worth - played.worth),
            prospects: tenths(played.worth),
            played: played.notation,
            played_effects: played.effects,
            best: best.notation,
            best_effects: best.effects,
        })
    }
}

/// The move's effects, up to its confirmation or the point where it reveals something.
fn effects<G: Game>(state: &G, seat: Seat, steps: &[G::Step], names: &[String]) -> Vec<String> {
    let tell = |state: &G, seed: u64| {
        let mut state = state.clone();
        let mut recorder = Recorder::new(seed, Shuffles::new(), Misfit::Ignore);
        for &step in steps.iter().filter(|&&step| !G::is_confirmation(step)) {
            state.apply(seat, step, &mut recorder);
        }
        let heard =
            recorder.events.into_iter().filter(|(audience, _)| audience.includes(Some(seat)));
        heard.map(|(_, event)| event).collect::<Vec<_>>()
    };
    // What happens alike in many sampled worlds does not rest on a secret.
    let view = state.view(Some(seat));
    let mut certain = tell(state, 0);
    for world in 1..=16 {
        let other = tell(&G::sample(&view, &mut stream(1, world)), world);
        certain.truncate(certain.iter().zip(&other).take_while(|(a, b)| a == b).count());
    }
    let mut effects = G::effects(&view, seat, &certain, names);
    effects.retain(|effect| !effect.is_empty());
    effects
}

/// The moves of a match, ready to be judged on any thread.
#[derive(Clone)]
pub struct Review(Vec<Position>);

impl Review {
    /// A review of every complete move.
    pub fn of(game: &dyn AnyMatch) -> Self {
        Self((0..game.move_count()).filter_map(|moves| game.position(moves)).collect())
    }

    /// Judges the moves on every core, roughly in order, calling `judged` as each verdict comes.
    /// Returns them in order: all of them, unless stopped.
    pub fn run(&self, stop: &Stop, judged: &(dyn Fn(&Verdict) + Sync)) -> Vec<Verdict> {
        let wanted = self.0.iter().take_while(|_| !stop.is_requested()).par_bridge();
        let mut verdicts: Vec<Verdict> = wanted
            .filter_map(|position| position.judge(stop))
            .inspect(|verdict| judged(verdict))
            .collect();
        verdicts.sort_by_key(|verdict| verdict.move_number);
        verdicts
    }
}
