//! Locomotives and main stations.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use union_pacific::Company;

use super::{GOLD, INK, IVORY, colour};
use crate::widgets::{Pen, fonts, ink_on};

/// A train on the map, in points at size 1.
pub const TRAIN: Vec2 = vec2(28.0, 23.0);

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
    painter.text(pen.at(47.0, 53.0), Align2::CENTER_CENTER, mark, font, ink_on(fill));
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

/// A company's main station: a depot with a clock in its gable.
pub fn station(painter: &Painter, centre: Pos2, size: f32, company: Company) {
    const WALLS: [&[(f32, f32)]; 2] = [
        &[(8.0, 34.0), (92.0, 34.0), (92.0, 88.0), (8.0, 88.0)],
        &[(0.0, 88.0), (100.0, 88.0), (100.0, 94.0), (0.0, 94.0)],
    ];
    const GABLE: [&[(f32, f32)]; 1] = [&[(-2.0, 36.0), (50.0, 0.0), (102.0, 36.0)]];
    let pen = Pen::new(painter, Rect::from_center_size(centre, vec2(23.0, 22.0) * size));
    let fill = colour(company.share());
    let line = edge(fill, size);
    outlined(pen, &WALLS, fill, line);
    outlined(pen, &GABLE, IVORY, line);
    pen.disc((50.0, 22.0), 8.0, INK);
    let (mark, font) = (company.share().mark(), fonts::bold(11.0 * size));
    painter.text(pen.at(50.0, 64.0), Align2::CENTER_CENTER, mark, font, ink_on(fill));
}
