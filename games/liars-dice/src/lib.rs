//! Liar's Dice. The numbers in comments and refusals are those of `RULES.md`.

mod bot;

use parlour_framework::layout::{Group, Layout, Thing};
use parlour_framework::rand::RngExt;
use parlour_framework::text::join;
use parlour_framework::*;
use serde::{Deserialize, Serialize};

register!(LiarsDice, "liars-dice");

/// One player's dice, highest first, with 0 for each that is lost or hidden.
type Cup = [u8; 5];

fn dice(cup: Cup) -> impl Iterator<Item = u8> {
    cup.into_iter().filter(|&die| die > 0)
}

/// The whole game. A view is the same, with only the viewer's cup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LiarsDice {
    cups: [Cup; 6],
    /// The face of the bid that the mover has begun.
    face: Option<u8>,
    players: usize,
    dice: [u8; 6],
    /// The round in which each seat last had dice.
    lasted: [u8; 6],
    round: u8,
    mover: Seat,
    bid: Option<Bid>,
    /// The last round's bid, and everyone's dice in it.
    shown: Option<(Bid, [Cup; 6])>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bid {
    seat: Seat,
    count: u8,
    face: u8,
}

impl Bid {
    /// L6
    fn counts(self, die: u8) -> bool {
        die == self.face || die == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    Face(u8),
    Count(u8),
    Challenge,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Rolled(Cup),
    Bid(Bid),
    Challenged { seat: Seat, cups: [Cup; 6], found: u8, loser: Seat },
}

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("{}", tr!("It is not your turn (L2)"))]
    NotYourTurn,
    #[error("{}", tr!("A bid names one face from 2 to 6, and then from 1 to {n} dice (L3)", n = .0))]
    NoBid(u8),
    #[error("{}", tr!("A bid must be higher than the last: more dice, or as many of a higher face (L4)"))]
    TooLow,
    #[error("{}", tr!("There is no bid to challenge (L5)"))]
    NothingToChallenge,
}

impl LiarsDice {
    fn total(&self) -> u8 {
        self.dice.iter().sum()
    }

    /// L2, L7: the first seat with dice, from `places` to the left of `seat`.
    fn next(&self, seat: Seat, places: usize) -> Seat {
        let mut seats = (places..places + self.players).map(|at| seat.left(at, self.players));
        seats.find(|&seat| self.dice[seat] > 0).unwrap_or(seat)
    }

    /// L3, L4
    fn allows(&self, count: u8, face: u8) -> Result<(), Refusal> {
        match self.bid {
            _ if !(2..=6).contains(&face) || !(1..=self.total()).contains(&count) => {
                Err(Refusal::NoBid(self.total()))
            }
            Some(last) if (count, face) <= (last.count, last.face) => Err(Refusal::TooLow),
            _ => Ok(()),
        }
    }

    /// L1
    fn roll(&mut self, dealer: &mut impl Dealer<Event>) {
        self.round += 1;
        for seat in Seat::each(self.players).filter(|&seat| self.dice[seat] > 0) {
            dealer.roll("dice", 6, &mut self.cups[seat][..self.dice[seat].into()]);
            self.cups[seat].sort_by(|a, b| b.cmp(a));
            self.lasted[seat] = self.round;
            dealer.tell(Audience::Only(seat), Event::Rolled(self.cups[seat]));
        }
    }

    /// L6, L7
    fn challenge(&mut self, seat: Seat, bid: Bid, dealer: &mut impl Dealer<Event>) {
        let cups = std::mem::take(&mut self.cups);
        let found = cups.iter().flatten().filter(|&&die| bid.counts(die)).count() as u8;
        let loser = if found >= bid.count { seat } else { bid.seat };
        self.dice[loser] -= 1;
        (self.mover, self.shown) = (self.next(loser, 0), Some((bid, cups)));
        dealer.announce(Event::Challenged { seat, cups, found, loser });
        dealer.reveal();
        if !self.deciding().is_empty() {
            self.roll(dealer);
        }
    }
}

impl Game for LiarsDice {
    type Options = ();
    type Step = Step;
    type View = Self;
    type Event = Event;
    type Refusal = Refusal;

    const INFO: Info = Info::new("liars-dice", marked!("Liar's Dice"), 2, 6)
        .about(marked!("Bid on hidden dice, or call a lie."), marked!("Traditional"))
        .unit(marked!("dice"))
        .piles(&["dice"])
        .rules(include_str!("../RULES.md"));
    const ONLINE: Option<Online<Self>> = Some(Online::new());

    fn start(setup: &Setup<Self>, dealer: &mut impl Dealer<Event>) -> Self {
        let mut game = Self { players: setup.players(), ..Self::default() };
        game.dice[..setup.players()].fill(5);
        game.roll(dealer);
        game
    }

    fn players(&self) -> usize {
        self.players
    }

    /// L8
    fn deciding(&self) -> Seats {
        if self.next(self.mover, 1) == self.mover { Seats::EMPTY } else { Seats::only(self.mover) }
    }

    fn steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        match self.face {
            None => steps.extend((2..=6).map(Step::Face).chain([Step::Challenge])),
            Some(_) => steps.extend((1..=self.total()).map(Step::Count)),
        }
        steps.retain(|&step| self.check(seat, step).is_ok());
    }

    fn check(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        match (step, self.face) {
            _ if !self.deciding().contains(seat) => Err(Refusal::NotYourTurn),
            (Step::Face(face), None) => self.allows(self.total(), face),
            (Step::Count(count), Some(face)) => self.allows(count, face),
            (Step::Challenge, None) => self.bid.map(drop).ok_or(Refusal::NothingToChallenge),
            _ => Err(Refusal::NoBid(self.total())),
        }
    }

    fn apply(&mut self, seat: Seat, step: Step, dealer: &mut impl Dealer<Event>) -> Progress {
        if let Step::Face(face) = step {
            self.face = Some(face);
            return Progress::Midway;
        } else if let (Step::Count(count), Some(face)) = (step, self.face.take()) {
            let bid = Bid { seat, count, face };
            (self.bid, self.mover) = (Some(bid), self.next(seat, 1));
            dealer.announce(Event::Bid(bid));
        } else if let Some(bid) = self.bid.take() {
            self.challenge(seat, bid, dealer);
        }
        Progress::Moved
    }

    fn view(&self, viewer: Option<Seat>) -> Self {
        let mut cups = [Cup::default(); 6];
        viewer.into_iter().for_each(|seat| cups[seat] = self.cups[seat]);
        let face = self.face.filter(|_| viewer == Some(self.mover));
        Self { cups, face, ..*self }
    }

    fn sample(view: &Self, random: &mut Random) -> Self {
        let mut game = *view;
        for (cup, dice) in game.cups.iter_mut().zip(view.dice) {
            if cup[0] == 0 && !view.deciding().is_empty() {
                cup.iter_mut().take(dice.into()).for_each(|die| *die = random.random_range(1..=6));
                cup.sort_by(|a, b| b.cmp(a));
            }
        }
        game
    }

    fn score(&self, seat: Seat) -> i32 {
        self.dice[seat].into()
    }

    fn tie_breaks(&self, seat: Seat) -> [i32; 3] {
        [self.lasted[seat].into(), 0, 0]
    }

    fn audit(&self) -> Result<(), String> {
        let lost = usize::from(self.round) - self.deciding().len();
        kit::ensure(usize::from(self.total()) + lost == 5 * self.players, || "A die is missing")
    }

    fn write_move(&self, steps: &[Step]) -> String {
        match steps {
            [Step::Face(face), Step::Count(count)] => format!("bid {count} {face}"),
            _ => "challenge".into(),
        }
    }

    fn read_move(&self, _seat: Seat, line: &mut Line) -> Result<Vec<Step>, MoveError> {
        match line.verb() {
            "bid" => {
                let count = Step::Count(line.number(tr!("a number of dice"))?);
                Ok(vec![Step::Face(line.number(tr!("a face"))?), count])
            }
            "challenge" => Ok(vec![Step::Challenge]),
            _ => Err(line.unknown_verb(tr!("a move: bid or challenge"))),
        }
    }

    fn prompt(view: &Self) -> String {
        match (view.face, view.bid) {
            (Some(face), _) => tr!("How many {face}s, with the wild ones?", face),
            (None, Some(_)) => tr!("Pick a face to raise the bid, or challenge it").into(),
            (None, None) => tr!("Pick a face to open the bidding").into(),
        }
    }

    fn label(view: &Self, step: Step) -> String {
        match step {
            Step::Face(face) => tr!("Bid on {face}s", face),
            Step::Count(count) => tr!("Bid {count} × {face}", count, face = view.face.unwrap_or(0)),
            Step::Challenge => tr!("Challenge").into(),
        }
    }

    fn layout(view: &Self, names: &Names) -> Option<Layout<Step>> {
        let mut layout = Layout::new().number(tr!("How many"), 1..=view.total(), Step::Count);
        if let Some(bid) = view.bid {
            let things = [Thing::counter(tr!("at least"), bid.count), Thing::die(bid.face)];
            layout = layout.middle(Group::row(tr!("{who} bids", who = names[bid.seat]), things));
        }
        let face = |face| Thing::die(face).named(tr!("{face}s", face)).step(Step::Face(face));
        layout = layout.middle(Group::row(tr!("Faces to bid on"), (2..=6).map(face)));
        for seat in Seat::each(view.players) {
            let cup = view.cups[seat].into_iter().take(view.dice[seat].into());
            let die = |die| if die == 0 { Thing::hidden_die() } else { Thing::die(die) };
            layout = layout.area(seat, Group::row("", cup.map(die)));
            if let Some((bid, cups)) = view.shown.filter(|(_, cups)| cups[seat][0] > 0) {
                let shown = dice(cups[seat]).map(|die| Thing::die(die).noted(bid.counts(die)));
                let title = tr!("Last round: {count} × {face}", count = bid.count, face = bid.face);
                layout = layout.area(seat, Group::row(title, shown).small());
            }
        }
        Some(layout)
    }

    fn narrate(_view: &Self, event: &Event, names: &Names) -> String {
        match *event {
            Event::Rolled(cup) => tr!("You roll {dice}.", dice = join(dice(cup), " ")),
            Event::Bid(Bid { seat, count, face }) => {
                tr!("{who} bids {count} × {face}.", who = names[seat], count, face)
            }
            Event::Challenged { seat, found, loser, .. } => {
                let (who, loser) = (&names[seat], &names[loser]);
                tr!(
                    "{who} challenges: the count is {found}, so {loser} loses a die.",
                    who,
                    found,
                    loser
                )
            }
        }
    }

    fn stage(view: &Self) -> String {
        tr!("Round {round}, with {count} dice", round = view.round, count = view.total())
    }

    fn bot(level: bots::Level) -> Box<dyn bots::Bot<Self>> {
        Box::new(bot::Odds(level))
    }

    fn advisor() -> Box<dyn bots::Advisor<Self>> {
        Box::new(bot::Odds(bots::Level::Hard))
    }
}
