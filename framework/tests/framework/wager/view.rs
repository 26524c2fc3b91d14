//! What a seat sees of the toy.

use parlour_framework::{Pile, Random, Seat, Seats};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Card, Cards, Flaw, Table, Wager};

/// What is `None` is hidden from the viewer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    pub hands: [Option<Cards>; 3],
    hand_sizes: [usize; 3],
    sealed: Seats,
    seals: [Option<Card>; 3],
    charms: [Option<u8>; 3],
    deck: Option<Pile<Card, 12>>,
}

impl View {
    pub fn of(game: &Wager, viewer: Option<Seat>) -> Self {
        let seats = [0, 1, 2].map(Seat::new);
        let sees = |seat: Seat, flaw: Flaw| viewer == Some(seat) || flaw.is_on();
        Self {
            table: game.table,
            hands: seats.map(|seat| sees(seat, Flaw::ShowsHands).then_some(game.hands[seat])),
            hand_sizes: game.hands.map(Cards::len),
            sealed: seats.into_iter().filter(|&seat| game.seals[seat].is_some()).collect(),
            seals: seats.map(|seat| game.seals[seat].filter(|_| sees(seat, Flaw::ShowsSeals))),
            charms: seats
                .map(|seat| super::flaw::sees_charm(viewer, seat).then_some(game.charms[seat])),
            deck: Flaw::ShowsTheDeck.is_on().then_some(game.deck),
        }
    }

    pub fn sample(&self, random: &mut Random) -> Wager {
        let mut fixed = Random::seed_from_u64(0);
        let random = if Flaw::SamplesAreAlike.is_on() { &mut fixed } else { random };
        let mut unseen = Cards::ALL - self.seals.into_iter().flatten().collect();
        unseen -= self.hands.iter().flatten().flat_map(|hand| hand.iter()).collect();
        unseen -= self.deck.iter().flat_map(|deck| deck.iter().copied()).collect();
        if !Flaw::SampleDuplicatesCards.is_on() {
            unseen -= self.table.discards;
        }
        let mut game = Wager {
            table: self.table,
            hands: [Cards::EMPTY; 3],
            deck: Pile::new(),
            seals: self.seals,
            charms: [0; 3],
            grudge: Default::default(),
        };
        for seat in Seat::each(self.table.players) {
            game.hands[seat] =
                self.hands[seat].unwrap_or_else(|| unseen.draw(self.hand_sizes[seat], random));
            game.charms[seat] = self.charms[seat].unwrap_or_else(|| random.random_range(1..=6));
            if self.sealed.contains(seat) && self.seals[seat].is_none() {
                game.seals[seat] = unseen.draw(1, random).first();
                if Flaw::SampleSealsTheLowest.is_on() {
                    let cards = game.hands[seat] | game.seals[seat].into_iter().collect();
                    (game.seals[seat], game.hands[seat]) =
                        (cards.first(), cards.iter().skip(1).collect());
                }
            }
        }
        game.deck = unseen.iter().collect();
        if !Flaw::SampleLeavesTheDeckInOrder.is_on() {
            game.deck.shuffle(random);
        }
        game.deck = self.deck.unwrap_or(game.deck);
        if Flaw::SampleForgets.is_on() {
            game.table.scores = [0; 3];
        }
        game
    }
}
