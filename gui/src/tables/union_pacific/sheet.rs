//! A dividend's sheet, company by company.

use egui::{Align, Align2, Label, Layout, Rect, RichText, Ui, UiBuilder, vec2};
use parlour_framework::Seat;
use parlour_framework::text::series;
use union_pacific::{Dividend, Settlement};

use super::scene::Scene;
use super::{art, millions, ordinal};
use crate::widgets::{self, Spot, fitted_text, fonts};

const COMPANY: f32 = 196.0;
const PRIZES: f32 = 56.0;
const PLAYER: f32 = 66.0;

/// True once it is dismissed.
pub(super) fn show(ui: &mut Ui, area: Rect, dividend: &Dividend, scene: &Scene<'_>) -> bool {
    let (theme, seats) = (scene.theme, scene.view.seats());
    let width = COMPANY + PRIZES + PLAYER * scene.view.players() as f32 + 480.0;
    let height = ((area.height() - 250.0) / 11.0).clamp(32.0, 40.0);
    ui.painter().rect_filled(area.expand(8.0), 0, egui::Color32::from_black_alpha(90));
    let title = format!("The {} dividend", ordinal(dividend.number.into()));
    widgets::sheet(ui, area, width, &title, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let head = line(ui, 40.0);
        let prizes = Rect::from_min_size(head.min + vec2(COMPANY, 20.0), vec2(PRIZES, 18.0));
        fitted_text(
            ui.painter(),
            prizes,
            Align2::CENTER_CENTER,
            "Prizes",
            fonts::text(13.0),
            theme.muted,
        );
        for seat in seats.clone() {
            let cell = column(head, seat);
            widgets::paint_seat(
                ui.painter(),
                cell.center_top() + vec2(0.0, 11.0),
                8.5,
                seat,
                scene.names,
            );
            let name =
                Label::new(RichText::new(&scene.names[seat]).font(fonts::bold(13.0))).truncate();
            let place = UiBuilder::new().max_rect(cell.with_min_y(cell.top() + 21.0));
            ui.new_child(place.layout(Layout::top_down(Align::Center))).add(name);
        }
        for (at, settlement) in dividend.settlements.iter().enumerate() {
            let row = line(ui, height);
            if at % 2 == 0 {
                ui.painter().rect_filled(row, 3, theme.line.gamma_multiply(0.22));
            }
            company(ui, row, settlement, scene);
        }
        ui.add_space(4.0);
        let row = line(ui, 28.0);
        ui.painter().rect_filled(row, 3, theme.brass.gamma_multiply(0.25));
        sum(ui, row, "This dividend", scene, |seat| millions(dividend.total(seat)));
        let note = row.right_center() - vec2(8.0, 0.0);
        ui.painter().text(
            note,
            Align2::RIGHT_CENTER,
            "Halves and splits are rounded down.",
            fonts::italic(13.0),
            theme.muted,
        );
        if dividend.number == scene.view.dividends_paid() {
            let row = line(ui, 26.0);
            sum(ui, row, "Money now", scene, |seat| {
                scene.money(seat).map_or("hidden".into(), millions)
            });
        }
    })
}

fn line(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}

fn column(row: Rect, seat: Seat) -> Rect {
    let corner = row.min + vec2(COMPANY + PRIZES + PLAYER * seat.index() as f32, 0.0);
    Rect::from_min_size(corner, vec2(PLAYER, row.height()))
}

fn company(ui: &mut Ui, row: Rect, settlement: &Settlement, scene: &Scene<'_>) {
    let (theme, share, painter) = (scene.theme, settlement.share, ui.painter().clone());
    art::plate(
        &painter,
        Rect::from_center_size(row.left_center() + vec2(19.0, 0.0), vec2(26.0, 21.0)),
        share,
    );
    let name = row.with_min_x(row.left() + 40.0).with_max_x(row.left() + COMPANY);
    fitted_text(&painter, name, Align2::LEFT_CENTER, share.name(), fonts::bold(14.0), theme.ink);
    let prizes = match share.company() {
        Some(_) => format!("{} / {}", settlement.prizes[0], settlement.prizes[1]),
        None => "by place".to_owned(),
    };
    let room = name.with_min_x(name.right()).with_max_x(name.right() + PRIZES);
    fitted_text(&painter, room, Align2::CENTER_CENTER, &prizes, fonts::text(13.5), theme.ink);
    for seat in scene.view.seats().filter(|&seat| settlement.holdings[seat] > 0) {
        let (centre, payout) = (column(row, seat).center(), settlement.payout(seat));
        let colour = if payout > 0 { theme.good } else { theme.muted };
        painter.text(
            centre - vec2(0.0, 6.5),
            Align2::CENTER_CENTER,
            millions(payout),
            fonts::bold(14.5),
            colour,
        );
        let held = parlour_framework::text::count(settlement.holdings[seat], "share");
        painter.text(
            centre + vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            held,
            fonts::text(11.5),
            theme.muted,
        );
    }
    let room = row.with_min_x(column(row, Seat::new(scene.view.players() - 1)).right() + 12.0);
    let why = settlement.explain(scene.names);
    let mut job = egui::text::LayoutJob::simple(
        why.clone(),
        fonts::text(12.5),
        theme.ink,
        room.width() - 4.0,
    );
    job.wrap.max_rows = 2;
    let galley = painter.layout_job(job);
    let mut spot = Spot::new(format!("Dividend of {}: {why}", share.name()));
    if galley.elided {
        spot = spot.tip(why);
    }
    painter.galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room).min,
        galley,
        theme.ink,
    );
    spot.show(ui, row);
}

fn sum(ui: &mut Ui, row: Rect, title: &str, scene: &Scene<'_>, figure: impl Fn(Seat) -> String) {
    let (ink, at) = (scene.theme.ink, row.left_center() + vec2(40.0, 0.0));
    ui.painter().text(at, Align2::LEFT_CENTER, title, fonts::bold(14.5), ink);
    for seat in scene.view.seats() {
        fitted_text(
            ui.painter(),
            column(row, seat),
            Align2::CENTER_CENTER,
            &figure(seat),
            fonts::bold(15.0),
            ink,
        );
    }
    let figures = scene.view.seats().map(|seat| format!("{} {}", scene.names[seat], figure(seat)));
    Spot::new(format!("{title}: {}", series(figures, "and"))).show(ui, row);
}
