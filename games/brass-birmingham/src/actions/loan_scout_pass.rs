//! The three actions that leave the board alone (B12).

use parlour_framework::Dealer;

use super::require;
use crate::{Board, Card, Cards, Event, Refusal, Stage};

const SCOUT_CARDS: u8 = 3;

impl Board {
    /// The pounds that a loan brings (B12.1).
    pub const LOAN: u16 = 30;

    #[inline]
    pub(super) fn check_loan(&self) -> Result<(), Refusal> {
        require(self.player().income.after_loan().is_some(), Refusal::IncomeTooLow)
    }

    pub(super) fn take_loan(&mut self, dealer: &mut impl Dealer<Event>) -> Stage {
        let seat = self.mover();
        let player = self.player_mut();
        player.money += Self::LOAN;
        player.income = player.income.after_loan().unwrap_or(player.income);
        dealer.announce(Event::Borrowed { seat, income: player.income });
        Stage::Card(Cards::ALL)
    }

    #[inline]
    pub(super) fn check_scout(&self, hand: Cards) -> Result<(), Refusal> {
        require(!hand.meets(Card::WILD), Refusal::HoldsWild)?;
        require(self.player().hand_size >= SCOUT_CARDS, Refusal::ScoutNeedsThree)
    }

    pub(super) fn scout(&self, dealer: &mut impl Dealer<Event>) -> Stage {
        dealer.announce(Event::Scouted { seat: self.mover() });
        Stage::Scout { left: SCOUT_CARDS }
    }

    pub(super) fn pass(&self, dealer: &mut impl Dealer<Event>) -> Stage {
        dealer.announce(Event::Passed { seat: self.mover() });
        Stage::Card(Cards::ALL)
    }
}
