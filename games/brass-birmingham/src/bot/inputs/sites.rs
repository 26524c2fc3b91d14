//! Where the mover could build, with and without the money. It is the rule of `Board::sites_for`
//! for all industries at once, each in a lane of a vector. A test holds the two together.

use parlour_framework::Kind;

use super::Reading;
use super::facts::{LANES, Need};
use crate::{Card, Cards, Era, Industry, Market, Resource, Slot, Slots, Tile};

/// The price of one cube, and of two.
#[inline(always)]
fn prices(mut market: Market) -> [u64; 2] {
    let first = market.buy();
    [first.into(), (first + market.buy()).into()]
}

#[inline(always)]
fn only_if(condition: bool, mask: u64) -> u64 {
    if condition { mask } else { 0 }
}

/// The value for that many cubes, which are at most two.
#[inline(always)]
fn by_cubes(cubes: u64, none: u64, [one, two]: [u64; 2]) -> u64 {
    only_if(cubes == 0, none) | only_if(cubes == 1, one) | only_if(cubes == 2, two)
}

/// Masks of slots, with a lane for each industry.
pub(super) struct Sites {
    /// Empty, and not barred by the one tile in a town of the canal era (B8.15).
    pub open: Slots,
    pub by_market: Slots,
    /// The open slots for the industry in the network.
    pub nearby: [u64; LANES],
    /// The open slots for the industry that a card in hand allows.
    pub carded: [u64; LANES],
    /// Where its next tile could go, given the money.
    pub fuelled: [u64; LANES],
    /// Where it could go with the money that there is.
    pub ready: [u64; LANES],
    pub needs: [Need; LANES],
}

impl Reading<'_> {
    #[inline(always)]
    pub(super) fn sites(&self, hand: Cards) -> Sites {
        let Self { facts, board, player, .. } = *self;
        let mut up_to = [0; 8];
        for level in 1..8 {
            up_to[level] = up_to[level - 1] | self.summary.levels[level].mask();
        }
        // B8.12
        let exhausted = |resource: Resource, market: Market| {
            let is_gone = (market.cubes() == 0) & board.stocked(resource).is_empty();
            only_if(is_gone, board.built[resource.industry()].mask())
        };
        let replaceable = player.tiles.mask()
            | exhausted(Resource::Coal, board.coal_market)
            | exhausted(Resource::Iron, board.iron_market);
        let (mut needs, mut lower) = ([Need::NONE; LANES], [0; LANES]);
        for lane in 0..Industry::COUNT {
            let code = Tile::code(Industry::ALL[lane], player.used[lane]);
            needs[lane] = facts.needs[board.era][usize::from(code)];
            lower[lane] = board.built[lane].mask() & up_to[needs[lane].lower_level() % 8];
        }

        let (own, empty) = (player.tiles.mask(), (Slots::ALL - board.occupied()).mask());
        let crowded = only_if(board.era == Era::Canal, facts.neighbours(own) & !own);
        let named = Slot::within(Card::towns(hand)).mask();
        let network = Slot::within(player.network).mask();
        let foothold = network | only_if(player.network.is_empty(), !0);
        let by_market = Slot::within(board.connections.with_market());
        let by_mines = [Slot::within(self.coal.one).mask(), Slot::within(self.coal.two).mask()];
        let (coal_prices, iron_prices) = (prices(board.coal_market), prices(board.iron_market));
        let iron = u64::from(self.stock(0, Industry::Iron) + self.stock(1, Industry::Iron));
        let cash = self.cash.max(0) as u64;

        let (mut nearby, mut carded, mut fuelled, mut ready) =
            ([0; LANES], [0; LANES], [0; LANES], [0; LANES]);
        for lane in 0..LANES {
            let has_card = only_if(hand.mask() & facts.allowing[lane] != 0, !0);
            let empty = facts.accepting[lane] & empty;
            nearby[lane] = empty & !crowded & foothold;
            carded[lane] = empty & !crowded & named | nearby[lane] & has_card;
            // B8.6
            let sole = empty & facts.accepting_only[lane];
            let fresh = carded[lane] & (sole | !facts.neighbours(sole));
            let over = lower[lane] & replaceable & !crowded & (named | network & has_card);
            let need = needs[lane];
            let sites = only_if(need != Need::NONE, fresh | over);

            let price = need.cost() + by_cubes(need.iron().saturating_sub(iron), 0, iron_prices);
            let mined = by_cubes(need.coal(), !0, by_mines);
            let with_one_bought = only_if(price + coal_prices[0] <= cash, by_mines[0]);
            let all_bought = price + by_cubes(need.coal(), 0, coal_prices) <= cash;
            let bought = (with_one_bought | only_if(all_bought, !0)) & by_market.mask();
            fuelled[lane] = sites & (mined | by_market.mask());
            ready[lane] = sites & (only_if(price <= cash, mined) | bought);
        }
        let open = Slots::from_mask(empty & !crowded);
        Sites { open, by_market, nearby, carded, fuelled, ready, needs }
    }
}
