//! Events as sentences for the log.

use parlour_framework::language::{all_of, sentences};
use parlour_framework::{Names, Seat, Seats, tr, trc};

use super::{millions, ordinal, some};
use crate::{Event, Settlement, Share, Source, TrackCard, View};

pub(crate) fn sentence(view: &View, event: &Event, names: &Names) -> String {
    match *event {
        Event::Dealt { seat, shares, track_cards } => tr!(
            "{who} is dealt {shares}, with {cards} track cards.",
            who = names[seat],
            shares = some(shares),
            cards = all_of(track_cards.iter().map(TrackCard::name))
        ),
        Event::Picked { seat, share: Some(share) } => {
            tr!("{who} secretly picks {company}.", who = names[seat], company = share.name())
        }
        Event::Picked { seat, share: None } => {
            tr!("{who} secretly picks a share.", who = names[seat])
        }
        Event::Opened { seat, share } => {
            tr!("{who} opens with {company}.", who = names[seat], company = share.name())
        }
        Event::Drew { seat, card: Some(card) } => {
            tr!("{who} draws a {card} track card.", who = names[seat], card = card.name())
        }
        // Every turn has one, so saying so would only fill the log.
        Event::Drew { card: None, .. } => String::new(),
        Event::Reshuffled => tr!("The track discards are shuffled into a new deck.").into(),
        Event::Exchanged { seat, card } => {
            tr!("{who} exchanges a dead {card} track card.", who = names[seat], card = card.name())
        }
        Event::Built { seat, company, section, card } => tr!(
            "{who} builds {section} for {company} with a {card} card.",
            who = names[seat],
            section = view.map().section_name(section),
            company = company.name(),
            card = card.name()
        ),
        Event::Stalled { seat, card } => tr!(
            "{who} can neither build nor invest, and discards a {card} card.",
            who = names[seat],
            card = card.name()
        ),
        Event::Invested { seat, shares, card } => tr!(
            "{who} invests {shares}, and discards a {card} card.",
            who = names[seat],
            shares = some(shares),
            card = card.name()
        ),
        Event::Took { seat, source, share } => {
            let (who, share) = (&names[seat], share.map_or(tr!("a share"), Share::name));
            match source {
                Source::Display(_) => tr!("{who} takes {share} from the display.", who, share),
                Source::Deck => tr!("{who} takes {share} from the deck.", who, share),
                Source::UpPile => tr!("{who} takes {share} from its pile.", who, share),
            }
        }
        Event::Swapped { seat, share } => {
            let share = share.map_or(tr!("a share"), Share::name);
            tr!("{who} swaps {share} for Union Pacific.", who = names[seat], share)
        }
        Event::Displayed { company, .. } => {
            tr!("{company} joins the display.", company = company.name())
        }
        Event::Flushed { company } => {
            tr!("The display shows four of {company}, which are boxed.", company = company.name())
        }
        Event::DividendCard { number } if number > view.options().final_dividend() => {
            tr!("The fourth dividend card turns up, and is set aside unpaid.").into()
        }
        Event::DividendCard { number } => {
            tr!("The {nth} dividend card turns up.", nth = ordinal(number.into()))
        }
        Event::Settled(settlement) if view.seats().all(|seat| settlement.payout(seat) == 0) => {
            String::new()
        }
        Event::Settled(settlement) => tr!(
            "{company}: {payouts}",
            company = settlement.share.name(),
            payouts = settlement.explain(names)
        ),
        Event::Paid { number, gains } => {
            let gain = |seat: Seat| {
                trc!("payout", "{who} {amount}", who = names[seat], amount = millions(gains[seat]))
            };
            let payouts = all_of(view.seats().map(gain));
            tr!("The {nth} dividend pays {payouts}.", nth = ordinal(number.into()), payouts)
        }
        Event::ImaginaryPaid { gain } => {
            tr!("The imaginary player is paid {amount}.", amount = millions(gain))
        }
        // The players' panel and the final sheet list these.
        Event::Showed { .. } => String::new(),
    }
}

impl Settlement {
    /// Who is paid what and why, ties included, in a sentence or a few.
    pub fn explain(&self, names: &Names) -> String {
        let ranking = self.ranking();
        if ranking.is_empty() && self.imaginary > 0 {
            return tr!("Only the imaginary player holds it.").into();
        }
        if ranking.is_empty() {
            return tr!("No player has invested in it.").into();
        }
        if self.prizes[0] == 0 {
            return tr!("It pays nothing at the first dividend.").into();
        }
        let paid = |seats: &&Seats| {
            seats.iter().any(|seat| self.prizes[self.place(seat).unwrap_or(1).min(6) - 1] > 0)
        };
        let groups =
            ranking.iter().filter(paid).filter_map(|&seats| self.explain_group(seats, names));
        let imaginary = (self.imaginary > 0)
            .then(|| tr!("The imaginary player holds {count}.", count = self.imaginary));
        sentences(groups.chain(imaginary))
    }

    fn explain_group(&self, seats: Seats, names: &Names) -> Option<String> {
        let seat = seats.first()?;
        let (place, payout) = (self.place(seat)?, millions(self.payout(seat)));
        let mut holders: Vec<&str> = seats.iter().map(|seat| names[seat].as_str()).collect();
        if self.imaginary == self.holdings[seat] {
            holders.push(tr!("the imaginary player"));
        }
        let who = all_of(&holders);
        let filled = self.prizes.iter().skip(place - 1).take(holders.len());
        let prizes =
            filled.filter(|&&prize| prize > 0).map(millions).collect::<Vec<_>>().join(" + ");
        Some(if self.has_sole_holder() && self.share != Share::UnionPacific {
            tr!("{who} is the sole holder and gets both prizes, {payout}.", who, payout)
        } else if holders.len() == 1 {
            tr!("{who} is {place} and gets {payout}.", who, place = ordinal(place), payout)
        } else {
            let place = ordinal(place);
            tr!(
                "{who} tie for {place} and split {prizes}: {payout} each.",
                who,
                place,
                prizes,
                payout
            )
        })
    }
}
