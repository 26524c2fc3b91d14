//! A position as the network's inputs: what the player to move can see, just after an action.
//!
//! Reading them costs as much as running the network, so this code keeps what it can from the last
//! position, and avoids branches that cannot be predicted.

mod facts;
mod merchants;
mod sites;
#[cfg(test)]
mod tests;
mod tile_summary;
mod writer;

use parlour_framework::learn::custom::Position;
use parlour_framework::{Bits, Kind};

use super::evaluator::Estimate;
use super::style::Style;
use crate::resources::CoalSupply;
use crate::{
    Board, Card, Era, Hand, Industry, MerchantSlot, Place, Places, Player, Resource, Route, Slot,
    Slots, Stage,
};
use facts::{FACTS, Facts, LANES, scorings};
use merchants::Merchants;
use tile_summary::TileSummary;
use writer::Writer;

const WORDS: usize = 17;
pub(crate) const FLAGS: usize = 64 * WORDS;
pub(crate) const NUMBERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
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
    #[inline(always)]
    pub fn position(&self) -> Position<'_> {
        let (flags, numbers) = (&self.flags, &self.numbers);
        Position { network: self.era.index(), head: self.phase, flags, numbers }
    }
}

/// Reads one position after another. What it gives does not depend on those before.
pub(crate) struct Reader {
    facts: &'static Facts,
    summary: TileSummary,
    merchants: Merchants,
}

impl Reader {
    pub fn new() -> Self {
        let summary = TileSummary::new(Era::Canal);
        Self { facts: &FACTS, summary, merchants: Merchants::default() }
    }

    /// Only a wide network has a style, and the last few inputs.
    #[inline(always)]
    pub fn read(
        &mut self,
        board: &Board,
        hand: &Hand,
        is_wide: bool,
        style: Option<Style>,
    ) -> Inputs {
        self.summary.update(self.facts, board);
        self.merchants.update(board);
        let reading = Reading::new(self, board);
        let (mut flags, mut fine, mut numbers) = ([0; WORDS], [0; NUMBERS], [0; NUMBERS]);
        let mut writer = Writer::new(&mut flags, &mut fine);
        writer.number(1, 1);
        reading.time(&mut writer);
        reading.purse(&mut writer);
        reading.supplies(&mut writer);
        reading.tiles(&mut writer);
        reading.goods(&mut writer);
        reading.links(&mut writer);
        reading.cards(&mut writer, hand);
        reading.rivals(&mut writer);
        let mut banked = reading.banked();
        if is_wide {
            banked.own += reading.style(&mut writer, style);
            reading.contest(&mut writer);
        }
        writer.finish(&mut numbers);
        Inputs { flags, numbers, era: board.era, phase: reading.rounds_left.into(), banked }
    }
}

/// How many tiles each industry has on a mat.
const MATS: [usize; Industry::COUNT] = [11, 11, 5, 7, 4, 7];

/// Does the same for each industry, written out so that each input's place is a constant.
macro_rules! each_industry {
    (|$industry:ident| $body:block) => {
        each_industry!($industry $body: Cotton Manufacturer Pottery Coal Iron Brewery)
    };
    ($industry:ident $body:block: $($each:ident)*) => {$(
        let $industry = Industry::$each;
        $body
    )*};
}

/// A board, with what several inputs need.
struct Reading<'a> {
    facts: &'a Facts,
    summary: &'a TileSummary,
    merchants: &'a Merchants,
    board: &'a Board,
    player: &'a Player,
    rounds_left: u8,
    income: i16,
    /// The money that the player will have at their next action, which may be less than none.
    cash: i16,
    /// A sum over the rivals times this is six times their mean.
    sixths: i32,
    /// The cubes and barrels on the mover's tiles and the others', a byte for each industry.
    stock: [u64; 2],
    coal: CoalSupply,
    /// The places that are connected to beer.
    beer: Places,
}

impl<'a> Reading<'a> {
    #[inline(always)]
    fn new(Reader { facts, summary, merchants }: &'a Reader, board: &'a Board) -> Self {
        let player = board.player();
        let (money, income) = (player.money.min(200) as i16, player.income.level());
        let (mut stock, mut one, mut two, mut beer) = ([0; 2], 0, 0, 0);
        let stocked = (board.occupied() - board.flipped) - board.unsold();
        for (slot, tile) in board.tiles_in(stocked) {
            let held = u64::from(tile.stock) << (8 * tile.industry as u8);
            stock[0] += held * u64::from(player.tiles.contains(slot));
            stock[1] += held;
            let group = board.connections.group(Place::from_index(facts.place(slot))).mask();
            let mined = group * u64::from(tile.industry == Industry::Coal);
            two |= mined & (one | u64::from(tile.stock >= 2).wrapping_neg());
            one |= mined;
            beer |= group * u64::from(tile.industry == Industry::Brewery);
        }
        Self {
            facts,
            summary,
            merchants,
            board,
            player,
            rounds_left: board.rounds().saturating_sub(board.round),
            income,
            cash: match board.stage {
                Stage::EndTurn => money + income,
                Stage::Shortfall { owed } => -(owed as i16),
                _ => money,
            },
            sixths: [2, 0, 6, 3][board.order.len() % 4],
            stock: [stock[0], stock[1] - stock[0]],
            coal: CoalSupply { one: Places::from_mask(one), two: Places::from_mask(two) },
            beer: Places::from_mask(beer),
        }
    }

    #[inline(always)]
    fn stock(&self, side: usize, industry: Industry) -> u8 {
        (self.stock[side] >> (8 * industry as u8)) as u8
    }

    #[inline(always)]
    fn banked(&self) -> Estimate {
        let ([own, theirs, _], flipped) = (self.summary.routes(), self.summary.flipped_vp);
        // A seat that is not in the game has no VP.
        let scored: u16 = self.board.players.iter().map(|player| player.vp).sum();
        let others = i32::from(scored - self.player.vp + theirs.count(0) + flipped[1]);
        Estimate {
            own: f32::from(self.player.vp + own.count(0) + flipped[0]),
            others: (others * self.sixths) as f32 * (1.0 / 6.0),
        }
    }

    #[inline(always)]
    fn time(&self, out: &mut Writer<'_>) {
        let (board, spending) = (self.board, self.player.spending);
        out.one_of(3, board.order.len() - 2);
        out.mask(2, u64::from(board.introductory) | u64::from(board.actions_left) << 1);
        out.one_of(20, 2 * self.rounds_left + board.actions_left);
        out.number(2 * self.rounds_left + board.actions_left, 10);
        let (before, after) = board.order.split_at(board.turn.into());
        let mut ahead = 0;
        for &seat in before {
            ahead += usize::from(board.players[seat].spending <= spending);
        }
        out.one_of(16, 4 * (after.len() - 1) + ahead);
        out.level(6, spending.div_ceil(6));
    }

    #[inline(always)]
    fn purse(&self, out: &mut Writer<'_>) {
        let Self { board, income, cash, .. } = *self;
        let has_rails_to_come = board.era == Era::Canal && !board.introductory;
        let paydays = self.rounds_left + u8::from(has_rails_to_come) * board.rounds();
        out.number(self.player.money.min(100), 30);
        out.number(income, 10);
        out.number(income * i16::from(paydays), 100);
        out.number(cash.clamp(0, 15), 15);
        out.number(cash.clamp(0, 35), 30);
        out.number(cash.clamp(-10, 0), 10);
        out.one_of(42, (cash + 1).max(0) as usize);
        out.one_of(20, ((income + 10).min(10) + income.max(0) / 3) as usize);
    }

    #[inline(always)]
    fn supplies(&self, out: &mut Writer<'_>) {
        let board = self.board;
        out.level(14, 14 - board.coal_market.cubes());
        out.level(10, 10 - board.iron_market.cubes());
        out.mask(20, self.merchants.kinds(Bits::ALL));
        out.mask(20, self.merchants.kinds(board.barrels));
        out.mask(22, board.connections.with_market().mask() & ((1 << 22) - 1));
    }

    #[inline(always)]
    fn tiles(&self, out: &mut Writer<'_>) {
        let Self { board, player, summary, .. } = *self;
        let occupied = board.occupied();
        each_industry!(|industry| {
            out.level(MATS[industry], player.used[industry]);
            out.one_of(MATS[industry] + 1, player.used[industry]);
            out.number(summary.unflipped_vp[0][industry], 15);
            out.number(summary.unflipped_vp[1][industry], 30);
            out.level(
                4,
                (self.facts.accepting[industry.index()] & !occupied.mask()).count_ones() as u8,
            );
        });
        for side in 0..2 {
            out.level(6, summary.thirst[side]);
            out.level(9, self.stock(side, Industry::Coal));
            out.level(7, self.stock(side, Industry::Iron));
            out.level(6, self.stock(side, Industry::Brewery));
        }
        // Level 1 tiles leave with the canals, so it matters which tiles last.
        let lasting = if board.era == Era::Canal { occupied - summary.levels[1] } else { occupied };
        out.mask(Slot::COUNT, occupied.mask());
        out.mask(Slot::COUNT, player.tiles.mask());
        out.mask(Slot::COUNT, (occupied - board.flipped).mask());
        out.mask(Slot::COUNT, (player.tiles - board.flipped).mask());
        out.mask(Slot::COUNT, (lasting & player.tiles).mask());
        out.mask(Slot::COUNT, (lasting - player.tiles).mask());
        out.level(4, (board.stocked(Resource::Beer) & player.tiles & lasting).len());
        out.level(3, (board.stocked(Resource::Coal) & player.tiles & lasting).len());
        out.level(4, (board.stocked(Resource::Coal) & lasting).len());
    }

    /// How near the player's unsold goods are to a sale.
    #[inline(always)]
    fn goods(&self, out: &mut Writer<'_>) {
        let Self { board, player, facts, .. } = *self;
        let free = facts.era_routes[board.era] - board.connections.links();
        // Can be sold, lacks only beer, lacks one link, lacks more.
        let mut vp = [0_u16; 4];
        let (mut barrels, mut beer, mut income) = (0_u64, Slots::EMPTY, 0_u8);
        for slot in (board.unsold() & player.tiles).iter() {
            let Some(face) = facts.face(board.codes[slot.index()]) else { continue };
            let group = board.connections.group(Place::from_index(facts.place(slot)));
            let markets = self.merchants.markets(face.industry);
            let distance = if group.meets(markets) {
                let own = self.merchants.buyers(face.industry, group) & board.barrels.mask();
                let breweries =
                    board.stocked(Resource::Beer) & (player.tiles | Slot::within(group));
                (barrels, beer) = (barrels | own, beer | breweries);
                usize::from(board.stock_in(breweries) + u8::from(own != 0) < face.beer)
            } else {
                let goals = Route::touching(board.connections.reach(markets));
                3 - usize::from((Route::touching(group) & free).meets(goals))
            };
            vp[distance] += u16::from(face.vp) * scorings(board.era, face.level);
            income += face.income;
        }
        for vp in vp {
            out.number(vp, 15);
        }
        out.number(income, 10);
        out.mask(MerchantSlot::COUNT, barrels);
        out.level(5, board.stock_in(beer) + barrels.count_ones() as u8);
        out.level(4, (board.unsold() & player.tiles).len());
    }

    #[inline(always)]
    fn links(&self, out: &mut Writer<'_>) {
        let Self { board, player, facts, summary, .. } = *self;
        let all = board.connections.links();
        out.mask(Route::COUNT, all.mask());
        out.mask(Route::COUNT, player.links.mask());
        out.mask(Place::COUNT, player.network.mask());
        out.level(6, player.links.len().saturating_sub(Player::LINK_TILES - 6));
        out.number(player.links.len() as u16, 8);
        out.number(all.len() as u16, 20);
        let [own, theirs, free] = summary.routes();
        for which in 1..4 {
            out.number(own.count(which), 10);
            out.number(i32::from(theirs.count(which)) * self.sixths, 60);
        }

        // The best routes within reach.
        let near = (facts.era_routes[board.era] - all) & Route::touching(player.foothold());
        let mut best = [0_u16; 4];
        for route in near.iter() {
            let mut promise = summary.route(facts, route).promise();
            for place in &mut best {
                (*place, promise) = (promise.max(*place), promise.min(*place));
            }
        }
        for promise in best {
            out.number(promise, 20);
        }
        out.number(free.promise(), 300);
        out.level(4, near.len().div_ceil(2));
        out.level(2, (near & Route::touching(self.coal.one)).len());
        out.level(2, (near & Route::touching(board.connections.with_market())).len());
        out.level(2, (near & Route::touching(self.beer)).len());
    }

    #[inline(always)]
    fn cards(&self, out: &mut Writer<'_>, hand: &Hand) {
        let (facts, kinds) = (self.facts, hand.kinds());
        let sites = self.sites(kinds);
        let (mut live, mut doubled, mut dead) = (0, 0, 0);
        for card in kinds.iter() {
            let is_live = facts.playable[card.index() % 32] & (sites.open.mask() | 1 << 63) != 0;
            live |= u64::from(is_live) << card.index();
            doubled |= u64::from(hand[card] > 1) << card.index();
            dead += hand[card] * u8::from(!is_live);
        }
        out.mask(Card::COUNT, live);
        out.mask(Card::COUNT, live & doubled);
        out.level(8, dead);

        let (occupied, mut flags) = (self.board.occupied().mask(), 0);
        for lane in 0..LANES {
            let any = |mask: u64| u64::from(mask != 0);
            let but_one = |mask: u64| mask & mask.wrapping_sub(1);
            let up_to_two = |mask: u64| any(mask) | any(but_one(mask)) << 1;
            let (carded, fuelled) = (sites.carded[lane], sites.fuelled[lane]);
            let ten = any(carded)
                | up_to_two(but_one(carded)) << 1
                | up_to_two(sites.nearby[lane]) << 3
                | up_to_two(fuelled) << 5
                | any(sites.ready[lane]) << 7
                | any(fuelled & sites.by_market.mask()) << 8
                | any(fuelled & occupied) << 9;
            flags |= ten << (10 * lane % 64);
        }
        out.mask(10 * Industry::COUNT, flags);
        each_industry!(|industry| {
            let lane = industry.index();
            out.number(sites.needs[lane].vp() * u8::from(sites.fuelled[lane] != 0), 12);
        });
    }

    #[inline(always)]
    fn rivals(&self, out: &mut Writer<'_>) {
        let (board, mover) = (self.board, self.board.mover());
        let (mut money, mut income, mut broke, mut with_beer) = (0, 0, 0_u8, 0_u8);
        let (mut used, mut furthest, mut networks) = ([0_u8; 8], [0_u8; 8], Places::EMPTY);
        for seat in board.seats().filter(|&seat| seat != mover) {
            let rival = &board.players[seat];
            money += i32::from(rival.money.min(60));
            income += i32::from(self.facts.incomes[usize::from(rival.income.space())]);
            broke += u8::from(rival.money < 15);
            with_beer += u8::from(board.stocked(Resource::Beer).meets(rival.tiles));
            networks |= rival.network;
            let mut own = [0; 8];
            own[..Industry::COUNT].copy_from_slice(&rival.used);
            for at in 0..8 {
                (used[at], furthest[at]) = (used[at] + own[at], furthest[at].max(own[at]));
            }
        }
        out.number(money * self.sixths, 180);
        out.number(income * self.sixths, 60);
        out.level(3, broke);
        out.level(3, with_beer);
        out.mask(Place::COUNT, networks.mask());
        each_industry!(|industry| {
            out.number(i32::from(used[industry.index()]) * self.sixths, 30);
            out.level(MATS[industry], furthest[industry.index()]);
        });
    }

    /// These are all 0 for a plain player. Gives the imagined VP that are as good as scored.
    #[inline(always)]
    fn style(&self, out: &mut Writer<'_>, style: Option<Style>) -> f32 {
        let Self { board, player, .. } = *self;
        for other in Style::ALL {
            let used = player.used[other.industry()];
            out.level(MATS[other.industry()] + 1, (used + 1) * u8::from(style == Some(other)));
        }
        let [next, unsold, sold] = style.map_or([0.0; 3], |style| {
            let next = player.next_tile(style.industry());
            let bonus = |slots: Slots| style.bonus(board, board.mover(), slots);
            let next = next.map_or(0.0, |face| style.liking(face, board.era));
            [next, bonus(board.unsold()), bonus(board.flipped)]
        });
        out.number(next as i32, 6);
        out.number(unsold as i32, 10);
        sold
    }

    /// Which routes the rivals could take first, and where coal and beer can be had.
    #[inline(always)]
    fn contest(&self, out: &mut Writer<'_>) {
        let Self { board, player, facts, summary, .. } = *self;
        out.mask(20, (self.coal.one & Place::TOWNS).mask());
        out.mask(20, (self.beer & Place::TOWNS).mask());
        let (mut solvent, mut can_double, mut richest) = (Places::EMPTY, 0_u8, 0);
        for seat in board.seats().filter(|&seat| seat != board.mover()) {
            let rival = &board.players[seat];
            let has_beer = board.stocked(Resource::Beer).meets(rival.tiles);
            solvent |= if rival.money >= 5 { rival.network } else { Places::EMPTY };
            can_double += u8::from((rival.money >= 15) & has_beer);
            richest = richest.max(rival.money.min(80));
        }
        let free = facts.era_routes[board.era] - board.connections.links();
        let (own, theirs) = (Route::touching(player.foothold()), Route::touching(solvent));
        for routes in [(free & own) - theirs, free & theirs] {
            let mut best = [0; 2];
            for route in routes.iter() {
                let promise = summary.route(facts, route).promise();
                best = [best[0].max(promise), best[1].max(promise.min(best[0]))];
            }
            out.number(best[0], 20);
            out.number(best[1], 20);
        }
        out.number(((free & own) - theirs).len() as u16, 4);
        out.number(richest, 30);
        out.level(2, can_double);
    }
}
