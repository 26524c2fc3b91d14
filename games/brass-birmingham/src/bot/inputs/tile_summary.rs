//! What the board's tiles and links add up to. It is brought up to date by what has changed.

use parlour_framework::Kind;

use super::facts::{Facts, PLACES, scorings};
use crate::{Board, Era, Industry, Place, Route, Routes, Slot, Slots};

/// Four counts in one word, so that one sum adds up all: the link icons that show, those on
/// unflipped resource tiles, those on unsold goods, and the empty slots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Icons(u64);

impl Icons {
    const EMPTY_SLOT: u64 = 1 << 48;

    #[inline(always)]
    pub fn count(self, which: usize) -> u16 {
        (self.0 >> (16 * which)) as u16
    }

    /// What they may come to score, in quarters of a VP: 4, 3, 3 and 1 for each.
    #[inline(always)]
    pub fn promise(self) -> u16 {
        (self.0.wrapping_mul(0x0004_0003_0003_0001) >> 48) as u16
    }
}

/// Each pair is the mover's and the others'.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TileSummary {
    era: Era,
    codes: [u8; 64],
    flipped: Slots,
    own: Slots,
    /// The mover's links, the others', and the free routes.
    routes: [Routes; 3],
    /// The [`Icons`] at the ends of each of those sets.
    at_routes: [u64; 3],
    at_places: [u64; PLACES],
    /// The VP of the flipped tiles, counting each scoring that they will see.
    pub flipped_vp: [u16; 2],
    /// The VP of the unflipped tiles in the same way, by industry.
    pub unflipped_vp: [[u16; Industry::COUNT]; 2],
    /// The barrels that the unsold goods need.
    pub thirst: [u8; 2],
    /// The tiles of each level.
    pub levels: [Slots; 16],
}

impl TileSummary {
    /// That of an empty board.
    pub fn new(era: Era) -> Self {
        let mut at_places = [0; PLACES];
        for place in Place::ALL {
            let slots = place.slots().len() as u64 * Icons::EMPTY_SLOT;
            at_places[place.index()] = if Place::MERCHANTS.contains(place) { 2 } else { slots };
        }
        Self {
            era,
            codes: [0; 64],
            flipped: Slots::EMPTY,
            own: Slots::EMPTY,
            routes: [Routes::EMPTY; 3],
            at_routes: [0; 3],
            at_places,
            flipped_vp: [0; 2],
            unflipped_vp: [[0; Industry::COUNT]; 2],
            thirst: [0; 2],
            levels: [Slots::EMPTY; 16],
        }
    }

    #[inline(always)]
    pub fn update(&mut self, facts: &Facts, board: &Board) {
        if board.era != self.era {
            *self = Self::new(board.era);
        }
        let (own, mut changed) = (board.player().tiles, 0);
        for slot in 0..64 {
            changed |= u64::from(self.codes[slot] != board.codes[slot]) << slot;
        }
        changed |= (self.flipped.mask() ^ board.flipped.mask()) | (self.own.mask() ^ own.mask());
        for slot in Slots::from_mask(changed).iter() {
            let at = slot.index() % 64;
            let old = self.count::<false>(facts, slot, self.codes[at], self.flipped, self.own);
            let new = self.count::<true>(facts, slot, board.codes[at], board.flipped, own);
            let (place, change) = (facts.place(slot), new.wrapping_sub(old));
            self.at_places[place] = self.at_places[place].wrapping_add(change);
            for (sum, &routes) in self.at_routes.iter_mut().zip(&self.routes) {
                let ends = (routes & facts.touching[place]).len() as u64;
                *sum = sum.wrapping_add(change.wrapping_mul(ends));
            }
        }
        (self.codes, self.flipped, self.own) = (board.codes, board.flipped, own);

        let (links, all) = (board.player().links, board.connections.links());
        let routes = [links, all - links, facts.era_routes[board.era] - all];
        let changed = |set: usize| routes[set].mask() ^ self.routes[set].mask();
        for route in Routes::from_mask(changed(0) | changed(1) | changed(2)).iter() {
            let icons = facts.at_ends(route, &self.at_places);
            for (set, sum) in self.at_routes.iter_mut().enumerate() {
                *sum += icons * u64::from(routes[set].contains(route));
                *sum -= icons * u64::from(self.routes[set].contains(route));
            }
        }
        self.routes = routes;
    }

    /// Counts a slot's tile in, or out again, and gives the slot's [`Icons`].
    #[inline(always)]
    fn count<const IN: bool>(
        &mut self,
        facts: &Facts,
        slot: Slot,
        code: u8,
        flipped: Slots,
        own: Slots,
    ) -> u64 {
        let Some(face) = facts.face(code) else { return Icons::EMPTY_SLOT };
        let (side, open) = (usize::from(!own.contains(slot)), u8::from(!flipped.contains(slot)));
        let vp = u16::from(face.vp) * scorings(self.era, face.level);
        let (vp, beer) =
            if IN { (vp, face.beer) } else { (vp.wrapping_neg(), face.beer.wrapping_neg()) };
        let (scored, unscored) =
            (&mut self.flipped_vp[side], &mut self.unflipped_vp[side][face.industry]);
        *scored = scored.wrapping_add(vp * u16::from(1 - open));
        *unscored = unscored.wrapping_add(vp * u16::from(open));
        self.thirst[side] = self.thirst[side].wrapping_add(beer * open);
        let level = &mut self.levels[usize::from(face.level) % 16];
        *level = Slots::from_mask(level.mask() ^ Slots::only(slot).mask());
        u64::from(face.link_icons) << (16 * open * (1 + u8::from(face.industry < Industry::Coal)))
    }

    #[inline(always)]
    pub fn route(&self, facts: &Facts, route: Route) -> Icons {
        Icons(facts.at_ends(route, &self.at_places))
    }

    /// Those of the mover's links, the others' links, and the free routes.
    #[inline(always)]
    pub fn routes(&self) -> [Icons; 3] {
        [Icons(self.at_routes[0]), Icons(self.at_routes[1]), Icons(self.at_routes[2])]
    }
}
