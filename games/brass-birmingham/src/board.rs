//! Everything that lies open on the table, and the changes that all actions make to it.

use parlour_framework::{Bits, Dealer, Kind, Pile, Seat};

use crate::map::Connections;
use crate::{
    Era, Event, Industry, Market, MerchantSlot, MerchantTile, Player, Resource, Route, Slot, Slots,
    Stage, TileFace,
};

pub(crate) const MAX_PLAYERS: usize = 4;

/// An industry tile on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tile {
    pub owner: Seat,
    pub industry: Industry,
    /// Its position on a full mat.
    pub(crate) rank: u8,
    /// The cubes or barrels on it.
    pub stock: u8,
    pub flipped: bool,
}

impl Tile {
    /// A number above 0 for the tile at that position on an industry's mat.
    #[inline]
    pub(crate) const fn code(industry: Industry, rank: u8) -> u8 {
        1 + 16 * industry as u8 + rank
    }

    /// What is printed on it.
    #[inline]
    pub fn face(&self) -> &'static TileFace {
        &self.industry.mat()[usize::from(self.rank)]
    }
}

/// The public part of a game: all but the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) introductory: bool,
    pub(crate) era: Era,
    pub(crate) round: u8,
    pub(crate) order: Pile<Seat, MAX_PLAYERS>,
    /// The position in `order` of the player who acts or settles income.
    pub(crate) turn: u8,
    pub(crate) actions_left: u8,
    pub(crate) stage: Stage,
    pub(crate) players: [Player; MAX_PLAYERS],
    pub(crate) tiles: [Option<Tile>; Slot::COUNT],
    /// Each slot's [`Tile::code`], or 0. The bots find what has changed by comparing these at once.
    pub(crate) codes: [u8; 64],
    /// The slots that hold each industry.
    pub(crate) built: [Slots; Industry::COUNT],
    pub(crate) flipped: Slots,
    pub(crate) connections: Connections,
    pub(crate) merchants: [Option<MerchantTile>; MerchantSlot::COUNT],
    pub(crate) barrels: Bits<MerchantSlot>,
    pub(crate) coal_market: Market,
    pub(crate) iron_market: Market,
}

impl Board {
    /// The board before the deal (B2.2 to B2.7).
    pub(crate) fn new(players: usize, introductory: bool, dealer: &mut impl Dealer<Event>) -> Self {
        let order = Pile::shuffled("order", Seat::each(players), dealer);
        let mut tiles: Pile<MerchantTile, { MerchantSlot::COUNT }> =
            Pile::shuffled("merchants", MerchantTile::in_game(players), dealer);
        let mut merchants = [None; MerchantSlot::COUNT];
        for slot in MerchantSlot::all().filter(|slot| slot.is_used(players)) {
            merchants[slot] =
                tiles.draw().inspect(|&tile| dealer.announce(Event::MerchantDealt { slot, tile }));
        }
        dealer.announce(Event::TurnOrder(order));
        let mut board = Self {
            introductory,
            era: Era::Canal,
            round: 0,
            order,
            turn: 0,
            actions_left: 0,
            stage: Stage::Action,
            players: [Player::START; MAX_PLAYERS],
            tiles: [None; Slot::COUNT],
            codes: [0; 64],
            built: [Slots::EMPTY; Industry::COUNT],
            flipped: Slots::EMPTY,
            connections: Connections::NONE,
            merchants,
            barrels: Bits::EMPTY,
            coal_market: Market::COAL,
            iron_market: Market::IRON,
        };
        board.restock_merchants();
        board.begin_round(dealer);
        board
    }

    /// Whether only the canal era is played (B16).
    pub fn is_introductory(&self) -> bool {
        self.introductory
    }

    pub fn era(&self) -> Era {
        self.era
    }

    /// The round of this era, from 1.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// How many rounds an era has (B4.9).
    pub fn rounds(&self) -> u8 {
        12 - self.order.len() as u8
    }

    /// This round's turn order.
    pub fn order(&self) -> &[Seat] {
        &self.order
    }

    /// The player to move, or once the game is over some player.
    #[inline]
    pub fn mover(&self) -> Seat {
        self.order[usize::from(self.turn)]
    }

    /// The actions left in this turn, counting one that has been begun.
    pub fn actions_left(&self) -> u8 {
        self.actions_left
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players[..self.order.len()]
    }

    pub fn tile(&self, slot: Slot) -> Option<Tile> {
        self.tiles[slot]
    }

    /// The owner of the link on a route.
    pub fn link(&self, route: Route) -> Option<Seat> {
        self.seats().find(|&seat| self.players[seat].links.contains(route))
    }

    /// The tile in a merchant's slot, or `None` if it is left empty at this player count.
    pub fn merchant(&self, slot: MerchantSlot) -> Option<MerchantTile> {
        self.merchants[slot]
    }

    pub fn has_barrel(&self, slot: MerchantSlot) -> bool {
        self.barrels.contains(slot)
    }

    /// The market for coal or iron.
    pub fn market(&self, resource: Resource) -> Option<Market> {
        [Some(self.coal_market), Some(self.iron_market), None][resource]
    }

    #[inline]
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::each(self.order.len())
    }

    /// The player to move.
    #[inline]
    pub(crate) fn player(&self) -> &Player {
        &self.players[self.mover()]
    }

    #[inline]
    pub(crate) fn player_mut(&mut self) -> &mut Player {
        let seat = self.mover();
        &mut self.players[seat]
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Slots {
        self.built.iter().fold(Slots::EMPTY, |all, &slots| all | slots)
    }

    /// The tiles in these slots.
    #[inline]
    pub(crate) fn tiles_in(&self, slots: Slots) -> impl Iterator<Item = (Slot, Tile)> {
        slots.iter().filter_map(|slot| Some((slot, self.tiles[slot]?)))
    }

    /// Puts a tile in an empty slot.
    pub(crate) fn place_tile(&mut self, slot: Slot, tile: Tile) {
        self.tiles[slot] = Some(tile);
        self.codes[slot.index()] = Tile::code(tile.industry, tile.rank);
        self.built[tile.industry].insert(slot);
        if tile.flipped {
            self.flipped.insert(slot);
        }
        self.players[tile.owner].tiles.insert(slot);
        self.players[tile.owner].network.insert(slot.place());
    }

    /// Takes a tile out of the game, with whatever is on it (B5.6).
    pub(crate) fn remove_tile(&mut self, slot: Slot) -> Option<Tile> {
        let tile = self.tiles[slot].take()?;
        self.codes[slot.index()] = 0;
        self.built[tile.industry].remove(slot);
        self.flipped.remove(slot);
        self.players[tile.owner].tiles.remove(slot);
        self.players[tile.owner].redraw_network();
        Some(tile)
    }

    pub(crate) fn place_link(&mut self, seat: Seat, route: Route) {
        self.players[seat].links.insert(route);
        self.players[seat].network |= route.ends();
        self.connections.add(route);
    }

    /// Flips a tile and advances its owner's income (B5.5).
    pub(crate) fn flip(&mut self, slot: Slot, dealer: &mut impl Dealer<Event>) {
        let Some(tile) = &mut self.tiles[slot] else { return };
        tile.flipped = true;
        self.flipped.insert(slot);
        let (owner, face) = (tile.owner, tile.face());
        let from = self.players[owner].income;
        let to = from.advanced(face.income);
        self.players[owner].income = to;
        dealer.announce(Event::Flipped { owner, slot, face, from, to });
    }

    /// Gives each merchant tile that is not blank a barrel (B2.3, B14.5).
    pub(crate) fn restock_merchants(&mut self) {
        self.barrels = Bits::ALL.filter(|slot: MerchantSlot| {
            self.merchants[slot].is_some_and(|tile| tile != MerchantTile::Blank)
        });
    }
}
