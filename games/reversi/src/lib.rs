//! Reversi. The numbers in comments and refusals are those of `RULES.md`.

use std::fmt;

use parlour_framework::layout::{Colour, Group, Layout, Thing};
use parlour_framework::*;
use serde::{Deserialize, Serialize};

register!(Reversi, "reversi");

/// Numbered row by row from a1, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Kind for Square {
    const COUNT: usize = 64;

    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> Self {
        Self(index as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

serde_as_word!(Square);

/// The whole game. It has no secrets, so it is its own view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reversi {
    /// Black's and White's.
    discs: [Bits<Square>; 2],
    mover: Seat,
    last: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    Place(Square),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Placed { seat: Seat, square: Square, turned: Bits<Square> },
    Passed(Seat),
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("{}", tr!("It is not your turn (R2)"))]
    NotYourTurn,
    #[error("{}", tr!("{square} has a disc already (R3)", square = .0))]
    Taken(Square),
    #[error("{}", tr!("A disc on {square} would trap none of the other colour (R4)", square = .0))]
    TrapsNothing(Square),
    #[error("{}", tr!("You can place a disc, so you may not pass (R5)"))]
    MustPlace,
}

const NOT_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// The squares next to these, in each of the eight directions.
const NEIGHBOURS: [fn(u64) -> u64; 8] = [
    |squares| squares << 8,
    |squares| squares >> 8,
    |squares| squares << 1 & NOT_A,
    |squares| squares >> 1 & NOT_H,
    |squares| squares << 9 & NOT_A,
    |squares| squares >> 9 & NOT_H,
    |squares| squares << 7 & NOT_H,
    |squares| squares >> 7 & NOT_A,
];

impl Reversi {
    /// The seat's discs and the other's, as masks.
    fn sides(&self, seat: Seat) -> (u64, u64) {
        (self.discs[seat].mask(), self.discs[seat.left(1, 2)].mask())
    }

    /// R4: the squares where the seat may place a disc.
    fn openings(&self, seat: Seat) -> Bits<Square> {
        let (own, other) = self.sides(seat);
        let ends = NEIGHBOURS.map(|next| next(run(own, other, next)));
        Bits::from_mask(ends.into_iter().fold(0, |all, ends| all | ends) & !(own | other))
    }

    /// R4: the discs that one on `square` would trap.
    fn trapped(&self, seat: Seat, square: Square) -> Bits<Square> {
        let (own, other) = self.sides(seat);
        let lines = NEIGHBOURS.map(|next| {
            let line = run(1 << square.0, other, next);
            if next(line) & own == 0 { 0 } else { line }
        });
        Bits::from_mask(lines.into_iter().fold(0, |all, line| all | line))
    }
}

/// The unbroken runs of `through` that begin next to `from`.
fn run(from: u64, through: u64, next: fn(u64) -> u64) -> u64 {
    (0..5).fold(next(from) & through, |run, _| run | next(run) & through)
}

impl Game for Reversi {
    type Options = ();
    type Step = Step;
    type View = Self;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("reversi", marked!("Reversi"), 2, 2)
        .about(marked!("Trap discs between yours, and turn them."), marked!("Traditional"))
        .unit(marked!("discs"))
        .rules(include_str!("../RULES.md"));
    const ONLINE: Option<Online<Self>> = Some(Online::new());

    /// R1, R2
    fn start(_setup: &Setup<Self>, _dealer: &mut impl Dealer<Event>) -> Self {
        let discs = [[28, 35], [27, 36]].map(|squares| squares.into_iter().map(Square).collect());
        Self { discs, mover: Seat::new(0), last: None }
    }

    fn players(&self) -> usize {
        2
    }

    /// R6
    fn deciding(&self) -> Seats {
        let goes_on = Seat::each(2).any(|seat| !self.openings(seat).is_empty());
        if goes_on { Seats::only(self.mover) } else { Seats::EMPTY }
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        let openings = self.openings(seat);
        steps.extend(openings.iter().map(Step::Place));
        steps.extend(openings.is_empty().then_some(Step::Pass));
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        if !self.deciding().contains(seat) {
            return Err(Refusal::NotYourTurn);
        }
        let (openings, taken) = (self.openings(seat), self.discs[0] | self.discs[1]);
        match step {
            Step::Place(square) if taken.contains(square) => Err(Refusal::Taken(square)),
            Step::Place(square) if !openings.contains(square) => Err(Refusal::TrapsNothing(square)),
            Step::Pass if !openings.is_empty() => Err(Refusal::MustPlace),
            _ => Ok(()),
        }
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        self.mover = seat.left(1, 2);
        if let Step::Place(square) = step {
            let turned = self.trapped(seat, square);
            self.discs[seat] |= turned | Bits::only(square);
            self.discs[self.mover] -= turned;
            self.last = Some(square);
            dealer.announce(Event::Placed { seat, square, turned });
        } else {
            dealer.announce(Event::Passed(seat));
        }
        Progress::Moved
    }

    fn view(&self, _viewer: Option<Seat>) -> Self {
        *self
    }

    fn sample(view: &Self, _random: &mut Random) -> Self {
        *view
    }

    fn score(&self, seat: Seat) -> i32 {
        self.discs[seat].len() as i32
    }

    fn audit(&self) -> Result<(), String> {
        kit::ensure(!self.discs[0].meets(self.discs[1]), || "A square has two discs")
    }

    fn write_move(&self, steps: &[Step]) -> String {
        if let [Step::Place(square)] = steps { format!("place {square}") } else { "pass".into() }
    }

    fn read_move(&self, _seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        match line.verb() {
            "place" => Ok(vec![Step::Place(line.kind(tr!("a square, from a1 to h8"))?)]),
            "pass" => Ok(vec![Step::Pass]),
            _ => Err(line.unknown_verb(tr!("a move: place or pass"))),
        }
    }

    fn prompt(view: &Self) -> String {
        if view.openings(view.mover).is_empty() {
            return tr!("You cannot place a disc, so you must pass").into();
        }
        [tr!("Place a black disc"), tr!("Place a white disc")][view.mover].into()
    }

    fn label(_view: &Self, step: Step) -> String {
        match step {
            Step::Place(square) => tr!("Place {square}", square),
            Step::Pass => tr!("Pass").into(),
        }
    }

    fn step_id(_view: &Self, step: Step) -> String {
        if let Step::Place(square) = step { format!("place:{square}") } else { "pass".into() }
    }

    fn layout(view: &Self, _names: &Names) -> Option<Layout<Step>> {
        let sides = [(tr!("Black"), Colour::Black), (tr!("White"), Colour::White)];
        let space = |square: Square| {
            let owner = Seat::each(2).find(|&seat| view.discs[seat].contains(square));
            let disc = owner.map(|seat| {
                let (side, colour) = sides[seat];
                Thing::token(side.to_lowercase(), colour, "").noted(view.last == Some(square))
            });
            Thing::space(square.to_string()).step(Step::Place(square)).holding(disc)
        };
        let board = Layout::new().middle(Group::grid("", 8, Square::all().map(space)));
        Some(Seat::each(2).fold(board, |layout, seat| layout.note(seat, sides[seat].0)))
    }

    fn narrate(_view: &Self, event: &Event, names: &Names) -> String {
        match *event {
            Event::Placed { seat, square, turned } => {
                trn!(
                    "{who} plays {square} and turns {n} disc.",
                    "{who} plays {square} and turns {n} discs.",
                    n = turned.len(),
                    who = names[seat],
                    square
                )
            }
            Event::Passed(seat) => tr!("{who} cannot place a disc, and passes.", who = names[seat]),
        }
    }

    fn stage(view: &Self) -> String {
        let n = 64 - (view.discs[0] | view.discs[1]).len();
        trn!("{n} empty square", "{n} empty squares", n)
    }

    fn expert() -> Box<dyn bots::Bot<Self>> {
        learn::bot(&shipped_weights!("reversi.expert"))
    }

    fn advisor() -> Box<dyn bots::Advisor<Self>> {
        learn::advisor(&shipped_weights!("reversi.expert"))
    }
}
