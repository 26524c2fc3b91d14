//! What everyone can see, and the rules of a trick.

use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::{Dealer, Pile, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Event, Refusal};

pub const QUEEN: Card = Card::new(Card::QUEEN, Suit::Spades);
pub const JACK: Card = Card::new(Card::JACK, Suit::Diamonds);
pub(crate) const OPENER: Card = Card::new(2, Suit::Clubs);
const HEARTS: Cards = Suit::Hearts.cards();

/// H4.1
pub fn points(cards: Cards) -> i32 {
    (cards & HEARTS).len() as i32 + 13 * i32::from(cards.contains(QUEEN))
}

/// The rules of section 5 that are in force. Plain Hearts has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HouseRules {
    pub jack_of_diamonds: bool,
    pub moon_subtracts: bool,
    pub queen_breaks_hearts: bool,
}

impl HouseRules {
    /// H4.1, H5.1
    pub fn points(self, cards: Cards) -> i32 {
        points(cards) - 10 * i32::from(self.jack_of_diamonds && cards.contains(JACK))
    }

    /// Whether hearts are broken once these cards have been played (H3.5, H5.3).
    pub fn are_broken(self, played: Cards) -> bool {
        played.meets(HEARTS) || (self.queen_breaks_hearts && played.contains(QUEEN))
    }
}

parlour_framework::kinds! {
    /// H2.2, in the order of the deals.
    pub enum Pass { Left = "left", Right = "right", Across = "across", None = "none" }
}
parlour_framework::serde_as_word!(Pass);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trick {
    pub leader: Seat,
    pub cards: Pile<Card, 4>,
}

impl Trick {
    /// The highest card of the suit led, and who played it (H3.6).
    pub fn winning(&self) -> Option<(Card, Seat)> {
        let plays = self.cards.iter().zip(0..).map(|(&card, at)| (card, self.leader.left(at, 4)));
        plays.filter(|(card, _)| card.suit() == self.cards[0].suit()).max()
    }
}

/// The public part of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub target: i32,
    pub scores: [i32; 4],
    /// Counted from 1.
    pub deal: usize,
    /// The seats that have yet to pass.
    pub passing: Seats,
    pub trick: Trick,
    pub last_trick: Trick,
    /// Each seat's cards so far in this deal, the open trick included.
    pub played: [Cards; 4],
    /// The cards of the tricks that each seat has taken in this deal.
    pub taken: [Cards; 4],
    /// The cards that each seat has shown it does not hold.
    pub lacks: [Cards; 4],
}

impl Table {
    pub fn pass(&self) -> Pass {
        Pass::ALL[(self.deal + 3) % 4]
    }

    /// Who gets the cards that `seat` passes.
    pub fn receiver(&self, seat: Seat) -> Seat {
        seat.left([1, 3, 2, 0][self.pass()], 4)
    }

    /// H4.3
    pub fn is_over(&self) -> bool {
        self.scores.iter().any(|&score| score >= self.target)
    }

    /// Every card played in this deal.
    pub fn gone(&self) -> Cards {
        self.played[0] | self.played[1] | self.played[2] | self.played[3]
    }

    /// The cards that the next player must choose from if they can, each with the refusal for any
    /// other. Listing, checking and what a play gives away all follow from these.
    pub(crate) fn duties(&self, house: HouseRules) -> [(Cards, Refusal); 2] {
        let (gone, free) = (self.gone(), (Cards::ALL, Refusal::NotYourTurn));
        let follow = |led: &Card| (led.suit().cards(), Refusal::MustFollow(led.suit()));
        let harmless = (Cards::ALL - HEARTS - Cards::only(QUEEN), Refusal::PointsOnFirstTrick);
        match self.trick.cards.first() {
            None if gone.is_empty() => [(Cards::only(OPENER), Refusal::MustOpen), free],
            None if house.are_broken(gone) => [free, free],
            None => [(Cards::ALL - HEARTS, Refusal::HeartsNotBroken), free],
            Some(led) => [follow(led), if *led == OPENER { harmless } else { free }],
        }
    }

    /// The cards of `hand` that the next player may play.
    pub fn playable(&self, hand: Cards) -> Cards {
        self.playable_under(HouseRules::default(), hand)
    }

    pub(crate) fn playable_under(&self, house: HouseRules, hand: Cards) -> Cards {
        let narrow = |hand: Cards, (duty, _): (Cards, Refusal)| {
            if hand.meets(duty) { hand & duty } else { hand }
        };
        self.duties(house).into_iter().fold(hand, narrow)
    }

    pub(crate) fn play(
        &mut self,
        seat: Seat,
        card: Card,
        house: HouseRules,
        dealer: &mut impl Dealer<Event>,
    ) {
        for (duty, _) in self.duties(house).into_iter().filter(|(duty, _)| !duty.contains(card)) {
            self.lacks[seat] |= duty;
        }
        self.played[seat].insert(card);
        self.trick.cards.push(card);
        dealer.announce(Event::Played(seat, card));
        if self.trick.cards.len() == 4
            && let Some((_, winner)) = self.trick.winning()
        {
            let cards = self.trick.cards.iter().copied().collect();
            self.taken[winner] |= cards;
            self.last_trick = self.trick;
            self.trick = Trick { leader: winner, cards: Pile::new() };
            dealer.announce(Event::Took(winner, house.points(cards)));
        }
    }

    /// H4.1, H4.2, H5.2
    pub(crate) fn score_deal(&mut self, house: HouseRules, dealer: &mut impl Dealer<Event>) {
        let mut scored = self.taken.map(|cards| house.points(cards));
        if let Some(shooter) = Seat::each(4).find(|&seat| points(self.taken[seat]) == 26) {
            dealer.announce(Event::ShotTheMoon(shooter));
            scored[shooter] -= 52;
            if !house.moon_subtracts {
                scored = scored.map(|points| points + 26);
            }
        }
        Seat::each(4).for_each(|seat| self.scores[seat] += scored[seat]);
        dealer.announce(Event::Scored(scored));
    }
}
