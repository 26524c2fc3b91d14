use parlour_framework::text::{count, join};
use parlour_framework::{Kind, Names, Panel, Seat};

use super::{capitalised, pounds};
use crate::{Board, Card, Industry, MerchantSlot, Resource, Stage, View};

pub(crate) fn stage(board: &Board) -> String {
    if board.stage == Stage::Over {
        return "Game over".into();
    }
    format!("{} era, round {} of {}", capitalised(board.era.id()), board.round, board.rounds())
}

pub(crate) fn describe(view: &View, names: &Names) -> Vec<Panel> {
    let board = &view.board;
    let mut table = vec![
        stage(board),
        format!(
            "Turn order: {}",
            join(board.order().iter().map(|&seat: &Seat| &names[seat]), ", ")
        ),
        format!("Deck: {}", count(view.deck_size, "card")),
    ];
    table.extend(Resource::ALL.into_iter().filter_map(|resource| {
        let market = board.market(resource)?;
        Some(format!(
            "{} market: {}, next £{}",
            capitalised(resource.id()),
            count(market.cubes(), "cube"),
            market.price()
        ))
    }));
    let merchants = MerchantSlot::all().filter_map(|slot| {
        let bonus = slot.place().bonus().filter(|_| board.has_barrel(slot));
        let barrel =
            bonus.map(|bonus| format!("; its barrel gives {}", bonus.name())).unwrap_or_default();
        Some(format!("{} buys {}{barrel}", slot.name(), board.merchant(slot)?.name()))
    });

    let mut panels = Vec::new();
    if view.seat.is_some() {
        panels.push(Panel::new("Your hand", view.hand.iter().map(|card| card.name().to_owned())));
    }
    panels.push(Panel::new("Table", table));
    panels.push(Panel::new("Merchants", merchants));
    panels.extend(board.seats().map(|seat| Panel::new(&names[seat], player(view, seat))));
    panels
}

fn player(view: &View, seat: Seat) -> Vec<String> {
    let (board, player) = (&view.board, &view.board.players[seat]);
    let or_none = |list: String| if list.is_empty() { "none".into() } else { list };
    let wild = view.wild_cards[seat].iter().map(|card| format!(", {}", card.name()));
    let mut lines = vec![
        format!("£{}, spent £{}, {} VP", player.money, player.spending, player.vp),
        format!("Income {} (space {})", pounds(player.income.level()), player.income.space()),
        format!("Holds {}{}", count(view.hand_sizes[seat], "card"), wild.collect::<String>()),
        format!(
            "Next tiles: {}",
            or_none(join(Industry::all().filter_map(|industry| player.next_tile(industry)), ", "))
        ),
    ];
    lines.extend(board.tiles_in(player.tiles).map(|(slot, tile)| {
        let state = match tile.industry.resource() {
            _ if tile.flipped => "flipped".into(),
            Some(resource) => format!("{} {resource}", tile.stock),
            None => "unsold".into(),
        };
        format!("{}: {}, {state}", slot.name(), tile.face())
    }));
    lines.push(format!(
        "Links: {}",
        or_none(join(player.links.iter().map(|route| route.name()), ", "))
    ));
    lines.push(format!(
        "Discards: {}",
        or_none(join(view.discards[seat].iter().map(Card::name), ", "))
    ));
    lines
}
