use parlour_framework::text::{count, series};
use parlour_framework::{Names, Seat};

use super::{capitalised, pounds};
use crate::{Card, Event, Source};

/// The event as a sentence, or nothing for one that only the board or a score sheet shows.
pub(crate) fn narrate(event: &Event, names: &Names) -> String {
    match *event {
        Event::MerchantDealt { .. }
        | Event::LinkScored { .. }
        | Event::TileScored { .. }
        | Event::Retired { .. } => String::new(),
        Event::TurnOrder(order) => format!(
            "The turn order is {}.",
            series(order.iter().map(|&seat: &Seat| &names[seat]), "then")
        ),
        Event::RoundBegan { era, round } => {
            format!("{} era, round {round}.", capitalised(era.id()))
        }
        Event::Drew { seat, cards: Some(cards), .. } => {
            format!("{} draws {}.", names[seat], series(cards.iter().map(Card::name), "and"))
        }
        Event::Drew { seat, count: cards, .. } => {
            format!("{} draws {}.", names[seat], count(cards, "card"))
        }
        Event::Built { seat, slot, face, over } => {
            let over = over
                .map(|old| format!(", over {}'s {}", names[old.owner], old.face()))
                .unwrap_or_default();
            format!(
                "{} builds {face} in {} for £{}{over}.",
                names[seat],
                slot.place().name(),
                face.cost
            )
        }
        Event::Linked { seat, route, era, cost } => {
            format!("{} lays the {era} {} for £{cost}.", names[seat], route.name())
        }
        Event::Developed { seat, face } => format!("{} develops {face}.", names[seat]),
        Event::Sold { seat, slot, face, merchant } => {
            format!(
                "{} sells from {face} in {} to {}.",
                names[seat],
                slot.place().name(),
                merchant.place().name()
            )
        }
        Event::Took { seat, resource, source, owner, price } => match source {
            Source::Market => format!("{} buys {resource} for £{price}.", names[seat]),
            Source::Merchant(merchant) => {
                format!("{} takes the barrel at {}.", names[seat], merchant.place().name())
            }
            Source::Tile(slot) => {
                let whose = owner
                    .filter(|&owner| owner != seat)
                    .map_or("their own".into(), |owner| format!("{}'s", names[owner]));
                format!(
                    "{} takes {resource} from {whose} {} in {}.",
                    names[seat],
                    resource.industry().name(),
                    slot.place().name()
                )
            }
        },
        Event::Supplied { seat, resource, cubes, money, .. } => {
            format!("{} sells {cubes} {resource} to the market for £{money}.", names[seat])
        }
        Event::Flipped { owner, slot, face, from, to } => format!(
            "{}'s {face} in {} flips: income up {}, to {}.",
            names[owner],
            slot.place().name(),
            count(to.space() - from.space(), "space"),
            pounds(to.level())
        ),
        Event::Bonus { seat, merchant, bonus } => {
            format!("{} gives {} {}.", merchant.name(), names[seat], bonus.name())
        }
        Event::Borrowed { seat, income } => format!(
            "{} takes a loan of £30: income falls to {}.",
            names[seat],
            pounds(income.level())
        ),
        Event::Scouted { seat } => format!("{} scouts for two wild cards.", names[seat]),
        Event::Passed { seat } => format!("{} passes.", names[seat]),
        Event::Discarded { seat, card } => {
            format!("{} spends the {} card.", names[seat], card.name())
        }
        Event::Income { money: 0, .. } => String::new(),
        Event::Income { seat, money: money @ 1.. } => {
            format!("{} receives £{money} of income.", names[seat])
        }
        Event::Income { seat, money } => {
            format!("{} pays £{} for negative income.", names[seat], -money)
        }
        Event::Shortfall { seat, owed } => format!("{} is £{owed} short.", names[seat]),
        Event::Liquidated { seat, slot, face } => format!(
            "{} gives up {face} in {} for £{}.",
            names[seat],
            slot.place().name(),
            face.salvage()
        ),
        Event::Defaulted { seat, owed, vp: 0 } => {
            format!("{} cannot pay £{owed}, and has no VP to lose.", names[seat])
        }
        Event::Defaulted { seat, owed, vp } => {
            format!("{} cannot pay £{owed}, and loses {vp} VP.", names[seat])
        }
        Event::EraEnded(era) => format!("The {era} era ends."),
        Event::EraScored { seat, links, tiles, total, .. } => {
            format!(
                "{} scores {links} VP for links and {tiles} for industries, and has {total}.",
                names[seat]
            )
        }
        Event::IntroductoryScored { seat, money, income, tiles, total } => {
            format!(
                "{} scores {money} VP for money, {income} for income and {tiles} for higher tiles, and has {total}.",
                names[seat]
            )
        }
    }
}
