//! The conformance kit's checks on hidden information.
//!
//! It holds a game's accounts of what it hides against each other: the views, the samples, the
//! events' audiences, and [`Game::secrets`] if it states them.

use std::fmt::Debug;

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Promise;
use super::trial::{Checked, ensure};
use crate::bots::{RandomBot, Stop, pick, whole_move};
use crate::matches::{OnMismatch, Recorder};
use crate::{Game, Random, Record, Seat, Setup, Shuffles};

/// A secret that is the same in this many samples is taken to be known.
const SECRET_SAMPLES: usize = 1_000;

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
    let onlooker = state.view(None);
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
        ensure!(
            viewer.is_none() || sample.view(None) == onlooker,
            Secrecy,
            "An onlooker's view holds what {} does not know, and an onlooker may know only what every seat knows. It is {onlooker:?}, but for all that seat can tell it might be {:?}",
            who(),
            sample.view(None)
        );
        check_stated(state, viewer, random)?;
        // At the end every score is shown, whether or not the view can account for it.
        let shown = |&seat: &Seat| {
            !state.deciding().is_empty() && (state.scores_are_open() || viewer == Some(seat))
        };
        for seat in Seat::each(state.players()).filter(shown) {
            ensure!(
                sample.score(seat) == state.score(seat),
                Secrecy,
                "The score of seat {seat} is shown to {}, whose view does not decide it. See Game::scores_are_open",
                who()
            );
        }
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

/// Each secret that the game states must be otherwise in some sample.
fn check_stated<G: Game>(state: &G, viewer: Option<Seat>, random: &mut Random) -> Checked {
    let mut fixed = state.secrets(viewer);
    for _ in 0..SECRET_SAMPLES {
        if fixed.is_empty() {
            break;
        }
        let sampled = G::sample(&state.view(viewer), random).secrets(viewer);
        fixed.retain(|secret| sampled.contains(secret));
    }
    fixed.first().map_or(Ok(()), |(name, value)| {
        let detail = format!(
            "Game::secrets hides {name} from {}, but every sample of that view has it as {value}",
            who(viewer)
        );
        Err((Promise::Secrecy, detail))
    })
}

fn take<G: Game>(mut state: G, seat: Seat, step: G::Step) -> (G, Recorder<G::Event>) {
    let mut recorder = Recorder::scratch();
    state.apply(seat, step, &mut recorder);
    (state, recorder)
}

/// Two courses of play that leave a viewer the same view must have told it the same, in any order.
fn check_told<E: PartialEq + Debug>(events: &[E], others: &[E], viewer: Option<Seat>) -> Checked {
    for event in events {
        ensure!(
            others.contains(event),
            Secrecy,
            "{} is told {event:?}, which its view does not hold",
            who(viewer)
        );
    }
    Ok(())
}

/// Two courses of play that a seat cannot tell apart must have told an onlooker the same.
fn check_overheard<E: PartialEq + Debug>(
    courses: [&Recorder<E>; 2],
    seat: Option<Seat>,
) -> Checked {
    if heard(courses[0], seat) != heard(courses[1], seat) {
        return Ok(());
    }
    let others = heard(courses[1], None);
    for event in heard(courses[0], None) {
        ensure!(
            others.contains(&event),
            Secrecy,
            "An onlooker is told {event:?}, which {} does not know. Audience::Among leaves onlookers out",
            who(seat)
        );
    }
    Ok(())
}

/// While several seats decide, takes the step and another in its place. A view may tell the two
/// apart only if the events do, and the other way round.
pub(super) fn check_sealed<G: Game>(
    state: &G,
    seat: Seat,
    step: G::Step,
    random: &mut Random,
) -> Checked {
    if state.deciding().len() < 2 {
        return Ok(());
    }
    let mut steps = Vec::new();
    state.steps(seat, &mut steps);
    let instead = pick(&steps, random);
    let [(real, told), (other, other_told)] =
        [step, instead].map(|step| take(state.clone(), seat, step));
    if real.deciding() != other.deciding() {
        return Ok(());
    }
    for viewer in viewers(state).into_iter().filter(|&viewer| viewer != Some(seat)) {
        let (events, other_events) = (heard(&told, viewer), heard(&other_told, viewer));
        if real.view(viewer) == other.view(viewer) {
            check_told(&events, &other_events, viewer)?;
            check_overheard([&told, &other_told], viewer)?;
        } else {
            ensure!(
                events != other_events,
                Secrecy,
                "The view of {} shows whether the sealed choice of seat {seat} is {step:?} or {instead:?}",
                who(viewer)
            );
        }
    }
    Ok(())
}

/// While several seats decide, makes the whole move and another in its place. If a view cannot tell
/// the two apart, neither may the events.
pub(super) fn check_sealed_move<G: Game>(
    state: &G,
    seat: Seat,
    steps: &[G::Step],
    random: &mut Random,
) -> Checked {
    if state.deciding().len() < 2 {
        return Ok(());
    }
    let Ok(instead) = whole_move(state, seat, &mut RandomBot, random, &Stop::default()) else {
        return Ok(());
    };
    let [(real, told), (other, other_told)] = [steps, &instead].map(|steps| {
        let mut state = state.clone();
        let mut recorder = Recorder::scratch();
        for &step in steps {
            state.apply(seat, step, &mut recorder);
        }
        (state, recorder)
    });
    for viewer in viewers(state).into_iter().filter(|&viewer| viewer != Some(seat)) {
        if real.view(viewer) == other.view(viewer) {
            check_told(&heard(&told, viewer), &heard(&other_told, viewer), viewer)?;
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
    let (real, told) = take(state.clone(), seat, step);
    for viewer in viewers(state) {
        let sample = G::sample(&state.view(viewer), random);
        if sample.check(seat, step).is_err() {
            continue;
        }
        let (other, other_told) = take(sample, seat, step);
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
            check_told(&events, &other_events, viewer)?;
            check_overheard([&told, &other_told], viewer)?;
        }
    }
    Ok(())
}

/// The outcomes with two cards of one exchanged, or with one die turned, and that change in words.
fn vary(shuffles: &Shuffles, random: &mut Random) -> Option<(Shuffles, String)> {
    // The pile first, so that a hundred rolls do not crowd out the one deal.
    let (pile, outcomes) = shuffles.iter().choose(random)?;
    let turn = (0..outcomes.len()).choose(random)?;
    let mut words: Vec<String> = outcomes[turn].split(' ').map(str::to_owned).collect();
    let (a, b) = (random.random_range(0..words.len()), random.random_range(0..words.len()));
    let change = match words[a].parse::<u8>() {
        // If it is a numbered card the outcome no longer fits, and the seed deals it as before.
        Ok(face) if words[a] == words[b] => {
            words[a] = if face > 1 { face - 1 } else { 2 }.to_string();
            format!("Turning die {} of \"{pile}\"", a + 1)
        }
        _ => {
            words.swap(a, b);
            format!("Exchanging cards {} and {} of \"{pile}\"", a + 1, b + 1)
        }
    };
    let mut changed = shuffles.clone();
    changed.get_mut(pile)?[turn] = words.join(" ");
    Some((changed, change))
}

/// Replays the game with one outcome of chance varied. For as long as a viewer is told the same in
/// both games, its view must be the same; and where they part, it is told only what its view holds.
pub(super) fn check_other_deals<G: Game>(
    setup: &Setup<G>,
    record: &Record,
    taken: &[(Seat, G::Step)],
    random: &mut Random,
) -> Checked {
    for (changed, change) in std::iter::from_fn(|| vary(&record.shuffles, random)).take(16) {
        let mut dealers = [record.shuffles.clone(), changed]
            .map(|listed| Recorder::new(record.seed, listed, OnMismatch::Ignore));
        let mut states = dealers.each_mut().map(|dealer| G::start(setup, dealer));
        let mut unaware = viewers(&states[0]);
        let mut steps = taken.iter();
        let (mut parted, mut outcomes) = (false, 0);
        loop {
            if !parted && states[0] != states[1] {
                parted = true;
                for &viewer in &unaware {
                    if states[0].view(viewer) == states[1].view(viewer) {
                        check_told(
                            &heard(&dealers[0], viewer),
                            &heard(&dealers[1], viewer),
                            viewer,
                        )?;
                        check_overheard(dealers.each_ref(), viewer)?;
                    }
                }
            }
            // A view may forget what it was told, so later steps are held to it only for stated secrets.
            let is_fresh = std::mem::replace(&mut outcomes, dealers[0].outcomes.len()) != outcomes;
            for &viewer in unaware.iter().filter(|_| !is_fresh) {
                if states[0].secrets(viewer) != states[1].secrets(viewer)
                    && states[0].view(viewer) == states[1].view(viewer)
                {
                    check_told(&heard(&dealers[0], viewer), &heard(&dealers[1], viewer), viewer)?;
                }
            }
            unaware.retain(|&viewer| heard(&dealers[0], viewer) == heard(&dealers[1], viewer));
            for &viewer in &unaware {
                ensure!(
                    states[0].view(viewer) == states[1].view(viewer),
                    Secrecy,
                    "{change} changes the view of {}, who is told nothing of it. Hide it, or tell it in an event",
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
