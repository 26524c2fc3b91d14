//! Cards, alone and in a hand. The game paints the faces.

use egui::{Color32, Painter, Rect, Response, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{Highlight, Spot, Theme};

/// A usual card's width for each point of its height.
pub const CARD_ASPECT: f32 = 0.7;

/// How far a chosen card stands out of a hand.
const LIFT: f32 = 8.0;

fn corner(rect: Rect) -> f32 {
    (rect.size().min_elem() * 0.08).clamp(2.0, 9.0)
}

fn stock(painter: &Painter, rect: Rect, fill: Color32) {
    let shadow =
        egui::Shadow { offset: [0, 1], blur: 4, spread: 0, color: Color32::from_black_alpha(70) };
    painter.add(shadow.as_shape(rect, corner(rect)));
    painter.rect(
        rect,
        corner(rect),
        fill,
        Stroke::new(1.0, Color32::from_rgb(0x8d, 0x7b, 0x5e)),
        StrokeKind::Inside,
    );
}

/// Paints a blank card. It is ivory in both themes, so use the inks of [`Theme::LIGHT`] on it.
pub fn card_face(painter: &Painter, rect: Rect) {
    let dimmed = Theme::of(painter.ctx()).dark;
    stock(
        painter,
        rect,
        if dimmed { Color32::from_rgb(0xee, 0xe4, 0xcd) } else { Theme::LIGHT.raised },
    );
}

/// Paints the back of a card in `colour`.
pub fn card_back(painter: &Painter, rect: Rect, colour: Color32) {
    stock(painter, rect, colour);
    let side = rect.size().min_elem();
    let gilt = Stroke::new(1.0, colour.lerp_to_gamma(Color32::from_rgb(0xf3, 0xdc, 0xa0), 0.6));
    let inner = rect.shrink(side * 0.09);
    painter.rect_stroke(inner, corner(inner) / 2.0, gilt, StrokeKind::Inside);
    for (share, fill) in
        [(0.42, Color32::TRANSPARENT), (0.28, Color32::TRANSPARENT), (0.13, gilt.color)]
    {
        let points = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
            .map(|way| inner.center() + way * inner.size() * share);
        painter.add(Shape::convex_polygon(points.to_vec(), fill, gilt));
    }
}

/// Shows a card at `rect`: a blank face, what `face` paints on it, and its spot. A refused card is
/// greyed.
pub fn card(ui: &mut Ui, rect: Rect, spot: Spot, face: impl FnOnce(&Painter, Rect)) -> Response {
    let response = spot.interact(ui, rect);
    paint(ui, rect, spot, &response, face);
    response
}

fn paint(ui: &Ui, rect: Rect, spot: Spot, response: &Response, face: impl FnOnce(&Painter, Rect)) {
    card_face(ui.painter(), rect);
    face(&ui.painter_at(rect), rect);
    if spot.is_refused() {
        ui.painter().rect_filled(
            rect,
            corner(rect),
            Color32::from_rgba_unmultiplied(96, 86, 72, 95),
        );
    }
    spot.radius(corner(rect)).paint(ui, rect, response);
}

/// Shows a row of cards, one for each spot, centred in `area` and overlapping if they must. Each is
/// `aspect` times as wide as high. `face` paints the card with that index. Returns their responses.
pub fn hand(
    ui: &mut Ui,
    area: Rect,
    aspect: f32,
    spots: Vec<Spot>,
    mut face: impl FnMut(usize, &Painter, Rect),
) -> Vec<Response> {
    let height = (area.height() - LIFT).max(1.0);
    let size = vec2((height * aspect).min(area.width()), height);
    let gaps = spots.len().saturating_sub(1) as f32;
    let pitch = (size.x + 7.0).min((area.width() - size.x) / gaps.max(1.0));
    let left = area.center().x - (size.x + pitch * gaps) / 2.0;
    let last = spots.len().saturating_sub(1);
    let show = |(index, spot): (usize, Spot)| {
        let rest = Rect::from_min_size(pos2(left + pitch * index as f32, area.top() + LIFT), size);
        let uncovered =
            if index == last { rest } else { rest.with_max_x(rest.left() + pitch.min(size.x)) };
        let response = spot.interact(ui, uncovered);
        let lift = match spot.highlight() {
            Highlight::Selected => LIFT,
            _ if (response.hovered() || response.has_focus()) && !spot.is_refused() => LIFT / 2.0,
            _ => 0.0,
        };
        paint(ui, rest.translate(vec2(0.0, -lift)), spot, &response, |painter, rect| {
            face(index, painter, rect)
        });
        response
    };
    spots.into_iter().enumerate().map(show).collect()
}

/// Shows cards side by side in `area`, which is divided into that many cells across and down, so
/// that fingers have the whole of each. Returns their responses.
pub(crate) fn card_grid(
    ui: &mut Ui,
    area: Rect,
    [across, down]: [usize; 2],
    spots: Vec<Spot>,
    mut face: impl FnMut(usize, &Painter, Rect),
) -> Vec<Response> {
    const GAP: f32 = 5.0;
    let across = across.max(spots.len().div_ceil(down));
    let pitch = (area.size() + Vec2::splat(GAP)) / vec2(across as f32, down as f32);
    let show = |(index, spot): (usize, Spot)| {
        let place = vec2((index % across) as f32, (index / across) as f32);
        let rect = Rect::from_min_size(area.min + place * pitch, pitch - Vec2::splat(GAP));
        let response = spot.interact(ui, rect.expand(GAP / 2.0));
        paint(ui, rect, spot, &response, |painter, rect| face(index, painter, rect));
        response
    };
    spots.into_iter().enumerate().map(show).collect()
}
