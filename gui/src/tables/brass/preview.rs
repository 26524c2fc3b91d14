//! The action so far, and whatever is being pointed at, as an account of what it costs and does.

use brass_birmingham::{Action, Bonus, Brass, Event, Income, Industry, Resource, Source, Step};
use parlour_framework::text::{capitalised, count};
use parlour_framework::{Seat, Sight};

use super::figures::pounds;

/// The icon before a line of the account.
#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Industry(Industry),
    Resource(Resource),
    Action(Action),
    Bonus(Bonus),
    Income,
    Points,
    Card,
}

pub struct Entry {
    pub icon: Icon,
    pub text: String,
    /// The pounds gained, or if negative paid.
    pub money: i32,
}

pub struct Preview {
    /// The steps that are only being pointed at.
    pub previewed: Vec<Step>,
    /// The sight after them, and after all that would follow unasked.
    pub outcome: Option<Sight<Brass>>,
    pub events: Vec<Event>,
    pub entries: Vec<Entry>,
}

impl Preview {
    pub fn new(sight: &Sight<Brass>, previewed: &[Step]) -> Self {
        let outcome = (!previewed.is_empty()).then(|| follow(sight, previewed)).flatten();
        let told = &outcome.as_ref().unwrap_or(sight).events;
        let start = told.partition_point(|told| told.move_number <= sight.moves);
        let events: Vec<Event> = told[start..].iter().map(|told| told.event.clone()).collect();
        let entries = events.iter().filter_map(|event| entry(event, sight)).collect();
        Self { previewed: previewed.to_vec(), outcome, events, entries }
    }

    /// The full price (B4.7).
    pub fn cost(&self) -> u16 {
        self.events.iter().map(Event::cost).sum()
    }
}

fn follow(sight: &Sight<Brass>, steps: &[Step]) -> Option<Sight<Brass>> {
    let mut next = sight.after(steps).ok()?;
    while let [only] = next.steps[..]
        && !matches!(only, Step::Card(_) | Step::Liquidate(_) | Step::EndTurn)
    {
        next = next.after(&[only]).ok()?;
    }
    Some(next)
}

fn rise(from: Income, to: Income) -> String {
    format!("income up {}, to {}", count(to.space() - from.space(), "space"), pounds(to.level()))
}

fn entry(event: &Event, sight: &Sight<Brass>) -> Option<Entry> {
    let whose = |owner: Seat| {
        if Some(owner) == sight.viewer {
            "your".to_owned()
        } else {
            format!("{}'s", sight.names[owner])
        }
    };
    let (icon, text, gain): (Icon, String, u16) = match *event {
        Event::Built { slot, face, over, .. } => {
            let over = over.map(|old| {
                let (level, vp) = (old.face().level, old.face().vp);
                let loss =
                    if old.flipped { format!(", whose {vp} VP are lost") } else { String::new() };
                format!(", over {} level {level}{loss}", whose(old.owner))
            });
            (
                Icon::Industry(face.industry),
                format!("{face} in {}{}", slot.place().name(), over.unwrap_or_default()),
                0,
            )
        }
        Event::Linked { route, .. } => {
            let worth = sight.view.board.link_vp(route);
            (
                Icon::Action(Action::Network),
                format!("{}: {worth} VP as things stand", route.name()),
                0,
            )
        }
        Event::Developed { face, .. } => {
            (Icon::Industry(face.industry), format!("{face} leaves the mat"), 0)
        }
        Event::Sold { slot, face, merchant, .. } => (
            Icon::Industry(face.industry),
            format!("sell from {} to {}", slot.place().name(), merchant.place().name()),
            0,
        ),
        Event::Took { resource, source, owner, .. } => {
            let from = match source {
                Source::Market => "the market".to_owned(),
                Source::Merchant(merchant) => {
                    format!("the merchant at {}", merchant.place().name())
                }
                Source::Tile(slot) => {
                    let tile = ["mine", "works", "brewery"][resource];
                    format!("{} {tile} in {}", whose(owner?), slot.place().name())
                }
            };
            (Icon::Resource(resource), format!("{resource} from {from}"), 0)
        }
        Event::Supplied { resource, cubes, money, .. } => {
            (Icon::Resource(resource), format!("{cubes} {resource} sold to the market"), money)
        }
        Event::Flipped { owner, face, from, to, .. } => (
            Icon::Income,
            format!(
                "{} {} flips for {} VP: {}",
                whose(owner),
                face.industry.name(),
                face.vp,
                rise(from, to)
            ),
            0,
        ),
        Event::Bonus { merchant, bonus, .. } => {
            let money = if let Bonus::Money(money) = bonus { money.into() } else { 0 };
            (Icon::Bonus(bonus), format!("{} gives {}", merchant.name(), bonus.name()), money)
        }
        Event::Borrowed { income, .. } => (
            Icon::Action(Action::Loan),
            format!("a loan: income falls to {}", pounds(income.level())),
            brass_birmingham::Board::LOAN,
        ),
        Event::Scouted { .. } => {
            (Icon::Action(Action::Scout), "discard three cards for the two wild cards".into(), 0)
        }
        Event::Passed { .. } => (Icon::Action(Action::Pass), "pass, for a card".into(), 0),
        Event::Discarded { card, .. } => (Icon::Card, format!("spend the {} card", card.name()), 0),
        Event::Liquidated { slot, face, .. } => (
            Icon::Industry(face.industry),
            format!("give up {face} in {}", slot.place().name()),
            face.salvage().into(),
        ),
        Event::Defaulted { owed, vp: 0, .. } => {
            (Icon::Points, format!("£{owed} cannot be paid, and there is no VP to lose"), 0)
        }
        Event::Defaulted { owed, vp, .. } => {
            (Icon::Points, format!("£{owed} cannot be paid: lose {vp} VP"), 0)
        }
        _ => return None,
    };
    Some(Entry { icon, text: capitalised(&text), money: i32::from(gain) - i32::from(event.cost()) })
}
