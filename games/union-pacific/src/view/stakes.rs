//! Who holds what, and what it would pay.

use parlour_framework::Seat;

use super::View;
use crate::{Dividend, Draft, Settlement, Share, Shares};

impl View {
    /// The seat's invested shares.
    pub fn invested(&self, seat: Seat) -> Shares {
        self.public.investors[seat].invested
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
    ///
    /// An imaginary third holder's shares (U10.2) are partly in the deck, so they are an estimate:
    /// the display's, and the deck's likely part of the unseen ones.
    pub fn settlement(&self, share: Share) -> Settlement {
        let mut imaginary = 0;
        if self.public.has_imaginary_holder(self.next_dividend()) {
            let unseen = self.unseen();
            let in_deck: usize =
                self.packets().iter().map(|packet| usize::from(packet.shares)).sum();
            let likely =
                (usize::from(unseen[share]) * in_deck + unseen.len() / 2) / unseen.len().max(1);
            imaginary = self.public.displayed()[share] + likely as u8;
        }
        self.public.settlement(share, self.next_dividend(), imaginary)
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
