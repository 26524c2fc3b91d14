//! How a dividend came about, in words. It names no card that is secret.

use parlour_framework::Sight;
use parlour_framework::text::series;
use union_pacific::{Event, Source, UnionPacific, View, ordinal};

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
    let (taking, mut dealing) = match taken {
        Some(name) => (format!("took {name} from the display"), "Refilling it"),
        None => ("drew from the deck".to_owned(), "The draw"),
    };
    let action = action(&sight.view, &events);
    let mut sentences = vec![format!("{} {action}, and {taking}.", sight.names[mover])];
    for part in events.split_inclusive(|event| matches!(event, Event::Flushed { .. })) {
        let cards = cards(part);
        if !cards.is_empty() {
            let noun = if cards.len() == 1 { "card" } else { "cards" };
            let which = series(cards.into_iter().map(|card| ordinal(card.into())), "and");
            sentences.push(format!("{dealing} turned up the {which} dividend {noun}."));
        }
        if let Some(Event::Flushed { company }) = part.last() {
            let name = company.name();
            sentences.push(format!("The display then showed four of {name}, which were boxed."));
            dealing = "Dealing four new shares";
        }
    }

    let cards = cards(&events);
    if cards.last() > Some(&sight.view.options().final_dividend()) {
        sentences.push("The game ends with the third, so the fourth is not paid.".to_owned());
    } else if cards.len() > 1 {
        sentences.push("Each is paid in full, one after the other.".to_owned());
    }
    sentences.join(" ")
}

/// What earned the player a share (U5.5, U4.4).
fn action(view: &View, events: &[Event]) -> String {
    let built = events.iter().find_map(|event| match *event {
        Event::Built { company, section, .. } => {
            Some(format!("built {} for {}", view.map().section_name(section), company.name()))
        }
        _ => None,
    });
    built.unwrap_or_else(|| "could neither build nor invest".to_owned())
}

/// The numbers of the dividend cards that came up.
fn cards(events: &[Event]) -> Vec<u8> {
    let number = |event: &Event| match *event {
        Event::DividendCard { number } => Some(number),
        _ => None,
    };
    events.iter().filter_map(number).collect()
}
