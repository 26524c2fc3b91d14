//! Turns, turn order, income and shortfalls (B4, B13).

use parlour_framework::{Dealer, Pile, Seat};

use crate::{Board, Era, Event, Slot, Stage};

impl Board {
    /// The turn order that this round's spending so far would give (B13.1).
    pub fn next_order(&self) -> Pile<Seat, 4> {
        let mut order = self.order;
        order.sort_by_key(|&seat| self.players[seat].spending);
        order
    }

    /// Whether the game ends with this round.
    pub fn is_last_round(&self) -> bool {
        self.round >= self.rounds() && (self.era == Era::Rail || self.introductory)
    }

    pub(crate) fn begin_round(&mut self, dealer: &mut impl Dealer<Event>) {
        self.round += 1;
        dealer.announce(Event::RoundBegan { era: self.era, round: self.round });
        self.begin_turn(0);
    }

    fn begin_turn(&mut self, turn: u8) {
        self.turn = turn;
        // B4.2
        self.actions_left = if (self.era, self.round) == (Era::Canal, 1) { 1 } else { 2 };
        self.stage = Stage::Action;
    }

    /// Goes on from a confirmed turn or shortfall to the next decision.
    pub(crate) fn end_turn(&mut self, dealer: &mut impl Dealer<Event>) {
        let next = self.turn + 1;
        if self.stage == Stage::Settled {
            self.settle_income(next, dealer);
        } else if usize::from(next) < self.order.len() {
            self.begin_turn(next);
        } else if self.is_last_round() {
            // B13.3, B16.2: no income.
            self.end_era(dealer);
        } else {
            self.order = self.next_order();
            self.players.iter_mut().for_each(|player| player.spending = 0);
            dealer.announce(Event::TurnOrder(self.order));
            self.settle_income(0, dealer);
        }
    }

    /// Settles income in turn order from that position on, stopping at a shortfall (B13.2, B13.8).
    fn settle_income(&mut self, from: u8, dealer: &mut impl Dealer<Event>) {
        for turn in from..self.order.len() as u8 {
            self.turn = turn;
            let (seat, player) = (self.mover(), self.player_mut());
            let level = player.income.level();
            let owed = level.min(0).unsigned_abs().saturating_sub(player.money);
            player.money = player.money.saturating_add_signed(level);
            dealer.announce(Event::Income { seat, money: level.saturating_add_unsigned(owed) });
            if owed > 0 {
                dealer.announce(Event::Shortfall { seat, owed });
                self.stage = self.demand(owed, dealer);
                if self.stage != Stage::Settled {
                    return;
                }
            }
        }
        if self.round < self.rounds() { self.begin_round(dealer) } else { self.end_era(dealer) }
    }

    /// Asks for a tile while one can raise money, and else takes VP (B13.6, B13.7).
    fn demand(&mut self, owed: u16, dealer: &mut impl Dealer<Event>) -> Stage {
        if owed == 0 {
            return Stage::Settled;
        }
        if self.tiles_in(self.player().tiles).any(|(_, tile)| tile.face().salvage() > 0) {
            return Stage::Shortfall { owed };
        }
        let vp = owed.min(self.player().vp);
        self.player_mut().vp -= vp;
        dealer.announce(Event::Defaulted { seat: self.mover(), owed, vp });
        Stage::Settled
    }

    /// Gives up a tile for half its cost (B13.4). The player keeps the change (B13.5).
    pub(crate) fn liquidate(&mut self, slot: Slot, dealer: &mut impl Dealer<Event>) -> Stage {
        let (Stage::Shortfall { owed }, Some(tile)) = (self.stage, self.remove_tile(slot)) else {
            return self.stage;
        };
        let raised = u16::from(tile.face().salvage());
        self.player_mut().money += raised.saturating_sub(owed);
        dealer.announce(Event::Liquidated { seat: tile.owner, slot, face: tile.face() });
        self.demand(owed.saturating_sub(raised), dealer)
    }
}
