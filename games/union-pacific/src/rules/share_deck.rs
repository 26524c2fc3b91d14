//! How the dividend cards are stacked into the share deck (U3), and what everyone knows of it.

use parlour_framework::Dealer;
use serde::{Deserialize, Serialize};

use crate::components::{COMPONENTS, DISPLAY_SIZE, DeckCard};
use crate::state::ShareDeck;
use crate::{Company, DeckLayout};

/// A run of the share deck, within which the dividend cards could be anywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Packet {
    /// How many shares it still has.
    pub shares: u8,
    /// How many dividend cards it still has.
    pub dividends: u8,
}

impl Packet {
    /// How many cards it still has.
    #[inline]
    pub fn cards(self) -> usize {
        usize::from(self.shares + self.dividends)
    }
}

/// The deck's packets from the top. None of those left is empty.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Packets {
    all: [Packet; 9],
    top: u8,
    end: u8,
}

impl PartialEq for Packets {
    fn eq(&self, other: &Self) -> bool {
        self.left() == other.left()
    }
}

impl Packets {
    /// Just these packets, if a deck can have them.
    pub fn of(left: &[Packet]) -> Option<Self> {
        let mut packets = Self { end: left.len() as u8, ..Self::default() };
        packets.all.get_mut(..left.len())?.copy_from_slice(left);
        let possible = |packet: &Packet| packet.shares.checked_add(packet.dividends) > Some(0);
        left.iter().all(possible).then_some(packets)
    }

    /// Cuts that many shares by the layout. If flushes have left too few, the lower packets go short.
    pub fn cut(shares: usize, layout: DeckLayout) -> Self {
        let plans = match layout {
            DeckLayout::FirstEdition => &COMPONENTS.layouts.first_edition,
            DeckLayout::SecondEdition => &COMPONENTS.layouts.second_edition,
            DeckLayout::Even => &COMPONENTS.layouts.even,
            DeckLayout::Spaced => &COMPONENTS.layouts.spaced,
        };
        let mut left = shares as u8;
        let mut rest = left.saturating_sub(plans.iter().filter_map(|plan| plan.shares).sum());
        let mut parts = plans.iter().filter(|plan| plan.shares.is_none()).count() as u8;
        let mut packets = Self::default();
        for plan in plans {
            // Rounding each part down leaves the odd shares to the lowest packets (U11.5).
            let shares = plan.shares.unwrap_or_else(|| {
                let part = rest / parts;
                (rest, parts) = (rest - part, parts - 1);
                part
            });
            let packet = Packet { shares: shares.min(left), dividends: plan.dividends };
            left -= packet.shares;
            if packet.cards() > 0 {
                packets.all[usize::from(packets.end)] = packet;
                packets.end += 1;
            }
        }
        packets
    }

    /// One packet of all these cards.
    pub fn single(cards: &[DeckCard]) -> Self {
        let shares = cards.iter().filter_map(|card| card.company()).count() as u8;
        let mut packets = Self { end: 1, ..Self::default() };
        packets.all[0] = Packet { shares, dividends: cards.len() as u8 - shares };
        packets
    }

    #[inline]
    pub fn left(&self) -> &[Packet] {
        &self.all[usize::from(self.top)..usize::from(self.end)]
    }

    /// Notes that this card came off the top.
    #[inline]
    pub fn remove(&mut self, card: DeckCard) {
        let packet = &mut self.all[usize::from(self.top)];
        match card {
            DeckCard::Dividend => packet.dividends -= 1,
            _ => packet.shares -= 1,
        }
        self.top += u8::from(packet.cards() == 0);
    }
}

/// Whether these are four shares of one company (U5.8).
#[inline]
pub(crate) fn is_flush<T: PartialEq>(shares: &[T]) -> bool {
    shares.len() == DISPLAY_SIZE && shares.iter().all(|share| *share == shares[0])
}

/// The undealt shares as a deck: the first display with any flushes before it (U2.6), and under
/// those the packets (U3.3).
pub(crate) fn stack<E>(
    shares: &[Company],
    layout: DeckLayout,
    dealer: &mut impl Dealer<E>,
) -> ShareDeck {
    let flushes = shares.chunks(DISPLAY_SIZE).take_while(|four| is_flush(four)).count();
    let (display, rest) = shares.split_at(shares.len().min((flushes + 1) * DISPLAY_SIZE));
    let mut deck: ShareDeck = display.iter().copied().map(DeckCard::of).collect();
    let mut cards = rest.iter().copied().map(DeckCard::of);
    for packet in Packets::cut(rest.len(), layout).left() {
        let top = deck.len();
        deck.extend(cards.by_ref().take(packet.shares.into()));
        if packet.dividends > 0 {
            deck.extend(std::iter::repeat_n(DeckCard::Dividend, packet.dividends.into()));
            dealer.shuffle("packets", &mut deck[top..]);
        }
    }
    deck
}
