//! The conformance kit's checks on hidden information.
//!
//! The kit cannot know what a game means to hide. It holds a game's three accounts of that against
//! each other: the views, the samples, and the events' audiences.

use rand::RngExt;

use super::Promise;
use super::trial::{Checked, ensure};
use crate::bots::pick;
use crate::matches::{Misfit, Recorder};
use crate::{Game, Random, Record, Seat, Setup, Shuffles};

/// Every seat, and an onlooker.
pub(super) fn viewers<G: Game>(state: &G) -> Vec<Option<Seat>> {
    Seat::each(state.players()).map(Some).chain([None]).collect()
}

fn who(viewer: Option<Seat>) -> String {
    viewer.map_or("an onlooker".into(), |seat| format!("seat {seat}"))
}

fn heard<E>(recorder: &Recorder<E>, viewer: Option<Seat>) -> Vec<&E> {
    let told = recorder.events.iter().filter(|(audience, _)| audience.includes(viewer));
    told.map(|(_, event)| event).collect()
}

/// What the samples of one game have shown.
#[derive(Default)]
pub(super) struct Variety {
    /// How often a sample was not the true state, so that the view must hide something.
    hidden: usize,
    differed: bool,
}

impl Variety {
    pub fn check(&self) -> Checked {
        ensure!(
            self.differed || self.hidden < 8,
            Sampling,
            "The view hides something, but its samples are all alike"
        );
        Ok(())
    }
}

pub(super) fn check_samples<G: Game>(
    state: &G,
    variety: &mut Variety,
    random: &mut Random,
) -> Checked {
    for viewer in viewers(state) {
        let view = state.view(viewer);
        let sample = G::sample(&view, random);
        let who = || who(viewer);
        ensure!(
            sample.view(viewer) == view,
            Sampling,
            "The view of {} is {view:?}, but its sample's is {:?}",
            who(),
            sample.view(viewer)
        );
        sample
            .audit()
            .map_err(|loss| (Promise::Sampling, format!("In a sample for {}: {loss}", who())))?;
        ensure!(
            sample.deciding() == state.deciding(),
            Sampling,
            "In a sample for {} other seats decide",
            who()
        );
        if let Some(seat) = viewer.filter(|&seat| state.deciding().contains(seat)) {
            let (mut real, mut sampled) = (Vec::new(), Vec::new());
            state.steps(seat, &mut real);
            sample.steps(seat, &mut sampled);
            ensure!(
                real == sampled,
                Secrecy,
                "The steps of seat {seat} depend on more than its view"
            );
        }
        if sample != *state {
            variety.hidden += 1;
            variety.differed =
                variety.differed || (0..8).any(|_| G::sample(&view, random) != sample);
        }
    }
    Ok(())
}

/// Takes the step in the true state and in one that differs only in what a viewer cannot see.
pub(super) fn check_step<G: Game>(
    state: &G,
    seat: Seat,
    step: G::Step,
    random: &mut Random,
) -> Checked {
    let take = |mut state: G| {
        let mut recorder = Recorder::new(0, Shuffles::new(), Misfit::Ignore);
        state.apply(seat, step, &mut recorder);
        (state, recorder)
    };
    let (real, told) = take(state.clone());
    for viewer in viewers(state) {
        let sample = G::sample(&state.view(viewer), random);
        if sample.check(seat, step).is_err() {
            continue;
        }
        let (other, other_told) = take(sample);
        let same_view = real.view(viewer) == other.view(viewer);
        let (events, other_events) = (heard(&told, viewer), heard(&other_told, viewer));
        if viewer == Some(seat) && !told.revealed && real.deciding().first() == Some(seat) {
            ensure!(
                same_view && events == other_events,
                Undo,
                "{step:?} shows seat {seat} something new without Dealer::reveal"
            );
        }
        // A view may forget the order of things, and all that a shuffle has swept away.
        if same_view && told.outcomes.is_empty() && !real.deciding().is_empty() {
            let leak = events.iter().find(|event| !other_events.contains(event));
            ensure!(
                leak.is_none(),
                Secrecy,
                "{} is told {leak:?}, which its view does not hold",
                who(viewer)
            );
        }
    }
    Ok(())
}

/// Replays the game with two cards of a shuffle exchanged. For as long as a viewer is told the same
/// in both games, its view must be the same.
pub(super) fn check_other_deals<G: Game>(
    setup: &Setup<G>,
    record: &Record,
    taken: &[(Seat, G::Step)],
    random: &mut Random,
) -> Checked {
    let outcomes = record
        .shuffles
        .iter()
        .flat_map(|(pile, outcomes)| (0..outcomes.len()).map(move |turn| (pile, turn)));
    let outcomes: Vec<(&String, usize)> = outcomes.collect();
    let attempts = if outcomes.is_empty() { 0 } else { 16 };
    for _ in 0..attempts {
        let (pile, turn) = pick(&outcomes, random);
        let mut words: Vec<&str> = record.shuffles[pile][turn].split(' ').collect();
        let (a, b) = (random.random_range(0..words.len()), random.random_range(0..words.len()));
        words.swap(a, b);
        let mut changed = record.shuffles.clone();
        changed.entry(pile.clone()).or_default()[turn] = words.join(" ");

        let mut dealers = [record.shuffles.clone(), changed]
            .map(|listed| Recorder::new(record.seed, listed, Misfit::Ignore));
        let mut states = dealers.each_mut().map(|dealer| G::start(setup, dealer));
        let mut unaware = viewers(&states[0]);
        let mut steps = taken.iter();
        loop {
            unaware.retain(|&viewer| heard(&dealers[0], viewer) == heard(&dealers[1], viewer));
            for &viewer in &unaware {
                ensure!(
                    states[0].view(viewer) == states[1].view(viewer),
                    Secrecy,
                    "Exchanging cards {} and {} of \"{pile}\" changes the view of {}, who is told nothing of it. Hide it, or tell it in an event",
                    a + 1,
                    b + 1,
                    who(viewer)
                );
            }
            let legal = |&&(seat, step): &&(Seat, G::Step)| {
                states[1].deciding().contains(seat) && states[1].check(seat, step).is_ok()
            };
            let Some(&(seat, step)) = steps.next().filter(legal).filter(|_| !unaware.is_empty())
            else {
                break;
            };
            for (state, dealer) in states.iter_mut().zip(&mut dealers) {
                dealer.events.clear();
                state.apply(seat, step, dealer);
            }
        }
    }
    Ok(())
}
