//! Everyone's mats side by side, under the income track.

use brass_birmingham::{Income, Industry, Player, TileFace};
use egui::{Align2, Rect, RichText, Ui, Vec2, vec2};
use parlour_framework::language::listed;
use parlour_framework::{Seat, tr, trn};

use super::art::pieces;
use super::figures::{self, pounds};
use super::frame::TableFrame;
use super::{mat, players};
use crate::widgets::{self, Spot, fonts};

pub fn show(ui: &mut Ui, frame: &TableFrame<'_>) {
    widgets::caption(ui, tr!("The income track"));
    track(ui, frame);
    let seats = frame.board.order();
    let across = ((ui.available_width() / 210.0) as usize).clamp(1, seats.len());
    for seats in seats.chunks(across) {
        ui.add_space(4.0);
        ui.columns(across, |columns| {
            columns.iter_mut().zip(seats).for_each(|(ui, &seat)| one_mat(ui, frame, seat));
        });
    }
}

/// The hundred spaces in rows, with each level's pounds over its spaces (B5.1).
fn track(ui: &mut Ui, frame: &TableFrame<'_>) {
    let (theme, names, width) = (frame.theme, &frame.sight.names, ui.available_width());
    let spaces: Vec<Income> = (0..100).map(Income::at).collect();
    let across = if width > 700.0 { 51.0 } else { 18.0_f32 };
    let (pitch, top, mut at) = (vec2(width / across, 39.0), ui.cursor().min, Vec2::ZERO);
    let mut markers = Vec::new();
    for level in spaces.chunk_by(|a, b| a.level() == b.level()) {
        if at.x + level.len() as f32 > across {
            at = vec2(0.0, at.y + 1.0);
        }
        let size = vec2(pitch.x * level.len() as f32, pitch.y - 3.0);
        let (cell, painter) = (Rect::from_min_size(top + at * pitch, size), ui.painter());
        let tint = if level[0].level() < 0 { theme.bad } else { theme.good };
        let depth = if level[0].level() % 2 == 0 { 0.1 } else { 0.22 };
        painter.rect_filled(cell, 2, theme.raised.lerp_to_gamma(tint, depth));
        let figure = level[0].level().to_string().replace('-', "−");
        painter.text(cell.center_top(), Align2::CENTER_TOP, figure, fonts::text(12.0), theme.ink);
        for (place, space) in level.iter().enumerate() {
            let centre = cell.min + vec2(pitch.x * (place as f32 + 0.5), 26.0);
            painter.circle_filled(centre, 1.5, theme.muted);
            let is_here = |seat: &&Seat| frame.board.players()[**seat].income == *space;
            let here: Vec<&Seat> = frame.board.order().iter().filter(is_here).collect();
            for (height, &&seat) in here.iter().enumerate() {
                let shift = vec2(5.0 * (height as f32 - (here.len() - 1) as f32 / 2.0), 0.0);
                markers.push((centre + shift, seat));
            }
        }
        at.x += level.len() as f32;
    }
    for (centre, seat) in markers {
        widgets::paint_seat(ui.painter(), centre, 7.0, seat, names);
    }
    ui.allocate_space(vec2(width, (at.y + 1.0) * pitch.y));
}

fn one_mat(ui: &mut Ui, frame: &TableFrame<'_>, seat: Seat) {
    let (player, name) = (&frame.board.players()[seat], &frame.sight.names[seat]);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal(|ui| {
        widgets::seat_badge(ui, seat, &frame.sight.names);
        ui.add(egui::Label::new(RichText::new(name).font(fonts::bold(15.0))).truncate());
    });
    let means = trn!(
        "{pounds}, and {n} link left",
        "{pounds}, and {n} links left",
        n = Player::LINK_TILES - player.links.len(),
        pounds = pounds(player.money)
    );
    ui.label(RichText::new(means).size(13.0));
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - 8.0);
        let income = RichText::new(players::income(player.income)).size(13.0);
        ui.add(egui::Label::new(income).truncate());
    });
    for industry in Industry::ALL {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), mat::ROW - 3.0));
        let (left, painter) = (player.mat(industry), ui.painter());
        let stack = |tiles: &[TileFace]| match (pieces::numeral(tiles[0].level), tiles.len()) {
            (level, 1) => level.to_owned(),
            (level, copies) => format!("{level}×{copies}"),
        };
        let levels = listed(left.chunk_by(|a, b| a == b).map(stack));
        let Some(face) = left.first() else {
            let words = tr!("No {industry} left", industry = industry.noun());
            painter.text(
                row.left_center(),
                Align2::LEFT_CENTER,
                words,
                fonts::text(13.0),
                frame.theme.muted,
            );
            continue;
        };
        let tile = Rect::from_min_size(row.min, Vec2::splat(row.height() - 2.0));
        pieces::loose_tile(painter, tile, face, seat);
        let room = row.with_min_x(tile.right() + 6.0);
        let galley =
            painter.layout(levels.clone(), fonts::bold(13.0), frame.theme.ink, room.width());
        let corner = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room).min;
        painter.galley(corner, galley, frame.theme.ink);
        let label =
            tr!("{owner}'s {industry}: {levels}", owner = name, industry = industry.noun(), levels);
        let spot = Spot::new(label).note();
        let explain =
            |ui: &mut Ui| figures::explain(ui, &face.to_string(), face, frame.board.era());
        spot.show(ui, row).on_hover_ui(explain);
    }
}
