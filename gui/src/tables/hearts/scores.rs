//! The score sheet, and the column beside the felt.

use egui::{Grid, Label, Rect, RichText, Ui, vec2};
use hearts::{Event, Hearts};
use parlour_framework::{Seat, Sight};

use super::felt::paint_card;
use crate::Context;
use crate::widgets::{self, CARD_ASPECT, fonts};

pub fn side(ui: &mut Ui, sight: &Sight<Hearts>, cx: &Context<'_, Hearts>) {
    widgets::panel(cx.theme()).show(ui, |ui| {
        ui.take_available_width();
        widgets::caption(ui, "Last trick");
        last_trick(ui, sight);
    });
    widgets::panel(cx.theme()).show(ui, |ui| {
        widgets::caption(ui, "What has happened");
        cx.log(ui);
    });
}

fn last_trick(ui: &mut Ui, sight: &Sight<Hearts>) {
    let trick = sight.view.table.last_trick;
    let Some((_, winner)) = trick.winning() else {
        ui.weak("None yet");
        return;
    };
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 84.0));
    for (at, &card) in trick.cards.iter().enumerate() {
        let top = row.lerp_inside(vec2((at as f32 + 0.5) / 4.0, 0.0));
        paint_card(
            ui.painter(),
            Rect::from_center_size(top + vec2(0.0, 30.0), vec2(CARD_ASPECT, 1.0) * 58.0),
            card,
        );
        widgets::paint_seat(
            ui.painter(),
            top + vec2(0.0, 73.0),
            8.0,
            trick.leader.left(at, 4),
            &sight.names,
        );
    }
    ui.add(Label::new(format!("Taken by {}", sight.names[winner])).truncate());
}

/// Every deal's points so far. True once it is dismissed.
pub fn sheet(ui: &mut Ui, area: Rect, sight: &Sight<Hearts>) -> bool {
    let (mut deals, mut shooter) = (Vec::new(), None);
    for told in &sight.events {
        match told.event {
            Event::Opens(_) => shooter = None,
            Event::ShotTheMoon(seat) => shooter = Some(seat),
            Event::Scored(points) => deals.push((points, shooter)),
            _ => {}
        }
    }
    let title = match deals.last() {
        Some(&(_, Some(shooter))) => format!("{} shoots the moon", sight.names[shooter]),
        _ => format!("After deal {}", deals.len()),
    };
    widgets::sheet(ui, area, 500.0, &title, |ui| {
        let width = ui.available_width() / 5.0 - 9.0;
        let row = |ui: &mut Ui, title: &str, cell: &dyn Fn(Seat) -> RichText| {
            ui.weak(title);
            for seat in Seat::each(4) {
                ui.add_sized([width, 20.0], Label::new(cell(seat)).truncate());
            }
            ui.end_row();
        };
        Grid::new("deals").striped(true).min_col_width(width).show(ui, |ui| {
            row(ui, "", &|seat| RichText::new(&sight.names[seat]).font(fonts::bold(14.5)));
            for (number, (points, _)) in (1..).zip(&deals) {
                row(ui, &format!("Deal {number}"), &|seat| points[seat].to_string().into());
            }
            row(ui, "Total", &|seat| {
                widgets::heading(sight.view.table.scores[seat].to_string(), 18.0)
            });
        });
        ui.vertical_centered(|ui| {
            ui.weak(format!(
                "The lowest score wins when somebody reaches {}.",
                sight.view.table.target
            ))
        });
    })
}
