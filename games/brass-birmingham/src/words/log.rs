use parlour_framework::language::{all_of, in_turn};
use parlour_framework::{Names, Seat, tr, trn};

use super::{capitalised, pounds};
use crate::{Card, Era, Event, Source};

/// The event as a sentence, or nothing for one that only the board or a score sheet shows.
pub(crate) fn narrate(event: &Event, names: &Names) -> String {
    match *event {
        Event::MerchantDealt { .. }
        | Event::LinkScored { .. }
        | Event::TileScored { .. }
        | Event::Retired { .. } => String::new(),
        Event::TurnOrder(order) => tr!(
            "The turn order is {order}.",
            order = in_turn(order.iter().map(|&seat: &Seat| &names[seat]))
        ),
        Event::RoundBegan { era, round } => {
            tr!("{era}, round {round}.", era = capitalised(era.name()), round)
        }
        Event::Drew { seat, cards: Some(cards), .. } => tr!(
            "{who} draws {cards}.",
            who = names[seat],
            cards = all_of(cards.iter().map(Card::name))
        ),
        Event::Drew { seat, count, .. } => {
            trn!("{who} draws {n} card.", "{who} draws {n} cards.", n = count, who = names[seat])
        }
        Event::Built { seat, slot, face: tile, over } => {
            let (who, place, cost) = (&names[seat], slot.place().name(), tile.cost);
            match over {
                Some(old) => tr!(
                    "{who} builds {tile} in {place} for £{cost}, over {owner}'s {old}.",
                    who,
                    tile,
                    place,
                    cost,
                    owner = names[old.owner],
                    old = old.face()
                ),
                None => tr!("{who} builds {tile} in {place} for £{cost}.", who, tile, place, cost),
            }
        }
        Event::Linked { seat, route, era, cost } => {
            let (who, route) = (&names[seat], route.name());
            match era {
                Era::Canal => tr!("{who} lays the canal {route} for £{cost}.", who, route, cost),
                Era::Rail => tr!("{who} lays the rail {route} for £{cost}.", who, route, cost),
            }
        }
        Event::Developed { seat, face } => {
            tr!("{who} develops {tile}.", who = names[seat], tile = face)
        }
        Event::Sold { seat, slot, face, merchant } => tr!(
            "{who} sells from {tile} in {place} to {merchant}.",
            who = names[seat],
            tile = face,
            place = slot.place().name(),
            merchant = merchant.place().name()
        ),
        Event::Took { seat, resource, source, owner, price } => {
            let (who, industry, resource) =
                (&names[seat], resource.industry().noun(), resource.name());
            match (source, owner.filter(|&owner| owner != seat)) {
                (Source::Market, _) => {
                    tr!("{who} buys {resource} for £{price}.", who, resource, price)
                }
                (Source::Merchant(slot), _) => tr!(
                    "{who} takes the barrel at {merchant}.",
                    who,
                    merchant = slot.place().name()
                ),
                (Source::Tile(slot), Some(owner)) => tr!(
                    "{who} takes {resource} from {owner}'s {industry} in {place}.",
                    who,
                    resource,
                    owner = names[owner],
                    industry,
                    place = slot.place().name()
                ),
                (Source::Tile(slot), None) => tr!(
                    "{who} takes {resource} from their own {industry} in {place}.",
                    who,
                    resource,
                    industry,
                    place = slot.place().name()
                ),
            }
        }
        Event::Supplied { seat, resource, cubes, money, .. } => tr!(
            "{who} sells {cubes} to the market for £{money}.",
            who = names[seat],
            cubes = resource.amount(cubes),
            money
        ),
        Event::Flipped { owner, slot, face, from, to } => trn!(
            "{owner}'s {tile} in {place} flips: income up {n} space, to {pounds}.",
            "{owner}'s {tile} in {place} flips: income up {n} spaces, to {pounds}.",
            n = to.space() - from.space(),
            owner = names[owner],
            tile = face,
            place = slot.place().name(),
            pounds = pounds(to.level())
        ),
        Event::Bonus { seat, merchant, bonus } => tr!(
            "{merchant} gives {who} {bonus}.",
            merchant = merchant.name(),
            who = names[seat],
            bonus = bonus.name()
        ),
        Event::Borrowed { seat, income } => tr!(
            "{who} takes a loan of £30: income falls to {pounds}.",
            who = names[seat],
            pounds = pounds(income.level())
        ),
        Event::Scouted { seat } => tr!("{who} scouts for two wild cards.", who = names[seat]),
        Event::Passed { seat } => tr!("{who} passes.", who = names[seat]),
        Event::Discarded { seat, card } => {
            tr!("{who} spends the {card} card.", who = names[seat], card = card.name())
        }
        Event::Income { money: 0, .. } => String::new(),
        Event::Income { seat, money: money @ 1.. } => {
            tr!("{who} receives £{money} of income.", who = names[seat], money)
        }
        Event::Income { seat, money } => {
            tr!("{who} pays £{money} for negative income.", who = names[seat], money = -money)
        }
        Event::Shortfall { seat, owed } => tr!("{who} is £{owed} short.", who = names[seat], owed),
        Event::Liquidated { seat, slot, face } => tr!(
            "{who} gives up {tile} in {place} for £{money}.",
            who = names[seat],
            tile = face,
            place = slot.place().name(),
            money = face.salvage()
        ),
        Event::Defaulted { seat, owed, vp: 0 } => {
            tr!("{who} cannot pay £{owed}, and has no VP to lose.", who = names[seat], owed)
        }
        Event::Defaulted { seat, owed, vp } => {
            tr!("{who} cannot pay £{owed}, and loses {vp} VP.", who = names[seat], owed, vp)
        }
        Event::EraEnded(era) => tr!("The {era} ends.", era = era.name()),
        Event::EraScored { seat, links, tiles, total, .. } => tr!(
            "{who} scores {links} VP for links and {tiles} for industries, and has {total}.",
            who = names[seat],
            links,
            tiles,
            total
        ),
        Event::IntroductoryScored { seat, money, income, tiles, total } => tr!(
            "{who} scores {money} VP for money, {income} for income and {tiles} for higher tiles, and has {total}.",
            who = names[seat],
            money,
            income,
            tiles,
            total
        ),
    }
}
