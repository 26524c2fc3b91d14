//! One pass over the board's tiles, for the network's inputs.

use parlour_framework::Kind;

use crate::{Board, Era, Industry, Place, Route, Routes};

/// What the tiles on the board show, by place.
pub(super) struct TileSummary {
    /// A byte each for the link icons that show, those on unflipped resource tiles, those on unsold
    /// goods, and the empty slots, so that one sum adds up all four.
    icons: [u32; Place::COUNT],
    /// The VP of the flipped tiles, counting each scoring that they will see: own and others'.
    pub flipped_vp: [u16; 2],
    /// The VP of the unflipped tiles in the same way, by industry.
    pub unflipped_vp: [[u16; Industry::COUNT]; 2],
    /// The cubes and barrels on each industry's tiles, or for goods the barrels that they need.
    pub stock: [[u8; Industry::COUNT]; 2],
}

/// How often a tile of that level is scored if it flips now.
pub(super) fn scorings(board: &Board, level: u8) -> u16 {
    1 + u16::from(board.era == Era::Canal && level > 1)
}

impl TileSummary {
    #[inline]
    pub fn of(board: &Board) -> Self {
        let icons = Place::ALL.map(|place| {
            if Place::MERCHANTS.contains(place) { 2 } else { (place.slots().len() as u32) << 24 }
        });
        let mut summary = Self {
            icons,
            flipped_vp: [0; 2],
            unflipped_vp: [[0; Industry::COUNT]; 2],
            stock: [[0; Industry::COUNT]; 2],
        };
        let me = board.mover();
        for (slot, tile) in board.tiles_in(board.occupied()) {
            let (face, side) = (tile.face(), usize::from(tile.owner != me));
            let vp = u16::from(face.vp) * scorings(board, face.level);
            let open = u8::from(!tile.flipped);
            let byte = open * (1 + u8::from(tile.industry < Industry::Coal));
            let icons = &mut summary.icons[slot.place()];
            *icons = *icons + (u32::from(face.link_icons) << (8 * byte)) - (1 << 24);
            summary.flipped_vp[side] += vp * u16::from(tile.flipped);
            summary.unflipped_vp[side][tile.industry] += vp * u16::from(open);
            summary.stock[side][tile.industry] += tile.stock + face.beer * open;
        }
        summary
    }

    #[inline]
    pub fn route(&self, route: Route) -> u32 {
        let [from, to] = route.towns();
        let farm =
            if route.ends().contains(Place::FarmSouth) { self.icons[Place::FarmSouth] } else { 0 };
        self.icons[from] + self.icons[to] + farm
    }

    /// The four counts, summed over these routes.
    #[inline]
    pub fn routes(&self, routes: Routes) -> [u16; 4] {
        let spread = |counts: u32| counts.to_le_bytes().map(u16::from);
        routes
            .iter()
            .map(|route| spread(self.route(route)))
            .fold([0; 4], |sums, counts| std::array::from_fn(|at| sums[at] + counts[at]))
    }
}
