//! The ornaments of an engraved map.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::{Pen, fonts};

/// A star of eight points that fills the pen's square.
pub fn compass_rose(pen: &Pen<'_>, light: Color32, dark: Color32) {
    let at =
        |turn: f32, reach: f32| (Vec2::splat(50.0) + Vec2::angled(turn * TAU / 8.0) * reach).into();
    let short = [1.0, 3.0, 5.0, 7.0].map(|point| (point, 30.0));
    for (point, reach) in short.into_iter().chain([0.0, 2.0, 4.0, 6.0].map(|point| (point, 46.0))) {
        let arm = [(50.0, 50.0), at(point - 1.0, 10.0), at(point, reach), at(point + 1.0, 10.0)];
        pen.polygon(&arm, dark);
        pen.polygon(&[(50.0, 50.0), at(point - 1.0, 8.0), at(point, reach - 5.0)], light);
    }
}

/// A [rose](compass_rose) on its dial, with an N just above the pen's square.
pub fn compass(pen: &Pen<'_>, paper: Color32, ink: Color32) {
    pen.disc((50.0, 50.0), 34.0, paper);
    pen.ring((50.0, 50.0), 34.0, 1.4, ink);
    pen.ring((50.0, 50.0), 29.0, 0.8, ink);
    compass_rose(pen, paper, ink);
    pen.text((50.0, -5.0), "N", fonts::display, 16.0, ink);
}

/// A chequered border, five points wide, just inside `area`.
pub fn map_border(painter: &Painter, area: Rect, light: Color32, dark: Color32) {
    let line = area.shrink(2.5);
    let corners = [
        line.left_top(),
        line.right_top(),
        line.right_bottom(),
        line.left_bottom(),
        line.left_top(),
    ];
    painter.rect_stroke(area, 0, Stroke::new(5.0, dark), StrokeKind::Inside);
    painter.extend(Shape::dashed_line(&corners, Stroke::new(2.5, light), 22.0, 22.0));
    let shade = Stroke::new(2.0, Color32::from_black_alpha(24));
    painter.rect_stroke(area.shrink(5.0), 0, shade, StrokeKind::Inside);
}
