//! What lies open in front of one player.

use parlour_framework::Kind;

use crate::{Income, Industry, Places, Routes, Slots, TileFace};

/// One player's money, markers, mat and pieces on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    pub money: u16,
    /// The pounds spent in this round (B4.7).
    pub spending: u16,
    pub vp: u16,
    pub income: Income,
    /// How many cards the player holds.
    pub hand_size: u8,
    /// How many tiles of each industry have left the mat.
    pub(crate) used: [u8; Industry::COUNT],
    /// The slots that hold the player's tiles.
    pub tiles: Slots,
    /// The routes that hold the player's links.
    pub links: Routes,
    /// The places with one of those tiles, or at an end of one of those links (B3.3).
    pub network: Places,
}

impl Player {
    /// How many link tiles a player has (B1.7).
    pub const LINK_TILES: usize = 14;

    /// As set up (B2.5), before the deal.
    pub(crate) const START: Self = Self {
        money: 17,
        spending: 0,
        vp: 0,
        income: Income::START,
        hand_size: 0,
        used: [0; Industry::COUNT],
        tiles: Slots::EMPTY,
        links: Routes::EMPTY,
        network: Places::EMPTY,
    };

    /// The industry's tiles still on the mat, the next one first.
    #[inline]
    pub fn mat(&self, industry: Industry) -> &'static [TileFace] {
        industry.mat().get(usize::from(self.used[industry])..).unwrap_or_default()
    }

    /// The industry's next tile (B1.3).
    #[inline]
    pub fn next_tile(&self, industry: Industry) -> Option<&'static TileFace> {
        industry.mat().get(usize::from(self.used[industry]))
    }

    /// Where the player may lay a link or use an industry card: the network, or with no presence
    /// anywhere (B3.8).
    #[inline]
    pub(crate) fn foothold(&self) -> Places {
        if self.network.is_empty() { Places::ALL } else { self.network }
    }

    /// Pays during an action (B4.7).
    #[inline]
    pub(crate) fn spend(&mut self, pounds: u16) {
        self.money -= pounds;
        self.spending += pounds;
    }

    /// Works the network out afresh, after a piece has left the board.
    pub(crate) fn redraw_network(&mut self) {
        let with_tiles: Places = self.tiles.iter().map(|slot| slot.place()).collect();
        self.network = self.links.iter().fold(with_tiles, |network, route| network | route.ends());
    }
}
