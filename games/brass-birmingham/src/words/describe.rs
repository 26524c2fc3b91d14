use parlour_framework::language::listed;
use parlour_framework::{Kind, Names, Panel, Seat, tr, trc, trn};

use super::{capitalised, pounds};
use crate::{Board, Card, Industry, MerchantSlot, Resource, Stage, View};

pub(crate) fn stage(board: &Board) -> String {
    if board.stage == Stage::Over {
        return tr!("Game over").into();
    }
    let era = capitalised(board.era.name());
    tr!("{era}, round {round} of {rounds}", era, round = board.round, rounds = board.rounds())
}

pub(crate) fn describe(view: &View, names: &Names) -> Vec<Panel> {
    let board = &view.board;
    let order = listed(board.order().iter().map(|&seat: &Seat| &names[seat]));
    let mut table = vec![
        stage(board),
        tr!("Turn order: {order}", order),
        trn!("Deck: {n} card", "Deck: {n} cards", n = view.deck_size),
    ];
    table.extend(Resource::ALL.into_iter().filter_map(|resource| {
        let market = board.market(resource)?;
        Some(trn!(
            "{resource} market: {n} cube, next £{price}",
            "{resource} market: {n} cubes, next £{price}",
            n = market.cubes(),
            resource = capitalised(resource.name()),
            price = market.price()
        ))
    }));
    let merchants = MerchantSlot::all().filter_map(|slot| {
        let (merchant, wares) = (slot.name(), board.merchant(slot)?.name());
        Some(match slot.place().bonus().filter(|_| board.has_barrel(slot)) {
            Some(bonus) => tr!(
                "{merchant} buys {wares}; its barrel gives {bonus}",
                merchant,
                wares,
                bonus = bonus.name()
            ),
            None => tr!("{merchant} buys {wares}", merchant, wares),
        })
    });

    let mut panels = Vec::new();
    if view.seat.is_some() {
        panels.push(Panel::new(
            tr!("Your hand"),
            view.hand.iter().map(|card| card.name().to_owned()),
        ));
    }
    panels.push(Panel::new(tr!("Table"), table));
    panels.push(Panel::new(tr!("Merchants"), merchants));
    panels.extend(board.seats().map(|seat| Panel::new(&names[seat], player(view, seat))));
    panels
}

fn player(view: &View, seat: Seat) -> Vec<String> {
    let (board, player) = (&view.board, &view.board.players[seat]);
    let or_none =
        |list: String| if list.is_empty() { trc!("empty list", "none").into() } else { list };
    let (held, wild) =
        (view.hand_sizes[seat], listed(view.wild_cards[seat].iter().map(Card::name)));
    let tiles = listed(Industry::all().filter_map(|industry| player.next_tile(industry)));
    let mut lines = vec![
        tr!(
            "£{money}, spent £{spent}, {vp} VP",
            money = player.money,
            spent = player.spending,
            vp = player.vp
        ),
        tr!(
            "Income {pounds} (space {space})",
            pounds = pounds(player.income.level()),
            space = player.income.space()
        ),
        match wild.is_empty() {
            true => trn!("Holds {n} card", "Holds {n} cards", n = held),
            false => trn!("Holds {n} card, {wild}", "Holds {n} cards, {wild}", n = held, wild),
        },
        tr!("Next tiles: {tiles}", tiles = or_none(tiles)),
    ];
    lines.extend(board.tiles_in(player.tiles).map(|(slot, tile)| {
        let state = match tile.industry.resource() {
            _ if tile.flipped => tr!("flipped").into(),
            Some(resource) => resource.amount(tile.stock),
            None => tr!("unsold").into(),
        };
        tr!("{slot}: {tile}, {state}", slot = slot.name(), tile = tile.face(), state)
    }));
    let routes = listed(player.links.iter().map(|route| route.name()));
    let cards = listed(view.discards[seat].iter().map(Card::name));
    lines.push(tr!("Links: {routes}", routes = or_none(routes)));
    lines.push(tr!("Discards: {cards}", cards = or_none(cards)));
    lines
}
