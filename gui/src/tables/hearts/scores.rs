//! The score sheet, and the column beside the felt.

use egui::{Grid, Label, Rect, RichText, Ui, vec2};
use hearts::Event;
use parlour_framework::{Seat, tr, trc};

use super::felt::paint_card;
use super::scene::{Scene, Variant};
use crate::Context;
use crate::widgets::{self, CARD_ASPECT, fonts};

/// True when the score sheet is asked for.
pub fn side<G: Variant>(
    ui: &mut Ui,
    scene: &Scene<'_>,
    cx: &Context<'_, G>,
    shows_log: &mut bool,
) -> bool {
    let asked = ui.vertical_centered_justified(|ui| ui.button(trc!("Hearts", "Scores")).clicked());
    widgets::panel(cx.theme()).show(ui, |ui| {
        ui.take_available_width();
        if let Some(giver) = scene.giver() {
            return received(ui, scene, giver);
        }
        widgets::caption(ui, trc!("Hearts", "Last trick"));
        if scene.view.table.taken.iter().all(|cards| cards.is_empty()) {
            ui.weak(trc!("Hearts", "None yet"));
        } else {
            last_trick(ui, scene);
        }
    });
    widgets::panel(cx.theme()).show(ui, |ui| {
        ui.take_available_width();
        ui.checkbox(shows_log, tr!("List the cards played"));
        if *shows_log {
            cx.log(ui);
        }
    });
    asked.inner
}

fn received(ui: &mut Ui, scene: &Scene<'_>, giver: Seat) {
    widgets::caption(ui, tr!("Passed to you"));
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 84.0));
    for (at, card) in scene.view.received.iter().enumerate() {
        let centre = row.center() + vec2((at as f32 - 1.0) * 64.0, 0.0);
        paint_card(
            ui.painter(),
            Rect::from_center_size(centre, vec2(CARD_ASPECT, 1.0) * 80.0),
            card,
        );
    }
    ui.add(Label::new(trc!("Hearts", "From {who}", who = scene.names[giver])).truncate());
}

fn last_trick(ui: &mut Ui, scene: &Scene<'_>) {
    let trick = scene.view.table.last_trick;
    let Some((_, winner)) = trick.winning() else { return };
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
            scene.names,
        );
    }
    ui.add(Label::new(trc!("Hearts", "Taken by {who}", who = scene.names[winner])).truncate());
}

/// Every deal's points so far. True once it is dismissed.
pub fn sheet(ui: &mut Ui, area: Rect, scene: &Scene<'_>) -> bool {
    let (mut deals, mut shooter) = (Vec::new(), None);
    for told in scene.events {
        match told.event {
            Event::Opens(_) => shooter = None,
            Event::ShotTheMoon(seat) => shooter = Some(seat),
            Event::Scored(points) => deals.push((points, shooter)),
            _ => {}
        }
    }
    let title = match deals.last() {
        Some(&(_, Some(shooter))) => tr!("{who} shoots the moon", who = scene.names[shooter]),
        None => trc!("Hearts", "The scores").to_owned(),
        _ => tr!("After deal {number}", number = deals.len()),
    };
    widgets::sheet(ui, area, 500.0, &title, |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        let width = ui.available_width() / 5.0 - 9.0;
        let row = |ui: &mut Ui, title: &str, cell: &dyn Fn(Seat) -> RichText| {
            ui.weak(title);
            for seat in Seat::each(4) {
                ui.add_sized([width, 20.0], Label::new(cell(seat)).truncate());
            }
            ui.end_row();
        };
        Grid::new("deals").striped(true).min_col_width(width).show(ui, |ui| {
            row(ui, "", &|seat| RichText::new(&scene.names[seat]).font(fonts::bold(14.5)));
            for (number, (points, _)) in (1..).zip(&deals) {
                let title = trc!("Hearts", "Deal {number}", number);
                row(ui, &title, &|seat| points[seat].to_string().into());
            }
            row(ui, trc!("Hearts", "Total"), &|seat| {
                widgets::heading(scene.view.table.scores[seat].to_string(), 18.0)
            });
        });
        ui.vertical_centered(|ui| {
            ui.weak(tr!(
                "The lowest score wins when somebody reaches {target}.",
                target = scene.view.table.target
            ))
        });
        if scene.view.table.last_trick.winning().is_some() {
            ui.separator();
            widgets::caption(ui, trc!("Hearts", "Last trick"));
            last_trick(ui, scene);
        }
    })
}
