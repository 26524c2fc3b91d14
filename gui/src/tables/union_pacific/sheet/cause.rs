//! How a dividend came about, in words. It names no card that is secret.

use parlour_framework::language::{all_of, sentences};
use parlour_framework::{Sight, tr, trn};
use union_pacific::{Event, Source, UnionPacific, View, ordinal};

/// Why cards came off the deck.
#[derive(Clone, Copy)]
enum Dealing {
    Refill,
    Draw,
    NewDisplay,
}

/// Who turned up the card of the dividend with that number, and what else happened in that move.
pub fn tell(sight: &Sight<UnionPacific>, number: u8) -> String {
    let card = sight.events.iter().find(|told| told.event == Event::DividendCard { number });
    let Some((card, mover)) = card.and_then(|card| Some((card, card.mover?))) else {
        return String::new();
    };
    let of_the_move = sight.events.iter().filter(|told| told.move_number == card.move_number);
    let events: Vec<Event> = of_the_move.map(|told| told.event).collect();

    let taken = events.iter().find_map(|event| match *event {
        Event::Took { source: Source::Display(company), .. } => Some(company.name()),
        _ => None,
    });
    let mut dealing = if taken.is_some() { Dealing::Refill } else { Dealing::Draw };
    let mut story = vec![action(&sight.view, &events, &sight.names[mover], taken)];
    for part in events.split_inclusive(|event| matches!(event, Event::Flushed { .. })) {
        let cards = cards(part);
        if !cards.is_empty() {
            story.push(turned_up(dealing, &cards));
        }
        if let Some(Event::Flushed { company }) = part.last() {
            let company = company.name();
            story
                .push(tr!("The display then showed four of {company}, which were boxed.", company));
            dealing = Dealing::NewDisplay;
        }
    }

    let cards = cards(&events);
    if cards.last() > Some(&sight.view.options().final_dividend()) {
        story.push(tr!("The game ends with the third, so the fourth is not paid.").to_owned());
    } else if cards.len() > 1 {
        story.push(tr!("Each is paid in full, one after the other.").to_owned());
    }
    sentences(story)
}

/// What earned the player a share (U5.5, U4.4), and which was `taken` from the display, if any.
fn action(view: &View, events: &[Event], who: &str, taken: Option<&str>) -> String {
    let built = events.iter().find_map(|event| match *event {
        Event::Built { company, section, .. } => {
            Some((view.map().section_name(section), company.name()))
        }
        _ => None,
    });
    match (built, taken) {
        (Some((section, company)), Some(share)) => tr!(
            "{who} built {section} for {company}, and took {share} from the display.",
            who,
            section,
            company,
            share
        ),
        (Some((section, company)), None) => tr!(
            "{who} built {section} for {company}, and drew from the deck.",
            who,
            section,
            company
        ),
        (None, Some(share)) => tr!(
            "{who} could neither build nor invest, and took {share} from the display.",
            who,
            share
        ),
        (None, None) => tr!("{who} could neither build nor invest, and drew from the deck.", who),
    }
}

fn turned_up(dealing: Dealing, cards: &[u8]) -> String {
    let (n, nth) = (cards.len(), all_of(cards.iter().map(|&card| ordinal(card.into()))));
    match dealing {
        Dealing::Refill => trn!(
            "Refilling it turned up the {nth} dividend card.",
            "Refilling it turned up the {nth} dividend cards.",
            n,
            nth
        ),
        Dealing::Draw => trn!(
            "The draw turned up the {nth} dividend card.",
            "The draw turned up the {nth} dividend cards.",
            n,
            nth
        ),
        Dealing::NewDisplay => trn!(
            "Dealing four new shares turned up the {nth} dividend card.",
            "Dealing four new shares turned up the {nth} dividend cards.",
            n,
            nth
        ),
    }
}

/// The numbers of the dividend cards that came up.
fn cards(events: &[Event]) -> Vec<u8> {
    let number = |event: &Event| match *event {
        Event::DividendCard { number } => Some(number),
        _ => None,
    };
    events.iter().filter_map(number).collect()
}
