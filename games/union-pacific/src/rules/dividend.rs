//! How a dividend is split: the companies' (U7), Union Pacific's (U8), and with an imaginary third
//! player (U10).

use parlour_framework::{Dealer, Kind, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::components::COMPONENTS;
use crate::state::Public;
use crate::{Company, Event, MOST_PLAYERS, Share, Shares, UnionPacific};

/// The first and second prize of a company with that many trains on the map (U7.1).
#[inline]
pub fn prizes(trains: u8) -> [u8; 2] {
    let first = trains.saturating_add(1);
    [first, first / 2]
}

/// What Union Pacific pays each place at the dividend with that number, from 1 to 4 (U8.1).
#[inline]
pub fn up_payouts(number: u8) -> [u8; MOST_PLAYERS] {
    let row = COMPONENTS.up_payouts.get(usize::from(number).wrapping_sub(1));
    row.copied().unwrap_or_default()
}

/// What one kind of share pays at one dividend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settlement {
    /// The kind of share.
    pub share: Share,
    /// What each place is worth, first place first. A company has two prizes.
    pub prizes: [u8; MOST_PLAYERS],
    /// Each seat's invested shares.
    pub holdings: [u8; MOST_PLAYERS],
    /// The imaginary third player's shares (U10.2), or 0.
    pub imaginary: u8,
}

impl Settlement {
    /// How many holders, the imaginary one included, have more than `held` shares and just as many.
    #[inline]
    fn ahead_and_level(&self, held: u8) -> (usize, usize) {
        let count = |(ahead, level): (usize, usize), other: u8| {
            (ahead + usize::from(other > held), level + usize::from(other == held))
        };
        self.holdings.into_iter().chain([self.imaginary]).fold((0, 0), count)
    }

    /// What a holder of that many shares is paid. Tied holders split the places that they fill
    /// (U7.5, U7.6, U8.2), and a company's sole holder fills both (U7.4, but U8.3).
    #[inline]
    fn payout_for(&self, held: u8) -> u8 {
        if held == 0 {
            return 0;
        }
        let (ahead, level) = self.ahead_and_level(held);
        let places =
            if self.has_sole_holder() && self.share != Share::UnionPacific { 2 } else { level };
        let sum: u8 = self.prizes.iter().skip(ahead).take(places).sum();
        sum / level as u8
    }

    /// What the seat is paid.
    #[inline]
    pub fn payout(&self, seat: Seat) -> u8 {
        self.payout_for(self.holdings[seat])
    }

    /// What the imaginary player's shares earn. It keeps that only under `third_player` (U10.5).
    #[inline]
    pub fn imaginary_payout(&self) -> u8 {
        self.payout_for(self.imaginary)
    }

    /// Whether exactly one player, real or imaginary, has invested (U7.4).
    #[inline]
    pub fn has_sole_holder(&self) -> bool {
        self.ahead_and_level(0).0 == 1
    }

    /// The seat's place among the holders, from 1, or `None` if it has no share invested (U7.2).
    /// Tied holders have the best of the places that they fill.
    pub fn place(&self, seat: Seat) -> Option<usize> {
        let held = self.holdings[seat];
        (held > 0).then(|| self.ahead_and_level(held).0 + 1)
    }

    /// Whether the seat is a holder and another, perhaps the imaginary one, has just as many.
    pub fn is_tied(&self, seat: Seat) -> bool {
        self.holdings[seat] > 0 && self.ahead_and_level(self.holdings[seat]).1 > 1
    }

    /// The real holders in groups with equally many shares, the largest holding first.
    pub fn ranking(&self) -> Vec<Seats> {
        let holding = |held: u8| {
            Seat::each(MOST_PLAYERS).filter(|&seat| self.holdings[seat] == held).collect()
        };
        let most = self.holdings.into_iter().max().unwrap_or(0);
        (1..=most).rev().map(holding).filter(|seats: &Seats| !seats.is_empty()).collect()
    }
}

/// A whole dividend, company by company.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dividend {
    /// Which dividend it is, from 1.
    pub number: u8,
    /// A row for each kind of share, indexed by [`Share`].
    pub settlements: [Settlement; Share::COUNT],
}

impl Dividend {
    /// What the seat is paid in all.
    pub fn total(&self, seat: Seat) -> u16 {
        self.settlements.iter().map(|settlement| u16::from(settlement.payout(seat))).sum()
    }

    /// What the imaginary player's shares earn in all.
    pub fn imaginary_total(&self) -> u16 {
        self.settlements.iter().map(|settlement| u16::from(settlement.imaginary_payout())).sum()
    }

    /// The dividends that these events tell of, in order.
    pub fn gather<'a>(events: impl IntoIterator<Item = &'a Event>) -> Vec<Self> {
        let (mut dividends, mut rows) = (Vec::new(), Vec::new());
        for event in events {
            match *event {
                Event::Settled(settlement) => rows.push(settlement),
                Event::Paid { number, .. } => {
                    let whole = std::mem::take(&mut rows).try_into();
                    dividends.extend(whole.map(|settlements| Self { number, settlements }));
                }
                _ => {}
            }
        }
        dividends
    }
}

impl Public {
    /// How that kind of share would be settled as things stand, at the dividend with that number.
    #[inline]
    pub fn settlement(&self, share: Share, number: u8, imaginary: u8) -> Settlement {
        let prizes = match share.company() {
            Some(company) => {
                let [first, second] = prizes(self.rails.trains(company));
                [first, second, 0, 0, 0, 0]
            }
            None => up_payouts(number),
        };
        let holdings = std::array::from_fn(|seat| self.investors[seat].invested[share]);
        Settlement { share, prizes, holdings, imaginary }
    }

    /// U10.2.
    #[inline]
    pub fn has_imaginary_holder(&self, number: u8) -> bool {
        self.options.has_imaginary_player() && number == self.options.final_dividend()
    }

    /// The imaginary player's shares that all can see: the display, and the Union Pacific pile
    /// (U10.6, but U10.7).
    #[inline]
    pub fn imaginary_face_up(&self) -> Shares {
        let pile = if self.options.third_player { self.up_pile } else { 0 };
        self.displayed() + std::iter::repeat_n(Share::UnionPacific, pile.into()).collect()
    }
}

impl UnionPacific {
    /// Pays for each dividend card set aside (U5.9), but for none after the final one (U10.3).
    #[inline]
    pub(crate) fn pay_dividends_due(&mut self, dealer: &mut impl Dealer<Event>) {
        let due = self.public.dividend_cards.min(self.public.options.final_dividend());
        while self.public.dividends_paid < due {
            self.pay_dividend(dealer);
        }
    }

    #[cold]
    fn pay_dividend(&mut self, dealer: &mut impl Dealer<Event>) {
        let public = &mut self.public;
        public.dividends_paid += 1;
        let number = public.dividends_paid;
        if public.has_imaginary_holder(number) {
            // U10.4
            let in_deck = self.share_deck.iter().filter_map(|card| card.company());
            public.imaginary_shares =
                public.imaginary_face_up() + in_deck.map(Company::share).collect();
        }
        let (mut gains, mut imaginary_gain) = ([0; MOST_PLAYERS], 0);
        for share in Share::ALL {
            let settlement = public.settlement(share, number, public.imaginary_shares[share]);
            imaginary_gain += u16::from(settlement.imaginary_payout());
            public.seats().for_each(|seat| gains[seat] += u16::from(settlement.payout(seat)));
            dealer.announce(Event::Settled(settlement));
        }
        public.seats().for_each(|seat| public.investors[seat].money += gains[seat]);
        dealer.announce(Event::Paid { number, gains });
        if public.options.third_player && public.has_imaginary_holder(number) {
            public.imaginary_money = imaginary_gain;
            dealer.announce(Event::ImaginaryPaid { gain: imaginary_gain });
        }
    }
}
