//! Dealing, drawing and discarding (B2.6, B4.5, B4.6, B14.6).

use parlour_framework::{Dealer, Pile, Seat};

use crate::{Brass, Card, Era, Event, Hand, Stage};

const HAND_SIZE: u8 = 8;

pub(crate) type Deck = Pile<Card, 64>;

impl Brass {
    /// Shuffles all the cards and deals an era's hands.
    pub(crate) fn deal(&mut self, dealer: &mut impl Dealer<Event>) {
        self.deck = Pile::shuffled("deck", Card::deck(self.board.order.len()).iter(), dealer);
        self.hands.fill(Hand::EMPTY);
        self.discards.fill(Hand::EMPTY);
        self.face_down = Pile::new();
        for seat in self.board.seats() {
            self.board.players[seat].hand_size = 0;
            self.refill(seat, dealer);
        }
        if self.board.era == Era::Canal {
            self.face_down = self.deck.deal(self.board.order.len()).collect();
        }
    }

    /// Draws until the hand is full or the deck empty.
    pub(crate) fn refill(&mut self, seat: Seat, dealer: &mut impl Dealer<Event>) {
        let size = &mut self.board.players[seat].hand_size;
        let count = HAND_SIZE.saturating_sub(*size).min(self.deck.len() as u8);
        if count > 0 {
            *size += count;
            let cards: Hand = self.deck.deal(count.into()).collect();
            self.hands[seat] = self.hands[seat] + cards;
            dealer.reveal();
            dealer.confide(
                seat,
                Event::Drew { seat, count, cards: Some(cards) },
                Event::Drew { seat, count, cards: None },
            );
        }
    }

    /// Moves a card to the seat's discards, or a wild one back to its pile (B4.5).
    #[inline]
    pub(crate) fn discard(&mut self, seat: Seat, card: Card) {
        spend(&mut self.hands[seat], card, self.board.stage);
        if !card.is_wild() {
            self.discards[seat].insert(card);
        }
    }
}

/// Takes a card out of a hand, and for Scout's third puts the two wild ones in (B12.4).
#[inline]
pub(crate) fn spend(hand: &mut Hand, card: Card, stage: Stage) {
    hand.remove(card);
    if stage == (Stage::Scout { left: 1 }) {
        Card::WILD.iter().for_each(|wild| hand.insert(wild));
    }
}
