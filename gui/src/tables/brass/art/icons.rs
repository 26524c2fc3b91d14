//! The industries and the actions. Each industry has a silhouette and a colour of its own.

use std::f32::consts::TAU;

use brass_birmingham::{Action, Bonus, Era, Industry};
use egui::{Color32, Vec2};

use super::{CREAM, GOLD, OLD_GOLD, SOOT, darker, paler, rgb, tokens};
use crate::widgets::Pen;

/// The colour that an industry is known by.
pub fn hue(industry: Industry) -> Color32 {
    match industry {
        Industry::Cotton => rgb(0x6f8f45),
        Industry::Manufacturer => rgb(0x3fa08c),
        Industry::Pottery => rgb(0x5b8fd6),
        Industry::Coal => rgb(0x55545a),
        Industry::Iron => rgb(0xe8742a),
        Industry::Brewery => rgb(0xeab02e),
    }
}

pub fn industry(pen: &Pen<'_>, industry: Industry) {
    let hue = hue(industry);
    match industry {
        Industry::Cotton => boll(pen, hue),
        Industry::Manufacturer => cog(pen, hue),
        Industry::Pottery => vase(pen, hue),
        Industry::Coal => wagon(pen, hue),
        Industry::Iron => anvil(pen, hue),
        Industry::Brewery => tankard(pen, hue),
    }
}

fn boll(pen: &Pen<'_>, leaf: Color32) {
    let tufts =
        [((50.0, 28.0), 22.0), ((26.0, 48.0), 20.0), ((74.0, 48.0), 20.0), ((50.0, 54.0), 20.0)];
    pen.outlined(4.0, SOOT, |pen| {
        pen.line(&[(50.0, 70.0), (50.0, 86.0), (44.0, 96.0)], 6.0, leaf);
        for (centre, radius) in tufts {
            pen.disc(centre, radius, rgb(0xcfc8bb));
            pen.disc((centre.0 - 1.0, centre.1 - 2.0), radius - 3.0, Color32::WHITE);
        }
        pen.polygon(&[(14.0, 64.0), (18.0, 62.0), (50.0, 68.0), (50.0, 82.0), (30.0, 79.0)], leaf);
        pen.polygon(&[(86.0, 64.0), (70.0, 79.0), (50.0, 82.0), (50.0, 68.0), (82.0, 62.0)], leaf);
    });
    pen.polygon(&[(50.0, 50.0), (59.0, 70.0), (50.0, 81.0), (41.0, 70.0)], darker(leaf, 0.3));
}

fn cog(pen: &Pen<'_>, metal: Color32) {
    let at =
        |turn: f32, reach: f32| (Vec2::splat(50.0) + Vec2::angled(turn * TAU / 8.0) * reach).into();
    pen.outlined(4.0, SOOT, |pen| {
        for tooth in (0..8u8).map(f32::from) {
            let corners = [(-0.32, 30.0), (-0.17, 45.0), (0.17, 45.0), (0.32, 30.0)];
            pen.polygon(&corners.map(|(turn, reach)| at(tooth + turn, reach)), metal);
        }
        pen.disc((50.0, 50.0), 33.0, metal);
    });
    pen.disc((50.0, 50.0), 23.0, paler(metal, 0.45));
    pen.disc((50.0, 50.0), 12.0, SOOT);
}

fn vase(pen: &Pen<'_>, glaze: Color32) {
    pen.outlined(4.0, SOOT, |pen| {
        pen.line(&[(42.0, 20.0), (26.0, 18.0), (20.0, 28.0), (28.0, 44.0)], 4.0, glaze);
        pen.line(&[(58.0, 20.0), (74.0, 18.0), (80.0, 28.0), (72.0, 44.0)], 4.0, glaze);
        pen.block((41.0, 10.0), (59.0, 40.0), 0.0, glaze);
        pen.block((35.0, 5.0), (65.0, 13.0), 3.0, paler(glaze, 0.6));
        pen.oval((50.0, 54.0), (29.0, 23.0), glaze);
        pen.polygon(&[(24.0, 63.0), (76.0, 63.0), (58.0, 88.0), (42.0, 88.0)], glaze);
        pen.block((35.0, 87.0), (65.0, 95.0), 3.0, paler(glaze, 0.6));
    });
    pen.line(&[(22.0, 52.0), (36.0, 56.0), (50.0, 57.0), (64.0, 56.0), (78.0, 52.0)], 10.0, CREAM);
}

fn wagon(pen: &Pen<'_>, body: Color32) {
    let lumps = [(24.0, 36.0, 12.0), (41.0, 27.0, 15.0), (60.0, 27.0, 14.0), (76.0, 36.0, 12.0)];
    pen.outlined(4.0, SOOT, |pen| {
        for (x, y, radius) in lumps {
            pen.disc((x, y), radius, rgb(0x17151a));
        }
        pen.polygon(&[(10.0, 44.0), (90.0, 44.0), (79.0, 76.0), (21.0, 76.0)], body);
        pen.block((6.0, 39.0), (94.0, 48.0), 2.0, paler(body, 0.35));
    });
    for (x, y, _) in lumps {
        pen.line(&[(x - 6.0, y - 1.0), (x - 2.0, y - 6.0), (x + 3.0, y - 6.0)], 3.5, rgb(0x8e8f9b));
    }
    for x in [32.0, 68.0] {
        pen.disc((x, 80.0), 14.0, SOOT);
        pen.disc((x, 80.0), 8.5, paler(body, 0.55));
        pen.disc((x, 80.0), 3.5, SOOT);
    }
}

fn anvil(pen: &Pen<'_>, heat: Color32) {
    pen.outlined(4.0, SOOT, |pen| {
        pen.polygon(&[(36.0, 44.0), (78.0, 44.0), (66.0, 64.0), (46.0, 64.0)], darker(heat, 0.15));
        pen.polygon(&[(46.0, 60.0), (66.0, 60.0), (80.0, 78.0), (32.0, 78.0)], darker(heat, 0.15));
        pen.block((24.0, 75.0), (88.0, 86.0), 2.0, heat);
        pen.polygon(&[(5.0, 27.0), (36.0, 27.0), (36.0, 47.0), (18.0, 42.0), (6.0, 32.0)], heat);
        pen.block((32.0, 22.0), (94.0, 47.0), 2.0, heat);
    });
    pen.block((35.0, 24.0), (91.0, 31.0), 2.0, rgb(0xffd27a));
}

fn tankard(pen: &Pen<'_>, ale: Color32) {
    pen.outlined(4.0, SOOT, |pen| {
        pen.line(&[(66.0, 42.0), (84.0, 42.0), (88.0, 56.0), (83.0, 72.0), (66.0, 76.0)], 7.0, ale);
        pen.block((17.0, 28.0), (69.0, 93.0), 6.0, ale);
        for (x, y, radius) in
            [(23.0, 26.0, 12.0), (42.0, 20.0, 15.0), (62.0, 25.0, 12.0), (30.0, 36.0, 7.0)]
        {
            pen.disc((x, y), radius, CREAM);
        }
    });
    for x in [30.0, 43.0, 56.0] {
        pen.line(&[(x, 48.0), (x, 83.0)], 5.0, darker(ale, 0.25));
    }
}

pub fn action(pen: &Pen<'_>, action: Action, era: Era) {
    match action {
        Action::Build => mill(pen),
        Action::Network => {
            let pen = pen.part((-14.0, 16.0), (114.0, 80.0));
            pen.outlined(5.0, SOOT, |pen| tokens::vehicle(pen, era, rgb(0x5aa5c9), SOOT));
        }
        Action::Sell => scales(pen),
        Action::Develop => pen.outlined(4.0, SOOT, |pen| {
            pen.polygon(&[(50.0, 8.0), (86.0, 46.0), (14.0, 46.0)], rgb(0x7fb069));
            pen.block((34.0, 44.0), (66.0, 70.0), 0.0, rgb(0x7fb069));
            pen.block((34.0, 82.0), (66.0, 92.0), 0.0, rgb(0x7fb069));
        }),
        Action::Loan => {
            tokens::coin(&pen.part((32.0, 4.0), (98.0, 70.0)), "");
            tokens::coin(&pen.part((2.0, 20.0), (80.0, 98.0)), "£");
        }
        Action::Scout => {
            pen.outlined(4.0, SOOT, |pen| {
                pen.line(&[(58.0, 58.0), (90.0, 90.0)], 12.0, OLD_GOLD);
                pen.disc((40.0, 40.0), 32.0, GOLD);
            });
            pen.disc((40.0, 40.0), 23.0, rgb(0xcfe8ee));
        }
        Action::Pass => pen.outlined(4.0, SOOT, |pen| {
            for x in [14.0, 52.0] {
                pen.polygon(&[(x, 20.0), (x + 36.0, 50.0), (x, 80.0)], rgb(0xc9bca2));
            }
        }),
    }
}

fn mill(pen: &Pen<'_>) {
    let brick = rgb(0xc4643f);
    pen.outlined(4.0, SOOT, |pen| {
        pen.polygon(&[(73.0, 6.0), (85.0, 6.0), (88.0, 60.0), (70.0, 60.0)], brick);
        pen.block((8.0, 52.0), (92.0, 92.0), 0.0, brick);
        for x in [8.0, 37.0] {
            pen.polygon(&[(x, 54.0), (x, 50.0), (x + 27.0, 32.0), (x + 27.0, 54.0)], brick);
        }
    });
    for x in [18.0, 43.0, 68.0] {
        pen.block((x, 62.0), (x + 14.0, 79.0), 2.0, rgb(0xffe2a0));
    }
}

fn scales(pen: &Pen<'_>) {
    pen.outlined(3.5, SOOT, |pen| {
        pen.line(&[(50.0, 10.0), (50.0, 86.0)], 6.0, GOLD);
        pen.line(&[(18.0, 26.0), (50.0, 20.0), (82.0, 26.0)], 5.0, GOLD);
        pen.block((30.0, 84.0), (70.0, 93.0), 3.0, GOLD);
        for x in [20.0, 80.0] {
            pen.line(&[(x, 26.0), (x, 56.0)], 2.0, GOLD);
            pen.polygon(
                &[(x - 17.0, 56.0), (x + 17.0, 56.0), (x + 9.0, 68.0), (x - 9.0, 68.0)],
                GOLD,
            );
        }
    });
}

pub fn bonus(pen: &Pen<'_>, bonus: Bonus) {
    match bonus {
        Bonus::Vp(vp) => tokens::points(pen, vp),
        Bonus::Money(pounds) => tokens::coin(pen, &format!("£{pounds}")),
        Bonus::Income(spaces) => tokens::income(pen, spaces),
        Bonus::Develop => action(pen, Action::Develop, Era::Canal),
    }
}
