//! A player's mat: the next tiles beside the map, and the whole of it on a sheet.

use brass_birmingham::{Industry, TileFace};
use egui::{Align2, Rect, Ui, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::{Kind, Seat};

use super::art::icons;
use super::figures;
use super::offers::Target;
use super::scene::Scene;
use crate::widgets::{self, Pen, Spot, fonts};

/// The height of a tile with its figures, and the gap under it.
pub const ROW: f32 = 41.0;

/// The next tile of each industry, in two columns: goods on the left, resources on the right.
pub fn next_tiles(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    let (seat, era) = (scene.me(), scene.board.era());
    widgets::landmark(ui, rect, "Next tiles");
    for (at, industry) in Industry::all().enumerate() {
        let size = vec2(rect.width() / 2.0, ROW);
        let cell =
            Rect::from_min_size(rect.min + size * vec2((at / 3) as f32, (at % 3) as f32), size)
                .shrink2(vec2(3.0, 2.5));
        let (target, left) = (Target::Mat(industry), scene.board.players()[seat].mat(industry));
        let Some(face) = left.first() else {
            let mut faint = ui.painter().clone();
            faint.set_opacity(0.3);
            icons::industry(
                &Pen::new(&faint, cell.with_max_x(cell.left() + cell.height()).shrink(4.0)),
                industry,
            );
            let start = cell.left_center() + vec2(cell.height() + 4.0, 0.0);
            ui.painter().text(
                start,
                Align2::LEFT_CENTER,
                "none left",
                fonts::text(13.0),
                scene.theme.muted,
            );
            scene.spot(target, format!("Mat: {}, none left", industry.name())).show(ui, cell);
            continue;
        };
        figures::card(ui.painter(), cell, face, seat, era);
        let response =
            scene.spot(target, format!("Mat: {face}")).show(ui, cell).on_hover_ui(|ui| {
                figures::explain(ui, &face.to_string(), face, era);
                let levels = parlour_framework::text::join(left.iter().map(|face| face.level), " ");
                ui.weak(format!("Levels on the mat: {levels}"));
            });
        scene.note(target, &response);
    }
}

/// Every tile that the player has left, in a column for each industry.
pub fn whole(ui: &mut Ui, scene: &Scene<'_>, seat: Seat) {
    let (player, era) = (&scene.board.players()[seat], scene.board.era());
    let stacks = Industry::ALL
        .map(|industry| player.mat(industry).chunk_by(|a, b| a == b).collect::<Vec<&[TileFace]>>());
    let rows = stacks.iter().map(Vec::len).max().unwrap_or(0);
    let size = vec2((ui.available_width() / 6.0).max(126.0), ROW - 2.0);
    let (_, rect) = ui.allocate_space(vec2(size.x * 6.0, 20.0 + size.y * rows as f32));
    for industry in Industry::all() {
        let head = rect.min + vec2(size.x * industry.index() as f32, 0.0);
        ui.painter().text(
            head,
            Align2::LEFT_TOP,
            capitalised(industry.name()),
            fonts::bold(14.0),
            scene.theme.ink,
        );
        if stacks[industry].is_empty() {
            ui.painter().text(
                head + vec2(0.0, 22.0),
                Align2::LEFT_TOP,
                "none left",
                fonts::text(13.0),
                scene.theme.muted,
            );
        }
        for (row, copies) in stacks[industry].iter().enumerate() {
            let face = &copies[0];
            let cell = Rect::from_min_size(
                head + vec2(0.0, 20.0 + size.y * row as f32),
                size - vec2(6.0, 3.0),
            );
            figures::card(ui.painter(), cell, face, seat, era);
            if copies.len() > 1 {
                let corner = cell.left_bottom() + vec2(cell.height() - 7.0, -7.0);
                super::lens::badge(ui.painter(), corner, 8.5, format!("×{}", copies.len()));
            }
            let title = format!("{face}: {} left", copies.len());
            Spot::new(&title)
                .show(ui, cell)
                .on_hover_ui(|ui| figures::explain(ui, &title, face, era));
        }
    }
}
