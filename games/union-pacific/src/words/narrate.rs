//! Events as sentences for the log.

use parlour_framework::text::series;
use parlour_framework::{Names, Seat, Seats};

use super::{IMAGINARY_PLAYER, millions, ordinal, some};
use crate::{Event, Settlement, Share, Source, View};

pub(crate) fn sentence(view: &View, event: &Event, names: &Names) -> String {
    match *event {
        Event::Dealt { seat, shares, track_cards } => {
            let cards = series(track_cards.iter(), "and");
            format!("{} is dealt {}, with {cards} track cards.", names[seat], some(shares))
        }
        Event::Picked { seat, share: Some(share) } => {
            format!("{} secretly picks {}.", names[seat], share.name())
        }
        Event::Picked { seat, share: None } => format!("{} secretly picks a share.", names[seat]),
        Event::Opened { seat, share } => format!("{} opens with {}.", names[seat], share.name()),
        Event::Drew { seat, card: Some(card) } => {
            format!("{} draws a {card} track card.", names[seat])
        }
        // Every turn has one, so saying so would only fill the log.
        Event::Drew { card: None, .. } => String::new(),
        Event::Reshuffled => "The track discards are shuffled into a new deck.".into(),
        Event::Exchanged { seat, card } => {
            format!("{} exchanges a dead {card} track card.", names[seat])
        }
        Event::Built { seat, company, section, card } => {
            let section = view.map().section_name(section);
            format!("{} builds {section} for {} with a {card} card.", names[seat], company.name())
        }
        Event::Stalled { seat, card } => {
            format!("{} can neither build nor invest, and discards a {card} card.", names[seat])
        }
        Event::Invested { seat, shares, card } => {
            format!("{} invests {}, and discards a {card} card.", names[seat], some(shares))
        }
        Event::Took { seat, source, share } => {
            let share = share.map_or("a share", Share::name);
            let source = match source {
                Source::Display(_) => "the display",
                Source::Deck => "the deck",
                Source::UpPile => "its pile",
            };
            format!("{} takes {share} from {source}.", names[seat])
        }
        Event::Swapped { seat, share } => {
            format!(
                "{} swaps {} for Union Pacific.",
                names[seat],
                share.map_or("a share", Share::name)
            )
        }
        Event::Displayed { company, .. } => format!("{} joins the display.", company.name()),
        Event::Flushed { company } => {
            format!("The display shows four of {}, which are boxed.", company.name())
        }
        Event::DividendCard { number } if number > view.options().final_dividend() => {
            "The fourth dividend card turns up, and is set aside unpaid.".into()
        }
        Event::DividendCard { number } => {
            format!("The {} dividend card turns up.", ordinal(number.into()))
        }
        Event::Settled(settlement) if view.seats().all(|seat| settlement.payout(seat) == 0) => {
            String::new()
        }
        Event::Settled(settlement) => {
            format!("{}: {}", settlement.share.name(), settlement.explain(names))
        }
        Event::Paid { number, gains } => {
            let gain = |seat: Seat| format!("{} {}", names[seat], millions(gains[seat]));
            format!(
                "The {} dividend pays {}.",
                ordinal(number.into()),
                series(view.seats().map(gain), "and")
            )
        }
        Event::ImaginaryPaid { gain } => format!("{IMAGINARY_PLAYER} is paid {}.", millions(gain)),
        // The players' panel and the final sheet list these.
        Event::Showed { .. } => String::new(),
    }
}

impl Settlement {
    /// Who is paid what and why, ties included, in a sentence or a few.
    pub fn explain(&self, names: &Names) -> String {
        let ranking = self.ranking();
        if ranking.is_empty() && self.imaginary > 0 {
            return "Only the imaginary player holds it.".into();
        }
        if ranking.is_empty() {
            return "No player has invested in it.".into();
        }
        if self.prizes[0] == 0 {
            return "It pays nothing at the first dividend.".into();
        }
        let paid = |seats: &&Seats| {
            seats.iter().any(|seat| self.prizes[self.place(seat).unwrap_or(1).min(6) - 1] > 0)
        };
        let mut sentences: Vec<String> = ranking
            .iter()
            .filter(paid)
            .filter_map(|&seats| self.explain_group(seats, names))
            .collect();
        if self.imaginary > 0 {
            sentences.push(format!("The imaginary player holds {}.", self.imaginary));
        }
        sentences.join(" ")
    }

    fn explain_group(&self, seats: Seats, names: &Names) -> Option<String> {
        let seat = seats.first()?;
        let (place, payout) = (self.place(seat)?, millions(self.payout(seat)));
        let mut holders: Vec<&str> = seats.iter().map(|seat| names[seat].as_str()).collect();
        if self.imaginary == self.holdings[seat] {
            holders.push("the imaginary player");
        }
        let who = series(&holders, "and");
        let filled = self.prizes.iter().skip(place - 1).take(holders.len());
        let prizes =
            filled.filter(|&&prize| prize > 0).map(millions).collect::<Vec<_>>().join(" + ");
        Some(if self.has_sole_holder() && self.share != Share::UnionPacific {
            format!("{who} is the sole holder and gets both prizes, {payout}.")
        } else if holders.len() == 1 {
            format!("{who} is {} and gets {payout}.", ordinal(place))
        } else {
            format!("{who} tie for {} and split {prizes}: {payout} each.", ordinal(place))
        })
    }
}
