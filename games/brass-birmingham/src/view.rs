//! What a seat may know (B1.10), and the states that agree with it.

use parlour_framework::{Random, Seat};
use rand::seq::SliceRandom;

use crate::board::MAX_PLAYERS;
use crate::cards::Deck;
use crate::{Board, Brass, Card, Cards, Hand};

/// The board, with what one player knows of the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    pub board: Board,
    /// Whose view it is, or `None` for an onlooker's.
    pub seat: Option<Seat>,
    /// The viewer's hand. An onlooker's is empty.
    pub hand: Hand,
    /// How many cards each seat holds.
    pub hand_sizes: [u8; MAX_PLAYERS],
    /// The wild cards that each seat holds.
    pub wild_cards: [Cards; MAX_PLAYERS],
    /// Each seat's face-up discards in this era.
    pub discards: [Hand; MAX_PLAYERS],
    pub deck_size: u8,
    /// How many cards began the discard piles face down.
    pub face_down: u8,
}

impl View {
    pub(crate) fn of(game: &Brass, seat: Option<Seat>) -> Self {
        Self {
            board: game.board.clone(),
            seat,
            hand: seat.map_or(Hand::EMPTY, |seat| game.hands[seat]),
            hand_sizes: game.hands.map(|hand| hand.len() as u8),
            wild_cards: game.hands.map(|hand| hand.kinds() & Card::WILD),
            discards: game.discards,
            deck_size: game.deck.len() as u8,
            face_down: game.face_down.len() as u8,
        }
    }

    /// The cards that the viewer has not seen: in the deck, in other hands or face down.
    pub fn unseen(&self) -> Hand {
        self.discards
            .iter()
            .fold(Card::deck(self.board.order.len()) - self.hand, |unseen, &pile| unseen - pile)
    }

    pub(crate) fn sample(&self, random: &mut Random) -> Brass {
        let mut deck: Deck = self.unseen().iter().collect();
        deck.shuffle(random);
        let mut hands = [Hand::EMPTY; MAX_PLAYERS];
        for seat in self.board.seats() {
            let wild = self.wild_cards[seat];
            let hidden = usize::from(self.hand_sizes[seat]) - wild.len();
            hands[seat] = if self.seat == Some(seat) {
                self.hand
            } else {
                wild.iter().chain(deck.deal(hidden)).collect()
            };
        }
        let face_down = deck.deal(self.face_down.into()).collect();
        Brass { board: self.board.clone(), hands, discards: self.discards, face_down, deck }
    }
}
