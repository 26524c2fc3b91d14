//! The final sheet: where the money came from, and the shares that were never invested.

use egui::{Align2, Rect, Ui, vec2};
use parlour_framework::{Seat, tr, trc};
use union_pacific::{Dividend, Share, Shares, millions, ordinal};

use super::grid::{self, Grid};
use crate::tables::union_pacific::art;
use crate::tables::union_pacific::frame::TableFrame;
use crate::tables::union_pacific::holder::{Holder, holdings};
use crate::widgets::{self, Spot, fitted_text, fonts};

const COMPANY: f32 = 196.0;
const DIVIDEND: f32 = 130.0;
const GUTTER: f32 = 28.0;

/// True once it is dismissed.
pub fn show(ui: &mut Ui, area: Rect, dividends: &[Dividend], frame: &TableFrame<'_>) -> bool {
    let mut holders = Holder::all(frame.view);
    holders.retain(|holder| holder.is_paid(frame.view));
    if frame.screen.is_phone() {
        return one_under_another(ui, area, dividends, &holders, frame);
    }
    let room = area.width() - 60.0 - COMPANY - DIVIDEND - GUTTER;
    let pitch = (room / 2.0 / holders.len() as f32).clamp(40.0, 90.0);
    let by_company = Grid { frame, holders: &holders, indent: COMPANY, pitch };
    let by_dividend = Grid { indent: DIVIDEND, ..by_company };
    let height = ((area.height() - 235.0) / 11.0).clamp(24.0, 34.0);
    let width = by_company.width() + GUTTER + by_dividend.width();
    widgets::sheet(ui, area, width, tr!("The final accounts"), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let body = ui.allocate_space(vec2(width, 74.0 + 11.0 * height)).1;
        let (left, right) = body.split_left_right_at_x(body.left() + by_company.width());
        widgets::region(ui, left, |ui| companies(ui, &by_company, dividends, height));
        widgets::region(ui, right.with_min_x(right.left() + GUTTER), |ui| {
            let height =
                (height * 10.0 / (dividends.len() + frame.view.players() + 1) as f32).min(height);
            each_dividend(ui, &by_dividend, dividends, height);
            hands(ui, &by_dividend, height);
        });
    })
}

fn one_under_another(
    ui: &mut Ui,
    area: Rect,
    dividends: &[Dividend],
    holders: &[Holder],
    frame: &TableFrame<'_>,
) -> bool {
    widgets::sheet(ui, area, 520.0, tr!("The final accounts"), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let pitch = (ui.available_width() - 96.0) / holders.len() as f32;
        let grid = Grid { frame, holders, indent: 96.0, pitch };
        each_dividend(ui, &grid, dividends, 28.0);
        ui.add_space(12.0);
        companies(ui, &grid, dividends, 28.0);
        hands(ui, &grid, 28.0);
    })
}

fn companies(ui: &mut Ui, grid: &Grid<'_>, dividends: &[Dividend], height: f32) {
    grid.heading(ui, trc!("Union Pacific", "By company"));
    for (index, share) in Share::ALL.into_iter().enumerate() {
        let row = grid.striped_row(ui, index, height);
        grid.share(ui, row, grid.indent, share);
        grid.figures(ui, row, &tr!("From {company}", company = share.name()), |holder| {
            let payout = |paid: &Dividend| u16::from(holder.payout(&paid.settlements[share]));
            millions(dividends.iter().map(payout).sum::<u16>())
        });
    }
    total(ui, grid, dividends);
}

fn each_dividend(ui: &mut Ui, grid: &Grid<'_>, dividends: &[Dividend], height: f32) {
    grid.heading(ui, trc!("Union Pacific", "By dividend"));
    for (index, dividend) in dividends.iter().enumerate() {
        let row = grid.striped_row(ui, index, height);
        let title = trc!("dividend", "At the {nth}", nth = ordinal(dividend.number.into()));
        grid.titled(ui, row, &title, |holder| millions(holder.total(dividend)));
    }
    total(ui, grid, dividends);
}

fn total(ui: &mut Ui, grid: &Grid<'_>, dividends: &[Dividend]) {
    let sum = |holder: Holder| dividends.iter().map(|paid| holder.total(paid)).sum::<u16>();
    grid.total(ui, trc!("Union Pacific", "In all"), |holder| millions(sum(holder)));
}

fn hands(ui: &mut Ui, grid: &Grid<'_>, height: f32) {
    let (view, muted) = (grid.frame.view, grid.frame.theme.muted);
    let room = grid::row(ui, 2.0 * height).shrink2(vec2(6.0, 4.0));
    let title = tr!("LEFT IN HAND, AND WORTH NOTHING");
    fitted_text(ui.painter(), room, Align2::LEFT_BOTTOM, title, fonts::bold(12.0), muted);
    for seat in view.seats() {
        let row = grid.striped_row(ui, seat.index(), height);
        hand(ui, grid.frame, row, seat, view.shares_left(seat).unwrap_or_default());
    }
}

fn hand(ui: &mut Ui, frame: &TableFrame<'_>, row: Rect, seat: Seat, shares: Shares) {
    let (painter, theme, name) = (ui.painter().clone(), frame.theme, &frame.names[seat]);
    widgets::paint_seat(&painter, row.left_center() + vec2(15.0, 0.0), 8.0, seat, frame.names);
    let (left, right) = row.split_left_right_at_x(row.left() + DIVIDEND);
    let room = left.with_min_x(left.left() + 30.0).shrink2(vec2(2.0, 0.0));
    fitted_text(&painter, room, Align2::LEFT_CENTER, name, fonts::bold(14.0), theme.ink);

    let kinds = shares.kinds();
    let pitch = (right.width() / kinds.len().max(1) as f32).min(38.0);
    for (at, share) in kinds.iter().enumerate() {
        let left = right.left_center() + vec2(pitch * at as f32, 1.0);
        let size = vec2((pitch - 4.0).min(26.0), (row.height() - 8.0).min(20.0));
        let plate = Align2::LEFT_CENTER.anchor_size(left, size);
        art::plate(&painter, plate, share);
        if shares[share] > 1 {
            let corner = plate.right_top() + vec2(-1.0, 0.5);
            painter.circle(corner, 6.0, art::IVORY, (1.0, art::INK));
            let font = fonts::bold(frame.screen.text(11.0));
            painter.text(corner, Align2::CENTER_CENTER, shares[share], font, art::INK);
        }
    }
    let mut words = holdings(shares);
    if shares.is_empty() {
        words = trc!("Union Pacific", "none").to_owned();
        fitted_text(&painter, right, Align2::LEFT_CENTER, &words, fonts::italic(13.0), theme.muted);
    }
    let words = tr!("Left in the hand of {name}: {shares}", name, shares = words);
    Spot::new(&words).note().tip(words).show(ui, row);
}
