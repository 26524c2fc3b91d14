//! The sealed opening investment (U2.5), and the first display (U2.6).

use parlour_framework::{Dealer, Seat};

use super::share_deck::Packets;
use crate::components::{DISPLAY_SIZE, DIVIDEND_CARDS, DeckCard};
use crate::{Event, Share, Shares, UnionPacific};

impl UnionPacific {
    pub(crate) fn pick_opening(
        &mut self,
        seat: Seat,
        share: Share,
        dealer: &mut impl Dealer<Event>,
    ) {
        self.hands[seat].pick = Some(share);
        self.public.picking.remove(seat);
        let picked = |share: Option<Share>| Event::Picked { seat, share };
        dealer.confide(seat, picked(Some(share)), picked(None));
        if !self.public.picking.is_empty() {
            return;
        }
        dealer.reveal();
        for seat in self.public.seats() {
            if let Some(share) = self.hands[seat].pick.take() {
                self.lay(seat, Shares::from_iter([share]));
                dealer.announce(Event::Opened { seat, share });
            }
        }
        self.turn_up_first_display(dealer);
        self.begin_turn(dealer);
    }

    /// These shares were set aside before the dividend cards went in (U11.8).
    fn turn_up_first_display(&mut self, dealer: &mut impl Dealer<Event>) {
        let shares_left = |game: &Self| game.share_deck.len() - usize::from(DIVIDEND_CARDS);
        loop {
            for place in 0..DISPLAY_SIZE.min(shares_left(self)) {
                let company = self.share_deck.draw().and_then(DeckCard::company);
                self.public.show(place, company, dealer);
            }
            if !self.public.flush(dealer) {
                break;
            }
        }
        self.public.packets = Packets::cut(shares_left(self), self.public.options.deck_layout);
    }
}
