//! A view reduced to the network's inputs: a stake for each kind of share, and what they all share.

use parlour_framework::{Kind, Seat};

use crate::components::{DISPLAY_SIZE, DIVIDEND_CARDS};
use crate::rules::share_deck::Packets;
use crate::{MOST_PLAYERS, Phase, Settlement, Share, Shares, View};

/// More sections to choose from than this make no difference to a company.
pub(super) const WIDE_FRONTIER: u8 = 5;
/// Hands that take longer to lay than this are all alike.
pub(super) const HEAVY_LOAD: usize = 13;

/// Hands out the network's rows: each input owns a run of them, and selects one.
struct Rows<const N: usize> {
    selected: [(u16, f32); N],
    count: usize,
    next: usize,
}

impl<const N: usize> Rows<N> {
    #[inline]
    fn new() -> Self {
        Self { selected: [(0, 0.0); N], count: 0, next: 0 }
    }

    /// Selects by a number from 0. Any from `size` up count as the largest.
    #[inline]
    fn one_of(&mut self, size: usize, value: impl Into<usize>) {
        self.selected[self.count] = ((self.next + value.into().min(size - 1)) as u16, 1.0);
        self.count += 1;
        self.next += size;
    }

    /// Blends the rows of the two `marks` that `value` lies between, so that one card more or less
    /// in the deck makes a small difference and not a jump.
    #[inline]
    fn between(&mut self, marks: &[f32], value: f32) {
        let low = marks[1..marks.len() - 1].iter().filter(|&&mark| mark <= value).count();
        let part = ((value - marks[low]) / (marks[low + 1] - marks[low])).clamp(0.0, 1.0);
        let row = (self.next + low) as u16;
        self.selected[self.count..self.count + 2]
            .copy_from_slice(&[(row, 1.0 - part), (row + 1, part)]);
        self.count += 2;
        self.next += marks.len();
    }
}

/// `a - b`, limited to `reach` either way and counted from the lowest.
#[inline]
fn margin(a: u8, b: u8, reach: u8) -> usize {
    usize::from((a + reach).saturating_sub(b).min(2 * reach))
}

/// What one player knows of one kind of share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stake {
    /// The player is seat 1 in it, and the rivals follow by their holdings.
    pub settlement: Settlement,
    /// What a dividend now would pay the player over the mean of the rivals.
    pub lead: f32,
    pub held: u8,
    /// The rivals' invested shares with those that they probably have in hand, most first.
    pub rivals: [u8; MOST_PLAYERS - 1],
    /// Unseen, or for Union Pacific in its pile.
    pub supply: u8,
    pub displayed: u8,
    pub trains_left: u8,
    pub frontier: u8,
    /// The most that a rival has, counting one more for a company that it builds for with no part.
    pub suspected: u8,
    /// The trains that the rivals have built for it since they last invested in it.
    pub backing: u8,
    /// The shares that the rival with the most has yet to lay.
    pub looming: u8,
}

impl Stake {
    pub const INPUTS: usize = 18;
    pub const ROWS: usize = 249;

    fn of(view: &View, seat: Seat, share: Share, unseen: Shares, displayed: Shares) -> Self {
        let mut settlement = view.settlement(share);
        settlement.holdings.swap(0, seat.index());
        settlement.holdings[1..view.players()].sort_unstable_by(|a, b| b.cmp(a));
        let mut rivals = [0; MOST_PLAYERS - 1];
        let (mut suspected, mut backing, mut strongest) = (0, 0, (0, 0));
        for (total, rival) in rivals.iter_mut().zip(view.seats().filter(|&rival| rival != seat)) {
            let known = &view.public.investors[rival];
            // A lone share of a company that its taker has no part in is the first to be swapped away.
            let kept = known.swaps == 0
                || share.company().is_none()
                || known.invested[share] + known.shown[share] > 1;
            let held = if kept { known.shown[share] } else { known.surely_held[share] };
            *total = known.invested[share] + held.min(known.hand_size);
            let has_no_part = known.invested[share] + known.shown[share] == 0;
            suspected = suspected.max(*total + u8::from(has_no_part && known.backed[share] > 0));
            backing += known.backed[share].min(3);
            strongest = strongest.max((*total, held));
        }
        rivals[..view.players() - 1].sort_unstable_by(|a, b| b.cmp(a));
        let company = share.company();
        let mut stake = Self {
            settlement,
            lead: 0.0,
            held: view.hand.shares[share],
            rivals,
            supply: company.map_or(view.public.up_pile, |_| unseen[share]),
            displayed: displayed[share],
            trains_left: company.map_or(0, |company| view.trains_left(company)),
            frontier: company
                .map_or(0, |company| (view.frontier(company).len() as u8).min(WIDE_FRONTIER)),
            suspected,
            backing,
            looming: strongest.1,
        };
        stake.settle(view.players());
        stake
    }

    /// The player's shares, in hand and invested.
    #[inline]
    pub fn owned(&self) -> u8 {
        self.settlement.holdings[0] + self.held
    }

    /// Brings `lead` up to date with the settlement.
    #[inline]
    pub fn settle(&mut self, players: usize) {
        let paid = Seat::each(players).skip(1).map(|rival| self.settlement.payout(rival));
        let others: u8 = paid.take_while(|&payout| payout > 0).sum();
        let own = self.settlement.payout(Seat::new(0));
        self.lead = f32::from(own) - f32::from(others) / (players - 1) as f32;
    }

    #[inline(always)]
    pub fn rows(&self) -> [u16; Self::INPUTS] {
        let [own, first, second, third, ..] = self.settlement.holdings;
        let (total, held) = (self.owned(), usize::from(self.held.min(3)));
        let holders = [first, second, third].iter().filter(|&&holding| holding > 0).count();
        let mut rows = Rows::new();
        rows.one_of(Share::COUNT, self.settlement.share.index());
        rows.one_of(10, own);
        rows.one_of(7, self.held);
        rows.one_of(36, 4 * margin(own, first, 4) + held);
        rows.one_of(28, 4 * margin(own, second, 3) + held);
        rows.one_of(13, margin(total, self.rivals[0], 6));
        rows.one_of(9, margin(total, self.rivals[1], 4));
        rows.one_of(7, margin(total, self.rivals[2], 3));
        rows.one_of(5, margin(total, self.rivals[3], 2));
        rows.one_of(12, 3 * holders + if own > 0 { 2 } else { held.min(1) });
        rows.one_of(19, self.supply);
        rows.one_of(4, self.displayed);
        rows.one_of(23, self.trains_left);
        rows.one_of(usize::from(WIDE_FRONTIER) + 1, self.frontier);
        rows.one_of(
            36,
            4 * usize::from(self.rivals[0].min(8))
                + usize::from((self.rivals[0] - self.rivals[1]).min(3)),
        );
        rows.one_of(13, margin(total, self.suspected, 6));
        rows.one_of(6, self.backing);
        rows.one_of(4, self.looming);
        debug_assert_eq!(rows.next, Self::ROWS);
        rows.selected.map(|(row, _)| row)
    }
}

/// How near the dividends are, and the rest that is the same for every kind of share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub players: usize,
    pub packets: Packets,
    pub paid: u8,
    /// How many dividends are to come.
    pub left: u8,
    opening: bool,
    up_pile: u8,
    by_swap_only: bool,
    /// How many shares a rival has in hand, on average.
    rival_hands: f32,
}

impl Clock {
    pub const ROWS: usize = 57;

    fn of(view: &View, seat: Seat) -> Self {
        let opening = view.phase() == Phase::Opening;
        let mut packets = view.public.packets;
        if opening {
            let shares =
                view.share_deck_size().saturating_sub(DISPLAY_SIZE + usize::from(DIVIDEND_CARDS));
            packets = Packets::cut(shares, view.options().deck_layout);
        }
        let hands: usize =
            view.seats().filter(|&rival| rival != seat).map(|rival| view.share_count(rival)).sum();
        Self {
            players: view.players(),
            packets,
            paid: view.dividends_paid(),
            left: view.options().final_dividend() - view.dividends_paid(),
            opening,
            up_pile: view.public.up_pile,
            by_swap_only: view.options().up_by_swap_only,
            rival_hands: hands as f32 / (view.players() - 1) as f32,
        }
    }

    /// How deep in the deck the dividend card that is `nth` from the top lies, on average.
    fn depth(&self, mut nth: u8) -> f32 {
        let mut above = 0.0;
        for packet in self.packets.left() {
            if nth <= packet.dividends {
                return above
                    + f32::from(nth) * (packet.cards() + 1) as f32
                        / f32::from(packet.dividends + 1);
            }
            nth -= packet.dividends;
            above += packet.cards() as f32;
        }
        above
    }

    /// The chance of a dividend card among that many from the top.
    pub fn chance_within(&self, cards: usize) -> f32 {
        let misses = self.packets.left().iter().flat_map(|packet| {
            let miss =
                |drawn: usize| 1.0 - f32::from(packet.dividends) / (packet.cards() - drawn) as f32;
            (0..packet.cards()).map(move |drawn| miss(drawn).max(0.0))
        });
        1.0 - misses.take(cards).product::<f32>()
    }

    pub fn rows(&self) -> [(u16, f32); 15] {
        let rounds = |cards: f32| cards / self.players as f32;
        let mut rows = Rows::new();
        rows.one_of(5, self.players - 2);
        rows.one_of(8, 2 * self.paid + u8::from(self.paid + self.left < DIVIDEND_CARDS));
        rows.one_of(2, self.opening);
        rows.one_of(6, self.up_pile.div_ceil(3));
        rows.one_of(2, self.by_swap_only);
        rows.between(&[0.0, 0.75, 1.5, 2.5, 4.0, 6.0, 10.0, 20.0], rounds(self.depth(1)));
        rows.between(
            &[0.0, 0.75, 1.5, 2.5, 4.0, 6.0, 9.0, 13.0, 20.0, 40.0],
            rounds(self.depth(self.left)),
        );
        rows.between(&[0.0, 0.15, 0.35, 0.65, 1.0], self.chance_within(self.players - 1));
        rows.between(&[0.0, 0.2, 0.4, 0.6, 0.8, 1.0], self.chance_within(2 * self.players));
        rows.between(&[0.0, 2.0, 4.0, 7.0, 12.0], self.rival_hands);
        debug_assert_eq!(rows.next, Self::ROWS);
        rows.selected
    }
}

/// How many half turns it takes to lay that many shares of one kind (U6.1).
#[inline]
pub(super) fn load(held: u8) -> usize {
    held.min(2).into()
}

/// All the network's inputs for one player.
#[derive(Clone, Copy, Debug)]
pub(super) struct Observation {
    pub stakes: [Stake; Share::COUNT],
    pub clock: Clock,
    /// How many half turns it would take to lay the whole hand.
    pub load: usize,
}

impl Observation {
    pub fn of(view: &View) -> Self {
        let seat = view.viewer().unwrap_or_default();
        let (unseen, displayed) = (view.unseen(), view.public.displayed());
        let stakes = Share::ALL.map(|share| Stake::of(view, seat, share, unseen, displayed));
        Self {
            stakes,
            clock: Clock::of(view, seat),
            load: stakes.iter().map(|stake| load(stake.held)).sum(),
        }
    }
}

/// The seat's money less the mean of the others'. Payouts are public, so a bot may keep count (U9.6).
/// An imaginary player that ends up richer than they are is the one to beat (U10.5).
pub(super) fn money_lead(view: &View) -> f32 {
    let money = |seat: Seat| f32::from(view.public.investors[seat].money);
    let own = money(view.viewer().unwrap_or_default());
    let rivals = (view.seats().map(money).sum::<f32>() - own) / (view.players() - 1) as f32;
    own - rivals.max(view.imaginary_money().unwrap_or(0).into())
}
