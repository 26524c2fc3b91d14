//! From a line's words to the steps that each word could mean.

use parlour_framework::{Bits, Kind, Line, MoveError, NotationError, list, word};

use crate::{
    Action, Board, Card, Industry, MerchantSlot, Place, Refusal, Resource, Route, Slots, Source,
    Step,
};

const VERBS: &str = "a move: build, network, sell, develop, loan, scout, pass or liquidate";

/// The steps that one word could mean: several where a slot's number is left out. Never empty.
pub(super) type Meanings = Vec<Step>;

/// The move's words in the order of its steps. Sources that the line leaves out are not among them.
pub(super) fn parse(board: &Board, line: &mut Line) -> Result<Vec<Meanings>, MoveError> {
    if line.verb() == "liquidate" {
        let slots = slots(&line.operand("a slot")?, board.player().tiles)?;
        return Ok(vec![slots.iter().map(Step::Liquidate).collect()]);
    }
    let action: Action = word(line.verb(), VERBS)?;
    let cards: Vec<Card> = list(&line.key("card")?, "a card")?;
    match (action, cards.len()) {
        (Action::Scout, 3) => {}
        (Action::Scout, _) => return Err(Refusal::ScoutNeedsThree.into()),
        (_, 1) => {}
        _ => return Err(MoveError::new("An action costs one card (B4.4)")),
    }

    let mut wanted = vec![vec![Step::Action(action)]];
    match action {
        Action::Build => {
            let industry: Industry = line.kind("an industry")?;
            let slots = slots(&line.operand("a slot")?, industry.slots())?;
            wanted.push(slots.iter().map(|slot| Step::Build(industry, slot)).collect());
        }
        Action::Network => {
            let routes =
                line.operand("a route")?.split(',').map(route).collect::<Result<Vec<_>, _>>()?;
            wanted.extend(alternate(
                routes.into_iter().map(Step::Link),
                sources(board, line, Resource::Coal)?,
            ));
        }
        Action::Develop => {
            let industries: Vec<Industry> = list(&line.operand("an industry")?, "an industry")?;
            wanted.extend(alternate(
                industries.into_iter().map(Step::Develop),
                sources(board, line, Resource::Iron)?,
            ));
        }
        Action::Sell => {
            for mut sale in line.clauses("and") {
                wanted.extend(parse_sale(board, &mut sale)?);
                sale.finish()?;
            }
        }
        Action::Loan | Action::Scout | Action::Pass => {}
    }
    for resource in Resource::ALL {
        wanted.extend(sources(board, line, resource)?);
    }
    wanted.extend(cards.into_iter().map(|card| vec![Step::Card(card)]));
    Ok(wanted)
}

fn parse_sale(board: &Board, sale: &mut Line) -> Result<Vec<Meanings>, MoveError> {
    let goods = slots(&sale.operand("a tile to sell")?, board.unsold() & board.player().tiles)?;
    let mut wanted = vec![goods.iter().map(Step::Sell).collect()];
    if let Some(merchant) = sale.optional_key("to")? {
        wanted.push(
            numbered(&merchant, Place::merchant_slots, "a merchant's slot")?
                .iter()
                .map(Step::SellTo)
                .collect(),
        );
    }
    wanted.extend(sources(board, sale, Resource::Beer)?);
    if let Some(industry) = sale.optional_key("develop")? {
        wanted.push(vec![Step::Develop(word(&industry, "an industry")?)]);
    }
    Ok(wanted)
}

/// Each step followed by its source, then any sources left over.
fn alternate(steps: impl Iterator<Item = Step>, sources: Vec<Meanings>) -> Vec<Meanings> {
    let mut sources = sources.into_iter();
    let mut wanted: Vec<Meanings> =
        steps.flat_map(|step| std::iter::once(vec![step]).chain(sources.next())).collect();
    wanted.extend(sources);
    wanted
}

fn sources(
    board: &Board,
    line: &mut Line,
    resource: Resource,
) -> Result<Vec<Meanings>, NotationError> {
    let take = |source: Source| Step::Take(resource, source);
    let meanings = |text: &str| match text {
        "market" => Ok(vec![take(Source::Market)]),
        "merchant" => Ok(MerchantSlot::all().map(Source::Merchant).map(take).collect()),
        _ => Ok(slots(text, board.stocked(resource))?.iter().map(Source::Tile).map(take).collect()),
    };
    line.optional_key(resource.id())?
        .iter()
        .flat_map(|listed| listed.split(','))
        .map(meanings)
        .collect()
}

/// The slot that `text` names, or a place's slots. Of those it keeps the `likely`, if there are any,
/// so that a refusal speaks of the slot that was meant.
fn slots(text: &str, likely: Slots) -> Result<Slots, NotationError> {
    let slots = numbered(text, Place::slots, "a slot")?;
    Ok(if slots.meets(likely) { slots & likely } else { slots })
}

/// Reads `place.N` as one of the place's slots, and `place` as all of them.
fn numbered<K: Kind>(
    text: &str,
    slots_of: fn(Place) -> Bits<K>,
    what: &'static str,
) -> Result<Bits<K>, NotationError> {
    let (place, number) =
        text.split_once('.').map_or((text, None), |(place, number)| (place, Some(number)));
    let slots = word(place, what).map_or(Bits::EMPTY, slots_of);
    let named = slots
        .iter()
        .zip(1..)
        .filter(|(_, at): &(K, u8)| number.is_none_or(|number| number == at.to_string()));
    let named: Bits<K> = named.map(|(slot, _)| slot).collect();
    if named.is_empty() { Err(NotationError::Unknown(text.to_owned(), what)) } else { Ok(named) }
}

fn route(text: &str) -> Result<Route, NotationError> {
    let reversed =
        text.split_once('-').map(|(from, to)| format!("{to}-{from}")).unwrap_or_default();
    word(&reversed, "a route").or_else(|_| word(text, "a route"))
}
