//! Drawing icons and pictures at any size.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, pos2};

/// Draws in a rectangle whose corners are (0, 0) and (100, 100). Widths and radii are hundredths
/// of its shorter side.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    rect: Rect,
}

impl<'a> Pen<'a> {
    /// A pen for `rect`.
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self { painter, rect }
    }

    /// Where a point is on screen.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.rect.lerp_inside(egui::vec2(x, y) / 100.0)
    }

    /// How long a length is on screen.
    pub fn length(&self, length: f32) -> f32 {
        length * self.rect.size().min_elem() / 100.0
    }

    fn points(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points.iter().map(|&(x, y)| self.at(x, y)).collect()
    }

    /// Fills a convex polygon.
    pub fn polygon(&self, points: &[(f32, f32)], fill: Color32) {
        self.painter.add(Shape::convex_polygon(self.points(points), fill, Stroke::NONE));
    }

    /// Draws a line through the points.
    pub fn line(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        self.painter.line(self.points(points), Stroke::new(self.length(width), colour));
    }

    /// Fills the box between two corners, rounded by `radius`.
    pub fn block(&self, from: (f32, f32), to: (f32, f32), radius: f32, fill: Color32) {
        let rect = Rect::from_two_pos(self.at(from.0, from.1), self.at(to.0, to.1));
        self.painter.rect_filled(rect, self.length(radius), fill);
    }

    /// Fills a circle.
    pub fn disc(&self, centre: (f32, f32), radius: f32, fill: Color32) {
        self.painter.circle_filled(self.at(centre.0, centre.1), self.length(radius), fill);
    }

    /// Outlines a circle.
    pub fn ring(&self, centre: (f32, f32), radius: f32, width: f32, colour: Color32) {
        let stroke = Stroke::new(self.length(width), colour);
        self.painter.circle_stroke(self.at(centre.0, centre.1), self.length(radius), stroke);
    }
}

/// Paints one line of text inside `rect`, in smaller type if it would be too wide. Returns where.
pub fn fitted_text(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    mut font: FontId,
    colour: Color32,
) -> Rect {
    let mut galley = painter.layout_no_wrap(text.to_owned(), font.clone(), colour);
    if galley.size().x > rect.width() {
        font.size = ((font.size * rect.width() / galley.size().x * 2.0).floor() / 2.0).max(1.0);
        galley = painter.layout_no_wrap(text.to_owned(), font, colour);
    }
    let place = align.align_size_within_rect(galley.size(), rect);
    painter.galley(pos2(place.left(), place.top()), galley, colour);
    place
}
