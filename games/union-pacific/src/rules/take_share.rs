//! Taking a share after a build, refilling and flushing the display, and turning up dividend cards
//! (U5.5 to U5.9).

use parlour_framework::{Bits, Dealer, Progress};

use super::share_deck::is_flush;
use crate::components::DISPLAY_SIZE;
use crate::state::Public;
use crate::{Company, Event, Phase, Refusal, Share, Source, UnionPacific};

impl Public {
    #[inline]
    pub fn each_source(&self, mut offer: impl FnMut(Source)) {
        let displayed: Bits<Company> = self.display.into_iter().flatten().collect();
        displayed.iter().for_each(|company| offer(Source::Display(company)));
        offer(Source::Deck);
        if self.up_pile > 0 && !self.options.up_by_swap_only {
            offer(Source::UpPile);
        }
    }

    pub fn check_source(&self, source: Source) -> Result<(), Refusal> {
        match source {
            Source::Display(company) if !self.display.contains(&Some(company)) => {
                Err(Refusal::NotOnDisplay(company))
            }
            Source::UpPile if self.options.up_by_swap_only => Err(Refusal::UpBySwapOnly),
            Source::UpPile if self.up_pile == 0 => Err(Refusal::UpPileEmpty),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn show(
        &mut self,
        place: usize,
        company: Option<Company>,
        dealer: &mut impl Dealer<Event>,
    ) {
        self.display[place] = company;
        if let Some(company) = company {
            dealer.announce(Event::Displayed { place: place as u8, company });
        }
    }

    /// Boxes the display if it shows four shares of one company, and says whether it did (U5.8).
    #[inline]
    pub fn flush(&mut self, dealer: &mut impl Dealer<Event>) -> bool {
        let Some(company) = self.display[0].filter(|_| is_flush(&self.display)) else {
            return false;
        };
        self.flushed = self.flushed + self.displayed();
        self.display = [None; DISPLAY_SIZE];
        dealer.announce(Event::Flushed { company });
        true
    }
}

impl UnionPacific {
    #[inline]
    pub(crate) fn take_share(
        &mut self,
        source: Source,
        dealer: &mut impl Dealer<Event>,
    ) -> Progress {
        let seat = self.public.turn;
        let took = |share: Option<Share>| Event::Took { seat, source, share };
        match source {
            Source::UpPile => {
                self.take_up_share();
                dealer.announce(took(Some(Share::UnionPacific)));
                if self.public.up_pile == 0 {
                    // No swap follows, and nothing has been seen, so the move can still be undone.
                    self.public.phase = Phase::Confirm;
                    return Progress::Midway;
                }
            }
            Source::Deck => {
                dealer.reveal();
                if let Some(share) = self.draw_share(dealer).map(Company::share) {
                    self.hands[seat].shares.insert(share);
                    self.public.investors[seat].hand_size += 1;
                    dealer.confide(seat, took(Some(share)), took(None));
                }
            }
            Source::Display(company) => {
                dealer.reveal();
                self.take_face_up(company.share());
                dealer.announce(took(Some(company.share())));
                self.replace_in_display(company, dealer);
            }
        }
        self.pay_dividends_due(dealer);
        if self.public.dividends_paid == self.public.options.final_dividend() {
            self.end_game(dealer);
        } else if self.public.up_pile > 0 {
            self.public.phase = Phase::Swap;
        } else {
            self.end_turn(dealer);
        }
        Progress::Moved
    }

    #[inline]
    pub(crate) fn take_up_share(&mut self) {
        self.public.up_pile -= 1;
        self.take_face_up(Share::UnionPacific);
    }

    #[inline]
    fn take_face_up(&mut self, share: Share) {
        let seat = self.public.turn;
        self.hands[seat].shares.insert(share);
        let investor = &mut self.public.investors[seat];
        investor.hand_size += 1;
        investor.shown.insert(share);
        investor.surely_held.insert(share);
    }

    /// U5.6, U5.8.
    #[inline]
    fn replace_in_display(&mut self, taken: Company, dealer: &mut impl Dealer<Event>) {
        let place = self.public.display.iter().position(|&shown| shown == Some(taken));
        self.refill(place.expect("the share is on display"), dealer);
        while self.public.dividend_cards < self.public.options.final_dividend()
            && self.public.flush(dealer)
        {
            (0..DISPLAY_SIZE).for_each(|place| self.refill(place, dealer));
        }
    }

    #[inline]
    fn refill(&mut self, place: usize, dealer: &mut impl Dealer<Event>) {
        let company = self.draw_share(dealer);
        self.public.show(place, company, dealer);
    }

    /// The deck's next share, if it has one. Dividend cards above it are set aside (U5.7).
    #[inline]
    fn draw_share(&mut self, dealer: &mut impl Dealer<Event>) -> Option<Company> {
        loop {
            let card = self.share_deck.draw()?;
            self.public.packets.remove(card);
            if let Some(company) = card.company() {
                return Some(company);
            }
            self.public.dividend_cards += 1;
            dealer.announce(Event::DividendCard { number: self.public.dividend_cards });
        }
    }
}
