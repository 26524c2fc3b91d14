//! What the merchants buy, and where they have beer. It seldom changes, so it is kept.

use parlour_framework::{Bits, Kind};

use crate::{Board, Industry, MerchantSlot, MerchantTile, Place, Places};

#[derive(Default)]
pub(super) struct Merchants {
    tiles: [Option<MerchantTile>; MerchantSlot::COUNT],
    /// For each merchant tile, a bit for its kind among four for its place.
    kinds: [u64; MerchantSlot::COUNT],
    /// Each merchant tile's place, as a mask.
    places: [u64; MerchantSlot::COUNT],
    /// For each industry, the masks of the tiles that buy its goods, and of their places.
    buyers: [(u64, u64); Industry::COUNT],
}

impl Merchants {
    #[inline(always)]
    pub fn update(&mut self, board: &Board) {
        let code = |tile: Option<MerchantTile>| tile.map_or(u8::MAX, |tile| tile as u8);
        let pairs = self.tiles.iter().zip(&board.merchants);
        if pairs.fold(0, |differs, (&old, &new)| differs | (code(old) ^ code(new))) != 0 {
            *self = Self::of(board);
        }
    }

    #[cold]
    fn of(board: &Board) -> Self {
        let mut merchants = Self { tiles: board.merchants, ..Self::default() };
        for slot in MerchantSlot::all() {
            let Some(tile) = board.merchants[slot] else { continue };
            let (at, place) = (slot.index(), slot.place());
            merchants.places[at] = Places::only(place).mask();
            merchants.kinds[at] =
                ((1 << tile as u8) & 15) << (4 * (place.index() - Place::Shrewsbury.index()));
            for industry in Industry::ALL.into_iter().filter(|&industry| tile.buys(industry)) {
                let (tiles, places) = &mut merchants.buyers[industry];
                (*tiles, *places) = (*tiles | 1 << at, *places | merchants.places[at]);
            }
        }
        merchants
    }

    /// Four bits for each merchant: the kinds of its tiles that are among these.
    #[inline(always)]
    pub fn kinds(&self, among: Bits<MerchantSlot>) -> u64 {
        let held = |at: usize| (among.mask() >> at & 1).wrapping_neg();
        (0..MerchantSlot::COUNT).fold(0, |kinds, at| kinds | self.kinds[at] & held(at))
    }

    #[inline(always)]
    pub fn markets(&self, industry: Industry) -> Places {
        Places::from_mask(self.buyers[industry].1)
    }

    /// The mask of the tiles in these places that buy the industry's goods.
    #[inline(always)]
    pub fn buyers(&self, industry: Industry, within: Places) -> u64 {
        let is_within = |at: usize| u64::from(self.places[at] & within.mask() != 0) << at;
        (0..MerchantSlot::COUNT).fold(0, |tiles, at| tiles | is_within(at))
            & self.buyers[industry].0
    }
}
