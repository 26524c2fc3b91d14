//! The cards, as far as the viewer knows them.

use parlour_framework::{Bits, Seat};

use super::View;
use crate::components::{COMPONENTS, DISPLAY_SIZE};
use crate::{Company, Packet, Phase, Section, Share, Shares, Track, TrackCard, TrackCards};

impl View {
    /// The viewer's shares in hand, those of the draft and a sealed opening pick included.
    pub fn shares_in_hand(&self) -> Shares {
        self.hand.shares
    }

    /// The viewer's track cards.
    pub fn track_cards(&self) -> TrackCards {
        self.hand.track_cards
    }

    /// The viewer's track cards that fit the section (U5.2a).
    #[inline]
    pub fn cards_for(&self, section: Section) -> Bits<TrackCard> {
        self.hand.track_cards.kinds() & self.map().section(section).track.cards()
    }

    /// The viewer's opening pick, while it is sealed.
    pub fn opening_pick(&self) -> Option<Share> {
        self.hand.pick
    }

    /// The shares that the viewer has boxed in swaps.
    pub fn boxed_shares(&self) -> Shares {
        self.hand.boxed
    }

    /// How many shares the seat has in hand.
    pub fn share_count(&self, seat: Seat) -> usize {
        self.public.investors[seat].hand_size.into()
    }

    /// How many track cards the seat has in hand.
    pub fn track_card_count(&self, seat: Seat) -> usize {
        self.public.track_hand_size(seat)
    }

    /// The shares that the seat took face up and has not invested. Each is still in its hand,
    /// unless it went into the box in one of the seat's [swaps](Self::swaps).
    pub fn seen_taken(&self, seat: Seat) -> Shares {
        self.public.investors[seat].shown
    }

    /// The shares left in the seat's hand, once the game is over (U9.5).
    pub fn shares_left(&self, seat: Seat) -> Option<Shares> {
        (self.phase() == Phase::Over).then_some(self.public.investors[seat].surely_held)
    }

    /// How many shares the seat has boxed in swaps.
    pub fn swaps(&self, seat: Seat) -> usize {
        self.public.investors[seat].swaps.into()
    }

    /// The display, place by place. It is empty until the opening picks are revealed.
    pub fn display(&self) -> [Option<Company>; DISPLAY_SIZE] {
        self.public.display
    }

    /// The shares boxed by flushes (U5.8).
    pub fn flushed(&self) -> Shares {
        self.public.flushed
    }

    /// How many shares the Union Pacific pile has.
    pub fn up_pile(&self) -> usize {
        self.public.up_pile.into()
    }

    /// How many cards the share deck has. During the opening that counts the display's too.
    pub fn share_deck_size(&self) -> usize {
        self.share_deck_size
    }

    /// How many cards the track deck has.
    pub fn track_deck_size(&self) -> usize {
        self.track_deck_size
    }

    /// The track discards.
    pub fn track_discards(&self) -> TrackCards {
        self.public.track_discards
    }

    /// The track types whose spaces are all filled (U11.4).
    pub fn dead_tracks(&self) -> Bits<Track> {
        self.public.dead_tracks()
    }

    /// The company shares that the viewer has not seen: those in the deck, and those that others
    /// were dealt or drew blind and have not invested.
    pub fn unseen(&self) -> Shares {
        let public = &self.public;
        let mut seen = public.displayed() + public.flushed + self.hand.shares + self.hand.boxed;
        for seat in self.seats() {
            seen = seen + public.investors[seat].invested;
            if self.viewer != Some(seat) {
                seen = seen + public.investors[seat].shown;
            }
        }
        let up_pile = std::iter::repeat_n(Share::UnionPacific, self.up_pile()).collect();
        COMPONENTS.all_shares() - seen - up_pile
    }

    /// What is left of the share deck's packets, top first (U3). None during the opening.
    pub fn packets(&self) -> &[Packet] {
        self.public.packets.left()
    }

    /// The exact chance, from 0 to 1, that the share deck's top card is a dividend card.
    pub fn dividend_chance(&self) -> f32 {
        self.packets().first().map_or(0.0, |top| f32::from(top.dividends) / top.cards() as f32)
    }

    /// How many cards are sure to come off the share deck before a dividend card can.
    pub fn safe_cards(&self) -> usize {
        self.packets()
            .iter()
            .take_while(|packet| packet.dividends == 0)
            .map(|packet| packet.cards())
            .sum()
    }
}
