//! The components, laid out so that reading a position seldom has to branch.

use std::sync::LazyLock;

use parlour_framework::Kind;

use crate::{Card, Era, Income, Industry, Place, Route, Routes, Slot, Slots, Tile, TileFace};

/// Tables of places have room for more than there are, so that an index needs no check.
pub(super) const PLACES: usize = 32;
/// The third end of a route that has two.
const NOWHERE: u8 = PLACES as u8 - 1;

/// Tables of industries have as many lanes as a vector.
pub(super) const LANES: usize = 8;

/// What building a tile takes and gives, a byte each.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Need(u64);

impl Need {
    /// That of a tile which cannot be built in the era, or of no tile.
    pub const NONE: Self = Self(0);

    fn of(face: &TileFace, era: Era) -> Self {
        let vp = face.vp * scorings(era, face.level) as u8;
        Self(u64::from_le_bytes([face.cost, face.coal, face.iron, face.level - 1, vp, 1, 0, 0]))
    }

    #[inline(always)]
    pub fn cost(self) -> u64 {
        self.0 & 255
    }

    #[inline(always)]
    pub fn coal(self) -> u64 {
        self.0 >> 8 & 255
    }

    #[inline(always)]
    pub fn iron(self) -> u64 {
        self.0 >> 16 & 255
    }

    /// The highest level that it can overbuild.
    #[inline(always)]
    pub fn lower_level(self) -> usize {
        (self.0 >> 24 & 255) as usize
    }

    /// Counting each scoring that it would see.
    #[inline(always)]
    pub fn vp(self) -> u8 {
        (self.0 >> 32) as u8
    }
}

/// How often a tile of that level is scored if it flips now.
#[inline(always)]
pub(super) fn scorings(era: Era, level: u8) -> u16 {
    1 + u16::from((era == Era::Canal) & (level > 1))
}

pub(super) struct Facts {
    /// By [`Tile::code`], with `None` past the end of a mat.
    faces: [Option<TileFace>; 256],
    places: [u8; 64],
    ends: [[u8; 3]; 64],
    pub touching: [Routes; PLACES],
    /// By era and [`Tile::code`].
    pub needs: [[Need; 256]; Era::COUNT],
    /// For each industry, the masks of the slots that accept it and nothing else, and of its cards.
    pub accepting: [u64; LANES],
    pub accepting_only: [u64; LANES],
    pub allowing: [u64; LANES],
    pub era_routes: [Routes; Era::COUNT],
    /// By card: the mask of its town's slots, or the top bit if it names no town.
    pub playable: [u64; 32],
    /// The income level of each space of the track.
    pub incomes: [i8; 256],
    /// The slots that are in the same place as the slot before.
    following: u64,
}

pub(super) static FACTS: LazyLock<Facts> = LazyLock::new(|| {
    let lanes = |mask: fn(Industry) -> u64| {
        std::array::from_fn(|lane| Industry::ALL.get(lane).copied().map_or(0, mask))
    };
    let mut facts = Facts {
        faces: [None; 256],
        places: [NOWHERE; 64],
        ends: [[NOWHERE; 3]; 64],
        touching: [Routes::EMPTY; PLACES],
        needs: [[Need::NONE; 256]; Era::COUNT],
        accepting: lanes(|industry| industry.slots().mask()),
        accepting_only: lanes(|industry| industry.sole_slots().mask()),
        allowing: lanes(|industry| Card::allowing(industry).mask()),
        era_routes: Era::ALL.map(Route::of),
        playable: std::array::from_fn(|card| {
            let town = Card::ALL.get(card).and_then(|card| card.town());
            town.map_or(1 << 63, |town| town.slots().mask())
        }),
        incomes: std::array::from_fn(|space| Income::at(space as u8).level() as i8),
        following: Slots::ALL.filter(|slot| slot.number() > 1).mask(),
    };
    for industry in Industry::ALL {
        for (&face, rank) in industry.mat().iter().zip(0..) {
            let code = usize::from(Tile::code(industry, rank));
            facts.faces[code] = Some(face);
            for era in Era::ALL.into_iter().filter(|&era| face.is_allowed_in(era)) {
                facts.needs[era][code] = Need::of(&face, era);
            }
        }
    }
    Slot::all().for_each(|slot| facts.places[slot.index()] = slot.place() as u8);
    for route in Route::all() {
        for (end, place) in facts.ends[route.index()].iter_mut().zip(route.ends().iter()) {
            *end = place as u8;
            facts.touching[place.index()].insert(route);
        }
    }
    facts
});

impl Facts {
    #[inline(always)]
    pub fn face(&self, code: u8) -> Option<&TileFace> {
        self.faces[usize::from(code)].as_ref()
    }

    /// The index of the slot's [`Place`].
    #[inline(always)]
    pub fn place(&self, slot: Slot) -> usize {
        const { assert!(Place::COUNT < PLACES) };
        usize::from(self.places[slot.index() % 64]) % PLACES
    }

    /// The sum of what `by_place` holds for the route's ends.
    #[inline(always)]
    pub fn at_ends(&self, route: Route, by_place: &[u64; PLACES]) -> u64 {
        let [a, b, c] = self.ends[route.index() % 64];
        let at = |end: u8| by_place[usize::from(end) % PLACES];
        at(a) + at(b) + at(c)
    }

    /// All the slots of the places that hold these. No place has more than four.
    #[inline(always)]
    pub fn neighbours(&self, mut mask: u64) -> u64 {
        let (near, far) = (self.following, self.following & self.following << 1);
        mask |= (mask << 1) & near | (mask & near) >> 1;
        mask | (mask << 2) & far | (mask & far) >> 2
    }
}
