//! Whoever can hold shares: a player, or the imaginary third player of a game for two (U10).

use egui::{Painter, Pos2, Shape, Stroke, Vec2, vec2};
use parlour_framework::language::all_of;
use parlour_framework::{Seat, trc};
use union_pacific::{Dividend, Settlement, Share, Shares, View, ordinal};

use crate::widgets::{self, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Player(Seat),
    Imaginary,
}

impl Holder {
    /// The players in turn order, and then the imaginary one if the game has it.
    pub fn all(view: &View) -> Vec<Self> {
        let imaginary = view.options().has_imaginary_player().then_some(Self::Imaginary);
        view.seats().map(Self::Player).chain(imaginary).collect()
    }

    pub fn name(self, names: &[String]) -> &str {
        match self {
            Self::Player(seat) => &names[seat],
            Self::Imaginary => trc!("Union Pacific", "Imaginary"),
        }
    }

    /// Whether it keeps what its shares earn (U10.5, but U10.7).
    pub fn is_paid(self, view: &View) -> bool {
        self != Self::Imaginary || view.options().third_player
    }

    pub fn shares(self, settlement: &Settlement) -> u8 {
        match self {
            Self::Player(seat) => settlement.holdings[seat],
            Self::Imaginary => settlement.imaginary,
        }
    }

    /// From 1, or `None` without a share.
    pub fn place(self, settlement: &Settlement) -> Option<usize> {
        let held = self.shares(settlement);
        let others = settlement.holdings.into_iter().chain([settlement.imaginary]);
        (held > 0).then(|| 1 + others.filter(|&other| other > held).count())
    }

    /// Its place in words, such as "tied second".
    pub fn standing(self, settlement: &Settlement) -> Option<String> {
        let (place, held) = (ordinal(self.place(settlement)?), self.shares(settlement));
        let all = settlement.holdings.into_iter().chain([settlement.imaginary]);
        let is_tied = all.filter(|&other| other == held).count() > 1;
        Some(match is_tied {
            true => trc!("place among holders", "tied {place}", place),
            false => trc!("place among holders", "{place}", place),
        })
    }

    /// Its name with an amount of money, for a list of them.
    pub fn with_amount(self, names: &[String], amount: &str) -> String {
        trc!("payout", "{who} {amount}", who = self.name(names), amount)
    }

    pub fn payout(self, settlement: &Settlement) -> u8 {
        match self {
            Self::Player(seat) => settlement.payout(seat),
            Self::Imaginary => settlement.imaginary_payout(),
        }
    }

    pub fn total(self, dividend: &Dividend) -> u16 {
        dividend.settlements.iter().map(|settlement| u16::from(self.payout(settlement))).sum()
    }

    /// A player's badge, or for the imaginary one a top hat with nobody under it.
    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32, names: &[String]) {
        if let Self::Player(seat) = self {
            return widgets::paint_seat(painter, centre, radius, seat, names);
        }
        let theme = Theme::of(painter.ctx());
        let at = |way: Vec2| centre + way * radius;
        painter.circle(centre, radius * 1.1, theme.raised, Stroke::new(1.0, theme.muted));
        let crown = [vec2(-0.46, -0.62), vec2(0.46, -0.62), vec2(0.38, 0.42), vec2(-0.38, 0.42)];
        painter.add(Shape::convex_polygon(crown.map(at).to_vec(), theme.ink, Stroke::NONE));
        let band = [vec2(-0.4, 0.18), vec2(0.4, 0.18)];
        painter.line_segment(band.map(at), (radius * 0.18, theme.brass));
        let brim = [vec2(-0.74, 0.46), vec2(0.74, 0.46)];
        painter.line_segment(brim.map(at), (radius * 0.22, theme.ink));
    }
}

/// Shares by kind, such as "2 Miami Southern and 1 Union Pacific".
pub(super) fn holdings(shares: Shares) -> String {
    let counted = |share: Share| {
        trc!("shares", "{count} {company}", count = shares[share], company = share.name())
    };
    all_of(shares.kinds().iter().map(counted))
}
