//! Drawing, reshuffling (U4.5) and exchanging (U11.4) track cards.

use parlour_framework::{Bits, Dealer, Seat};

use crate::state::{Public, TrackDeck};
use crate::{Event, Refusal, Track, TrackCard, TrackCards, UnionPacific};

impl Public {
    /// The track types whose spaces are all filled (U11.4).
    #[inline]
    pub fn dead_tracks(&self) -> Bits<Track> {
        Bits::ALL.filter(|track| (self.map().of_track(track) - self.rails.full()).is_empty())
    }
}

impl UnionPacific {
    #[inline]
    pub(crate) fn draw_track_card(&mut self, dealer: &mut impl Dealer<Event>) {
        let seat = self.public.turn;
        if self.track_deck.is_empty() {
            self.reshuffle(dealer);
        }
        let card = self.track_deck.draw().expect("a track card can always be drawn (U9.10)");
        self.hands[seat].track_cards.insert(card);
        self.hands[seat].drawn_tracks.insert(card);
        let drew = |card: Option<TrackCard>| Event::Drew { seat, card };
        dealer.confide(seat, drew(Some(card)), drew(None));
        if self.track_deck.is_empty() {
            self.reshuffle(dealer);
        }
    }

    #[cold]
    fn reshuffle(&mut self, dealer: &mut impl Dealer<Event>) {
        let discards = std::mem::take(&mut self.public.track_discards);
        if !discards.is_empty() {
            self.track_deck = TrackDeck::shuffled("tracks", discards.iter(), dealer);
            self.public.shuffled_tracks = discards;
            self.hands.iter_mut().for_each(|hand| hand.drawn_tracks = TrackCards::EMPTY);
            dealer.announce(Event::Reshuffled);
        }
    }

    /// U5.4, U6.3.
    #[inline]
    pub(crate) fn discard(&mut self, card: TrackCard) {
        self.hands[self.public.turn].track_cards.remove(card);
        self.public.track_discards.insert(card);
    }

    pub(crate) fn check_card_held(
        &self,
        seat: Seat,
        card: TrackCard,
        rule: &'static str,
    ) -> Result<(), Refusal> {
        let held = self.hands[seat].track_cards.contains(card);
        held.then_some(()).ok_or(Refusal::CardNotHeld(card, rule))
    }

    #[inline]
    pub(crate) fn exchange_is_offered(&self) -> bool {
        self.public.options.dead_track_exchange
            && self.track_deck.len() + self.public.track_discards.len() >= 2
            && !self.public.dead_tracks().is_empty()
    }

    pub(crate) fn exchangeable(&self, seat: Seat) -> Bits<TrackCard> {
        let dead: Bits<TrackCard> = self.public.dead_tracks().iter().map(Track::card).collect();
        dead & self.hands[seat].track_cards.kinds()
    }

    pub(crate) fn check_exchange(&self, seat: Seat, card: TrackCard) -> Result<(), Refusal> {
        let track = card.track().ok_or(Refusal::WildNeverDead)?;
        self.check_card_held(seat, card, "U11.4")?;
        self.public.dead_tracks().contains(track).then_some(()).ok_or(Refusal::NotDead(track))
    }

    pub(crate) fn exchange(&mut self, card: TrackCard, dealer: &mut impl Dealer<Event>) {
        let seat = self.public.turn;
        self.hands[seat].track_cards.remove(card);
        self.public.boxed_tracks.insert(card);
        dealer.announce(Event::Exchanged { seat, card });
        dealer.reveal();
        self.draw_track_card(dealer);
        self.begin_turn(dealer);
    }
}
