//! Who holds what, and what it would pay.

use parlour_framework::Seat;

use super::View;
use crate::{Dividend, Draft, Phase, Settlement, Share, Shares};

impl View {
    /// The seat's invested shares.
    pub fn invested(&self, seat: Seat) -> Shares {
        self.public.investors[seat].invested
    }

    /// The imaginary player's money, if it has a place in the result (U10.5).
    pub fn imaginary_money(&self) -> Option<u16> {
        self.options().third_player.then_some(self.public.imaginary_money)
    }

    /// How many dividends have been paid.
    pub fn dividends_paid(&self) -> u8 {
        self.public.dividends_paid
    }

    /// The next dividend's number, or at the end the last one's.
    pub fn next_dividend(&self) -> u8 {
        (self.dividends_paid() + 1).min(self.options().final_dividend())
    }

    /// The prizes, holders, places and payouts of one kind of share, if a dividend came now.
    /// At the final dividend that counts the [imaginary player's](Self::imaginary_shares).
    pub fn settlement(&self, share: Share) -> Settlement {
        let number = self.next_dividend();
        let counts = self.public.has_imaginary_holder(number);
        self.public.settlement(share, number, if counts { self.imaginary_shares(share) } else { 0 })
    }

    /// How many such shares the imaginary player has now, in a game with one (U10.2, U10.6).
    ///
    /// A company's are partly in the deck, so until the end they are an estimate: the display's,
    /// and the deck's likely part of the unseen ones.
    pub fn imaginary_shares(&self, share: Share) -> u8 {
        if self.phase() == Phase::Over || !self.options().has_imaginary_player() {
            return self.public.imaginary_shares[share];
        }
        let unseen = self.unseen();
        let in_deck: usize = self.packets().iter().map(|packet| usize::from(packet.shares)).sum();
        let likely =
            (usize::from(unseen[share]) * in_deck + unseen.len() / 2) / unseen.len().max(1);
        self.public.imaginary_face_up()[share].saturating_add(likely as u8)
    }

    /// Every [settlement](Self::settlement), if a dividend came now.
    pub fn dividend_now(&self) -> Dividend {
        Dividend {
            number: self.next_dividend(),
            settlements: Share::ALL.map(|share| self.settlement(share)),
        }
    }

    /// The view with these of the viewer's shares on the table, to preview an investment such as
    /// the [draft's](Draft::shares). Shares that are not in hand are left out.
    pub fn with_invested(&self, shares: Shares) -> Self {
        let mut view = Self { draft: Draft::Empty, ..self.clone() };
        if let Some(seat) = self.viewer {
            let held = shares - (shares - self.hand.shares);
            view.hand.shares = view.hand.shares - held;
            view.public.investors[seat].lay(held);
        }
        view
    }
}
