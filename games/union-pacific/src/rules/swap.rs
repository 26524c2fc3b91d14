//! Swapping a share for one of Union Pacific (U5.10, U5.11).

use parlour_framework::Dealer;

use crate::{Event, Phase, Share, Shares, UnionPacific};

impl UnionPacific {
    #[inline]
    pub(crate) fn swap(&mut self, share: Share, dealer: &mut impl Dealer<Event>) {
        let seat = self.public.turn;
        self.hands[seat].shares.remove(share);
        self.hands[seat].boxed.insert(share);
        let investor = &mut self.public.investors[seat];
        investor.hand_size -= 1;
        investor.swaps += 1;
        // The others cannot tell which kind went into the box.
        investor.surely_held = investor.surely_held - Shares::from_counts([1; 11]);
        self.take_up_share();
        self.public.phase = Phase::Confirm;
        let swapped = |share: Option<Share>| Event::Swapped { seat, share };
        dealer.confide(seat, swapped(Some(share)), swapped(None));
    }
}
