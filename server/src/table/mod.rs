//! One table: a game and all that surrounds it. It does no I/O and reads no clock.
//!
//! A request is first turned into a [`Change`], or refused (`moves.rs`, `seating.rs`). The change is
//! stored as an [`Entry`], and entries alone alter a table (`enter.rs`), so any server can rebuild
//! it. All that a caller is told comes from `sight.rs`.

mod clocks;
mod enter;
mod entry;
mod making;
mod moves;
mod seating;
mod sight;

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use parlour_framework::bots::BotKind;
use parlour_framework::online::Referee;
use parlour_framework::text::capitalised;
use parlour_framework::{Info, Seat, Seats, phrase};

pub use entry::{Change, Entry, Origin, Person};
pub use making::origin;
pub use moves::BotTurn;
pub use sight::{Since, WireSight};

use crate::ids::{PlayerId, TableId};
use crate::protocol::{ChatLine, Clock, Notice, StandIn, Status, Webhook};
use crate::refuse::{Outcome, forbidden};
use entry::Holder;

pub struct Table {
    id: TableId,
    /// How many entries there are.
    revision: u64,
    referee: Box<dyn Referee>,
    /// How many of the referee's moves the entries account for.
    moves: usize,
    chairs: Vec<Chair>,
    maker: PlayerId,
    stacked: bool,
    hints: bool,
    listed: bool,
    clock: Clock,
    pace_ms: u32,
    webhook: Option<Webhook>,
    rematch: Option<TableId>,
    chat: VecDeque<ChatLine>,
    notices: VecDeque<Notice>,
    /// The fingerprints of the submissions that were taken.
    submissions: HashSet<u64>,
    /// Whom the maker has removed.
    barred: HashSet<PlayerId>,
    /// How many entries other than moves each player has caused.
    acts: HashMap<PlayerId, usize>,
    /// The seats where a person is to act, whose clocks have run since `clocks_at`.
    awaited: Seats,
    clocks_at: i64,
    changed_at: i64,
}

/// What a table knows of one seat.
#[derive(Default)]
struct Chair {
    holder: Holder,
    stand_in: Option<StandIn>,
    key_hash: Option<String>,
    sealed: Option<String>,
    time_left_ms: i64,
}

impl Chair {
    fn is_taken(&self) -> bool {
        matches!(self.holder, Holder::Person(_) | Holder::Bot(_))
    }

    fn person(&self) -> Option<&Person> {
        match &self.holder {
            Holder::Person(person) => Some(person),
            _ => None,
        }
    }

    /// The player who has the seat, or for whom it is kept.
    fn owner(&self) -> Option<PlayerId> {
        match &self.holder {
            Holder::Person(person) | Holder::KeptFor(person) => Some(person.id),
            Holder::Free | Holder::Bot(_) => None,
        }
    }

    /// The bot that makes the seat's moves just now.
    fn bot(&self) -> Option<BotKind> {
        match self.holder {
            Holder::Bot(bot) => Some(bot),
            _ => self.stand_in.map(|stand_in| stand_in.bot),
        }
    }
}

/// What the database keeps beside a table's entries, to find it by.
#[derive(Default)]
pub struct Index {
    pub status: Status,
    pub deadline: Option<i64>,
    pub bot_to_move: bool,
    pub members: BTreeSet<PlayerId>,
}

impl Table {
    pub fn id(&self) -> &TableId {
        &self.id
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn info(&self) -> Info {
        self.referee.info()
    }

    pub fn is_listed(&self) -> bool {
        self.listed
    }

    pub fn webhook(&self) -> Option<&Webhook> {
        self.webhook.as_ref()
    }

    pub fn rematch(&self) -> Option<&TableId> {
        self.rematch.as_ref()
    }

    /// The seats where a person is to act.
    pub fn awaited(&self) -> Seats {
        self.awaited
    }

    pub fn status(&self) -> Status {
        if !self.chairs.iter().all(Chair::is_taken) {
            Status::Waiting
        } else if self.referee.deciding().is_empty() {
            Status::Finished
        } else {
            Status::Playing
        }
    }

    pub fn index(&self) -> Index {
        let people = self.chairs.iter().filter_map(Chair::owner);
        Index {
            status: self.status(),
            deadline: self.deadline(),
            bot_to_move: self.bot_to_move().is_some(),
            members: people.chain([self.maker]).collect(),
        }
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.seats().find(|&seat| self.chair(seat).person().is_some_and(|held| held.id == player))
    }

    pub fn name(&self, seat: Seat) -> String {
        match &self.chair(seat).holder {
            Holder::Free => String::new(),
            Holder::Person(person) | Holder::KeptFor(person) => person.name.clone(),
            Holder::Bot(bot) => {
                format!("{} bot {seat}", capitalised(&self.referee.info().bot_name(*bot)))
            }
        }
    }

    /// The seats still to act: not those whose sealed choice is in.
    fn deciding(&self) -> impl Iterator<Item = Seat> {
        let has_begun = self.status() != Status::Waiting;
        let seats = self.referee.deciding().iter();
        seats.filter(move |&seat| has_begun && self.chair(seat).sealed.is_none())
    }

    fn bot_to_move(&self) -> Option<(Seat, BotKind)> {
        self.deciding().find_map(|seat| Some((seat, self.chair(seat).bot()?)))
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::each(self.chairs.len())
    }

    fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    fn own_seat(&self, player: PlayerId) -> Outcome<Seat> {
        self.seat_of(player).ok_or_else(|| forbidden(phrase!("You have no seat at this table")))
    }

    fn require(&self, wanted: Status) -> Outcome {
        match (self.status(), wanted) {
            (status, _) if status == wanted => Ok(()),
            (Status::Waiting, _) => Err(forbidden(phrase!("The game has not begun"))),
            (Status::Finished, _) => Err(forbidden(phrase!("The game is over"))),
            (Status::Playing, Status::Waiting) => Err(forbidden(phrase!("The game has begun"))),
            (Status::Playing, _) => Err(forbidden(phrase!("The game is not over"))),
        }
    }
}

/// A seat as people count it.
fn number(seat: Seat) -> usize {
    seat.index() + 1
}
