//! The stalled turn (U4.4).

use parlour_framework::{Dealer, Seat};

use crate::{Event, Phase, Refusal, TrackCard, UnionPacific};

impl UnionPacific {
    pub(crate) fn check_stall(&self, seat: Seat, card: TrackCard) -> Result<(), Refusal> {
        if !self.hands[seat].shares.is_empty() {
            Err(Refusal::StallWithShares)
        } else if self.public.rails.can_build(self.payable(seat)) {
            Err(Refusal::StallWithBuild)
        } else {
            self.check_card_held(seat, card, "U4.4")
        }
    }

    pub(crate) fn stall(&mut self, card: TrackCard, dealer: &mut impl Dealer<Event>) {
        self.discard(card);
        self.public.phase = Phase::Take;
        dealer.announce(Event::Stalled { seat: self.public.turn, card });
    }
}
