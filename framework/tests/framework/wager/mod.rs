//! Wager, a toy game that is honest until a [`Flaw`] is inflicted on it.
//!
//! Each player is dealt three of the cards 1 to 12, and rolls a secret die, their charm. All seal a
//! card at once and score it. In a turn a player may first `rest` for a point, `roll` for a die less
//! 3, or `draw`. Then they `lay` a card, to bank its value or to spoil the next player's score by half
//! of it, and on confirming draw up to three. An empty deck is made anew from the discards. At the
//! end each scores their charm.

mod flaw;
mod game;
mod view;

use parlour_framework::{Bits, Kind, Match, Pile, Record, Seat, kinds};
use serde::{Deserialize, Serialize};

pub use flaw::Flaw;

kinds! {
    pub enum Card {
        One = "1", Two = "2", Three = "3", Four = "4", Five = "5", Six = "6",
        Seven = "7", Eight = "8", Nine = "9", Ten = "10", Eleven = "11", Twelve = "12",
    }
}

parlour_framework::serde_as_word!(Card);

impl Card {
    fn value(self) -> i32 {
        self.index() as i32 + 1
    }
}

pub type Cards = Bits<Card>;

/// What decides the result: the play, or for tests of statistics nothing or the seat alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prize {
    Points,
    Level,
    Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub rounds: usize,
    pub prize: Prize,
    pub screens: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { rounds: 4, prize: Prize::Points, screens: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Seal(Card),
    Rest,
    Roll,
    Draw,
    Lay(Card),
    Bank,
    Spoil,
    EndTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Seal,
    Turn { fresh: bool },
    Laid(Card),
    Confirm,
    Over,
}

/// What is `None` is hidden from the hearer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Drew(Seat, Option<Card>),
    Charm(Seat, #[serde(default, skip_serializing_if = "flaw::charm_is_not_sent")] Option<u8>),
    Sealed(Seat, Option<Card>),
    Showed(Seat, Card),
    Scored(Seat, i32),
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not possible now{cited}", cited = flaw::citation())]
pub struct Refusal(Step);

/// What everyone can see.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    options: Options,
    players: usize,
    turns: usize,
    stage: Stage,
    discards: Cards,
    #[serde(default, skip_serializing_if = "flaw::scores_are_not_sent")]
    pub scores: [i32; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Wager {
    pub table: Table,
    pub hands: [Cards; 3],
    pub deck: Pile<Card, 12>,
    seals: [Option<Card>; 3],
    charms: [u8; 3],
    grudge: flaw::Grudge,
}

parlour_framework::register!(Wager, "wager");

pub const FIRST: Seat = Seat::new(0);
pub const SECOND: Seat = Seat::new(1);

/// A whole game on the deal of [`record`]. Move 7 empties the deck, and it ends 23 to 39.
pub const MOVES: [&str; 10] = [
    "seal 1",
    "seal 4",
    "lay 2 to=bank",
    "lay 5 to=bank",
    "lay 3 to=bank",
    "lay 6 to=bank",
    "lay 7 to=bank",
    "lay 9 to=bank",
    "lay 8 to=bank",
    "lay 10 to=bank",
];

/// That many of [`MOVES`], with the cards dealt in order and charms of 2 and 5.
pub fn record(moves: usize) -> Record {
    let mut record = Record::new("wager", 2);
    record.shuffles.insert("deck".into(), vec!["1 2 3 4 5 6 7 8 9 10 11 12".into()]);
    record.shuffles.insert("charm".into(), vec!["2".into(), "5".into()]);
    record.moves = MOVES[..moves].iter().map(|&line| line.into()).collect();
    record
}

pub fn after(moves: usize) -> Match<Wager> {
    Match::open(&record(moves)).unwrap()
}
