//! Investing (U6).

use parlour_framework::{Bits, Dealer, Seat};

use crate::state::Investor;
use crate::{Draft, Event, Phase, Refusal, Share, Shares, TrackCard, UnionPacific};

impl Draft {
    /// The shares picked to be invested, if any.
    #[inline]
    pub fn shares(self) -> Shares {
        match self {
            Self::Invest(shares) => shares,
            _ => Shares::EMPTY,
        }
    }
}

/// The kinds of which one more can join those picked.
#[inline]
pub(crate) fn investable(hand: Shares, picked: Shares) -> Bits<Share> {
    let left = (hand - picked).kinds();
    match (picked.len(), picked.kinds().len()) {
        (0 | 1, _) => left,
        // U6.1a
        (_, 1) => left & picked.kinds(),
        // U6.1b
        _ => Bits::EMPTY,
    }
}

impl UnionPacific {
    pub(crate) fn check_share_held(
        &self,
        seat: Seat,
        share: Share,
        rule: &'static str,
    ) -> Result<(), Refusal> {
        let held = self.hands[seat].shares.contains(share);
        held.then_some(()).ok_or(Refusal::ShareNotHeld(share, rule))
    }

    pub(crate) fn check_invest(
        &self,
        seat: Seat,
        picked: Shares,
        share: Share,
    ) -> Result<(), Refusal> {
        self.check_share_held(seat, share, "U6.1")?;
        if picked[share] == self.hands[seat].shares[share] {
            return Err(Refusal::NoMoreShares(share));
        }
        investable(self.hands[seat].shares, picked)
            .contains(share)
            .then_some(())
            .ok_or(Refusal::MixedInvestment)
    }

    #[inline]
    pub(crate) fn invest(
        &mut self,
        shares: Shares,
        card: TrackCard,
        dealer: &mut impl Dealer<Event>,
    ) {
        let seat = self.public.turn;
        self.lay(seat, shares);
        self.discard(card);
        self.public.phase = Phase::Confirm;
        dealer.announce(Event::Invested { seat, shares, card });
    }

    /// Moves shares from the seat's hand to the table.
    #[inline]
    pub(crate) fn lay(&mut self, seat: Seat, shares: Shares) {
        self.hands[seat].shares = self.hands[seat].shares - shares;
        self.public.investors[seat].lay(shares);
    }
}

impl Investor {
    #[inline]
    pub fn lay(&mut self, shares: Shares) {
        self.invested = self.invested + shares;
        self.hand_size -= shares.len() as u8;
        self.shown = self.shown - shares;
        self.surely_held = self.surely_held - shares;
        self.backed = Shares::from_counts(
            Share::ALL.map(|share| if shares.contains(share) { 0 } else { self.backed[share] }),
        );
    }
}
