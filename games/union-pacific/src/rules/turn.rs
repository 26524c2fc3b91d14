//! The order of a turn (U4): which steps belong to which phase, and who is next.

use parlour_framework::{Dealer, Progress, Seat};

use super::invest::investable;
use crate::{Draft, Event, Phase, Refusal, Step, UnionPacific};

impl UnionPacific {
    #[inline]
    pub(crate) fn list_steps(&self, seat: Seat, steps: &mut Vec<Step>) {
        let hand = &self.hands[seat];
        match self.public.phase {
            Phase::Opening => steps.extend(hand.shares.kinds().iter().map(Step::Open)),
            Phase::Exchange => {
                steps.extend(self.exchangeable(seat).iter().map(Step::Exchange));
                steps.push(Step::Draw);
            }
            Phase::Act => self.list_actions(seat, steps),
            Phase::Take => self.public.each_source(|source| steps.push(Step::Take(source))),
            Phase::Swap => {
                steps.extend(hand.shares.kinds().iter().map(Step::Swap));
                steps.push(Step::Keep);
            }
            Phase::Confirm => steps.push(Step::EndTurn),
            Phase::Over => {}
        }
    }

    #[inline]
    fn list_actions(&self, seat: Seat, steps: &mut Vec<Step>) {
        let cards = self.hands[seat].track_cards;
        match self.draft {
            Draft::Empty => {
                let before = steps.len();
                self.list_build_starts(seat, steps);
                steps.extend(self.hands[seat].shares.kinds().iter().map(Step::Invest));
                if steps.len() == before {
                    steps.extend(cards.kinds().iter().map(Step::Stall));
                }
            }
            Draft::Company(company) => {
                let sections = self.public.rails.frontier(company) & self.payable(seat);
                sections.iter().for_each(|section| steps.push(Step::Section(section)));
            }
            Draft::Section(section) => {
                steps.extend(self.public.rails.builders(section).iter().map(Step::Company));
            }
            Draft::Build(_, section) => {
                steps.extend(self.cards_for(seat, section).iter().map(Step::Card));
            }
            Draft::Invest(picked) => {
                steps.extend(investable(self.hands[seat].shares, picked).iter().map(Step::Invest));
                steps.extend(cards.kinds().iter().map(Step::Card));
            }
        }
    }

    pub(crate) fn check_step(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        self.check_moment(seat, step)?;
        match (step, self.draft) {
            (Step::Open(share), _) => self.check_share_held(seat, share, "U2.5"),
            (Step::Exchange(card), _) => self.check_exchange(seat, card),
            (Step::Company(company), Draft::Empty) => self.check_company(seat, company),
            (Step::Section(section), Draft::Empty) => self.check_section(seat, section),
            (Step::Company(company), Draft::Section(section))
            | (Step::Section(section), Draft::Company(company)) => {
                self.public.rails.check(self.public.map(), company, section)?;
                self.check_payable(seat, section)
            }
            (Step::Invest(share), Draft::Empty) => self.check_share_held(seat, share, "U6.1"),
            (Step::Invest(share), Draft::Invest(picked)) => self.check_invest(seat, picked, share),
            (Step::Card(card), Draft::Build(_, section)) => self.check_card(seat, section, card),
            (Step::Card(card), Draft::Invest(_)) => self.check_card_held(seat, card, "U6.3"),
            (Step::Card(_), _) => Err(Refusal::NothingToSpendOn),
            (Step::Stall(card), Draft::Empty) => self.check_stall(seat, card),
            (Step::Company(_) | Step::Section(_) | Step::Invest(_) | Step::Stall(_), _) => {
                Err(Refusal::OneAction)
            }
            (Step::Take(source), _) => self.public.check_source(source),
            (Step::Swap(share), _) => self.check_share_held(seat, share, "U5.10"),
            (Step::Draw | Step::Keep | Step::EndTurn, _) => Ok(()),
        }
    }

    /// Whether the seat is deciding, and the step is of the sort that the game is waiting for.
    pub(crate) fn check_moment(&self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let public = &self.public;
        let belongs = match step {
            Step::Open(_) => Phase::Opening,
            Step::Exchange(_) | Step::Draw => Phase::Exchange,
            Step::Company(_) | Step::Section(_) | Step::Invest(_) => Phase::Act,
            Step::Card(_) | Step::Stall(_) => Phase::Act,
            Step::Take(_) => Phase::Take,
            Step::Swap(_) | Step::Keep => Phase::Swap,
            Step::EndTurn => Phase::Confirm,
        };
        let deciding = public.deciding().iter().any(|decider| decider == seat);
        Err(match (public.phase, belongs) {
            _ if deciding && public.phase == belongs => return Ok(()),
            (Phase::Over, _) => Refusal::GameOver,
            (_, Phase::Opening) => Refusal::AlreadyOpened,
            (Phase::Opening, _) => Refusal::OpenFirst,
            _ if !deciding => Refusal::OutOfTurn,
            (_, Phase::Exchange) if !public.options.dead_track_exchange => {
                Refusal::NoExchangeOption
            }
            (_, Phase::Exchange) => Refusal::NoExchangeNow,
            (Phase::Take, _) => Refusal::TakeFirst,
            (_, Phase::Swap) if public.up_pile == 0 => Refusal::UpPileEmpty,
            (_, Phase::Swap) => Refusal::NoSwapNow,
            (Phase::Exchange, _) => Refusal::ExchangeOrDrawFirst,
            (Phase::Swap, _) => Refusal::SwapOrKeepFirst,
            (Phase::Confirm, _) => Refusal::EndTurnFirst,
            (Phase::Act, Phase::Take) => Refusal::NoTakeNow,
            (Phase::Act, _) => Refusal::ActFirst,
        })
    }

    #[inline]
    pub(crate) fn apply_step(
        &mut self,
        seat: Seat,
        step: Step,
        dealer: &mut impl Dealer<Event>,
    ) -> Progress {
        match step {
            Step::Open(share) => self.pick_opening(seat, share, dealer),
            Step::Exchange(card) => self.exchange(card, dealer),
            Step::Draw => {
                dealer.reveal();
                self.draw_for_turn(dealer);
            }
            Step::Take(source) => return self.take_share(source, dealer),
            Step::Keep | Step::EndTurn => self.end_turn(dealer),
            Step::Swap(share) => {
                self.swap(share, dealer);
                return Progress::Midway;
            }
            _ => {
                self.advance_action(step, dealer);
                return Progress::Midway;
            }
        }
        Progress::Moved
    }

    #[inline]
    fn advance_action(&mut self, step: Step, dealer: &mut impl Dealer<Event>) {
        match (step, std::mem::take(&mut self.draft)) {
            (Step::Company(company), Draft::Section(section))
            | (Step::Section(section), Draft::Company(company)) => {
                match self.only_card_for(self.public.turn, section) {
                    Some(card) => self.build(company, section, card, dealer),
                    None => self.draft = Draft::Build(company, section),
                }
            }
            (Step::Company(company), _) => self.draft = Draft::Company(company),
            (Step::Section(section), _) => self.draft = Draft::Section(section),
            (Step::Invest(share), draft) => {
                let mut picked = draft.shares();
                picked.insert(share);
                self.draft = Draft::Invest(picked);
            }
            (Step::Card(card), Draft::Build(company, section)) => {
                self.build(company, section, card, dealer);
            }
            (Step::Card(card), Draft::Invest(shares)) => self.invest(shares, card, dealer),
            (Step::Stall(card), _) => self.stall(card, dealer),
            (step, draft) => unreachable!("{step:?} is not legal after {draft:?}"),
        }
    }

    /// U2.8.
    #[inline]
    pub(crate) fn end_turn(&mut self, dealer: &mut impl Dealer<Event>) {
        let next = self.public.turn.index() + 1;
        self.public.turn = Seat::new(if next == self.public.players { 0 } else { next });
        self.begin_turn(dealer);
    }

    /// U9.1. Hands are shown, as nothing is left to hide them for (U9.5).
    #[cold]
    pub(crate) fn end_game(&mut self, dealer: &mut impl Dealer<Event>) {
        self.public.phase = Phase::Over;
        for seat in self.public.seats() {
            let (shares, known) = (self.hands[seat].shares, &mut self.public.investors[seat]);
            known.shown = known.shown + (shares - known.shown);
            known.surely_held = shares;
            dealer.announce(Event::Showed { seat, shares });
        }
    }

    /// The choice of U11.4 is offered whatever the hand holds, so that it gives nothing away.
    #[inline]
    pub(crate) fn begin_turn(&mut self, dealer: &mut impl Dealer<Event>) {
        if self.exchange_is_offered() {
            self.public.phase = Phase::Exchange;
        } else {
            self.draw_for_turn(dealer);
        }
    }

    /// U4.1.
    #[inline]
    pub(crate) fn draw_for_turn(&mut self, dealer: &mut impl Dealer<Event>) {
        self.draw_track_card(dealer);
        self.public.phase = Phase::Act;
    }
}
