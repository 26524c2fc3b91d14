//! The small signs: cubes, barrels, coins, points, income, links and vehicles.

use brass_birmingham::{Era, Resource};
use egui::Color32;

use super::{CREAM, GOLD, OLD_GOLD, SOOT, darker, paler, rgb};
use crate::widgets::{Pen, fonts};

pub fn hue(resource: Resource) -> Color32 {
    [rgb(0x302e36), rgb(0xf07d26), rgb(0xc98d45)][resource]
}

/// A cube or a barrel, edged so that it shows on any ground.
pub fn resource(pen: &Pen<'_>, resource: Resource) {
    let hue = hue(resource);
    if resource == Resource::Beer {
        let staves = [
            (28.0, 6.0),
            (72.0, 6.0),
            (84.0, 32.0),
            (84.0, 68.0),
            (72.0, 94.0),
            (28.0, 94.0),
            (16.0, 68.0),
            (16.0, 32.0),
        ];
        pen.outlined(6.0, SOOT, |pen| pen.polygon(&staves, hue));
        pen.block((34.0, 10.0), (48.0, 90.0), 4.0, paler(hue, 0.45));
        for y in [30.0, 70.0] {
            pen.line(&[(16.0, y), (84.0, y)], 10.0, darker(hue, 0.7));
        }
        return;
    }
    let edge = if resource == Resource::Coal { CREAM } else { SOOT };
    pen.outlined(7.0, edge, |pen| pen.block((8.0, 8.0), (92.0, 92.0), 8.0, hue));
    pen.polygon(&[(8.0, 8.0), (92.0, 8.0), (74.0, 28.0), (26.0, 28.0)], paler(hue, 0.4));
    pen.polygon(&[(92.0, 8.0), (92.0, 92.0), (74.0, 74.0), (74.0, 28.0)], darker(hue, 0.25));
}

pub fn coin(pen: &Pen<'_>, text: &str) {
    pen.disc((50.0, 50.0), 49.0, darker(OLD_GOLD, 0.5));
    pen.disc((50.0, 50.0), 44.0, rgb(0xf2d488));
    pen.text(
        (50.0, 49.0),
        text,
        fonts::bold,
        if text.chars().count() > 1 { 58.0 } else { 72.0 },
        SOOT,
    );
}

/// Victory points: a hexagon.
pub fn points(pen: &Pen<'_>, text: impl ToString) {
    let corners = [(50.0, 3.0), (93.0, 26.0), (93.0, 74.0), (50.0, 97.0), (7.0, 74.0), (7.0, 26.0)];
    pen.outlined(4.0, SOOT, |pen| pen.polygon(&corners, GOLD));
    pen.text((50.0, 49.0), text, fonts::bold, 70.0, SOOT);
}

/// Income spaces: a rising arrow.
pub fn income(pen: &Pen<'_>, text: impl ToString) {
    let corners = [(50.0, 0.0), (92.0, 34.0), (92.0, 95.0), (8.0, 95.0), (8.0, 34.0)];
    pen.outlined(4.0, SOOT, |pen| pen.polygon(&corners, rgb(0x3f7d48)));
    pen.text((50.0, 56.0), text, fonts::bold, 70.0, CREAM);
}

/// One of the link icons that neighbouring links score (B14.1).
pub fn link_icon(pen: &Pen<'_>) {
    pen.outlined(7.0, SOOT, |pen| {
        pen.line(&[(20.0, 50.0), (80.0, 50.0)], 16.0, GOLD);
        pen.disc((22.0, 50.0), 19.0, GOLD);
        pen.disc((78.0, 50.0), 19.0, GOLD);
    });
}

/// The mark of a tile that cannot be developed (B11.3).
pub fn lightbulb(pen: &Pen<'_>) {
    pen.outlined(6.0, SOOT, |pen| {
        pen.block((37.0, 60.0), (63.0, 92.0), 6.0, rgb(0xb9b2a4));
        pen.disc((50.0, 38.0), 30.0, rgb(0xffe98a));
    });
    pen.line(&[(10.0, 88.0), (90.0, 12.0)], 10.0, rgb(0xb3261e));
}

/// A narrowboat or an engine, for a box twice as wide as high. `trim` is for windows and spokes.
pub fn vehicle(pen: &Pen<'_>, era: Era, body: Color32, trim: Color32) {
    if era == Era::Canal {
        pen.polygon(&[(0.0, 58.0), (100.0, 54.0), (93.0, 82.0), (5.0, 82.0)], body);
        pen.block((14.0, 32.0), (84.0, 60.0), 4.0, body);
        pen.block((24.0, 12.0), (29.0, 34.0), 0.0, body);
        pen.line(&[(4.0, 60.0), (2.0, 36.0), (10.0, 32.0)], 5.0, body);
        for x in [21.0, 36.0, 51.0, 66.0] {
            pen.block((x, 40.0), (x + 10.0, 53.0), 2.0, trim);
        }
        pen.line(&[(6.0, 65.0), (94.0, 63.0)], 4.0, trim);
        return;
    }
    pen.block((30.0, 34.0), (88.0, 68.0), 12.0, body);
    pen.block((10.0, 16.0), (34.0, 70.0), 0.0, body);
    pen.block((6.0, 11.0), (38.0, 19.0), 2.0, body);
    pen.polygon(&[(72.0, 4.0), (86.0, 4.0), (82.0, 38.0), (76.0, 38.0)], body);
    pen.oval((54.0, 34.0), (6.0, 13.0), body);
    pen.block((6.0, 64.0), (95.0, 74.0), 0.0, body);
    pen.block((16.0, 26.0), (28.0, 44.0), 2.0, trim);
    for (x, radius) in [(28.0, 21.0), (56.0, 15.0), (78.0, 15.0)] {
        pen.disc((x, 96.0 - radius), radius, body);
        pen.disc((x, 96.0 - radius), radius * 0.5, trim);
    }
}
