//! A game's picture in its frame.

use egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};
use parlour_framework::language::translated;

use crate::listing::Listing;
use crate::widgets::{self, CARD_ASPECT, Theme, fonts};

const CLOTHS: [Color32; 4] = [
    Color32::from_rgb(0x24, 0x52, 0x43),
    Color32::from_rgb(0x2b, 0x42, 0x63),
    Color32::from_rgb(0x5d, 0x2a, 0x2a),
    Color32::from_rgb(0x4a, 0x36, 0x5c),
];

pub(crate) fn paint(painter: &Painter, rect: Rect, game: &Listing) {
    let inside = painter.with_clip_rect(rect);
    if !game.paint(&inside, rect) {
        monogram(&inside, rect, game.entry.info.name);
    }
    painter.rect_stroke(
        rect,
        0,
        Stroke::new(1.0, Theme::of(painter.ctx()).brass),
        StrokeKind::Inside,
    );
}

/// For a game with no picture: cards on a cloth, the middle one with the game's initial.
fn monogram(painter: &Painter, rect: Rect, name: &str) {
    let cloth = CLOTHS[name.bytes().map(usize::from).sum::<usize>() % CLOTHS.len()];
    painter.rect_filled(rect, 0, cloth);
    painter.rect_stroke(
        rect.shrink(7.0),
        0,
        Stroke::new(1.0, Theme::DARK.brass.gamma_multiply(0.6)),
        StrokeKind::Inside,
    );
    let size = vec2(CARD_ASPECT, 1.0) * rect.height() * 0.62;
    let place = |across: f32| {
        Rect::from_center_size(
            rect.center() + vec2(across * size.x * 0.7, across.abs() * 5.0 - 4.0),
            size,
        )
    };
    for across in [-2.0, 2.0, -1.0, 1.0] {
        widgets::card_back(painter, place(across), Color32::from_rgb(0x8c, 0x2f, 0x27));
    }
    widgets::card_face(painter, place(0.0));
    let initial: String = translated(name).chars().take(1).collect();
    painter.text(
        place(0.0).center(),
        Align2::CENTER_CENTER,
        initial,
        fonts::display(size.y * 0.5),
        cloth,
    );
}
