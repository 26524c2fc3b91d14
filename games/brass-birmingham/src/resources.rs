//! Where coal, iron and beer come from (B6, B7).

use parlour_framework::Dealer;

use crate::{Board, Event, Place, Places, Refusal, Resource, Slot, Slots, Source, Stage};

/// Which places could get coal from mines, worked out for the whole map at once.
#[derive(Clone, Copy)]
pub(crate) struct CoalSupply {
    /// Connected to at least one cube.
    pub one: Places,
    /// Connected to at least two.
    pub two: Places,
}

impl Board {
    /// The tiles that hold some of a resource: they flip as soon as they do not (B5.4).
    #[inline]
    pub(crate) fn stocked(&self, resource: Resource) -> Slots {
        self.built[resource.industry()] - self.flipped
    }

    #[inline]
    pub(crate) fn stock_in(&self, slots: Slots) -> u8 {
        self.tiles_in(slots).map(|(_, tile)| tile.stock).sum()
    }

    #[inline]
    pub(crate) fn coal_supply(&self) -> CoalSupply {
        let mut supply = CoalSupply { one: Places::EMPTY, two: Places::EMPTY };
        for (slot, mine) in self.tiles_in(self.stocked(Resource::Coal)) {
            let group = self.connections.group(slot.place());
            supply.two |= if mine.stock >= 2 { group } else { group & supply.one };
            supply.one |= group;
        }
        supply
    }

    /// The places that can get that much coal, at most two cubes, for at most `budget`.
    #[inline]
    pub(crate) fn places_with_coal(&self, supply: CoalSupply, cubes: u8, budget: u16) -> Places {
        let buying = |cubes: u8| {
            if self.coal_market.cost(cubes) <= budget {
                self.connections.with_market()
            } else {
                Places::EMPTY
            }
        };
        match cubes {
            0 => Places::ALL,
            1 => supply.one | buying(1),
            _ => supply.two | (supply.one & buying(1)) | buying(2),
        }
    }

    /// The price of that much coal at these places, or `None` if it cannot be had (B6.5, B6.6).
    pub(crate) fn coal_cost(&self, at: Places, cubes: u8) -> Option<u16> {
        let reach = self.connections.reach(at);
        let bought =
            cubes.saturating_sub(self.stock_in(self.stocked(Resource::Coal) & Slot::within(reach)));
        (bought == 0 || reach.meets(Place::MERCHANTS)).then(|| self.coal_market.cost(bought))
    }

    /// The price of that much iron (B6.7, B6.8).
    #[inline]
    pub(crate) fn iron_cost(&self, cubes: u8) -> u16 {
        if cubes == 0 {
            return 0;
        }
        self.iron_market.cost(cubes.saturating_sub(self.stock_in(self.stocked(Resource::Iron))))
    }

    /// The connected mines with cubes that are at the least distance from these places (B6.2).
    fn nearest_mines(&self, at: Places) -> Slots {
        let mines = self.stocked(Resource::Coal) & Slot::within(self.connections.reach(at));
        let mut near = at;
        while !mines.is_empty() && !mines.meets(Slot::within(near)) {
            near = self.connections.widen(near);
        }
        mines & Slot::within(near)
    }

    /// The breweries whose beer the player to move can use at these places (B7.2).
    #[inline]
    pub(crate) fn breweries_for(&self, at: Places) -> Slots {
        self.stocked(Resource::Beer)
            & (self.player().tiles | Slot::within(self.connections.reach(at)))
    }

    /// Where the resource that is being asked for is needed (B6.1, B7.2).
    fn place_of_need(&self) -> Places {
        match self.stage {
            Stage::Materials { slot, .. } | Stage::SaleBeer { goods: slot, .. } => {
                Places::only(slot.place())
            }
            Stage::RailCoal { route, .. } | Stage::RailBeer { route } => route.ends(),
            _ => Places::EMPTY,
        }
    }

    /// The tiles that the next cube or barrel may come from, and the other source if there is one.
    #[inline]
    pub(crate) fn sources(&self, resource: Resource) -> (Slots, Option<Source>) {
        let tiles = match resource {
            Resource::Coal => self.nearest_mines(self.place_of_need()),
            Resource::Iron => self.stocked(Resource::Iron),
            Resource::Beer => self.breweries_for(self.place_of_need()),
        };
        let other = match self.stage {
            Stage::SaleBeer { merchant, .. } => {
                self.has_barrel(merchant).then_some(Source::Merchant(merchant))
            }
            Stage::RailBeer { .. } => None,
            // The step that made the need has checked that the market can be reached and paid.
            _ => tiles.is_empty().then_some(Source::Market),
        };
        (tiles, other)
    }

    pub(crate) fn check_source(&self, resource: Resource, source: Source) -> Result<(), Refusal> {
        if self.stage.resource() != Some(resource) {
            return Err(Refusal::NotNeeded(resource));
        }
        let (tiles, other) = self.sources(resource);
        let nearest = tiles.first().map(Slot::place);
        Err(match (resource, source, nearest) {
            _ if other == Some(source) => return Ok(()),
            (_, Source::Tile(slot), _) if tiles.contains(slot) => return Ok(()),
            (_, Source::Tile(slot), _) if !self.stocked(resource).contains(slot) => {
                Refusal::EmptySource(resource)
            }
            (Resource::Coal, Source::Tile(slot), Some(nearest))
                if self.connections.group(slot.place()).contains(nearest) =>
            {
                Refusal::NearerMine(nearest)
            }
            (Resource::Coal, Source::Tile(slot), _) => Refusal::MineNotConnected(slot.place()),
            (Resource::Coal, Source::Market, Some(mine)) => Refusal::MineFirst(mine),
            (Resource::Iron, Source::Market, Some(works)) => Refusal::WorksFirst(works),
            (Resource::Coal | Resource::Iron, ..) => Refusal::EmptySource(resource),
            (Resource::Beer, Source::Tile(slot), _) => Refusal::BreweryNotConnected(slot.place()),
            (Resource::Beer, Source::Market, _) => Refusal::NoBeerMarket,
            (Resource::Beer, Source::Merchant(barrel), _) => match self.stage {
                Stage::SaleBeer { merchant, .. } if merchant == barrel => Refusal::NoBarrel,
                Stage::SaleBeer { .. } => Refusal::OtherBarrel,
                _ => Refusal::MerchantBeerForRails,
            },
        })
    }

    /// Consumes one cube or barrel, paying for it or flipping the tile that it empties.
    pub(crate) fn consume(
        &mut self,
        resource: Resource,
        source: Source,
        dealer: &mut impl Dealer<Event>,
    ) {
        let seat = self.mover();
        let took =
            |owner: Option<_>, price: u16| Event::Took { seat, resource, source, owner, price };
        match source {
            Source::Tile(slot) => {
                let Some(tile) = &mut self.tiles[slot] else { return };
                tile.stock -= 1;
                dealer.announce(took(Some(tile.owner), 0));
                if tile.stock == 0 {
                    self.flip(slot, dealer);
                }
            }
            Source::Market => {
                let price = if resource == Resource::Coal {
                    self.coal_market.buy()
                } else {
                    self.iron_market.buy()
                };
                self.player_mut().spend(price);
                dealer.announce(took(None, price));
            }
            Source::Merchant(merchant) => {
                self.barrels.remove(merchant);
                dealer.announce(took(None, 0));
            }
        }
    }
}
