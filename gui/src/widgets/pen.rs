//! Drawing icons and pictures at any size.

use egui::epaint::RectShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, Direction, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2};

use super::least_text;

/// Draws in a rectangle whose corners are (0, 0) and (100, 100). Widths and radii are hundredths
/// of its shorter side.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    rect: Rect,
    /// While an outline is being drawn, what swells every shape and replaces its colour.
    outline: Stroke,
}

impl<'a> Pen<'a> {
    /// A pen for `rect`.
    pub fn new(painter: &'a Painter, rect: Rect) -> Self {
        Self { painter, rect, outline: Stroke::NONE }
    }

    /// The box between two corners, on screen.
    pub fn area(&self, from: (f32, f32), to: (f32, f32)) -> Rect {
        Rect::from_two_pos(self.at(from.0, from.1), self.at(to.0, to.1))
    }

    /// A pen for the box between two corners.
    pub fn part(&self, from: (f32, f32), to: (f32, f32)) -> Self {
        Self { rect: self.area(from, to), ..*self }
    }

    /// Draws a figure with one outline round all its shapes.
    pub fn outlined(&self, width: f32, colour: Color32, figure: impl Fn(&Self)) {
        figure(&Self { outline: Stroke::new(self.length(width), colour), ..*self });
        figure(self);
    }

    fn ink(&self, colour: Color32) -> Color32 {
        if self.outline.is_empty() { colour } else { self.outline.color }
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
        let edge = Stroke::new(self.outline.width * 2.0, self.outline.color);
        self.painter.add(Shape::convex_polygon(self.points(points), self.ink(fill), edge));
    }

    /// Draws a line through the points.
    pub fn line(&self, points: &[(f32, f32)], width: f32, colour: Color32) {
        self.painter.line(self.points(points), self.stroke(width, colour));
    }

    fn stroke(&self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(self.length(width) + self.outline.width * 2.0, self.ink(colour))
    }

    /// Fills the box between two corners, rounded by `radius`.
    pub fn block(&self, from: (f32, f32), to: (f32, f32), radius: f32, fill: Color32) {
        let (rect, swell) = (self.area(from, to), self.outline.width);
        let shape =
            RectShape::filled(rect.expand(swell), self.length(radius) + swell, self.ink(fill));
        self.painter.add(shape.with_round_to_pixels(false));
    }

    /// Fills the box between two corners with a blend from top to bottom.
    pub fn wash(&self, from: (f32, f32), to: (f32, f32), colours: [Color32; 2]) {
        self.painter.add(Shape::gradient_rect(self.area(from, to), Direction::TopDown, colours));
    }

    /// Fills a circle.
    pub fn disc(&self, centre: (f32, f32), radius: f32, fill: Color32) {
        let radius = self.length(radius) + self.outline.width;
        self.painter.circle_filled(self.at(centre.0, centre.1), radius, self.ink(fill));
    }

    /// Fills an ellipse with these radii across and down.
    pub fn oval(&self, centre: (f32, f32), radii: (f32, f32), fill: Color32) {
        let radii = self.area((0.0, 0.0), radii).size() + Vec2::splat(self.outline.width);
        self.painter.add(Shape::ellipse_filled(self.at(centre.0, centre.1), radii, self.ink(fill)));
    }

    /// Outlines a circle.
    pub fn ring(&self, centre: (f32, f32), radius: f32, width: f32, colour: Color32) {
        let radius = self.length(radius) - self.outline.width;
        self.painter.circle_stroke(self.at(centre.0, centre.1), radius, self.stroke(width, colour));
    }

    /// Writes `text` round `centre`, in a face from [`fonts`](super::fonts) that is `size` high.
    pub fn text(
        &self,
        centre: (f32, f32),
        text: impl ToString,
        face: fn(f32) -> FontId,
        size: f32,
        colour: Color32,
    ) {
        let centre = self.at(centre.0, centre.1);
        lettering(
            self.painter,
            centre,
            Align2::CENTER_CENTER,
            text,
            face(self.length(size)),
            colour,
        );
    }
}

/// The font, raised to the `least` size. Text that is far below it is mere ornament, and gets none.
fn legible(mut font: FontId, least: f32) -> Option<FontId> {
    let is_ornament = font.size < least * 0.66;
    font.size = font.size.max(least);
    (!is_ornament).then_some(font)
}

/// Paints text that is part of a picture, and is sized with it.
pub(crate) fn lettering(
    painter: &Painter,
    at: Pos2,
    align: Align2,
    text: impl ToString,
    font: FontId,
    colour: Color32,
) {
    if let Some(font) = legible(font, least_text(painter.ctx())) {
        painter.text(at, align, text, font, colour);
    }
}

/// Paints one line of text inside `rect`, in smaller type if it would be too wide. Returns where.
/// For fingers it is narrowed, or else cut short, instead of going under [`SMALLEST_TEXT`](super::SMALLEST_TEXT).
pub fn fitted_text(
    painter: &Painter,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) -> Rect {
    let least = least_text(painter.ctx());
    let Some(mut font) = legible(font, least) else {
        return align.align_size_within_rect(Vec2::ZERO, rect);
    };
    let mut galley = painter.layout_no_wrap(text.to_owned(), font.clone(), colour);
    if galley.size().x > rect.width() {
        let fitting = ((font.size * rect.width() / galley.size().x * 2.0).floor() / 2.0).max(1.0);
        font.size = fitting.max(least);
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
        if fitting < least {
            job.wrap = TextWrapping::truncate_at_width(rect.width().max(0.0) + 2.0);
        }
        galley = painter.layout_job(job);
    }
    // A line that is cut short will fill the whole width, once it is narrowed.
    let across = if galley.elided { rect.width() + 2.0 } else { galley.size().x };
    let place = align.align_size_within_rect(egui::vec2(across, galley.size().y), rect);
    painter.galley(pos2(place.left(), place.top()), galley, colour);
    place
}
