//! Townscapes, for the location cards and the launcher.

use brass_birmingham::Era;
use egui::{Color32, Painter, Rect, vec2};

use super::{CREAM, GOLD, SOOT, darker, paler, rgb, scatter, tokens};
use crate::widgets::{Pen, stamp};

const LAMPLIGHT: Color32 = rgb(0xffd98a);

/// A row of `count` buildings that stand on the foot of the pen's box. `seed` picks them.
pub fn skyline(pen: &Pen<'_>, seed: i32, count: i32, wall: Color32, lit: bool) {
    let width = 100.0 / count as f32;
    for at in 0..count {
        let luck = scatter(seed, at);
        let pen = pen.part(
            (at as f32 * width, scatter(at, seed + 3) * 26.0),
            ((at + 1) as f32 * width, 100.0),
        );
        let windows = |top: f32, rows: u8| {
            for (row, column) in (0..rows).flat_map(|row| (0..4u8).map(move |column| (row, column)))
            {
                let (x, y) = (11.0 + f32::from(column) * 21.0, top + f32::from(row) * 13.0);
                if lit && scatter(seed + i32::from(row) * 9, at * 5 + i32::from(column)) > 0.25 {
                    pen.block((x, y), (x + 10.0, y + 7.0), 0.0, LAMPLIGHT);
                }
            }
        };
        match (at + seed).rem_euclid(4) {
            0 | 2 if luck > 0.3 => {
                for puff in [0.0, 1.0, 2.0] {
                    let smoke = paler(wall, 0.55).gamma_multiply(0.5 - puff * 0.13);
                    pen.disc((72.0 + puff * 17.0, -1.0 - puff * 4.0), 11.0 + puff * 5.0, smoke);
                }
                pen.polygon(&[(61.0, 6.0), (73.0, 6.0), (77.0, 60.0), (57.0, 60.0)], wall);
                pen.polygon(
                    &[
                        (0.0, 54.0),
                        (10.0, 44.0),
                        (90.0, 44.0),
                        (100.0, 54.0),
                        (100.0, 100.0),
                        (0.0, 100.0),
                    ],
                    wall,
                );
                windows(57.0, 3);
            }
            1 if luck > 0.5 => {
                pen.polygon(
                    &[(14.0, 44.0), (30.0, 0.0), (46.0, 44.0), (46.0, 100.0), (14.0, 100.0)],
                    wall,
                );
                pen.polygon(
                    &[
                        (0.0, 76.0),
                        (40.0, 62.0),
                        (88.0, 62.0),
                        (100.0, 76.0),
                        (100.0, 100.0),
                        (0.0, 100.0),
                    ],
                    wall,
                );
                windows(82.0, 1);
            }
            1 | 0 => {
                pen.block((40.0, 26.0), (60.0, 60.0), 0.0, wall);
                pen.polygon(
                    &[
                        (40.0, 42.0),
                        (60.0, 42.0),
                        (88.0, 66.0),
                        (100.0, 100.0),
                        (0.0, 100.0),
                        (12.0, 66.0),
                    ],
                    wall,
                );
                pen.block((43.0, 84.0), (57.0, 97.0), 6.0, if lit { rgb(0xff9b45) } else { wall });
            }
            _ => {
                for x in [0.0, 33.0, 66.0] {
                    pen.polygon(
                        &[(x, 70.0), (x + 34.0, 56.0), (x + 34.0, 100.0), (x, 100.0)],
                        wall,
                    );
                }
                windows(75.0, 2);
            }
        }
    }
}

/// Dusk over a town: a train on its viaduct, and a narrowboat on the cut below.
pub fn launcher(painter: &Painter, rect: Rect) {
    stamp(painter, rect, (), |painter| {
        let pen = Pen::new(painter, rect);
        let (glow, arches) = (rgb(0xf6b45a), rgb(0x3a2429));
        pen.wash((0.0, 0.0), (100.0, 34.0), [rgb(0x1f3550), rgb(0x9c5a58)]);
        pen.wash((0.0, 34.0), (100.0, 76.0), [rgb(0x9c5a58), rgb(0xffd27f)]);
        for (radius, strength) in [(30.0, 0.1), (21.0, 0.16), (13.0, 1.0)] {
            pen.disc((70.0, 40.0), radius, rgb(0xffe6a8).gamma_multiply(strength));
        }
        skyline(&pen.part((-2.0, 28.0), (102.0, 76.0)), 11, 13, rgb(0x9a5f57), false);
        skyline(&pen.part((52.0, 18.0), (102.0, 77.0)), 4, 4, rgb(0x4d2f38), true);
        pen.block((0.0, 48.0), (54.0, 77.0), 0.0, arches);
        pen.block((0.0, 46.5), (55.0, 49.5), 0.0, darker(arches, 0.5));
        for x in (0..6u8).map(|arch| 1.0 + f32::from(arch) * 9.0) {
            pen.oval((x + 3.2, 60.0), (3.2, 6.5), rgb(0xd58f62));
            pen.wash((x, 60.0), (x + 6.4, 77.0), [rgb(0xd58f62), rgb(0x7d4a48)]);
        }
        let high = pen.length(17.0);
        let engine = Rect::from_min_size(pen.at(27.0, 30.4), vec2(high * 1.9, high));
        for puff in (0..9u8).map(f32::from) {
            let centre = engine.lerp_inside(vec2(0.76 - puff * 0.2, -0.12 - puff.sqrt() * 0.3));
            painter.circle_filled(
                centre,
                high * (0.13 + puff * 0.045),
                CREAM.gamma_multiply(0.7 - puff * 0.07),
            );
        }
        let train = Pen::new(painter, engine);
        tokens::vehicle(&train, Era::Rail, SOOT, GOLD);
        for x in [-46.0, -96.0, -146.0] {
            train.oval((x + 23.0, 44.0), (18.0, 16.0), SOOT);
            train.block((x, 42.0), (x + 46.0, 78.0), 3.0, SOOT);
            train.disc((x + 11.0, 84.0), 12.0, SOOT);
            train.disc((x + 35.0, 84.0), 12.0, SOOT);
        }
        pen.wash((0.0, 77.0), (100.0, 100.0), [rgb(0xb9795a), rgb(0x16303f)]);
        pen.block((0.0, 75.5), (100.0, 79.0), 0.0, SOOT);
        for ripple in 0..46 {
            let (x, y) = (scatter(ripple, 1) * 100.0, 81.0 + scatter(ripple, 2) * 18.0);
            let strength = (0.8 - (x - 70.0).abs() / 70.0).max(0.12);
            pen.line(&[(x - 2.5, y), (x + 2.5, y)], 0.6, glow.gamma_multiply(strength));
        }
        let boat = Rect::from_min_size(pen.at(44.0, 76.0), vec2(high * 3.8, high * 1.15));
        tokens::vehicle(&Pen::new(painter, boat), Era::Canal, rgb(0x14201f), LAMPLIGHT);
    });
}
