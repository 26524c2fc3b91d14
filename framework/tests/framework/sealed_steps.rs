//! Sealed choices of several steps that end in a confirmation, after which everyone draws.

use std::cell::Cell;

use parlour_framework::kit::{Conformance, Promise};
use parlour_framework::rand::seq::SliceRandom;
use parlour_framework::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq)]
enum Leak {
    Choice,
    Draw,
}

thread_local! {
    static LEAK: Cell<Option<Leak>> = const { Cell::new(None) };
}

/// Two seats each seal a number from 0 to 2, twice. After each round they draw a card of four.
#[derive(Clone, Debug, PartialEq)]
struct Seals {
    view: View,
    picks: [Option<u8>; 2],
    /// Seat 1 holds the first and third once they are drawn, and seat 2 the others.
    deck: [u8; 4],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct View {
    viewer: Option<Seat>,
    rounds: Vec<[u8; 2]>,
    sealed: Seats,
    pick: Option<u8>,
    hand: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Pick(u8),
    Seal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Event {
    Sealed(Seat, Option<u8>),
    Shown([u8; 2]),
    Drew(Seat, u8),
}

#[derive(Debug, thiserror::Error)]
#[error("That cannot be done now")]
struct Refusal;

impl Seals {
    fn hand(&self, seat: Seat) -> Vec<u8> {
        self.deck.into_iter().skip(seat.index()).step_by(2).take(self.view.rounds.len()).collect()
    }
}

impl Game for Seals {
    type Options = ();
    type Step = Step;
    type View = View;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("seals", "Seals", 2, 2).piles(&["deck"]);
    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn start(_: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        let mut deck = [0, 1, 2, 3];
        dealer.shuffle("deck", &mut deck);
        Self { view: View::default(), picks: [None; 2], deck }
    }

    fn players(&self) -> usize {
        2
    }

    fn deciding(&self) -> Seats {
        let is_open = |seat: &Seat| self.view.rounds.len() < 2 && !self.view.sealed.contains(*seat);
        Seat::each(2).filter(is_open).collect()
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        match self.picks[seat] {
            Some(_) => steps.push(Step::Seal),
            None => steps.extend((0..3).map(Step::Pick)),
        }
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let mut steps = Vec::new();
        self.deciding()
            .iter()
            .filter(|&own| own == seat)
            .for_each(|_| self.steps(seat, &mut steps));
        steps.contains(&step).then_some(()).ok_or(Refusal)
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        if let Step::Pick(number) = step {
            self.picks[seat] = Some(number);
            return Progress::Midway;
        }
        let overheard = self.picks[seat].filter(|_| LEAK.get() == Some(Leak::Choice));
        dealer.confide(seat, Event::Sealed(seat, self.picks[seat]), Event::Sealed(seat, overheard));
        self.view.sealed.insert(seat);
        if self.view.sealed.len() == 2 {
            let picks = std::mem::take(&mut self.picks).map(Option::unwrap_or_default);
            dealer.reveal();
            dealer.announce(Event::Shown(picks));
            self.view.rounds.push(picks);
            self.view.sealed = Seats::EMPTY;
            for seat in Seat::each(2) {
                let drew = Event::Drew(seat, self.hand(seat)[self.view.rounds.len() - 1]);
                match LEAK.get() {
                    Some(Leak::Draw) => dealer.announce(drew),
                    _ => dealer.tell(Audience::Only(seat), drew),
                }
            }
        }
        Progress::Moved
    }

    fn is_confirmation(step: Step) -> bool {
        step == Step::Seal
    }

    fn view(&self, viewer: Option<Seat>) -> View {
        let hand = viewer.map(|seat| self.hand(seat)).unwrap_or_default();
        View { viewer, pick: viewer.and_then(|seat| self.picks[seat]), hand, ..self.view.clone() }
    }

    fn sample(view: &View, random: &mut Random) -> Self {
        let pick = |seat: Seat| match view.viewer == Some(seat) {
            true => view.pick,
            false => view.sealed.contains(seat).then(|| bots::pick(&[0, 1, 2], random)),
        };
        let picks = [0, 1].map(Seat::new).map(pick);
        let public = View { rounds: view.rounds.clone(), sealed: view.sealed, ..View::default() };
        let mut state = Self { view: public, picks, deck: [0, 1, 2, 3] };
        loop {
            state.deck.shuffle(random);
            if view.viewer.is_none_or(|seat| state.hand(seat) == view.hand) {
                return state;
            }
        }
    }

    fn secrets(&self, viewer: Option<Seat>) -> Vec<(String, String)> {
        let rivals =
            Seat::each(2).filter(|&seat| Some(seat) != viewer && self.view.rounds.len() == 1);
        rivals.map(|seat| (format!("hand {seat}"), format!("{:?}", self.hand(seat)))).collect()
    }

    fn score(&self, seat: Seat) -> i32 {
        self.view.rounds.iter().map(|picks| i32::from(picks[seat])).sum()
    }

    fn audit(&self) -> Result<(), String> {
        kit::ensure(self.deck.iter().sum::<u8>() == 6, || "A card is lost")
    }

    fn write_move(&self, steps: &[Step]) -> String {
        let Step::Pick(number) = steps[0] else { unreachable!() };
        format!("seal {number}")
    }

    fn read_move(&self, _: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        Ok(vec![Step::Pick(line.number("a number")?)])
    }

    fn prompt(_: &View) -> String {
        "Seal a number".into()
    }

    fn label(_: &View, step: Step) -> String {
        format!("{step:?}")
    }

    fn describe(view: &View, _: &Names) -> Vec<Panel> {
        vec![Panel::new("View", [format!("{view:?}")])]
    }

    fn narrate(_: &View, event: &Event, _: &Names) -> String {
        format!("{event:?}")
    }
}

#[test]
fn any_seat_can_seal_first_and_leave_its_confirmation_out() {
    kit::conformance::<Seals>();
}

#[test]
fn a_choice_or_a_draw_that_is_told_to_all_is_found() {
    for (leak, event) in [(Leak::Choice, "Sealed"), (Leak::Draw, "Drew")] {
        LEAK.set(Some(leak));
        let failure = Conformance::new(10).run::<Seals>().unwrap_err();
        assert_eq!(failure.promise, Promise::Secrecy);
        assert!(failure.to_string().contains(&format!("is told {event}")), "{failure}");
    }
}
