//! A dividend's sheet, company by company.

use egui::text::LayoutJob;
use egui::{Align2, Label, Rect, RichText, Ui, vec2};
use parlour_framework::language::sentences;
use parlour_framework::{tr, trc, trn};
use union_pacific::{Dividend, Settlement, millions, ordinal};

use super::grid::{self, Grid};
use crate::tables::union_pacific::frame::TableFrame;
use crate::tables::union_pacific::holder::Holder;
use crate::widgets::{self, Form, Spot, fitted_text, fonts};

const COMPANY: f32 = 196.0;
const PRIZES: f32 = 56.0;

/// True once it is dismissed.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    dividend: &Dividend,
    cause: &str,
    frame: &TableFrame<'_>,
) -> bool {
    let (view, theme) = (frame.view, frame.theme);
    let mut holders = Holder::all(view);
    if dividend.number < view.options().final_dividend() {
        holders.retain(|&holder| holder != Holder::Imaginary);
    }
    // A phone has no room for the names or the reasons, which a tap on the row gives.
    let company = if frame.screen.form == Form::Upright { 36.0 } else { COMPANY };
    let reasons = if frame.screen.is_phone() { 0.0 } else { 480.0 };
    let (room, columns) = (area.width() - 26.0 - company - PRIZES, holders.len() as f32);
    // The widest columns hold a bot's whole name.
    let pitch = ((room - reasons) / columns).clamp(68.0, 82.0).min(room / columns);
    let grid = Grid { frame, holders: &holders, indent: company + PRIZES, pitch };
    let height = ((area.height() - 300.0) / 11.0).clamp(31.0, 40.0);
    let title = tr!("The {nth} dividend", nth = ordinal(dividend.number.into()));
    widgets::sheet(ui, area, grid.width() + reasons, &title, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.vertical_centered(|ui| ui.add(Label::new(RichText::new(cause).size(14.5)).wrap()));
        ui.add_space(6.0);
        let head = grid.heading(ui, "");
        let prizes = Rect::from_min_size(head.min + vec2(company, 20.0), vec2(PRIZES, 18.0));
        let font = fonts::text(13.0);
        fitted_text(
            ui.painter(),
            prizes,
            Align2::CENTER_CENTER,
            trc!("Union Pacific", "Prizes"),
            font,
            theme.muted,
        );
        for (index, settlement) in dividend.settlements.iter().enumerate() {
            let row = grid.striped_row(ui, index, height);
            grid.share(ui, row, company, settlement.share);
            payouts(ui, &grid, row, settlement);
            explanation(ui, &grid, row, settlement);
        }

        let row = grid.total(ui, trc!("Union Pacific", "This dividend"), |holder| {
            millions(holder.total(dividend))
        });
        let (at, note) =
            (row.right_center() - vec2(8.0, 0.0), tr!("Halves and splits are rounded down."));
        if !frame.screen.is_phone() {
            ui.painter().text(at, Align2::RIGHT_CENTER, note, fonts::italic(13.0), theme.muted);
        }
        if dividend.number == view.dividends_paid() {
            let row = grid::row(ui, 26.0);
            let money = |holder| {
                frame.money(holder).map_or(trc!("Union Pacific", "hidden").into(), millions)
            };
            grid.titled(ui, row, trc!("Union Pacific", "Money now"), money);
        }
        if frame.screen.is_phone() {
            ui.weak(sentences([note, tr!("Tap a row for its reasons.")]));
        }
    })
}

fn payouts(ui: &Ui, grid: &Grid<'_>, row: Rect, settlement: &Settlement) {
    let (theme, painter) = (grid.frame.theme, ui.painter());
    let prizes = match settlement.share.company() {
        Some(_) => format!("{} / {}", settlement.prizes[0], settlement.prizes[1]),
        None => trc!("Union Pacific", "by place").to_owned(),
    };
    let room =
        row.with_min_x(row.left() + grid.indent - PRIZES).with_max_x(row.left() + grid.indent);
    fitted_text(painter, room, Align2::CENTER_CENTER, &prizes, fonts::text(13.5), theme.ink);
    for (holder, cell) in grid.cells(row).filter(|(holder, _)| holder.shares(settlement) > 0) {
        let mut below = 0.0;
        if holder.is_paid(grid.frame.view) {
            let payout = holder.payout(settlement);
            let colour = if payout > 0 { theme.good } else { theme.muted };
            let at = cell.center() - vec2(0.0, 6.5);
            painter.text(at, Align2::CENTER_CENTER, millions(payout), fonts::bold(14.5), colour);
            below = 8.0;
        }
        let (at, held) = (
            cell.center() + vec2(0.0, below),
            trn!("{n} share", "{n} shares", n = holder.shares(settlement)),
        );
        painter.text(
            at,
            Align2::CENTER_CENTER,
            held,
            fonts::text(grid.frame.screen.text(11.5)),
            theme.muted,
        );
    }
}

fn explanation(ui: &mut Ui, grid: &Grid<'_>, row: Rect, settlement: &Settlement) {
    let (room, ink) = (row.with_min_x(row.left() + grid.width() + 12.0), grid.frame.theme.ink);
    let (company, why) = (settlement.share.name(), settlement.explain(grid.frame.names));
    let mut spot = Spot::new(tr!("Dividend of {company}: {why}", company, why)).note();
    if grid.frame.screen.is_phone() {
        spot.tip(tr!("{company}: {why}", company, why)).show(ui, row);
        return;
    }
    let mut job = LayoutJob::simple(why.clone(), fonts::text(12.5), ink, room.width() - 4.0);
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        spot = spot.tip(why);
    }
    let corner = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room).min;
    ui.painter().galley(corner, galley, ink);
    spot.show(ui, row);
}
