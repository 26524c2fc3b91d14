//! Build and overbuild (B8).

use parlour_framework::Dealer;

use super::require;
use crate::resources::CoalSupply;
use crate::{
    Board, Card, Cards, Era, Event, Industry, Places, Refusal, Resource, Slot, Slots, Stage, Tile,
    TileFace,
};

impl Board {
    /// For each industry, the slots where the player to move can build it with one of `hand`.
    #[inline]
    pub(crate) fn sites(&self, hand: Cards) -> impl Iterator<Item = (Industry, Slots)> {
        let supply = self.coal_supply();
        Industry::ALL.into_iter().map(move |industry| {
            (
                industry,
                self.sites_for(industry, hand, supply, self.player().money).unwrap_or_default(),
            )
        })
    }

    #[inline]
    pub(crate) fn sites_for(
        &self,
        industry: Industry,
        hand: Cards,
        supply: CoalSupply,
        money: u16,
    ) -> Option<Slots> {
        let player = self.player();
        let face = player.next_tile(industry).filter(|face| face.is_allowed_in(self.era))?;
        let budget = money.checked_sub(face.cost.into())?.checked_sub(self.iron_cost(face.iron))?;
        let fuelled = self.places_with_coal(supply, face.coal, budget);
        let allowed = |by_industry: Places| {
            let by_industry =
                if hand.meets(Card::allowing(industry)) { by_industry } else { Places::EMPTY };
            Slot::within((Card::towns(hand) | by_industry) & fuelled)
        };

        let empty = industry.slots() - self.occupied();
        let sole = empty & industry.sole_slots();
        let shared = empty - Slot::within(sole.iter().map(Slot::place).collect());
        let mut sites = (sole | shared) & allowed(player.foothold());
        let overbuildable = self.tiles_in(self.built[industry] & allowed(player.network));
        sites |= overbuildable
            .filter(|(_, old)| self.check_overbuild(face, old).is_ok())
            .map(|(slot, _)| slot)
            .collect();
        if self.era == Era::Canal {
            sites -= Slot::within(player.tiles.iter().map(Slot::place).collect()) - player.tiles;
        }
        Some(sites)
    }

    pub(super) fn check_build(
        &self,
        industry: Industry,
        slot: Slot,
        hand: Cards,
    ) -> Result<(), Refusal> {
        let (player, place) = (self.player(), slot.place());
        require(industry.slots().contains(slot), Refusal::WrongSlot(industry))?;
        let face = player.next_tile(industry).ok_or(Refusal::MatEmpty(industry))?;
        require(face.is_allowed_in(self.era), Refusal::WrongEra(face, self.era))?;
        if let Some(old) = &self.tiles[slot] {
            self.check_overbuild(face, old)?;
        } else {
            let sole = (industry.sole_slots() & place.slots()) - self.occupied();
            require(
                sole.is_empty() || sole.contains(slot),
                Refusal::SoleSlotFirst(place, industry),
            )?;
        }
        // B8.15: the limit is judged on the result.
        let crowded = player.tiles.meets(place.slots()) && !player.tiles.contains(slot);
        require(self.era == Era::Rail || !crowded, Refusal::OneTileATown(place))?;
        if !hand.meets(self.cards_for(industry, slot)) {
            return Err(match (hand.meets(Card::allowing(industry)), player.network.is_empty()) {
                (true, true) => Refusal::OverbuildAbsent,
                (true, false) => Refusal::OutsideNetwork(place),
                (false, _) => Refusal::NoCard(industry, place),
            });
        }
        let coal = self.coal_cost(Places::only(place), face.coal).ok_or(Refusal::NoCoal(place))?;
        self.check_price(u16::from(face.cost) + coal + self.iron_cost(face.iron))
    }

    /// B8.11 to B8.13.
    #[inline]
    fn check_overbuild(&self, face: &TileFace, old: &Tile) -> Result<(), Refusal> {
        require(old.industry == face.industry, Refusal::OverbuildIndustry)?;
        if old.owner != self.mover() {
            let resource = face.industry.resource().ok_or(Refusal::OverbuildRival)?;
            let market = self.market(resource).ok_or(Refusal::OverbuildRival)?;
            require(
                market.cubes() == 0 && self.stocked(resource).is_empty(),
                Refusal::OverbuildSupplied(resource),
            )?;
        }
        require(old.face().level < face.level, Refusal::OverbuildLevel)
    }

    /// The cards with which the player to move could build this industry here (B8.2, B8.3, B8.14).
    #[inline]
    pub fn cards_for(&self, industry: Industry, slot: Slot) -> Cards {
        let player = self.player();
        let reach = if self.tiles[slot].is_some() { player.network } else { player.foothold() };
        let by_industry =
            if reach.contains(slot.place()) { Card::allowing(industry) } else { Cards::EMPTY };
        Card::naming(slot.place()) | by_industry
    }

    /// Places the tile and pays its money (B8.8).
    pub(super) fn build(
        &mut self,
        industry: Industry,
        slot: Slot,
        dealer: &mut impl Dealer<Event>,
    ) -> Stage {
        let (seat, cards) = (self.mover(), self.cards_for(industry, slot));
        let tile = Tile {
            owner: seat,
            industry,
            rank: self.player().used[industry],
            stock: 0,
            flipped: false,
        };
        let face = tile.face();
        let over = self.remove_tile(slot);
        self.place_tile(slot, tile);
        self.player_mut().used[industry] += 1;
        self.player_mut().spend(face.cost.into());
        dealer.announce(Event::Built { seat, slot, face, over });
        self.await_materials(slot, face.coal, face.iron, cards, dealer)
    }

    /// Asks for the next cube, or stocks the tile once it has them all.
    pub(super) fn await_materials(
        &mut self,
        slot: Slot,
        coal: u8,
        iron: u8,
        cards: Cards,
        dealer: &mut impl Dealer<Event>,
    ) -> Stage {
        if coal + iron > 0 {
            return Stage::Materials { slot, coal, iron, cards };
        }
        self.stock(slot, dealer);
        Stage::Card(cards)
    }

    /// Stocks a new tile (B8.8), and supplies its market (B8.9).
    fn stock(&mut self, slot: Slot, dealer: &mut impl Dealer<Event>) {
        let Some(tile) = &mut self.tiles[slot] else { return };
        tile.stock = tile.face().output(self.era);
        let (resource, (cubes, money)) = match tile.industry {
            Industry::Iron => (Resource::Iron, self.iron_market.supply(tile.stock)),
            Industry::Coal if self.connections.with_market().contains(slot.place()) => {
                (Resource::Coal, self.coal_market.supply(tile.stock))
            }
            _ => return,
        };
        tile.stock -= cubes;
        self.players[tile.owner].money += money;
        if cubes > 0 {
            dealer.announce(Event::Supplied { seat: tile.owner, slot, resource, cubes, money });
        }
        if tile.stock == 0 {
            self.flip(slot, dealer);
        }
    }
}
