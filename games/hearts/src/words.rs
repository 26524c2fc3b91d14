//! What players read.

use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::text::{count, join, series};
use parlour_framework::{Names, OptionKind, OptionSpec, Panel, Seat};

use crate::{Event, HouseRules, Pass, Step, View};

pub const TARGET: OptionSpec = OptionSpec::new(
    "target",
    "Play to",
    "The game ends after a deal that brings somebody to this score",
    OptionKind::Number(1, 1000),
);

pub const HOUSE_OPTIONS: &[OptionSpec] = &[
    TARGET,
    switch("jack_of_diamonds", "The jack of diamonds", "Whoever takes it scores 10 points less"),
    switch("moon_subtracts", "The moon subtracts", "Its shooter loses 26, and nobody gains"),
    switch(
        "queen_breaks_hearts",
        "The queen breaks hearts",
        "Hearts may be led once she is played",
    ),
];

const fn switch(key: &'static str, label: &'static str, help: &'static str) -> OptionSpec {
    OptionSpec::new(key, label, help, OptionKind::Switch)
}

fn named(cards: Cards) -> String {
    series(cards.iter().map(Card::name), "and")
}

fn by_suit(cards: Cards) -> impl Iterator<Item = String> {
    let ranks = move |suit: Suit| join((cards & suit.cards()).iter().map(Card::corner), " ");
    let held = Suit::ALL.into_iter().filter(move |suit| cards.meets(suit.cards()));
    held.map(move |suit| format!("{suit} {}", ranks(suit)))
}

pub fn prompt(view: &View) -> String {
    let (pass, more) = (view.table.pass(), 3 - view.passed.len());
    match (view.table.passing.is_empty(), view.table.trick.cards.first()) {
        (false, _) if more == 0 => format!("Pass these three cards {pass}"),
        (false, _) => format!("Choose {} to pass {pass}", count(more, "card")),
        (true, None) => "Lead a card".into(),
        (true, Some(led)) if view.hand.meets(led.suit().cards()) => {
            format!("Follow with {}", led.suit())
        }
        (true, Some(led)) => format!("You have no {}: play another suit", led.suit()),
    }
}

pub fn label(step: Step) -> String {
    match step {
        Step::Choose(card) => format!("Choose {}", card.name()),
        Step::Pass => "Pass the cards".into(),
        Step::Play(card) => format!("Play {}", card.name()),
    }
}

pub fn describe(view: &View, house: HouseRules, names: &Names) -> Vec<Panel> {
    let (table, trick) = (&view.table, &view.table.trick);
    let play = |(at, card): (usize, &Card)| {
        format!("{}: {}", names[trick.leader.left(at, 4)], card.name())
    };
    let score = |seat: Seat| {
        format!(
            "{}: {}, and {} in this deal",
            names[seat],
            table.scores[seat],
            house.points(table.taken[seat])
        )
    };
    let panels = [
        Panel::new("Your hand", by_suit(view.hand)),
        Panel::new("Your pass", view.passed.iter().map(Card::name)),
        Panel::new("Passed to you", view.received.iter().map(Card::name)),
        Panel::new("Trick", trick.cards.iter().enumerate().map(play)),
        Panel::new("Played", by_suit(table.gone())),
        Panel::new("Scores", Seat::each(4).map(score)),
    ];
    panels.into_iter().filter(|panel| !panel.lines.is_empty()).collect()
}

pub fn narrate(event: &Event, names: &Names) -> String {
    match *event {
        Event::Deal(deal, Pass::None) => format!("Deal {deal}: nobody passes"),
        Event::Deal(deal, pass) => format!("Deal {deal}: pass {pass}"),
        Event::Dealt(cards) => format!("You are dealt {}", join(by_suit(cards), ", ")),
        Event::Passed(seat, Cards::EMPTY) => format!("{} passes three cards", names[seat]),
        Event::Passed(seat, cards) => format!("{} passes the {}", names[seat], named(cards)),
        Event::Received(seat, cards) => format!("{} passed you the {}", names[seat], named(cards)),
        Event::Opens(seat) => format!("{} has the 2 of clubs", names[seat]),
        Event::Played(seat, card) => format!("{} plays the {}", names[seat], card.name()),
        Event::Took(seat, 0) => format!("{} takes the trick", names[seat]),
        Event::Took(seat, points) => {
            format!("{} takes the trick and {}", names[seat], count(points, "point"))
        }
        Event::ShotTheMoon(seat) => format!("{} shoots the moon", names[seat]),
        Event::Scored(points) => {
            let each = names.iter().zip(points).map(|(name, points)| format!("{name} {points}"));
            format!("Points for the deal: {}", join(each, ", "))
        }
    }
}

/// What a hinted move would do, beyond what its card says.
pub fn effect(view: &View, mover: Seat, event: &Event, names: &Names) -> Option<String> {
    match *event {
        Event::Played(_, card) if view.hand & card.suit().cards() == Cards::only(card) => {
            Some(format!("leaves you no {}", card.suit()))
        }
        Event::Took(seat, 0) if seat == mover => Some("takes the trick, with no points".into()),
        Event::Took(seat, points) if seat == mover => {
            Some(format!("takes {}", count(points, "point")))
        }
        Event::Took(seat, points) if points != 0 => {
            Some(format!("gives {} {}", names[seat], count(points, "point")))
        }
        Event::ShotTheMoon(_) => Some(narrate(event, names)),
        _ => None,
    }
}
