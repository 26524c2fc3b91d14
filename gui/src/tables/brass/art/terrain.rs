//! The land under the game: washes, rivers, hills, woods, hamlets, and the map's ornaments.

use std::sync::LazyLock;

use brass_birmingham::{Place, Route};
use egui::emath::TSTransform;
use egui::epaint::TextShape;
use egui::{Align2, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
use parlour_framework::language::translated;
use parlour_framework::{Kind, marked, tr};

use super::{OLD_GOLD, Palette, darker, paler, scatter};
use crate::tables::brass::geography::{self, CARTOUCHE, COMPASS, WORLD};
use crate::widgets::{self, Pen, Theme, fonts};

/// Each river's course from its source, and its width at the end.
#[rustfmt::skip]
const RIVERS: [(&[(f32, f32)], f32); 3] = [
    (&[(-260.0, 150.0), (-120.0, 210.0), (-30.0, 190.0), (20.0, 212.0), (110.0, 222.0), (134.0, 280.0), (120.0, 340.0), (92.0, 392.0), (118.0, 440.0), (170.0, 470.0), (176.0, 530.0), (250.0, 566.0), (380.0, 572.0), (420.0, 640.0), (330.0, 800.0)], 7.0),
    (&[(440.0, -10.0), (462.0, 70.0), (478.0, 130.0), (520.0, 198.0), (580.0, 204.0), (640.0, 252.0), (730.0, 272.0), (810.0, 248.0), (846.0, 190.0), (900.0, 156.0), (990.0, 150.0), (1060.0, 80.0), (1260.0, 20.0)], 6.0),
    (&[(1200.0, 400.0), (1040.0, 452.0), (980.0, 494.0), (930.0, 502.0), (908.0, 556.0), (820.0, 584.0), (700.0, 574.0), (560.0, 596.0), (420.0, 640.0)], 5.0),
];

/// Names, with their middles and slopes.
const LEGENDS: [(&str, (f32, f32), f32); 5] = [
    (marked!("R. Severn"), (76.0, 412.0), 1.1),
    (marked!("R. Trent"), (842.0, 226.0), -1.05),
    (marked!("The Peak"), (652.0, 82.0), 0.0),
    (marked!("Shropshire Hills"), (56.0, 474.0), 0.0),
    (marked!("Charnwood"), (940.0, 292.0), 0.0),
];

/// The middles and reaches of the high ground.
const UPLANDS: [(f32, f32, f32); 7] = [
    (650.0, 50.0, 80.0),
    (860.0, 10.0, 70.0),
    (20.0, 420.0, 85.0),
    (30.0, 540.0, 70.0),
    (560.0, -50.0, 130.0),
    (-130.0, 380.0, 170.0),
    (640.0, 640.0, 90.0),
];

/// The middles and reaches of the woods.
const WOODS: [(f32, f32, f32); 12] = [
    (440.0, 236.0, 40.0),
    (628.0, 160.0, 46.0),
    (960.0, 290.0, 60.0),
    (250.0, 384.0, 52.0),
    (560.0, 486.0, 44.0),
    (500.0, 388.0, 44.0),
    (200.0, 200.0, 44.0),
    (790.0, 480.0, 40.0),
    (40.0, 40.0, 66.0),
    (1010.0, 20.0, 70.0),
    (1090.0, 330.0, 100.0),
    (-110.0, 80.0, 100.0),
];

#[derive(Clone, Copy)]
enum Feature {
    Hill,
    Tree,
    Hamlet,
    Field,
    Tuft,
}

/// How deep a point lies in the nearest of these districts: 1 at its middle, 0 outside them all.
fn depth(point: Pos2, districts: &[(f32, f32, f32)]) -> f32 {
    let within = |&(x, y, reach): &(f32, f32, f32)| 1.0 - point.distance(pos2(x, y)) / reach;
    districts.iter().map(within).fold(0.0, f32::max)
}

fn river(course: &[(f32, f32)]) -> Vec<Pos2> {
    let line = geography::curve(&course.iter().map(Pos2::from).collect::<Vec<_>>(), 5.0);
    let meander = |(at, point): (usize, &Pos2)| {
        *point + vec2((at as f32 * 0.55).sin(), (at as f32 * 0.41).cos()) * 2.4
    };
    line.iter().enumerate().map(meander).collect()
}

/// All that grows or stands on the land, from north to south, clear of whatever is played on.
static FEATURES: LazyLock<Vec<(Feature, Pos2, f32)>> = LazyLock::new(|| {
    const CELL: f32 = 11.0;
    let cell = |point: Pos2| ((point.x / CELL).round() as i32, (point.y / CELL).round() as i32);
    let lines = Route::all()
        .map(geography::route_path)
        .flat_map(|course| course.line.iter().chain(&course.spur).copied());
    let mut taken = std::collections::HashSet::new();
    for point in lines.chain(RIVERS.iter().flat_map(|(course, _)| river(course))) {
        taken.extend(
            [Vec2::UP, Vec2::DOWN, Vec2::LEFT, Vec2::RIGHT].map(|way| cell(point + way * 6.0)),
        );
    }
    let towns = Place::all().map(|place| geography::plot(place).union(geography::banner(place)));
    let legends = LEGENDS.map(|(name, at, _)| {
        Rect::from_center_size(at.into(), vec2(name.len() as f32 * 5.0, 10.0))
    });
    for rect in towns.chain(legends).chain([CARTOUCHE, COMPASS]) {
        let (from, to) = (cell(rect.min), cell(rect.max));
        taken.extend((from.0..=to.0).flat_map(|x| (from.1..=to.1).map(move |y| (x, y))));
    }
    let mut features = Vec::new();
    for (x, y) in (-10..63).flat_map(|y| (-18..110).map(move |x| (x, y))) {
        let is_clear = |reach: i32| {
            (-reach..=reach)
                .all(|by| !taken.contains(&(x + by, y)) && !taken.contains(&(x + by, y - reach)))
        };
        let point =
            pos2(x as f32 + scatter(x, y) - 0.5, y as f32 + scatter(y, x + 7) * 0.6 - 0.3) * CELL;
        let luck = scatter(x + 99, y - 31);
        let (feature, reach) = match () {
            () if depth(point, &UPLANDS) > 0.0 && luck < 0.4 => (Feature::Hill, 1),
            () if depth(point, &WOODS) * 2.6 > luck || luck > 0.975 => (Feature::Tree, 0),
            () if luck < 0.016 => (Feature::Hamlet, 1),
            () if luck < 0.075 => (Feature::Field, 1),
            () if luck < 0.12 => (Feature::Tuft, 0),
            () => continue,
        };
        if is_clear(reach) {
            features.push((feature, point, scatter(x - 5, y + 55)));
            taken.extend((-reach..=reach).map(|by| (x + by, y)));
        }
    }
    features
});

/// Smooth noise from 0 to 1, with hills about one unit apart.
fn noise(point: Pos2) -> f32 {
    let (x, y) = (point.x.floor(), point.y.floor());
    let ease = |share: f32| share * share * (3.0 - 2.0 * share);
    let row = |y: f32| {
        egui::lerp(scatter(x as i32, y as i32)..=scatter(x as i32 + 1, y as i32), ease(point.x - x))
    };
    egui::lerp(row(y)..=row(y + 1.0), ease(point.y - y))
}

/// Fills `area` of the screen with the land.
pub fn paint(painter: &Painter, view: TSTransform, area: Rect) {
    let palette = Palette::of(painter);
    washes(painter, view, area, palette);
    for (course, width) in RIVERS {
        let line: Vec<Pos2> = river(course).into_iter().map(|point| view * point).collect();
        for (extra, colour) in
            [(1.2, palette.river.lerp_to_gamma(palette.ink, 0.3)), (0.0, palette.river)]
        {
            // It widens downstream: each stretch runs to the mouth.
            for stretch in 0..4 {
                let width = width * (0.4 + 0.15 * stretch as f32) + extra;
                painter.line(
                    line[line.len() * stretch / 4..].to_vec(),
                    Stroke::new(width * view.scaling, colour),
                );
            }
        }
    }
    for &(feature, point, size) in FEATURES.iter() {
        let rect = view * Rect::from_center_size(point, Vec2::splat(13.0 + size * 5.0));
        if area.expand(rect.width() * 2.0).contains(rect.center()) {
            draw(&Pen::new(painter, rect), feature, size, palette);
        }
    }
    widgets::compass(&Pen::new(painter, view * COMPASS), palette.paper, palette.ink);
    cartouche(painter, view * CARTOUCHE, palette);
    for (name, at, slope) in LEGENDS {
        let size = (11.0 * view.scaling).max(widgets::least_text(painter.ctx()));
        let galley =
            painter.layout_no_wrap(translated(name).into(), fonts::italic(size), palette.ink);
        let corner = view * Pos2::from(at) - galley.size() / 2.0;
        painter.add(
            TextShape::new(corner, galley, palette.ink)
                .with_angle_and_anchor(slope, Align2::CENTER_CENTER),
        );
    }
}

fn washes(painter: &Painter, view: TSTransform, area: Rect, palette: &Palette) {
    const ACROSS: u32 = 56;
    const DOWN: u32 = 32;
    let mut mesh = Mesh::default();
    for (x, y) in (0..=DOWN).flat_map(|y| (0..=ACROSS).map(move |x| (x, y))) {
        let on_screen = area.lerp_inside(vec2(x as f32 / ACROSS as f32, y as f32 / DOWN as f32));
        let point = view.inverse() * on_screen;
        let green =
            noise(point / 130.0) * 0.75 + noise(point / 41.0) * 0.3 + depth(point, &WOODS) - 0.15;
        let from_middle = ((point - WORLD.center()) / WORLD.size()).length();
        let colour = palette.paper.lerp_to_gamma(palette.meadow, green.clamp(0.0, 1.0));
        let colour = colour.lerp_to_gamma(palette.moor, (depth(point, &UPLANDS) * 1.6).min(0.9));
        mesh.colored_vertex(
            on_screen,
            darker(colour, ((from_middle - 0.42) * 0.4).clamp(0.0, 0.14)),
        );
        if x > 0 && y > 0 {
            let (here, above) = (y * (ACROSS + 1) + x, (y - 1) * (ACROSS + 1) + x);
            mesh.add_triangle(here, here - 1, above);
            mesh.add_triangle(here - 1, above - 1, above);
        }
    }
    painter.add(Shape::mesh(mesh));
}

fn draw(pen: &Pen<'_>, feature: Feature, luck: f32, palette: &Palette) {
    let line = palette.ink.gamma_multiply(0.5);
    match feature {
        Feature::Hill => {
            let top = -10.0 - luck * 25.0;
            let ridge = [
                (-60.0, 80.0),
                (-5.0, 25.0),
                (30.0, top + 8.0),
                (50.0, top),
                (72.0, top + 10.0),
                (105.0, 30.0),
                (160.0, 80.0),
            ];
            pen.polygon(&ridge, paler(palette.moor, 0.12));
            pen.polygon(
                &[ridge[3], ridge[4], ridge[5], ridge[6], (72.0, 80.0)],
                darker(palette.moor, 0.13),
            );
            pen.line(&ridge, 5.0, line);
            for along in [0.0, 20.0, 40.0, 60.0] {
                let y = (top + 16.0 + along).min(60.0);
                pen.line(&[(68.0 + along, y), (60.0 + along, y + 24.0)], 3.5, line);
            }
        }
        Feature::Tree => {
            let leaf = palette.leaf.lerp_to_gamma(palette.meadow, luck * 0.5);
            pen.line(&[(50.0, 50.0), (50.0, 88.0)], 7.0, line);
            pen.disc((52.0, 40.0), 31.0, darker(leaf, 0.28));
            pen.disc((47.0, 36.0), 26.0, leaf);
        }
        Feature::Hamlet => {
            let wall = paler(palette.paper, 0.25);
            pen.outlined(3.5, line, |pen| {
                pen.block((62.0, 10.0), (86.0, 76.0), 0.0, wall);
                pen.polygon(&[(60.0, 12.0), (74.0, -32.0), (88.0, 12.0)], palette.roof);
                for (x, y) in [(-22.0, 52.0), (18.0, 44.0), (84.0, 58.0)] {
                    pen.block((x, y), (x + 42.0, y + 28.0), 0.0, wall);
                    pen.polygon(
                        &[
                            (x - 3.0, y + 6.0),
                            (x + 6.0, y - 12.0),
                            (x + 36.0, y - 12.0),
                            (x + 45.0, y + 6.0),
                        ],
                        palette.roof,
                    );
                }
            });
        }
        Feature::Field => {
            let (lean, crop) =
                (luck * 60.0 - 30.0, if luck > 0.5 { palette.moor } else { palette.leaf });
            let corners = [
                (-25.0 + lean, 5.0),
                (125.0 + lean, -5.0),
                (125.0 - lean, 75.0),
                (-25.0 - lean, 85.0),
            ];
            pen.polygon(&corners, crop.gamma_multiply(0.25));
            for x in [0.0, 25.0, 50.0, 75.0, 100.0] {
                pen.line(
                    &[(x + lean, 6.0 - x / 15.0), (x - lean, 80.0 - x / 15.0)],
                    3.5,
                    line.gamma_multiply(0.35),
                );
            }
        }
        Feature::Tuft => {
            for lean in [-12.0, 0.0, 12.0] {
                pen.line(
                    &[(50.0 + lean, 70.0), (50.0 + lean * 1.8, 48.0)],
                    4.0,
                    line.gamma_multiply(0.7),
                );
            }
        }
    }
}

fn cartouche(painter: &Painter, rect: Rect, palette: &Palette) {
    let (pen, theme) = (Pen::new(painter, rect), Theme::of(painter.ctx()));
    pen.outlined(1.6, palette.ink, |pen| {
        for corner in [(5.0, 9.0), (95.0, 9.0), (5.0, 91.0), (95.0, 91.0)] {
            pen.disc(corner, 8.0, theme.panel);
        }
        pen.oval((50.0, 50.0), (34.0, 54.0), theme.panel);
        pen.block((3.0, 6.0), (97.0, 94.0), 4.0, theme.panel);
    });
    for corner in [(5.0, 9.0), (95.0, 9.0), (5.0, 91.0), (95.0, 91.0), (50.0, 4.0), (50.0, 96.0)] {
        pen.disc(corner, 2.6, OLD_GOLD);
    }
    painter.rect_stroke(
        pen.area((6.5, 12.0), (93.5, 88.0)),
        2.0,
        Stroke::new(pen.length(1.0), OLD_GOLD),
        StrokeKind::Inside,
    );
    pen.line(&[(20.0, 67.0), (80.0, 67.0)], 0.9, OLD_GOLD);
    pen.text((50.0, 33.0), "BRASS", fonts::display, 33.0, theme.ink);
    pen.text((50.0, 57.0), "B I R M I N G H A M", fonts::display, 11.5, theme.ink);
    pen.text((50.0, 77.0), tr!("The Midlands, 1770–1870"), fonts::italic, 11.5, theme.muted);
}

/// The chequered border of an engraved map, just inside `area`.
pub fn border(painter: &Painter, area: Rect) {
    let palette = Palette::of(painter);
    widgets::map_border(painter, area, paler(palette.moor, 0.3), darker(palette.ink, 0.55));
}
