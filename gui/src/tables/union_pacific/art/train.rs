//! Locomotives, the lines that stand for them on the map, and main stations.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use union_pacific::Company;

use super::colours::{GOLD, INK, IVORY, colour};
use crate::widgets::{Pen, fonts, ink_on, lettering};

/// A locomotive, in points at size 1, as are the next three.
pub const TRAIN: Vec2 = vec2(28.0, 23.0);
pub const STATION: Vec2 = vec2(27.0, 27.0);
/// The width of a company's line.
pub const LINE: f32 = 5.7;
/// A company's code on its line.
pub const TAG: Vec2 = vec2(19.5, 12.0);

/// Cowcatcher, funnel, dome, cab, roof and boiler. Each is convex.
const BODY: [&[(f32, f32)]; 6] = [
    &[(82.0, 58.0), (88.0, 58.0), (100.0, 90.0), (82.0, 90.0)],
    &[(63.0, 11.0), (67.0, 2.0), (83.0, 2.0), (87.0, 11.0), (79.0, 36.0), (71.0, 36.0)],
    &[(44.0, 36.0), (45.0, 20.0), (50.0, 15.0), (55.0, 20.0), (56.0, 36.0)],
    &[(4.0, 12.0), (33.0, 12.0), (33.0, 76.0), (4.0, 76.0)],
    &[(0.0, 13.0), (3.0, 6.0), (34.0, 6.0), (37.0, 13.0)],
    &[(4.0, 29.0), (86.0, 29.0), (91.0, 40.0), (91.0, 68.0), (86.0, 79.0), (4.0, 79.0)],
];
const WHEELS: [((f32, f32), f32); 3] =
    [((19.0, 82.0), 19.0), ((48.0, 82.0), 19.0), ((73.0, 88.0), 13.0)];

/// Fills the parts as one shape, with a line round them all.
fn outlined(pen: Pen<'_>, parts: &[&[(f32, f32)]], fill: Color32, line: Stroke) {
    let width = line.width / 2.0 / pen.length(1.0);
    pen.outlined(width, line.color, |pen| parts.iter().for_each(|part| pen.polygon(part, fill)));
}

/// Softer than the ink of a mark, which would run into it at small sizes.
fn edge(fill: Color32, size: f32) -> Stroke {
    Stroke::new(1.7 * size.sqrt(), fill.lerp_to_gamma(INK, 0.8))
}

/// A company's line along one section.
pub fn line(painter: &Painter, ends: [Pos2; 2], width: f32, company: Company) {
    let fill = colour(company.share());
    // White needs a firm edge to stand out from the paper.
    let (edge, ink) = if fill == Color32::WHITE { (1.2, 1.0) } else { (0.85, 0.7) };
    painter.line_segment(ends, (width + 0.4, fill.lerp_to_gamma(INK, ink)));
    painter.line_segment(ends, (width + 0.4 - 2.0 * edge, fill));
}

/// A company's code, which tells its line without its colour.
pub fn tag(painter: &Painter, centre: Pos2, size: f32, company: Company) {
    let (rect, fill) = (Rect::from_center_size(centre, TAG * size), colour(company.share()));
    let edge = Stroke::new(0.9, fill.lerp_to_gamma(INK, 0.7));
    painter.rect(rect, 4.0 * size, fill, edge, StrokeKind::Middle);
    let (mark, font) = (company.share().mark(), fonts::bold(10.6 * size));
    lettering(painter, centre, Align2::CENTER_CENTER, mark, font, ink_on(fill));
}

/// A company's train, with its mark. Its funnel and wheels are larger than life, to show at 20 points.
pub fn train(painter: &Painter, centre: Pos2, size: f32, company: Company) {
    const TOKEN: [&[(f32, f32)]; 5] = [
        &[(84.0, 56.0), (88.0, 56.0), (102.0, 88.0), (84.0, 88.0)],
        &[(60.0, 0.0), (86.0, 0.0), (78.0, 20.0), (68.0, 20.0)],
        &[(68.0, 16.0), (78.0, 16.0), (78.0, 36.0), (68.0, 36.0)],
        &[(0.0, 8.0), (36.0, 8.0), (33.0, 36.0), (4.0, 36.0)],
        &[(4.0, 33.0), (84.0, 33.0), (90.0, 44.0), (90.0, 66.0), (86.0, 77.0), (4.0, 77.0)],
    ];
    let (rect, fill) = (Rect::from_center_size(centre, TRAIN * size), colour(company.share()));
    let pen = Pen::new(painter, rect);
    outlined(pen, &TOKEN, fill, edge(fill, size));
    for across in [18.0, 44.0, 70.0] {
        pen.disc((across, 88.0), 14.5, INK);
        pen.disc((across, 88.0), 5.5, IVORY);
    }
    pen.block((11.0, 16.0), (26.0, 27.0), 0.0, ink_on(fill).gamma_multiply(0.55));
    let (mark, font) = (company.share().mark(), fonts::bold(11.5 * size));
    lettering(painter, pen.at(47.0, 53.0), Align2::CENTER_CENTER, mark, font, ink_on(fill));
}

/// An engine as a certificate shows it, under steam. `rect` is four wide to three high.
pub fn engraving(painter: &Painter, rect: Rect, fill: Color32) {
    let pen = Pen::new(painter, rect);
    for (puff, radius) in [((70.0, -9.0), 8.0), ((58.0, -15.0), 10.0), ((43.0, -17.0), 8.0)] {
        pen.disc(puff, radius, Color32::from_rgb(0xcf, 0xc7, 0xb6));
    }
    outlined(pen, &BODY, fill, Stroke::new(pen.length(3.5).max(1.4), INK));
    pen.block((10.0, 19.0), (27.0, 40.0), 3.0, INK);
    pen.block((12.0, 22.0), (25.0, 37.0), 2.0, IVORY);
    pen.block((36.0, 38.0), (84.0, 44.0), 2.0, Color32::from_white_alpha(60));
    for across in [35.0, 60.0, 80.0] {
        pen.line(&[(across, 33.0), (across, 75.0)], 3.0, GOLD);
    }
    pen.block((85.0, 22.0), (94.0, 34.0), 2.0, GOLD);
    pen.line(&[(2.0, 68.0), (88.0, 68.0)], 4.0, INK);
    for ((x, y), radius) in WHEELS {
        pen.disc((x, y), radius, INK);
        pen.disc((x, y), radius * 0.74, Color32::from_rgb(0xd8, 0xbd, 0x8a));
        for spoke in 0..4_u8 {
            let reach = Vec2::angled(f32::from(spoke) * 0.785 + 0.3) * pen.length(radius * 0.8);
            let ends = [pen.at(x, y) - reach, pen.at(x, y) + reach];
            painter.line_segment(ends, Stroke::new(pen.length(1.8), INK));
        }
    }
    pen.line(&[(22.0, 86.0), (50.0, 86.0), (76.0, 72.0)], 3.5, INK);
    pen.line(&[(-8.0, 100.0), (108.0, 100.0)], 3.0, INK);
}

/// A company's main station: its code under a roof, on a disc of its colour.
pub fn station(painter: &Painter, centre: Pos2, size: f32, company: Company) {
    let pen = Pen::new(painter, Rect::from_center_size(centre, STATION * size));
    let fill = colour(company.share());
    let ink = ink_on(fill);
    painter.circle(centre, pen.length(50.0) - 0.7, IVORY, Stroke::new(1.4, INK));
    pen.disc((50.0, 50.0), 40.5, fill);
    pen.polygon(&[(24.0, 38.0), (50.0, 18.0), (76.0, 38.0)], ink);
    let (mark, font) = (company.share().mark(), fonts::bold(11.0 * size));
    lettering(painter, pen.at(50.0, 59.0), Align2::CENTER_CENTER, mark, font, ink);
}
