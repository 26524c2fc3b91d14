//! What players read.

use parlour_framework::cards::{Card, Cards, Suit};
use parlour_framework::language::{all_of, listed};
use parlour_framework::text::join;
use parlour_framework::{Names, OptionKind, OptionSpec, Panel, Seat, marked, tr, trc, trn};

use crate::{Event, HouseRules, Pass, Step, View};

pub const TARGET: OptionSpec = OptionSpec::new(
    "target",
    marked!("Play to"),
    marked!("The game ends after a deal that brings somebody to this score"),
    OptionKind::Number(1, 1000),
);

pub const HOUSE_OPTIONS: &[OptionSpec] = &[
    TARGET,
    switch(
        "jack_of_diamonds",
        marked!("The jack of diamonds"),
        marked!("Whoever takes it scores 10 points less"),
    ),
    switch(
        "moon_subtracts",
        marked!("The moon subtracts"),
        marked!("Its shooter loses 26, and nobody gains"),
    ),
    switch(
        "queen_breaks_hearts",
        marked!("The queen breaks hearts"),
        marked!("Hearts may be led once she is played"),
    ),
];

const fn switch(key: &'static str, label: &'static str, help: &'static str) -> OptionSpec {
    OptionSpec::new(key, label, help, OptionKind::Switch)
}

impl Pass {
    /// Where the cards go, in the reader's language, such as "left".
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => trc!("direction of the pass", "left"),
            Self::Right => trc!("direction of the pass", "right"),
            Self::Across => trc!("direction of the pass", "across"),
            Self::None => trc!("direction of the pass", "none"),
        }
    }
}

fn named(cards: Cards) -> String {
    all_of(cards.iter().map(Card::name))
}

fn by_suit(cards: Cards) -> impl Iterator<Item = String> {
    let ranks = move |suit: Suit| join((cards & suit.cards()).iter().map(Card::corner), " ");
    let held = Suit::ALL.into_iter().filter(move |suit| cards.meets(suit.cards()));
    held.map(move |suit| format!("{} {}", suit.name(), ranks(suit)))
}

pub fn prompt(view: &View) -> String {
    let (direction, more) = (view.table.pass().name(), 3 - view.passed.len());
    match (view.table.passing.is_empty(), view.table.trick.cards.first()) {
        (false, _) if more == 0 => tr!("Pass these three cards {direction}", direction),
        (false, _) => trn!(
            "Choose {n} card to pass {direction}",
            "Choose {n} cards to pass {direction}",
            n = more,
            direction
        ),
        (true, None) => tr!("Lead a card").into(),
        (true, Some(led)) if view.hand.meets(led.suit().cards()) => {
            tr!("Follow with {suit}", suit = led.suit().name())
        }
        (true, Some(led)) => tr!("You have no {suit}: play another suit", suit = led.suit().name()),
    }
}

pub fn label(step: Step) -> String {
    match step {
        Step::Choose(card) => tr!("Choose {card}", card = card.name()),
        Step::Pass => tr!("Pass the cards").into(),
        Step::Play(card) => tr!("Play {card}", card = card.name()),
    }
}

pub fn describe(view: &View, house: HouseRules, names: &Names) -> Vec<Panel> {
    let (table, trick) = (&view.table, &view.table.trick);
    let play = |(at, card): (usize, &Card)| {
        tr!("{who}: {card}", who = names[trick.leader.left(at, 4)], card = card.name())
    };
    let score = |seat: Seat| {
        let (score, points) = (table.scores[seat], house.points(table.taken[seat]));
        tr!("{who}: {score}, and {points} in this deal", who = names[seat], score, points)
    };
    let panels = [
        Panel::new(tr!("Your hand"), by_suit(view.hand)),
        Panel::new(tr!("Your pass"), view.passed.iter().map(Card::name)),
        Panel::new(tr!("Passed to you"), view.received.iter().map(Card::name)),
        Panel::new(tr!("Trick"), trick.cards.iter().enumerate().map(play)),
        Panel::new(tr!("Played"), by_suit(table.gone())),
        Panel::new(tr!("Scores"), Seat::each(4).map(score)),
    ];
    panels.into_iter().filter(|panel| !panel.lines.is_empty()).collect()
}

pub fn narrate(event: &Event, names: &Names) -> String {
    match *event {
        Event::Deal(deal, Pass::None) => tr!("Deal {deal}: nobody passes", deal),
        Event::Deal(deal, pass) => {
            tr!("Deal {deal}: pass {direction}", deal, direction = pass.name())
        }
        Event::Dealt(cards) => tr!("You are dealt {cards}", cards = listed(by_suit(cards))),
        Event::Passed(seat, Cards::EMPTY) => tr!("{who} passes three cards", who = names[seat]),
        Event::Passed(seat, cards) => {
            tr!("{who} passes the {cards}", who = names[seat], cards = named(cards))
        }
        Event::Received(seat, cards) => {
            tr!("{who} passed you the {cards}", who = names[seat], cards = named(cards))
        }
        Event::Opens(seat) => tr!("{who} has the 2 of clubs", who = names[seat]),
        Event::Played(seat, card) => {
            tr!("{who} plays the {card}", who = names[seat], card = card.name())
        }
        Event::Took(seat, 0) => tr!("{who} takes the trick", who = names[seat]),
        Event::Took(seat, points) => trn!(
            "{who} takes the trick and {n} point",
            "{who} takes the trick and {n} points",
            n = points,
            who = names[seat]
        ),
        Event::ShotTheMoon(seat) => tr!("{who} shoots the moon", who = names[seat]),
        Event::Scored(points) => {
            let each =
                names.iter().zip(points).map(|(who, points)| tr!("{who} {points}", who, points));
            tr!("Points for the deal: {scores}", scores = listed(each))
        }
    }
}

/// What a hinted move would do, beyond what its card says.
pub fn effect(view: &View, mover: Seat, event: &Event, names: &Names) -> Option<String> {
    match *event {
        Event::Played(_, card) if view.hand & card.suit().cards() == Cards::only(card) => {
            Some(tr!("leaves you no {suit}", suit = card.suit().name()))
        }
        Event::Took(seat, 0) if seat == mover => {
            Some(tr!("takes the trick, with no points").into())
        }
        Event::Took(seat, points) if seat == mover => {
            Some(trn!("takes {n} point", "takes {n} points", n = points))
        }
        Event::Took(seat, points) if points != 0 => Some(trn!(
            "gives {who} {n} point",
            "gives {who} {n} points",
            n = points,
            who = names[seat]
        )),
        Event::ShotTheMoon(_) => Some(narrate(event, names)),
        _ => None,
    }
}
