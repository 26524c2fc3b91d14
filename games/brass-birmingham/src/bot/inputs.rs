//! A position as the network's inputs: what the player to move can see, just after an action.

use parlour_framework::learn::custom::{Position, number};
use parlour_framework::{Kind, Seat};

use super::evaluator::Estimate;
use super::style::Style;
use super::tile_summary::{TileSummary, scorings};
use crate::{
    Board, Card, Era, Hand, Industry, MerchantSlot, Place, Places, Player, Resource, Route, Slot,
    Slots, Stage,
};

const WORDS: usize = 17;
pub(crate) const FLAGS: usize = 64 * WORDS;
pub(crate) const NUMBERS: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Inputs {
    flags: [u64; WORDS],
    numbers: [i16; NUMBERS],
    era: Era,
    /// How many rounds follow this one in the era.
    phase: usize,
    /// The VP that are as good as scored.
    pub banked: Estimate,
}

impl Inputs {
    const NONE: Self = Self {
        flags: [0; WORDS],
        numbers: [0; NUMBERS],
        era: Era::Canal,
        phase: 0,
        banked: Estimate { own: 0.0, others: 0.0 },
    };

    #[inline(always)]
    pub fn position(&self) -> Position<'_> {
        let (flags, numbers) = (&self.flags, &self.numbers);
        Position { network: self.era.index(), head: self.phase, flags, numbers }
    }

    #[inline(always)]
    pub fn of(board: &Board, hand: &Hand, style: Option<Style>) -> Self {
        let mut writer = InputWriter { inputs: Self::NONE, flag: 0, number: 0 };
        let summary = TileSummary::of(board);
        writer.number(1, 1.0);
        writer.time(board);
        writer.purse(board);
        writer.supplies(board);
        writer.tiles(board, &summary);
        writer.links(board, &summary);
        writer.cards(board, hand);
        writer.rivals(board);
        if let Some(style) = style {
            writer.style(board, style);
        }
        assert!(
            writer.flag <= FLAGS && writer.number <= NUMBERS,
            "{} flags, {} numbers",
            writer.flag,
            writer.number
        );
        writer.inputs
    }
}

/// Writes inputs one after another. Their order and sizes are fixed, and the weights depend on them.
struct InputWriter {
    inputs: Inputs,
    flag: usize,
    number: usize,
}

impl InputWriter {
    /// `width` flags, set as in `mask`.
    #[inline(always)]
    fn mask(&mut self, width: usize, mask: u64) {
        let (word, bit) = (self.flag / 64, self.flag % 64);
        self.inputs.flags[word] |= mask << bit;
        if bit + width > 64 {
            self.inputs.flags[word + 1] |= mask >> (64 - bit);
        }
        self.flag += width;
    }

    /// `width` flags, of which the one for `value`, or else the last, is set.
    #[inline(always)]
    fn one_of(&mut self, width: usize, value: impl Into<usize>) {
        self.mask(width, 1 << value.into().min(width - 1));
    }

    /// `width` flags, of which the first `value` are set. Near values then share what is learned.
    #[inline(always)]
    fn level(&mut self, width: usize, value: impl Into<usize>) {
        self.mask(width, (1 << value.into().min(width)) - 1);
    }

    #[inline(always)]
    fn number(&mut self, value: impl Into<i32>, unit: f32) {
        self.inputs.numbers[self.number] = number(value.into() as f32 * (1.0 / unit));
        self.number += 1;
    }

    #[inline(always)]
    fn time(&mut self, board: &Board) {
        let rounds_left = board.rounds().saturating_sub(board.round);
        (self.inputs.era, self.inputs.phase) = (board.era, rounds_left.into());
        self.one_of(3, board.order.len() - 2);
        self.mask(2, u64::from(board.introductory) | u64::from(board.actions_left) << 1);
        self.one_of(20, 2 * rounds_left + board.actions_left);
        self.number(2 * rounds_left + board.actions_left, 10.0);
        let (before, after) = board.order.split_at(board.turn.into());
        let spending = board.player().spending;
        let ahead = before.iter().filter(|&&seat| board.players[seat].spending <= spending).count();
        self.one_of(16, 4 * (after.len() - 1) + ahead);
        self.level(6, spending.div_ceil(6));
    }

    #[inline(always)]
    fn purse(&mut self, board: &Board) {
        let player = board.player();
        let income = player.income.level();
        let paydays = self.inputs.phase as i16
            + if board.era == Era::Canal && !board.introductory {
                i16::from(board.rounds())
            } else {
                0
            };
        let cash = ready_money(board);
        self.number(player.money.min(100), 30.0);
        self.number(income, 10.0);
        self.number(income * paydays, 100.0);
        self.number(cash.clamp(0, 15), 15.0);
        self.number(cash.clamp(0, 35), 30.0);
        self.number(cash.clamp(-10, 0), 10.0);
        self.one_of(42, (cash + 1).max(0) as usize);
        self.one_of(20, ((income + 10).min(10) + income.max(0) / 3) as usize);
    }

    #[inline(always)]
    fn supplies(&mut self, board: &Board) {
        self.level(14, 14 - board.coal_market.cubes());
        self.level(10, 10 - board.iron_market.cubes());
        let mut tiles = [0; 2];
        for slot in MerchantSlot::all() {
            let kind = board.merchants[slot].map_or(0, |tile| (1 << tile as u8) & 15);
            let flags = kind << (4 * (slot.place().index() - Place::Shrewsbury.index()));
            tiles[0] |= flags;
            tiles[1] |= flags * u64::from(board.has_barrel(slot));
        }
        self.mask(20, tiles[0]);
        self.mask(20, tiles[1]);
        self.mask(22, board.connections.with_market().mask() & ((1 << 22) - 1));
    }

    #[inline(always)]
    fn tiles(&mut self, board: &Board, summary: &TileSummary) {
        let (player, occupied) = (board.player(), board.occupied());
        for (industry, width) in Industry::ALL.into_iter().zip([11, 11, 5, 7, 4, 7]) {
            self.level(width, player.used[industry]);
            self.one_of(width + 1, player.used[industry]);
            self.number(summary.unflipped_vp[0][industry], 15.0);
            self.number(summary.unflipped_vp[1][industry], 30.0);
            self.level(4, (industry.slots() - occupied).len());
        }
        for side in summary.stock {
            self.level(
                6,
                side[Industry::Cotton] + side[Industry::Manufacturer] + side[Industry::Pottery],
            );
            self.level(9, side[Industry::Coal]);
            self.level(7, side[Industry::Iron]);
            self.level(6, side[Industry::Brewery]);
        }
        // Level 1 tiles leave with the canals, so it matters which tiles last.
        let lasting = match board.era {
            Era::Canal => {
                occupied.filter(|slot| board.tiles[slot].is_some_and(|tile| tile.face().level > 1))
            }
            Era::Rail => occupied,
        };
        let breweries = board.built[Industry::Brewery];
        for slots in [
            occupied,
            player.tiles,
            occupied - board.flipped,
            player.tiles - board.flipped,
            lasting & player.tiles,
            lasting - player.tiles,
        ] {
            self.mask(Slot::COUNT, slots.mask());
        }
        self.level(4, ((breweries & player.tiles & lasting) - board.flipped).len());
        self.level(3, (board.stocked(Resource::Coal) & player.tiles & lasting).len());
        self.level(4, (board.stocked(Resource::Coal) & lasting).len());
        self.goods(board);
    }

    /// How near the player's unsold goods are to a sale.
    #[inline(always)]
    fn goods(&mut self, board: &Board) {
        let player = board.player();
        let free = Route::of(board.era) - board.connections.links();
        // Can be sold, lacks only beer, lacks one link, lacks more.
        let mut vp = [0_u16; 4];
        let (mut barrels, mut beer, mut income) = (0_u64, Slots::EMPTY, 0_u8);
        for (slot, tile) in board.tiles_in(board.unsold() & player.tiles) {
            let (face, group) = (tile.face(), board.connections.group(slot.place()));
            let buyers = MerchantSlot::all().filter(|&merchant| {
                board.merchants[merchant].is_some_and(|buyer| buyer.buys(tile.industry))
            });
            let markets: Places = buyers.clone().map(MerchantSlot::place).collect();
            let own_barrels = buyers
                .filter(|&merchant| board.has_barrel(merchant) && group.contains(merchant.place()));
            let own_barrels = own_barrels.fold(0, |mask, merchant| mask | 1 << merchant.index());
            let breweries = board.breweries_for(Places::only(slot.place()));
            let distance = if group.meets(markets) {
                (barrels, beer) = (barrels | own_barrels, beer | breweries);
                usize::from(board.stock_in(breweries) + u8::from(own_barrels != 0) < face.beer)
            } else {
                3 - usize::from(
                    (Route::touching(group) & free)
                        .meets(Route::touching(board.connections.reach(markets))),
                )
            };
            vp[distance] += u16::from(face.vp) * scorings(board, face.level);
            income += face.income;
        }
        vp.into_iter().for_each(|vp| self.number(vp, 15.0));
        self.number(income, 10.0);
        self.mask(MerchantSlot::COUNT, barrels);
        self.level(5, board.stock_in(beer) + barrels.count_ones() as u8);
        self.level(4, (board.unsold() & player.tiles).len());
    }

    #[inline(always)]
    fn links(&mut self, board: &Board, summary: &TileSummary) {
        let (player, all) = (board.player(), board.connections.links());
        self.mask(Route::COUNT, all.mask());
        self.mask(Route::COUNT, player.links.mask());
        self.mask(Place::COUNT, player.network.mask());
        self.level(6, player.links.len().saturating_sub(Player::LINK_TILES - 6));
        self.number(player.links.len() as u16, 8.0);
        self.number(all.len() as u16, 20.0);
        let rivals = (board.order.len() - 1) as f32;
        let (own, theirs) = (summary.routes(player.links), summary.routes(all - player.links));
        for at in 1..4 {
            self.number(own[at], 10.0);
            self.number(theirs[at], 10.0 * rivals);
        }
        let scored = |seat: Seat| board.players[seat].vp;
        let their_vp = board.seats().map(scored).sum::<u16>() - player.vp;
        self.inputs.banked = Estimate {
            own: f32::from(player.vp + own[0] + summary.flipped_vp[0]),
            others: f32::from(their_vp + theirs[0] + summary.flipped_vp[1]) / rivals,
        };

        // The best routes within reach, by what they may come to score, in quarters of a VP.
        let free = Route::of(board.era) - all;
        let near = free & Route::touching(player.foothold());
        let (mut best, mut total) = ([0_u8; 4], 0_u16);
        for route in free.iter() {
            let [shown, resources, goods, empty] = summary.route(route).to_le_bytes();
            let worth = 4 * shown + 3 * (resources + goods) + empty;
            total += u16::from(worth);
            let mut worth = worth * u8::from(near.contains(route));
            for place in &mut best {
                (*place, worth) = (worth.max(*place), worth.min(*place));
            }
        }
        best.into_iter().for_each(|worth| self.number(worth, 20.0));
        self.number(total, 300.0);
        let supply = board.coal_supply();
        let beer = board
            .connections
            .reach(board.stocked(Resource::Beer).iter().map(Slot::place).collect());
        self.level(4, near.len().div_ceil(2));
        self.level(2, (near & Route::touching(supply.one)).len());
        self.level(2, (near & Route::touching(board.connections.with_market())).len());
        self.level(2, (near & Route::touching(beer)).len());
    }

    #[inline(always)]
    fn cards(&mut self, board: &Board, hand: &Hand) {
        let (player, kinds) = (board.player(), hand.kinds());
        let mut open = Slots::ALL - board.occupied();
        if board.era == Era::Canal {
            open -= Slot::within(player.tiles.iter().map(Slot::place).collect());
        }
        let live = kinds.filter(|card| card.town().is_none_or(|town| town.slots().meets(open)));
        self.mask(Card::COUNT, live.mask());
        self.mask(Card::COUNT, live.filter(|card| hand[card] > 1).mask());
        self.level(8, (kinds - live).iter().map(|card| hand[card]).sum::<u8>());

        let supply = board.coal_supply();
        let cash = ready_money(board).max(0) as u16;
        for industry in Industry::ALL {
            let named = Slot::within(Card::towns(kinds)) & open & industry.slots();
            let nearby = Slot::within(player.foothold()) & open & industry.slots();
            let carded = kinds.meets(Card::allowing(industry));
            let sites = if carded { named | nearby } else { named };
            let ready = board.sites_for(industry, kinds, supply, cash).unwrap_or_default();
            let fuelled = board.sites_for(industry, kinds, supply, 99).unwrap_or_default();
            self.level(3, sites.len());
            self.level(2, nearby.len());
            self.level(2, fuelled.len());
            self.mask(
                3,
                u64::from(!ready.is_empty())
                    | u64::from(fuelled.meets(Slot::within(board.connections.with_market()))) << 1
                    | u64::from(fuelled.meets(board.occupied())) << 2,
            );
            let next = player.next_tile(industry).filter(|_| !fuelled.is_empty());
            self.number(
                next.map_or(0, |face| u16::from(face.vp) * scorings(board, face.level)),
                12.0,
            );
        }
    }

    #[inline(always)]
    fn rivals(&mut self, board: &Board) {
        let rivals = (board.order.len() - 1) as f32;
        let (mut money, mut income, mut broke, mut with_beer) = (0, 0, 0_u8, 0_u8);
        let (mut used, mut networks) = ([0_u8; Industry::COUNT], Places::EMPTY);
        let mut furthest = [0_u8; Industry::COUNT];
        for seat in board.seats().filter(|&seat| seat != board.mover()) {
            let rival = &board.players[seat];
            money += rival.money.min(60);
            income += rival.income.level();
            broke += u8::from(rival.money < 15);
            with_beer += u8::from(board.stocked(Resource::Beer).meets(rival.tiles));
            networks |= rival.network;
            used = std::array::from_fn(|at| used[at] + rival.used[at]);
            furthest = std::array::from_fn(|at| furthest[at].max(rival.used[at]));
        }
        self.number(money, 30.0 * rivals);
        self.number(income, 10.0 * rivals);
        self.level(3, broke);
        self.level(3, with_beer);
        self.mask(Place::COUNT, networks.mask());
        for (industry, width) in Industry::ALL.into_iter().zip([11, 11, 5, 7, 4, 7]) {
            self.number(used[industry], 5.0 * rivals);
            self.level(width, furthest[industry]);
        }
    }

    /// These come last, and are all 0 for a plain player.
    #[inline(always)]
    fn style(&mut self, board: &Board, style: Style) {
        let (player, seat) = (board.player(), board.mover());
        self.inputs.banked.own += style.bonus(board, seat, board.flipped);
        let used = player.used[style.industry()];
        for (other, width) in Style::ALL.into_iter().zip([12, 6, 12]) {
            self.level(width, if other == style { used + 1 } else { 0 });
        }
        let next = player.next_tile(style.industry());
        self.number(next.map_or(0.0, |face| style.liking(face, board.era)) as i32, 6.0);
        self.number(style.bonus(board, seat, board.unsold()) as i32, 10.0);
    }
}

/// The money that the player will have at their next action, which may be less than none.
#[inline]
fn ready_money(board: &Board) -> i16 {
    let player = board.player();
    let money = player.money.min(200) as i16;
    match board.stage {
        Stage::EndTurn => money + player.income.level(),
        Stage::Shortfall { owed } => -(owed as i16),
        _ => money,
    }
}
