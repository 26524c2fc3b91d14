//! Building (U5.1 to U5.4): the track card's part in it. The map's part is in `rails`.

use parlour_framework::{Bits, Dealer, Seat};

use crate::{Company, Event, Phase, Refusal, Section, Sections, Step, TrackCard, UnionPacific};

impl UnionPacific {
    /// The sections that one of the seat's cards fits (U5.2a).
    #[inline]
    pub(crate) fn payable(&self, seat: Seat) -> Sections {
        self.public.map().fitting(self.hands[seat].track_cards.kinds())
    }

    /// The seat's cards that fit the section (U5.2a).
    #[inline]
    pub(crate) fn cards_for(&self, seat: Seat, section: Section) -> Bits<TrackCard> {
        self.hands[seat].track_cards.kinds() & self.public.map().section(section).track.cards()
    }

    /// The card that a build spends unasked, because no other kind fits.
    #[inline]
    pub(crate) fn only_card_for(&self, seat: Seat, section: Section) -> Option<TrackCard> {
        let cards = self.cards_for(seat, section);
        cards.first().filter(|&card| cards == Bits::only(card))
    }

    /// Every company and every section that some legal build has.
    #[inline]
    pub(crate) fn list_build_starts(&self, seat: Seat, steps: &mut Vec<Step>) {
        let payable = self.payable(seat);
        let mut sections = Sections::EMPTY;
        for company in Company::ALL {
            let own = self.public.rails.frontier(company) & payable;
            if !own.is_empty() {
                steps.push(Step::Company(company));
                sections = sections | own;
            }
        }
        sections.iter().for_each(|section| steps.push(Step::Section(section)));
    }

    pub(crate) fn check_company(&self, seat: Seat, company: Company) -> Result<(), Refusal> {
        let rails = &self.public.rails;
        if rails.trains(company) == company.trains() {
            Err(Refusal::NoTrains(company))
        } else if rails.frontier(company).is_empty() {
            Err(Refusal::ShutIn(company))
        } else if !rails.frontier(company).meets(self.payable(seat)) {
            Err(Refusal::NoCardForCompany(company))
        } else {
            Ok(())
        }
    }

    pub(crate) fn check_section(&self, seat: Seat, section: Section) -> Result<(), Refusal> {
        let (map, rails) = (self.public.map(), &self.public.rails);
        if map.get(section).is_none() {
            Err(Refusal::NoSuchSection)
        } else if rails.full().contains(section) {
            Err(Refusal::SectionFull(map.section_name(section)))
        } else if rails.builders(section).is_empty() {
            Err(Refusal::OutOfReach(map.section_name(section)))
        } else {
            self.check_payable(seat, section)
        }
    }

    pub(crate) fn check_payable(&self, seat: Seat, section: Section) -> Result<(), Refusal> {
        let track = self.public.map().section(section).track;
        self.payable(seat).contains(section).then_some(()).ok_or(Refusal::NoCardForTrack(track))
    }

    pub(crate) fn check_card(
        &self,
        seat: Seat,
        section: Section,
        card: TrackCard,
    ) -> Result<(), Refusal> {
        self.check_card_held(seat, card, "U5.1")?;
        let track = self.public.map().section(section).track;
        let fits = self.cards_for(seat, section).contains(card);
        fits.then_some(()).ok_or(Refusal::WrongCard { card, track })
    }

    /// U5.4.
    #[inline]
    pub(crate) fn build(
        &mut self,
        company: Company,
        section: Section,
        card: TrackCard,
        dealer: &mut impl Dealer<Event>,
    ) {
        self.discard(card);
        let public = &mut self.public;
        public.rails.place(public.options.map(), company, section);
        public.investors[public.turn].backed.insert(company.share());
        public.phase = Phase::Take;
        dealer.announce(Event::Built { seat: public.turn, company, section, card });
    }
}
