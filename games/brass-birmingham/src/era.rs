//! Scoring, and the change from canals to rails (B14, B16).

use parlour_framework::{Dealer, Seat};

use crate::map::Connections;
use crate::{Board, Era, Event, Place, Route, Routes, Slot, Stage};

const MERCHANT_LINK_ICONS: u16 = 2;
const POUNDS_A_VP: u16 = 4;
const MOST_MONEY_VP: u16 = 15;

impl Board {
    /// What a link on this route would score now (B14.1).
    pub fn link_vp(&self, route: Route) -> u16 {
        let flipped = self.tiles_in(Slot::within(route.ends()) & self.flipped);
        let icons: u16 = flipped.map(|(_, tile)| u16::from(tile.face().link_icons)).sum();
        icons + MERCHANT_LINK_ICONS * (route.ends() & Place::MERCHANTS).len() as u16
    }

    /// What the player's links, and flipped tiles, would score if the era ended now (B14.1, B14.3).
    pub fn era_vp(&self, seat: Seat) -> (u16, u16) {
        let player = &self.players[seat];
        let tiles =
            self.tiles_in(player.tiles & self.flipped).map(|(_, tile)| u16::from(tile.face().vp));
        (player.links.iter().map(|route| self.link_vp(route)).sum(), tiles.sum())
    }

    pub(crate) fn end_era(&mut self, dealer: &mut impl Dealer<Event>) {
        dealer.announce(Event::EraEnded(self.era));
        for seat in self.seats() {
            self.score_era(seat, dealer);
        }
        if self.introductory {
            self.seats().for_each(|seat| self.score_introductory(seat, dealer));
        }
        if self.is_last_round() {
            // The links stay, so that the final board shows what was scored.
            self.stage = Stage::Over;
        } else {
            self.begin_rail_era(dealer);
        }
    }

    fn score_era(&mut self, seat: Seat, dealer: &mut impl Dealer<Event>) {
        let player = &self.players[seat];
        for route in player.links.iter() {
            dealer.announce(Event::LinkScored { seat, route, vp: self.link_vp(route) });
        }
        for (slot, tile) in self.tiles_in(player.tiles & self.flipped) {
            dealer.announce(Event::TileScored { seat, slot, face: tile.face() });
        }
        let (links, tiles) = self.era_vp(seat);
        let total = player.vp + links + tiles;
        self.players[seat].vp = total;
        dealer.announce(Event::EraScored { seat, era: self.era, links, tiles, total });
    }

    /// The introductory game's extra VP for money, income and tiles, if it ended now (B16.3).
    pub fn introductory_vp(&self, seat: Seat) -> (u16, i16, u16) {
        let player = &self.players[seat];
        let faces = self.tiles_in(player.tiles & self.flipped).map(|(_, tile)| tile.face());
        let tiles = faces.filter(|face| face.level >= 2).map(|face| u16::from(face.vp)).sum();
        ((player.money / POUNDS_A_VP).min(MOST_MONEY_VP), player.income.level(), tiles)
    }

    fn score_introductory(&mut self, seat: Seat, dealer: &mut impl Dealer<Event>) {
        let (money, income, tiles) = self.introductory_vp(seat);
        // B16.4: the floor of 0 comes last.
        let total = (self.players[seat].vp + money + tiles).saturating_add_signed(income);
        self.players[seat].vp = total;
        dealer.announce(Event::IntroductoryScored { seat, money, income, tiles, total });
    }

    /// B14.2, B14.4, B14.5 and B14.7.
    fn begin_rail_era(&mut self, dealer: &mut impl Dealer<Event>) {
        self.connections = Connections::NONE;
        for player in &mut self.players {
            player.links = Routes::EMPTY;
            player.redraw_network();
        }
        for slot in self.occupied().iter() {
            if let Some(tile) = self.tiles[slot].filter(|tile| tile.face().level == 1) {
                self.remove_tile(slot);
                dealer.announce(Event::Retired { seat: tile.owner, slot, face: tile.face() });
            }
        }
        self.restock_merchants();
        (self.era, self.round) = (Era::Rail, 0);
        self.begin_round(dealer);
    }
}
