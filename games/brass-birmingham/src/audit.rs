//! Counts the pieces, and holds each mask against what it is derived from.

use parlour_framework::Kind;
use parlour_framework::kit::ensure;

use crate::map::Connections;
use crate::{
    Board, Brass, Card, Hand, Industry, Market, MerchantTile, Place, Player, Routes, Slots, Stage,
};

pub(crate) fn audit(game: &Brass) -> Result<(), String> {
    cards(game)?;
    tiles(&game.board)?;
    links(&game.board)
}

fn cards(game: &Brass) -> Result<(), String> {
    let board = &game.board;
    let piles = game.hands.iter().chain(&game.discards).flat_map(Hand::iter);
    let all: Hand = piles
        .chain(game.deck.iter().chain(&*game.face_down).copied())
        .filter(|card| !card.is_wild())
        .collect();
    ensure(all == Card::deck(board.order.len()), || format!("The cards in the game are {all:?}"))?;
    for seat in board.seats() {
        let hand = game.hands[seat];
        ensure(
            Card::WILD.iter().all(|wild| hand[wild] <= 1),
            || "A hand has two wild cards of a kind",
        )?;
        let scouting = seat == board.mover() && matches!(board.stage, Stage::Scout { .. });
        ensure(
            scouting || hand.len() == usize::from(board.players[seat].hand_size),
            || "A hand is not of its public size",
        )?;
    }
    Ok(())
}

fn tiles(board: &Board) -> Result<(), String> {
    let slots = |holds: &dyn Fn(crate::Tile) -> bool| {
        Slots::ALL.filter(|slot| board.tiles[slot].is_some_and(holds))
    };
    ensure(board.flipped == slots(&|tile| tile.flipped), || "The mask of flipped tiles is stale")?;
    for industry in Industry::ALL {
        ensure(
            board.built[industry] == slots(&|tile| tile.industry == industry),
            || "An industry's mask is stale",
        )?;
    }
    for seat in board.seats() {
        ensure(
            board.players[seat].tiles == slots(&|tile| tile.owner == seat),
            || "A player's mask of tiles is stale",
        )?;
    }
    for (slot, tile) in board.tiles_in(Slots::ALL) {
        let same = slots(&|other| {
            (other.owner, other.industry, other.rank) == (tile.owner, tile.industry, tile.rank)
        });
        ensure(
            same.len() == 1 && tile.rank < board.players[tile.owner].used[tile.industry],
            || format!("The tile in {slot} is in two places"),
        )?;
        let building = matches!(board.stage, Stage::Materials { slot: new, .. } if new == slot);
        let stocked = tile.industry.resource().is_some() && !tile.flipped && !building;
        ensure((tile.stock > 0) == stocked && tile.stock <= tile.face().output(board.era), || {
            format!("The stock in {slot} is wrong")
        })?;
    }
    ensure(
        [board.coal_market, board.iron_market]
            .iter()
            .all(|market: &Market| market.cubes() <= market.spaces()),
        || "A market overflows",
    )?;
    let buying = |slot: crate::MerchantSlot| {
        board.merchants[slot].is_some_and(|tile| tile != MerchantTile::Blank)
    };
    ensure(board.barrels.iter().all(buying), || "A barrel has no merchant tile")
}

fn links(board: &Board) -> Result<(), String> {
    let mut all = Routes::EMPTY;
    for player in board.players() {
        ensure(
            player.links.len() <= Player::LINK_TILES && !player.links.meets(all),
            || "A link is one too many",
        )?;
        all |= player.links;
        let mut redrawn = *player;
        redrawn.redraw_network();
        ensure(redrawn == *player, || "A network is stale")?;
    }
    let mut connections = Connections::NONE;
    all.iter().for_each(|route| connections.add(route));
    ensure(connections == board.connections, || "The connections are stale")?;
    // One place a state is enough: over a game they all come up.
    let place = Place::from_index((all.mask() % Place::COUNT as u64) as usize);
    ensure(connections.group(place) == board.connected(place), || {
        format!("The masks and the graph disagree on {place}")
    })
}
