//! The action so far, and whatever is being pointed at, as an account of what it costs and does.

use brass_birmingham::{Action, Bonus, Brass, Event, Industry, Resource, Source, Step};
use parlour_framework::text::capitalised;
use parlour_framework::{Seat, Sight, tr, trn};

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

/// A cube or barrel from a tile: a rival's, or else the viewer's own.
fn from_tile(resource: Resource, rival: Option<&String>, place: &str) -> String {
    match (resource, rival) {
        (Resource::Coal, None) => tr!("coal from your mine in {place}", place),
        (Resource::Coal, Some(owner)) => tr!("coal from {owner}'s mine in {place}", owner, place),
        (Resource::Iron, None) => tr!("iron from your works in {place}", place),
        (Resource::Iron, Some(owner)) => tr!("iron from {owner}'s works in {place}", owner, place),
        (Resource::Beer, None) => tr!("beer from your brewery in {place}", place),
        (Resource::Beer, Some(owner)) => {
            tr!("beer from {owner}'s brewery in {place}", owner, place)
        }
    }
}

fn entry(event: &Event, sight: &Sight<Brass>) -> Option<Entry> {
    // The owner's name, unless it is the viewer.
    let rival = |owner: Seat| (Some(owner) != sight.viewer).then(|| &sight.names[owner]);
    let (icon, text, gain): (Icon, String, u16) = match *event {
        Event::Built { slot, face: tile, over, .. } => {
            let place = slot.place().name();
            let old = over.map(|old| {
                (rival(old.owner), old.face().level, old.flipped.then_some(old.face().vp))
            });
            let text = match old {
                None => tr!("{tile} in {place}", tile, place),
                Some((None, level, None)) => {
                    tr!("{tile} in {place}, over your level {level}", tile, place, level)
                }
                Some((None, level, Some(vp))) => tr!(
                    "{tile} in {place}, over your level {level}, whose {vp} VP are lost",
                    tile,
                    place,
                    level,
                    vp
                ),
                Some((Some(owner), level, None)) => tr!(
                    "{tile} in {place}, over {owner}'s level {level}",
                    tile,
                    place,
                    owner,
                    level
                ),
                Some((Some(owner), level, Some(vp))) => tr!(
                    "{tile} in {place}, over {owner}'s level {level}, whose {vp} VP are lost",
                    tile,
                    place,
                    owner,
                    level,
                    vp
                ),
            };
            (Icon::Industry(tile.industry), text, 0)
        }
        Event::Linked { route, .. } => {
            let vp = sight.view.board.link_vp(route);
            (
                Icon::Action(Action::Network),
                tr!("{route}: {vp} VP as things stand", route = route.name(), vp),
                0,
            )
        }
        Event::Developed { face, .. } => {
            (Icon::Industry(face.industry), tr!("{tile} leaves the mat", tile = face), 0)
        }
        Event::Sold { slot, face, merchant, .. } => {
            let (place, merchant) = (slot.place().name(), merchant.place().name());
            (
                Icon::Industry(face.industry),
                tr!("sell from {place} to {merchant}", place, merchant),
                0,
            )
        }
        Event::Took { resource, source, owner, .. } => {
            let text = match source {
                Source::Market => tr!("{resource} from the market", resource = resource.name()),
                Source::Merchant(slot) => {
                    tr!("beer from the merchant at {merchant}", merchant = slot.place().name())
                }
                Source::Tile(slot) => from_tile(resource, rival(owner?), slot.place().name()),
            };
            (Icon::Resource(resource), text, 0)
        }
        Event::Supplied { resource, cubes, money, .. } => (
            Icon::Resource(resource),
            tr!("{cubes} sold to the market", cubes = resource.amount(cubes)),
            money,
        ),
        Event::Flipped { owner, face, from, to, .. } => {
            let (industry, vp) = (face.industry.noun(), face.vp);
            let (n, pounds) = (to.space() - from.space(), pounds(to.level()));
            let text = match rival(owner) {
                None => trn!(
                    "your {industry} flips for {vp} VP: income up {n} space, to {pounds}",
                    "your {industry} flips for {vp} VP: income up {n} spaces, to {pounds}",
                    n,
                    industry,
                    vp,
                    pounds
                ),
                Some(owner) => trn!(
                    "{owner}'s {industry} flips for {vp} VP: income up {n} space, to {pounds}",
                    "{owner}'s {industry} flips for {vp} VP: income up {n} spaces, to {pounds}",
                    n,
                    owner,
                    industry,
                    vp,
                    pounds
                ),
            };
            (Icon::Income, text, 0)
        }
        Event::Bonus { merchant, bonus, .. } => {
            let money = if let Bonus::Money(money) = bonus { money.into() } else { 0 };
            (
                Icon::Bonus(bonus),
                tr!("{merchant} gives {bonus}", merchant = merchant.name(), bonus = bonus.name()),
                money,
            )
        }
        Event::Borrowed { income, .. } => (
            Icon::Action(Action::Loan),
            tr!("a loan: income falls to {pounds}", pounds = pounds(income.level())),
            brass_birmingham::Board::LOAN,
        ),
        Event::Scouted { .. } => (
            Icon::Action(Action::Scout),
            tr!("discard three cards for the two wild cards").into(),
            0,
        ),
        Event::Passed { .. } => (Icon::Action(Action::Pass), tr!("pass, for a card").into(), 0),
        Event::Discarded { card, .. } => {
            (Icon::Card, tr!("spend the {card} card", card = card.name()), 0)
        }
        Event::Liquidated { slot, face, .. } => (
            Icon::Industry(face.industry),
            tr!("give up {tile} in {place}", tile = face, place = slot.place().name()),
            face.salvage().into(),
        ),
        Event::Defaulted { owed, vp: 0, .. } => {
            (Icon::Points, tr!("£{owed} cannot be paid, and there is no VP to lose", owed), 0)
        }
        Event::Defaulted { owed, vp, .. } => {
            (Icon::Points, tr!("£{owed} cannot be paid: lose {vp} VP", owed, vp), 0)
        }
        _ => return None,
    };
    Some(Entry { icon, text: capitalised(&text), money: i32::from(gain) - i32::from(event.cost()) })
}
