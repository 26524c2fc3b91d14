//! Whose secrets may be on a screen that people share. This alone decides a local client's viewer.

use parlour_framework::{Player, Seat};

/// Whose moves may be reviewed. Even a figure for another's move would tell of their hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everyone,
    Only(Seat),
    Nobody,
}

pub(super) struct Curtain {
    people: Vec<Seat>,
    to_move: Option<Seat>,
    /// The person who has lifted it, or who was alone from the start.
    lifted_by: Option<Seat>,
    /// A waiting person who is looking at their own hand while it is down.
    peeking: Option<Seat>,
    /// Whether there never was a person to keep secrets for, or the user has asked to see all.
    unveiled: bool,
    /// Whether more than one person has had a seat.
    shared: bool,
}

fn people(players: &[Player]) -> Vec<Seat> {
    Seat::each(players.len()).filter(|&seat| players[seat].bot.is_none()).collect()
}

impl Curtain {
    pub fn new(players: &[Player], to_move: Option<Seat>) -> Self {
        let people = people(players);
        let (unveiled, shared) = (people.is_empty(), people.len() > 1);
        let lifted_by = people.first().copied().filter(|_| !shared);
        Self { people, to_move, lifted_by, peeking: None, unveiled, shared }
    }

    /// Falls when the turn, or the seat, of the person who lifted it has passed to another.
    pub fn follow(&mut self, players: &[Player], to_move: Option<Seat>) {
        let people = people(players);
        if people.iter().any(|seat| !self.people.contains(seat)) {
            self.shared |= people.len() > 1 || !self.people.is_empty() || !self.unveiled;
            self.unveiled = false;
        }
        (self.people, self.to_move) = (people, to_move);
        self.lifted_by = self.lifted_by.filter(|&seat| Some(seat) == self.due());
        self.peek(self.peeking);
    }

    /// The person who should have the screen now.
    fn due(&self) -> Option<Seat> {
        self.alone().or(self.to_move.filter(|seat| self.people.contains(seat)))
    }

    fn alone(&self) -> Option<Seat> {
        if let [alone] = self.people[..] { Some(alone) } else { None }
    }

    /// The person whose secrets may be on screen.
    pub fn owner(&self) -> Option<Seat> {
        self.lifted_by
    }

    /// The owner, if nobody else has a seat to be wronged by a take-back.
    pub fn lone_owner(&self) -> Option<Seat> {
        self.alone().and(self.lifted_by)
    }

    /// The person for whom it is down.
    pub fn awaited(&self) -> Option<Seat> {
        self.due().filter(|_| self.lifted_by.is_none() && self.to_move.is_some())
    }

    pub fn lift(&mut self) {
        self.lifted_by = self.due();
    }

    /// The people who wait behind it for someone else.
    pub fn waiting(&self) -> Vec<Seat> {
        let waits = |seat: &Seat| self.awaited().is_some_and(|awaited| awaited != *seat);
        self.people.iter().copied().filter(waits).collect()
    }

    pub fn peek(&mut self, seat: Option<Seat>) {
        self.peeking = seat.filter(|seat| self.waiting().contains(seat));
    }

    pub fn peeking(&self) -> Option<Seat> {
        self.peeking
    }

    pub fn unveil(&mut self) {
        self.unveiled = true;
    }

    /// Whether no secret is left to keep from anyone.
    pub fn is_open(&self) -> bool {
        self.to_move.is_none() || self.unveiled
    }

    /// Whether a second game with the same cards would show one person what another must hide.
    pub fn guards_others(&self) -> bool {
        self.shared && !self.is_open()
    }

    pub fn scope(&self) -> Scope {
        match self.owner() {
            _ if self.is_open() => Scope::Everyone,
            Some(owner) => Scope::Only(owner),
            None => Scope::Nobody,
        }
    }
}
