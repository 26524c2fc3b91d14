//! The frame of a tiny game, in which the seats pick numbers in turn and are scored at the end.

use std::fmt::Debug;
use std::marker::PhantomData;

use parlour_framework::bots::{BotKind, Stop};
use parlour_framework::rand::RngExt;
use parlour_framework::*;

pub trait Rules: Clone + PartialEq + Debug + Send + Sync + 'static {
    const INFO: Info;
    /// Whether each round's picks are made at once.
    const SEALED: bool = false;

    /// How many numbers, from 0, there are to pick from. None ends the game.
    fn choices(picks: &[u16]) -> u16;

    fn score(game: &Picks<Self>, seat: Seat) -> i32;

    fn is_lost(_picks: &[u16]) -> bool {
        false
    }
}

/// In a view, a sealed pick of another seat is [`HIDDEN`].
#[derive(Clone, Debug, PartialEq)]
pub struct Picks<R> {
    pub picks: Vec<u16>,
    pub rules_version: u32,
    players: usize,
    rules: PhantomData<R>,
}

const HIDDEN: u16 = u16::MAX;

#[derive(Debug, thiserror::Error)]
#[error("That cannot be picked")]
pub struct Refusal;

impl<R: Rules> Game for Picks<R> {
    type Options = ();
    type Step = u16;
    type View = Self;
    type Event = Vec<u16>;
    type Refusal = Refusal;

    const INFO: Info = R::INFO;

    fn start(setup: &Setup<Self>, _: &mut impl Dealer<Vec<u16>>) -> Self {
        let (players, rules_version) = (setup.players(), setup.rules_version());
        Self { picks: Vec::new(), rules_version, players, rules: PhantomData }
    }

    fn players(&self) -> usize {
        self.players
    }

    fn deciding(&self) -> Seats {
        let waiting = Seat::each(self.players).skip(self.picks.len() % self.players);
        let at_once = if R::SEALED { self.players } else { 1 };
        waiting.take(at_once).filter(|_| R::choices(&self.picks) > 0).collect()
    }

    fn steps(&self, _: Seat, steps: &mut Vec<u16>) {
        steps.extend(0..R::choices(&self.picks));
    }

    fn check(&self, _: Seat, pick: u16) -> Result<(), Refusal> {
        if pick < R::choices(&self.picks) { Ok(()) } else { Err(Refusal) }
    }

    fn apply(&mut self, _: Seat, pick: u16, dealer: &mut impl Dealer<Vec<u16>>) -> Progress {
        self.picks.push(pick);
        if self.deciding().is_empty() {
            dealer.announce(self.picks.clone());
        }
        Progress::Moved
    }

    fn view(&self, viewer: Option<Seat>) -> Self {
        let mut view = self.clone();
        let round = self.picks.len() - self.picks.len() % self.players;
        for (seat, pick) in Seat::each(self.players).zip(&mut view.picks[round..]) {
            if R::SEALED && viewer != Some(seat) {
                *pick = HIDDEN;
            }
        }
        view
    }

    fn sample(view: &Self, random: &mut Random) -> Self {
        let mut game = view.clone();
        for pick in game.picks.iter_mut().filter(|pick| **pick == HIDDEN) {
            *pick = random.random_range(0..R::choices(&view.picks));
        }
        game
    }

    fn score(&self, seat: Seat) -> i32 {
        if self.deciding().is_empty() { R::score(self, seat) } else { 0 }
    }

    fn is_lost(&self) -> bool {
        R::is_lost(&self.picks)
    }

    fn audit(&self) -> Result<(), String> {
        Ok(())
    }

    fn write_move(&self, steps: &[u16]) -> String {
        format!("pick {}", steps[0])
    }

    fn read_move(&self, _: Seat, line: &mut Line) -> Result<Vec<u16>, MoveError> {
        Ok(vec![line.number("a number")?])
    }

    fn prompt(_: &Self) -> String {
        "Pick a number".into()
    }

    fn label(_: &Self, pick: u16) -> String {
        pick.to_string()
    }

    fn describe(view: &Self, _: &Names) -> Vec<Panel> {
        vec![Panel::new("Picks", [format!("{:?}", view.picks)])]
    }

    fn narrate(_: &Self, picks: &Vec<u16>, _: &Names) -> String {
        format!("The picks are {picks:?}")
    }
}

pub fn setup<R: Rules>(players: usize) -> Setup<Picks<R>> {
    Setup::new(players, ()).unwrap()
}

fn dealt<R: Rules>(picks: &[u16], seed: u64) -> Match<Picks<R>> {
    let mut game = Match::new(setup(R::INFO.min_players), seed);
    for &pick in picks {
        game.play(pick).unwrap();
    }
    game
}

/// The game for the fewest players after these picks.
pub fn played<R: Rules>(picks: &[u16]) -> Match<Picks<R>> {
    dealt(picks, 0)
}

/// What the `medium` bot picks after these picks.
pub fn bots_pick<R: Rules>(picks: &[u16], seed: u64) -> u16 {
    let line = dealt::<R>(picks, seed).think(BotKind::Medium).unwrap()(&Stop::default()).unwrap();
    line["pick ".len()..].parse().unwrap()
}
