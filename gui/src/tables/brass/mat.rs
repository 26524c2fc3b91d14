//! A player's mat: the next tiles beside the map, and the whole of it on a sheet.

use brass_birmingham::{Industry, TileFace};
use egui::{Align2, Rect, Ui, vec2};
use parlour_framework::text::capitalised;
use parlour_framework::{Kind, Seat, tr, trc};

use super::art::icons;
use super::figures;
use super::frame::TableFrame;
use super::offers::Target;
use crate::widgets::{self, Pen, Spot, fonts};

/// The height of a tile with its figures, and the gap under it.
pub const ROW: f32 = 41.0;

/// The next tile of each industry, in two columns or in two rows: one of goods and one of resources.
pub fn next_tiles(ui: &mut Ui, rect: Rect, across: usize, frame: &mut TableFrame<'_>) {
    let (seat, era) = (frame.me(), frame.board.era());
    widgets::landmark_with_id(ui, rect, "next-tiles", trc!("Brass", "Next tiles"));
    for (at, industry) in Industry::all().enumerate() {
        let size = rect.size() / vec2(across as f32, (6 / across) as f32);
        let place = vec2((at / 3) as f32, (at % 3) as f32);
        let place = if across == 2 { place } else { place.yx() };
        let whole = Rect::from_min_size(rect.min + size * place, size).shrink2(vec2(3.0, 2.5));
        let cell = Rect::from_center_size(whole.center(), vec2(whole.width(), ROW - 5.0));
        let (target, left) = (Target::Mat(industry), frame.board.players()[seat].mat(industry));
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
                trc!("Brass", "none left"),
                fonts::text(13.0),
                frame.theme.muted,
            );
            frame
                .spot(target, tr!("Mat: {industry}, none left", industry = industry.noun()))
                .show(ui, whole);
            continue;
        };
        figures::card(ui.painter(), cell, face, seat, era);
        copies(ui, cell, left.iter().take_while(|&other| other == face).count());
        let response =
            frame.spot(target, tr!("Mat: {tile}", tile = face)).show(ui, whole).on_hover_ui(|ui| {
                figures::explain(ui, &face.to_string(), face, era);
                let levels = parlour_framework::text::join(left.iter().map(|face| face.level), " ");
                ui.weak(tr!("Levels on the mat: {levels}", levels));
            });
        frame.note(target, &response);
    }
}

/// Every tile that the player has left, in a column for each industry.
pub fn whole(ui: &mut Ui, frame: &TableFrame<'_>, seat: Seat) {
    let player = &frame.board.players()[seat];
    let stacks = Industry::ALL
        .map(|industry| player.mat(industry).chunk_by(|a, b| a == b).collect::<Vec<&[TileFace]>>());
    let across = if frame.screen.is_phone() { (ui.available_width() / 118.0) as usize } else { 6 };
    for band in Industry::ALL.chunks(if across >= 6 { 6 } else { across.clamp(1, 3) }) {
        let rows = band.iter().map(|&industry| stacks[industry].len()).max().unwrap_or(0).max(1);
        let size = vec2((ui.available_width() / band.len() as f32).max(118.0), ROW - 2.0);
        let (_, rect) =
            ui.allocate_space(vec2(size.x * band.len() as f32, 20.0 + size.y * rows as f32));
        for (at, &industry) in band.iter().enumerate() {
            let head = Rect::from_min_size(rect.min + vec2(size.x * at as f32, 0.0), size);
            stack(ui, frame, (seat, industry), &stacks[industry], head);
        }
    }
}

/// The number of such tiles, on the corner of one, if there are several.
fn copies(ui: &Ui, cell: Rect, count: usize) {
    if count > 1 {
        let corner = cell.left_bottom() + vec2(cell.height() - 7.0, -7.0);
        super::overlay::badge(ui.painter(), corner, 8.5, format!("×{count}"));
    }
}

/// One industry's column. `first` has its corner, and the size of a tile.
fn stack(
    ui: &mut Ui,
    frame: &TableFrame<'_>,
    (seat, industry): (Seat, Industry),
    levels: &[&[TileFace]],
    first: Rect,
) {
    let (head, size, era) = (first.min, first.size(), frame.board.era());
    widgets::fitted_text(
        ui.painter(),
        first,
        Align2::LEFT_TOP,
        &capitalised(industry.noun()),
        fonts::bold(14.0),
        frame.theme.ink,
    );
    if levels.is_empty() {
        ui.painter().text(
            head + vec2(0.0, 22.0),
            Align2::LEFT_TOP,
            trc!("Brass", "none left"),
            fonts::text(13.0),
            frame.theme.muted,
        );
    }
    for (row, tiles) in levels.iter().enumerate() {
        let face = &tiles[0];
        let cell = Rect::from_min_size(
            head + vec2(0.0, 20.0 + size.y * row as f32),
            size - vec2(6.0, 3.0),
        );
        figures::card(ui.painter(), cell, face, seat, era);
        copies(ui, cell, tiles.len());
        let title = tr!("{tile}: {copies} left", tile = face, copies = tiles.len());
        Spot::new(&title)
            .note()
            .show(ui, cell)
            .on_hover_ui(|ui| figures::explain(ui, &title, face, era));
    }
}
