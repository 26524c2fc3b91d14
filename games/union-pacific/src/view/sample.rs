//! A full state that agrees with a view.

use parlour_framework::bots::pick;
use parlour_framework::{Pile, Random, Seat, Silent};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::View;
use crate::components::{COMPONENTS, DeckCard};
use crate::rules::share_deck;
use crate::state::{Hand, ShareDeck, TrackDeck};
use crate::{Company, Event, MOST_PLAYERS, Phase, Share, TrackCards, UnionPacific};

/// Shuffled company shares, to be dealt to wherever the viewer cannot look.
type Unseen = Pile<Company, 98>;

impl View {
    pub(crate) fn sample(&self, random: &mut Random) -> UnionPacific {
        let mut hands = [Hand::default(); MOST_PLAYERS];
        let mut unseen: Unseen = self.unseen().iter().filter_map(Share::company).collect();
        unseen.shuffle(random);
        let (track_deck, mut held_tracks) = self.sample_track_cards(random);
        for seat in self.seats() {
            hands[seat] = if self.viewer == Some(seat) {
                self.hand
            } else {
                let track_cards = held_tracks.deal(self.track_card_count(seat));
                Hand {
                    track_cards: track_cards.collect(),
                    ..self.sample_shares(seat, &mut unseen, random)
                }
            };
        }
        let share_deck = self.sample_share_deck(unseen, random);
        UnionPacific {
            public: self.public.clone(),
            hands,
            draft: self.draft,
            track_deck,
            share_deck,
        }
    }

    /// Another player's shares in hand and in the box.
    fn sample_shares(&self, seat: Seat, unseen: &mut Unseen, random: &mut Random) -> Hand {
        let known = &self.public.investors[seat];
        let blind = usize::from(known.hand_size + known.swaps) - known.shown.len();
        let mut doubtful: Pile<Share, 118> = (known.shown - known.surely_held).iter().collect();
        doubtful.extend(unseen.deal(blind).map(Company::share));
        doubtful.shuffle(random);
        let (boxed, held) = doubtful.split_at(known.swaps.into());
        let shares = known.surely_held + held.iter().copied().collect();
        let has_picked = self.phase() == Phase::Opening && !self.public.picking.contains(seat);
        let pick = has_picked.then(|| pick(&shares.iter().collect::<Pile<Share, 6>>(), random));
        Hand { shares, boxed: boxed.iter().copied().collect(), pick, ..Hand::default() }
    }

    fn sample_share_deck(&self, mut unseen: Unseen, random: &mut Random) -> ShareDeck {
        if self.phase() == Phase::Opening {
            return share_deck::stack::<Event>(
                &unseen,
                self.options().deck_layout,
                &mut Silent(random),
            );
        }
        let mut deck = ShareDeck::new();
        for packet in self.packets() {
            let top = deck.len();
            deck.extend(unseen.deal(packet.shares.into()).map(DeckCard::of));
            // The shares are in a random order already, so only the dividend cards need places.
            for _ in 0..packet.dividends {
                deck.push(DeckCard::Dividend);
                let last = deck.len() - 1;
                deck.swap(last, random.random_range(top as u32..=last as u32) as usize);
            }
        }
        deck
    }

    /// The track deck, and the cards in the others' hands. After a reshuffle the deck can hold only
    /// what was in the discards.
    fn sample_track_cards(&self, random: &mut Random) -> (TrackDeck, TrackDeck) {
        let public = &self.public;
        let unseen = COMPONENTS.all_track_cards()
            - public.track_discards
            - public.boxed_tracks
            - self.hand.track_cards;
        let surely_held = unseen - (public.shuffled_tracks - self.hand.drawn_tracks);
        let mut doubtful: TrackDeck = (unseen - surely_held).iter().collect();
        doubtful.shuffle(random);
        let deck: TrackDeck = doubtful.iter().copied().take(self.track_deck_size).collect();
        let mut held: TrackDeck =
            (unseen - deck.iter().copied().collect::<TrackCards>()).iter().collect();
        held.shuffle(random);
        (deck, held)
    }
}
