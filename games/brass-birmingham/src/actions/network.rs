//! Canals, rails and double rails (B9).

use parlour_framework::Dealer;

use super::require;
use crate::{Board, Cards, Era, Event, Player, Refusal, Resource, Route, Routes, Slot, Stage};

const CANAL: u16 = 3;
const RAIL: u16 = 5;
const DOUBLE_RAIL: u16 = 15;

impl Board {
    fn is_second_rail(&self) -> bool {
        self.stage == Stage::SecondRail
    }

    /// The price of the next link, without coal (B9.3 to B9.5).
    fn link_cost(&self) -> u16 {
        match self.era {
            Era::Canal => CANAL,
            Era::Rail if self.is_second_rail() => DOUBLE_RAIL - RAIL,
            Era::Rail => RAIL,
        }
    }

    /// The routes where the player to move can lay the next link.
    #[inline]
    pub(crate) fn open_routes(&self) -> Routes {
        let player = self.player();
        let budget = player.money.checked_sub(self.link_cost());
        let Some(budget) = budget.filter(|_| player.links.len() < Player::LINK_TILES) else {
            return Routes::EMPTY;
        };
        let mut routes =
            (Route::of(self.era) & Route::touching(player.foothold())) - self.connections.links();
        if self.era == Era::Rail {
            routes &= Route::touching(self.places_with_coal(self.coal_supply(), 1, budget));
        }
        let breweries = self.stocked(Resource::Beer);
        if self.is_second_rail() && !breweries.meets(player.tiles) {
            routes &= Route::touching(
                self.connections.reach(breweries.iter().map(Slot::place).collect()),
            );
        }
        routes
    }

    #[inline]
    pub(super) fn check_network(&self) -> Result<(), Refusal> {
        require(self.player().links.len() < Player::LINK_TILES, Refusal::NoLinkTile)?;
        self.check_price(self.link_cost())?;
        require(!self.open_routes().is_empty(), Refusal::NothingToLink)
    }

    pub(super) fn check_link(&self, route: Route) -> Result<(), Refusal> {
        let player = self.player();
        require(Route::of(self.era).contains(route), Refusal::RouteEra(route, self.era))?;
        require(!self.connections.links().contains(route), Refusal::RouteTaken(route))?;
        require(player.links.len() < Player::LINK_TILES, Refusal::NoLinkTile)?;
        require(route.ends().meets(player.foothold()), Refusal::RouteOutsideNetwork(route))?;
        // B9.4: once laid, the link reaches whatever either end reaches now.
        let coal = self
            .coal_cost(route.ends(), u8::from(self.era == Era::Rail))
            .ok_or(Refusal::NoRailCoal(route))?;
        require(
            !self.is_second_rail() || !self.breweries_for(route.ends()).is_empty(),
            Refusal::NoRailBeer,
        )?;
        self.check_price(self.link_cost() + coal)
    }

    pub(super) fn lay_link(&mut self, route: Route, dealer: &mut impl Dealer<Event>) -> Stage {
        let (seat, cost) = (self.mover(), self.link_cost());
        self.place_link(seat, route);
        self.player_mut().spend(cost);
        dealer.announce(Event::Linked { seat, route, era: self.era, cost });
        match self.era {
            Era::Canal => Stage::Card(Cards::ALL),
            Era::Rail => Stage::RailCoal { route, second: self.is_second_rail() },
        }
    }
}
